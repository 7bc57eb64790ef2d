"""What a phone may do in a room: join it, show its receipt, and tap."""

from contextlib import suppress
from hmac import compare_digest
from typing import NamedTuple

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.ui.classroom.rooms import checks
from dicelab.ui.classroom.rooms.identity import signature
from dicelab.ui.classroom.rooms.phone import KEY_LENGTH, Phone, Record, Tap, read_record
from dicelab.ui.classroom.rooms.room import Room

REMOVED = "The presenter has removed your entries."
CLEARED = "The presenter has cleared the room, so everybody starts again."
WAITING = "Your taps are waiting their turn."
_ASKED_AGAIN_WITHIN = 30_000  # milliseconds after a restart, for a question that the backup lacks


class Receipt(NamedTuple):
    """A phone keeps it. It is signed, or a phone could change its guess after the reveal."""

    record: Record
    signature: str


class Seat(NamedTuple):
    """A phone that has joined a room."""

    room: Room
    key: str
    phone: Phone

    def receipt(self) -> Receipt:
        record = self.room.record_of(self.phone)
        return Receipt(record, signature(self.room.secret, self.key, record))

    def notice(self) -> str:
        """What the presenter has done to this phone's entries since its last tap."""
        latest, words = max((self.phone.removed_at, REMOVED), (self.room.cleared_at, CLEARED))
        return words if latest > self.phone.last_tap else ""

    def receive_all(self, taps: list[Tap]) -> str:
        """Gives the reason why one did not count, or why the rest must wait."""
        refusal = ""
        for place, tap in enumerate(taps):
            if not _is_corrected(self.room, tap, taps[place + 1 :]):
                reason = self.receive(tap)
                if reason is None:
                    return WAITING
                refusal = reason or refusal
        return refusal

    def receive(self, tap: Tap) -> str | None:
        """Count a tap once, however often it comes. Gives the reason why it does not count,
        or "", or None if it must wait and be sent again."""
        room, phone = self.room, self.phone
        with room.lock:
            if tap.id <= phone.last_tap:
                return ""
            if _is_early(room, tap) or not phone.allowance.take(room.now()):
                return None
            refusal = _refusal(room, phone, tap)
            if not refusal:
                _enter(room, phone, tap)
            phone.last_tap = tap.id
            room.note_change(phone)
            return refusal


def join(room: Room, token: str, receipt: object = None) -> Seat:
    """A phone that has been here before always gets back in, with its number and its entries."""
    # The token itself stays out of the backup, since the phone uses it in other rooms too.
    key = signature(room.secret, token)[:KEY_LENGTH]
    with room.lock:
        phone = room.phones_by_key.get(key)
        record = _newer_record(room, key, phone, receipt)
        if phone is None:
            phone = room.phones_by_key[key] = _new_phone(room, record)
            room.note_change(phone)
        if record:
            room.take_record(phone, record)
        return Seat(room, key, phone)


def _newer_record(room: Room, key: str, phone: Phone | None, receipt: object) -> Record | None:
    with suppress(ValueError):  # a phone without a good receipt is like one with none
        stored, signed = checks.row(receipt, 2)
        if phone and checks.whole(checks.row(stored, len(Record._fields))[1]) <= phone.last_tap:
            return None
        record = read_record(stored)
        expected = signature(room.secret, key, record)
        if compare_digest(checks.text(signed).encode(), expected.encode()):
            others = _rolls(room) - (_rolls_of(room, phone) if phone else 0)
            if others + record.rolls > limits.ROOM_ENTRIES:
                raise DiceError(_full(f"{limits.ROOM_ENTRIES:,} rolls"))
            return record
    return None


def _new_phone(room: Room, record: Record | None) -> Phone:
    if room.is_locked and not record:
        raise DiceError("This room is locked. You will join when the presenter unlocks it.")
    if room.phones >= limits.ROOM_PHONES:
        raise DiceError(
            f"This room has its limit of {limits.ROOM_PHONES} phones. Share a neighbour's."
        )
    taken = {phone.number for phone in room.phones_by_key.values()}
    number = record.number if record and record.number not in taken else room.next_number
    room.next_number = max(room.next_number, number + 1)
    return Phone(number, room.now())


def _is_corrected(room: Room, tap: Tap, later: list[Tap]) -> bool:
    """Only one guess can come in after the reveal, and it should be the last from before it."""
    asked = room.rounds_by_key.get(tap.round)
    if asked is None or tap.kind != "guess":
        return False
    in_time = (each for each in later if each.id <= asked.revealed_at)
    return any(each.kind == "guess" and each.round == tap.round for each in in_time)


def _is_early(room: Room, tap: Tap) -> bool:
    is_unknown = tap.round not in room.rounds_by_key and tap.id > room.cleared_at
    return is_unknown and room.restarts > 0 and room.now() < room.opened_at + _ASKED_AGAIN_WITHIN


def _refusal(room: Room, phone: Phone, tap: Tap) -> str:
    asked = room.rounds_by_key.get(tap.round)
    if asked is None:
        return "That question has been cleared, so your tap was not counted."
    if tap.id <= phone.removed_at:
        return REMOVED
    # A phone could lie about when it tapped, so only so many taps may be late.
    if room.is_locked and (tap.id > room.locked_at or phone.late_taps >= limits.ROOM_LATE_TAPS):
        return "The room is locked, so your tap was not counted."
    # A first guess that was held up on its way still counts. No guess can be changed.
    is_in_time = tap.id <= asked.revealed_at and phone.number not in asked.guesses
    if tap.kind == "guess" and asked.is_revealed and not is_in_time:
        return "The answer is out, so guesses are closed."
    if tap.kind == "undo":
        return ""
    if asked.is_empty and sum(not each.is_empty for each in room.rounds) >= limits.ROOM_QUESTIONS:
        return _full(f"{limits.ROOM_QUESTIONS} questions")
    if tap.kind == "roll" and _rolls_of(room, phone) >= limits.ROOM_PHONE_ROLLS:
        return _full(f"{limits.ROOM_PHONE_ROLLS:,} rolls from one phone")
    if tap.kind == "roll" and _rolls(room) >= limits.ROOM_ENTRIES:
        return _full(f"{limits.ROOM_ENTRIES:,} rolls")
    return ""


def _enter(room: Room, phone: Phone, tap: Tap) -> None:
    asked = room.rounds_by_key[tap.round]
    phone.late_taps += room.is_locked
    if tap.kind == "guess":
        asked.guess(phone.number, tap.value)
    elif tap.kind == "undo":
        asked.undo(phone.number)
    else:
        asked.roll(phone.number, (tap.pile, tap.value))


def _rolls(room: Room) -> int:
    unplaced = sum(_unplaced_rolls(each) for each in room.phones_by_key.values() if each.unplaced)
    return unplaced + sum(each.pile.total() for each in room.rounds)


def _rolls_of(room: Room, phone: Phone) -> int:
    placed = sum(len(each.rolls.get(phone.number, ())) for each in room.rounds)
    return placed + _unplaced_rolls(phone)


def _unplaced_rolls(phone: Phone) -> int:
    return sum(len(entry.rolls) for entry in phone.unplaced.values())


def _full(limit: str) -> str:
    return f"This room has its limit of {limit}. Ask the presenter to download and clear it."
