"""The trials that a part of a roll is made for, and the named rolls that they have made so far."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicelab.budget import room_for
from dicelab.notation.tree.nodes import Die, Node
from dicelab.simulation.table import ThrownPool, Totals

Places = NDArray[np.intp]


class Fallen(NamedTuple):
    face: int
    counts: bool  # False for a die that was dropped, or that missed in a count
    die: Die | None = None  # the die thrown, unless the face is another roll's total


# The trials to look at, each with a list for its dice.
Watch = dict[int, list[Fallen]]


class Named:
    """A named roll. It is made in a trial when that trial first needs it."""

    def __init__(self, node: Node, scope: Scope) -> None:
        self.node, self.scope = node, scope
        self.is_made = np.zeros(scope.trials, bool)
        self.totals = np.zeros(scope.trials, np.int64)
        self.faces = np.zeros((0, scope.trials), np.int64)
        self.kept = np.zeros((0, scope.trials), bool)

    def record(self, trials: Places, totals: Totals, dice: ThrownPool | None) -> None:
        self.is_made[trials], self.totals[trials] = True, totals
        if dice is not None:
            rows = len(dice.faces)
            more = ((0, max(0, rows - len(self.faces))), (0, 0))
            self.faces, self.kept = np.pad(self.faces, more), np.pad(self.kept, more)
            self.faces[:rows, trials], self.kept[:rows, trials] = dice.faces, dice.counting


@dataclass(frozen=True)
class Scope:
    trials: int
    watch: Watch
    # Each name's roll, and which of that roll's trials each of these is.
    names: dict[str, tuple[Named, Places]] = field(default_factory=dict)

    def only(self, trials: Places) -> Scope:
        """Some of the trials, ascending."""
        places = np.searchsorted(trials, list(self.watch)).tolist()
        watch = {
            place: fallen
            for place, (trial, fallen) in zip(places, self.watch.items())
            if place < len(trials) and trials[place] == trial
        }
        return Scope(len(trials), watch, self.unwatched(trials).names)

    def unwatched(self, trials: Places | None = None) -> Scope:
        """These trials, in any order and as often as listed, with their dice not shown."""
        if trials is None:
            return Scope(self.trials, {}, self.names)
        return Scope(len(trials), {}, {k: (n, at[trials]) for k, (n, at) in self.names.items()})

    def naming(self, name: str, node: Node) -> Scope:
        named = Named(node, self), np.arange(self.trials)
        return Scope(self.trials, self.watch, self.names | {name: named})

    def show(self, dice: ThrownPool, counts: NDArray[np.bool_] | None, die: Node | None) -> None:
        thrown = die if isinstance(die, Die) else None
        room_for(100 * sum(len(fallen) + len(dice.faces) for fallen in self.watch.values()))
        for trial, fallen in self.watch.items():
            present = dice.present
            rows = range(len(dice.faces)) if present is None else np.flatnonzero(present[:, trial])
            fallen += [
                Fallen(
                    int(dice.faces[row, trial]), counts is None or bool(counts[row, trial]), thrown
                )
                for row in rows
            ]
