"""A sum as it builds up, one die at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import paced
from dicelab.exact.cost import steps_for
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.tree.nodes import Die, Node, Number, Pool, Sum, Term
from dicelab.questions.why.parts import Part, added_parts, layers
from dicelab.questions.why.throws import throws_of


class PartialSum(NamedTuple):
    parts: int  # added so far
    chances: Distribution


class Building(NamedTuple):
    steps: list[PartialSum]
    last_part: Distribution
    bonus: int  # which is there from the first step
    gives: dict[int, int]  # the roll's result for each total of the last step
    is_counted: bool  # whether ways are numbers of equally likely throws
    is_die_by_die: bool  # or some part has several dice


def building_of(tree: Node) -> Building | None:
    """None unless the result depends only on a sum of two parts or more.

    >>> from dicelab.notation.parser.parse import parse
    >>> [step.chances.ways[3] for step in building_of(parse("3d6")).steps]
    [1, 2, 1]
    """
    for layer in layers(tree):
        parts, bonus = added_parts(layer.roll)
        if (count := sum(part.times for part in parts)) < 2:
            continue
        steps = [PartialSum(n, counted(_first(parts, n, bonus))) for n in steps_shown(count)]
        gives = {total: layer.gives(total) for total in paced(steps[-1].chances.ways, 30)}
        last = counted(_first([parts[-1]], 1, 0))
        is_counted = throws_of(layer.roll) is not None
        return Building(steps, last, bonus, gives, is_counted, all(map(_is_one_die, parts)))
    return None


def steps_shown(count: int) -> list[int]:
    """
    >>> steps_shown(3), steps_shown(24)
    ([1, 2, 3], [1, 2, 3, 12, 24])
    """
    if count <= limits.WHY_STEPS:
        return [*range(1, count + 1)]
    first = limits.WHY_STEPS - 2
    return [*range(1, first + 1), max(count // 2, first + 1), count]


def counted(roll: Node, known: Distribution | None = None) -> Distribution:
    """Its chances, out of the number of its throws if that is fixed."""
    found, throws = known or chances(roll), throws_of(roll)
    if throws is None or (number := throws.number) == found.out_of:
        return found
    steps = 10 + steps_for(2, number.bit_length(), found.out_of.bit_length())
    return from_ways({t: n * number // found.out_of for t, n in paced(found.ways.items(), steps)})


def _first(parts: Sequence[Part], count: int, bonus: int) -> Node:
    terms = [Term("+", Number(bonus))]
    for roll, times, sign in parts:
        if taken := min(times, count):
            some = roll
            if isinstance(roll, Pool) and taken > 1:
                some = replace(roll, how_many=Number(taken))
            terms.append(Term("+" if sign > 0 else "-", some))
        count -= taken
    return Sum(tuple(terms))


def _is_one_die(part: Part) -> bool:
    roll = part.roll
    return isinstance(roll, Pool) and roll.how_many == Number(1) and isinstance(roll.die, Die)
