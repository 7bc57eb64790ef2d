import os
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import PATIENCE, Driver
from tests.relay import Relay
from tests.server import CLOUD_OPTIONS, ROOT, chromium_path, dashboard, launched

expect.set_options(timeout=PATIENCE)


def missing(reason):
    """Skip where a tool is absent, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not chromium_path(playwright):
            missing("No Chromium: install it, or set CHROMIUM to its path.")
        yield launched(playwright)


@pytest.fixture(scope="session")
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
def connect(browser, serve):
    """Makes a `Driver` with a blank tab, and a relay of its own to the server."""
    drivers = []

    def new_driver(server=None, cloud=False, round_trip=0, width=1280, height=720, **options):
        server = server or serve(*CLOUD_OPTIONS if cloud else ())
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        drivers.append(Driver(context.new_page(), Relay(server.address, cloud, round_trip)))
        return drivers[-1]

    yield new_driver
    for driver in drivers:
        driver.page.context.close()
        driver.relay.close()
    assert [error for driver in drivers for error in driver.errors] == []
    assert [address for driver in drivers for address in driver.other_sites] == []


@pytest.fixture
def visit(connect):
    """Opens a page. It takes `connect`'s options: `visit("duel", cloud=True, round_trip=200)`."""

    def open_page(path="", theme="light", **options):
        return connect(color_scheme=theme, **options).open(path)

    return open_page


@pytest.fixture(scope="package")
def axe():
    if not (path := os.environ.get("AXE_CORE")):
        missing("No axe-core: install it from npm, and set AXE_CORE to its axe.min.js.")
    return path
