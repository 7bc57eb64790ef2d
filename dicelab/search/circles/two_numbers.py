"""Circles in which no die has more than two numbers. They are quick to make, and hard to better.

Every high number is above every low one, and both fall from each die to the next. So a die fails
only when it rolls low and the next rolls high, but the last wins only when it rolls high and the
first rolls low.
"""

from collections.abc import Iterator

from dicelab.search.circles.lineup import Lineup


def two_number_lineups(dice: int, sides: int, wins: int) -> Iterator[Lineup]:
    """Such circles in which each die has so many wins."""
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
