"""Which of a rule's pools are seen by one question, and so go through the faces together."""

from collections.abc import Iterator
from itertools import count

from dicelab.notation.tree.nodes import (
    Ask,
    Combined,
    Definition,
    Name,
    Node,
    Only,
    Pool,
    Rule,
    Symbols,
    Together,
    Without,
)
from dicelab.notation.tree.walk import children, has_dice, names_in, needed, parts_of, with_children

# Each pool in a pass multiplies its work. Past this many, listing the named dice costs less.
_MOST_NAMED = 2
_LONGEST_WRITTEN_OUT = 100


def pools_among_children(node: Node) -> int:
    """How many of its first children are pools, whose dice it looks at."""
    match node:
        case Ask(pools=pools) | Together(pools):
            return len(pools)
        case Only() | Symbols():
            return 1
    return 2 if isinstance(node, Without) else 0


def thrown_pools(node: Node) -> Iterator[Node]:
    """The pools and names that a question or a combined pool is made from."""
    for pool in children(node)[: pools_among_children(node)]:
        yield from thrown_pools(pool) if isinstance(pool, Combined) else (pool,)


def with_pools_named(definitions: list[Definition], body: Node) -> tuple[list[Definition], Node]:
    """The same rule, in which questions about named pools see nothing but the thrown ones' names.

    Dice beside a name get one of their own, as in `paired(a > 3d6)`. A pool that is then only
    made from names is written out.
    """
    rule = Rule(tuple(definitions), body)
    if not any(
        isinstance(part, Combined) or pools_among_children(part) > 1 for part in parts_of(rule)
    ):
        return definitions, body
    known = dict(definitions)
    fresh = (f"pool#{n}" for n in count() if f"pool#{n}" not in known)
    added: list[Definition] = []
    written: dict[str, Node] = {}

    def rewritten(node: Node, is_beside_name: bool = False) -> Node:
        if isinstance(node, Name):
            return written.get(node.name, node)
        if not names_in(node):
            if is_beside_name and len(added) < _MOST_NAMED:
                added.append(Definition(next(fresh), node))
                return Name(added[-1].name)
            return node
        pools = pools_among_children(node)
        has_name = (is_beside_name and isinstance(node, Combined)) or any(
            isinstance(pool, Name) and pool.name in known for pool in thrown_pools(node)
        )
        parts = [
            # A die is thrown many times, so the dice within it cannot be named.
            child
            if isinstance(node, Pool) and place
            else rewritten(child, has_name and place < pools)
            for place, child in enumerate(children(node))
        ]
        return with_children(node, parts)

    named = []
    for name, node in definitions:
        named.append(Definition(name, node := rewritten(node)))
        if isinstance(node, Combined) and _can_be_written_out(node):
            written[name] = node
    body = rewritten(body)
    return list(needed([*added, *named], body)), body


def _can_be_written_out(pool: Node) -> bool:
    is_short = sum(1 for _ in parts_of(pool)) <= _LONGEST_WRITTEN_OUT
    return is_short and bool(names_in(pool)) and not has_dice(pool)


def linked(definitions: list[Definition], body: Node) -> list[list[Definition]]:
    """The definitions that rest on no other, grouped where a question sees several."""
    groups = {each.name: [each] for each in definitions if not names_in(each.node)}
    for part in parts_of(Rule(tuple(definitions), body)) if len(groups) > 1 else ():
        seen = [p.name for p in thrown_pools(part) if isinstance(p, Name) and p.name in groups]
        if len(seen) > 1:
            group = list({each.name: each for name in seen for each in groups[name]}.values())
            groups.update({each.name: group for each in group})
    return list({id(group): group for group in groups.values()}.values())
