import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from dicelab import DiceError, limits
from dicelab.ui.classroom.rooms.entering import CLEARED, REMOVED, WAITING, join
from dicelab.ui.classroom.rooms.phone import Tap
from dicelab.ui.classroom.rooms.throttling import CodeQueue
from dicelab.ui.views.room.joining import seat_for
from dicelab.ui.views.room.messages import message_from
from tests.ui.classroom.room_models import POLL, QUESTION, Phone, Presenter


def test_a_question_that_reads_the_same_is_the_same_poll():
    assert replace(POLL, question=replace(QUESTION, about="2D6")) == POLL


@pytest.fixture
def presenter():
    return Presenter()


@pytest.fixture
def room(presenter):
    return presenter.room


@pytest.fixture
def a(presenter):
    return Phone(presenter, "a")


@pytest.fixture
def b(presenter, a):
    return Phone(presenter, "b")


def test_taps_count_once_however_often_they_or_their_receipts_are_lost(presenter, room):
    def phone(seed):
        chance, seat, now = random.Random(seed), join(room, f"phone {seed}"), room.now()
        made = [Tap(now + n, room.round.key, "roll", chance.randrange(6)) for n in range(1, 301)]
        waiting = made
        while waiting:
            presenter.clock.now += 1
            for each in waiting[: chance.randint(1, 60)]:
                if seat.receive(each) is None:
                    break
            if chance.random() < 0.5:
                waiting = [each for each in waiting if each.id > seat.phone.last_tap]
        assert seat.receive(made[0]) == ""  # as from a forgotten tab that wakes
        return Counter(each.value for each in made)

    with ThreadPoolExecutor(4) as threads:
        made = sum(threads.map(phone, range(8)), Counter())
    assert room.round.counts() == [[made[face] for face in range(6)]]


def test_a_phone_has_one_guess_until_the_reveal(room, a):
    for value in (0, 1, 7):
        a.enter("guess", value)
    assert "Because" not in str(a.view)
    room.reveal()
    assert "guesses are closed" in a.enter("guess", 0)
    assert room.round.guesses == {1: 1}
    assert a.view["explanation"] == "Surprised? Because."


def test_a_first_guess_from_before_the_reveal_counts_but_no_change_does(presenter, room, a, b):
    late = Phone(presenter, "late")
    b.enter("guess", 1)
    a.tap("guess", 0).tap("guess", 1)
    b.tap("guess", 0)
    room.reveal()
    assert a.sync() == ""
    assert "closed" in b.sync()
    assert "closed" in late.enter("guess", 0)
    assert room.round.guesses == {1: 1, 2: 1}


def test_undo_and_removal_take_only_that_phones_rolls(room, a, b):
    for phone, value in [(a, 0), (a, 1), (b, 1), (b, 99)]:
        phone.enter("roll", value)
    a.enter("undo")
    assert room.round.counts(1) == [[1, 0, 0, 0, 0, 0]]
    a.tap("roll", 4)  # it is still on its way
    room.remove_entries(1)
    assert a.sync() == REMOVED
    assert room.round.counts() == [[0, 1, 0, 0, 0, 0]]


def test_a_phone_is_told_of_remove_and_clear_until_it_taps_again(presenter, room, a, b):
    def notices(*phones):
        return [phone.sync() or phone.view["notice"] for phone in phones]

    room.remove_entries(1)
    assert notices(a, b) == [REMOVED, ""]
    room.clear()
    assert notices(a, b, Phone(presenter, "late")) == [CLEARED, CLEARED, ""]
    a.enter("guess")
    assert notices(a, b) == ["", CLEARED]


def test_after_clear_the_next_class_guesses_first(room):
    room.collect_rolls(True)
    room.clear()
    assert room.round.takes_guesses
    assert not room.round.is_rolling


def test_a_late_tap_goes_to_its_own_question_and_waits_there(room, a, b):
    room.ask(replace(POLL, about="Another die"))
    a.enter("roll", 5)
    assert room.round.is_empty
    for sides in range(30):
        room.ask(replace(POLL, about=f"A d{sides}"))
    room.ask(POLL)
    assert room.round is room.rounds[0]
    assert room.round.counts() == [[0, 0, 0, 0, 0, 1]]
    room.clear()
    assert "cleared" in b.enter("roll", 5)
    assert room.entries_by_phone() == {}


def test_a_locked_room_takes_only_its_own_phones_and_the_taps_made_before(presenter, room, a):
    a.tap("roll", 0)
    room.set_locked(True)
    assert "locked" in a.enter("roll", 1)
    assert room.round.counts() == [[1, 0, 0, 0, 0, 0]]
    late = Phone(presenter, "late").outside
    assert "locked" in late.reason
    assert not late.may_retry()
    room.set_locked(False)
    assert late.may_retry()


