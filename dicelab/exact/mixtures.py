"""Tables laid over one another, as when the number of dice is rolled."""

from collections import defaultdict
from collections.abc import Iterable
from math import log2

from dicelab.budget import afford, hold, room_for, scratch, spend
from dicelab.exact.cost import (
    Ways,
    bits_of,
    check_table,
    steps_for,
    table_bytes,
)
from dicelab.exact.sums import repeat
from dicelab.exact.tables import ascending


def mixture(parts: Iterable[tuple[int, Ways]]) -> Ways:
    """Tables laid over one another, each with its counts multiplied by a weight.

    >>> mixture([(3, {1: 1, 2: 1}), (2, {2: 3})])
    {1: 3, 2: 9}
    """
    mixed: defaultdict[int, int] = defaultdict(int)
    longest = held = 0.0
    with scratch():
        for weight, part in parts:
            bits, weight_bits = bits_of(part), log2(weight)
            longest = max(longest, bits + weight_bits)
            check_table(len(part), longest)
            spend(60 + 2 * len(part) + steps_for(len(part), bits, weight_bits))
            for total, ways in part.items():
                mixed[total] += weight * ways
            hold(-held)
            check_table(len(mixed), longest)
            hold(held := table_bytes(len(mixed), longest))
    spend(3 * len(mixed))
    return ascending(mixed)


def evened(how_many: Ways, sides: int) -> Ways:
    """The ways of each number of dice, with those left unrolled counted as rolled and ignored.

    That makes all ways equally likely, however many dice are rolled.
    """
    if len(how_many) == 1:
        return how_many
    most = max(how_many)
    bits = (most - min(how_many)) * log2(sides)
    check_table(1, most * log2(sides) + bits_of(how_many))
    room_for(table_bytes(len(how_many), bits / 2 + bits_of(how_many)))
    spend(steps_for(4 * len(how_many), bits / 2, bits_of(how_many)))
    weights, unrolled, previous = {}, 1, most
    for dice in reversed(how_many):
        unrolled *= sides ** (previous - dice)
        weights[dice], previous = how_many[dice] * unrolled, dice
    return ascending(weights)


def repeat_at_random(die: Ways, how_many: Ways) -> Ways:
    """The ways of the sum of a rolled number of dice. The most go first, to be refused first."""
    if len(how_many) == 1:
        return repeat(die, *how_many)
    weights = evened(how_many, sum(die.values()))
    check_table((len(die) - 1) * max(how_many) + 1, bits_of(die) * max(how_many))
    afford(steps_for(3 * (len(die) - 1) * sum(how_many), bits_of(die) * max(how_many) / 2))
    return mixture((weights[times], repeat(die, times)) for times in reversed(weights))
