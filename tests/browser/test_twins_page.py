import re

import pytest
from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud


def face(page, die, place):
    return page.app.get_by_role("spinbutton", name=f"Die {die}, face {place}", exact=True)


def arrow(page, die, place, way):
    return page.app.get_by_role("button", name=f"Die {die}, face {place}: {way}")


def says(page, words):
    expect(page.app.locator(".board .words")).to_contain_text(words)
    expect(page.app.locator(".board")).to_have_attribute("aria-busy", "false")
    return page.settled()


def test_twin_dice(visit):
    page = visit().sees("Yes: 1 other way").draws("totals_1", 11)
    page.slide("Sides").sees("7 is a prime").slide("Sides").sees("Twin 1 of 3")
    page.draws("totals_1", 15).press("Next page").sees("Twin 2 of 3")
    page.unfold("All the twins").sees("Shown above")
    page.press("Different numbers").press("Twin 3").sees("Twin 3 of 3")
    assert page.download("Download all").count(b"d{") == 6
    page.unfold("Print the dice")
    assert page.download("Cut-and-fold").count(b'class="face"') == 16


def test_finding_the_twin_by_tap_and_key(visit):
    page = says(visit("?guess=1").press("Find the twin yourself"), "Can you find the twin?")
    page.press("Give me a hint").sees("The lowest total is 2")
    hint = page.app.locator(".hints p").bounding_box()
    assert hint["y"] + hint["height"] < page.page.viewport_size["height"]
    for place in (3, 4, 5, 5, 6, 6):
        arrow(page, 1, place, "down").click()
    says(page, "Not yet")
    face(page, 2, 1).focus()
    for key in ["ArrowDown", *["ArrowRight", "ArrowUp"] * 4, "ArrowRight", "8"]:
        page.page.keyboard.press(key)
    says(page, "You found a twin!")
    expect(page.app.locator(".slot.right")).to_have_count(11)
    assert page.download("Cut-and-fold").count(b'class="face"') == 12
    page.reload()
    says(page, "You found a twin!").press("Put the faces back")
    says(page, "Can you find the twin?").slide("Dice")
    expect(face(page, 3, 6)).to_have_attribute("aria-valuenow", "6")


@pytest.mark.parametrize("link", ["?open=how", "?open=how&present=1"])
def test_a_block_flies_from_one_die_to_the_other(visit, link):
    page = visit(link)
    page.page.emulate_media(reduced_motion="no-preference")
    page.app.get_by_role("button", name="Watch the blocks move").click()
    was, goes = page.app.locator(".tile.moved").all()
    resting = was.bounding_box()
    goes.evaluate(
        "tile => tile.getAnimations().forEach(each => (each.pause(), each.currentTime = 0))"
    )
    assert goes.bounding_box() == pytest.approx(resting, abs=1)
    goes.evaluate("tile => tile.getAnimations().forEach(each => each.finish())")
    assert goes.bounding_box()["y"] > resting["y"] + 100


def test_no_tap_is_lost_on_a_slow_line(visit):
    page = says(visit("?find=1", width=390, height=844), "Can you find")
    for taps in page.during_a_trip(10, 10, 10):
        for die in (1, 2):
            arrow(page, die, 6, "up").evaluate("(up, taps) => { while (taps--) up.click() }", taps)
    expect(page.page).to_have_url(re.compile("faces=1%2C2%2C3%2C4%2C5%2C36%2F1.*5%2C36&"))
    expect(face(page, 2, 6)).to_have_attribute("aria-valuenow", "36")


def test_the_stepper_and_the_list_fit_a_phone(visit):
    page = visit("?sides=24&twin=20&open=all", width=390, height=844).sees("Shown above")
    answer = page.app.locator(".st-key-twins_verdict .answer").bounding_box()
    stepper = page.app.locator(".st-key-twins_twin").bounding_box()
    assert stepper["y"] >= answer["y"] + answer["height"]
    expect(page.app.locator(".st-key-twins_twin")).to_contain_text("20")
    rights = page.app.locator(".st-key-twins_list .face").evaluate_all(
        "faces => faces.map(face => face.getBoundingClientRect().right)"
    )
    assert len(rights) == 480
    assert max(rights) <= 390


@also_on_cloud
def test_no_twin_leads_to_the_workshop_and_back(visit):
    page = visit("?sides=5").sees("5 is a prime")
    page.press("Find the closest dice")
    expect(page.page).to_have_url(re.compile("/workshop.*target=2d5"))
    page.go(-1).sees("5 is a prime")


def test_options_show_what_changed_while_they_were_closed(visit):
    page = visit("?lowest=0").slide("Sides").sees("seven-sided").press("More options")
    expect(page.app.get_by_label("Lowest face allowed")).to_have_value("0")
    page.key("Escape")
    page.example("Four sides and nine").sees("with 4 and 9 sides").unfold("What about doubles")
    page.sees("Doubles:").sees("with 4 and 9 sides").press("More options")
    expect(page.app.get_by_label("Sides of each die")).to_have_value("4, 9")
    expect(page.app.get_by_label("Lowest face allowed")).to_have_value("1")
    page.app.get_by_label("Sides of each die").fill("3, 12")
    page.click(page.app.locator("h1"))
    page.sees("with 3 and 12 sides")
