"""A batch of runs, each thrown until its total passes the cut-off."""

from collections.abc import Iterable

import numpy as np

from dicelab.notation.tree.nodes import Node
from dicelab.simulation.pool_arrays import Totals
from dicelab.simulation.record import Record
from dicelab.simulation.roller import Roller


class Runs:
    def __init__(
        self, roller: Roller, roll: Node, cutoff: int, size: int, watched: Iterable[int]
    ) -> None:
        self.roller, self.roll, self.cutoff = roller, roll, cutoff
        self.totals = np.zeros(size, np.int64)
        self.throws = np.zeros(size, np.int64)
        self.watched: dict[int, list[Record]] = {run: [] for run in watched}

    def finish(self, most_at_once: int, most_in_a_row: int) -> None:
        going, totals, made = np.arange(len(self.totals)), self.totals.copy(), 0
        while len(going):
            in_a_row = max(1, min(most_in_a_row, most_at_once // len(going)))
            thrown = self._throw(going, in_a_row)
            # Capped so that adding cannot overflow. Any throw that large ends the run anyway.
            after = totals + (
                thrown[0] if in_a_row == 1 else thrown.clip(0, self.cutoff + 1).sum(0)
            )
            stopped = np.flatnonzero(after > self.cutoff)
            if len(stopped):
                last = np.zeros(len(stopped), np.int64)
                finals = after[stopped]
                if in_a_row > 1:
                    running = totals[stopped] + thrown[:, stopped].cumsum(axis=0)
                    last = (running > self.cutoff).argmax(axis=0)
                    finals = running[last, np.arange(len(stopped))]
                self.totals[going[stopped]] = finals
                self.throws[going[stopped]] = made + last + 1
                still = np.flatnonzero(after <= self.cutoff)
                going, after = going[still], after[still]
            totals, made = after, made + in_a_row
        for run, throws in self.watched.items():
            del throws[self.throws[run] :]

    def _throw(self, going: Totals, in_a_row: int) -> Totals:
        places = np.flatnonzero(np.isin(going, list(self.watched))).tolist() if self.watched else []
        watch = {row * len(going) + at: Record() for at in places for row in range(in_a_row)}
        thrown = self.roller.roll(self.roll, in_a_row * len(going), watch)
        for at, record in watch.items():
            self.watched[int(going[at % len(going)])].append(record)
        return thrown.reshape(in_a_row, -1)
