"""Finds a phone its seat in a room, or else says why not, and when it is worth trying again."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from dicelab import DiceError
from dicelab.ui.classroom.rooms.directory import Directory
from dicelab.ui.classroom.rooms.entering import Seat, join
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.views.room.messages import Message

_NO_ROOM = "No room has this code. Check it on the presenter's screen."
_TWO_ROOMS = "Two rooms have this code. Scan the QR code on the presenter's screen instead."
_QUEUEING = "Many wrong codes have been tried on this network. Yours will be checked in a moment."
_AWAY = (
    "Waiting for the presenter's browser to bring the room back. "
    "Keep this page open: your guesses and rolls are safe."
)


class Outside(NamedTuple):
    reason: str
    may_retry: Callable[[], bool] | None = None
    is_away: bool = False  # the phone may go on tapping, for when the room is back
    has_ended: bool = False


ENDED = Outside("The presenter has ended this room. Thank you for joining in.", has_ended=True)


def seat_for(
    rooms: Directory, message: Message, address: str, connection: Hashable
) -> Seat | Outside:
    room = (
        _with_id(rooms, message.room_id)
        if message.room_id
        else _with_code(rooms, message.code, address, connection)
    )
    if isinstance(room, Outside):
        return room
    directions = room.directions
    try:
        return join(room, message.token, message.receipt)
    except DiceError as error:
        return Outside(
            error.message, lambda: room.directions != directions or not room.is_on_server
        )


def _with_id(rooms: Directory, wanted: str) -> Room | Outside:
    """An id is too long to guess, so it never queues."""
    if rooms.has_ended(wanted):
        return ENDED
    return rooms.with_id(wanted) or Outside(
        _AWAY, lambda: bool(rooms.with_id(wanted)) or rooms.has_ended(wanted), is_away=True
    )


def _with_code(rooms: Directory, code: str, address: str, connection: Hashable) -> Room | Outside:
    def may_try() -> bool:
        return rooms.may_try(code, address, connection)

    if not may_try():
        return Outside(_QUEUEING, may_try)
    found = rooms.with_code(code)
    return found[0] if len(found) == 1 else Outside(_TWO_ROOMS if found else _NO_ROOM)
