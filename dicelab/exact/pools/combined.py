"""Pools that are made from other pools, one face at a time.

`count` is given how many dice of each thrown pool show a face, and says how many of its own do.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dicelab.exact.pools.hands import Hand
from dicelab.exact.pools.questions import Paired, Question


@dataclass(frozen=True)
class BasePool:
    """One of the pools that are thrown, by its index."""

    index: int

    def count(self, face: int, showing: Sequence[int]) -> int:
        return showing[self.index]


@dataclass(frozen=True)
class Joined:
    parts: tuple[PoolExpression, ...]

    def count(self, face: int, showing: Sequence[int]) -> int:
        return sum([part.count(face, showing) for part in self.parts])


@dataclass(frozen=True)
class Passing:
    part: PoolExpression
    test: Callable[[int], int]

    def count(self, face: int, showing: Sequence[int]) -> int:
        count = self.part.count(face, showing)
        return count if count and self.test(face) else 0


@dataclass(frozen=True)
class Uncancelled:
    part: PoolExpression
    other: PoolExpression

    def count(self, face: int, showing: Sequence[int]) -> int:
        count = self.part.count(face, showing) - self.other.count(face, showing)
        return count if count > 0 else 0


PoolExpression = BasePool | Joined | Passing | Uncancelled


class Query(NamedTuple):
    """A question about a pool. One about two pools is told a pair of counts."""

    question: Question
    part: PoolExpression
    other: PoolExpression | None = None

    def seen(self, face: int, showing: Sequence[int]) -> int | tuple[int, int]:
        count = self.part.count(face, showing)
        return count if self.other is None else (count, self.other.count(face, showing))

    def of_hands(self, hands: Sequence[Hand]) -> Any:
        """The answer once the hand of each thrown pool is known."""
        hand = _hand_of(self.part, hands)
        if self.other and isinstance(self.question, Paired):
            return self.question.of_hands(hand, _hand_of(self.other, hands))
        return self.question.of_hand(hand)

    def pieces(self) -> list[PoolExpression]:
        return pieces(self.part) + (pieces(self.other) if self.other else [])


def _hand_of(part: PoolExpression, hands: Sequence[Hand]) -> Hand:
    if isinstance(part, BasePool):
        return hands[part.index]
    faces = sorted({face for hand in hands for face in hand}, reverse=True)
    counts = [part.count(face, [hand.count(face) for hand in hands]) for face in faces]
    return tuple(face for face, count in zip(faces, counts) for _ in range(count))


def pieces(part: PoolExpression) -> list[PoolExpression]:
    """The part, and all that it is made from."""
    match part:
        case Joined():
            return [part, *(piece for each in part.parts for piece in pieces(each))]
        case Passing():
            return [part, *pieces(part.part)]
        case Uncancelled():
            return [part, *pieces(part.part), *pieces(part.other)]
    return [part]


def loses_dice(part: PoolExpression) -> bool:
    """Whether its size depends on the faces, so that the dice to come cannot be counted."""
    return any(isinstance(piece, Passing | Uncancelled) for piece in pieces(part))


def most_dice(part: PoolExpression, sizes: Sequence[int]) -> int:
    """The most dice that it can have, given the sizes of the thrown pools."""
    match part:
        case BasePool():
            return sizes[part.index]
        case Joined():
            return sum(most_dice(each, sizes) for each in part.parts)
    return most_dice(part.part, sizes)
