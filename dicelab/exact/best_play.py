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

from dicelab.budget import afford, hold, paced, spend
from dicelab.exact.cost import Ways, bits_of, check_table, steps_for

Hand = tuple[int, ...]  # highest first

_STEPS_TO_LINK = 14
_STEPS_TO_FOLLOW = 9  # a link, in the three passes that each rethrow takes
_STEPS_TO_JUDGE = 150  # the least that a hand's payoff takes
_BYTES_A_KEEP = 250


class Keeps:
    """Every keep of a pool, numbered in order: by how many dice, and then by the highest dice.

    >>> Keeps({1: 1, 2: 1}, 2).all
    [(), (1,), (2,), (1, 1), (2, 1), (2, 2)]
    """

    def __init__(self, die: Ways, dice: int) -> None:
        self.die, self.dice, self.sides = die, dice, sum(die.values())
        # There are more keeps than faces or dice. This refuses before `comb` can take long.
        afford(len(die) * dice * dice * _STEPS_TO_LINK)
        count = comb(len(die) + dice, dice)
        self.first_hand = count * dice // (len(die) + dice)
        self.links = self.first_hand * len(die)
        afford(min(count, 10**18) * _STEPS_TO_JUDGE)
        spend(self.links * (_STEPS_TO_LINK + dice / 2))
        hold(count * (_BYTES_A_KEEP + 8 * dice) + 8 * self.links)
        self.all: list[Hand] = []
        for size in range(dice + 1):
            self.all += reversed(list(combinations_with_replacement(reversed(die), size)))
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
        bits = (rethrows + 1) * keeps.dice * bits_of(keeps.die)
        check_table(1, bits)
        bits += log2(1 + max(map(abs, payoffs)))
        each = _STEPS_TO_FOLLOW * steps_for(1, bits, bits_of(keeps.die))
        spend((rethrows + 1) * (100 + (keeps.links + 2 * len(keeps.all)) * each))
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
        # A pair compares by its place where the worths tie, and the order of places is the rule.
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
