"""The notation's reader, with what English needs: phrases, spelled numbers, and a way back."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Concatenate, Literal, NamedTuple, NoReturn, ParamSpec, TypeVar

from dicelab import limits
from dicelab.errors import DiceError, LimitError
from dicelab.notation.english.parser.lexicon import (
    AT_DRAW,
    NOTATION_DICE,
    NUMBER,
    NUMBER_WORD,
    SIDED,
    phrase,
    value_of,
)
from dicelab.notation.parser.grammar import Grammar
from dicelab.notation.parser.names import Names
from dicelab.notation.parser.outcomes import kind_of_roll
from dicelab.notation.tree.nodes import (
    Comparison,
    Group,
    Logic,
    Name,
    Node,
    Pool,
    Product,
    Remainder,
    Rule,
    Sum,
)
from dicelab.notation.tree.walk import children, with_children

Found = TypeVar("Found")
Arguments = ParamSpec("Arguments")
Modifiable = Pool | Group
# A button's label, and the stretch of the text that it replaces with other words.
Edit = tuple[str, int, int, str]
# Commas part a function's arguments, and a comma or "then" ends the test after an "if".
Context = Literal["sentence", "arguments", "test"]

_AROUND_OPERANDS = Sum | Product | Remainder | Comparison | Logic | Rule
_THOUSANDS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3}){1,4}(?![0-9])")


@dataclass
class Operand:
    """Dice in a sum. A step may come after a bonus, so they can change until the sum ends."""

    read: Node
    start: int
    end: int
    now: Node
    steps_end: int = 0  # where its last step ends, if it has one


class Referents(NamedTuple):
    """What the words of a later clause refer to."""

    it: Node
    total: Node
    dice: Node
    each: tuple[Node, ...] = ()  # the first die, the second, and so on
    natural: Node | None = None  # the total of the dice that are kept, with no bonus
    counted: Node | None = None  # what a question counts, which "it" may mean as well
    is_a_wait: bool = False  # a number of throws, whose dice cannot be looked at


class WordReader(Grammar):
    def __init__(self, text: str, to_read: str, names: Names, dialect: str | None) -> None:
        super().__init__(text, to_read, names, dialect)
        self.place: Context = "sentence"
        self.operands: list[Operand] = []
        self.called: dict[str, str] = {}  # the words that "call that" gave, with their names
        self.has_named_dice = False  # so that a bare number in a claim may count them
        self.draws_implied = 1  # "two reds from a bag" draws two
        self.draws_at: set[int] = set()
        self.furthest = 0  # the furthest place that any attempt reached, for errors to point at
        self._totals: list[Node] = []

    @abstractmethod
    def subject(self) -> Node:
        """A sum with its steps, and no test."""

    @abstractmethod
    def each_throw(self) -> Node:
        """The roll after "three throws of"."""

    @abstractmethod
    def test_of(self, thrown: Referents) -> Node:
        """A test whose clauses may speak of these dice without naming them again."""

    def peek(self, pattern: str) -> str:
        """The next words, if they match. It does not move."""
        found = self.match(phrase(pattern))
        return found[0] if found else ""

    def is_at(self, pattern: str) -> bool:
        """Whether what is next begins so."""
        return bool(self.match(phrase(pattern, is_whole=False)))

    def is_later(self, pattern: str, within: int = limits.TEXT_LENGTH) -> bool:
        """Whether these words come somewhere ahead."""
        return bool(phrase(rf"\b{pattern}").search(self.text, self.at, self.at + within))

    def eat(self, pattern: str) -> str:
        """Move past the next words, if they match."""
        if said := self.peek(pattern).rstrip():
            self.move_to(self.at + len(said))
            self.is_english, self.furthest = True, max(self.furthest, self.at)
        return said

    def eat_one(self, meanings: dict[str, Found]) -> Found | None:
        """The meaning of the first of these patterns that is next."""
        return next((meaning for words, meaning in meanings.items() if self.eat(words)), None)

    def said(self, start: int, end: int | None = None) -> str:
        """The text as it was typed, from a place to here."""
        return self.typed[start : self.last_end if end is None else end].strip()

    @property
    def at_name(self) -> bool:
        return self.knows(self.word) or any(self.peek(rf"{words}\b") for words in self.called)

    @property
    def at_own_comma(self) -> bool:
        """Whether a comma is next that does not go on with the sentence."""
        return self.next == "," and self.place != "sentence"

    @cached_property
    def _last_and(self) -> int:
        return max((found.start() for found in re.finditer(r"\band\b", self.text)), default=0)

    @cached_property
    def has_a_draw(self) -> bool:
        return bool(phrase(rf"\b{AT_DRAW}", is_whole=False).search(self.text))

    @property
    def may_be_in_a_list(self) -> bool:
        """Whether a comma is next, with the "and" of a list somewhere after it."""
        return self.next == "," and not self.at_own_comma and self.at < self._last_and

    @contextmanager
    def within(self, place: Context) -> Iterator[None]:
        outside, self.place = self.place, place
        yield
        self.place = outside

    @contextmanager
    def after_dice(self, has_named_dice: bool = True) -> Iterator[None]:
        outside, self.has_named_dice = self.has_named_dice, has_named_dice
        yield
        self.has_named_dice = outside

    @contextmanager
    def calling(self, words: str, name: Name, roll: Node | None = None) -> Iterator[None]:
        """For a while, these words stand for a name that is not one of the line's."""
        outside, self.called = self.called, self.called | {words: name.name}
        if roll:
            self.names.rolled[name.name] = roll
            self.names.kinds[name.name] = kind_of_roll(roll, self.names.kinds)
        try:
            yield
        finally:
            self.called = outside
            self.names.rolled.pop(name.name, None)

    def defined(self, node: Node) -> Node:
        """What a name stands for, or any other roll itself."""
        return self.names.rolled.get(node.name, node) if isinstance(node, Name) else node

    @property
    def is_defining(self) -> bool:
        """Whether the text that is read gives a name its meaning."""
        return self.typed[: self.first].rstrip().endswith("=")

    def any_number(self, has_thousands: bool = True) -> int | None:
        """In digits or in words."""
        if has_thousands and (grouped := self.match(_THOUSANDS)):
            self.move_to(grouped.end())
            return int(grouped[0].replace(",", ""))
        if self.at_digit:
            return self.number("")
        words = self.eat(NUMBER_WORD)
        return value_of(words) if words else None

    def amount(self, has_thousands: bool = True) -> int | None:
        """A number that does not begin dice, as the 3 of 3d6 and the six of six-sided do."""
        starts_dice = self.is_at(f"{NUMBER}(?:{SIDED}|{NOTATION_DICE})")
        return None if starts_dice else self.any_number(has_thousands)

    def signed_amount(self) -> int | None:
        sign = -1 if self.peek("-[0-9]") and self.take("-") else 1
        return None if (amount := self.amount(has_thousands=False)) is None else sign * amount

    def add_operand(self, node: Node, start: int) -> None:
        self.operands.append(Operand(node, start, self.last_end, node))

    def settled(self, node: Node) -> Node:
        """With each operand as it now is. No later step can reach them."""
        changed = {id(each.read): each.now for each in self.operands if each.now is not each.read}
        self.operands = []

        def settle(part: Node) -> Node:
            if id(part) not in changed and isinstance(part, _AROUND_OPERANDS):
                return with_children(part, [settle(child) for child in children(part)])
            return changed.get(id(part), part)

        return settle(node) if changed else node

    def as_total(self, node: Node) -> Node:
        """Dice that are called a total count as one die from then on."""
        self._totals.append(node)
        return node

    def is_total(self, node: Node) -> bool:
        return any(node is each for each in self._totals)

    def check_length(self, things: int) -> None:
        if things > limits.NESTING:
            message = f"This lists more than the limit of {limits.NESTING}. Use fewer, or a range."
            raise LimitError(message, "NESTING", self.at)

    def check_size(self, node: Node, copies: int = 1) -> None:
        """A few words can make a tree deep or wide, with no brackets or length to show it."""
        depth, size, level = self.depth, 0, [node]
        while level := [child for each in level for child in children(each)]:
            depth, size = depth + 0.5, size + copies * len(level)
            if depth > limits.NESTING or size > 2 * limits.TEXT_LENGTH:
                raise LimitError("This has too many steps. Use fewer.", "NESTING", self.at)

    def offer(self, note: str, edit: Edit | None = None) -> None:
        """Notes that the commoner of two meanings was taken. The edit gives the other."""
        self.others.append(
            (note, edit[0], self.with_change(*edit[1:])) if edit else (note, "", None)
        )

    def ask(self, question: str, at: int, *edits: Edit) -> NoReturn:
        """Refuses words with several meanings, none of them usual, and offers an edit for each."""
        self.is_english = True
        offers = tuple((edit[0], self.with_change(*edit[1:])) for edit in edits)
        raise DiceError(question, at, offers=offers)


Production = Callable[Concatenate[WordReader, Arguments], Found | None]


def tentative(read: Production[Arguments, Found]) -> Production[Arguments, Found]:
    """If this part of the grammar gives None, the reader goes back to where it was.

    It must give up before it has read a whole roll, or nested text would take exponential time.
    """

    @wraps(read)
    def tried(
        reader: WordReader, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Found | None:
        place = reader.at, reader.next, reader.last_end, reader.is_english
        others = len(reader.others)
        if (found := read(reader, *args, **kwargs)) is None:
            reader.at, reader.next, reader.last_end, reader.is_english = place
            del reader.others[others:]
        return found

    return tried
