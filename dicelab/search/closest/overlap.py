"""How much of a target's chances a set of dice matches, and the best set seen so far.

The overlap is the sum, over the totals, of the lesser of the two chances. It is 1 less the
distance. Here it is scaled to a whole number, and faces count up from 0.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

from dicelab.budget import paced
from dicelab.exact.distribution import Distribution, reduced, ways_of
from dicelab.search.twins.find import DiceSet
from dicelab.search.twins.pieces import Floats, Integers

_UNDERFLOW = 1e-300


class Overlap:
    def __init__(
        self,
        target: Distribution,
        sides: Sequence[int],
        faces: range,
        barred: DiceSet = (),
        given: DiceSet = (),
    ) -> None:
        """`sides` are those of the dice that are to be found, and added to the `given` ones."""
        self._barred = _likeness([[face - faces[0] for face in die] for die in barred])
        self._given = [[face - faces[0] for face in die] for die in given]
        self.sides, self.faces = sorted(sides), len(faces)
        ways, self._throws = reduced(ways_of(target)), prod(sides) * prod(map(len, given))
        nothing = np.ones(1, np.int64 if self._throws < 2**63 else object)
        self._given_ways = _added(nothing, [[face - die[0] for face in die] for die in given])
        self.given_ways = self._given_ways.astype(float)
        least = len(sides) * faces[0] + sum(die[0] for die in given)
        totals = range(least, least + len(sides) * (len(faces) - 1) + len(self.given_ways))
        self._worth = sum(ways.values())  # of one throw
        self._wanted = [ways.get(total, 0) * self._throws for total in totals]
        self._below = [0, *accumulate(self._wanted)]
        self.ceiling = self._best_conceivable()
        self.best, self.dice = -1, DiceSet()

        # Floats steer the search. Where they cannot hold the whole numbers, they count in shares
        # of what is within reach, and a margin far above their rounding error keeps every doubt.
        in_reach = self._below[-1]
        is_exact = in_reach * (max(sides, default=0) + 1) < 2**53
        self._unit, self.margin = (1, 0.0) if is_exact else (in_reach, 1e-8)
        self.wanted = np.array([each / self._unit for each in self._wanted])
        self.worth = min(self._worth, in_reach) / self._unit
        self.to_beat = -1.0
        self._useful = np.array([-(-each // self._worth) for each in self._wanted], float)  # throws
        self._best_ways = np.zeros(len(totals))

    @property
    def distance(self) -> Fraction:
        return 1 - Fraction(self.best, self._worth * self._throws)

    def offer(self, dice: Sequence[Sequence[int]]) -> None:
        """Keep these dice if, in exact arithmetic, they are the best yet."""
        if _likeness([*self._given, *dice]) == self._barred:
            return
        ways = _added(self._given_ways, dice)
        overlap = sum(min(n * self._worth, most) for n, most in zip(ways.tolist(), self._wanted))
        if overlap > self.best:
            self.best, self.dice = overlap, tuple(tuple(sorted(die)) for die in dice)
            self.to_beat = overlap / self._unit - self.margin
            self._best_ways = np.pad(ways.astype(float), (0, len(self.wanted) - len(ways)))

    def rule_out_a_match(self) -> None:
        """Where every total wants whole throws, dice that do not match are a throw or more off."""
        if self.ceiling == self._worth * self._throws:
            self.ceiling -= self._worth

    def may_beat(self, ways: Floats) -> NDArray[np.bool_]:
        """A closer look at a row of ways for each set, where floats see only a tie with the best.

        Totals on which a set agrees with the best cancel exactly, so the tiniest chances tell.
        """
        own, best = np.minimum(ways, self._useful), np.minimum(self._best_ways, self._useful)
        differs = (own != best) | (own >= 2**53)
        gains = np.minimum(own * self.worth, self.wanted) - np.minimum(
            best * self.worth, self.wanted
        )
        doubt = self.margin * (differs * self.wanted).sum(axis=1) + _UNDERFLOW
        return np.asarray(differs.any(axis=1) & (gains.sum(axis=1) >= -doubt))

    def promising_starts(self, span: int) -> list[int]:
        """The lowest totals from which dice of this span could still be the best yet."""
        pairs = enumerate(zip(self._below, self._below[span + 1 :]))
        return [start for start, (before, after) in pairs if after - before > self.best]

    def _best_conceivable(self) -> int:
        """The overlap if each throw could be given any total: no dice do better."""
        parts = [divmod(each, self._worth) for each in self._wanted]
        whole = sum(throws for throws, _ in parts)
        left_over = sorted((part for _, part in parts), reverse=True)
        return whole * self._worth + sum(left_over[: self._throws - whole])


def _added(ways: Integers, dice: Sequence[Sequence[int]]) -> Integers:
    for die in paced(dice):
        ways = np.convolve(ways, np.bincount(die).astype(ways.dtype))
    return ways


def _likeness(dice: Sequence[Sequence[int]]) -> tuple[int, list[list[int]]]:
    """What stays the same when one die's faces are all raised and another's lowered."""
    ordered = [sorted(die) for die in dice]
    shapes = sorted([face - die[0] for face in die] for die in ordered)
    return sum(die[0] for die in ordered), shapes
