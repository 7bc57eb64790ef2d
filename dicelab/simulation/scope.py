"""The trials that a part of a roll is made for, and the named rolls that they have made so far."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicelab.budget import room_for
from dicelab.notation.tree.nodes import Definition, Die, Node, Number
from dicelab.simulation.pool_arrays import Mask, ThrownPool, Totals
from dicelab.simulation.record import RecordedDie, Watch

Places = NDArray[np.intp]


class PoolView(NamedTuple):
    """A pool as questions see it: a row for each die, and a column for each trial."""

    faces: Totals
    there: Mask
    seen: dict[int, list[RecordedDie | None]]  # for each watched trial, the die in each row

    def watched(self, mask: Mask) -> Iterator[tuple[RecordedDie, bool]]:
        for trial, dice in self.seen.items():
            rows = zip(dice, mask[:, trial].tolist())
            yield from ((die, is_set) for die, is_set in rows if die)

    def mark_used(self, used: Mask) -> None:
        for die, is_used in self.watched(used):
            die.is_used = die.is_used or is_used


def stacked(views: list[PoolView]) -> PoolView:
    faces, there, seen = zip(*views)
    joined = {trial: [die for each in seen for die in each[trial]] for trial in seen[0]}
    return PoolView(np.vstack(faces), np.vstack(there), joined)


class NamedRoll:
    """A named roll. It is made in a trial when that trial first needs it."""

    def __init__(self, node: Node, scope: Scope) -> None:
        self.node, self.scope = node, scope
        self.is_made = np.zeros(scope.trials, bool)
        self.totals = np.zeros(scope.trials, np.int64)
        self.faces = np.zeros((0, scope.trials), np.int64)
        self.kept = np.zeros((0, scope.trials), bool)
        self.seen: dict[int, list[RecordedDie | None]] = {}

    def unmade(self, trials: Places) -> Places:
        """Those that it has not been made in, ascending and each once."""
        is_wanted = np.zeros_like(self.is_made)
        is_wanted[trials] = True
        return np.flatnonzero(is_wanted & ~self.is_made)

    def record(self, trials: Places, totals: Totals, view: PoolView | None = None) -> None:
        at = slice(None) if len(trials) == self.scope.trials else trials  # a slice is faster
        self.is_made[at], self.totals[at] = True, totals
        if view is not None:
            rows = len(view.faces)
            if rows > len(self.faces):
                more = np.zeros((rows - len(self.faces), self.scope.trials), bool)
                self.faces, self.kept = np.vstack([self.faces, more]), np.vstack([self.kept, more])
            self.faces[:rows, at], self.kept[:rows, at] = view.faces, view.there
            self.seen |= {int(trials[place]): dice for place, dice in view.seen.items()}

    def view(self, trials: Places, watched: Iterable[int]) -> PoolView:
        found = {place: self.seen.get(int(trials[place]), []) for place in watched}
        rows = len(self.faces)
        seen = {place: dice + [None] * (rows - len(dice)) for place, dice in found.items()}
        return PoolView(self.faces[:, trials], self.kept[:, trials], seen)


@dataclass(frozen=True)
class Scope:
    trials: int
    watch: Watch
    # Each name's roll, and which of that roll's trials each of these is.
    names: dict[str, tuple[NamedRoll, Places]] = field(default_factory=dict)
    feeds: str | None = None  # the changing number that its dice are thrown for

    def only(self, trials: Places) -> Scope:
        """Some of the trials, ascending."""
        if len(trials) == self.trials:
            return self
        places = np.searchsorted(trials, list(self.watch)).tolist() if self.watch else []
        watch = {
            place: record
            for place, (trial, record) in zip(places, self.watch.items())
            if place < len(trials) and trials[place] == trial
        }
        return Scope(len(trials), watch, self.unwatched(trials).names, self.feeds)

    def unwatched(self, trials: Places | None = None) -> Scope:
        """These trials, in any order and as often as listed, with their dice not shown."""
        if trials is None:
            return Scope(self.trials, {}, self.names)
        return Scope(len(trials), {}, {k: (n, at[trials]) for k, (n, at) in self.names.items()})

    def naming(
        self, definitions: Iterable[Definition], fed: Mapping[str, str] | None = None
    ) -> Scope:
        """`fed` gives the changing number, if any, that each name's dice are thrown for."""
        scope = self
        for name, node in definitions:
            own = scope.feeding(fed[name]) if fed and name in fed else scope
            scope = scope._with(name, NamedRoll(node, own))
        return scope

    def feeding(self, number: str) -> Scope:
        return replace(self, feeds=number) if self.watch else self

    def knowing(self, values: dict[str, Totals]) -> Scope:
        """With names whose value in each trial is settled already."""
        scope = self
        for name, totals in values.items():
            named = NamedRoll(Number(0), self)
            named.is_made[:], named.totals = True, totals
            scope = scope._with(name, named)
        return scope

    def _with(self, name: str, named: NamedRoll) -> Scope:
        names = self.names | {name: (named, np.arange(self.trials))}
        return Scope(self.trials, self.watch, names, self.feeds)

    def show(self, dice: ThrownPool, die: Node | None) -> PoolView:
        """Puts dice that have just been thrown in the records of the watched trials."""
        view = PoolView(dice.faces, dice.counting, {})
        if not self.watch:
            return view
        thrown, rows = die if isinstance(die, Die) else None, len(dice.faces)
        room_for(100 * sum(len(record.dice) + rows for record in self.watch.values()))
        for trial, record in self.watch.items():
            present = [True] * rows if dice.present is None else dice.present[:, trial].tolist()
            column = zip(view.faces[:, trial].tolist(), view.there[:, trial].tolist(), present)
            seen = [
                RecordedDie(face, thrown, kept, feeds=self.feeds) if there else None
                for face, kept, there in column
            ]
            view.seen[trial] = seen
            record.dice += filter(None, seen)
        return view


RollFunction = Callable[[Node, Scope], Totals]