def test_a_phone_cannot_go_on_backdating_its_taps(presenter, room):
    seat, start = join(room, "cheat"), room.now()
    presenter.clock.now += 60
    room.set_locked(True)
    for late in range(1, 2 * limits.ROOM_LATE_TAPS):
        presenter.clock.now += 1
        seat.receive(Tap(start + late, room.round.key, "roll"))
    assert room.round.pile.total() == limits.ROOM_LATE_TAPS


def test_taps_past_the_rate_wait_and_are_not_lost(presenter, room, a):
    for _ in range(60):
        a.tap("roll")
    assert (a.sync(), a.sync()) == ("", WAITING)
    assert 40 <= room.round.pile.total() < 50
    presenter.clock.now += 3
    assert a.sync() == ""
    assert room.round.pile.total() == 60


def test_limits_on_phones_rolls_and_questions(presenter, room, a, b, monkeypatch):
    for n in range(limits.ROOM_PHONES - 2):
        join(room, str(n))
    assert "limit of 250 phones" in Phone(presenter, "one more").outside.reason
    for name, value in {"ENTRIES": 3, "PHONE_ROLLS": 2, "QUESTIONS": 1}.items():
        monkeypatch.setattr(limits, f"ROOM_{name}", value)
    assert a.enter("roll") == a.enter("roll") == b.enter("roll") == ""
    assert "limit of 2 rolls from one phone" in a.enter("roll")
    assert "limit of 3 rolls" in b.enter("roll")
    assert b.enter("undo") == b.enter("roll") == ""
    room.ask(replace(POLL, about="Another die"))
    a.sync()
    assert "limit of 1 questions" in a.enter("guess")


def test_a_room_makes_way_only_once_everybody_has_left(presenter, room, a, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 2)
    rooms = presenter.rooms
    a.enter("guess", 1)
    presenter.back_up()
    other = rooms.presented(rooms.open(POLL))
    presenter.clock.now += limits.ROOM_LEFT_SECONDS - 1
    with pytest.raises(DiceError, match="limit of 2 rooms"):
        rooms.open(POLL)
    other.keep_alive()
    presenter.clock.now += 2
    rooms.open(POLL)
    assert (presenter.room, other.is_on_server) == (None, True)
    other.end()
    presenter.come_back()
    assert presenter.room.round.guesses == {1: 1}


def test_a_room_that_is_open_but_idle_for_hours_makes_way(presenter, room, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 1)
    presenter.clock.now += 3600 * limits.ROOM_IDLE_HOURS + 1
    room.keep_alive()
    presenter.rooms.open(POLL)
    assert not room.is_on_server


def test_neither_its_code_nor_its_id_controls_a_room(presenter, room):
    assert presenter.rooms.presented(room.code) is presenter.rooms.presented(room.id) is None


def typing(presenter, code, connection, address="school"):
    message = message_from({"token": str(connection), "code": code})
    return seat_for(presenter.rooms, message, address, connection)


def test_a_right_code_gets_in_though_a_neighbour_never_stops_guessing(presenter, room, a):
    for number in range(limits.ROOM_WRONG_CODES):
        assert "No room has this code" in typing(presenter, f"A{number}", "guesser").reason
    assert a.enter("guess") == ""
    assert typing(presenter, room.code, "at home", "home").room is room
    typing(presenter, "B", "guesser")
    waiting = [typing(presenter, room.code, pupil) for pupil in range(30)]
    assert all("checked in a moment" in each.reason for each in waiting)
    until = presenter.clock.now + 2
    while presenter.clock.now < until:
        typing(presenter, f"C{presenter.clock.now}", "guesser")
    assert all(each.may_retry() for each in waiting)
    assert all(typing(presenter, room.code, pupil).room is room for pupil in range(30))


@pytest.mark.parametrize("connections", [1, 50])
def test_guessing_is_no_faster_with_more_connections(connections):
    queue, told = CodeQueue(0), 0
    tries = dict.fromkeys(range(connections), 0)
    for now in range(0, 200_000, 500):
        for asker, number in tries.items():
            is_told = queue.is_checked(asker, f"{asker} {number}", set(), now)
            tries[asker], told = number + is_told, told + is_told
    assert 100 < told <= limits.ROOM_WRONG_CODES + 100


def test_a_guesser_cannot_tell_a_right_code_by_a_quick_answer():
    queue, right = CodeQueue(0), {"RIGHT"}
    assert queue.is_checked("pupil", "RIGHT", right, 0)
    for number in range(limits.ROOM_WRONG_CODES):
        queue.is_checked("guesser", str(number), right, 0)
    assert not queue.is_checked("guesser", "RIGHT", right, 0)


def test_every_phone_of_a_large_class_is_told_that_its_room_has_ended(presenter, room):
    phones = [Phone(presenter, str(number)) for number in range(2 * limits.ROOM_WRONG_CODES)]
    room.end()
    assert all("has ended this room" in phone.sync() for phone in phones)
