"""The screen that closes a lesson, and the room's CSV file."""

from dataclasses import replace
from fractions import Fraction

import pytest

from dicelab import read_counts
from dicelab.ui.classroom.lessons.playing import SHIPPED, THE_TOUR
from dicelab.ui.classroom.presenter.results import summary
from dicelab.ui.classroom.presenter.results.spreadsheet import room_csv
from dicelab.ui.classroom.presenter.results.tally import tallies
from dicelab.ui.classroom.questions import Amount, Choice, Poll, RealRolls, pile_of
from dicelab.ui.classroom.rooms.directory import Directory, server_rooms
from tests.spreadsheets import in_libreoffice, needs_libreoffice, read
from tests.ui.visit import Visit

LAST_STEP = len(SHIPPED[THE_TOUR].steps)


def rolls_of(*outcomes):
    chances = dict.fromkeys(outcomes, Fraction(1, len(outcomes)))
    return RealRolls("Roll.", (pile_of("Die", "#4595e0", chances),))


CHOICE = Poll(
    "A puzzle", "<b>Dice", Choice("Which?", ("-2", "1,200", "Odd"), (1,), ""), rolls_of("1", "2")
)
AMOUNT = replace(CHOICE, question=Amount("How likely?", 0, 100, Fraction(100, 3), "", "%"))


def enter(room, poll, guesses=(), rolls=()):
    """A phone for each guess. The first makes the rolls."""
    room.ask(poll)
    for phone, guess in enumerate(guesses, 1):
        room.round.guess(phone, guess)
    for outcome in rolls:
        room.round.roll(1, (0, outcome))
    return room


def new_room():
    directory = Directory()
    return directory.presented(directory.open(CHOICE))


def records(room):
    header, *rows = read(room_csv(room))
    return [{name: cell for name, cell in zip(header, row) if cell} for row in rows]


def test_the_csv_keeps_its_first_columns_and_adds_the_answer_and_the_totals():
    room = enter(new_room(), CHOICE, [1, 0, 1], [0, 0, 0, 1])
    header, *rows = read(room_csv(room))
    assert header[:6] == ["Question", "Dice", "Phone", "Entry", "Value", "Times"]
    assert header[6:] == [
        "Unit",
        "Right answer",
        "Right?",
        "Class total",
        "Out of",
        "Exact chance (%)",
    ]
    assert [",".join(row[2:]) for row in rows] == [
        "1,Guess,1200,1,,1200,yes,,,",
        "2,Guess,-2,1,,1200,no,,,",
        "3,Guess,1200,1,,1200,yes,,,",
        "All,Guesses,-2,,,1200,no,1,3,",
        "All,Guesses,1200,,,1200,yes,2,3,",
        "All,Guesses,Odd,,,1200,no,0,3,",
        "All,Right guesses,,,,1200,,2,3,",
        "1,Roll: Die,1,3,,,,,,",
        "1,Roll: Die,2,1,,,,,,",
        "All,Rolls: Die,1,,,,,3,4,50",
        "All,Rolls: Die,2,,,,,1,4,50",
    ]


def test_an_estimate_is_a_number_with_its_unit_beside_it():
    first, *_, middle = records(enter(new_room(), AMOUNT, [30, 35, 40, 100]))
    assert (first["Value"], first["Unit"], first["Right answer"]) == ("30", "%", "33.3333333333")
    assert (middle["Entry"], middle["Value"]) == ("Middle guess", "37.5")


