"""What every search needs: a deadline, and a walk that holds only the path that it is on."""

from collections.abc import Callable, Iterable, Iterator
from math import inf
from numbers import Real
from time import monotonic
from typing import TypeVar

from dicelab.budget import checkpoint
from dicelab.errors import DiceError

Node = TypeVar("Node")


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


def depth_first(
    roots: Iterable[Node], children: Callable[[Node], Iterable[Node]]
) -> Iterator[Node]:
    """Every node, each before its children are asked for."""
    stack = [iter(roots)]
    while stack:
        if (node := next(stack[-1], None)) is None:
            stack.pop()
        else:
            yield node
            stack.append(iter(children(node)))
