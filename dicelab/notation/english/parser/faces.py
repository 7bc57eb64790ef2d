"""Which faces: "1s and 2s", "8 or more", "each result that is at least 5"."""

from typing import NamedTuple

from dicelab.notation.english.parser import things
from dicelab.notation.english.parser.lexicon import (
    A_DIE,
    AT_DICE,
    EXPLODE,
    GIVEN,
    HIGH,
    IN,
    LOW,
    NUMBER,
    PLURAL_FACES,
    any_of,
)
from dicelab.notation.english.parser.word_reader import WordReader, tentative
from dicelab.notation.tree.nodes import Die, Draw, Node, Pool, Word
from dicelab.notation.tree.steps import Condition, changes_faces

_MORE, _LESS = "(?:more|greater|higher|bigger|larger|better)", "(?:less|fewer|lower|smaller)"
TESTS = {
    f"at least|not? {_LESS} than|{_MORE} than or equal to|equal to or {_MORE} than": ">=",
    f"at most|not? {_MORE} than|{_LESS} than or equal to|equal to or {_LESS} than": "<=",
    f"{_MORE} than|over|above": ">",
    f"{_LESS} than|under|below": "<",
    "exactly|precisely|equal to": "=",
    "not(?: equal to)?|anything but|other than": "!=",
}
TEST = any_of(*TESTS)
_OPEN_ENDS = {
    f"(?:or|and) (?:{_MORE}|above|over|up)(?! than)": ">=",
    f"(?:or|and) (?:{_LESS}|below|under|worse)(?! than)": "<=",
    # A plus that touches its number, and has nothing after it to add.
    rf"(?<=[0-9])\+(?:'?s)?(?!\s*+(?:{NUMBER}|{AT_DICE}|[(@])|[^\W\d])": ">=",
}
PLURAL_ENDING = "(?<=[0-9])['’]?s"
TO = "to|through|(?<=[0-9])-(?=[0-9])"
_ENDS_A_LIST = (
    rf"(?=\s*+(?:$|[,.?;)]|(?:{IN}|{GIVEN}|then|and(?! (?:up|above|over|below|under)))\b))"
)
_ANY_DIE = (
    f"(?:{A_DIE}|anything|those|faces?|totals?|sums?)"
    "(?: (?:that|which) (?:is|are|shows?|rolls?)| showing| rolling| of| with)?"
)
# In "reroll 1s, 6s explode" the 6s begin the next step.
_OWN_STEP = any_of(
    EXPLODE,
    HIGH,
    LOW,
    r"roll again|are (?:re\w++|succ\w++|hits)|counts? as|cancels?|subtracts?(?! \w)",
)


class Range(NamedTuple):
    low: int
    high: int


class MultiplesOf(NamedTuple):
    of: int


class FaceSet(NamedTuple):
    parts: tuple[Condition | Range | MultiplesOf, ...]
    at: int
    is_plural: bool = False
    are_named: bool = True  # so that one that the die lacks is a slip
    of_coins: bool = False
    words: tuple[Word, ...] = ()  # of the parts that are words, such as "red"


def open_end(reader: WordReader) -> str | None:
    """A comparison after its number: "or more", or the plus of 4+."""
    return reader.eat_one(_OPEN_ENDS)


def faces(reader: WordReader, is_hoped_for: bool = False) -> FaceSet | None:
    """Any one of them will do. In a question, "a 5 and a 6" hopes for both, and so is no list."""
    found = _one(reader)
    while found and (more := _another(reader, found, is_hoped_for)):
        are_named = found.are_named and more.are_named
        parts, words = found.parts + more.parts, found.words + more.words
        found = found._replace(parts=parts, are_named=are_named, words=words)
        reader.check_length(len(found.parts))
    return found


@tentative
def _another(reader: WordReader, so_far: FaceSet, is_hoped_for: bool) -> FaceSet | None:
    is_and = reader.peek(r"(?:,\s*+)?(?:and|&)")
    if reader.at_own_comma or not reader.eat(r"(?:,\s*+)?(?:and|or|&)|,|(?<=[0-9])/(?=[0-9])"):
        return None
    more = _one(reader)
    is_both = is_hoped_for and is_and and not (so_far.is_plural and more and more.is_plural)
    return None if is_both or reader.peek(_OWN_STEP) else more


@tentative
def _one(reader: WordReader) -> FaceSet | None:
    at = reader.at
    reader.eat("each|every|any|all(?: the)?|an?|the")
    reader.eat("natural|nat")
    if reader.eat("(?:face )?(?:from|between)"):
        low = reader.signed_amount()
        reader.eat("to|and")
        return _range(reader, low, at)
    if said := reader.eat(f"evens|odds|(?:even|odd)(?: {A_DIE})?"):
        parity = Condition("remainder", int(said.startswith("odd")))
        return FaceSet((parity,), at, said.endswith(("s", "dice")))
    if said := reader.eat("heads?|tails?"):
        side = Condition("=", int(said.startswith("head")))
        return FaceSet((side,), at, said.endswith("s"), of_coins=True)
    if found := _multiples(reader, at) or _things(reader, at):
        return found
    is_general = bool(reader.eat(_ANY_DIE))
    reader.eat("an?")
    test = reader.eat_one(TESTS) or reader.test()
    reader.eat(f"an?(?= {NUMBER})")
    value = reader.signed_amount()
    is_plural = value is None or bool(reader.eat(PLURAL_ENDING))
    if value is None and (value := reader.eat_one(PLURAL_FACES)) is None:
        return None
    if not (test or is_plural) and reader.eat(TO):
        return _range(reader, value, at)
    on = Condition(test or open_end(reader) or "=", value)
    reader.eat(r"\(there is none\)")
    return FaceSet((on,), at, is_plural or is_general, not is_general)


