"""The chance that two players need the same number of throws, which is the first one's edge.

It is the sum of p(t)², where p(t) is the chance of finishing on throw t exactly.
"""

from fractions import Fraction
from itertools import islice
from math import log2
from operator import mul
from typing import NamedTuple

from dicelab.budget import paced, spend, steps_left
from dicelab.exact.cost import Ways, ratio, ratio_steps, steps_for
from dicelab.questions.race.track import Track

_SOLVED_BITS = 1_700  # the size of the fractions met in solving: 25 squares on loops, for a d6
_CLOSE_ENOUGH = 10**12  # a sum stops when less than 1 in so many is missing
_SUMMED_STEPS = 8_000_000


class TwoPlayers(NamedTuple):
    """Each one's chance of finishing first."""

    first: Fraction
    second: Fraction
    error: Fraction  # the most that `first` is too low by, and `second` too high


def two_players(track: Track, finish_chance: Fraction) -> TwoPlayers:
    """Unless neither ever finishes, each is as likely to need fewer throws. The first wins ties."""
    loops = _loops(track)
    on_loops, throws = sum(map(len, loops)), len(track.live)
    steps = (throws + on_loops) * track.throw_steps(throws // 2)
    if on_loops**2 * log2(track.sides) > _SOLVED_BITS or steps > steps_left():
        tie, missing = _summed(track, finish_chance)
    else:
        tie, missing = _solved(track, loops), Fraction(0)
    either = 1 - (1 - finish_chance) ** 2
    spend(ratio_steps(either.denominator) + ratio_steps(tie.denominator))
    return TwoPlayers((either + tie) / 2, (either - tie) / 2, missing / 2)


def _loops(track: Track) -> list[dict[int, Ways]]:
    """Each set of live squares that all lead to one another, with the moves within it."""
    spend(2 * track.links)
    return [
        {s: {t: ways for t, ways in track.moves[s].items() if t in members} for s in members}
        for members in map(set, track.chain.loops)
    ]


def _summed(track: Track, finish_chance: Fraction) -> tuple[Fraction, Fraction]:
    """The sum of the first terms, and the most that the rest can add.

    No later p(t) is above the best chance, from any square, of finishing on the latest throw.
    The terms left out therefore add up to at most that times the chance of finishing later.
    """
    ties, finished, out_of, steps = 0, 0, 1, 0.0
    allowed = min(_SUMMED_STEPS, steps_left() / 2)
    ever, ever_out_of = finish_chance.as_integer_ratio()
    for throws, (ways, most) in enumerate(track.finishes(), 1):
        out_of *= track.sides
        ties = ties * track.sides**2 + ways * ways
        finished = finished * track.sides + ways
        later = ever * out_of - finished * ever_out_of
        bits = out_of.bit_length() + ever_out_of.bit_length()
        spend(products := steps_for(3, bits, bits))
        steps += track.throw_steps(throws) + products
        missing, whole = later * min(most * ever_out_of, later), (ever_out_of * out_of) ** 2
        if missing * _CLOSE_ENOUGH < whole or steps > allowed:
            break
    return ratio(ties, out_of**2), ratio(missing, whole)


def _solved(track: Track, loops: list[dict[int, Ways]]) -> Fraction:
    """After as many throws as there are squares, p(t) follows a recurrence that the loops set.
    The terms until then are added up, and the endless rest is a ratio of two polynomials."""
    recurrence = [1]
    for loop in loops:
        recurrence = _product(recurrence, _characteristic(loop))
    order, early, sides = len(recurrence) - 1, len(track.live), track.sides
    ways = [ways for ways, _ in islice(track.finishes(), early + order)]
    bits = len(ways) * log2(sides)
    spend(steps_for(len(ways), bits, bits))
    ties = 0
    for count in ways[:early]:
        ties = ties * sides**2 + count * count
    above = [*_product(ways[early:], recurrence)[:order], 0]
    rest = _sum_of_squares(
        *([Fraction(c, sides**i) for i, c in enumerate(p)] for p in (above, recurrence))
    )
    return (ties + rest / sides**2) / Fraction(sides) ** (2 * early)


def _product(a: list[int], b: list[int]) -> list[int]:
    terms = [0] * (len(a) + len(b))
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            terms[i + j] += x * y
    return terms[:-1]


def _characteristic(moves: dict[int, Ways]) -> list[int]:
    """The terms of det(1 - z·moves), from the traces of its powers by Newton's identities."""
    power = {s: [int(s == t) for t in moves] for s in moves}
    terms, traces = [1], list[int]()
    for degree in paced(range(1, len(moves) + 1), 3 * len(moves) * sum(map(len, moves.values()))):
        power = {
            s: [sum(map(mul, row.values(), column)) for column in zip(*(power[t] for t in row))]
            for s, row in moves.items()
        }
        traces.append(sum(row[i] for i, row in enumerate(power.values())))
        terms.append(-sum(map(mul, reversed(terms), traces)) // degree)
    return terms


def _sum_of_squares(above: list[Fraction], below: list[Fraction]) -> Fraction:
    """The sum of the squared terms of the series above/below, by Åström's recursion.

    Each round takes away a multiple of `below` reversed, which lowers both degrees by one.

    >>> _sum_of_squares([Fraction(1), Fraction(0)], [Fraction(1), Fraction(-1, 2)])  # 1 + 1/4 + ...
    Fraction(4, 3)
    """
    total, first = Fraction(0), below[0]
    while below:
        bits = above[-1].numerator.bit_length() + below[0].numerator.bit_length()
        spend(100 * len(below) + steps_for(4 * len(below), bits, bits))
        total += above[-1] ** 2 / below[0]
        mirrored, high, low = below[:0:-1], above[-1] / below[0], below[-1] / below[0]
        above = [term - high * m for term, m in zip(above, mirrored)]
        below = [term - low * m for term, m in zip(below, mirrored)]
    return total / first
