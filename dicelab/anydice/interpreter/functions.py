"""Makes a definition's compiled body into a function that the machine can call."""

from collections.abc import Callable

from dicelab.anydice.interpreter.free_variables import uses_of
from dicelab.anydice.interpreter.machine import SETTLE_AT, Function, Machine
from dicelab.anydice.interpreter.values import EMPTY, Value
from dicelab.anydice.parser.tree import Define, depth_of


def compiled(node: Define, block: Callable[[], Value | None], machine: Machine) -> Function:
    uses = uses_of(node)
    sets = tuple(map(machine.place_of, uses.sets))
    body = _body(node, block, machine)
    function = Function(node.signature, node.kinds, body, uses, sets)
    function.frames = 8 + 2 * depth_of(node.body)
    function.keeps = frozenset(map(machine.place_of, uses.sets - set(node.parameters)))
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
