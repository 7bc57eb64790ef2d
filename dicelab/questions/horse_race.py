"""The horse race: each total is a horse, and each throw moves the horse of its total one step.

A horse wins on the throw that gives it its last step. The throws before that hold all its other
steps, and some run of the others' steps in which none of them finishes. Such runs are counted as
a product of truncated exponential series, one for each other horse. The product of them all is
made once, and each horse's own series is divided out of it.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted, spend
from dicelab.errors import LimitError, whole_number
from dicelab.exact.cost import steps_for
from dicelab.exact.distribution import Distribution, reduced, ways_of
from dicelab.notation.tree.nodes import Node
from dicelab.simulation.games import endless_throws
from dicelab.simulation.record import Throw


class HorseRace(NamedTuple):
    wins: dict[int, Fraction]  # each total's chance of finishing first
    mean_throws: Fraction

    @property
    def favourites(self) -> list[int]:
        best = max(self.wins.values())
        return [total for total, chance in self.wins.items() if chance == best]


@budgeted(mend="Bring the finish line nearer, or use a smaller roll.")
def horse_race(throw: Distribution, finish: int) -> HorseRace:
    """The first horse to take `finish` steps wins.

    >>> horse_race(Distribution({1: 2, 2: 1}), 2).wins
    {1: Fraction(20, 27), 2: Fraction(7, 27)}
    """
    _check(len(throw.ways), finish)
    weights = reduced(ways_of(throw))
    out_of = sum(weights.values())
    longest = len(weights) * (finish - 1) + 1
    bits = longest * out_of.bit_length()
    # Each horse is multiplied in and divided out, and then its terms are added up.
    by_bits = finish * (out_of.bit_length() + longest.bit_length()) / 2
    spend(len(weights) * steps_for(2 * longest * (finish + 2), bits / 2, by_bits))
    spend(len(weights) * steps_for(8, bits, bits))
    runs = [1]
    for weight in weights.values():
        runs = _with_horse(runs, weight, finish)
    wins, throws = {}, 0
    for total, weight in weights.items():
        ways = lengths = 0
        for others, count in enumerate(_without_horse(runs, weight, finish)):
            races = comb(others + finish - 1, others) * weight**finish * count
            # A race that ends a throw sooner stands for `out_of` times as many of the longest.
            ways = ways * out_of + races
            lengths = lengths * out_of + races * (others + finish)
        wins[total] = Fraction(ways, out_of**longest)
        throws += lengths
    return HorseRace(wins, Fraction(throws, out_of**longest))


def _check(horses: int, finish: int) -> None:
    if horses > limits.HORSES:
        raise LimitError(
            f"This roll has {horses:,} different totals, and the track has room for "
            f"{limits.HORSES} horses. Use fewer dice or fewer sides.",
            "HORSES",
        )
    if whole_number(finish, "The number of steps to the finish", 1) > limits.HORSE_STEPS:
        raise LimitError(
            f"A track of {finish:,} steps is past the limit of {limits.HORSE_STEPS}. "
            "Bring the finish line nearer.",
            "HORSE_STEPS",
        )


def _with_horse(runs: Sequence[int], weight: int, finish: int) -> list[int]:
    """`runs[n]` counts the ways for n throws to move only certain horses, and finish none."""
    powers = [weight**steps for steps in range(finish)]
    more = [0] * (len(runs) + finish - 1)
    for throws, count in enumerate(runs):
        for steps, power in enumerate(powers):
            more[throws + steps] += comb(throws + steps, steps) * power * count
    return more


def _without_horse(runs: Sequence[int], weight: int, finish: int) -> list[int]:
    """Undoes `_with_horse`."""
    powers = [weight**steps for steps in range(finish)]
    fewer: list[int] = []
    for throws, count in enumerate(runs[: len(runs) - finish + 1]):
        own = range(1, min(finish, throws + 1))
        fewer.append(count - sum(comb(throws, k) * powers[k] * fewer[throws - k] for k in own))
    return fewer


def played_horse_race(throw: Node, finish: int, seed: int) -> list[Throw]:
    """Really throws the dice until a horse has won."""
    steps: dict[int, int] = {}
    throws = []
    for dice, total in endless_throws(throw, seed):
        throws.append(Throw(dice, total))
        steps[total] = steps.get(total, 0) + 1
        if steps[total] == finish:
            break
    return throws
