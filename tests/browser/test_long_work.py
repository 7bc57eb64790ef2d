"""Stop, and a page that is used while it works. The test holds the work, so nothing is a race."""

import pytest
from playwright.sync_api import expect

from tests.workers import work_held


@pytest.mark.parametrize("width", [1280, 390])
def test_stop_says_so_and_offers_to_start_again(visit, serve, width):
    server = serve(fresh=True)
    page = visit("?sides=8", server=server, width=width)
    bar = page.app.get_by_role("progressbar")
    stopped = page.app.get_by_text("Stopped before the answer")
    with work_held(server.process.pid):
        page.quickly.type("Sides, typed", "9")
        expect(bar).to_be_visible()
        expect(stopped).to_be_hidden()
        page.stop()
        expect(stopped).to_be_visible()
        expect(bar).to_be_hidden()
        expect(page.app.get_by_role("button", name="Share")).to_be_visible()
        page.quickly.press("Start again")
        expect(bar).to_be_visible()
    page.has(sides=9).sees("1 other way")


def test_a_long_search_can_be_left(visit, serve):
    server = serve(fresh=True)
    page = visit("?target=d{1,2,2}%2Bd6", server=server).press("More options")
    with work_held(server.process.pid):
        page.quickly.type("Target roll", "d{1,2,2}+4d120").key("Escape")
        expect(page.app.get_by_role("progressbar")).to_be_visible()
        page.quickly.example("Eight-sided dice")
    page.sees("Twin 1 of 3")
    expect(page.app.get_by_role("progressbar")).to_have_count(0)
