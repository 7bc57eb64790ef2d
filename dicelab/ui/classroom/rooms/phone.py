"""A phone's taps, what a room knows of the phone, and the record of it that browsers keep."""

from typing import NamedTuple

from dicelab import limits
from dicelab.ui.classroom.rooms import checks
from dicelab.ui.classroom.rooms.round import Entry
from dicelab.ui.classroom.rooms.throttling import Allowance

KEY_LENGTH = 12  # of the names by which phones and rounds are stored


class Tap(NamedTuple):
    # When it was made, as near as the phone knows. A phone's ids rise, and it sends its taps in
    # order, so the last id is enough to tell which have been handled.
    id: int
    round: str
    kind: str  # "guess", "roll" or "undo"
    value: int = 0
    pile: int = 0


class Record(NamedTuple):
    """All that one phone has entered. It is in the presenter's backup, and the phone's receipt."""

    number: int
    last_tap: int
    removed_at: int
    cleared_at: int
    entries: dict[str, Entry]  # by the keys of the rounds

    @property
    def rolls(self) -> int:
        return sum(len(entry.rolls) for entry in self.entries.values())


def read_record(stored: object) -> Record:
    *numbers, entries = checks.row(stored, len(Record._fields))
    number, last_tap, removed_at, cleared_at = map(checks.whole, numbers)
    by_round = {
        checks.text(key, KEY_LENGTH): _read_entry(entry)
        for key, entry in checks.table(entries, 2 * limits.ROOM_QUESTIONS).items()
    }
    record = Record(checks.whole(number, 1), last_tap, removed_at, cleared_at, by_round)
    checks.whole(record.rolls, 0, limits.ROOM_PHONE_ROLLS)
    return record


def _read_entry(stored: object) -> Entry:
    guess, rolls = checks.row(stored, 2)
    return Entry(
        None if guess is None else checks.whole(guess, -limits.NUMBER),
        [checks.whole(number) for number in checks.items(rolls, limits.ROOM_PHONE_ROLLS)],
    )


class Phone:
    def __init__(self, number: int, now: int) -> None:
        self.number, self.last_tap, self.removed_at = number, now, 0
        self.changed_in = 0  # a version of the room
        self.late_taps = 0  # since the room was locked
        self.allowance = Allowance(limits.ACTIONS_AT_ONCE, limits.ROOM_TAPS_A_SECOND, now)
        # From its receipt, for rounds that were newer than the backup, until they are asked again.
        self.unplaced: dict[str, Entry] = {}