@needs_libreoffice
def test_libreoffice_takes_numbers_as_numbers_and_words_as_words(tmp_path):
    numbers = {"7": "7", "-3": "-3", "12,000": "12000", "0": "0"}
    words = ["3 to 5", "-3 to -1", "40 or more", "=1+1", "1/2", "May 1", "007", "TRUE", "1,2"]
    poll = replace(AMOUNT, rolls=rolls_of(*numbers, *words))
    room = enter(new_room(), poll, [45], range(len(numbers) + len(words)))
    header, *rows = in_libreoffice(room_csv(room), tmp_path)
    cells = [dict(zip((name for _, name in header), row)) for row in rows]
    assert cells[0]["Value"] == ("float", "45")
    assert cells[0]["Right answer"] == ("float", "33.3333333333")
    rolled = [each["Value"] for each in cells if each["Entry"][1] == "Roll: Die"]
    assert [(kind, text.removeprefix("\u200e")) for kind, text in rolled] == [
        *(("float", number) for number in numbers.values()),
        *(("string", word) for word in words),
    ]
    for name in ("Times", "Class total", "Out of", "Exact chance (%)"):
        assert {each[name][0] for each in cells} == {"float", None}


def test_a_rooms_rolls_paste_back_into_is_it_fair():
    poll = Poll("Is this die fair?", "Roll one four-sided die.", None, rolls_of(*"1234"))
    room = enter(new_room(), poll, rolls=[0, 0, 0, 1, 3, 3])
    room.round.roll(2, (0, 0))
    assert read_counts(room_csv(room).decode("utf-8-sig"), "d4").counts == {1: 4, 2: 1, 3: 0, 4: 2}


def test_an_open_question_gives_nothing_away():
    found = tallies(enter(new_room(), AMOUNT, [30, 35], [0]))
    html = summary.headline(found) + summary.rows(found)
    assert "2 guesses" in html
    assert not [each for each in ("33.3", "close", "--exact", "--at") if each in html]


def at_the_last_step():
    visit = Visit("twins", tour=LAST_STEP).menu("class").press("ask_room")
    return visit, server_rooms().presented(visit.app.session_state["room:secret"])


def test_a_lesson_ends_on_how_the_class_did():
    visit, room = at_the_last_step()
    enter(room, CHOICE, [1, 0, 1], [0, 0, 1])
    enter(room, AMOUNT, [30, 43, 44, 100])
    text = visit.press("tour_end").text
    headline = "got 2 of 3 answers right, came close with 2 of 4 estimates and made 3 real rolls."
    for words in (headline, "2 of 3 right", "Answer: 1,200", "Answer: 33.3%", "guess: 43.5%"):
        assert words in text
    assert "--exact:75.0%;--real:100.0%" in visit.html  # a half, and two rolls of three
    assert "&lt;b&gt;Dice" in visit.html
    assert not any(each.is_open for each in tallies(room))
    assert visit.download("room.csv") == room_csv(room)


def test_real_rolls_without_a_guess_end_on_their_verdict():
    visit, room = at_the_last_step()
    enter(room, replace(CHOICE, question=None), rolls=[0] * 8)
    # Eight throws of a coin are all alike in 2 of 256 ways.
    assert "at least this uneven 1 time in 128." in visit.press("tour_end").text


def test_a_second_tab_neither_closes_the_guesses_nor_shows_their_answer():
    visit, room = at_the_last_step()
    enter(room, AMOUNT, [30])
    room.tab = "another"
    assert "Still open" in visit.press("tour_end").text
    assert "33.3" not in visit.html
    assert room.round.takes_guesses


def test_fifty_questions_come_five_at_a_time_under_one_headline():
    visit, room = at_the_last_step()
    for number in range(1, 51):
        enter(room, replace(CHOICE, about=f"Dice {number}."), [number % 2])
    assert "Questions 1 to 5 of 50" in visit.press("tour_end").text
    visit.app.session_state["twins_results_page"] = 10
    assert "25 of 50 answers right" in visit.run().text
    assert [n for n in range(1, 51) if f"Dice {n}." in visit.text] == [46, 47, 48, 49, 50]


@pytest.mark.parametrize(("how", "words"), [("clear", "has no guesses"), ("end", "no room open")])
def test_a_room_that_is_empty_or_gone(how, words):
    visit, room = at_the_last_step()
    enter(room, CHOICE, [1])
    visit.press("tour_end")
    getattr(room, how)()
    assert words in visit.run().text
