"""Turns each expression into a closure that gives its value."""

from collections.abc import Collection
from itertools import repeat

from dicelab.anydice.interpreter import operators
from dicelab.anydice.interpreter.binary import Getter, binary
from dicelab.anydice.interpreter.machine import Machine
from dicelab.anydice.interpreter.values import (
    SHORT,
    Dice,
    Value,
    check_length,
    numbers_in,
    sequence,
    sum_of,
)
from dicelab.anydice.parser.names import unknown_function, unknown_variable
from dicelab.anydice.parser.tree import (
    Expression,
    FunctionCall,
    Integer,
    Listing,
    OperatorChain,
    SequenceItem,
    Unary,
    Variable,
    parts_of,
)
from dicelab.budget import spend
from dicelab.errors import DiceError, placed

# A longer chain runs as a loop, which is slower but keeps Python's stack shallow.
_LINKS_NESTED = 3


def getter(node: Expression, machine: Machine) -> Getter:
    match node:
        case Integer():
            return repeat(node.value).__next__
        case Variable():
            return _variable(node, machine)
        case Unary():
            return _unary(node, machine)
        case OperatorChain():
            return _chain(node, machine)
        case Listing():
            return _listing(node, machine)
        case FunctionCall():
            return _call(node, machine)


def _variable(node: Variable, machine: Machine) -> Getter:
    cells, place = machine.cells, machine.place_of(node.name)

    def read() -> Value:
        if (value := cells[place]) is None:
            known = [name for name, at in machine.places.items() if cells[at] is not None]
            raise unknown_variable(node, known)
        return value

    return read


def _unary(node: Unary, machine: Machine) -> Getter:
    sign, operand = node.sign, getter(node.operand, machine)

    def apply() -> Value:
        value = operand()
        try:
            if sign == "d" or type(value) is Dice:
                return machine.cached(operators.unary, sign, value)
            machine.owed += 6
            return operators.unary(sign, value)
        except DiceError as error:
            raise placed(error, node.at) from None

    return apply


def _chain(node: OperatorChain, machine: Machine) -> Getter:
    first = getter(node.first, machine)
    if len(node.links) <= _LINKS_NESTED:
        for link in node.links:
            first = binary(first, link, getter(link.operand, machine), machine)
        return first
    # Each link reads its left side before anything else runs, so one stack serves nested calls.
    so_far: list[Value] = []
    steps = [binary(so_far.pop, k, getter(k.operand, machine), machine) for k in node.links]

    def fold() -> Value:
        value = first()
        for step in steps:
            so_far.append(value)
            value = step()
        return value

    return fold


def _listing(node: Listing, machine: Machine) -> Getter:
    items = [_item(item, machine) for item in node.items]
    cost = 8 + 2 * len(items)

    def build() -> Value:
        machine.owed += cost
        numbers: list[int] = []
        try:
            for item in items:
                if type(value := item()) is int:
                    numbers.append(value)
                    continue
                part = _listed(value)
                machine.owed += 5
                if len(part) > SHORT:
                    check_length(len(numbers) + len(part))
                    spend(len(part))
                numbers += part
            return sequence(numbers)
        except DiceError as error:
            raise placed(error, node.at) from None

    if any(
        isinstance(part, Variable | FunctionCall | Unary | OperatorChain) for part in parts_of(node)
    ):
        return build
    return _once_if_short(build)


def _listed(value: Value) -> Collection[int]:
    if isinstance(value, Dice):
        return value.total.faces
    return numbers_in(value)


def _item(item: SequenceItem, machine: Machine) -> Getter:
    first, last, times = (part and getter(part, machine) for part in item)
    assert first

    def ranged_or_repeated() -> Value:
        machine.owed += 25
        if last:
            low, high = _number(first(), "A range's end"), _number(last(), "A range's end")
            check_length(high - low + 1)
            part: Collection[int] = range(low, high + 1)
        else:
            part = _listed(first())
        copies = _number(times(), "The number of repeats") if times else 1
        if copies <= 0 or not part:
            return ()
        check_length(len(part) * copies)
        return sequence([*part] * copies)

    return ranged_or_repeated if last or times else first


def _once_if_short(build: Getter) -> Getter:
    built: Value | None = None

    def read() -> Value:
        nonlocal built
        value = built or build()
        if type(value) is tuple:
            built = value
        return value

    return read


def _number(value: Value, role: str) -> int:
    if isinstance(value, Dice):
        raise DiceError(
            f"{role} must be a number, not dice. To roll for it, pass the dice to a function "
            "whose parameter is marked :n, as in function: up to N:n { result: d{0..N} }"
        )
    return sum_of(value)


def _call(node: FunctionCall, machine: Machine) -> Getter:
    signature, functions = node.signature, machine.functions
    arguments = [getter(argument, machine) for argument in node.arguments]

    def call() -> Value:
        if signature not in functions:
            raise unknown_function(node, functions)
        values = [argument() for argument in arguments]
        try:
            return machine.call(functions[signature], values)
        except DiceError as error:
            raise placed(error, node.at) from None

    def call_built_in() -> Value:
        a, b = first(), second()
        try:
            if (
                functions[signature] is built_in
                and type(a) is not Dice
                and type(b) is not Dice
                and machine.depth < settings.function_depth
            ):
                machine.owed += 10
                return built_in.body(a, b)
            return machine.call(functions[signature], [a, b])
        except DiceError as error:
            raise placed(error, node.at) from None

    if len(arguments) != 2 or signature not in functions or "d" in functions[signature].kinds:
        return call
    (first, second), built_in, settings = arguments, functions[signature], machine.settings
    return call_built_in
