import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import CONTROLS, FILLED, IN_VIEW

DRAGGING = "workshop?job=closest&drag=1&low=1&bars=6,6,6,6"


def bar(page, total):
    return page.app.get_by_role("slider", name=f"Total {total}", exact=True)


def spot(page, total, height):
    box = bar(page, total).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] * (1 - height / 12)


def has_bars(page, heights):
    page.page.wait_for_function(
        "bars => new URLSearchParams(location.search).get('bars') === bars", arg=heights
    )
    return page.settled()


def job(page, words):
    page.app.get_by_role("combobox", name="Design dice that").click()
    return page.click(page.app.get_by_role("option", name=words))


def test_from_job_to_job_and_on_to_a_match(visit):
    page = visit("workshop").sees("1 way").draws("totals_1", 12)
    job(page, "come close").sees("Off by 7.6%")
    job(page, "beat each other").sees("58.3%").press("More options")
    page.slide("Highest face", "ArrowLeft").sees("55.6%")
    page.page.keyboard.press("Escape")
    page.press("Play Rock-paper-scissors").sees("You pick Blue")
    page.go(-1).sees("55.6% of the time (20 of 36 rolls)")


def test_the_sliders_follow_a_typed_target_and_undo_brings_all_back(visit):
    page = visit("workshop").type("Roll to match", "2d8").sees("4 ways").shows("Sides", 8)
    page.undo().sees("0, 0, 0, 6, 6, 6").has(own="d6", each="6,6")


def test_bars_follow_the_mouse_and_the_keyboard(visit):
    page = visit(DRAGGING).sees("An exact match")
    mouse = page.page.mouse
    mouse.move(*spot(page, 2, 3))
    mouse.down()
    mouse.move(*spot(page, 5, 12))
    mouse.up()
    has_bars(page, "3,6,9,12").sees("Off by")
    for key in ("ArrowLeft", "ArrowDown", "ArrowDown", "ArrowLeft", "Home"):
        page.page.keyboard.press(key)
    has_bars(page, "3,0,7,12")
    expect(bar(page, 3)).to_be_focused()
    page.example("Two humps")
    expect(bar(page, 4)).to_have_attribute("aria-valuenow", "9")
    page.undo()
    expect(bar(page, 4)).to_have_attribute("aria-valuenow", "7")


def test_bars_follow_a_finger(visit):
    page = visit(DRAGGING, width=390, height=844).sees("An exact match")
    bar(page, 3).scroll_into_view_if_needed()
    screen = page.page.context.new_cdp_session(page.page)
    for kind, heights in (
        ("touchStart", [6]),
        ("touchMove", [4]),
        ("touchMove", [1]),
        ("touchEnd", []),
    ):
        points = [dict(zip("xy", spot(page, 3, height))) for height in heights]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    has_bars(page, "6,1,6,6")


def test_a_long_search_shows_its_best_so_far_and_gives_way(visit):
    page = visit("workshop?job=closest&target=d30&low=1")
    page.quickly.type("Dice, typed", "4")
    expect(page.app.get_by_test_id("stMain")).to_contain_text("Best so far: off by")
    job(page, "beat each other").sees("58.3%")


@pytest.mark.parametrize(("link", "most"), [("job=closest", 20), ("job=circle", 19)])
def test_each_job_has_few_controls_and_roll_is_the_filled_one(visit, link, most):
    main = visit(f"workshop?{link}").page.get_by_test_id("stMain")
    expect(main.locator(".save-chart").first).to_be_attached()
    controls = main.locator(CONTROLS).evaluate_all(IN_VIEW)
    assert len(controls) <= most, [name for name, _ in controls]
    assert [name for name, colour in controls if colour == FILLED] == ["Roll"]
