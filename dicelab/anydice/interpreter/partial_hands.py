"""A hand of which only some answers are known. It stands for every hand that gives them.

A function that is passed a pool as a sequence starts on a hand of which nothing is known. When it
asks something new, that run is abandoned and the hand is split into one for each answer. So the
highest die and the number of ones in 30d10 take 271 runs to the end, and not 211,915,132.
"""

from __future__ import annotations

from dicelab.budget import spend

# How it asks, and about what. How is "@", one of these, or a comparison with the hand on its left.
HandQuery = tuple[str, int | tuple[int, ...]]
SUM, COUNT, CONTAINS = "sum", "count", "contains"


class Unanswered(Exception):
    """Abandons a run. With no `ask`, the run needs to see every die."""

    def __init__(self, hand: PartialHand, ask: HandQuery | None = None) -> None:
        self.hand, self.ask = hand.sorted(), ask


class PartialHand:
    """`places` has each thing that was asked, with the place of its answer.

    Equal hands behave alike whatever their pools, so a call that is passed one can be cached.
    """

    __slots__ = ("answers", "length", "places")

    def __init__(self, length: int, places: dict[HandQuery, int], answers: tuple[int, ...]) -> None:
        self.length, self.places, self.answers = length, places, answers

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, PartialHand)
            and type(other) is type(self)
            and (self.length, self.answers) == (other.length, other.answers)
            and self.places == other.places
        )

    def __hash__(self) -> int:
        spend(10 + 3 * len(self.places))
        return hash((self.length, self.answers, *self.places))

    def answer(self, how: str, about: int | tuple[int, ...] = 0) -> int:
        if (place := self.places.get((how, about))) is None:
            raise Unanswered(self, (how, about))
        return self.answers[place]

    def sorted(self) -> PartialHand:
        return self

    def reversed(self) -> PartialHand:
        return _Reversed(self)


class _Reversed(PartialHand):
    __slots__ = ("_hand",)

    def __init__(self, hand: PartialHand) -> None:
        super().__init__(hand.length, hand.places, hand.answers)
        self._hand = hand

    def answer(self, how: str, about: int | tuple[int, ...] = 0) -> int:
        if how == "@" and isinstance(about, tuple):
            about = tuple([self.length + 1 - position for position in about])
        return self._hand.answer(how, about)

    def sorted(self) -> PartialHand:
        return self._hand

    reversed = sorted
