from playwright.sync_api import expect

from dicelab.ui.classroom.tour import STOPS
from tests.browser.marks import also_on_cloud


@also_on_cloud
def test_the_tour_goes_by_click_and_arrow_key_but_leaves_a_slider_its_arrows(visit):
    page = visit().press("Tour").sees(STOPS[0].ask)
    page.press("Next").sees(STOPS[1].ask)
    for key, stop in [("ArrowRight", 2), ("ArrowRight", 3), ("ArrowLeft", 2), ("ArrowRight", 3)]:
        page.key(key).sees(STOPS[stop].ask)
    page.slide("A's dice")
    page.page.wait_for_url("**/duel?*a_dice=10*")
    page.sees(STOPS[3].ask).press("End tour")
    expect(page.app.locator(".st-key-tour_bar")).to_have_count(0)
