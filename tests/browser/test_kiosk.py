import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.kiosk import hurry
from tests.browser.marks import also_on_cloud

# Every address that the page has had. They come too quickly to be waited for one by one.
NOTE_ADDRESSES = """window.addresses = [];
addEventListener("dicelab:run", () => {
  addresses.push(Object.fromEntries(new URLSearchParams(location.search)));
});
window.wakeLocks = 0;
if (navigator.wakeLock) navigator.wakeLock.request =
  async () => (wakeLocks += 1, { release: () => (wakeLocks -= 1) });"""
WAITING = """Object.entries(sessionStorage)
  .flatMap(([key, actions]) => (key.includes("outbox") ? JSON.parse(actions) : []))"""
LONG = 3600  # seconds: a wait that only the test ends


def looping(driver, *steps, **seconds):
    lesson = {"dicelab_lesson": 1, "steps": [{"page": p, "settings": s} for p, s in steps]}
    hurry(driver.page, 20, **seconds)
    driver.page.add_init_script(NOTE_ADDRESSES)
    return driver.quickly.open("?" + urlencode({"lesson": json.dumps(lesson), "loop": 1}))


def has_been(driver, test):
    driver.app.wait_for_function(f"addresses.some((each) => {test})")


def set_times(driver, **seconds):
    times = (
        "performance.getEntriesByType('resource').find(({ name }) => name.endsWith('/times.js'))"
    )
    driver.app.evaluate(
        f"async (seconds) => Object.assign((await import({times}.name)).TIMES, seconds)", seconds
    )


@pytest.mark.slow
def test_every_kind_of_picture_plays_itself(connect):
    page = looping(
        connect(),
        ("odds", {"rolls": "2d6", "horses": 1, "finish": 2, "guess": 1}),
        ("tournament", {"guess": 1, "step": "dice"}),
        ("fair", {"open": "roll"}),
        ("odds", {"open": "bell", "bell_dice": 26}),
        rolling=LONG,
        adding=1,
    )
    has_been(page, "each.tour == 1")
    entries = page.steps
    has_been(page, "each.tour == 1 && each.rolled > 1")
    has_been(page, "each.tour == 2 && each.rolled > 6")
    has_been(page, "each.tour == 3 && each.rolled == 120 && each.call > 0")
    has_been(page, "each.bell_dice > 26")
    assert page.steps == entries


@also_on_cloud
def test_it_gives_way_at_a_touch_and_starts_clean_when_left_idle(connect):
    page = looping(connect(), ("duel", {}), ("cutoff", {}), idle=LONG, watching=LONG, rolling=LONG)
    sign, play = page.app.locator(".sign"), page.app.locator("button.play")
    expect(sign).to_contain_text("Touch")
    expect(play).to_have_text("Pause")
    sign.click()
    expect(sign).to_contain_text("Your turn")
    expect(play).to_have_text("Play")
    page.press("Next").has(tour=2).press("Leave").press("Share")
    expect(page.app.get_by_test_id("stPopoverBody")).to_be_visible()
    assert page.app.evaluate("wakeLocks") == 1

    with page.page.expect_event("framenavigated", lambda frame: frame == page.app):
        set_times(page, idle=0, watching=0)
    page.has(tour=1, present=1, loop=1)
    expect(sign).to_contain_text("Touch")
    expect(page.app.get_by_test_id("stPopoverBody")).to_have_count(0)

    sign.hover()
    page.page.mouse.down()
    expect(sign).to_have_count(0)
    page.app.wait_for_function("wakeLocks === 0")


@pytest.mark.slow
def test_it_waits_for_a_lost_server_and_carries_on_with_a_new_one(connect, serve):
    page = looping(connect(), ("cutoff", {"open": "why"}), ("duel", {"open": "why"}))
    has_been(page, "each.tour == 2")
    page.loses_the_line()
    new_server = serve(fresh=True)
    assert len(page.app.evaluate(WAITING)) <= 1
    with page.page.expect_event("load"):
        page.reconnects(new_server)
    has_been(page, "each.tour == 1")
    has_been(page, "each.tour == 2")


def test_escape_ends_it_only_when_held(connect):
    driver = connect()
    driver.page.clock.install()
    page = looping(driver, ("duel", {"guess": 1}), thinking=LONG, idle=LONG)
    sign = page.app.locator(".sign")
    expect(sign).to_contain_text("see the answer")
    with page.with_time_stopped() as clock:
        page.key("Escape")
        sign.click(force=True)
        page.relay.hold()
        clock.run_for(4000)
        assert page.app.evaluate(WAITING) == []
        page.page.keyboard.down("Escape")
        clock.run_for(4000)
        page.relay.release()
    expect(sign).to_have_count(0)
