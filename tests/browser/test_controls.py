"""Undo, refused numbers, the pager and the cards of other pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud
from tests.browser.stage import Stage


@pytest.mark.parametrize("width", [1280, 390, 360])
def test_undo_and_reset_appear_and_move_nothing(visit, width):
    page = visit("cutoff", width=width)
    others = page.app.locator("h1, .st-key-heading .stPopover")
    buttons = page.app.locator(".st-key-heading button:visible")
    count, places = buttons.count(), [each.bounding_box() for each in others.all()]
    page.step("Sides", "Increment").app.get_by_test_id("stMain").evaluate("e => e.scrollTo(0, 0)")
    assert buttons.count() == count + 2
    assert [each.bounding_box() for each in others.all()] == places
    if width < 640:
        menu = page.app.get_by_test_id("stExpandSidebarButton").bounding_box()
        assert menu["x"] + menu["width"] <= buttons.first.bounding_box()["x"]


def test_quick_undos_all_count_and_bring_back_the_pile(visit):
    page = visit("duel?rolled=30")
    page.slide("A's dice").step("B's sides", "Increment").example("A head start").has(rolled=0)
    for _ in page.during_a_trip(1, 1, 1):
        page.page.keyboard.press("Control+z")
    Stage(page.has(a_dice=9, b_sides=6).shows("A's dice", 9)).rests_at(30)
    page.slide("A's dice").has(a_dice=10).undo().has(a_dice=9).slide("A's dice").has(a_dice=10)
    expect(page.reload().app.locator(".st-key-undo button:visible")).to_have_count(0)


def test_in_a_text_box_control_z_is_the_boxs_own(visit):
    page = visit("duel?a_roll=2d6").slide("B's dice")
    box = page.app.get_by_role("textbox", name="A's roll")
    box.press("End")
    box.press("1")
    box.press("Control+z")
    expect(box).to_have_value("2d6")
    page.slide("B's sides").has(b_dice=7, b_sides=7)


@pytest.mark.parametrize(("path", "button"), [("", "Puzzle: find"), ("race", "Another game")])
def test_a_button_far_down_a_phone_brings_its_new_question_into_view(visit, path, button):
    page = visit(path, width=390, height=844).press(button)
    expect(page.app.locator("h1")).to_be_in_viewport(ratio=1)


def test_a_fraction_is_not_cut_to_a_whole_number_in_silence(visit):
    page = visit("duel")
    page.quickly.type("A's dice, typed", "2.5").shows("A's dice", 2.5)
    expect(page.app.locator(".refusal")).to_contain_text("whole number")
    page.has(a_dice=9).press("Change it to 3").has(a_dice=3)
    expect(page.app.locator(".refusal")).to_have_count(0)


def test_control_z_in_a_box_with_a_refused_fraction_is_the_boxs_own(visit):
    page = visit("duel").slide("A's dice").has(a_dice=10)
    page.quickly.type("A's dice, typed", "2.5")
    expect(page.app.locator(".refusal")).to_be_visible()
    page.page.keyboard.press("Control+z")
    page.slide("B's sides").has(a_dice=10, b_sides=7)


def test_a_refused_number_is_explained_and_the_old_answer_is_dimmed(visit):
    page = visit("cutoff")
    note, answer = page.app.locator(".refusal"), page.app.locator(".st-key-answer")
    page.quickly.type("Sides, typed", "500").shows("Sides", 500)
    expect(note).to_contain_text("from 2 to 100")
    expect(answer).to_have_css("opacity", "0.45")
    page.press("Change it to 100").has(sides=100)
    page.quickly.type("Sides, typed", "1").press("Put it back").shows("Sides", 100)
    page.quickly.type("Sides, typed", "0")
    expect(note).to_contain_text("too low")
    page.slide("Sides", "ArrowLeft").shows("Sides", 20)
    expect(note).to_have_count(0)
    expect(answer).to_have_css("opacity", "1")


@pytest.mark.parametrize("width", [1280, 390])
def test_a_pager_of_three_names_all_three(visit, width):
    pager = visit("?sides=8", width=width).app.get_by_test_id("stPagination").first
    expect(pager.get_by_role("button").filter(has_text="2")).to_be_visible()
    expect(pager).not_to_contain_text("…")


@also_on_cloud
def test_a_card_is_one_step_in_the_history_and_keeps_the_visit(visit):
    page = visit("duel").slide("A's dice").has(a_dice=10)
    before = page.steps
    page.click(page.app.get_by_role("link", name="Where will the total stop?")).has(cutoff=12)
    expect(page.app.locator("h1")).to_be_in_viewport()
    page.click(page.app.get_by_role("link", name="Who rolls higher?")).has(a_dice=10)
    assert page.steps == before + 2
    page.go(-1).sees("passes 12")
