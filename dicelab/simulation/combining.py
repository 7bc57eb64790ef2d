"""Pools that are made from other pools, and two pools that are paired off."""

import numpy as np

from dicelab.notation.tree.nodes import Name, Node, Word
from dicelab.simulation.scope import Lot, Roll, Scope, stacked
from dicelab.simulation.table import Totals, paired, uncancelled

FACE = Name("#face")  # the die that a test of one die is looking at


def only(lot: Lot, test: Node, scope: Scope, roll: Roll) -> Lot:
    passes = lot.there.copy()
    if len(trials := np.nonzero(lot.there)[1]):
        each_die = scope.unwatched(trials).knowing({FACE.name: lot.faces[lot.there]})
        passes[lot.there] = roll(test, each_die) != 0
    return lot._replace(there=passes)


def without(lot: Lot, other: Lot) -> Lot:
    for die, _ in other.watched(other.there):
        die.is_opposing = True
    other.mark_used(other.there)
    return lot._replace(there=uncancelled(lot.faces, lot.there, other.faces, other.there))


def symbols(lot: Lot, faces: tuple[Word, ...]) -> Lot:
    """A layer of rows for the first symbol of each die, another for the second, and so on."""
    layers = []
    for place in range(max((len(face.symbols) for face in faces), default=1)):
        shown, there = lot.faces.copy(), lot.there & (place == 0)
        for face in (face for face in faces if place < len(face.symbols)):
            showing = lot.there & (lot.faces == face.value)
            shown[showing], there[showing] = face.symbols[place].value, True
        layers.append(Lot(shown, there, lot.seen))
    return stacked(layers)


def pairs_matching(test: str, first: Lot, second: Lot) -> Totals:
    matching, winners = paired(test, first[:2], second[:2])
    for lot, won in zip((first, second), winners):
        lot.mark_used(won)
        for die, _ in lot.watched(won):
            if not die.is_paired:  # or paired(b > a) would swap the sides of paired(a > b)
                die.is_paired, die.is_opposing = True, lot is second
    return matching
