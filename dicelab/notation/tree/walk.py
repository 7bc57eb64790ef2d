"""Ways through a tree, and the making of one with other parts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import UnionType
from typing import TypeVar

from dicelab import limits
from dicelab.notation.tree.nodes import (
    Ask,
    BestRerolls,
    Call,
    Changing,
    Choice,
    Comparison,
    Definition,
    Die,
    Draw,
    Given,
    Group,
    Last,
    Logic,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Product,
    Remainder,
    Repeat,
    Rounded,
    Rule,
    Sides,
    Sum,
    Symbols,
    Term,
    Together,
    Without,
    signed_terms,
)
from dicelab.notation.tree.steps import Explode, Keep

Modified = TypeVar("Modified", bound=Pool | Group)


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Pool():
            return (node.how_many, node.die)
        case Sum() | Product():
            return tuple(term.node for term in node.terms)
        case Comparison() | Remainder():
            return (node.left, node.right)
        case Group(members=parts) | Call(arguments=parts) | Logic(parts=parts) | Together(parts):
            return parts
        case Choice():
            return (*node.tests, *node.outcomes)
        case Ask():
            return (*node.pools, node.number)
        case Sides(part) | Rounded(whole=part) | Symbols(part) | BestRerolls(part) | Last(part):
            return (part,)
        case Draw(one, two) | Only(one, two) | Without(one, two) | Given(one, two):
            return (one, two)
        case Repeat(numbers=numbers):
            firsts, nexts = [n.first for n in numbers], [n.next for n in numbers]
            return (*firsts, node.until, *(each.node for each in node.definitions), *nexts)
        case Rule():
            return (*(definition.node for definition in node.definitions), node.body)
    return ()


def with_children(node: Node, parts: Sequence[Node]) -> Node:
    """The node with these in place of its `children`."""
    match node:
        case Pool():
            return replace(node, how_many=parts[0], die=parts[1])
        case Sum() | Product():
            return replace(node, terms=tuple(Term(t.sign, p) for t, p in zip(node.terms, parts)))
        case Comparison():
            return Comparison(node.test, parts[0], parts[1], node.at)
        case Group():
            return replace(node, members=tuple(parts))
        case Call():
            return Call(node.name, tuple(parts))
        case Logic():
            return Logic(node.word, tuple(parts))
        case Choice():
            return Choice(tuple(parts[: len(node.tests)]), tuple(parts[len(node.tests) :]))
        case Ask():
            return replace(node, pools=tuple(parts[:-1]), number=parts[-1])
        case Sides():
            return Sides(parts[0], node.at)
        case Rounded():
            return parts[0]
        case Rule():
            named = (Definition(d.name, part) for d, part in zip(node.definitions, parts))
            return Rule(tuple(named), parts[-1], node.words)
        case Remainder() | Only() | Without() | Given():
            return type(node)(parts[0], parts[1], node.at)
        case Draw():
            return replace(node, how_many=parts[0])
        case Together():
            return Together(tuple(parts), node.at)
        case Symbols():
            return Symbols(parts[0], node.faces)
        case Repeat():
            count = len(node.numbers)
            names = (number.name for number in node.numbers)
            numbers = map(Changing, names, parts[:count], parts[len(parts) - count :])
            named = (Definition(d.name, p) for d, p in zip(node.definitions, parts[count + 1 :]))
            return Repeat(tuple(numbers), parts[count], tuple(named), node.at)
    return node


def rewritten(
    node: Node, new: Callable[[Node], Node | None], tidy: Callable[[Node], Node] | None = None
) -> Node:
    """With each largest part for which `new` has a node replaced. `tidy` gets each other part."""
    if (found := new(node)) is not None:
        return found
    node = with_children(node, [rewritten(child, new, tidy) for child in children(node)])
    return tidy(node) if tidy else node


def replaced(node: Node, parts: Mapping[Node, Node]) -> Node:
    return rewritten(node, parts.get)


def with_keep(dice: Modified, keep: Keep) -> Modified:
    """With one more keep or drop, after all that is done to the dice so far."""
    if isinstance(dice, Pool) and dice.later:
        return replace(dice, later=(*dice.later, keep))
    return replace(dice, keeps=(*dice.keeps, keep))


def with_explosion(pool: Pool, explode: Explode | None) -> Pool:
    """The fast methods know only the usual explosion. Any other starts the `later` steps."""
    if explode is None or explode.is_usual:
        return replace(pool, explode=explode)
    later = (explode._replace(reroll=pool.reroll), *pool.clamps, *pool.keeps, *pool.later)
    return replace(pool, explode=None, clamps=(), keeps=(), later=later)


def parts_of(node: Node) -> Iterator[Node]:
    """The node and everything in it, each before its own parts."""
    waiting = [node]
    while waiting:
        yield (part := waiting.pop())
        waiting += reversed(children(part))


def count_parts(*nodes: Node) -> int:
    return sum(1 for node in nodes for _ in parts_of(node))


def contains(node: Node, kind: type | UnionType) -> bool:
    return any(isinstance(part, kind) for part in parts_of(node))


def body_of(node: Node) -> Node:
    return node.body if isinstance(node, Rule) else node


def definitions_of(node: Node) -> tuple[Definition, ...]:
    """A rule's own, where `definitions_in` also looks into its parts."""
    return node.definitions if isinstance(node, Rule) else ()


