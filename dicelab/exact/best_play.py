"""The best dice to keep, when any of a pool may be thrown again so many times.

A keep is some dice that are set aside, and a hand is a keep of them all. Work backward from the
last throw, whose hands have payoffs:

    a keep is worth the mean of the keeps with one die more, so each die is thrown alone;
    a hand, a throw earlier, is worth the best keep inside it.

Both are one pass over the links from each keep to those with one die more, and so is following
the chances forward. Nothing lists the ordered throws, or the subsets of a hand.

Of keeps that are worth the same, the best has the most dice, and then the highest dice.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from math import comb, log2
from operator import mul
from typing import NamedTuple

from dicelab.budget import afford, hold, paced, spend
from dicelab.exact.cost import Ways, bits_of, check_table, steps_for
from dicelab.exact.pools.hands import Hand

SMALLER = "Use fewer dice, sides or rethrows."

_STEPS_TO_LINK = 14
_STEPS_TO_FOLLOW = 9  # a link, in the three passes that each rethrow takes
_BYTES_A_KEEP = 250


class _PlaySize(NamedTuple):
    keeps: int
    hands: int
    links: int

    @classmethod
    def of(cls, faces: int, dice: int) -> "_PlaySize":
        afford(faces * dice * dice * _STEPS_TO_LINK / 2)  # a lower bound, before `comb` is slow
        keeps, hands = comb(faces + dice, dice), comb(faces + dice - 1, dice)
        return cls(keeps, hands, (keeps - hands) * faces)

    def steps_to_link(self, dice: int) -> float:
        return self.links * (_STEPS_TO_LINK + dice / 2)

    def steps_to_follow(self, rethrows: int, bits: float) -> float:
        each = steps_for(_STEPS_TO_FOLLOW, bits, bits / (rethrows + 1) / 4)
        return (rethrows + 1) * (100 + (self.links + 2 * self.keeps) * each)


def _bits(die: Ways, dice: int, rethrows: int) -> float:
    """Of the number of ways, with every die counted in every throw."""
    check_table(1, bits := (rethrows + 1) * dice * bits_of(die), SMALLER)
    return bits


def afford_play(die: Ways, dice: int, rethrows: int, steps_a_payoff: float) -> None:
    """Refuse at once a play whose steps would run out on the way."""
    size = _PlaySize.of(len(die), dice)
    following = size.steps_to_follow(rethrows, _bits(die, dice, rethrows))
    afford(size.steps_to_link(dice) + size.hands * steps_a_payoff + following)


class Keeps:
    """Every keep of a pool, numbered in order: by how many dice, and then by the highest dice.

    >>> Keeps({1: 1, 2: 1}, 2).all
    [(), (1,), (2,), (1, 1), (2, 1), (2, 2)]
    """

    def __init__(self, die: Ways, dice: int) -> None:
        self.die, self.dice, self.sides = die, dice, sum(die.values())
        size = _PlaySize.of(len(die), dice)
        self.first_hand = size.keeps - size.hands
        spend(size.steps_to_link(dice))
        hold(size.keeps * (_BYTES_A_KEEP + 8 * dice) + 8 * size.links)
        self.all: list[Hand] = []
        for kept in range(dice + 1):
            self.all += reversed(list(combinations_with_replacement(reversed(die), kept)))
        self.place = {keep: place for place, keep in enumerate(self.all)}
        # For each keep that is not yet a hand: what it becomes with each face.
        self.larger = [
            [self.place[tuple(sorted((*keep, face), reverse=True))] for face in die]
            for keep in paced(self.all[: self.first_hand])
        ]

    @property
    def hands(self) -> list[Hand]:
        return self.all[self.first_hand :]


class Policy:
    """The play that makes the mean payoff highest. `payoffs` has one for each of `keeps.hands`.

    >>> policy = Policy(Keeps(dict.fromkeys(range(1, 7), 1), 1), 2, range(1, 7))
    >>> policy.keep([4], 2), policy.keep([4], 1)
    ((), (4,))
    """

    def __init__(self, keeps: Keeps, rethrows: int, payoffs: Sequence[int]) -> None:
        self.keeps, self.rethrows, self.payoffs = keeps, rethrows, payoffs
        bits = _bits(keeps.die, keeps.dice, rethrows) + log2(1 + max(map(abs, payoffs)))
        spend(_PlaySize.of(len(keeps.die), keeps.dice).steps_to_follow(rethrows, bits))
        hold((rethrows + 2) * len(keeps.all) * (50 + bits / 8))
        # By the rethrows left, from 1: each keep's mean payoff, times the throws still to come,
        # and the place of each hand's best keep.
        self.worths: dict[int, list[int]] = {}
        self.choices: dict[int, list[int]] = {}
        for left in paced(range(1, rethrows + 1)):
            worths = self.worths[left] = self._worths(payoffs)
            self.choices[left] = self._choices(worths)
            payoffs = [worths[choice] for choice in self.choices[left]]

    def keep(self, hand: Iterable[int], rethrows_left: int) -> Hand:
        """The faces to keep, highest first. The hand may be in any order."""
        keeps, dice = self.keeps, tuple(sorted(hand, reverse=True))
        if not rethrows_left:
            return dice
        return keeps.all[self.choices[rethrows_left][keeps.place[dice] - keeps.first_hand]]

    def throws_left(self, rethrows_left: int) -> int:
        """What the `worths` are out of. A die that is kept counts as thrown and ignored."""
        throws: int = self.keeps.sides ** (self.keeps.dice * rethrows_left)
        return throws

    def final_ways(self) -> list[int]:
        """The ways to end with each of `keeps.hands`. Some may be 0."""
        ways = self._thrown([(0, 1)])
        for left in paced(range(self.rethrows, 0, -1)):
            ways = self._thrown(zip(self.choices[left], ways))
        return ways

    def _worths(self, payoffs: Sequence[int]) -> list[int]:
        keeps, weights = self.keeps, list(self.keeps.die.values())
        sums = [0] * keeps.first_hand + list(payoffs)
        for place in reversed(range(keeps.first_hand)):
            sums[place] = sum(map(mul, weights, map(sums.__getitem__, keeps.larger[place])))
        return self._evened(sums)

    def _choices(self, worths: list[int]) -> list[int]:
        # Where worths tie, the later place wins: the keep with more dice, and then higher ones.
        best = list(zip(worths, range(len(worths))))
        for place, larger in enumerate(self.keeps.larger):
            inside = best[place]
            for other in larger:
                if inside > best[other]:
                    best[other] = inside
        return [place for _, place in best[self.keeps.first_hand :]]

    def _thrown(self, kept: Iterable[tuple[int, int]]) -> list[int]:
        """The ways of each hand, from places of keeps and their ways."""
        keeps, weights = self.keeps, list(self.keeps.die.values())
        ways = [0] * len(keeps.all)
        for place, count in kept:
            ways[place] += count
        ways = self._evened(ways)
        for place, larger in enumerate(keeps.larger):
            if count := ways[place]:
                for other, weight in zip(larger, weights):
                    ways[other] += count * weight
        return ways[keeps.first_hand :]

    def _evened(self, counts: list[int]) -> list[int]:
        """A count for each keep, as if its own dice were thrown too, so that all are comparable."""
        powers = [self.keeps.sides**size for size in range(self.keeps.dice + 1)]
        return [count * powers[len(keep)] for count, keep in zip(counts, self.keeps.all)]
