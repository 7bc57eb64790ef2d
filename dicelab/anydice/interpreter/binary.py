"""The closure for an operator between two expressions.

Functions run many thousands of times on plain numbers, so each closure tries that case first.
"""

from collections.abc import Callable
from itertools import repeat

from dicelab.anydice.interpreter import operators
from dicelab.anydice.interpreter.machine import Machine
from dicelab.anydice.interpreter.partial_hands import PartialHand
from dicelab.anydice.interpreter.tables import Operation
from dicelab.anydice.interpreter.values import TOO_LARGE, Dice, Value
from dicelab.anydice.parser.tree import Link
from dicelab.errors import DiceError, placed
from dicelab.notation.tree.steps import COMPARISONS

Getter = Callable[[], Value]


def binary(left: Getter, link: Link, right: Getter, machine: Machine) -> Getter:
    if link.sign in "d^":
        return lambda: _applied(link, left(), right(), machine)
    if link.sign == "@":
        return _pick(left, link, right, machine)
    if link.sign in COMPARISONS:
        return _compare(left, link, right, machine)
    return _calculate(left, link, right, machine)


def _pick(left: Getter, link: Link, right: Getter, machine: Machine) -> Getter:
    def pick() -> Value:
        a, b = left(), right()
        if type(a) is int and type(b) is tuple:
            return b[a - 1] if 0 < a <= len(b) else 0
        if type(a) is int and type(b) is PartialHand:
            return b.answer("@", (a,))
        return _applied(link, a, b, machine)

    return pick


def _compare(left: Getter, link: Link, right: Getter, machine: Machine) -> Getter:
    test, is_equality = COMPARISONS[link.sign], link.sign == "="

    def compare() -> Value:
        a, b = left(), right()
        if type(b) is int:
            if type(a) is int:
                return 1 if test(a, b) else 0
            if type(a) is tuple:
                machine.owed += 4 + len(a)
                return a.count(b) if is_equality else sum(map(test, a, repeat(b)))
            if type(a) is PartialHand:
                return a.answer(link.sign, b)
        return _applied(link, a, b, machine)

    return compare


def _calculate(left: Getter, link: Link, right: Getter, machine: Machine) -> Getter:
    operation: Operation = operators.ARITHMETIC[link.sign]

    def calculate() -> Value:
        a, b = left(), right()
        if type(a) is tuple and type(b) is int:
            machine.owed += 5
            a = sum(a)
        if type(a) is int and type(b) is int and abs(answer := operation(a, b)) < TOO_LARGE:
            return answer
        return _applied(link, a, b, machine)

    return calculate


def _applied(link: Link, a: Value, b: Value, machine: Machine) -> Value:
    sign = link.sign
    try:
        if sign == "d":
            return machine.cached(operators.roll, a, b)
        if sign == "@" and type(b) is Dice:
            return machine.cached(operators.at, a, b, machine.settings.highest_first)
        if sign == "@":
            machine.owed += 18
            return operators.at(a, b, machine.settings.highest_first)
        if isinstance(a, Dice) or isinstance(b, Dice):
            return machine.cached(operators.with_dice, sign, a, b)
        machine.owed += 18
        return operators.without_dice(sign, a, b)
    except DiceError as error:
        raise placed(error, link.at) from None
