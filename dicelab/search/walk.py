"""A depth-first walk, which holds only the path that it is on."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node")


def depth_first(
    roots: Iterable[Node], children: Callable[[Node], Iterable[Node]]
) -> Iterator[Node]:
    """Every node, each before its children are asked for."""
    stack = [iter(roots)]
    while stack:
        if (node := next(stack[-1], None)) is None:
            stack.pop()
        else:
            yield node
            stack.append(iter(children(node)))
