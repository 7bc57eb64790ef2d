"""A room comes back from the presenter's backup and the phones' receipts."""

import copy
import json
import random
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from dicelab import DiceError, limits
from dicelab.ui.classroom.presenter.charts import class_piles, guesses_chart
from dicelab.ui.classroom.presenter.results.spreadsheet import room_csv
from dicelab.ui.classroom.questions import Amount, Pile, RealRolls
from dicelab.ui.classroom.rooms import room as room_module
from dicelab.ui.classroom.rooms.backup import changes_since
from dicelab.ui.classroom.rooms.directory import Directory
from tests.ui.classroom.room_models import DIE, POLL, Phone, Presenter

POLLS = [replace(POLL, about=f"Die {number}") for number in range(3)]
TINY = Fraction(1, 6**9000)
LONG_ODDS = replace(
    POLL,
    question=Amount("How often?", 0, 100, 100 * TINY, "Hardly ever.", "%"),
    rolls=RealRolls("Roll.", (DIE, Pile("Luck", "#4595e0", ("Yes", "No"), (TINY, 1 - TINY)))),
)


def entries(room):
    """By question and phone: its guess, and its rolls in order."""
    return {
        (each.poll.about, phone): (each.guesses.get(phone), [face for _, face in rolls])
        for each in room.rounds
        for phone in {*each.guesses, *each.rolls}
        if (rolls := each.rolls.get(phone, [])) or phone in each.guesses
    }


def counted(taps):
    """The same, from a plain list of the taps that should count."""
    found = {}
    for number, _, about, kind, value in taps:
        guess, rolls = found.get((about, number), (None, []))
        rolls = {"roll": [*rolls, value], "undo": rolls[:-1]}.get(kind, rolls)
        found[about, number] = value if kind == "guess" else guess, rolls
    return {key: entry for key, entry in found.items() if entry != (None, [])}


@pytest.mark.parametrize("seed", range(20))
def test_every_tap_counts_once_through_any_run_of_crashes(seed):
    chance, presenter = random.Random(seed), Presenter(POLLS[0])
    phones = [Phone(presenter, "first")]
    numbers, taps, cleared_rounds, asked = [1], [], set(), POLLS[0]
    seen_rounds = {presenter.room.round.key}
    weights = {"tap": 30, "sync": 20, "unheard": 5, "back up": 3, "ask": 2, "join": 2, "crash": 2}
    weights |= {"remove": 1, "clear": 0.5}
    for event in chance.choices(list(weights), list(weights.values()), k=300):
        phone, room = chance.choice(phones), presenter.room
        presenter.clock.now += 0.2
        if event == "tap":
            kind = chance.choice(["roll", "roll", "roll", "undo", "guess"])
            value = chance.randrange(2 if kind == "guess" else 6)
            view = phone.tap(kind, value).view
            if view["round"] not in cleared_rounds:
                taps.append((view["phone"], view["round"], view["about"], kind, value))
        elif event in ("sync", "unheard"):
            phone.sync(hears=event == "sync")
        elif event == "crash":
            presenter.crash()
        elif room is None:
            presenter.come_back()
            presenter.room.ask(asked)  # as the presenter's page does when it is drawn
        elif event == "join":
            phones.append(Phone(presenter, f"phone {len(phones)}"))
            numbers.append(phones[-1].view["phone"])
        elif event == "ask":
            presenter.back_up()
            room.ask(asked := chance.choice(POLLS))  # the backup may never hear of this one
        else:
            if event == "remove" and (number := phone.view["phone"]) in room.entries_by_phone():
                room.remove_entries(number)
                taps = [tap for tap in taps if tap[0] != number]
            elif event == "clear":
                room.clear()
                taps, cleared_rounds = [], set(seen_rounds)
            presenter.back_up()
        seen_rounds |= {each.key for each in presenter.room.rounds} if presenter.room else set()
    presenter.come_back()
    presenter.room.ask(asked)
    for phone in phones:
        while phone.sync() != "" or phone.taps:
            presenter.clock.now += 5
    assert entries(presenter.room) == counted(taps)
    assert [phone.view["phone"] for phone in phones] == numbers
    assert len(set(numbers)) == len(numbers)


def test_the_backup_brings_back_a_phone_that_never_returns_and_all_that_was_decided():
    presenter = Presenter(LONG_ODDS)
    old, gone = presenter.room, Phone(presenter, "gone")
    gone.tap("guess", 40).tap("roll", 2).sync()
    old.collect_rolls(True)
    old.set_locked(True)
    old.set_hidden(True)
    presenter.back_up()
    presenter.restart()
    room = presenter.room
    assert (room.code, room.round.poll, entries(room)) == (old.code, LONG_ODDS, entries(old))
    assert room.round.is_revealed and room.round.is_rolling and room.is_locked and room.is_hidden
    assert "gone" not in json.dumps(presenter.kept)


