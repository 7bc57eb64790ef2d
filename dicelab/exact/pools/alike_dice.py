"""Short cuts for questions about dice with equally likely faces, most of them for one kind."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import comb, log2
from operator import add, mul, sub
from typing import Any

from dicelab.budget import afford, room_for, spend
from dicelab.exact.cost import Ways, steps_for, table_bytes
from dicelab.exact.pools.questions import Question
from dicelab.exact.tables import binomial_terms, mapped


def most_alike(dice: int, sides: int) -> Ways:
    """
    >>> most_alike(3, 6)
    {1: 120, 2: 90, 3: 6}
    """
    bits, half = dice * log2(sides), dice // 2
    least = -(-dice // sides)
    limits = range(least, half + 1)
    each = 3 + steps_for(1, bits / 2, dice / 2)
    afford(each * sum(most * (dice - most) for most in limits))
    spend(steps_for(dice * dice / 2 * bool(limits), dice))
    room_for(table_bytes(dice * half, dice / 2) * bool(limits))
    choose = [[1]]
    for _ in range(dice if limits else 0):
        choose.append([1, *map(sum, pairwise(choose[-1][: half + 1])), 1][: half + 1])
    at_most = [0]
    for most in limits:
        spend(each * most * (dice - most))
        at_most.append(_with_no_more_alike(most, dice, sides, choose))
    ways = {most: high - low for most, (low, high) in zip(limits, pairwise(at_most))}
    # Only one face can be on more than half of the dice.
    others = binomial_terms(dice, sides - 1, dice + 1 - max(least, half + 1))
    for most in range(max(least, half + 1), dice + 1):
        ways[most] = sides * others[dice - most]
    return ways


def _with_no_more_alike(most: int, dice: int, sides: int, choose: list[list[int]]) -> int:
    """The throws with no face more than `most` times.

    Their exponential generating function P is E to the power `sides`, where E is e^x cut off
    after x^most. Comparing coefficients in E P' = sides E' P gives the recurrence.
    """
    throws: list[int] = [sides**n for n in range(most + 1)]
    for n in range(most + 1, dice + 1):
        row = choose[n]
        terms = [((sides + 1) * k - n) * row[k] * throws[n - k] for k in range(1, most + 1)]
        throws.append(sum(terms) // n)
    return throws[dice]


def sets(dice: int, sides: int, size: int) -> Ways:
    """How many faces show at least `size` times.

    Count the throws in which m chosen faces all have a set. Those sums give the throws with
    exactly so many sets, by inclusion and exclusion.

    >>> sets(3, 6, 2)
    {0: 120, 1: 96}
    """
    if size > dice:
        return {0: sides**dice}
    most, bits = min(sides, dice // size), dice * log2(sides)
    spend(most * dice * (3 + steps_for(3, bits / 2, dice / 2)) + steps_for(most * most, bits))
    room_for(table_bytes(3 * dice, bits))
    # Entry n has the throws of n dice that show only the m chosen faces, each with a set.
    # The last die either joins a set that was already whole, or completes one.
    throws, chosen = [1] + [0] * dice, []
    choose, completes = binomial_terms(dice, 1, dice + 1), _column(size - 1, dice)
    for m in range(most + 1):
        if m:
            before, throws = throws, [0] * (dice + 1)
            for n in range(m * size, dice + 1):
                throws[n] = m * (throws[n - 1] + completes[n - 1] * before[n - size])
        total = 0
        for n in range(m * size, dice + 1):
            total = total * (sides - m) + choose[n] * throws[n]
        chosen.append(comb(sides, m) * total)
    for start in range(most):
        for m in range(most - 1, start - 1, -1):
            chosen[m] -= chosen[m + 1]
    return {count: ways for count, ways in enumerate(chosen) if ways}


def _column(k: int, length: int) -> list[int]:
    """C(n, k) for each n below `length`."""
    column = [0] * k + [1]
    for n in range(k + 1, length):
        column.append(column[-1] * n // (n - k))
    return column


def by_faces_showing(
    dice: int, faces: Sequence[int], questions: Sequence[Question]
) -> dict[tuple[Any, ...], int]:
    """For questions that only see which faces show: count the sets of faces, by their size.

    Each state holds those counts packed in one integer, a field for each size.
    """
    most = min(dice, len(faces))
    width = comb(len(faces), min(most, len(faces) // 2)).bit_length()
    spend(
        steps_for(most * most, dice * log2(most + 1))
        + steps_for(most, *[dice * log2(most + 1)] * 2)
    )
    fits = (1 << width * (most + 1)) - 1
    steps = [question.step for question in questions]
    states = {tuple(question.start for question in questions): 1}
    for face in reversed(faces):
        spend(len(states) * (10 + 14 * len(steps) + steps_for(3, width * most)))
        room_for(table_bytes(3 * len(states), 800 + width * most))
        following: defaultdict[tuple[Any, ...], int] = defaultdict(int)
        for state, sets in states.items():
            following[tuple([step(s, face, 0, 0) for step, s in zip(steps, state)])] += sets
            if more := sets << width & fits:
                following[tuple([step(s, face, 1, 0) for step, s in zip(steps, state)])] += more
        states = following
    onto, field = _throws_showing_all(dice, most), (1 << width) - 1
    found = _answered(states, questions)
    spend(steps_for(len(found) * most, width * most + dice * log2(most + 1), width))
    ways = {
        answer: sum((sets >> width * size & field) * throws for size, throws in enumerate(onto))
        for answer, sets in found.items()
    }
    return {answer: count for answer, count in ways.items() if count}


def by_faces_allowed(
    dice: Mapping[int, int], faces: Sequence[int], questions: Sequence[Question]
) -> dict[tuple[Any, ...], int]:
    """The same for mixed dice, given by their sides. A die of n sides has the n lowest faces.

    The throws that show a face are those that may show it, less those that may not. So each state
    has a signed count for every number of faces that are still to be allowed, and dice that reach
    their top face with t of those have t choices each.
    """
    bits = sum(count * log2(sides) for sides, count in dice.items()) + len(faces)
    steps = [question.step for question in questions]
    states = {tuple(question.start for question in questions): [1] * (len(faces) + 1)}
    for left, face in zip(range(len(faces), 0, -1), reversed(faces)):
        spend(len(states) * (30 + 14 * len(steps) + steps_for(3 * left, bits)))
        room_for(table_bytes(3 * len(states) * left, bits))
        if left in dice:
            spend(steps_for((len(states) + 1) * left, bits / 2, bits / 2))
            choices = [allowed ** dice[left] for allowed in range(left + 1)]
            states = {state: list(map(mul, row, choices)) for state, row in states.items()}
        following: dict[tuple[Any, ...], list[int]] = {}
        for state, row in states.items():
            for count, ways in enumerate([row[:-1], list(map(sub, row[1:], row))]):
                after = tuple([step(s, face, count, 0) for step, s in zip(steps, state)])
                following[after] = (
                    list(map(add, following[after], ways)) if after in following else ways
                )
        states = following
    return _answered({state: row[0] for state, row in states.items() if row[0]}, questions)


def _throws_showing_all(dice: int, most: int) -> list[int]:
    """For 0 to `most` faces, the throws that show each of them and no other.

    >>> _throws_showing_all(3, 3)
    [0, 1, 6, 6]
    """
    row, onto = [size**dice for size in range(most + 1)], []
    while row:
        onto.append(row[0])
        row = [b - a for a, b in pairwise(row)]
    return onto


def _answered(
    states: Mapping[tuple[Any, ...], int], questions: Sequence[Question]
) -> dict[tuple[Any, ...], int]:
    """The ways of the answers that these last states give."""

    def answer(state: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple([question.answer(s) for question, s in zip(questions, state)])

    return mapped(states, answer, 8 + 5 * len(questions))
