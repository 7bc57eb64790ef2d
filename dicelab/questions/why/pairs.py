"""A duel as every throw of one hand against every throw of the other."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from dicelab.budget import paced
from dicelab.exact.distribution import Distribution


class DuelRow(NamedTuple):
    """One of a hand's totals, and the other's ways to fall short of it, match it or beat it."""

    total: int
    ways: int
    wins: int
    ties: int
    losses: int


def rows_against(hand: Distribution, other: Distribution) -> Iterator[DuelRow]:
    """
    >>> [*rows_against(Distribution({3: 2}), Distribution({1: 4, 3: 1, 5: 1}))]
    [DuelRow(total=3, ways=2, wins=4, ties=1, losses=1)]
    """
    totals, below = list(other.ways), [0, *accumulate(other.ways.values())]
    for total, ways in paced(hand.ways.items(), 20):
        wins, reached = below[bisect_left(totals, total)], below[bisect_right(totals, total)]
        yield DuelRow(total, ways, wins, reached - wins, other.out_of - reached)
