"""Where a game's throws go. It runs in a worker.

Every square that is thrown is a step toward the goal, a step lost again to a snake, or wasted at
an end of the board. So the squares thrown are the goal, plus snakes and waste, less ladders.
"""

from collections import Counter
from fractions import Fraction
from math import log2
from typing import NamedTuple

from dicelab import Board, Distribution
from dicelab.budget import budgeted, spend
from dicelab.exact.cost import steps_for
from dicelab.questions.race.length import trap_of
from dicelab.questions.race.track import Track


class Distance(NamedTuple):
    """Squares, in an average game."""

    slid: Fraction
    climbed: Fraction
    wasted: Fraction  # below 0 if the start stops more throws back than the goal does forward
    thrown: Fraction


@budgeted(1.5, "This board is too large to count its squares. Use a shorter one.")
def distance_of(throw: Distribution, board: Board, mean_throws: Fraction) -> Distance:
    track, thrown = Track(throw, board), mean_throws * throw.mean
    drops, rises = _jumped(board)
    slid, climbed = (_average(throw, board, track, each) for each in (drops, rises))
    return Distance(slid, climbed, thrown - board.goal - slid + climbed, thrown)


def _jumped(board: Board) -> tuple[Counter[int], Counter[int]]:
    """The squares slid and the squares climbed by a token that lands on each jump's start."""
    drops, rises = Counter[int](), Counter[int]()
    for start in board.jumps:
        path = [start]
        while path[-1] in board.jumps and path[-1] not in drops:
            path.append(board.jumps[path[-1]])
        for square in reversed(path[:-1]):
            end = board.jumps[square]
            drops[square] = drops[end] + max(0, square - end)
            rises[square] = rises[end] + max(0, end - square)
    return drops, rises


def _average(throw: Distribution, board: Board, track: Track, landing: Counter[int]) -> Fraction:
    if not landing.total():
        return Fraction(0)
    spend(steps_for(4 * len(track.live) * len(throw.ways), log2(throw.out_of)))
    counts = {
        square: sum(ways * landing[board.landing(square, n)] for n, ways in throw.ways.items())
        for square in track.live
    }
    return track.expected_sum(counts) * Fraction(track.sides, throw.out_of)


@budgeted()
def trap_on(throw: Distribution, board: Board) -> int | None:
    return trap_of(Track(throw, board))
