"""Whatever a visitor does counts once: on a slow line, after a drop, a reload or a restart."""

import re

import pytest
from playwright.sync_api import expect

from dicelab.ui.classroom.lessons.playing import SHIPPED
from tests.browser.marks import also_on_cloud
from tests.browser.stage import Stage

PHONE = {"width": 390, "height": 844, "has_touch": True}


@pytest.fixture
def forgetful(serve):
    """A server that ends a session as soon as its line drops, as any does after two minutes."""
    return serve("--server.disconnectedSessionTTL=0")


@also_on_cloud
def test_a_hand_that_is_quicker_than_the_network_loses_nothing(visit):
    page = visit("duel?b_bonus=1")
    for label, steps in page.during_a_trip(("A's dice", 2), ("A's dice", 2), ("B's sides", 1)):
        page.quickly.slide(label)
        for _ in range(steps):
            page.quickly.step("B's bonus", "Increment")
    page.has(a_dice=11, b_sides=7, b_bonus=6).shows("A's dice", 11)
    page.step("A's dice", "Decrement").has(a_dice=10, b_sides=7, b_bonus=6)


def test_a_download_straight_after_an_edit_has_the_edit(visit):
    page = visit("odds?rolls=d6&open=table", round_trip=500)
    assert b"d6" in page.download("Download all")
    page.app.locator(".st-key-odds_rolls textarea").fill("Edited: d8")
    assert page.download("Download all").count(b"Edited") == 8


def test_a_download_whose_reply_is_lost_still_arrives(visit):
    page = visit("odds?rolls=d6&open=table")
    page.relay.hold("down")
    page.press("Download all").relay.wait_until_answered()
    with page.page.expect_download() as download:
        page.loses_the_line().relay.release()
        page.reconnects()
    assert b"d6" in download.value.path().read_bytes()


@also_on_cloud
def test_after_a_restart_the_stage_plays_on_and_a_click_made_meanwhile_counts(visit, forgetful):
    stage = Stage(visit("duel")).speed("Fast").press("+100 rolls").rests_at(100)
    page = stage.driver.loses_the_line()
    stage.press("+1,000 rolls")
    page.reconnects(forgetful)
    stage.rests_at(1100).press("+100 rolls").rests_at(1200)
    expect(Stage(visit(stage.link)).rests_at(1200).caption).to_have_text(stage.caption.inner_text())
    page.slide("A's dice").has(a_dice=10, rolled=0)


def test_after_a_long_time_offline_the_settings_stay_and_the_next_click_counts(visit, forgetful):
    page = visit("duel", server=forgetful).slide("A's dice").has(a_dice=10)
    with page.causing_a_run():
        page.loses_the_line().reconnects()
    page.slide("B's sides").has(a_dice=10, b_sides=7)
    Stage(page).speed("Fast").press("+100 rolls").rests_at(100)


@pytest.mark.parametrize("is_session_lost", [False, True])
def test_taps_made_while_the_line_is_down_count_once(visit, forgetful, is_session_lost):
    page = visit("fair").press("Test my own die")
    page.page.keyboard.type("123456123456")
    page.sees("Your die: 12 rolls").relay.hold("down")
    page.page.keyboard.type("66")  # the server hears these, but its reply is lost
    page.relay.wait_until_answered()
    page.loses_the_line().relay.release()
    page.page.keyboard.type("65")
    page.reconnects(forgetful if is_session_lost else None)
    page.sees("Your die: 16 rolls").has(counts="1:2,2:2,3:2,4:2,5:3,6:5")


def test_on_a_phone_a_tap_on_a_button_follows_what_was_typed(visit):
    page = visit("workshop", round_trip=200, **PHONE)
    page.app.locator(".st-key-workshop_target input").fill("d18")
    page.app.get_by_role("button", name="Open on Odds").tap()
    expect(page.page).to_have_url(re.compile(r"/odds\?.*rolls=[^&]*d18"))


def test_on_a_phone_a_tap_on_a_plus_follows_what_was_typed(visit):
    page = visit("duel", round_trip=200, **PHONE)
    page.app.get_by_label("A's dice, typed").fill("5")
    page.app.locator(".st-key-duel_b_sides_typed").get_by_role("button", name="Increment").tap()
    page.has(a_dice=5, b_sides=7).app.get_by_label("A's dice, typed").fill("2")
    page.app.locator(".st-key-duel_a_dice_typed").get_by_role("button", name="Increment").tap()
    page.has(a_dice=3, b_sides=7)


def test_on_a_phone_a_tap_on_a_square_follows_what_was_typed(visit):
    page = visit("race?game=board&goal=12&jumps=", round_trip=200, **PHONE)
    page.app.get_by_label("The goal is square, typed").fill("20")
    for square in (2, 9):
        page.app.get_by_role("button", name=f"Square {square}", exact=True).tap()
    page.has(goal=20, jumps="2:9")


@also_on_cloud
def test_play_pressed_just_after_an_edit_plays_the_new_question(visit):
    page = visit("duel")
    stage = Stage(page).speed("Fast")
    page.relay.hold("down")
    page.app.get_by_label("A's dice, typed").fill("5")
    stage.button("Play").click()
    page.relay.wait_until_holding("down").release()
    stage.rests_at(10_000).driver.has(a_dice=5)


@also_on_cloud
def test_a_reload_during_play_comes_back_to_that_roll(visit):
    page = visit("duel", clock=True)
    stage = Stage(page).speed("Slow")
    with page.with_time_stopped() as clock:
        stage.press("Play")
        assert any(clock.run_for(200) or stage.count.inner_text() == "3 rolls" for _ in range(200))
        assert page.settings["rolled"] == "0"
        page.quickly.reload()
    Stage(page).rests_at(3)


@also_on_cloud
def test_two_quick_presses_move_the_tour_by_two(visit):
    page = visit().press("Class").press("Take the tour")
    for presses in page.during_a_trip(2, 1, 0):
        for _ in range(presses):
            page.page.keyboard.press("ArrowRight")
    page.has(tour=4).sees(SHIPPED["tour"].steps[3].name)
