import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud


def face(driver, number):
    return driver.app.get_by_role("button", name=f"Rolled {number},")


def counts(driver):
    return [int(text) for text in driver.app.locator(".pad .times").all_inner_texts()]


@also_on_cloud
def test_no_tap_is_lost_on_a_slow_line_and_undo_outlasts_a_reload(visit):
    driver = visit("fair")
    expect(face(driver, 1)).to_be_visible()
    for taps in driver.during_a_trip(40, 40, 40):
        driver.app.locator(".pad .key").evaluate_all(
            "(keys, taps) => { for (let n = 0; n < taps; n++) keys[n % 4].click() }", taps
        )
    driver.press("Undo").sees("Your die: 119 rolls")
    expect(driver.page).to_have_url(re.compile(quote("1:30,2:30,3:30,4:29,5:0,6:0")))
    driver.reload()
    driver.press("Undo").sees("Your die: 118 rolls")
    driver.press("Lots of sixes").sees("1 time in 49").sees("Test my own die")
    driver.press("Undo").sees("Your die: 118 rolls")
    assert counts(driver) == [30, 30, 29, 29, 0, 0]


def test_rolls_are_typed(visit):
    driver = visit("fair").press("Test my own die")
    driver.page.keyboard.type("35\n97")
    driver.page.keyboard.type("66")
    for key in ("Backspace", "ArrowLeft", "Enter"):
        driver.page.keyboard.press(key)
    assert counts(driver.sees("Your die: 4 rolls")) == [0, 0, 1, 0, 2, 1]

    face(driver.type("Sides, typed", "12"), 12).focus()
    driver.page.keyboard.type("12\n1\n27\n")
    driver.sees("Your die: 2 rolls")
    assert counts(driver) == [1, *[0] * 10, 1]


def test_the_class_is_tested_in_one_click(visit, connect):
    presenter = visit("fair?sides=4").press("Ask the room")
    code = presenter.app.locator(".room-code").inner_text()
    phone = connect().quickly.open(f"room?code={code}")
    for number in "1112":
        phone.app.get_by_role("button", name=number, exact=True).click()
    expect(presenter.app.locator(".st-key-room")).to_contain_text("4 real rolls")
    presenter.press("Test the class's rolls").sees("The class: 4 rolls").sees("20 times in 100")
