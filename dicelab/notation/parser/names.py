"""What the names and quoted words of one text stand for, as it is read from the top."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dicelab.errors import DiceError
from dicelab.notation.parser.scanner import plain
from dicelab.notation.parser.vocabulary import bare_name
from dicelab.notation.tree.nodes import Definition, Group, Name, Node, Pool, Word


def key_of(name: str) -> str:
    """What tells one name from another. Case does not."""
    return bare_name(plain(name)).casefold()


@dataclass
class Names:
    given: Mapping[str, int]  # the caller's constants, by key
    ahead: set[str] = field(default_factory=set)  # keys whose definitions are still to come
    meanings: dict[str, Node | DiceError] = field(default_factory=dict)  # by key
    rolled: dict[str, Node] = field(default_factory=dict)  # by name
    # The names that no line defines, by key: each as spelled, and its value if it has one.
    undefined: dict[str, tuple[str, int | None]] = field(default_factory=dict)
    _words: dict[str, Word] = field(default_factory=dict)

    @property
    def definitions(self) -> list[Definition]:
        return [Definition(*item) for item in self.rolled.items()]

    def word(self, text: str, at: int) -> Word:
        """Words that differ only in case or spacing are one word."""
        text = " ".join(text.split())
        first = self._words.setdefault(text.casefold(), Word(len(self._words) + 1, text))
        return Word(first.value, first.text, at)

    def is_pool(self, node: Node) -> bool:
        """Whether it has dice to ask about, and not just a total."""
        node = self.rolled.get(node.name, node) if isinstance(node, Name) else node
        return isinstance(node, Pool | Group) and not (node.counted or node.failing)
