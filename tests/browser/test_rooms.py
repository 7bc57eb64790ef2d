"""A presenter and two phones, each in a browser of its own."""

import csv
import io
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.browser.marks import also_on_cloud
from tests.server import ROOT, end


@pytest.fixture
def phone(connect):
    def open_phone(path, **options):
        # A phone's script never finishes, so it is not waited for as other pages are.
        return connect(width=390, height=844, **options).quickly.open(path)

    return open_phone


def tap(phone, name, times=1):
    button = phone.app.get_by_role("button", name=name, exact=True)
    expect(button).to_be_visible()
    button.evaluate("(button, times) => { while (times--) button.click() }", times)


def shows(phone, words):
    expect(phone.app.locator(".phone")).to_contain_text(words)


def room_shows(presenter, words):
    expect(presenter.app.locator(".st-key-room")).to_contain_text(words)


@also_on_cloud
def test_a_lesson(visit, phone, axe):
    presenter = visit("duel").press("Class").press("Ask the room")
    code = presenter.app.locator(".room-code").inner_text()
    first, second = phone(f"room?code={code}"), phone("room")
    for typed, words in [("AAAAAA", "No room has this code"), (f" {code.lower()}", "Who wins")]:
        second.app.get_by_label("Type the code").fill(typed)
        tap(second, "Join")
        shows(second, words)

    tap(first, "Dead even")
    tap(first, "Player A")
    tap(second, "Player B")
    shows(first, "Your guess is in: Player A")
    room_shows(presenter, "2 guesses from 2 phones")
    expect(presenter.app.locator(".answer", has_text="%")).to_have_count(0)
    expect(presenter.app.locator(".st-key-room .stPlotlyChart")).to_have_count(0)
    secret = presenter.app.evaluate("localStorage['dicelab.presenting']")
    assert len(secret) > 40
    assert secret not in presenter.page.url + presenter.app.content()

    presenter.reload()
    presenter.press("Reveal")
    expect(presenter.app.locator(".st-key-room_guesses .bartext")).to_have_text(["1", "0", "1"])
    shows(second, "Your guessPlayer BThe answerPlayer A")

    with presenter.causing_a_run():  # slowly enough for the second click to meet the next button
        presenter.app.get_by_role("button", name="Collect real rolls").dblclick(delay=400)
    tap(first, "A wins", 50)  # past the limit on rate, and then straight into a reload
    first.reload()
    tap(second, "B wins", 3)
    tap(second, "Undo my last roll")
    room_shows(presenter, "52 real rolls")
    shows(second, "Your rolls: 2")
    shows(second, "Everyone's: 52")
    assert second.violations(axe, ".phone") == []

    second.relay.hold()
    tap(second, "Tie", 2)
    tap(second, "Undo my last roll")
    shows(second, "Your rolls: 3")
    presenter.press("Lock")
    second.relay.release()
    shows(second, "The presenter has locked the room")
    room_shows(presenter, "53 real rolls")
    presenter.press("Unlock").press("Manage")
    expect(second.app.locator(".phone")).not_to_contain_text("locked")
    text = presenter.download("Download everything").decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text)))[1:]
    assert sorted(row[3:6] for row in rows if row[2] != "All") == [
        ["Guess", "Player A", "1"],
        ["Guess", "Player B", "1"],
        ["Roll: Duels", "A wins", "50"],
        ["Roll: Duels", "B wins", "2"],
        ["Roll: Duels", "Tie", "1"],
    ]
    remove(presenter, first)
    shows(first, "The presenter has removed your entries")
    shows(second, "Everyone's: 3")
    presenter.press("Clear the room").press("Yes, clear it")
    shows(second, "The presenter has cleared the room")
    shows(second, "Who wins more often?")

    presenter.key("Escape")
    presenter.turn_to("Rock-paper-scissors")
    shows(first, "Which is the best die")
    presenter.press("Manage").press("End the room").press("Yes, end it")
    shows(first, "The presenter has ended this room")
    presenter.reload().press("Class")
    expect(presenter.app.get_by_role("button", name="Ask the room")).to_be_visible()


def number_of(phone):
    return phone.app.locator(".top").inner_text().partition("phone ")[2].split()[0]


def remove(presenter, phone):
    presenter.app.get_by_label("Each phone shows its number").click()
    presenter.click(presenter.app.get_by_role("option", name=f"Phone {number_of(phone)}"))
    presenter.press("Remove its entries")


def with_phones(presenter, phone, count, **options):
    code = presenter.press("Class").press("Ask the room").app.locator(".room-code").inner_text()
    phones = [phone(f"room?code={code}", **options) for _ in range(count)]
    for each in phones:
        tap(each, "Player A")
        shows(each, "Your guess is in")
    return code, phones


def test_a_lesson_ends_on_how_the_class_did(visit, phone, axe):
    presenter = visit("duel?tour=4&guess=1")
    _, [pupil] = with_phones(presenter, phone, 1)
    presenter.press("Reveal").open("fair?tour=11")
    tap(pupil, "6", 3)
    room_shows(presenter, "3 real rolls")
    presenter.press("Next").press("Finish")
    presenter.sees("The class got 1 of 1 answers right and made 3 real rolls.")
    shows(pupil, "You are still in the room")
    assert presenter.violations(axe) == []
    presenter.reload().sees("1 of 1 right").press("Close")
    shows(pupil, "Can new numbers")


