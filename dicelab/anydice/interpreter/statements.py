"""Turns each statement into a closure that carries it out, and gives a function's result if any."""

from collections.abc import Callable

from dicelab.anydice.interpreter.expressions import getter
from dicelab.anydice.interpreter.functions import compiled
from dicelab.anydice.interpreter.machine import SETTLE_AT, Machine
from dicelab.anydice.interpreter.outputs import show
from dicelab.anydice.interpreter.values import Dice, Value, in_full, kind_in_words, sum_of
from dicelab.anydice.parser.statements import EXPLODE_DEPTH, HIGHEST_FIRST
from dicelab.anydice.parser.tree import (
    AnyStatement,
    Assign,
    Block,
    Define,
    If,
    Integer,
    Link,
    Loop,
    Return,
    SetOption,
    Show,
    parts_of,
)
from dicelab.errors import DiceError, placed

CompiledBlock = Callable[[], Value | None]
_STEPS_A_PART, _STEPS_A_LINK = 0.7, 3


def action(block: Block, machine: Machine, overhead: float = 0) -> CompiledBlock:
    steps, cost = [], overhead + 2
    for statement in block:
        cost += 1.5 + _cost(statement)
        steps.append((_statement(statement, machine), cost))

    def run() -> Value | None:
        for step, cost_so_far in steps:
            if (result := step()) is not None:
                machine.owed += cost_so_far
                return result
        machine.owed += cost
        return None

    def run_one() -> Value | None:
        machine.owed += cost
        return only()

    if len(steps) != 1:
        return run
    only = steps[0][0]
    return run_one


def _cost(node: object) -> float:
    """The steps of a statement on plain numbers. Blocks inside it pay for themselves."""
    if isinstance(node, Define):
        return 30
    if isinstance(node, If | Loop):
        node = node.over if isinstance(node, Loop) else tuple(test for test, _ in node.branches)
    return sum(_STEPS_A_LINK if type(part) is Link else _STEPS_A_PART for part in parts_of(node))


def _statement(node: AnyStatement, machine: Machine) -> CompiledBlock:
    match node:
        case Assign():
            return _assign(node, machine)
        case Return():
            return getter(node.value, machine)
        case If():
            return _if(node, machine)
        case Loop():
            return _loop(node, machine)
        case Show():
            return _show(node, machine)
        case Define():
            return _define(node, machine)
        case SetOption():
            return _setting(node, machine)


def _assign(node: Assign, machine: Machine) -> CompiledBlock:
    cells, place, value = machine.cells, machine.place_of(node.name), getter(node.value, machine)

    def assign() -> None:
        cells[place] = value()

    return assign


def _if(node: If, machine: Machine) -> CompiledBlock:
    branches = [
        (getter(test or Integer(1, 0, 0), machine), action(body, machine), (test or node).at)
        for test, body in node.branches
    ]

    def choose() -> Value | None:
        for test, body, at in branches:
            answer = test()
            if type(answer) is not int:
                raise DiceError(_not_a_condition(answer), at)
            if answer:
                return body()
        return None

    def choose_once() -> Value | None:
        answer = first_test()
        if type(answer) is not int:
            raise DiceError(_not_a_condition(answer), first_at)
        return first_body() if answer else None

    first_test, first_body, first_at = branches[0]
    return choose if len(branches) > 1 else choose_once


def _not_a_condition(value: Value) -> str:
    if not isinstance(value, Dice):
        return "An if needs a number, not a sequence. Compare it with something, as in if S = 6."
    if not value.faces:
        return (
            "An if needs a number, but this has no result. A function in it gave none, "
            'or was called deeper than "maximum function depth" allows.'
        )
    return (
        "An if needs a number, but this is still dice. Pass the dice to a function whose "
        "parameter is marked :n, and it runs once for each total: "
        "function: check ROLL:n { if ROLL > 3 { result: 1 } result: 0 } output [check d6]"
    )


def _loop(node: Loop, machine: Machine) -> CompiledBlock:
    cells, place = machine.cells, machine.place_of(node.name)
    over, body = getter(node.over, machine), action(node.body, machine, 2)

    def loop() -> Value | None:
        numbers = over()
        if isinstance(numbers, int | Dice):
            raise DiceError(
                f"A loop goes over a sequence, not {kind_in_words(numbers)}. "
                "Write one in braces, as in {1..6}.",
                node.over.at,
            )
        try:
            for cells[place] in in_full(numbers):
                if machine.owed > SETTLE_AT:
                    machine.settle()
                if (result := body()) is not None:
                    return result
        except DiceError as error:
            raise placed(error, node.at) from None
        return None

    return loop


def _show(node: Show, machine: Machine) -> CompiledBlock:
    value = getter(node.value, machine)

    def output() -> None:
        try:
            show(value(), node.label, machine)
        except DiceError as error:
            raise placed(error, node.at) from None

    return output


def _define(node: Define, machine: Machine) -> CompiledBlock:
    function = compiled(node, action(node.body, machine), machine)

    def define() -> None:
        if machine.functions.get(node.signature) is not function:
            machine.functions[node.signature] = function
            machine.clear_cache()

    return define


def _setting(node: SetOption, machine: Machine) -> CompiledBlock:
    settings = machine.settings
    depth = None if isinstance(node.value, str) else getter(node.value, machine)

    def change() -> None:
        machine.clear_cache()
        machine.owed += 20
        if depth is None:
            settings.highest_first = node.value == HIGHEST_FIRST
        elif isinstance(value := depth(), Dice) or sum_of(value) < 0:
            raise DiceError(f'"{node.name}" must be a number, and not below 0.', node.at)
        elif node.name == EXPLODE_DEPTH:
            settings.explode_depth = sum_of(value)
        else:
            settings.function_depth = sum_of(value)

    return change
