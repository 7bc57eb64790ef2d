"""Looks inside a roll for dice that are thrown one after another, each with no say in the next."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from dicelab.notation.evaluate.named import with_single_uses_written_out
from dicelab.notation.tree.formulas import fixed_value, formula
from dicelab.notation.tree.nodes import (
    Arithmetic,
    Ask,
    BestRerolls,
    Given,
    Group,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Repeat,
    Rule,
    Together,
    Word,
    signed_terms,
)
from dicelab.notation.tree.steps import Condition
from dicelab.notation.tree.walk import children, contains, has_dice, needed, parts_of


class Layer(NamedTuple):
    """A part that has all the dice, such as the 3d6 of `3d6 > 11`."""

    roll: Node
    gives: Callable[[int], int]  # the whole roll's result, from this part's


class Part(NamedTuple):
    roll: Node
    times: int = 1
    sign: int = 1


def layers(node: Node, gives: Callable[[int], int] = int) -> Iterator[Layer]:
    """From the outside in. No layer has a name in it.

    A condition, the aim of best play and a repeat each belong to the whole line, which has none.
    """
    if contains(node, Given | BestRerolls | Repeat):
        return
    if isinstance(node, Rule):
        shared, node = with_single_uses_written_out(needed(node.definitions, node.body), node.body)
        if len(shared) == 1 and all(map(_is_plain_arithmetic, parts_of(node))):
            body = formula(node, lambda part: int if isinstance(part, Name) else None)
            yield from layers(shared[0].node, lambda total: gives(body(total)))
        if shared:
            return
    yield Layer(node, gives)
    rolled = [child for child in children(node) if has_dice(child)]
    if isinstance(node, Arithmetic) and len(rolled) == 1:
        outer = formula(node, lambda part: int if part is rolled[0] else None)
        yield from layers(rolled[0], lambda total: gives(outer(total)))


def _is_plain_arithmetic(node: Node) -> bool:
    return isinstance(node, Arithmetic | Name | Number | Word)


def added_parts(node: Node) -> tuple[list[Part], int]:
    """What the roll adds up, in pieces as small as can be, and its bonus."""
    parts, bonus = [], 0
    for sign, term in signed_terms(node):
        if (value := fixed_value(term)) is not None:
            bonus += sign * value
        else:
            parts += [part._replace(sign=sign) for part in die_by_die(term) or [Part(term)]]
    return [part for part in parts if part.times], bonus


def _is_unscored(node: Node) -> bool:
    return isinstance(node, Pool) and not (node.counted or node.failing)


def die_by_die(node: Node) -> list[Part] | None:
    """The dice of a pool or a group, if each adds its own score whatever the others show."""
    match node:
        case Ask(question="count", pools=[Pool(counted=None, failing=None) as pool]):
            number = fixed_value(node.number)
            if number is not None:
                return die_by_die(replace(pool, counted=Condition(node.test, number)))
        case Ask(question="size", pools=[Only(Pool(counted=None, failing=None) as pool) as only]):
            if parts := die_by_die(pool):
                [(die, dice, _)] = parts
                one = replace(node, pools=(replace(only, pool=die),))
                return [Part(Pool(Number(1), one), dice)]
        case Together(pools=pools) if all(map(_is_unscored, pools)):
            return [part for pool in pools for part in die_by_die(pool) or [Part(pool)]]
        case Pool(how_many=Number(value=dice), keeps=(), later=()):
            if not node.explode or node.explode.most is None:
                return [Part(replace(node, how_many=Number(1)), dice)]
        case Group(keeps=()):
            scored = Pool(Number(1), Number(0), counted=node.counted, failing=node.failing)
            return [Part(replace(scored, die=each)) for each in node.members]
    return None
