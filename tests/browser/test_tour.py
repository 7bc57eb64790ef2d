import pytest
from playwright.sync_api import expect

from dicelab.ui.classroom.lessons.playing import SHIPPED
from tests.browser.marks import also_on_cloud
from tests.browser.test_presenting import FITS

STOPS = SHIPPED["tour"].steps
ROLL, PLAY, BARS = "button.roll", "button.play", ".st-key-picture .stPlotlyChart"
OPTIONS, CLASS = ".st-key-guess_options", "button:has-text('Class')"
# What the words of each stop point at.
POINTED_AT = [
    [OPTIONS],
    [ROLL, PLAY, BARS],
    [".why table"],
    [OPTIONS, CLASS],
    [PLAY, ".st-key-picture"],
    [OPTIONS],
    [ROLL, PLAY, BARS],
    [".st-key-section_why .stPlotlyChart"],
    [PLAY, ".st-key-picture"],
    [".stSlider:has-text('How many dice')", ".st-key-section_bell .stPlotlyChart"],
    [CLASS],
    ["button:has-text('Cut-and-fold sheet')"],
]
IS_CLEAR = """(element) => new Promise(function look(done) {
  const { top, bottom } = element.getBoundingClientRect();
  const bar = document.querySelector('.st-key-tour_bar').getBoundingClientRect();
  const since = (element.lookedSince ??= performance.now());
  const isClear = top >= 0 && bottom <= bar.top + 1;
  if (isClear || performance.now() - since > 10000) done(isClear);
  else requestAnimationFrame(() => look(done));
})"""


@also_on_cloud
def test_the_tour_goes_by_click_and_arrow_key_but_leaves_a_slider_its_arrows(visit):
    page = visit("odds").press("Class").press("Take the tour").sees(STOPS[0].name)
    page.press("Next").sees(STOPS[1].name)
    for key, stop in [("ArrowRight", 2), ("PageDown", 3), ("ArrowLeft", 2), ("ArrowRight", 3)]:
        page.key(key).sees(STOPS[stop].name)
    page.slide("A's dice")
    page.page.wait_for_url("**/duel?*a_dice=10*")
    page.sees(STOPS[3].name).press("End")
    expect(page.app.locator(".st-key-tour_bar")).to_have_count(0)


@pytest.mark.parametrize("present", [0, 1])
def test_each_stop_shows_what_its_words_point_at(visit, present):
    page = visit(f"?present={present}").press("Class").press("Take the tour")
    for number, (stop, selectors) in enumerate(zip(STOPS, POINTED_AT, strict=True), 1):
        page.sees(stop.note)
        for selector in selectors:
            element = page.app.locator(selector).locator("visible=true").first
            assert element.evaluate(IS_CLEAR), (number, selector)
        if "guess" in stop.settings:
            expect(page.app.locator(".answer")).to_have_count(0)
        if present:
            page.app.wait_for_function(FITS)
        if present and "step" in stop.settings:  # the answer comes after the dice
            page.press("Next")
        page.press("Next" if number < len(STOPS) else "Finish")
