"""Which variables and functions a function uses. Its answer can depend on nothing else."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from dicelab.anydice.parser.tree import (
    Assign,
    Block,
    Define,
    FunctionCall,
    If,
    Loop,
    Variable,
    parts_of,
)
from dicelab.budget import spend


class NamesUsed(NamedTuple):
    reads: frozenset[str]  # variables that it may read before it sets them
    sets: frozenset[str]
    calls: frozenset[str]


def uses_of(function: Define) -> NamesUsed:
    parts = list(parts_of(function.body))
    return NamesUsed(
        frozenset(_read_early(function.body, set(function.parameters))),
        frozenset([*function.parameters, *(p.name for p in parts if isinstance(p, Assign | Loop))]),
        frozenset(part.signature for part in parts if isinstance(part, FunctionCall)),
    )


def _read_early(block: Block, surely_set: set[str]) -> set[str]:
    """The variables read while they may still have a value from outside.

    Those that the block sets, whichever way it goes, are added to `surely_set`.
    """
    early: set[str] = set()
    for statement in block:
        if isinstance(statement, If):
            after = [set(surely_set) for _ in statement.branches]
            for (test, body), set_there in zip(statement.branches, after):
                early |= (_read(test) - surely_set) | _read_early(body, set_there)
            if statement.branches[-1].test is None:
                surely_set |= set.intersection(*after)
        elif isinstance(statement, Loop):
            early |= _read(statement.over) - surely_set
            early |= _read_early(statement.body, surely_set | {statement.name})
        else:
            early |= _read(statement) - surely_set
            if isinstance(statement, Assign):
                surely_set.add(statement.name)
    return early


def _read(node: object) -> set[str]:
    return {part.name for part in parts_of(node) if isinstance(part, Variable)}


def dependencies_of(signature: str, uses: Mapping[str, NamesUsed]) -> tuple[set[str], float]:
    """The outside variables that a call may read, and the most calls deep that it may go.

    Scope is dynamic, so it reads whatever the functions that it calls read.
    """
    reads: set[str] = set()
    level, depth, seen = {signature}, 0, set[str]()
    while level:
        if depth > len(seen):
            # A chain of calls longer than the functions on it has come round to one again.
            return reads, inf
        known = [uses[each] for each in level if each in uses]
        spend(20 + sum(10 + len(each.reads) + len(each.calls) for each in known))
        seen |= level
        reads.update(*(each.reads for each in known))
        level, depth = {callee for each in known for callee in each.calls}, depth + 1
    return reads, depth
