import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud
from tests.browser.stage import Stage


def face(driver, number):
    return driver.app.get_by_role("button", name=f"Rolled {number},")


def counts(driver):
    return [int(text) for text in driver.app.locator(".pad .times").all_inner_texts()]


@also_on_cloud
def test_no_tap_is_lost_on_a_slow_line_or_to_an_example(visit):
    driver = visit("fair").press("Test my own die")
    for taps in driver.during_a_trip(40, 40, 40):
        driver.app.locator(".pad .key").evaluate_all(
            "(keys, taps) => { for (let n = 0; n < taps; n++) keys[n % 4].click() }", taps
        )
    driver.undo().sees("Your die: 119 rolls")
    expect(driver.page).to_have_url(re.compile(quote("1:30,2:30,3:30,4:29,5:0,6:0")))
    driver.reload().example("An unlucky twenty-sider").sees("Test my own die")
    driver.undo().sees("Your die: 119 rolls")
    assert counts(driver) == [30, 30, 30, 29, 0, 0]


def test_a_slip_is_undone_while_taps_are_on_their_way(visit):
    driver = visit("fair").press("Test my own die")
    driver.relay.hold()
    for number in (1, 5):
        face(driver, number).click()
    driver.app.locator(".st-key-undo button:visible").click()
    face(driver, 6).click()
    driver.relay.release()
    assert counts(driver.sees("Your die: 2 rolls")) == [1, 0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("width", "height", "query"),
    [(1280, 720, "sides=20"), (390, 844, "sides=6"), (1024, 768, "present=1")],
)
def test_the_pad_stays_put_in_view_of_its_bars(visit, width, height, query):
    driver = visit(f"fair?source=own&counts=&{query}", width=width, height=height)
    before = face(driver, 1).bounding_box()
    for rolls in range(1, 7):  # the answer goes from "No rolls yet" to "Luck is a very poor"
        driver.click(face(driver, 1)).sees(f"Your die: {rolls} roll")
        assert face(driver, 1).bounding_box() == before
    for part in (".pad", ".stPlotlyChart"):
        expect(driver.app.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_loaded_die_is_called_beside_its_piles(visit):
    stage = Stage(visit("fair?open=roll&seed=1&rolled=200")).press("Roll").rests_at(201)
    before = stage.button("Roll").bounding_box()
    stage.driver.press("Blue is loaded").sees("Going by 201 rolls alone")
    assert stage.button("Roll").bounding_box() == before
    stage.driver.press("New dice").sees("One of these dice is loaded.").has(rolled=0, seed=2)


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


def test_the_class_is_tested_in_one_click_until_a_roll_is_taken_back(visit, connect):
    presenter = visit("fair?sides=4").press("Class").press("Ask the room")
    code = presenter.app.locator(".room-code").inner_text()
    phone = connect().quickly.open(f"room?code={code}")
    for number in "1112":
        phone.app.get_by_role("button", name=number, exact=True).click()
    expect(presenter.app.locator(".st-key-room")).to_contain_text("4 real rolls")
    presenter.press("Test the class's rolls").sees("The class: 4 rolls").sees("20 times in 100")
    expect(presenter.app.locator(".steady")).to_be_in_viewport(ratio=1)
    phone.app.get_by_role("button", name="Undo my last roll").click()
    presenter.sees("have been taken back")
    expect(presenter.app.locator(".steady")).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (390, 844)])
def test_a_tap_chooses_another_column(visit, width, height):
    table = "Face,White,<i>Red</i>\n1,9,5\n2,11,5\n3,10,5\n4,10,5\n5,8,5\n6,12,35"
    driver = visit("fair?entry=paste", width=width, height=height).type("Your rolls", table)
    driver.sees("Which did you mean?")
    white = driver.app.get_by_role("button", name="White: counts")
    driver.click(white).sees("Luck is a very poor explanation").has(reading="pairs", columns="1,3")
    expect(white).to_have_attribute("aria-pressed", "false")
    expect(white).to_be_focused()
    driver.reload().press("White: counts").has(columns="1,2,3")
    expect(white).to_have_attribute("aria-pressed", "true")
    driver.press("<i>Red</i>: counts").sees("Luck can do that")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (390, 844)])
def test_the_ticked_column_of_a_wide_table_is_in_view(visit, width, height):
    rows = (f"2026-03-01 19:1{n},Amy,Perception,Crypt,{n + 1}" for n in (2, 0, 3, 0, 5))
    table = "\n".join(["Timestamp,Character,Check,Place,Result", *rows])
    driver = visit("fair?entry=paste", width=width, height=height).type("Your rolls", table)
    ticked = driver.sees("5 rolls").app.get_by_role("button", name="Result: results")
    expect(ticked).to_be_in_viewport(ratio=1)
