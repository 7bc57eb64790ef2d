"""Draws from a bag without putting back. The things in it are numbered, and numbers are drawn."""

from itertools import accumulate
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicelab.budget import limit
from dicelab.errors import DiceError
from dicelab.notation.tree.nodes import Die
from dicelab.simulation.pool_arrays import ThrownPool, Totals

_SHUFFLED = 4  # a bag is shuffled whole unless it holds more than so many times the draw


def drawn(bag: Die, how_many: Totals, rng: np.random.Generator) -> ThrownPool:
    rows = int(how_many.max(initial=0))
    if rows > min(bag.sides, limit("DICE")):
        raise DiceError(f"A draw of {rows:,} is too many for this bag. Draw fewer.")
    things = _different_numbers(bag.sides, rows, len(how_many), rng)
    sizes = ((high - low + 1) * times for low, high, times in bag.faces)
    starts = np.array([0, *accumulate(sizes)], things.dtype)
    lows, _, times = np.array(bag.faces, things.dtype).T
    stretch = starts.searchsorted(things, "right") - 1
    faces = lows[stretch] + (things - starts[stretch]) // times[stretch]
    return ThrownPool(faces.astype(np.int64), np.arange(rows)[:, None] < how_many)


def _different_numbers(
    below: int, rows: int, trials: int, rng: np.random.Generator
) -> NDArray[Any]:
    """In a random order, so that the first few rows are a fair draw too."""
    if below <= _SHUFFLED * rows:
        return rng.permuted(np.tile(np.arange(below)[:, None], trials), axis=0)[:rows]
    pick = Random(int(rng.integers(2**63))).randrange

    def picked(count: int) -> NDArray[Any]:
        if below < 2**63:
            return rng.integers(below, size=count)
        return np.array([pick(below) for _ in range(count)], object)  # too large for numpy

    # A number that is out already is picked again. That favours no number over another.
    things, doubtful = picked(rows * trials).reshape(rows, trials), np.arange(trials)
    while len(doubtful):
        order = np.argsort(things[:, doubtful], axis=0, kind="stable")
        ranks, columns = np.nonzero(np.diff(things[order, doubtful], axis=0) == 0)
        things[order[ranks + 1, columns], doubtful[columns]] = picked(len(ranks))
        doubtful = doubtful[np.unique(columns)]
    return things
