"""Facts about a few dice whose faces are listed, and about rolls set side by side."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from math import prod
from operator import add
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted, spend
from dicelab.errors import DiceError
from dicelab.exact.cost import ratio, steps_for
from dicelab.exact.distribution import Distribution
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.tree.build import plus
from dicelab.questions.arguments import (
    Roll,
    RollOrFaces,
    as_roll,
    checked_list,
    dice_faces,
    totals,
    tree_of_totals,
)
from dicelab.questions.twins.puzzle import shown_dice

FaceList = Sequence[int]


class Doubles(NamedTuple):
    ways: int  # for all the dice to show the same number
    out_of: int

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.out_of)


class Attempt(NamedTuple):
    """How near some dice come to a target."""

    distribution: Distribution
    matching: list[int]  # the target's totals that have just the right chance
    too_often: list[int]
    too_seldom: list[int]
    totals: int  # how many the target has

    @property
    def is_match(self) -> bool:
        return len(self.matching) == self.totals


@budgeted()
def doubles(dice: str | Iterable[Iterable[int]]) -> Doubles:
    """The ways for all the dice to show the same face. A bonus is not on a face.

    >>> doubles("2d6+1"), doubles([(1, 2, 2, 3, 3, 4), (1, 3, 4, 5, 6, 8)]).chance
    (Doubles(ways=6, out_of=36), Fraction(1, 9))
    """
    faces = shown_dice(tree_of_totals(dice))[0] if isinstance(dice, str) else dice_faces(dice)
    if faces is None:
        raise DiceError(
            f"Doubles need a sum of up to {limits.SEARCH_DICE} plain dice, such as 2d6+1."
        )
    counts = [Counter(die) for die in faces]
    alike = sum(prod(each[face] for each in counts) for face in counts[0])
    return Doubles(alike, prod(map(len, faces)))


@budgeted(2)
def check_attempt(dice: Iterable[RollOrFaces], target: Roll) -> Attempt:
    """Which of the target's totals the sum of these dice gets right.

    >>> check_attempt([(1, 2), (1, 3)], "2d2").matching
    [2, 4]
    """
    each = checked_list(dice, "dice", 1, limits.SEARCH_DICE)
    total = plus(*(tree_of_totals(as_roll(die)) for die in each))
    wanted, attempt = totals(target), chances(total)
    too_often, too_seldom = totals_off(attempt, wanted)
    matching = sorted(wanted.ways.keys() - {*too_often, *too_seldom})
    return Attempt(attempt, matching, too_often, too_seldom, len(wanted.ways))


def sum_of(dice: Sequence[FaceList]) -> Distribution:
    return reduce(add, map(Distribution.from_faces, dice))


def totals_off(attempt: Distribution, target: Distribution) -> tuple[list[int], list[int]]:
    """The totals that come up too often, and those that come up too seldom."""
    common = ratio(attempt.out_of, target.out_of)
    for roll, factor in ((attempt, common.denominator), (target, common.numerator)):
        spend(steps_for(len(roll.ways), roll.out_of.bit_length(), factor.bit_length()) / 2)
    excess = {
        total: attempt.ways.get(total, 0) * common.denominator
        - target.ways.get(total, 0) * common.numerator
        for total in sorted({*attempt.ways, *target.ways})
    }
    return [t for t, n in excess.items() if n > 0], [t for t, n in excess.items() if n < 0]


def identical_groups(rolls: Sequence[Distribution]) -> list[list[int]]:
    """The places of rolls that have the same chances as each other."""
    groups: dict[int, list[int]] = {}
    for place, roll in enumerate(rolls):
        groups.setdefault(rolls.index(roll), []).append(place)
    return [group for group in groups.values() if len(group) > 1]
