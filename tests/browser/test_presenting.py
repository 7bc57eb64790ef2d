"""Present, an embedded page and the Why fold, by what is on the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud

PATHS = ["?v=1", "duel?v=1", "cutoff?v=1", "odds?v=1", "tournament?v=1", "race?v=1", "fair?v=1"]
PATHS += ["race?game=board", "workshop?v=1"]
PROJECTORS = [(1280, 720), (1024, 768)]
FITS = """(() => {
  const main = document.querySelector('[data-testid=stMain]');
  return main.scrollHeight <= main.clientHeight && main.scrollWidth <= main.clientWidth;
})()"""
TALL_CHART = """[...document.querySelectorAll('.stPlotlyChart')].some((chart) =>
  chart.checkVisibility({visibilityProperty: true}) && 2 * chart.offsetHeight >= innerHeight)"""


def fits_each_projector(page, has_chart=False):
    for width, height in PROJECTORS:
        page.page.set_viewport_size({"width": width, "height": height})
        page.app.evaluate("new Promise(requestAnimationFrame)")
        page.app.wait_for_function(f"{FITS} && {TALL_CHART if has_chart else 'true'}")


@pytest.mark.parametrize("path", PATHS)
def test_each_step_fills_a_projector_and_the_answer_fits_a_frame(visit, path):
    page = visit(f"{path}&present=1")
    fits_each_projector(page, has_chart=True)
    page.key("PageDown").has(step="why")
    expect(page.app.locator(".st-key-answer")).to_be_hidden()
    fits_each_projector(page)

    page.page.set_viewport_size({"width": 760, "height": 500})
    page.open(f"{path}&embed=true").app.wait_for_function(FITS)
    main = page.app.get_by_role("button", name="Test my own" if "fair" in path else "Roll").first
    for part in (page.app.locator(".answer").first, page.app.locator(".stPlotlyChart").first, main):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.app.locator(".st-key-controls")).to_be_hidden()


def test_a_room_fits_a_projector(visit):
    page = visit("duel?present=1&tour=4&guess=1").press("Class").press("Ask the room")
    expect(page.app.get_by_test_id("stPopoverBody")).to_have_count(0)
    fits_each_projector(page)
    for button in ("Reveal", "Collect real rolls"):
        fits_each_projector(page.press(button), has_chart=True)
    page.press("Manage").press("End the room")


@also_on_cloud
def test_a_bouncing_clicker_gives_nothing_away(visit):
    page = visit("duel?present=1&guess=1").key("ArrowRight").has(step="dice")
    with page.causing_a_run():
        page.app.evaluate(
            "for (const _ of 'abc') document.body.dispatchEvent("
            "new KeyboardEvent('keydown', {key: 'PageDown', bubbles: true}))"
        )
        expect(page.app.get_by_text("Press again")).to_be_visible()
        expect(page.app.locator(".answer")).to_have_count(0)
        page.page.wait_for_timeout(600)
        page.page.keyboard.press("PageDown")
    page.has(step="picture").reload().sees("57.31%")


def test_the_arrows_still_step_after_a_click_in_the_why(visit):
    page = visit("?present=1").key("ArrowRight").has(step="why")
    page.app.locator("td[data-total='4']").first.click()
    page.key("ArrowLeft").has(step="picture").key("ArrowRight").press("Swap the blocks")
    page.has(open="how").key("ArrowLeft").has(open="grids")


def test_the_arrows_still_step_after_a_slider_is_dragged(visit):
    page = visit("duel?present=1")
    page.quickly.press("Controls")
    thumb = page.app.get_by_role("slider").first.bounding_box()
    x, y = thumb["x"] + thumb["width"] / 2, thumb["y"] + thumb["height"] / 2
    with page.causing_a_run():
        page.page.mouse.move(x, y)
        page.page.mouse.down()
        page.page.mouse.move(x - 60, y, steps=3)
        page.page.mouse.up()
    dice = page.settled().settings["a_dice"]
    assert dice != "9"
    page.key("ArrowRight").has(a_dice=dice, step="why")


def test_the_drawer_works_by_keyboard_and_opens_for_a_typo(visit, axe):
    page = visit("duel?present=1")
    controls, chart = page.app.locator(".st-key-controls"), page.app.locator(".js-plotly-plot")
    drawer = page.app.get_by_role("button", name="Controls")
    expect(controls).to_be_hidden()
    chart.evaluate("chart => chart.isTheSame = true")
    drawer.press("Enter")
    expect(controls).to_be_focused()
    assert chart.evaluate("chart => chart.isTheSame")
    assert page.violations(axe) == []
    page.slide("A's dice").has(a_dice=10, step="picture").key("PageDown").has(a_dice=10, step="why")
    page.page.keyboard.press("Escape")
    expect(controls).to_be_hidden()
    expect(drawer).to_be_focused()
    expect(page.open("duel?present=1&a_roll=2d").app.get_by_role("alert")).to_be_in_viewport()


def test_a_tap_on_a_bar_opens_the_why_with_its_whole_grid_in_view(visit):
    page = visit()
    bar = page.app.locator(".bars .point").nth(4)
    box = bar.bounding_box()
    with page.causing_a_run():
        page.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for cell in (page.app.locator(".why td.lit").first, page.app.locator(".why td").last):
        expect(cell).to_be_in_viewport(ratio=1)
    expect(page.app.get_by_label("Sides, typed")).to_be_in_viewport()
