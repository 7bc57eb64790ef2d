"""The copy of a room that the presenter's browser keeps: see presenter/web/backup.js.

It is stored data, and a push brings in new code. Raise FORMAT when its meaning changes, and go on
reading the older ones. It comes back from a browser, so every part of it is checked.
"""

import json
from collections.abc import Callable

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.ui.classroom.rooms import checks
from dicelab.ui.classroom.rooms.phone import KEY_LENGTH, Phone, read_record
from dicelab.ui.classroom.rooms.room import EMPTY_ROUNDS_KEPT, Room
from dicelab.ui.classroom.rooms.round import Round
from dicelab.ui.classroom.rooms.stored_poll import read_poll, write_poll

FORMAT = 1
# The attributes of a room that are stored as they are, and the check for each.
_STATE: dict[str, Callable[[object], object]] = {
    "restarts": checks.whole,
    "version": checks.whole,
    "next_number": checks.whole,
    "locked_at": checks.whole,
    "cleared_at": checks.whole,
    "is_asking": checks.flag,
    "is_hidden": checks.flag,
    "tab": checks.text,
    "step": checks.text,
}
# Receipts and Undo can take a room a little past its limit on questions.
_MOST_ROUNDS = 2 * limits.ROOM_QUESTIONS + EMPTY_ROUNDS_KEPT


def changes_since(room: Room, version: int) -> dict[str, object]:
    """A backup with only the polls and phones that are newer. Since version 0, it is whole."""
    with room.lock:
        phones = room.phones_by_key.items()
        return {name: getattr(room, name) for name in _STATE} | {
            "format": FORMAT,
            "id": room.id,
            "since": version,
            "round": room.round.key,
            "rounds": [[each.key, each.revealed_at, each.is_rolling] for each in room.rounds],
            "polls": {r.key: write_poll(r.poll) for r in room.rounds if r.made_in > version},
            "phones": {key: room.record_of(p) for key, p in phones if p.changed_in > version},
        }


def restore(room: Room, backup: str) -> None:
    """Fill a new room."""
    try:
        stored = json.loads(checks.text(backup, limits.ROOM_BACKUP_LENGTH))
        if checks.whole(*checks.fields(stored, "format")) > FORMAT:
            raise DiceError("Your room could not be brought back: a newer dicelab made it.")
        _restore_state(room, stored)
        _restore_rounds(room, *checks.fields(stored, "rounds", "polls", "round"))
        _restore_phones(room, *checks.fields(stored, "phones"))
    except DiceError:
        raise
    except (ValueError, RecursionError) as error:
        raise DiceError(
            "Your room could not be brought back: this browser's copy of it is missing or damaged."
        ) from error


def _restore_state(room: Room, stored: object) -> None:
    if checks.fields(stored, "id") != [room.id]:
        raise ValueError("another room's")
    for name, check in _STATE.items():
        setattr(room, name, check(*checks.fields(stored, name)))
    room.restarts += 1
    room.note_change()


def _restore_rounds(room: Room, rounds: object, polls: object, current: object) -> None:
    for stored in checks.items(rounds, _MOST_ROUNDS):
        key, revealed_at, is_rolling = checks.row(stored, 3)
        poll = read_poll(*checks.fields(polls, checks.text(key, KEY_LENGTH)))
        made = room.rounds_by_key[key] = Round(poll, key, room.version)
        made.is_rolling = checks.flag(is_rolling) or made.is_rolling
        made.revealed_at = checks.whole(revealed_at)
    (room.round,) = checks.fields(room.rounds_by_key, checks.text(current))


def _restore_phones(room: Room, phones: object) -> None:
    records = {
        checks.text(key, KEY_LENGTH): read_record(stored)
        for key, stored in checks.table(phones, limits.ROOM_PHONES).items()
    }
    checks.whole(sum(record.rolls for record in records.values()), 0, limits.ROOM_ENTRIES)
    numbers = {record.number for record in records.values()}
    if len(numbers) < len(records) or max(numbers, default=0) >= room.next_number:
        raise ValueError("a number that is not one phone's own")
    for key, record in records.items():
        phone = room.phones_by_key[key] = Phone(record.number, room.now())
        room.take_record(phone, record)
    # Phones that joined after the backup will come back with the next numbers.
    room.next_number += limits.ROOM_PHONES - len(records)
