"""Two dice that look alike, of which one is loaded. Which? The seed decides."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicelab.notation.tree.build import die_with
from dicelab.notation.tree.nodes import Node, Number, Pool


class Loading(NamedTuple):
    """Of two dice, the one at `place` shows `face` `weight` times as often as any other face."""

    sides: int
    weight: int
    place: int
    face: int

    def weights(self, place: int) -> dict[int, int]:
        heavy = self.face if place == self.place else None
        return {face: self.weight if face == heavy else 1 for face in range(1, self.sides + 1)}

    def roll(self, place: int) -> Node:
        return Pool(Number(1), die_with(self.weights(place)))


def loading(sides: int, weight: int, seed: int) -> Loading:
    chooser = Random(seed)
    return Loading(sides, weight, chooser.randrange(2), chooser.randint(1, sides))


def suspicion(counts: Sequence[Sequence[int]], weight: int) -> list[Fraction]:
    """The chance that each die is the loaded one, given its counts after equally many rolls.

    Every die and face is as likely at the start, and each roll of a face multiplies the odds
    that it is the heavy one by the weight.

    >>> suspicion([[2, 0], [1, 1]], 2)
    [Fraction(5, 9), Fraction(4, 9)]
    """
    odds = [sum(weight**count for count in die) for die in counts]
    return [Fraction(each, sum(odds)) for each in odds]
