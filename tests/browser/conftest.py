import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.checks import DESKTOP, PHONE, Watch

# The headless shell is Chromium without its windows, and takes much less processor time.
BROWSERS = (
    "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome", "msedge",
)  # fmt: skip

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser_path():
    path = os.environ.get("TROXUA_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("no browser: install Chromium, or set TROXUA_BROWSER to its path")
    return path


# Playwright's event loop stops Django from using the database, so it ends with this package.
@pytest.fixture(scope="package")
def browser(browser_path):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser_path)


@pytest.fixture(scope="session")
def server(browser_path, starter_site, tmp_path_factory):
    site = starter_site.copy(tmp_path_factory.mktemp("site"))
    with site.serving(TROXUA_GAMES_PACE="0.1") as running:
        yield running


@pytest.fixture
def watch():
    """Fails the test on a script error, a request to another host, or a status of 400 or more."""
    watching = Watch()
    yield watching
    watching.assert_all_is_well()


@pytest.fixture
def expect_status(watch):
    """After `expect_status(404, "/vi/x/")` that path may answer 404, and must at least once."""
    return watch.expect_status


@pytest.fixture
def visit(browser, server, watch):
    """Opens a page as a new visitor, under `watch`."""
    contexts = []

    def note_a_blocked_resource(line):
        if "Security Policy" in line.text:
            watch.faults.append(line.text)

    def open_page(path, *, desktop=False, **options):
        defaults = {
            "viewport": DESKTOP if desktop else PHONE,
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = browser.new_context(base_url=server.url, **defaults | options)
        contexts.append(context)
        watch.follow(context, server.url)
        context.on("console", note_a_blocked_resource)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def sign_in(visit, server):
    def as_user(username="admin", password=None, **options):
        page = visit("/admin/", desktop=True, **options)
        page.locator("#id_username").fill(username)
        page.locator("#id_password").fill(password or server.password)
        page.locator("button[type=submit]").click()
        page.wait_for_url(f"{server.url}/admin/")  # The sign-in page's address also ends so.
        return page

    return as_user
