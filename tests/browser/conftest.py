import os
from contextlib import ExitStack
from functools import cache, partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import PATIENCE, Driver
from tests.browser.marks import missing
from tests.browser.tab import Tab
from tests.server import CLOUD_OPTIONS, ROOT, chromium_path, dashboard, launched

expect.set_options(timeout=PATIENCE)


# A page lives for seconds, so optimising its code and collecting often cost more than they save.
THRIFTY = [
    "--disable-software-rasterizer",
    "--js-flags=--no-opt --no-maglev --no-flush-bytecode --single-threaded-gc"
    " --min-semi-space-size=64 --max-semi-space-size=64",
]


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not chromium_path(playwright):
            missing("No Chromium: install it, or set CHROMIUM to its path.")
        yield launched(playwright, *THRIFTY)


@pytest.fixture(scope="package")
def spare_tabs(browser):
    tabs = []
    yield tabs
    for tab in tabs:
        tab.close()


@pytest.fixture(scope="package")
def shared_servers():
    """Starts a server when its options are first asked for, and keeps it for later tests."""
    with ExitStack() as stack:
        yield cache(lambda *options: stack.enter_context(dashboard(*options)))


@pytest.fixture
def serve(shared_servers):
    """`serve(*options)` is a shared server, and `serve(fresh=True)` is one for this test alone.

    Their logs are shown if the test fails, and a traceback in one fails it.
    """
    used = set()
    with ExitStack() as stack:

        def server(*options, fresh=False, cwd=ROOT):
            if fresh:
                found = stack.enter_context(dashboard(*options, cwd=cwd))
            else:
                found = shared_servers(*options)
            used.add(found)
            return found

        yield server
        log = "".join(each.news() for each in used)
    print(log, end="")
    assert "Traceback" not in log


@pytest.fixture
def hosting():
    """Options for every tab of a test. `also_on_cloud` replaces them."""
    return {}


@pytest.fixture
def connect(browser, spare_tabs, serve, hosting):
    """Makes a `Driver` with a blank tab. Options that are not named here are for its context."""
    tabs = []

    def new_driver(
        server=None, cloud=False, round_trip=0, width=1280, height=720, theme="light", **options
    ):
        server = server or serve(*CLOUD_OPTIONS if cloud else ())
        tabs.append(
            tab := spare_tabs.pop() if spare_tabs and not options else Tab(browser, **options)
        )
        tab.relay.cloud, tab.relay.round_trip = cloud, round_trip
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.emulate_media(color_scheme=theme)
        return Driver(tab.page, tab.relay.point_at(server.address))

    yield partial(new_driver, **hosting)
    for tab in reversed(tabs):
        if tab.is_reusable:
            tab.wipe()
            spare_tabs.append(tab)
        else:
            tab.close()
    faults = [fault for tab in tabs for fault in tab.news()]
    assert faults == []


@pytest.fixture
def visit(connect):
    """Opens a page. It takes `connect`'s options: `visit("duel", cloud=True, round_trip=200)`."""

    def open_page(path="", clock=False, **options):
        driver = connect(**options)
        if clock:
            driver.page.clock.install()
        return driver.open(path)

    return open_page


@pytest.fixture(scope="package")
def axe():
    if not (path := os.environ.get("AXE_CORE")):
        missing("No axe-core: install it from npm, and set AXE_CORE to its axe.min.js.")
    return path