def word(reader: WordReader) -> Word | None:
    """A face in quotes, or one that needs none, such as "red"."""
    return reader.quoted_word() if reader.next == '"' else things.kind(reader)


def _things(reader: WordReader, at: int) -> FaceSet | None:
    if ends := things.rank(reader):
        part = Condition("=", ends[0]) if ends[0] == ends[1] else Range(*ends)
        return FaceSet((part,), at, reader.said(at).endswith("s"))
    if not (named := things.kind(reader)):
        return None
    return FaceSet(
        (Condition("=", named.value),), at, reader.said(at).endswith("s"), words=(named,)
    )


@tentative
def _multiples(reader: WordReader, at: int) -> FaceSet | None:
    said = reader.eat(f"multiples? of|(?:{A_DIE} )?divisible by")
    of = reader.amount(has_thousands=False) if said else None
    if not of:
        return None
    others = more_numbers(reader, "or|and" if said.startswith("multiples") else "or")
    return FaceSet(tuple(MultiplesOf(n) for n in (of, *others)), at, said.startswith("multiples"))


def more_numbers(reader: WordReader, joiner: str = "or") -> list[int]:
    """The rest of a list that shares one test, as in "not 7 or 11" and "divisible by 2, 3 or 5"."""
    one, between = rf"(?!{AT_DICE}|0){NUMBER}", rf"(?:(?:,\s*+)?(?:{joiner}) |,\s*+)"
    said = reader.peek(rf"(?:,\s*+{one})*+(?:(?:,\s*+|\s*+)(?:{joiner}) {one})+{_ENDS_A_LIST}")
    end, numbers = reader.at + len(said), []
    while reader.at < end and reader.eat(between):
        numbers.append(reader.any_number(has_thousands=False) or 0)
        reader.check_length(len(numbers))
    return numbers


def _range(reader: WordReader, low: int | None, at: int) -> FaceSet | None:
    if low is None or (high := reader.signed_amount()) is None or high < low:
        return None
    reader.eat(PLURAL_ENDING)
    return FaceSet((Range(low, high),), at, is_plural=True, are_named=False)


def numbers_in(found: FaceSet) -> list[int]:
    """Those that were said."""
    parts = (
        each for each in found.parts if not isinstance(each, MultiplesOf) and each[0] != "remainder"
    )
    return [n for each in parts for n in (each if isinstance(each, Range) else [each.value])]


def are_on(found: FaceSet, die: Node) -> bool:
    """Whether the die has each number that was said. A roll that is used as a die may have any."""
    return not isinstance(die, Die) or all(map(die.has, numbers_in(found)))


def die_of(dice: Node) -> Die | None:
    """The one die whose faces are all that these dice can show, if there is one."""
    match dice:
        case Draw(bag=die):
            return die
        case Pool(die=Die() as die) if not any(map(changes_faces, dice.steps)):
            return die
    return None


def _named(found: FaceSet) -> list[int]:
    return sorted({on.value for on in found.parts if isinstance(on, Condition) and on.test == "="})


def check_on(reader: WordReader, found: FaceSet, die: Die | None) -> None:
    """A face that the die lacks is a slip."""
    if found.words:
        reader.fail(f"“{found.words[0].text}” can be counted, but nothing more.", found.at)
    if die and found.of_coins and (die.lowest, die.highest) != (0, 1):
        reader.fail("Only coins have heads and tails. Say coins, or name a face.", found.at)
    if die and found.are_named and (lacking := [n for n in _named(found) if not die.has(n)]):
        message = f"These dice have no {lacking[0]}. Choose a face that they have, or other dice."
        reader.fail(message, found.at)


def condition(reader: WordReader, found: FaceSet, die: Die | None) -> Condition:
    """A run of faces at one end of the die becomes a comparison, as the notation would say it."""
    check_on(reader, found, die)
    parts, named = found.parts, _named(found)
    if len(named) == len(parts) > 1 and named[-1] - named[0] == len(named) - 1:
        parts = (Range(named[0], named[-1]),)
    first, *others = (on for part in parts for on in _conditions(reader, part, die))
    return first._replace(others=tuple(on[:2] for on in others))


def _conditions(
    reader: WordReader, part: Condition | Range | MultiplesOf, die: Die | None
) -> list[Condition]:
    if isinstance(part, Condition):
        return [part]
    if isinstance(part, MultiplesOf):
        if die is None:
            reader.fail("List these faces, as in “3s and 6s”.")
        multiples = range(-(-die.lowest // part.of) * part.of, die.highest + 1, part.of)
        reader.check_length(len(multiples))
        return [Condition("=", face) for face in multiples or [part.of]]
    if die and part.high >= die.highest:
        return [Condition(">=", part.low)]
    if die and part.low <= die.lowest:
        return [Condition("<=", part.high)]
    reader.check_length(part.high - part.low)
    return [Condition("=", face) for face in range(part.low, part.high + 1)]
