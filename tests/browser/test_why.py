from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Stage

SIDEWAYS = "(main => main.scrollWidth > main.clientWidth)(document.querySelector('.stMain'))"


def say(page, words, panels=2):
    expect(page.app.locator(".why .sentence", has_text=words)).to_have_count(panels)


def test_a_total_is_lit_on_both_twins_by_tap_keys_and_bars(visit, axe):
    page = visit("?open=grids")
    cells, lit = page.app.locator(".why td[data-total]"), page.app.locator(".why td.lit")
    say(page, "6 of 36 throws make 7: 16.7%")
    expect(lit).to_have_count(12)
    assert not page.violations(axe)
    runs = page.app.evaluate("document.documentElement.dataset.runs")
    page.app.evaluate("addEventListener('dicelab:light', (event) => (window.told = event.detail))")

    cells.nth(3).click()
    say(page, "4 of 36 throws make 5: 11.1%")
    expect(lit).to_have_text(["5"] * 8)
    assert page.app.evaluate("told") == {"total": 5, "from": "grid"}

    stops = page.app.locator(".why td[tabindex='0']")
    expect(stops).to_have_count(2)
    stops.first.press("ArrowDown")
    say(page, "5 of 36 throws make 8")
    page.app.get_by_role("button", name="Back to the question").press("Enter")
    say(page, "make 7")
    expect(stops.first).to_be_focused()
    assert page.app.evaluate("document.documentElement.dataset.runs") == runs


def test_the_keys_step_over_throws_that_are_ruled_out(visit, axe):
    rule = "a = d6; b = d6; a + b given a != b"
    page = visit("odds?" + urlencode({"rolls": rule, "open": "why", "ask": "exactly", "total": 3}))
    say(page, "6 of the 36 throws are ruled out; 2 of the 30 left make", 1)
    page.app.locator(".why td[tabindex='0']").press("ArrowDown")
    say(page, "4 of the 30 left make 5", 1)
    assert not page.violations(axe)


def test_a_bar_tapped_under_a_closed_fold_is_lit_when_it_opens(visit):
    page = visit().draws("totals_1", 11)
    Stage(page).press("Roll")  # the stage takes the taps, once it has loaded
    bar = page.app.locator(".bars .point").nth(2).bounding_box()
    page.page.mouse.click(bar["x"] + bar["width"] / 2, bar["y"] + bar["height"] / 2)
    say(page, "3 of 36 throws make 4: 8.3%")


@pytest.mark.parametrize(
    "rolls", ["d20*d20", "4d6cs=6", "2d6%0A3d4%0Ad12%0A4d6kh3%0Ad6!%0A2d20kh1"]
)
def test_every_view_fits_a_projector_and_a_phone(visit, rolls):
    page = visit(f"odds?rolls={rolls}&present=1&step=why")
    why, tabs = page.app.locator(".why"), page.app.locator(".why .tab")
    expect(page.app.locator(".why .sentence").first).to_be_visible()
    for width, height in ((1280, 720), (1024, 768), (390, 844)):
        page.page.set_viewport_size({"width": width, "height": height})
        for tab in tabs.all() or [None]:
            if tab:
                tab.click()
            fits = "why => innerWidth < 640 || why.getBoundingClientRect().bottom <= innerHeight"
            page.app.wait_for_function(fits, arg=why.element_handle())
            assert not page.app.evaluate(SIDEWAYS)
