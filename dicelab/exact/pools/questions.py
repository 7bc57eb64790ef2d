"""Questions about a pool, each a small state that is carried through the faces from the top.

`step` is told a face, how many of the kept dice show it, and how many of them are lower.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar


class Question:
    start: ClassVar[Hashable] = 0
    # Whether it only matters which faces show, and not how often.
    sees_only_faces: ClassVar[bool] = False

    def step(self, state: Any, face: int, count: int, lower: int) -> Hashable:
        raise NotImplementedError

    def answer(self, state: Any) -> Any:
        return state

    def of_hand(self, hand: tuple[int, ...]) -> Any:
        """The answer for these dice, highest first.

        >>> LongestRun().of_hand((6, 4, 3, 3, 2)), Highest(1, 2).of_hand((6, 4, 3, 3, 2))
        (3, 7)
        """
        state, lower = self.start, len(hand)
        for face, dice in groupby(hand):
            lower -= (count := len(list(dice)))
            state = self.step(state, face, count, lower)
        return self.answer(state)


@dataclass(frozen=True)
class Tally(Question):
    """The sum of a score for each die: a total, a count, or one count less another."""

    score: Callable[[int], int]

    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return state + count * self.score(face) if count else state


@dataclass(frozen=True)
class Highest(Question):
    """The sum of so many dice, after passing over some of the highest."""

    skip: int
    dice: int
    start = (0, 0)  # dice seen, and the sum

    def step(self, state: tuple[int, int], face: int, count: int, lower: int) -> tuple[int, int]:
        seen, total = state
        now = min(seen + count, self.skip + self.dice)
        return now, total + face * max(0, now - max(seen, self.skip))

    def answer(self, state: tuple[int, int]) -> int:
        return state[1]


@dataclass(frozen=True)
class Lowest(Question):
    dice: int

    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return state + face * max(0, min(count, self.dice - lower))


@dataclass(frozen=True)
class MostAlike(Question):
    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return count if count > state else state


@dataclass(frozen=True)
class Different(Question):
    sees_only_faces = True

    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return state + 1 if count else state


@dataclass(frozen=True)
class LongestRun(Question):
    start = (None, 0, 0)  # the face that would lengthen this run, its length, and the longest
    sees_only_faces = True

    def step(self, state: Any, face: int, count: int, lower: int) -> Hashable:
        wanted, run, longest = state
        if not count:
            return None, 0, longest
        run = run + 1 if face == wanted else 1
        return face - 1, run, (run if run > longest else longest)

    def answer(self, state: tuple[int | None, int, int]) -> int:
        return state[2]


@dataclass(frozen=True)
class WholeHand(Question):
    """Every die, highest first: the last resort, since no two hands share a state."""

    start = ()

    def step(self, state: tuple[int, ...], face: int, count: int, lower: int) -> tuple[int, ...]:
        return state + (face,) * count
