"""Which of a rule's pools are seen by one question, and so go through the faces together."""

from collections.abc import Iterator
from dataclasses import replace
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
from dicelab.notation.tree.walk import (
    children,
    count_parts,
    has_dice,
    names_in,
    needed,
    parts_of,
    with_children,
)

# Each pool in a pass multiplies its work. Past this many, listing the named dice costs less.
_MOST_NEW_POOLS = 2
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


class Namer:
    """Rewrites a rule so that questions about named pools see nothing but names.

    Dice beside a named pool get a name of their own, as in `paired(a > 3d6)` or `count(a > d6)`.
    A pool that is then only made from names is written out.
    """

    def __init__(self, definitions: list[Definition], body: Node) -> None:
        self._known = dict(definitions)
        self._added: list[Definition] = []
        self._written: dict[str, Node] = {}
        self.new_pools: set[str] = set()
        self.definitions, self.body = definitions, body
        if not any(map(_may_need_names, parts_of(Rule(tuple(definitions), body)))):
            return
        rewritten = []
        for name, node in definitions:
            rewritten.append(Definition(name, node := self._rewritten(node)))
            if isinstance(node, Combined) and _can_be_written_out(node):
                self._written[name] = node
        self.body = self._rewritten(body)
        self.definitions = list(needed([*self._added, *rewritten], self.body))

    def _rewritten(self, node: Node, is_beside_name: bool = False) -> Node:
        if isinstance(node, Name):
            return self._written.get(node.name, node)
        if not names_in(node):
            if not is_beside_name or len(self.new_pools) == _MOST_NEW_POOLS:
                return node
            self.new_pools.add((named := self._named(node)).name)
            return named
        if isinstance(node, Pool):
            # Its die is thrown many times, so the dice within that cannot be named.
            return with_children(node, [self._rewritten(node.how_many), node.die])
        has_name = (is_beside_name and isinstance(node, Combined)) or any(
            isinstance(pool, Name) and pool.name in self._known for pool in thrown_pools(node)
        )
        if has_name and (
            isinstance(node, Together) or (isinstance(node, Ask) and node.question != "paired")
        ):
            node = replace(node, pools=_unnamed_as_one(node.pools))
        pools = pools_among_children(node)
        parts = [
            self._rewritten(child, has_name and place < pools)
            for place, child in enumerate(children(node))
        ]
        if isinstance(node, Ask) and has_name and has_dice(parts[-1]) and not names_in(parts[-1]):
            parts[-1] = self._named(parts[-1])
        return with_children(node, parts)

    def _named(self, node: Node) -> Name:
        name = next(f"dice#{n}" for n in count(len(self._known)) if f"dice#{n}" not in self._known)
        self._known[name] = node
        self._added.append(Definition(name, node))
        return Name(name)


def _may_need_names(node: Node) -> bool:
    if isinstance(node, Ask):
        return len(node.pools) > 1 or has_dice(node.number)
    return isinstance(node, Combined)


def _unnamed_as_one(pools: tuple[Node, ...]) -> tuple[Node, ...]:
    unnamed = tuple(pool for pool in pools if not names_in(pool))
    return (*filter(names_in, pools), Together(unnamed)) if len(unnamed) > 1 else pools


def _can_be_written_out(pool: Node) -> bool:
    is_short = count_parts(pool) <= _LONGEST_WRITTEN_OUT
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
