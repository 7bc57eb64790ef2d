"""Makes a definition's compiled body into a function that the machine can call."""

from collections.abc import Callable
from functools import cache

from dicelab.anydice.interpreter.binary import Getter
from dicelab.anydice.interpreter.expressions import getter
from dicelab.anydice.interpreter.free_variables import uses_of
from dicelab.anydice.interpreter.hands import how_many_hands
from dicelab.anydice.interpreter.machine import SETTLE_AT, Function, Machine
from dicelab.anydice.interpreter.parameter_usage import Question, View, questions_about, view_of
from dicelab.anydice.interpreter.values import EMPTY, Dice, Value
from dicelab.anydice.parser.tree import Define, depth_of, parts_of
from dicelab.budget import spend
from dicelab.errors import LimitError

# So few hands are quicker to run than to merge.
_FEW_HANDS = 25


def compiled(node: Define, block: Callable[[], Value | None], machine: Machine) -> Function:
    uses = uses_of(node)
    sets = tuple(map(machine.place_of, uses.sets))
    body = _body(node, block, machine)
    function = Function(node.signature, node.kinds, body, uses, sets)
    function.frames = 8 + 2 * depth_of(node.body)
    function.view_at = _viewer(node, function, machine)
    return function


def _body(
    node: Define, block: Callable[[], Value | None], machine: Machine
) -> Callable[..., Value]:
    cells, names = machine.cells, node.parameters
    # Of two parameters with one name, the first is the one that counts.
    places = [(machine.place_of(name), names.index(name)) for name in names]

    def run(*arguments: Value) -> Value:
        if machine.owed > SETTLE_AT:
            machine.settle()
        for place, index in places:
            cells[place] = arguments[index]
        return EMPTY if (result := block()) is None else result

    return run


def _viewer(
    node: Define, function: Function, machine: Machine
) -> Callable[[int, list[Value], list[int]], View | None]:
    cells, places = machine.cells, machine.places

    @cache
    def questions(place: int) -> list[tuple[Question, Getter]] | None:
        spend(40 * sum(1 for _ in parts_of(node)))
        found = questions_about(node.parameters[place], node)
        return None if found is None else [(each, getter(each.about, machine)) for each in found]

    def view_at(place: int, arguments: list[Value], rolled: list[int]) -> View | None:
        pool = arguments[place]
        assert isinstance(pool, Dice)
        if how_many_hands(View(pool.faces, pool.count)) <= _FEW_HANDS:
            return None
        # Runs that pass values on to one another, or to other functions, must all be made.
        if not set(machine.reach(function)[0]).isdisjoint(function.sets):
            return None
        if (asked := questions(place)) is None:
            return None
        spend(60 + 8 * len(arguments) + 30 * len(asked))
        varying = {node.parameters[each] for each in rolled}
        for name, argument in zip(node.parameters[::-1], arguments[::-1]):
            cells[places[name]] = argument
        for (how, _, variables), _ in asked:
            is_redefined = how in machine.functions and machine.functions[how].uses
            is_plain = all(isinstance(cells[places[name]], int | tuple) for name in variables)
            if is_redefined or not is_plain or variables & varying:
                return None
        try:
            return view_of(pool, [(question.how, about()) for question, about in asked])
        except LimitError:
            # The question may be in a branch that is never taken.
            return None

    return view_at
