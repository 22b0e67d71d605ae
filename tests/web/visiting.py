"""Opening the site as a visitor does.

`python -m tests.web.visiting PAGE.html` checks that a site of one file starts with no network.
"""

import sys
from pathlib import Path

from tests.web.serving import chromium


def phase_after_loading(page):
    page.wait_for_function(
        "document.documentElement.dataset.phase !== 'loading'", polling=50, timeout=120_000
    )
    return page.locator("html").get_attribute("data-phase")


def visit(page, address):
    """Go to an address, and wait for the first picture."""
    page.goto(address)
    assert phase_after_loading(page) == "ready", page.locator("#reason").text_content()


def caption(page):
    page.wait_for_function("document.querySelector('[role=status]').textContent")
    return page.locator("[role=status]").first.text_content()


if __name__ == "__main__":
    with chromium() as browser:
        page = browser.new_page(offline=True)
        visit(page, Path(sys.argv[1]).resolve().as_uri() + "#example=knuth&at=3")
        print(caption(page))
