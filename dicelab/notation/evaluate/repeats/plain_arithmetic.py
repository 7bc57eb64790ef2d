"""Finds and replaces the plain arithmetic in a repeat."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from dicelab.notation.evaluate.conditioning import pruned
from dicelab.notation.tree.build import plus
from dicelab.notation.tree.nodes import (
    Arithmetic,
    Changing,
    Definition,
    Name,
    Node,
    Number,
    Product,
    Remainder,
    Repeat,
    Rule,
    Word,
)
from dicelab.notation.tree.walk import children, parts_of, rewritten

Values = tuple[int, ...]


def is_plain(node: Node, is_known: Callable[[Node], bool]) -> bool:
    """Whether it is arithmetic on known parts that is safe to do even in a branch not taken."""
    if isinstance(node, Number | Word) or is_known(node):
        return True
    divisors = [node.right] if isinstance(node, Remainder) else []
    if isinstance(node, Product):
        divisors = [part for sign, part in node.terms if sign == "/"]
    return (
        isinstance(node, Arithmetic)
        and all(isinstance(each, Number) and each.value for each in divisors)
        and all(is_plain(child, is_known) for child in children(node))
    )


def is_reading(node: Node, is_known: Callable[[Node], bool]) -> bool:
    return is_plain(node, is_known) and any(map(is_known, parts_of(node)))


def simplified(node: Node, new: Callable[[Node], Node | None]) -> Node:
    """`rewritten`, without the branches that can then no longer be taken."""
    return rewritten(node, new, pruned)


def renamed(node: Node, names: Mapping[str, Node]) -> Node:
    return simplified(node, lambda part: names.get(part.name) if isinstance(part, Name) else None)


def simplified_rule(rule: Rule, new: Callable[[Node], Node | None]) -> Rule:
    definitions = tuple(Definition(name, simplified(node, new)) for name, node in rule.definitions)
    return Rule(definitions, simplified(rule.body, new))


def without_firsts(repeat: Repeat) -> Repeat:
    return replace(repeat, numbers=tuple(n._replace(first=Number(0)) for n in repeat.numbers))


def is_counter(number: Changing) -> bool:
    return number.first == Number(0) and number.next == plus(Name(number.name), Number(1))
