"""What a set of dice must be like, checked, and the reasons why no set can be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from math import prod
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import paced
from dicelab.errors import DiceError, bounded_number, is_list, whole_number
from dicelab.exact.distribution import reduced
from dicelab.search.twins.series import Faces


class Constraints(NamedTuple):
    sides: tuple[int, ...]  # of every die, the given ones included
    lowest: int
    highest: int | None
    distinct: bool
    given: tuple[Faces, ...]

    @classmethod
    def checked(
        cls,
        sides: Iterable[int],
        lowest: int,
        highest: int | None,
        distinct: bool,
        given: Iterable[Iterable[int]],
    ) -> Constraints:
        sides = checked_sides(sides)
        if highest is None:
            lowest = bounded_number(lowest, "The lowest face")
        else:
            lowest, highest = checked_faces(lowest, highest)
        if distinct not in (True, False):
            raise DiceError("Say whether faces must differ with distinct=True or distinct=False.")
        return cls(sides, lowest, highest, bool(distinct), _checked_given(given, sides))

    @property
    def free_sides(self) -> list[int]:
        """The sides of the dice that are to be found, ascending."""
        return sorted((Counter(self.sides) - Counter(map(len, self.given))).elements())

    def obstacle(self, ways: dict[int, int]) -> str | None:
        """Why no set has these reduced ways, where arithmetic alone shows it."""
        return self._given_obstacle() or self._range_obstacle(ways) or self._counting_obstacle(ways)

    def _given_obstacle(self) -> str | None:
        for die in self.given:
            if die[0] < self.lowest:
                return f"Your die shows {die[0]:,}, below the lowest face. Allow a lower face."
            if self.highest is not None and die[-1] > self.highest:
                return f"Your die shows {die[-1]:,}, above the highest face. Allow a higher face."
            if self.distinct and len(set(die)) < len(die):
                return "Your die has the same face twice. Allow repeated faces."
        return None

    def _range_obstacle(self, ways: dict[int, int]) -> str | None:
        free = self.free_sides
        climb = sum(free) - len(free) if self.distinct else 0
        least = len(free) * self.lowest + sum(die[0] for die in self.given)
        if free and min(ways) < least:
            return (
                f"The target can roll {min(ways):,}, but with no face below {self.lowest:,} these "
                f"dice total at least {least:,}. Allow a lower face."
            )
        if free and self.highest is not None:
            most = len(free) * self.highest + sum(die[-1] for die in self.given)
            if max(ways) > most:
                return (
                    f"The target can roll {max(ways):,}, but with no face above {self.highest:,} "
                    f"these dice total at most {most:,}. Allow a higher face."
                )
            if self.distinct and free[-1] > self.highest - self.lowest + 1:
                return (
                    f"There are too few numbers from {self.lowest:,} to {self.highest:,} for "
                    f"{free[-1]:,} different faces. Allow a higher face, or repeated faces."
                )
        if len(ways) <= climb:
            return (
                f"With no face repeated, these dice roll at least {climb + 1:,} different totals, "
                f"and the target has {len(ways):,}. Allow repeated faces."
            )
        return None

    def _counting_obstacle(self, ways: dict[int, int]) -> str | None:
        throws, needed = prod(self.sides), sum(ways.values())
        if throws % needed:
            need = f"a multiple of {needed:,}" if needed < 10**15 else "a far larger number"
            return (
                f"These dice can land in {throws:,} ways, and sharing ways out as the target "
                f"does takes {need}. Try other numbers of sides."
            )
        if self.distinct and throws > needed:
            return (
                f"These dice can land in {throws:,} ways, and with no face repeated the target "
                f"takes exactly {needed:,}. Allow repeated faces, or use fewer sides."
            )
        return None


def without(ways: dict[int, int], die: Faces) -> dict[int, int] | None:
    """The ways of the roll that gives these reduced ways when the die is added, if there is one."""
    own, left, rest = reduced(dict(Counter(die))), dict(ways), {}
    for total in paced(ways):
        if not left[total]:
            continue
        # Nothing lower is left, so this total comes from the die's lowest face.
        times, over = divmod(left[total], own[die[0]])
        start = total - die[0]
        if over or any(left.get(start + face, 0) < times * n for face, n in own.items()):
            return None
        rest[start] = times
        for face, n in own.items():
            left[start + face] -= times * n
    return rest


def checked_sides(sides: Iterable[int]) -> tuple[int, ...]:
    if not is_list(sides):
        raise DiceError("Give the sides of each die, as in sides=(6, 6).")
    listed = list(islice(sides, limits.SEARCH_DICE + 1))
    whole_number(len(listed), "The number of dice in a search", 1, limits.SEARCH_DICE)
    return tuple(whole_number(n, "The number of sides", 1, limits.SEARCH_SIDES) for n in listed)


def checked_faces(lowest: int, highest: int) -> tuple[int, int]:
    lowest, highest = (
        bounded_number(lowest, "The lowest face"),
        bounded_number(highest, "The highest face"),
    )
    if highest < lowest:
        raise DiceError(
            f"The highest face, {highest:,}, is below the lowest, {lowest:,}. Choose a larger one."
        )
    return lowest, highest


def _checked_given(given: Iterable[Iterable[int]], sides: tuple[int, ...]) -> tuple[Faces, ...]:
    listed = list(islice(given, len(sides) + 1)) if is_list(given) else None
    if listed is None or not all(map(is_list, listed)):
        raise DiceError("Give the faces of each die that you own, as in given=[(1, 2, 3, 4)].")
    dice = tuple(
        tuple(
            sorted(bounded_number(face, "A face") for face in islice(die, limits.SEARCH_SIDES + 1))
        )
        for die in listed
    )
    for unplaced in Counter(map(len, dice)) - Counter(sides):
        whole_number(unplaced, "The number of faces of a given die", 1, limits.SEARCH_SIDES)
        raise DiceError(
            f"The set has no place for a given die of {unplaced:,} sides. "
            "List the sides of every die, the given ones included."
        )
    return dice
