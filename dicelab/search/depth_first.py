"""A depth-first walk, which holds only the path that it is on."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Branching = TypeVar("Branching")


def depth_first(
    roots: Iterable[Branching], children: Callable[[Branching], Iterable[Branching]]
) -> Iterator[Branching]:
    """Every node, each before its children are asked for."""
    stack = [iter(roots)]
    while stack:
        if (node := next(stack[-1], None)) is None:
            stack.pop()
        else:
            yield node
            stack.append(iter(children(node)))
