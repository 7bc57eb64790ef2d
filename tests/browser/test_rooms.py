"""A presenter and two phones, each in a browser of its own."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud


@pytest.fixture
def phone(connect):
    def open_phone(path):
        # A phone's script never finishes, so it is not waited for as other pages are.
        return connect(width=390, height=844).quickly.open(path)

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

    presenter.press("Collect real rolls")
    tap(first, "A wins", 50)  # past the limit on rate, and then straight into a reload
    first.reload()
    tap(second, "B wins", 3)
    tap(second, "Undo my last roll")
    room_shows(presenter, "52 real rolls")
    shows(second, "Your rolls: 2")
    shows(second, "Everyone's: 52")
    assert second.violations(axe, ".phone") == []

    presenter.press("Lock")
    shows(second, "locked")
    presenter.press("Unlock").press("Manage")
    rows = csv.reader(io.StringIO(presenter.download("Download everything").decode("utf-8-sig")))
    assert sorted(row[3:] for row in list(rows)[1:]) == [
        ["Guess", "Player A", "1"],
        ["Guess", "Player B", "1"],
        ["Roll: Duels", "A wins", "50"],
        ["Roll: Duels", "B wins", "2"],
    ]
    number = first.app.locator(".top").inner_text().rpartition("phone ")[2]
    presenter.app.get_by_label("Each phone shows its number").click()
    presenter.click(presenter.app.get_by_role("option", name=f"Phone {number}"))
    presenter.press("Remove its entries")
    shows(second, "Everyone's: 2")
    presenter.press("Clear the room")
    shows(second, "Everyone's: 0")

    presenter.key("Escape")
    presenter.turn_to("Rock-paper-scissors")
    shows(first, "Which is the best die")
    presenter.press("Manage").press("End the room")
    shows(first, "it has ended")
    presenter.reload().press("Class")
    expect(presenter.app.get_by_role("button", name="Ask the room")).to_be_visible()


DROP_A_MESSAGE = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = () => (WebSocket.prototype.send = send);
}"""


def test_a_last_tap_counts_though_its_message_is_lost(visit, phone):
    presenter = visit("duel").press("Class").press("Ask the room")
    presenter.press("Reveal and collect real rolls")
    code = presenter.app.locator(".room-code").inner_text()
    unlucky, other = phone(f"room?code={code}"), phone(f"room?code={code}")
    shows(unlucky, "Your rolls: 0")
    unlucky.app.evaluate(DROP_A_MESSAGE)
    tap(unlucky, "A wins")
    tap(other, "B wins")  # news, for which the server starts a run of its own
    room_shows(presenter, "2 real rolls")
