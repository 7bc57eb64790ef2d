"""Throws one die many times."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random

import numpy as np

from dicelab import limits
from dicelab.notation.tree.nodes import Die
from dicelab.simulation.table import Totals


def thrower(die: Die, rng: np.random.Generator) -> Callable[[int], Totals]:
    sides = die.sides
    if die.is_flat:
        return lambda count: rng.integers(die.faces[0].low, die.faces[0].high + 1, count)
    faces = np.array([face for low, high, _ in die.faces for face in range(low, high + 1)])
    times = [times for low, high, times in die.faces for _ in range(low, high + 1)]
    if sides <= limits.SIDES:
        table = np.repeat(faces, times)
        return lambda count: table[rng.integers(sides, size=count)]
    ends: Sequence[int] = list(accumulate(times))
    if sides < 2**63:
        bounds = np.array(ends)
        return lambda count: faces[bounds.searchsorted(rng.integers(sides, size=count), "right")]
    # numpy's integers stop at 64 bits, and floats would load the die.
    pick = Random(int(rng.integers(2**63))).randrange
    return lambda count: faces[[bisect_right(ends, pick(sides)) for _ in range(count)]]
