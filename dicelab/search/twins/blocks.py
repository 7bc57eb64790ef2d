"""Which of a target's building blocks each die of a set was given."""

from collections import Counter
from math import gcd
from typing import NamedTuple

from dicelab.exact.distribution import Distribution, size_of
from dicelab.search.twins.factors import Factor, factorise
from dicelab.search.twins.find import DiceSet, polynomial_of


class Blocks(NamedTuple):
    """Each die is its share of the factors, moved up to its lowest face and repeated."""

    factors: list[Factor]
    stride: int  # a factor's powers count in steps of this
    shares: list[list[int]]  # for each die, its copies of each factor
    repeats: list[int]


def building_blocks(target: Distribution, dice: DiceSet) -> Blocks:
    factors, stride = factorise(polynomial_of(target)), size_of(target).stride or 1
    shares, repeats = [], []
    for die in dice:
        counts = Counter(die)
        repeats.append(gcd(*counts.values()))
        own = tuple(counts[face] // repeats[-1] for face in range(die[0], die[-1] + 1, stride))
        copies = {factor.coefficients: factor.copies for factor in factorise(own)}
        shares.append([copies.get(factor.coefficients, 0) for factor in factors])
    return Blocks(factors, stride, shares, repeats)
