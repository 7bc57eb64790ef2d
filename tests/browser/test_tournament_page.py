import re

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Stage

OFFER = "Let the house pick first, with two dice each"
SIDES = (("x", "width"), ("y", "height"))


def die(stage, name):
    return stage.root.get_by_role("button", name=re.compile(f"^{name}, with faces"))


def places(stage):
    parts = [stage.button("Roll"), die(stage, "A"), stage.driver.app.locator(".stPlotlyChart")]
    return [part.bounding_box() for part in parts]


def test_tournament(visit):
    page = visit("tournament").sees("A beats B beats C").draws("pair_0", 6)
    page.slide("How many dice each player throws").sees("A beats C beats B").draws("pair_0", 9)
    page.example("Five colours").sees("James Grime").press("Olive, with").sees("You pick Olive")
    page.unfold("Design a die").press("Add it to the set").sees("Rival")
    page.type("one a line", "d4\nd6").sees("no circle")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (390, 844)])
def test_a_match_and_the_offer_are_played_by_keyboard_and_move_nothing(visit, width, height):
    driver = visit("tournament?seed=1&pick=2", width=width, height=height)
    expect(driver.app.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport(ratio=1)
    stage = Stage(driver)
    die(stage, "A").focus()
    before = places(stage)
    driver.key("Enter").sees("You pick A, so the house picks C")
    expect(die(stage, "A")).to_be_focused()
    stage.press("Roll").speed("Fast").press("Play")
    expect(stage.root.locator(".result")).to_contain_text("The house wins 7–3.")
    expect(stage.caption).to_contain_text("the house’s C wins 69.4% of the points")
    assert places(stage) == before
    stage.button(OFFER).press("Enter")
    driver.sees("first. Against your")
    expect(stage.root.locator(".pick[aria-disabled=true]")).to_have_count(1)
    assert places(stage) == before
    driver.click(stage.root.locator(".pick[aria-disabled=false]:not([aria-label$=yours])"))
    stage.press("Roll").rests_at(1)
    assert {"each": "2", "offer": "1"}.items() <= driver.settings.items()


def test_two_visitors_pick_in_turn_and_the_house_beats_both(visit):
    driver = visit("tournament?seed=1").example("Seven dice, two players")
    stage = Stage(driver)
    driver.click(die(stage, "C")).click(die(stage, "F")).has(pick=3, friend=6)
    driver.sees("The house’s B wins 55.6% against C, and 55.6% against F.")
    stage.press("Roll").speed("Fast").press("+1,000 throws").rests_at(1001)
    expect(stage.caption).to_have_text("The house is ahead of both of you.")


def test_names_stay_text(visit):
    name = "<img src=x>"
    stage = Stage(visit(f"tournament?rolls={name}: d6%0AB: d8"))
    expect(stage.root.locator(".pick").first).to_have_attribute("title", name)
    expect(stage.driver.app.locator(".st-key-picture img")).to_have_count(0)


def test_on_a_phone_twelve_dice_stand_apart_and_pass_axe(axe, visit):
    rolls = "%0A".join(f"Die {n}: {n},{n},4,9,10,{20 - n}" for n in range(1, 13))
    stage = Stage(visit(f"tournament?rolled=99&rolls={rolls}", width=390, height=844, theme="dark"))
    expect(stage.root.locator(".result")).to_be_visible()
    boxes = [each.bounding_box() for each in stage.root.locator(".pick").all()]
    for place, one in enumerate(boxes):
        assert 0 <= one["x"] <= 390 - one["width"]
        for other in boxes[:place]:
            gaps = (abs(one[at] - other[at]) - one[size] for at, size in SIDES)
            assert max(gaps) > 0
    assert stage.root.evaluate("root => root.scrollWidth <= root.clientWidth")
    assert stage.driver.violations(axe, ".stage") == []
