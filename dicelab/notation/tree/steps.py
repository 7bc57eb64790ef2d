"""What can be done to the dice of a pool: reroll, explode, clamp, keep, and score."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from dicelab import limits
from dicelab.budget import spend

# These work on whole numbers and on numpy arrays alike.
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
TESTS = COMPARISONS | {"remainder": lambda face, value: face % 2 == value}
OPPOSITES = {">=": "<", "<": ">=", "<=": ">", ">": "<=", "=": "!=", "!=": "="}
MIRRORED = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "=": "=", "!=": "!="}  # with sides swapped


class Condition(NamedTuple):
    test: str
    value: int
    others: tuple[tuple[str, int], ...] = ()  # any one of which will do instead

    @property
    def alternatives(self) -> list[Condition]:
        """Each of its tests as a condition of its own."""
        return [Condition(*each) for each in (self[:2], *self.others)]

    def matches(self, face: Any) -> Any:
        """Whether a face matches, or which faces of an array do."""
        found = TESTS[self.test](face, self.value)
        for test, value in self.others:
            spend(8)
            found = found | TESTS[test](face, value)
        return found


class Reroll(NamedTuple):
    on: Condition
    once: bool


class Explode(NamedTuple):
    on: Condition | None  # None is the top face
    into_same_die: bool
    once: bool = False  # the extra dice do not explode
    penalty: int = 0  # taken off each extra throw
    most: int | None = None  # extra dice for the whole pool
    reroll: Reroll | None = None  # of the extra throws, in a pool's later steps

    @property
    def is_usual(self) -> bool:
        return not self.once and not self.penalty and self.most is None

    @property
    def depth(self) -> int:
        """The most extra throws that one die leads to."""
        return 1 if self.once else limits.EXPLOSIONS


class Clamp(NamedTuple):
    bound: Literal["min", "max"]
    value: int


class Keep(NamedTuple):
    keeps: bool  # or drops
    highest: bool  # or lowest
    dice: int


class Failing(NamedTuple):
    """Dice that score one less, or -1 whatever they would have scored, or minus their face."""

    on: Condition
    cost: Literal["one less", "minus one", "minus face"]


Step = Reroll | Explode | Clamp | Keep


def changes_faces(step: Step) -> bool:
    """Whether a die can afterwards show a number that is not on it."""
    is_added_to = isinstance(step, Explode) and (step.into_same_die or step.penalty > 0)
    return is_added_to or isinstance(step, Clamp)


def score(counted: Condition | None, failing: Failing | None, face: Any) -> Any:
    """What a kept die adds to the total, for a face or an array of them."""
    points = counted.matches(face) * 1 if counted else face
    if not failing:
        return points
    instead = {"one less": points - 1, "minus one": -1, "minus face": -face}[failing.cost]
    return points + failing.on.matches(face) * (instead - points)


def kept_ranks(keeps: tuple[Keep, ...], dice: int) -> tuple[int, int]:
    """How many of the highest dice a chain of keeps and drops passes over, and how many it keeps.

    >>> kept_ranks((Keep(False, True, 1), Keep(True, True, 2)), 5)
    (1, 2)
    """
    skipped = 0
    for keep in keeps:
        named = min(keep.dice, dice)
        left = named if keep.keeps else dice - named
        if keep.keeps != keep.highest:
            skipped += dice - left
        dice = left
    return skipped, dice


def clamp_range(clamps: tuple[Clamp, ...]) -> tuple[int, int]:
    """The one range that a chain of min and max holds every face to."""
    low, high = -limits.NUMBER, limits.NUMBER
    for bound, value in clamps:
        hold = max if bound == "min" else min
        low, high = hold(low, value), hold(high, value)
    return low, high


def point_one_way(tests: Iterable[str]) -> bool:
    """Whether these signs can stand in one chain of comparisons, as in 6 <= 2d6 < 9."""
    signs = "".join(tests)
    return not ("!" in signs or ("<" in signs and ">" in signs))
