import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from fractions import Fraction

import pytest

from dicelab import DiceError, limits
from dicelab.ui.classroom.questions import Choice, Pile, Poll, RealRolls
from dicelab.ui.classroom.rooms.directory import Directory
from dicelab.ui.classroom.rooms.room import Tap

QUESTION = Choice("Which?", ("Yes", "No"), (0,), "Because.")
DIE = Pile("Die", "#000", tuple("123456"), (Fraction(1, 6),) * 6)
POLL = Poll("A puzzle", "One die", QUESTION, RealRolls("Roll it.", (DIE,)))


def test_a_question_that_reads_the_same_is_the_same_poll():
    assert replace(POLL, question=replace(QUESTION, about="2D6")) == POLL


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def rooms(clock):
    return Directory(clock)


@pytest.fixture
def room(rooms):
    opened = rooms.presented(rooms.open(POLL))
    opened.join("a")
    opened.join("b")
    return opened


def tap(room, phone, kind, value=0, round_key=None):
    made = Tap(random.getrandbits(50), round_key or room.round.key, kind, value)
    return room.receive(phone, made)


def test_taps_count_once_however_often_they_or_their_receipts_are_lost(room, clock):
    def phone(seed):
        chance, token = random.Random(seed), f"phone {seed}"
        room.join(token)
        made = [Tap(n, room.round.key, "roll", chance.randrange(6)) for n in range(300)]
        waiting = made
        while waiting:
            clock.now += 1
            sent = waiting[: chance.randint(1, 60)]
            handled = [each.id for each in sent if room.receive(token, each) is not None]
            if chance.random() < 0.5:
                waiting = [each for each in waiting if each.id not in handled]
        return Counter(each.value for each in made)

    with ThreadPoolExecutor(4) as threads:
        made = sum(threads.map(phone, range(8)), Counter())
    assert room.round.counts() == [[made[face] for face in range(6)]]


def test_a_phone_has_one_guess_until_the_reveal(room):
    for value in (0, 1, 7):
        tap(room, "a", "guess", value)
    room.reveal()
    assert "guesses are closed" in tap(room, "a", "guess", 0)
    assert room.round.guesses == {1: 1}


def test_undo_and_removal_take_only_that_phones_rolls(room):
    for phone, value in [("a", 0), ("a", 1), ("b", 1), ("b", 99)]:
        tap(room, phone, "roll", value)
    tap(room, "a", "undo")
    assert room.round.counts(1) == [[1, 0, 0, 0, 0, 0]]
    room.remove_entries(1)
    assert room.round.counts() == [[0, 1, 0, 0, 0, 0]]
    assert room.rows() == [("A puzzle", "One die", 2, "Roll: Die", "2", 1)]


def test_a_late_tap_goes_to_its_own_question_and_waits_there(room):
    first = room.round.key
    room.ask(replace(POLL, about="Another die"))
    tap(room, "a", "roll", 5, first)
    assert room.round.is_empty
    for sides in range(30):
        room.ask(replace(POLL, about=f"A d{sides}"))
    room.ask(POLL)
    assert room.round.counts() == [[0, 0, 0, 0, 0, 1]]
    room.clear()
    assert "cleared" in tap(room, "a", "roll", 5, first)
    assert room.rows() == []


def test_a_locked_room_takes_no_phone_or_tap_but_lets_its_own_back_in(room):
    room.set_locked(True)
    with pytest.raises(DiceError, match="locked"):
        room.join("c")
    assert room.join("b") == 2
    assert "locked" in tap(room, "b", "roll")
    assert room.round.is_empty


def test_taps_past_the_rate_wait_and_are_not_lost(room, clock):
    taps = [Tap(n, room.round.key, "roll") for n in range(48)]
    assert [room.receive("a", each) for each in taps] == [""] * 40 + [None] * 8
    clock.now += 1
    assert [room.receive("a", each) for each in taps] == [""] * 48
    assert sum(room.round.counts()[0]) == 48


def test_limits_on_phones_rolls_and_questions(room, monkeypatch):
    for n in range(limits.ROOM_PHONES - 2):
        room.join(str(n))
    with pytest.raises(DiceError, match="limit of 250 phones"):
        room.join("one more")
    monkeypatch.setattr(limits, "ROOM_ENTRIES", 1)
    monkeypatch.setattr(limits, "ROOM_QUESTIONS", 1)
    assert tap(room, "a", "roll") == ""
    assert "limit of 1 rolls" in tap(room, "a", "roll")
    room.ask(replace(POLL, about="Another die"))
    assert "limit of 1 questions" in tap(room, "a", "guess")


def test_only_an_idle_room_makes_space(rooms, clock):
    secrets = [rooms.open(POLL) for _ in range(limits.ROOMS)]
    with pytest.raises(DiceError, match="limit of 100 rooms"):
        rooms.open(POLL)
    used, idle = map(rooms.presented, secrets[:2])
    clock.now = 3600 * limits.ROOM_IDLE_HOURS
    used.join("a")
    clock.now += 1
    rooms.open(POLL)
    assert [rooms.presented(secret) for secret in secrets[:2]] == [used, None]
    with pytest.raises(DiceError, match="has ended"):
        rooms.find(idle.code, "a", "school")


def test_a_code_does_not_control_a_room(rooms, room):
    assert rooms.presented(room.code) is None


def test_wrong_codes_are_slowed_but_not_for_phones_in_the_room(rooms, room, clock):
    for number in range(limits.ROOM_WRONG_CODES):
        with pytest.raises(DiceError, match="No room has this code"):
            rooms.find(f"A{number}", "new", "school")
    with pytest.raises(DiceError, match="Too many wrong codes"):
        rooms.find(room.code, "new", "school")
    assert rooms.find(room.code, "a", "school") is rooms.find(room.code, "new", "home") is room
    clock.now += 2
    assert rooms.find(room.code, "new", "school") is room


def test_a_forgotten_tab_that_wakes_does_not_count_its_last_tap_again(room, clock):
    old = Tap(1, room.round.key, "roll", 5)
    room.receive("a", old)
    for _ in range(300):
        clock.now += 1
        tap(room, "a", "roll")
    assert room.receive("a", old) == ""
    assert room.round.counts() == [[300, 0, 0, 0, 0, 1]]


def test_every_phone_of_a_large_class_is_told_that_its_room_has_ended(rooms, room):
    room.end()
    for phone in range(limits.ROOM_PHONES):
        with pytest.raises(DiceError, match="it has ended"):
            rooms.find(room.code, str(phone), "school")
    another = rooms.presented(rooms.open(POLL))
    assert rooms.find(another.code, "a", "school") is another
