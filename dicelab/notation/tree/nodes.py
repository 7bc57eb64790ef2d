"""The tree that one parse gives. The reading, the exact chances and the simulation share it.

`at` is where a part starts in the text, for errors to point at.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from dicelab.notation.tree.steps import TESTS as TESTS
from dicelab.notation.tree.steps import Clamp, Condition, Explode, Failing, Keep, Reroll, Step


class Stretch(NamedTuple):
    """The faces from low to high, each so many times."""

    low: int
    high: int
    times: int = 1


@dataclass(frozen=True)
class Number:
    value: int
    name: str = field(default="", compare=False)  # of the constant that it came from


@dataclass(frozen=True)
class Word:
    """An outcome in quotes. Words are numbered from 1, in the order written."""

    value: int
    text: str
    at: int = field(default=0, compare=False)
    symbols: tuple[Word, ...] = ()  # of a face that has several, such as "Hit" + "Luck"


@dataclass(frozen=True)
class Die:
    faces: tuple[Stretch, ...]
    words: tuple[Word, ...] = ()  # one for each stretch, if the faces are words
    is_coin: bool = field(default=False, compare=False)  # whose heads are 1 and tails 0
    absent: tuple[Word, ...] = field(default=(), compare=False)  # listed, with a weight of 0

    @property
    def sides(self) -> int:
        return sum((high - low + 1) * times for low, high, times in self.faces)

    @property
    def lowest(self) -> int:
        return min(face.low for face in self.faces)

    @property
    def highest(self) -> int:
        return max(face.high for face in self.faces)

    @property
    def ways(self) -> Counter[int]:
        ways: Counter[int] = Counter()
        for low, high, times in self.faces:
            ways.update(dict.fromkeys(range(low, high + 1), times))
        return ways

    @property
    def each_side(self) -> list[int]:
        """The face on each side. Check `sides` first: there are that many."""
        return [face for low, high, times in self.faces for face in [*range(low, high + 1)] * times]

    def has(self, face: int) -> bool:
        return any(low <= face <= high for low, high, _ in self.faces)

    @property
    def is_flat(self) -> bool:
        """Whether the faces are consecutive numbers, each once."""
        return len(self.faces) == 1 and self.faces[0].times == 1


@dataclass(frozen=True)
class Sides:
    """An ordinary die whose number of sides comes from named rolls."""

    count: Node
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Pool:
    """So many of one die, with the modifiers in the order that they apply."""

    how_many: Node
    die: Node
    reroll: Reroll | None = None
    explode: Explode | None = None
    clamps: tuple[Clamp, ...] = ()
    keeps: tuple[Keep, ...] = ()
    later: tuple[Step, ...] = ()  # those that do not fit the usual order
    counted: Condition | None = None
    failing: Failing | None = None
    at: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)
    is_stand_in: bool = field(default=False, compare=False)  # for chances that came with no dice

    @property
    def steps(self) -> tuple[Step, ...]:
        first: list[Step] = [self.reroll] if self.reroll else []
        if self.explode:
            first.append(self.explode._replace(reroll=self.reroll))
        return (*first, *self.clamps, *self.keeps, *self.later)

    @property
    def is_plain(self) -> bool:
        return not (self.steps or self.counted or self.failing)


@dataclass(frozen=True)
class Group:
    """Different rolls, each of whose totals is treated as one die."""

    members: tuple[Node, ...]
    keeps: tuple[Keep, ...] = ()
    counted: Condition | None = None
    failing: Failing | None = None
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Draw:
    """A pool taken from a bag without putting back. Each side of the die is one thing in it."""

    how_many: Node
    bag: Die
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Together:
    """The dice of several pools, as one pool."""

    pools: tuple[Node, ...]
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Face:
    """The one die that the test of an `Only` is looking at."""


@dataclass(frozen=True)
class Only:
    """The dice of a pool that pass a test. The test has a `Face`, and no dice but named ones."""

    pool: Node
    test: Node
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Without:
    """A pool, after each die of the other has cancelled one equal die."""

    pool: Node
    other: Node
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Symbols:
    """The symbols on the dice of a pool, as a pool. The parser puts it wherever it is needed."""

    pool: Node
    faces: tuple[Word, ...]  # those that have several symbols; any other face is its own symbol


@dataclass(frozen=True)
class BestRerolls:
    """A pool after the rethrows that give the highest mean to the rule that defines it.

    It is always a whole definition of a line's outermost rule, which has no other.
    """

    pool: Pool  # a fixed number of one `Die`, with no modifiers
    rethrows: int
    at: int = field(default=0, compare=False)


class Term(NamedTuple):
    sign: str
    node: Node


@dataclass(frozen=True)
class Sum:
    terms: tuple[Term, ...]  # signs are + and -; a chain is flat, so its length costs no recursion


@dataclass(frozen=True)
class Product:
    terms: tuple[Term, ...]  # signs are * and /, from left to right; the first is *
    signs_at: tuple[int, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Remainder:
    """`left mod right`, which has the sign of `right`."""

    left: Node
    right: Node
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Call:
    name: str  # max, min or abs
    arguments: tuple[Node, ...]


@dataclass(frozen=True)
class Comparison:
    test: str
    left: Node
    right: Node
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Rounded:
    """Arithmetic whose quotients stay exact until it is rounded."""

    how: str  # floor, ceil or round
    # It shares its parts with `whole`. To look at both would double the work at each level.
    written: Node = field(compare=False, repr=False)
    whole: Node  # the same, in whole numbers throughout


@dataclass(frozen=True)
class Logic:
    word: str  # and, or or not
    parts: tuple[Node, ...]


@dataclass(frozen=True)
class Choice:
    """The outcome beside the first test that passes. The last outcome has no test."""

    tests: tuple[Node, ...]
    outcomes: tuple[Node, ...]


@dataclass(frozen=True)
class Ask:
    """A question about the dice of pools that are thrown together, or about two that are paired.

    A count with any test but one comparison is the `size` of an `Only`.
    """

    # count, size, highest, lowest, nth, most_alike, longest_run, different, sets, best_set, paired
    question: str
    pools: tuple[Node, ...]
    number: Node  # to compare with, or of dice, or the rank, or the least size of a set
    test: str = ""
    at: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Name:
    name: str  # as its definition spells it. One that the parser makes up has a # in it
    at: int = field(default=0, compare=False)


class Definition(NamedTuple):
    name: str
    node: Node


@dataclass(frozen=True)
class Rule:
    """Named rolls, each made once at most, and a roll that uses them."""

    definitions: tuple[Definition, ...]
    body: Node
    words: tuple[Word, ...] = ()  # its outcomes, if they are words


@dataclass(frozen=True)
class Given:
    """A roll in the throws that pass a test. It is a whole line, or the body of a line's rule."""

    roll: Node
    test: Node
    at: int = field(default=0, compare=False)