def test_a_room_survives_the_end_of_its_server(serve, visit, phone):
    old = serve(fresh=True)
    presenter = visit("duel?tour=4&guess=1", server=old)
    code, phones = with_phones(presenter, phone, 3, server=old)
    steady, removed, offline = phones
    numbers = list(map(number_of, phones))
    presenter.press("Skip to real rolls")
    for each, times in zip(phones, (1, 2, 4)):
        tap(each, "A wins", times)
    room_shows(presenter, "7 real rolls")
    remove(presenter.press("Manage"), removed)
    presenter.key("Escape")

    offline.relay.drop()
    shows(offline, "No connection for now")
    tap(offline, "B wins", 8)  # never sent
    presenter.relay.hold()
    tap(steady, "B wins", 16)  # acknowledged, but in no backup
    shows(removed, "Everyone's: 21")
    steady.relay.hold("down")
    tap(steady, "Tie", 32)  # counted, but never acknowledged
    shows(removed, "Everyone's: 53")
    end(old.process)

    new = serve(fresh=True)
    for each in (steady, removed):
        each.relay.point_at(new.address).release()
        shows(each, "Waiting for the presenter")
    presenter.relay.point_at(new.address).release()
    room_shows(presenter, "53 real rolls from 3 phones")
    expect(presenter.app.locator(".room-code")).to_have_text(code)
    expect(offline.app.get_by_role("dialog")).to_have_count(0)
    offline.reconnects(new)
    room_shows(presenter, "61 real rolls from 3 phones")
    for each, rolls in zip(phones, (49, 0, 12)):
        shows(each, f"Your rolls: {rolls}")
        shows(each, "Everyone's: 61")
    assert list(map(number_of, phones)) == numbers
    room_shows(presenter.press("Back to the guesses"), "The exact answer")
    expect(presenter.app.locator(".st-key-room_guesses .bartext")).to_have_text(["2", "0", "0"])


def test_a_room_survives_a_push_while_its_presenter_is_on_another_page(
    serve, visit, phone, tmp_path
):
    for folder in ("dicelab", ".streamlit"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "app.py", tmp_path)
    server = serve(fresh=True, cwd=tmp_path)
    presenter = visit("duel", server=server)
    _, [pupil] = with_phones(presenter, phone, 1, server=server)
    presenter.open("workshop")
    shows(pupil, "Look at the presenter's screen")
    with (tmp_path / "dicelab/limits.py").open("a") as file:
        file.write("# pushed\n")
    presenter.app.wait_for_timeout(2100)  # the server looks at its files no more often
    pupil.reload()
    presenter.app.wait_for_function(
        "JSON.parse(localStorage['dicelab.presenting.backup']).restarts"
    )
    room_shows(presenter.open("duel"), "1 guess from 1 phone")
    shows(pupil, "Your guess is in: Player A")


WATCH_FOR_THE_ANSWER = """(function look() {
  for (const each of document.querySelectorAll('.answer')) {
    const isSeen = each.checkVisibility({ visibilityProperty: true });
    if (isSeen && each.textContent.includes('57.31%')) window.hasShownAnswer = true;
  }
  requestAnimationFrame(look);
})()"""


def test_no_reload_or_second_tab_shows_the_answer_or_takes_the_room(visit):
    first = visit("duel", round_trip=200).press("Class").press("Ask the room")
    first.page.context.add_init_script(WATCH_FOR_THE_ANSWER)
    room_shows(first.open("duel"), "hidden for now")
    second = Driver(first.page.context.new_page(), first.relay).open("duel")
    expect(second.sees("in another tab").app.locator(".st-key-screen")).to_be_visible()
    assert not any(tab.app.evaluate("window.hasShownAnswer") for tab in (first, second))
    second.open("cutoff").click(second.app.locator(".st-key-room_sign button")).press(
        "Follow this tab instead"
    )
    room_shows(second, "likeliest to stop")
    first.sees("in another tab")
    second.press("Manage").press("End the room").press("Yes, end it")
    expect(first.app.locator(".st-key-room_sign")).to_have_count(0)
    assert first.app.evaluate("localStorage['dicelab.presenting']") is None


DROP_A_MESSAGE = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = () => (WebSocket.prototype.send = send);
}"""


def test_a_last_tap_counts_though_its_message_is_lost(visit, phone):
    presenter = visit("duel").press("Class").press("Ask the room")
    presenter.press("Skip to real rolls")
    code = presenter.app.locator(".room-code").inner_text()
    unlucky, other = phone(f"room?code={code}"), phone(f"room?code={code}")
    shows(unlucky, "Your rolls: 0")
    unlucky.app.evaluate(DROP_A_MESSAGE)
    tap(unlucky, "A wins")
    tap(other, "B wins")  # news, for which the server starts a run of its own
    room_shows(presenter, "2 real rolls")


def test_a_rooms_timer_does_not_turn_the_page_back(visit):
    page = visit("odds?lesson=fair&tour=2").press("Class").press("Ask the room").press("Hide")
    page.relay.hold("down")
    page.app.locator(".st-key-tour_next button").click()
    page.relay.wait_until_answered()
    for _ in range(2):  # the browser still shows the old page, and asks for its fragment
        page.relay.hold("up").wait_until_holding("up").release("up")
    page.relay.release()
    page.has(tour=3).press("Next").has(tour=4)
    expect(page.app.locator(".st-key-room_sign")).to_be_visible()
