"""Dice that beat each other in a circle, as strongly as possible."""

from bisect import bisect_left
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, pairwise
from operator import itemgetter

from dicelab.budget import checkpoint
from dicelab.search.circles.lineup import Lineup, LineupSearch
from dicelab.search.twins.find import DiceSet

_BEAMS = (30, 300, 3000)


@dataclass(frozen=True)
class Circle:
    """Each die beats the next, and the last beats the first. No dice: none was found in time."""

    dice: DiceSet
    weakest: Fraction  # the least chance of winning outright against the next die
    proved: bool  # that no circle is stronger


class CircleSearch:
    """Closes the gap between the best circle's fewest wins and their proved ceiling."""

    def __init__(self, dice: int, sides: int, faces: range) -> None:
        self._count, self._sides, self._faces = dice, sides, faces
        self.dice: DiceSet = ()
        self.wins, self.ceiling = sides**2 // 2, sides**2

    def best(self) -> Circle:
        weakest = Fraction(self.wins if self.dice else 0, self._sides**2)
        return Circle(self.dice, weakest, self.wins == self.ceiling)

    def steps(self) -> Iterator[None]:
        while any(map(self._kept, two_number_lineups(self._count, self._sides, self.wins + 1))):
            checkpoint()
        yield
        # Narrow searches find strong circles quickly. Only the last is sure to settle the rest.
        for beam in _BEAMS:
            wanted, too_many = self.wins + 1, self.ceiling + 1
            while self.wins < wanted < too_many:
                if not (yield from self._attempt(wanted, beam)):
                    too_many = wanted
                wanted = (self.wins + too_many + 1) // 2
                yield
        while self.wins < self.ceiling:
            yield from self._attempt(self.wins + 1, None)
            yield

    def _attempt(self, wins: int, beam: int | None) -> Generator[None, None, bool]:
        """Whether it finds a circle with so many wins. If there is none, it may prove that."""
        numbers = len(self._faces)
        for share_numbers in (False, True)[: 1 + (numbers < self._count * self._sides)]:
            search = LineupSearch(self._count, self._sides, numbers, share_numbers, beam)
            lineup = yield from search.find(self._sides**2 - wins)
            if lineup and self._kept(lineup):
                return True
            if not lineup and search.is_thorough:
                self.ceiling = wins - 1
                break
        return False

    def _kept(self, lineup: Lineup) -> bool:
        """Make this stronger circle the best, if it fits the faces allowed."""
        if dice := self._numbered(lineup):
            self.dice, self.wins = dice, _fewest_wins(dice)
        return dice is not None

    def _numbered(self, lineup: Lineup) -> DiceSet | None:
        """The dice, with neighbours sharing a number wherever that costs no win, if they fit."""
        numbers: list[list[int]] = [[]]  # for each, the dice that show it
        for _, faces in groupby(lineup, itemgetter(0)):
            dice = [die for _, die in faces]
            if any((die + 1) % self._count in numbers[-1] for die in dice):
                numbers.append([])
            numbers[-1] += dice
        if len(numbers) > len(self._faces):
            return None
        shown = [(face, die) for face, dice in zip(self._faces, numbers) for die in dice]
        return tuple(tuple(f for f, owner in shown if owner == die) for die in range(self._count))


def _fewest_wins(dice: DiceSet) -> int:
    pairs = pairwise([*dice, dice[0]])
    return min(sum(bisect_left(rival, face) for face in die) for die, rival in pairs)


def two_number_lineups(dice: int, sides: int, wins: int) -> Iterator[Lineup]:
    """Circles with so many wins, in which no die has more than two numbers: quick, and strong.

    Every high number is above every low one, and both fall from each die to the next. So a die
    fails only when it rolls low and the next rolls high, but the last wins only when it rolls high
    and the first rolls low.
    """
    for first in range(sides, 0, -1):
        lows = [first]  # each die's low faces: as few as the die before it can afford
        while len(lows) < dice:
            lows.append(max(0, sides - (sides**2 - wins) // lows[-1]) if lows[-1] else 0)
        if (sides - lows[-1]) * first >= wins:
            faces = [(dice - die, die) for die, low in enumerate(lows) for _ in range(low)]
            faces += [
                (2 * dice - die, die) for die, low in enumerate(lows) for _ in range(sides - low)
            ]
            yield sorted(faces)
