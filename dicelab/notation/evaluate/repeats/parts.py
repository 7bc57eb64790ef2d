"""Takes the plain arithmetic out of a tree, and rolls several parts of one together."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import add

from dicelab.exact.tables import joined, mapped
from dicelab.notation.evaluate.conditioning import pruned
from dicelab.notation.evaluate.named import independent_groups
from dicelab.notation.evaluate.pools.modified import WaysFor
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
    Sum,
    Term,
    Word,
)
from dicelab.notation.tree.walk import children, parts_of, under, with_children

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


def replaced(node: Node, new: Callable[[Node], Node | None]) -> Node:
    """With each largest part that has a new one replaced, less the branches that this closes."""
    if (found := new(node)) is not None:
        return found
    return pruned(with_children(node, [replaced(child, new) for child in children(node)]))


def renamed(node: Node, names: Mapping[str, Node]) -> Node:
    return replaced(node, lambda part: names.get(part.name) if isinstance(part, Name) else None)


def rewritten(rule: Rule, new: Callable[[Node], Node | None]) -> Rule:
    definitions = tuple(Definition(name, replaced(node, new)) for name, node in rule.definitions)
    return Rule(definitions, replaced(rule.body, new))


def without_firsts(repeat: Repeat) -> Repeat:
    return replace(repeat, numbers=tuple(n._replace(first=Number(0)) for n in repeat.numbers))


def is_counter(number: Changing) -> bool:
    return number.first == Number(0) and number.next == all_of([Name(number.name), Number(1)])


def all_of(nodes: Iterable[Node]) -> Node:
    return Sum(tuple(Term("+", node) for node in nodes))


def times(node: Node, factor: int) -> Node:
    return Product((Term("*", node), Term("*", Number(factor))), (0, 0))


def joint_ways(
    definitions: Sequence[Definition],
    parts: Sequence[Node],
    ways_for: WaysFor,
    check_size: Callable[[int], None] = lambda _: None,
) -> dict[Values, int]:
    """The ways of the parts' totals together. Those that share no name are rolled apart."""
    groups = independent_groups(definitions, parts)

    def beside(first: dict[Values, int], second: dict[Values, int]) -> dict[Values, int]:
        check_size(len(first) * len(second))
        return joined(first, second, add, len(parts))

    tables = [_as_digits(definitions, [parts[p] for p in each], ways_for) for each in groups]
    order = [place for places in groups for place in places]
    back = sorted(range(len(order)), key=order.__getitem__)
    table: dict[Values, int] = reduce(beside, tables) if tables else {(): 1}
    return mapped(table, lambda values: tuple([values[p] for p in back]), 10 + len(parts))


def _as_digits(
    definitions: Sequence[Definition], parts: Sequence[Node], ways_for: WaysFor
) -> dict[Values, int]:
    """The parts are rolled as the digits of one total, so every fast method serves them."""
    spans, terms, unit = [], [], 1
    for part in parts[:-1]:
        alone = ways_for(under(definitions, part))
        spans.append((min(alone), max(alone) - min(alone) + 1))
        terms.append(times(part, unit))
        unit *= spans[-1][1]

    def digits(total: int) -> Values:
        found = []
        for low, span in spans:
            total, digit = divmod(total - low, span)
            found.append(low + digit)
        return (*found, total)

    whole = all_of([*terms, times(parts[-1], unit)]) if terms else parts[-1]
    return mapped(ways_for(under(definitions, whole)), digits, 10 * len(parts))