class Changing(NamedTuple):
    """A number of a repeat. One that stays has its own `Name` as its next value."""

    name: str
    first: Node
    next: Node


@dataclass(frozen=True)
class Repeat:
    """Rounds that are played until a test passes. It has no total: `Last` reads it.

    It is always a whole definition of a line's outermost rule. The test sees the changing numbers,
    as names. The next values see those and the round's definitions, which are rolled afresh.
    Any other name is the rule's, and keeps one value for the whole game.
    """

    numbers: tuple[Changing, ...]
    until: Node
    definitions: tuple[Definition, ...] = ()
    at: int = field(default=0, compare=False)


ROUNDS = "rounds"


@dataclass(frozen=True)
class Last:
    """A changing number when its repeat has ended, or else `ROUNDS`: how many were played."""

    game: Name
    number: str


Arithmetic = Sum | Product | Remainder | Call | Comparison | Rounded | Logic | Choice
Combined = Together | Only | Without | Symbols  # pools that are made from other pools
AnyPool = Pool | Group | Draw | BestRerolls | Combined  # the total of each is the sum of its dice
Node = (
    Number | Word | Die | Sides | AnyPool | Face | Arithmetic | Ask | Name | Rule
    | Given | Repeat | Last
)  # fmt: skip


def negated(node: Node) -> Node:
    is_plain = isinstance(node, Number) and not node.name
    return Number(-node.value) if isinstance(node, Number) and is_plain else Sum((Term("-", node),))


def signed_terms(node: Node, sign: int = 1) -> Iterator[tuple[int, Node]]:
    """The parts that are added (1) or taken away (-1), looking through brackets."""
    if isinstance(node, Sum):
        for term in node.terms:
            yield from signed_terms(term.node, sign if term.sign == "+" else -sign)
    else:
        yield sign, node
