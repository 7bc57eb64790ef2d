"""Slows down fast taps, and the guessing of codes."""

from collections.abc import Hashable
from dataclasses import dataclass

from dicelab import limits

_WRONG_CODES_A_SECOND = 0.5
_GONE_AFTER = 10_000  # milliseconds without asking, after which a phone loses its place


class Allowance:
    """A token bucket: so many at once, and then so many a second."""

    def __init__(self, burst: int, a_second: float, now: int) -> None:
        self._burst, self._a_second = burst, a_second
        self._left, self._counted_at = float(burst), now

    def has_one(self, now: int) -> bool:
        seconds = max(0, now - self._counted_at) / 1000
        self._left = min(self._burst, self._left + seconds * self._a_second)
        self._counted_at = now
        return self._left >= 1

    def take(self, now: int) -> bool:
        if allowed := self.has_one(now):
            self._left -= 1
        return allowed


@dataclass
class _Attempt:
    code: str
    asked_at: int
    is_checked: bool = False


class CodeQueue:
    """The codes that are typed at one network address, checked in the order of their arrival.

    Only wrong codes use up the allowance. When it is gone a right code waits too, since a quick
    answer would tell a guesser that it is right. But each connection has just one place in the
    queue, so nobody can keep another phone out by trying faster.
    """

    def __init__(self, now: int) -> None:
        self._allowance = Allowance(limits.ROOM_WRONG_CODES, _WRONG_CODES_A_SECOND, now)
        self._attempts: dict[Hashable, _Attempt] = {}

    def is_checked(self, connection: Hashable, code: str, right: set[str], now: int) -> bool:
        """Whether this connection may be told about this code. It must keep asking until then."""
        attempt = self._attempts.get(connection)
        if attempt is None or attempt.code != code:
            self._attempts.pop(connection, None)
            attempt = self._attempts[connection] = _Attempt(code, now)
        attempt.asked_at = now
        for asker, each in list(self._attempts.items()):
            if each.asked_at < now - _GONE_AFTER:
                del self._attempts[asker]
            elif not each.is_checked and self._allowance.has_one(now):
                each.is_checked = each.code in right or self._allowance.take(now)
        return attempt.is_checked
