"""Dice that are thrown again: rerolls and explosions."""

from collections import defaultdict
from collections.abc import Callable
from itertools import accumulate, repeat
from math import comb, log2
from operator import mul

from dicelab import limits
from dicelab.budget import hold, paced, spend
from dicelab.errors import DiceError
from dicelab.exact import sums
from dicelab.exact.cost import (
    STEPS_A_CALL,
    Size,
    Ways,
    bits_of,
    check_table,
    reserve,
    steps_for,
    table_bytes,
)
from dicelab.exact.ordinary import ordinary_counts
from dicelab.exact.tables import add_row, ascending, checked


def split(die: Ways, matches: Callable[[int], bool]) -> tuple[Ways, Ways]:
    """The faces that match, and the others."""
    spend(STEPS_A_CALL + 8 * len(die))
    matching = {face: ways for face, ways in die.items() if matches(face)}
    return matching, {face: ways for face, ways in die.items() if face not in matching}


def reroll_once(die: Ways, matches: Callable[[int], bool]) -> Ways:
    """
    >>> reroll_once({1: 1, 2: 1}, lambda face: face == 1)
    {1: 1, 2: 3}
    """
    matching, _ = split(die, matches)
    again, sides = sum(matching.values()), sum(die.values())
    if not again:
        return die
    bits = log2(sides)
    reserve(Size(0, 0, 0, len(die), 2 * bits), steps_for(len(die), bits, bits) + 2 * len(die))
    return {face: n * (again if face in matching else again + sides) for face, n in die.items()}


def reroll_until(die: Ways, matches: Callable[[int], bool]) -> Ways:
    _, others = split(die, matches)
    if not others:
        raise DiceError("Every face is rerolled, so the rolling never ends. Let some face stand.")
    return others


def explode(exploding: Ways, stopping: Ways) -> Ways:
    """The sum of one die's throws, built from the last throw allowed back to the first."""
    sides = sum(exploding.values()) + sum(stopping.values())
    throws = limits.EXPLOSIONS + 1
    check_table((len(exploding) - 1) * throws + 1, throws * log2(sides))
    add_row(later := dict(exploding), stopping, 1)
    later = checked(later)
    for unthrown in range(1, throws):
        later = sums.add(exploding, later)
        add_row(later, stopping, sides**unthrown)
        later = ascending(later)
    check_table(len(later), throws * log2(sides))
    return later


def exploded_pools(how_many: Ways, sides: int) -> dict[tuple[int, ...], int]:
    """Weights for each (exploding faces, stopping faces) that separate exploded dice can show.

    A die's throws are some exploding faces and then one that stops, or exploding faces up to
    the cap. So the dice on the table are two kinds, each uniform over its own faces. Throws
    that are not made count as made and ignored, so that all ways are equally likely.
    The weights are held in the caller's budget.
    """
    most, throws = max(how_many), limits.EXPLOSIONS + 1
    cases = sum(throws * (dice + 1) ** 2 // 2 for dice in how_many)
    bits = most * throws * log2(sides)
    check_table(1, bits + bits_of(how_many))
    hold(table_bytes(throws * (most + 1) ** 2 // 2, 800 + bits / 2))
    spend(10 * cases + steps_for(cases, bits / 2, 3 * most + bits_of(how_many)))
    powers = list(accumulate(repeat(sides, most * throws), mul, initial=1))
    pools: defaultdict[tuple[int, ...], int] = defaultdict(int)
    for stopped in paced(range(most + 1)):
        lengths = ordinary_counts({throws: stopped})
        for dice, dice_ways in how_many.items():
            if dice >= stopped:
                chosen = dice_ways * comb(dice, stopped)
                for exploded, orders in enumerate(lengths, throws * (dice - stopped)):
                    unthrown = most * throws - exploded - stopped
                    pools[exploded, stopped] += chosen * orders * powers[unthrown]
    return dict(pools)
