"""Hill climbing: moves one face at a time while that helps. It is quick, but proves nothing."""

from collections.abc import Iterator
from functools import reduce
from itertools import count
from random import Random

import numpy as np

from dicelab.search.closest.overlap import Overlap
from dicelab.search.twins.pieces import Floats, Integers

_CLIMBS_BETWEEN_FRESH_STARTS = 30


def climb(goal: Overlap) -> Iterator[None]:
    """Offers the goal ever more dice, without end. It yields after each small step."""
    random = Random(0)  # so that the same question gets the same answer
    for attempt in count():
        kept, height = _start(goal, random, attempt), -1.0
        dice = kept.copy()
        for _ in range(_CLIMBS_BETWEEN_FRESH_STARTS):
            if not goal.dice:
                goal.offer(_faces(dice))
                yield
            yield from _ascend(goal, dice)
            if (reached := _height(goal, dice)) >= height:
                kept, height = dice, reached
            dice = _shaken(kept, random)


def _start(goal: Overlap, random: Random, attempt: int) -> Integers:
    """Each die's count of each face: the target's shape, narrowed. At first all dice are alike."""
    weights = goal.wanted if goal.wanted.any() else goal.wanted + 1
    shares = weights.cumsum() / weights.sum()
    mean = np.average(np.arange(len(weights)), weights=weights)
    to_add = mean - np.average(np.arange(len(goal.given_ways)), weights=goal.given_ways)
    spreads = np.array([random.random() ** 3 if attempt else 1 for _ in goal.sides])
    dice = []
    for sides, spread in zip(goal.sides, np.sqrt(spreads / spreads.sum())):
        totals = shares.searchsorted((np.arange(sides) + 0.5) / sides)
        faces = np.floor(to_add / len(goal.sides) + (totals - mean) * spread + 0.5)
        dice.append(np.bincount(faces.clip(0, goal.faces - 1).astype(int), minlength=goal.faces))
    return np.array(dice)


def _ascend(goal: Overlap, dice: Integers) -> Iterator[None]:
    """Change the dice in place, until no one face has a better place."""
    has_moved = True
    while has_moved:
        has_moved = False
        for i, die in enumerate(dice):
            others = _ways(goal, np.delete(dice, i, axis=0)) * goal.worth
            reached = np.arange(goal.faces)[:, None] + np.arange(len(others))
            room = goal.wanted - np.convolve(others, die)
            for face in die.nonzero()[0]:
                room[reached[face]] += others
                gains = np.minimum(np.maximum(room, 0)[reached], others).sum(axis=1)
                best = gains.argmax() if gains.max() > gains[face] + goal.margin else face
                room[reached[best]] -= others
                die[face] -= 1
                die[best] += 1
                has_moved |= best != face
                yield
            if _height(goal, dice) > goal.to_beat + 2 * goal.margin:
                goal.offer(_faces(dice))


def _shaken(dice: Integers, random: Random) -> Integers:
    dice = dice.copy()
    for _ in range(random.randint(2, 4)):
        die = dice[random.randrange(len(dice))]
        die[random.choice(die.nonzero()[0].tolist())] -= 1
        die[random.randrange(len(die))] += 1
    return dice


def _height(goal: Overlap, dice: Integers) -> float:
    return float(np.minimum(_ways(goal, dice) * goal.worth, goal.wanted).sum())


def _ways(goal: Overlap, dice: Integers) -> Floats:
    return reduce(np.convolve, dice, goal.given_ways)


def _faces(dice: Integers) -> list[list[int]]:
    return [np.arange(len(die)).repeat(die).tolist() for die in dice]
