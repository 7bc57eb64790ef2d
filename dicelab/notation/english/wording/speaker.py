"""How each part of the read-back gets words for the rolls inside it, whatever their kind."""

from abc import ABC, abstractmethod

from dicelab.notation.english import idioms
from dicelab.notation.tree.nodes import (
    Ask,
    Draw,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Remainder,
    Symbols,
    Together,
    Without,
)

PLURALS = {"die": "dice", "item": "items", "card": "cards", "symbol": "symbols"}


class Speaker(ABC):
    """With `is_exact`, quotients are not rounded."""

    def __init__(self) -> None:
        self.named: dict[str, Node] = {}  # the definitions that have been read out so far
        self._labels: dict[str, str] = {}

    def label(self, name: str) -> str:
        """A made-up name without its mark. If another looks the same, it gets a number."""
        return self._labels.get(name, name.partition("#")[0])

    def define(self, name: str, node: Node) -> None:
        stem = name.partition("#")[0]
        alike = sum(other != name and other.partition("#")[0] == stem for other in self.named)
        if alike and stem != name:
            self._labels.setdefault(name, f"{stem} {alike + 1}")
        self.named[name] = node

    @abstractmethod
    def first(self, node: Node, is_exact: bool = False) -> str:
        """The start of a longer sentence, whose rest must not seem to belong to a last clause."""

    @abstractmethod
    def noun(self, node: Node, is_exact: bool = False) -> str:
        """A roll as a thing, such as "the total of two six-sided dice"."""

    def item(self, node: Node, is_exact: bool = False) -> str:
        """One of several things in a row. A noun that could run on into the next gets brackets."""
        noun = self.noun(node, is_exact)
        has_list = isinstance(node, Pool) and " with faces " in noun
        is_open = isinstance(node, Ask | Remainder) or has_list
        return f"({noun})" if is_open and noun[0] != "(" else noun

    def piece(self, pool: Node) -> str:
        """What one member of the pool is called: one of `PLURALS`."""
        match pool:
            case Name() if pool.name in self.named:
                return self.piece(self.named[pool.name])
            case Only(pool=whole) | Without(pool=whole) | Together(pools=(whole, *_)):
                return self.piece(whole)
            case Draw(bag=bag):
                return "card" if bag == idioms.DECK else "item"
        return "symbol" if isinstance(pool, Symbols) else "die"


def plain_number(node: Node) -> int | None:
    """Its value, if it is a number and not a constant, which is read out by name."""
    return node.value if isinstance(node, Number) and not node.name else None
