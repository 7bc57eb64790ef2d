"""What the names and quoted words of one text stand for, as it is read from the top."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from dicelab.errors import DiceError
from dicelab.notation.parser.outcomes import OutcomeKind, kind_of_roll
from dicelab.notation.parser.scanner import plain
from dicelab.notation.parser.vocabulary import bare_name
from dicelab.notation.tree.nodes import (
    AnyPool,
    BestRerolls,
    Definition,
    Die,
    Group,
    Name,
    Node,
    Number,
    Pool,
    Repeat,
    Symbols,
    Word,
)
from dicelab.notation.tree.walk import parts_of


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
    kinds: dict[str, OutcomeKind] = field(default_factory=dict)  # of what is rolled, by name
    # Why a name of a repeat's round cannot be used here, by key.
    out_of_reach: dict[str, str] = field(default_factory=dict)
    _words: dict[str, Word] = field(default_factory=dict)

    @property
    def definitions(self) -> list[Definition]:
        return [Definition(*item) for item in self.rolled.items()]

    @property
    def has_words(self) -> bool:
        return bool(self._words)

    def for_a_trial(self) -> "Names":
        """A copy for reading some other text, which leaves no names behind."""
        return replace(self, undefined={}, rolled=dict(self.rolled), kinds=dict(self.kinds))

    def word(self, text: str, at: int) -> Word:
        """Words that differ only in case or spacing are one word."""
        text = " ".join(text.split())
        first = self._words.setdefault(text.casefold(), Word(len(self._words) + 1, text))
        return Word(first.value, first.text, at)

    def face(self, symbols: list[Word]) -> Word:
        """A face with several symbols is a word of its own, whatever their order."""
        if len(symbols) == 1:
            return symbols[0]
        key = '"'.join(sorted(symbol.text.casefold() for symbol in symbols))
        text = " + ".join(symbol.text for symbol in symbols)
        face = self._words.setdefault(key, Word(len(self._words) + 1, text, 0, tuple(symbols)))
        return replace(face, at=symbols[0].at)

    def as_symbols(self, pool: Node) -> Node:
        """The pool as a question sees it: a face with several symbols counts as each of them."""
        if not any(word.symbols for word in self._words.values()):
            return pool
        faces = tuple(word for word in kind_of_roll(pool, self.kinds).words if word.symbols)
        return Symbols(pool, faces) if faces else pool

    def hoisted(self, stem: str, node: Node) -> Name:
        """A made-up name for a part that must be a definition of the whole line."""
        taken = {name for name in self.rolled if name.startswith(f"{stem}#")}
        name = min({f"{stem}#{n}" for n in range(1, len(taken) + 2)} - taken)
        self.rolled[name], self.kinds[name] = node, kind_of_roll(node, self.kinds)
        return Name(name, getattr(node, "at", 0))

    def with_first_rolls_inside(self, repeat: Repeat) -> Repeat:
        """A rolled first value needs its made-up name only if something else reads it."""
        aliases = (each for each in self.meanings.values() if isinstance(each, Name))
        readers = (repeat, *self.rolled.values(), *aliases)
        uses = [part for node in readers for part in parts_of(node)]
        numbers = tuple(
            each._replace(first=self.rolled[first.name])
            if isinstance(first := each.first, Name)
            and first.name.startswith(f"first {each.name}#")
            and uses.count(first) == 1
            and not isinstance(self.rolled[first.name], BestRerolls)
            else each
            for each in repeat.numbers
        )
        return replace(repeat, numbers=numbers)

    def one_die(self, node: Node) -> Die | None:
        """The die, if this is one plain die or a name for one."""
        match self.rolled.get(node.name) if isinstance(node, Name) else node:
            case Pool(Number(1, name=""), Die() as die, is_plain=True):
                return die
        return None

    def is_pool(self, node: Node) -> bool:
        """Whether it has dice to ask about, and not just a total."""
        node = self.rolled.get(node.name, node) if isinstance(node, Name) else node
        is_scored = isinstance(node, Pool | Group) and (node.counted or node.failing)
        return isinstance(node, AnyPool) and not is_scored
