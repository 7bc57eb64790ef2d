"""The time that a search may take."""

from math import inf
from numbers import Real
from time import monotonic

from dicelab.budget import checkpoint
from dicelab.errors import DiceError


class Deadline:
    def __init__(self, seconds: float | None) -> None:
        allowed: object = inf if seconds is None else seconds
        if isinstance(allowed, bool) or not isinstance(allowed, Real) or not allowed >= 0:  # type: ignore[operator]
            raise DiceError("Give the seconds as a number, 0 or more, or None for no time limit.")
        self._seconds, self._start = allowed, monotonic()

    def has_passed(self) -> bool:
        """Also a checkpoint."""
        checkpoint()
        return bool(self._seconds <= monotonic() - self._start)