def test_a_backup_carries_only_what_has_changed():
    presenter = Presenter()
    quiet, busy = Phone(presenter, "quiet"), Phone(presenter, "busy")
    quiet.enter("roll")
    before = presenter.room.version
    busy.enter("roll")
    changes = changes_since(presenter.room, before)
    assert (changes["polls"], [each.number for each in changes["phones"].values()]) == ({}, [2])


def test_phones_wait_for_the_presenter_without_counting_as_wrong_codes():
    presenter = Presenter()
    phones = [Phone(presenter, str(number)) for number in range(2 * limits.ROOM_WRONG_CODES)]
    presenter.crash()
    assert all("Waiting for the presenter" in phone.sync() for phone in phones)
    assert not phones[0].outside.may_retry()
    presenter.come_back()
    assert phones[0].outside.may_retry()
    assert Phone(presenter, "new").view["phone"] > len(phones)


def test_a_phone_cannot_forge_its_receipt_or_use_anothers():
    presenter = Presenter()
    cheat, other = Phone(presenter, "cheat"), Phone(presenter, "other")
    cheat.enter("guess", 1)
    presenter.room.reveal()
    presenter.back_up()
    other.enter("roll")
    presenter.restart()
    record, signature = cheat.view["receipt"]
    forged = [1, record[1] + 1, 0, 0, {cheat.view["round"]: [0, []]}]
    for receipt in ([forged, signature], other.view["receipt"], [[], "é"], "junk"):
        cheat.view["receipt"] = receipt
        cheat.sync()
        assert entries(presenter.room) == {("One die", 1): (1, [])}


def test_an_ended_room_stays_ended_for_a_tab_that_lags():
    presenter = Presenter()
    presenter.room.end()
    presenter.rooms.restore(presenter.secret, json.dumps(presenter.kept))
    assert presenter.room is None


def test_an_old_backup_does_not_replace_a_live_room():
    presenter = Presenter()
    Phone(presenter, "a").enter("guess", 1)
    presenter.come_back()
    assert presenter.room.round.guesses == {1: 1}


def test_another_secret_for_the_same_code_gets_neither_the_room_nor_its_phones(monkeypatch):
    monkeypatch.setattr(room_module, "room_code", lambda _: "BCDFGH")
    presenter, thief = Presenter(), Presenter()
    phone = Phone(presenter, "a")
    phone.enter("guess", 1)
    presenter.crash()
    with pytest.raises(DiceError, match="damaged"):
        presenter.rooms.restore(thief.secret, json.dumps(presenter.kept))
    thief.rooms = presenter.rooms
    thief.come_back()
    assert "Waiting" in phone.sync()
    presenter.come_back()
    phone.sync()
    assert (presenter.room.round.guesses, thief.room.phones) == ({1: 1}, 0)
    assert "Scan the QR code" in Phone(presenter, "new").outside.reason


SAMPLE = json.loads(Path(__file__).with_name("room_backup_1.json").read_text("utf-8"))


def restored(backup):
    rooms = Directory()
    rooms.restore("a sample", backup if isinstance(backup, str) else json.dumps(backup))
    return rooms.presented("a sample")


def test_a_backup_in_the_first_format_is_still_read():
    room = restored(SAMPLE)
    assert room.code == "WVDPMH"
    assert entries(room) == {
        ("One die", 1): (1, [5, 0]),
        ("One die", 2): (0, []),
        ("Two dice", 2): (40, [3]),
    }


@pytest.mark.parametrize(
    ("backup", "cause"),
    [
        ("", "missing or damaged"),
        ("[" * 100_000, "damaged"),
        (json.dumps(SAMPLE)[:-9], "damaged"),
        (json.dumps(SAMPLE) + " " * limits.ROOM_BACKUP_LENGTH, "damaged"),
        (json.dumps(SAMPLE).replace("#000", "url(//elsewhere)"), "damaged"),
        (json.dumps(SAMPLE | {"format": 2}), "a newer dicelab"),
    ],
    ids=["empty", "deep", "cut short", "too long", "not a colour", "newer"],
)
def test_a_bad_backup_is_refused_with_its_cause(backup, cause):
    with pytest.raises(DiceError, match=cause):
        restored(backup)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("junk", [None, True, -1, 7, 10**30, 0.5, "\ud800", "0/0", [], [[]], {}])
def test_junk_anywhere_in_a_backup_is_refused_or_harmless(junk):
    for *path, last in list(places(SAMPLE))[1:]:
        part = backup = copy.deepcopy(SAMPLE)
        for key in path:
            part = part[key]
        part[last] = junk
        room = None
        with suppress(DiceError):
            room = restored(backup)
        for each in room.rounds if room else ():
            class_piles(each.poll.rolls.piles, each.counts())
            if each.poll.question:
                guesses_chart(each.poll.question, list(each.guesses.values()))
        assert room is None or (room_csv(room) and json.dumps(changes_since(room, 0)))
