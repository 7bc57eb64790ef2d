"""Stops a simulation at chosen trials, to show the dice there and the tally so far."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dicelab import limits
from dicelab.budget import limit
from dicelab.simulation.cost import checked_cost
from dicelab.simulation.record import Record
from dicelab.simulation.trials import Experiment, rolled_batches

# The lowest total of each bar, ascending. The end bars also take whatever lies beyond them.
Bars = tuple[int, ...]
MARGIN_BARS = (-1, 0, 1)  # for a duel: behind, level and ahead


class Stop(NamedTuple):
    trials: int
    tallies: list[list[int]]  # for each result, the count in each bar
    throws: list[Record]  # those of the last trial, if it was watched


class Capacity(NamedTuple):
    dice_per_trial: int
    most_trials: int
    dice_recorded: int  # of a trial that is watched


def capacity(experiment: Experiment) -> Capacity:
    """How far an experiment can go while a visitor waits."""
    cost = checked_cost(experiment.rolls, experiment.cutoff, 1)
    dice = min(limit("DICE_SIMULATED"), limits.PAGE_DICE)
    return Capacity(cost.dice, min(limit("TRIALS"), dice // cost.dice), cost.recorded)


def replay(
    experiment: Experiment,
    seed: int,
    bars: Sequence[Bars],
    watched: Sequence[int],
    unwatched: Sequence[int] = (),
    again: Sequence[tuple[int, Bars]] = (),
) -> list[Stop]:
    """A stop after each of these numbers of trials, in order. Each is at least 1.

    `again` tallies a result a second time, in other bars.
    """
    tallied = [*enumerate(bars), *again]
    marks = sorted({*watched, *unwatched})
    sums = [np.zeros(len(each), np.int64) for _, each in tallied]
    stops = []
    for batch in rolled_batches(experiment, marks[-1], seed, watched):
        size = len(batch.results[0])
        inside = [mark for mark in marks if batch.start < mark <= batch.start + size]
        # Each trial belongs to the stretch that ends at the next mark.
        stretch = np.searchsorted(inside, np.arange(size) + batch.start + 1)
        running = []
        for place, (result, each) in enumerate(tallied):
            totals = batch.results[result]
            cells = stretch * len(each) + np.searchsorted(each[1:], totals, "right")
            counts = np.bincount(cells, minlength=(len(inside) + 1) * len(each))
            running.append(sums[place] + counts.reshape(-1, len(each)).cumsum(axis=0))
            sums[place] = running[-1][-1]
        stops += [
            Stop(mark, [rows[row].tolist() for rows in running], batch.watched.get(mark, []))
            for row, mark in enumerate(inside)
        ]
    return stops
