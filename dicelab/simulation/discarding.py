"""`given`: throws again and again, and keeps the throws that pass the test.

The throws are one long stream, and the nth that passes is the nth trial. Which throws belong to a
watched trial is known only afterwards, so those stretches are thrown again from their seeds.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from dicelab.simulation.pool_arrays import Totals
from dicelab.simulation.record import Record, Watch
from dicelab.simulation.scope import Places, Scope

DISCARDS_RECORDED = 4


class PassingThrows(NamedTuple):
    passes: Places  # the throws in which the test held
    totals: Totals  # of those throws


def passing(
    attempt: Callable[[int, int, Watch], PassingThrows],
    scope: Scope,
    rng: np.random.Generator,
    most_at_once: int,
) -> Totals:
    """`attempt` gets a seed and a number of throws. The same two always give the same throws."""
    stretches: list[tuple[int, range]] = []
    passes, totals = [], []
    thrown = found = 0
    while found < scope.trials:
        # As many as should be needed at the rate so far, with a few to spare.
        likely = (scope.trials - found + 8) * (thrown + 1) // (found + 1)
        seed, size = int(rng.integers(2**63)), min(likely, max(most_at_once, scope.trials))
        made = attempt(seed, size, {})
        stretches.append((seed, range(thrown, thrown + size)))
        passes.append(thrown + made.passes)
        totals.append(made.totals)
        thrown, found = thrown + size, found + len(made.passes)
    wanted = _throws_to_watch(scope.watch, np.concatenate([[-1], *passes]))
    for seed, stretch in stretches:
        if watch := {at - stretch.start: each for at, each in wanted.items() if at in stretch}:
            attempt(seed, len(stretch), watch)
    return np.concatenate(totals)[: scope.trials]


def _throws_to_watch(trials: Watch, passes: Places) -> Watch:
    """Trial n is the throws after `passes[n]`, up to `passes[n + 1]`."""
    throws: Watch = {}
    for trial, record in trials.items():
        before, last = passes[trial : trial + 2].tolist()
        failed = range(before + 1, last)
        discards = {at: Record() for at in failed[-DISCARDS_RECORDED:]}
        record.discarded += len(failed)
        record.discards = list(discards.values())
        throws |= discards | {last: record}
    return throws
