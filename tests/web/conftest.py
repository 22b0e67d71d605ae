import os
import shutil

import pytest

from explorer.cli import main
from tests.web.serving import chromium, find_chromium, serving


def require(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


@pytest.fixture(scope="session")
def build_home(pytestconfig):
    """A home that outlasts the run, so that Pyodide is fetched and compiled only once."""
    require(shutil.which("npm"), "npm")
    return pytestconfig.cache.mkdir("site-home")


@pytest.fixture(scope="session")
def build_site(build_home):
    def build(output, *arguments):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DLX_EXPLORER_HOME", str(build_home))
            assert main(["site", "--lang", "en", "-o", str(output), *map(str, arguments)]) == 0
        return output

    return build


@pytest.fixture(scope="session")
def site_folder(build_site, tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def single_file(build_site, tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("stick") / "explorer.html")


@pytest.fixture(scope="session")
def site_url(site_folder):
    with serving(site_folder) as host:
        yield host.url


@pytest.fixture(scope="session")
def browser():
    require(find_chromium(), "Chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Open blank pages, each with storage of its own.

    A test fails on an uncaught error, or on a request to an origin that no page was opened at
    and that `also` does not name.
    """
    contexts, errors, requested, allowed = [], [], set(), set()

    def on_request(request):
        if not request.url.startswith(("data:", "blob:")):
            (allowed if request.is_navigation_request() else requested).add(origin(request.url))

    def open_page(also=(), **options):
        usual = {"viewport": {"width": 1280, "height": 800}, "locale": "en-US"}
        context = browser.new_context(**usual | options)
        context.set_default_timeout(90_000)
        context.on("weberror", lambda found: errors.append(str(found.error)))
        context.on("request", on_request)
        contexts.append(context)
        allowed.update(map(origin, also))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
    assert requested <= allowed


@pytest.fixture
def page(new_page):
    return new_page()


def origin(url):
    return "/".join(url.split("/")[:3])
