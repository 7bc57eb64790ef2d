from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud


def square(driver, name):
    return driver.app.get_by_role("button", name=f"Square {name}", exact=True)


def test_busts_are_tapped_and_a_turn_is_played(visit):
    driver = visit("race?seed=1")
    driver.click(driver.app.locator(".st-key-race_bust_pills").get_by_text("2", exact=True))
    driver.sees("Stop at 9 or 10")
    driver.app.get_by_role("button", name="Roll", exact=True).click()
    expect(driver.app.locator(".stage .caption")).to_contain_text("You throw")


@also_on_cloud
def test_a_ladder_is_tapped_on_kept_by_a_reload_and_tapped_off(visit):
    driver = visit("race?game=board&goal=12&jumps=").sees("8.16 throws")
    square(driver, 1).click()
    square(driver, 12).click()
    driver.page.wait_for_url("**jumps=1%3A12**")
    driver.reload()
    square(driver, "1: remove the ladder to 12").click()
    expect(square(driver, 1)).to_be_visible()
    driver.sees("8.16 throws")


def test_by_keyboard_a_snake_closes_a_circle_that_is_undone(visit):
    driver = visit("race?game=board&goal=12&jumps=2:3")
    square(driver, 3).press("Enter")
    driver.page.keyboard.press("ArrowLeft")
    driver.page.keyboard.press("Enter")
    driver.sees("2 → 3 → 2 go round for ever").press("Undo that")
    expect(driver.app.locator(".problem")).to_have_count(0)


def test_the_board_fits_a_phone_and_passes_axe(axe, visit):
    path = "race?game=board&goal=30&versus=dice&open=where,first,jumps,exact"
    page = visit(path, width=390, height=5500, theme="dark")
    expect(page.app.locator(".stage .square").first).to_be_visible()
    assert page.app.get_by_test_id("stMain").evaluate("e => e.scrollWidth") <= 390
    assert page.violations(axe) == []


def test_snakes_tapped_faster_than_the_server_answers_are_all_kept(visit):
    driver = visit("race?game=board&goal=12&jumps=")
    for numbers in driver.during_a_trip((1, 5, 9), (2, 3), ()):
        for number in numbers:
            square(driver, number).click()
    driver.page.wait_for_url("**jumps=1%3A5%2C9%3A2&**")
    square(driver, 7).click()
    driver.page.wait_for_url("**jumps=1%3A5%2C3%3A7%2C9%3A2&**")