def pools_in(node: Node) -> Iterator[Pool]:
    return (part for part in parts_of(node) if isinstance(part, Pool))


def has_dice(node: Node) -> bool:
    return contains(node, Pool | Die)


def names_in(node: Node) -> set[str]:
    """The names that it uses and does not define."""
    used, defined = set(), set[str]()
    for part in parts_of(node):
        if isinstance(part, Name):
            used.add(part.name)
        elif isinstance(part, Rule):
            defined.update(name for name, _ in part.definitions)
        elif isinstance(part, Repeat):
            defined.update(each.name for each in part.numbers)
            defined.update(each.name for each in part.definitions)
    return used - defined


def needed(definitions: Sequence[Definition], node: Node) -> tuple[Definition, ...]:
    """The definitions that a node rests on, in their order."""
    names, found = names_in(node), []
    for definition in reversed(definitions):
        if definition.name in names:
            names |= names_in(definition.node)
            found.append(definition)
    return tuple(reversed(found))


def standalone(definitions: Sequence[Definition], node: Node) -> Node:
    """A part of a rule, as a roll of its own."""
    used = needed(definitions, node)
    return Rule(used, node) if used else node


def definitions_in(node: Node) -> list[Definition]:
    """Every definition, each after those that it uses."""
    found: list[Definition] = []
    for place, child in enumerate(children(node)):
        found += definitions_in(child)
        if isinstance(node, Rule):
            found += node.definitions[place : place + 1]
    return found


def is_yes_or_no(node: Node, outer: Sequence[Definition] = ()) -> bool:
    definitions = (*outer, *definitions_of(node))
    named, node = dict(definitions), body_of(node)
    node = node.roll if isinstance(node, Given) else node
    while isinstance(node, Name | Rounded):
        node = named[node.name] if isinstance(node, Name) else node.written
    if isinstance(node, Rule):
        return is_yes_or_no(node, definitions)
    return isinstance(node, Comparison | Logic)


def plain_dice(node: Node) -> tuple[tuple[int, ...], ...] | None:
    """The faces of each die, if the roll only adds up a few plain dice. A bonus joins the first."""
    dice: list[list[int]] = []
    bonus = 0
    for sign, term in signed_terms(node):
        match term:
            case Number():
                bonus += sign * term.value
            case Pool(how_many=Number(value=count), die=Die() as die, is_plain=True) if (
                len(dice) + count <= limits.SEARCH_DICE and die.sides <= limits.SEARCH_SIDES
            ):
                dice += [sorted(sign * face for face in die.each_side)] * count
            case _:
                return None
    if not dice:
        return None
    return (tuple(face + bonus for face in dice[0]), *map(tuple, dice[1:]))
