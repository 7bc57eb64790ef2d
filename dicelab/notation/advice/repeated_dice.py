"""Finds the same dice written twice in a way that suggests one roll, and names them."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace

from dicelab.notation.parser.scanner import plain
from dicelab.notation.parser.statements import Statement, with_definition
from dicelab.notation.tree.nodes import (
    Ask,
    Comparison,
    Die,
    Node,
    Number,
    Pool,
    Together,
    Without,
    signed_terms,
)
from dicelab.notation.tree.steps import kept_ranks
from dicelab.notation.tree.walk import body_of, children, has_dice

_BARE_DICE = re.compile(
    r".*?d\s*(?:[0-9]+|%|f|\{[^}]*\})(?:\s*(?!p[hl][0-9]|t[0-9]|>>|<<)[^kdc\s])*"
)
# Dice Maiden's reroll or explosion may follow the count, where naming the dice would lose it.
_LATE_THROW = re.compile(r"[0-9 ]i?[er](?![a-z])")


def named_form(text: str, statement: Statement, tree: Node) -> tuple[str, str] | None:
    """The dice, and the text in which they are rolled once.

    Dice that are only added, or all put to the same test, are plainly meant as several rolls.
    It is looking at them in different ways that suggests one.
    """
    looks: defaultdict[Pool, list[tuple[Pool, Hashable]]] = defaultdict(list)
    for pool, look in _looks(body_of(tree), None):
        if isinstance(pool.die, Die) and not (pool.later or pool.failing):
            looks[replace(pool, keeps=(), counted=None)].append((pool, look))
    flat = plain(text)
    for bare, found in looks.items():
        pools = sorted((pool for pool, _ in found), key=lambda pool: pool.at)
        written = _BARE_DICE.match(flat, pools[0].at, pools[0].end)
        if len(set(found)) < 2 or not written:
            continue
        if _LATE_THROW.search(flat, written.end(), pools[0].end):
            continue
        name, changed = _free_name(text, "roll" if bare.how_many == Number(1) else "pool"), text
        for pool in reversed(pools):
            if not (use := _use(name, pool)):
                break
            changed = changed[: pool.at] + use + changed[pool.end :]
        else:
            dice = text[written.start() : written.end()]
            return dice, with_definition(changed, statement.start, f"{name} = {dice}")
    return None


def _looks(node: Node, look: Hashable) -> Iterator[tuple[Pool, Hashable]]:
    """Each pool, with the test or question that it is put to."""
    match node:
        case Pool():
            yield node, look
        case Comparison() if not has_dice(node.right):
            terms = [term for _, term in signed_terms(node.left)]
            fixed = tuple(term for term in terms if not has_dice(term))
            is_alone = len(terms) - len(fixed) == 1
            for term in terms:
                yield from _looks(term, (node.test, node.right, fixed) if is_alone else None)
        case Ask(question="paired") | Without() | Together():
            pass  # two lots of equal dice are what these are for
        case Ask():
            for pool in node.pools:
                yield from _looks(pool, (node.question, node.test, node.number))
        case _:
            for child in children(node):
                yield from _looks(child, None)


def _free_name(text: str, wanted: str) -> str:
    taken = set(re.findall(r"\w+", plain(text)))
    names = (wanted, *(f"{wanted}{n}" for n in range(2, len(taken) + 3)))
    return next(name for name in names if name not in taken)


def _use(name: str, pool: Pool) -> str | None:
    if not pool.keeps:
        on = pool.counted
        return f"count({name} {on.test} {on.value})" if on else name
    if pool.counted or pool.explode or not isinstance(pool.how_many, Number):
        return None
    skipped, kept = kept_ranks(pool.keeps, pool.how_many.value)
    if skipped and skipped + kept < pool.how_many.value:
        return f"nth({name}, {skipped + 1})" if kept == 1 else None
    end = "lowest" if skipped else "highest"
    return f"{end}({name})" if kept == 1 else f"{end}({name}, {kept})"
