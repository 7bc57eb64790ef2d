"""Questions about a pool, each a small state that is carried through the faces from the top.

`step` is told a face, how many of the kept dice show it, and how many of them are lower.
A face that no die shows may be left out, so it must make no difference to the answer.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar


class Question:
    start: ClassVar[Hashable] = 0
    # What `step` can do without, each of which allows a short cut.
    sees_only_faces: ClassVar[bool] = False  # which faces show, and not how often
    ignores_face: ClassVar[bool] = False
    ignores_order: ClassVar[bool] = False  # the faces may as well come from the bottom

    def step(self, state: Any, face: int, count: Any, lower: int) -> Hashable:
        raise NotImplementedError

    def answer(self, state: Any) -> Any:
        return state

    def lower_needed(self) -> int:
        """To `step`, any more lower dice than this are the same as this many."""
        return 0

    def is_settled(self, state: Any) -> bool:
        """Whether no lower die can change the answer."""
        return False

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


class Running(Question):
    """A question whose answer is a running sum or maximum, which `step` does not otherwise read.

    States that differ only in that number move alike, so they can be packed into one.
    """

    is_maximum: ClassVar[bool] = False

    def cleared(self, state: Any) -> Hashable:
        """The state with 0 as its answer so far."""
        return 0

    def span(self, faces: Sequence[int], dice: int) -> range | None:
        """All that the answer so far can be, unless it would skip most of those numbers."""
        return range(dice + 1)


def _span_of_sum(scores: Sequence[int], dice: int) -> range | None:
    low, high = min([0, *scores]), max([0, *scores])
    return range(dice * low, dice * high + 1) if high - low < 10 + 4 * len(scores) else None


class _RunningBeside(Running):
    """The state is a pair: what must be remembered, and the answer so far."""

    start = (0, 0)

    def answer(self, state: tuple[Any, int]) -> int:
        return state[1]

    def cleared(self, state: tuple[Any, int]) -> Hashable:
        return state[0], 0


@dataclass(frozen=True)
class Tally(Running):
    """The sum of a score for each die: a total, a count, or one count less another."""

    score: Callable[[int], int]
    ignores_order = True

    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return state + count * self.score(face) if count else state

    def span(self, faces: Sequence[int], dice: int) -> range | None:
        return _span_of_sum(list(map(self.score, faces)), dice)


@dataclass(frozen=True)
class Highest(_RunningBeside):
    """The sum of so many dice, after passing over some of the highest. It remembers those seen."""

    skip: int
    dice: int

    def step(self, state: tuple[int, int], face: int, count: int, lower: int) -> tuple[int, int]:
        seen, total = state
        now = min(seen + count, self.skip + self.dice)
        return now, total + face * max(0, now - max(seen, self.skip))

    def is_settled(self, state: tuple[int, int]) -> bool:
        return state[0] == self.skip + self.dice

    def span(self, faces: Sequence[int], dice: int) -> range | None:
        return _span_of_sum(faces, min(dice, self.dice))


@dataclass(frozen=True)
class Lowest(Running):
    dice: int

    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return state + face * max(0, min(count, self.dice - lower))

    def lower_needed(self) -> int:
        return self.dice

    def span(self, faces: Sequence[int], dice: int) -> range | None:
        return _span_of_sum(faces, min(dice, self.dice))


@dataclass(frozen=True)
class LastDice(Question):
    """`Lowest`, for a pool whose lower dice cannot be counted. It remembers the latest dice."""

    dice: int
    start = ()

    def step(self, state: tuple[int, ...], face: int, count: int, lower: int) -> tuple[int, ...]:
        return ((face,) * count + state)[: self.dice]

    def answer(self, state: tuple[int, ...]) -> int:
        return sum(state)


@dataclass(frozen=True)
class MostAlike(Running):
    is_maximum = ignores_face = ignores_order = True

    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return count if count > state else state


@dataclass(frozen=True)
class Sets(Running):
    """How many faces show at least so many times."""

    size: int
    ignores_face = ignores_order = True

    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return state + 1 if count >= self.size else state

    def span(self, faces: Sequence[int], dice: int) -> range:
        return range(min(len(faces), dice // self.size) + 1)


@dataclass(frozen=True)
class Different(Sets):
    size: int = 1
    sees_only_faces = True


@dataclass(frozen=True)
class BestSet(_RunningBeside):
    """The highest face that shows at least so many times, or 0. It remembers having found it."""

    size: int

    def step(self, state: tuple[int, int], face: int, count: int, lower: int) -> tuple[int, int]:
        return (1, face) if count >= self.size and not state[0] else state

    def is_settled(self, state: tuple[int, int]) -> bool:
        return bool(state[0])

    def span(self, faces: Sequence[int], dice: int) -> range | None:
        return _span_of_sum(faces, 1)


@dataclass(frozen=True)
class LongestRun(Running):
    start = (None, 0, 0)  # the face that would lengthen this run, its length, and the longest
    is_maximum = sees_only_faces = True

    def step(self, state: Any, face: int, count: int, lower: int) -> Hashable:
        wanted, run, longest = state
        if not count:
            return None, 0, longest
        run = run + 1 if face == wanted else 1
        return face - 1, run, (run if run > longest else longest)

    def answer(self, state: tuple[int | None, int, int]) -> int:
        return state[2]

    def cleared(self, state: tuple[int | None, int, int]) -> Hashable:
        return state[0], state[1], 0

    def span(self, faces: Sequence[int], dice: int) -> range:
        return range(min(len(faces), dice) + 1)


@dataclass(frozen=True)
class Paired(_RunningBeside):
    """Two pools, paired off from the highest: a score for each pair, by how its dice compare.

    It remembers how many more dice the first pool has shown. Those wait for lower partners.
    """

    higher: int  # the score of a pair in which the first pool's die is higher
    equal: int
    lower: int
    ignores_face = True

    def step(
        self, state: tuple[int, int], face: int, count: tuple[int, int], lower: int
    ) -> tuple[int, int]:
        (lead, total), (first, second) = state, count
        if lead >= 0:
            met = min(lead, second)
            total += met * self.higher + min(first, second - met) * self.equal
        else:
            met = min(-lead, first)
            total += met * self.lower + min(first - met, second) * self.equal
        return lead + first - second, total

    def span(self, faces: Sequence[int], dice: int) -> range | None:
        return _span_of_sum([self.higher, self.equal, self.lower], dice)

    def of_hands(self, first: tuple[int, ...], second: tuple[int, ...]) -> int:
        """
        >>> Paired(1, 0, -1).of_hands((6, 3, 3), (5, 3))
        1
        """
        pairs = zip(first, second)
        return sum(self.higher if a > b else self.lower if a < b else self.equal for a, b in pairs)


@dataclass(frozen=True)
class WholeHand(Question):
    """Every die, highest first: the last resort, since few throws share a state.

    With `symbols`, each die is replaced by those of its face.
    """

    symbols: Callable[[int], tuple[int, ...]] | None = None
    start = ()

    def step(self, state: tuple[int, ...], face: int, count: int, lower: int) -> tuple[int, ...]:
        if self.symbols and count:
            return tuple(sorted(state + self.symbols(face) * count, reverse=True))
        return state + (face,) * count

    def of_hand(self, hand: tuple[int, ...]) -> Any:
        return super().of_hand(hand) if self.symbols else hand
