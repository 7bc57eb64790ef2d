from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud


def square(driver, name):
    return driver.app.get_by_role("button", name=f"Square {name}", exact=True)


def test_busts_are_tapped_and_a_turn_is_played(visit):
    driver = visit("race?seed=1")
    driver.press("Busts and dice")
    driver.click(driver.app.locator(".st-key-race_bust_pills").get_by_text("2", exact=True))
    driver.sees("Stop at 9 or 10").press("Busts and dice")
    driver.app.get_by_role("button", name="Roll", exact=True).click()
    expect(driver.app.locator(".stage .caption")).to_contain_text("You throw")


@also_on_cloud
def test_a_ladder_is_tapped_on_kept_by_a_reload_and_removed_only_on_purpose(visit):
    driver = visit("race?game=board&goal=12&jumps=").sees("8.16 throws")
    square(driver, 1).click()
    square(driver, 12).click()
    driver.has(jumps="1:12").reload()
    for stray in ("1: ladder to 12", "1: ladder to 12", "1: ladder to 12", 5):
        square(driver, stray).click()
    driver.page.keyboard.press("Escape")
    expect(driver.app.locator(".editing")).to_contain_text("To remove one")
    square(driver, 7).click()
    driver.app.get_by_role("button", name="Cancel").click()
    square(driver, "1: ladder to 12").click()
    driver.has(jumps="1:12").press("Remove").sees("8.16 throws")
    driver.undo().has(jumps="1:12")


def test_by_keyboard_a_snake_closes_a_circle_that_is_mended_after_a_reload(visit):
    driver = visit("race?game=board&goal=12&jumps=2:3")
    square(driver, 3).press("Enter")
    driver.page.keyboard.press("ArrowLeft")
    driver.page.keyboard.press("Enter")
    driver.sees("2 → 3 → 2 go round for ever").has(jumps="2:3,3:2").reload()
    square(driver, "2: ladder to 3").press("Enter")
    driver.page.keyboard.press("Delete")
    driver.sees("throws on average").has(jumps="3:2")


def test_the_board_and_roll_are_in_view_and_a_board_can_be_typed(visit):
    driver = visit("race?game=board", width=1280, height=720)
    roll = driver.app.get_by_role("button", name="Roll", exact=True)
    for presenting, width, height in ((0, 1280, 720), (1, 1280, 720), (1, 1024, 768)):
        driver.page.set_viewport_size({"width": width, "height": height})
        driver.open(f"race?game=board&present={presenting}")
        for part in (roll, square(driver, 0), square(driver, 100), square(driver, 10)):
            expect(part).to_be_in_viewport(ratio=1)
    driver.open("race?game=board").unfold("Type a board")
    box = driver.app.locator("textarea")
    expect(box).to_be_in_viewport(ratio=1)
    assert min(box.bounding_box()[side] for side in ("width", "height")) > 90


def test_the_board_fits_a_phone_and_passes_axe(axe, visit):
    path = "race?game=board&goal=30&versus=dice&open=why,where,first,jumps,exact"
    page = visit(path, width=390, height=7500, theme="dark")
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
