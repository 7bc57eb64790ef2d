"""The twins of two ordinary dice the slow, plain way: list the possible dice and try all pairs."""

from collections import Counter
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from dicelab import limits
from dicelab.budget import paced
from dicelab.errors import whole_number
from dicelab.search.twins.find import DiceSet, Faces


class Funnel(NamedTuple):
    smallest_die: Faces
    largest_face: int
    labellings: int
    dice: int
    pairs: int
    matches: list[DiceSet]


def face_by_face(sides: int) -> Funnel:
    """
    >>> face_by_face(4).matches
    [((1, 2, 2, 3), (1, 3, 3, 5)), ((1, 2, 3, 4), (1, 2, 3, 4))]
    """
    whole_number(sides, "The number of sides, face by face,", 2, limits.FACE_BY_FACE_SIDES)
    # A total of 2 comes up once, so each die has one 1. Beside the other die's 1, a face f makes
    # f + 1, which comes up only f times: so a die has at most f of it. Its top face stands alone.
    lowest = [face for face in range(1, sides) for _ in range(face)][: sides - 1]
    smallest_die = (*lowest, lowest[-1] + 1)
    others = range(2, 2 * sides - smallest_die[-1] + 1)
    dice = [(1, *faces) for faces in combinations_with_replacement(others, sides - 1)]

    # A die's mark is the sum of 101^face. Matching pairs have the target's product of marks,
    # wrapped at 64 bits or not; the few pairs that do are then added up in full.
    ordinary = tuple(range(1, sides + 1))
    marks = np.array([_mark(die) % 2**64 for die in dice], np.uint64)
    wanted = np.uint64(_mark(ordinary) ** 2 % 2**64)
    matches: list[DiceSet] = [
        (die, dice[j])
        for i, die in paced(enumerate(dice))
        for j in np.flatnonzero(marks[i] * marks == wanted).tolist()
        if i <= j and _totals(die, dice[j]) == _totals(ordinary, ordinary)
    ]
    labellings = len(others) ** (sides - 1)
    return Funnel(smallest_die, others[-1], labellings, len(dice), len(dice) ** 2, matches)


def _mark(die: Faces) -> int:
    return sum(int(101**face) for face in die)


def _totals(first: Faces, second: Faces) -> Counter[int]:
    return Counter(map(sum, product(first, second)))
