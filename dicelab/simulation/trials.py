"""Runs an experiment many times, in batches of bounded memory, and tallies what happened.

The batches' sizes do not depend on the number of trials. So for one seed, a longer simulation
begins with the same trials as a shorter one, and a page can add trials by asking for more.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

import numpy as np

from dicelab import limits
from dicelab.budget import checkpoint, is_budgeted, limit, room_for, spend, steps_left
from dicelab.errors import LimitError, whole_number
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.exact.tables import ascending
from dicelab.notation.tree.nodes import Node
from dicelab.simulation.cost import checked_cost
from dicelab.simulation.pool_arrays import Totals
from dicelab.simulation.record import Record
from dicelab.simulation.repeats import has_repeat, joined_lines
from dicelab.simulation.roller import Roller
from dicelab.simulation.runs import Runs
from dicelab.simulation.throwing import CELLS

_DICE_PER_STEP = 2
_FIRST_BATCH = 16
_FIRST_GAMES = 1024  # numpy takes about as long over a round of fewer games
_MOST_GAMES = 4096  # leaves room for pools that grow during a game
_LARGEST_BATCH = 2**16


@dataclass(frozen=True)
class Experiment:
    """Its results are the rolls' totals, then for a duel the first roll's margin.

    With a cut-off there is one roll, thrown until the total passes it, and one result.
    With `is_one_game`, the rolls are lines that all read the same games in a trial.
    """

    rolls: tuple[Node, ...]
    is_duel: bool = False
    cutoff: int | None = None
    is_one_game: bool = False


class TrialCounts(NamedTuple):
    seen: list[Distribution]  # one for each result
    mean_throws: Fraction


class Batch(NamedTuple):
    start: int  # the trials that came before
    results: list[Totals]
    watched: dict[int, list[Record]]  # by the trial's number, counted from 1
    throws: int  # in all of its runs, if there is a cut-off


def run_trials(experiment: Experiment, trials: int, seed: int | None) -> TrialCounts:
    trials = whole_number(trials, "The number of trials", 1, limit("TRIALS"))
    seen: list[Counter[int]] = [
        Counter() for _ in range(len(experiment.rolls) + experiment.is_duel)
    ]
    throws = 0
    for batch in rolled_batches(experiment, trials, seed, ()):
        for counter, totals in zip(seen, batch.results):
            counter.update(_counted(totals))
        room_for(170 * sum(map(len, seen)))
        throws += batch.throws
    tallies = [from_ways(ascending(counter)) for counter in seen]
    return TrialCounts(tallies, Fraction(throws, trials))


def rolled_batches(
    experiment: Experiment, trials: int, seed: int | None, watched: Collection[int]
) -> Iterator[Batch]:
    """The trials in order. Watching one changes nothing that is rolled."""
    seed = None if seed is None else whole_number(seed, "The seed", 0)
    width, run_length, dice, _ = checked_cost(experiment.rolls, experiment.cutoff, trials)
    _charge(trials, dice)
    roller = Roller(seed, width)
    first, largest = _FIRST_BATCH, _LARGEST_BATCH
    if any(map(has_repeat, experiment.rolls)):
        first, largest = min(_FIRST_GAMES, first * limits.DICE_PER_TRIAL // dice or 1), _MOST_GAMES
    for start, size in _batches(trials, first, max(1, min(largest, CELLS // width))):
        checkpoint(start / trials)
        wanted, throws = min(size, trials - start), 0
        places = [trial - start - 1 for trial in watched if start < trial <= start + wanted]
        if experiment.cutoff is None:
            results, seen = _roll_each(roller, experiment, size, places)
        else:
            runs = Runs(roller, experiment.rolls[0], experiment.cutoff, size, places)
            runs.finish(max(1, CELLS // width), ceil(run_length / 8))
            results, seen, throws = [runs.totals], runs.watched, int(runs.throws[:wanted].sum())
        numbered = {start + place + 1: each for place, each in seen.items()}
        yield Batch(start, [totals[:wanted] for totals in results], numbered, throws)


def _charge(trials: int, dice_per_trial: int) -> None:
    """A page's simulations draw on its budget. A Python user's have only the limits on dice."""
    if not is_budgeted():
        return
    most = int(steps_left() * _DICE_PER_STEP / dice_per_trial)
    if trials > most:
        raise LimitError(
            f"Rolling {trials:,} trials of this would take too long. Use at most {most:,}.", "STEPS"
        )
    spend(trials * dice_per_trial / _DICE_PER_STEP)


def _batches(trials: int, first: int, largest: int) -> Iterator[tuple[int, int]]:
    start = 0
    while start < trials:
        size = min(largest, max(first, start))
        yield start, size
        start += size


def _roll_each(
    roller: Roller, experiment: Experiment, size: int, watched: list[int]
) -> tuple[list[Totals], dict[int, list[Record]]]:
    watches = [{place: Record() for place in watched} for _ in experiment.rolls]
    if experiment.is_one_game and (lines := joined_lines(experiment.rolls)):
        results = roller.roll_lines(*lines, size, watches)
    else:
        results = [roller.roll(roll, size, each) for roll, each in zip(experiment.rolls, watches)]
    seen = {place: [watch[place] for watch in watches] for place in watched}
    if experiment.is_duel:
        results.append(results[0] - results[1])
    return results, seen


def _counted(totals: Totals) -> dict[int, int]:
    low = int(totals.min())
    if int(totals.max()) - low < len(totals):
        counts = np.bincount(totals - low)
        values = np.flatnonzero(counts)
        return dict(zip((values + low).tolist(), counts[values].tolist()))
    return dict(zip(*(each.tolist() for each in np.unique(totals, return_counts=True))))
