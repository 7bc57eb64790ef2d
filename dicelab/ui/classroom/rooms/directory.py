"""All the rooms on a server. A code finds one to join; only its secret finds it to control."""

import secrets
from collections.abc import Callable
from threading import Lock
from time import monotonic
from unicodedata import normalize

from cachetools import LRUCache

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.ui.classroom.questions import Poll
from dicelab.ui.classroom.rooms.room import Allowance, Room

# No vowels, so no words; and nothing that passes for a digit.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6
_WRONG_CODES_A_SECOND = 0.5
_ADDRESSES_REMEMBERED = 10_000
LIFETIME = (
    f"A room ends when the app restarts, or after {limits.ROOM_IDLE_HOURS} hours without use."
)
_NO_ROOM = (
    f"No room has this code: it has ended, or a letter is wrong. {LIFETIME} "
    "Check the code on the presenter's screen."
)


def tidy_code(typed: str) -> str:
    """
    >>> tidy_code(" bcd-fgh ")
    'BCDFGH'
    """
    return "".join(filter(str.isalnum, normalize("NFKC", typed[:100]))).upper()


class Directory:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock, self._lock = clock, Lock()
        self._by_secret: dict[str, Room] = {}
        self._wrong_codes: LRUCache[str, Allowance] = LRUCache(_ADDRESSES_REMEMBERED)
        self._tried: LRUCache[tuple[str, str], bool] = LRUCache(_ADDRESSES_REMEMBERED)

    def _live(self) -> dict[str, Room]:
        oldest = self._clock() - 3600 * limits.ROOM_IDLE_HOURS
        for secret, room in list(self._by_secret.items()):
            if room.has_ended or room.used_at < oldest:
                self._by_secret.pop(secret).end()
        return self._by_secret

    def open(self, poll: Poll) -> str:
        """Gives the new room's secret."""
        with self._lock:
            taken = {room.code for room in self._live().values()}
            if len(taken) >= limits.ROOMS:
                raise DiceError(
                    f"This server has its limit of {limits.ROOMS} rooms open. "
                    "Try again later, or run a dicelab of your own."
                )
            while (code := "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))) in taken:
                continue
            secret = secrets.token_urlsafe(32)
            self._by_secret[secret] = Room(code, poll, self._clock)
            return secret

    def presented(self, secret: str) -> Room | None:
        with self._lock:
            return self._live().get(secret)

    def find(self, code: str, token: str, address: str) -> Room:
        """The room with this code, for a phone at this network address.

        A class shares one address, so phones that are already in are never held up. Nor does a
        wrong code count twice: when a room ends, every phone in it asks for the same one.
        """
        with self._lock:
            now = self._clock()
            room = next((each for each in self._live().values() if each.code == code), None)
            if room and room.knows(token):
                return room
            if room is None and (address, code) in self._tried:
                raise DiceError(_NO_ROOM)
            fresh = Allowance(limits.ROOM_WRONG_CODES, _WRONG_CODES_A_SECOND, now)
            allowance = self._wrong_codes.setdefault(address, fresh)
            # A right code waits too, or the quick answer would tell a guesser that it is right.
            if not allowance.has_one(now):
                raise DiceError(
                    "Too many wrong codes have been tried. Wait a moment and try again."
                )
            if room is None:
                self._tried[address, code] = allowance.take(now)
                raise DiceError(_NO_ROOM)
            return room


# Not in Streamlit's cache, where rooms would outlive an update and raise the old code's errors.
_ROOMS = Directory()


def server_rooms() -> Directory:
    return _ROOMS
