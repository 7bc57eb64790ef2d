"""Pools that are made from other pools, and two pools that are paired off."""

import numpy as np

from dicelab.notation.tree.nodes import Name, Node, Word
from dicelab.simulation.pool_arrays import Totals, paired, uncancelled
from dicelab.simulation.scope import PoolView, RollFunction, Scope, stacked

FACE = Name("#face")  # the die that a test of one die is looking at


def only(view: PoolView, test: Node, scope: Scope, roll: RollFunction) -> PoolView:
    passes = view.there.copy()
    if len(trials := np.nonzero(view.there)[1]):
        each_die = scope.unwatched(trials).knowing({FACE.name: view.faces[view.there]})
        passes[view.there] = roll(test, each_die) != 0
    return view._replace(there=passes)


def without(view: PoolView, other: PoolView) -> PoolView:
    for die, _ in other.watched(other.there):
        die.is_opposing = True
    other.mark_used(other.there)
    return view._replace(there=uncancelled(view.faces, view.there, other.faces, other.there))


def symbols(view: PoolView, faces: tuple[Word, ...]) -> PoolView:
    """A layer of rows for the first symbol of each die, another for the second, and so on."""
    layers = []
    for place in range(max((len(face.symbols) for face in faces), default=1)):
        shown, there = view.faces.copy(), view.there & (place == 0)
        for face in (face for face in faces if place < len(face.symbols)):
            showing = view.there & (view.faces == face.value)
            shown[showing], there[showing] = face.symbols[place].value, True
        layers.append(PoolView(shown, there, view.seen))
    return stacked(layers)


def pairs_matching(test: str, first: PoolView, second: PoolView) -> Totals:
    matching, winners = paired(test, first[:2], second[:2])
    for view, won in zip((first, second), winners):
        view.mark_used(won)
        for die, _ in view.watched(won):
            if not die.is_paired:  # or paired(b > a) would swap the sides of paired(a > b)
                die.is_paired, die.is_opposing = True, view is second
    return matching
