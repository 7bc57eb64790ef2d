"""Sums of a number of dice that is itself rolled."""

from math import log2

from dicelab.budget import afford
from dicelab.exact.cost import Size, Ways, bits_of, check_table, reserve, steps_for
from dicelab.exact.sums import repeat
from dicelab.exact.tables import ascending, checked, mixed


def evened(how_many: Ways, sides: int) -> Ways:
    """The ways of each number of dice, with those left unrolled counted as rolled and ignored.

    That makes all ways equally likely, however many dice are rolled.
    """
    if len(how_many) == 1:
        return how_many
    most = max(how_many)
    bits = (most - min(how_many)) * log2(sides)
    check_table(1, most * log2(sides) + bits_of(how_many))
    size = Size(1, len(how_many), 1, 1, bits / 2 + bits_of(how_many))
    reserve(size, steps_for(4 * len(how_many), bits / 2, bits_of(how_many)), copies=1)
    weights, unrolled, previous = {}, 1, most
    for dice in reversed(how_many):
        unrolled *= sides ** (previous - dice)
        weights[dice], previous = how_many[dice] * unrolled, dice
    return ascending(weights)


def repeat_at_random(die: Ways, how_many: Ways) -> Ways:
    """The ways of the sum of a rolled number of dice. The most go first, to be refused first."""
    if len(how_many) == 1:
        return repeat(die, *how_many)
    check_table(1, bits_of(die) * max(how_many) + bits_of(how_many))
    check_table((len(die) - 1) * max(how_many) + 1, bits_of(die) * max(how_many))
    afford(steps_for(3 * (len(die) - 1) * sum(how_many), bits_of(die) * max(how_many) / 2))
    return checked(mixed((how_many[times], repeat(die, times)) for times in reversed(how_many)))
