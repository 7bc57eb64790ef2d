"""Makes the parts of a tree that nobody typed."""

from collections.abc import Iterable, Mapping, Sequence

from dicelab.notation.tree.nodes import Die, Logic, Node, Product, Stretch, Sum, Term


def plus(*nodes: Node) -> Sum:
    return Sum(tuple(Term("+", node) for node in nodes))


def minus(left: Node, right: Node) -> Sum:
    return Sum((Term("+", left), Term("-", right)))


def added(nodes: Sequence[Node]) -> Node:
    """Their sum, or the node itself if there is only one."""
    return plus(*nodes) if len(nodes) > 1 else nodes[0]


def multiplied(factors: Iterable[Node], at: int = 0) -> Product:
    terms = tuple(Term("*", factor) for factor in factors)
    return Product(terms, (at,) * len(terms))


def divided(top: Node, bottom: Node, at: int = 0) -> Product:
    return Product((Term("*", top), Term("/", bottom)), (at, at))


def joined_by(word: str, tests: Sequence[Node]) -> Node:
    """The tests with "and" or "or" between them, or the test itself if there is only one."""
    return Logic(word, tuple(tests)) if len(tests) > 1 else tests[0]


def die_with(ways: Mapping[int, int]) -> Die:
    return Die(tuple(Stretch(face, face, times) for face, times in ways.items()))
