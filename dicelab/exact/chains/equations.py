"""Sparse linear equations, solved in whole numbers."""

from heapq import heapify, heappop, heappush
from math import gcd

from dicelab.budget import room_for, spend
from dicelab.exact.cost import steps_for, table_bytes

# The terms of a sum that is 0, by unknown. The unknowns are numbered from 0.
Equation = dict[int, int]
CONSTANT = -1


def solved(equations: dict[int, Equation]) -> tuple[dict[int, int], int]:
    """Each unknown's numerator, and their common denominator. The equations are used up.

    Each equation is filed under an unknown, and is the one used to eliminate it. That never
    divides by 0 for a chain that can be left.

    >>> solved({0: {0: -2, 1: 1, CONSTANT: 1}, 1: {0: 1, 1: -2}})
    ({0: 2, 1: 1}, 3)
    """
    values = {CONSTANT: 1}
    for unknown, equation in reversed(_triangular(equations)):
        divisor = -equation.pop(unknown)
        bits, by_bits = values[CONSTANT].bit_length(), divisor.bit_length()
        spend(20 + steps_for(len(equation) + 2, bits, by_bits))
        total = sum([term * values[other] for other, term in equation.items()])
        value, left_over = divmod(total, divisor)
        if left_over:
            factor = abs(divisor) // gcd(divisor, left_over)
            spend(steps_for(len(values) + 2, bits, factor.bit_length()))
            values = {other: each * factor for other, each in values.items()}
            value = total * factor // divisor
        values[unknown] = value
    return values, values.pop(CONSTANT)


def _triangular(equations: dict[int, Equation]) -> list[tuple[int, Equation]]:
    """The equations in an order in which none has the unknown of an earlier one.

    The next unknown to go is the one that touches the fewest terms, which keeps the rest sparse.
    """
    users: dict[int, set[int]] = {unknown: set() for unknown in (*equations, CONSTANT)}
    for unknown, equation in equations.items():
        for other in equation:
            users[other].add(unknown)

    def cost(unknown: int) -> int:
        return (len(users[unknown]) - 1) * (len(equations[unknown]) - 1)

    waiting = [(cost(unknown), unknown) for unknown in equations]
    heapify(waiting)
    done, size = [], 0.0
    while waiting:
        listed, unknown = heappop(waiting)
        if unknown not in equations or listed != cost(unknown):
            continue
        pivot = equations.pop(unknown)
        done.append((unknown, pivot))
        changed = users.pop(unknown) - {unknown}
        bits = pivot[unknown].bit_length()
        size += table_bytes(len(pivot), bits)
        room_for(size + table_bytes(len(pivot) * len(changed), bits))
        spend(60 + len(pivot) * (20 + len(changed)))
        for other in changed:
            equations[other] = _without(unknown, equations[other], pivot)
        for other in pivot.keys() - {unknown}:
            users[other].discard(unknown)
            users[other] |= changed
        for other in (changed | pivot.keys()) - {unknown, CONSTANT}:
            heappush(waiting, (cost(other), other))
    return done


def _without(unknown: int, equation: Equation, pivot: Equation) -> Equation:
    """The combination of two equations that has no term for this unknown."""
    # The two share most of their digits as a factor. Taking it out first shortens all that follows.
    shared = gcd(pivot[unknown], equation[unknown])
    mine, theirs = pivot[unknown] // shared, equation[unknown] // shared
    by_bits = max(mine.bit_length(), theirs.bit_length())
    bits = by_bits + shared.bit_length()
    spend(steps_for(2, bits, bits) + steps_for(5 * (len(equation) + len(pivot)), bits, by_bits / 2))
    terms = {other: mine * term for other, term in equation.items()}
    for other, term in pivot.items():
        terms[other] = terms.get(other, 0) - theirs * term
    del terms[unknown]
    common = gcd(*terms.values())
    return terms if common == 1 else {other: term // common for other, term in terms.items()}
