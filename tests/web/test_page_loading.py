"""The cover: what the page shows before the program runs, or in its place."""

import pytest

from explorer.words import phrase
from tests.web.serving import serving
from tests.web.visitors import button, caption, expect, expect_step, ready

pytestmark = pytest.mark.slow


@pytest.fixture
def host(site_folder):
    with serving(site_folder) as host:
        yield host


def hold_back_the_program(page):
    page.route("**/page/main.js", lambda route: route.fulfill(content_type="text/javascript"))


@pytest.mark.parametrize(
    ("locale", "address", "language"),
    [
        ("zh-TW", "", "zh"),
        ("de-DE", "", "en"),
        ("en-US", "#lang=zh", "zh"),
        ("zh", "#lang=x", "zh"),
    ],
)
def test_the_cover_needs_no_module_and_is_in_the_right_language(
    new_page, site_url, locale, address, language
):
    page = new_page(locale=locale)
    hold_back_the_program(page)
    page.goto(site_url + address)
    expect(
        page.get_by_role("progressbar", name=phrase("web.loading").say(language))
    ).to_be_visible()
    expect(page.locator("#board")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize(
    ("system", "address", "colour"),
    [("dark", "", "rgb(18, 21, 28)"), ("dark", "#theme=light", "rgb(241, 240, 236)")],
)
def test_the_cover_is_dark_on_a_dark_system(new_page, site_url, system, address, colour):
    page = new_page(color_scheme=system)
    hold_back_the_program(page)
    page.goto(site_url + address)
    expect(page.locator("body")).to_have_css("background-color", colour)


@pytest.mark.parametrize("lacking", ["WebAssembly", "OffscreenCanvas"])
def test_an_old_browser_is_told_so_and_downloads_nothing_large(page, host, lacking):
    page.add_init_script(f"delete window.{lacking}")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_have_text(
        phrase("web.too_old").say("en"), use_inner_text=True
    )
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert page.workers == []


def test_a_failed_download_can_be_retried(page, host):
    host.failing = {"outline.js"}
    page.goto(host.url + "#example=heart&at=5")
    for failing in {"bridge.js"}, {"wasm"}, set():
        expect(page.get_by_text(phrase("web.not_loaded").say("en"))).to_be_visible()
        host.failing = failing
        with page.expect_navigation():
            button(page, "Retry").click()
    expect_step(ready(page), 5)


def test_the_program_follows_the_systems_language_theme_and_motion(new_page, site_url):
    page = new_page(locale="zh-CN", color_scheme="dark", reduced_motion="reduce")
    page.goto(site_url + "#example=heart")
    expect(caption(ready(page))).to_contain_text("火球")
    expect(page.locator("html")).to_have_attribute("lang", "zh")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.keyboard.press("z")
    button(page, "View").click()
    expect(button(page, "Reduced motion")).to_have_attribute("aria-current", "true")
    page.keyboard.press("Escape")

    page.emulate_media(color_scheme="light", reduced_motion="no-preference")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    button(page, "View").click()
    expect(button(page, "Reduced motion")).not_to_have_attribute("aria-current", "true")
