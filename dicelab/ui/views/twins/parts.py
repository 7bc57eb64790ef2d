"""Whether a twin of three dice or more is only smaller twins and some of the target's own dice."""

from collections import Counter
from itertools import combinations, product
from typing import NamedTuple

from dicelab.questions.dice_sets import sum_of
from dicelab.search.twins.find import DiceSet


class Parts(NamedTuple):
    kept: int  # the target's own dice
    groups: tuple[int, ...]  # how many dice are in each smaller twin


def parts_of(twin: DiceSet, ordinary: DiceSet) -> Parts | None:
    """None if it has no part that stands for some of the target's dice by itself.

    >>> d4 = (1, 2, 3, 4)
    >>> parts_of(((1, 2, 2, 3), d4, (1, 3, 3, 5)), (d4,) * 3)
    Parts(kept=1, groups=(2,))
    """
    if len(twin) != len(ordinary) or len(twin) < 3:
        return None
    new, old = _without(twin, ordinary), _without(ordinary, twin)
    kept, groups = len(twin) - len(new), []
    # The dice that are left over match each other too, so the last group needs no check.
    while pair := _smaller_twin(new, old):
        new, old = _without(new, pair[0]), _without(old, pair[1])
        groups.append(len(pair[0]))
    return Parts(kept, (*groups, len(new))) if len(new) < len(twin) else None


def _without(dice: DiceSet, others: DiceSet) -> DiceSet:
    return tuple((Counter(dice) - Counter(others)).elements())


def _smaller_twin(new: DiceSet, old: DiceSet) -> tuple[DiceSet, DiceSet] | None:
    for size in range(2, len(new) // 2 + 1):
        for mine, theirs in product(
            *(dict.fromkeys(combinations(each, size)) for each in (new, old))
        ):
            if _ends(mine) == _ends(theirs) and sum_of(mine) == sum_of(theirs):
                return mine, theirs
    return None


def _ends(dice: DiceSet) -> tuple[int, int]:
    """A quick test that rules out nearly every group."""
    return sum(map(min, dice)), sum(map(max, dice))
