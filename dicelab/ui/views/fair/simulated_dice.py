"""Fair dice, each thrown as often as the visitor's, to count how many come out as uneven."""

from collections.abc import Sequence
from math import lcm
from typing import NamedTuple

import numpy as np

from dicelab.budget import spend
from dicelab.exact.cost import steps_for

CROWD_SIZE = 100


class Thrown(NamedTuple):
    counts: list[int]
    is_as_uneven: bool


def fair_crowd(seen: tuple[int, ...], ways: tuple[int, ...], seed: int) -> list[Thrown]:
    """From the most even to the most uneven. `ways` are those of each total that was counted."""
    out_of, common = sum(ways), lcm(*ways)
    spend(steps_for((CROWD_SIZE + 1) * len(ways), common.bit_length()))
    # numpy gives the last total whatever rounding leaves over, so it must be the likeliest.
    order = sorted(range(len(ways)), key=ways.__getitem__)
    chances = [ways[place] / out_of for place in order]
    thrown = np.random.default_rng(seed).multinomial(sum(seen), chances, CROWD_SIZE)
    shares = [common // each for each in ways]

    def unevenness(counts: Sequence[int]) -> int:
        """An integer that ranks equally many rolls as Pearson's statistic does, ties included."""
        return sum(times * times * share for times, share in zip(counts, shares))

    yours = unevenness(seen)
    scored = sorted((unevenness(each), each) for each in thrown[:, np.argsort(order)].tolist())
    return [Thrown(counts, score >= yours) for score, counts in scored]
