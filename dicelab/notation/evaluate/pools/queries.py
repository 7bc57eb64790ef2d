"""A question about pools that have no name, and the total of a drawn or combined pool."""

from dataclasses import replace

from dicelab.exact.cost import Ways
from dicelab.exact.tables import checked, mapped, mixed
from dicelab.notation.evaluate.pools.joint_throw import JointThrow
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.tree.nodes import Ask, Node, Number


def ask_ways(ask: Ask, ways_for: WaysFor) -> Ways:
    if isinstance(ask.number, Number):
        return total_ways(ask, ways_for)
    numbers = ways_for(ask.number).items()
    asked = ((ways, replace(ask, number=Number(n))) for n, ways in numbers)
    return checked(mixed((ways, total_ways(each, ways_for)) for ways, each in asked))


def total_ways(node: Node, ways_for: WaysFor) -> Ways:
    throw = JointThrow({})
    read = throw.number(node)
    return checked(mapped(throw.answers(ways_for), read, 5))
