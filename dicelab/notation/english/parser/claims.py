"""What a question hopes for: "7", "between 6 and 8", "at least one six", "a double"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from dicelab.notation.english import idioms
from dicelab.notation.english.parser import things
from dicelab.notation.english.parser.faces import (
    PLURAL_ENDING,
    TEST,
    TESTS,
    TO,
    FaceSet,
    faces,
    more_numbers,
    open_end,
)
from dicelab.notation.english.parser.lexicon import (
    AT_DICE,
    IS,
    NUMBER,
    PIECES,
    SIDED,
    THING,
    THROWS,
)
from dicelab.notation.english.parser.word_reader import WordReader, tentative
from dicelab.notation.tree.build import joined_by
from dicelab.notation.tree.nodes import Comparison, Node, Number
from dicelab.notation.tree.steps import Condition

# A comparison, or "" if none was said, and a number, or None for all.
Quantity = tuple[str, int | None]

AT_LEAST_ONE: Quantity = ">=", 1
ALL: Quantity = "=", None
_ALL = "(?:all |both )?"
_ALIKE = {"(?:a )?(?:doubles?|pairs?)(?: of)?": 2, "(?:a )?triples?": 3, "(?:a )?yahtzee": 5}
_THE_DICE = f"(?:them|(?:the(?: {NUMBER})?|{NUMBER}) (?:dice|coins)|the {THING})"
_OF_THEM = f"(?:die|dice|coins?|{THING}|of {_THE_DICE})"
_OF_THEM_SHOW = f"(?:{_OF_THEM} )?(?!totals? of){IS}(?: an?)?"
PARITY = "(?:an? )?(?:even|odd)"
MULTIPLE = "(?:(?:an? )?multiples? of|(?:an? number )?divisible by)"
# How the read-back begins a roll that is the far end of a chain of comparisons.
_AT_AN_END = rf"\(|the total of|one (?:{NUMBER}{SIDED}|[0-9,]++{SIDED}|fudge|coin)"
_COMES_UP = "(?:will )?(?:com(?:es?|ing) up|appear(?:s|ing)?|turns? up)"


class Total(NamedTuple):
    test: Node  # in terms of `idioms.TESTED`
    faces: FaceSet | None  # if the same words could be about one die
    is_bare: bool  # with no comparison before it: "6", "5 or 6", "4 or more"
    of: str  # "total", "natural" or "successes" if that was said, and otherwise ""


class Alike(NamedTuple):
    question: str  # most_alike, different, longest_run, FULL_HOUSE or ONE_OF_EACH
    dice: int | None  # None for all of them
    face: FaceSet | None = None  # as in "a double six"
    among: int | None = None  # the dice that go without saying, if more than those that match


FULL_HOUSE, ONE_OF_EACH = "full house", "one of each"
_HANDS = {
    "(?:a )?(?:large |long )?straight": Alike("longest_run", 5),
    "(?:a )?(?:small|short) straight": Alike("longest_run", 4, among=5),
    "(?:a )?full house": Alike(FULL_HOUSE, 5),
    "one of each(?: colou?r| kind| suit)?": Alike(ONE_OF_EACH, None),
}


class Count(NamedTuple):
    how_many: Quantity | None  # None for "heads", which could be one or all
    what: FaceSet | Alike


class Counts(NamedTuple):
    """As in "a head and a tail"."""

    counts: tuple[Count, ...]


class Claim(NamedTuple):
    what: Total | Alike | Count | Counts
    at: int
    end: int


def claim(reader: WordReader, is_after_dice: bool = False, is_of_all: bool = False) -> Claim | None:
    at = reader.at
    what: Total | Alike | Count | Counts | None
    if is_of_all:
        found = alike(reader) or faces(reader, is_hoped_for=True)
        what = Count(ALL, found) if isinstance(found, FaceSet) else found
    else:
        what = alike(reader) or _together(reader) or _so_often(reader) or _count(reader)
        what = what or _total(reader, is_after_dice)
    return what and Claim(what, at, reader.last_end)


@tentative
def alike(reader: WordReader) -> Alike | None:
    at = reader.at
    reader.eat("at least")
    if reader.eat(f"{_ALL}(?:the same|alike|equal(?! to| [0-9])|match(?:es|ing)?)"):
        reader.eat("numbers?|faces?|colou?r|suit|kind")
        return Alike("most_alike", None)
    if reader.eat(f"{_ALL}different(?! from)(?: numbers| faces| colou?rs| suits)?"):
        return Alike("different", None)
    if hand := reader.eat_one(_HANDS):
        return hand
    if reader.eat(f"a run of (?={NUMBER})"):
        return Alike("longest_run", reader.any_number())
    if reader.eat("snake eyes"):
        return Alike("most_alike", 2, FaceSet((Condition("=", 1),), at))
    if reader.peek(f"{NUMBER} (?:of a kind|alike)"):
        dice = reader.any_number()
        reader.eat("of a kind|alike")
        return Alike("most_alike", dice)
    dice = reader.eat_one(_ALIKE)
    is_a_noun = reader.is_at(rf"{AT_DICE}|\(")  # "a pair of dice", "double 2d6"
    return Alike("most_alike", dice, faces(reader, True)) if dice and not is_a_noun else None


@tentative
def quantity(reader: WordReader) -> Quantity | None:
    """As in "at least one", "two or more", "no" and "all"."""
    if reader.eat(f"all|both|only(?! {NUMBER} | the {PIECES} )"):
        return ALL
    if reader.eat(f"(?!{TEST} {NUMBER})(?:no|none|neither|not any)"):
        return "=", 0
    if reader.eat("any(?! number)|either") or (
        reader.has_named_dice and reader.eat(f"an?(?= (?:die|coin|{THING}) {IS})")
    ):
        return AT_LEAST_ONE
    test = reader.eat_one(TESTS | {"only|just": "="})
    is_a_list = reader.is_at(rf"{NUMBER}(?:\s*+[-+,]| (?:and|or|to) (?:an? )?{NUMBER})")
    if is_a_list or (times := reader.amount(has_thousands=False)) is None:
        return None
    test = test or open_end(reader)
    return None if reader.touching and reader.next else (test or "", times)


@tentative
def _count(reader: WordReader) -> Count | None:
    if side := reader.peek("(?:at least )?(?:an? )?(?:heads?|tails?)"):
        reader.eat("at least")
        found = faces(reader, is_hoped_for=True)
        return found and Count(None if side.endswith("s") else AT_LEAST_ONE, found)
    if thing := _thing(reader):
        return thing
    if not (how_many := quantity(reader)):
        return None
    # "4 is more than 3" is about the number 4, unless the dice have been named.
    if reader.has_a_draw and reader.peek(rf"\w++ {IS}"):
        things.noun(reader)
    has_verb = reader.has_named_dice and reader.eat(_OF_THEM_SHOW)
    # The 7 of "7 throws" counts no faces, and nor does that of "7 or more than 9".
    is_a_number = reader.is_at(rf"(?:{TEST}|{THROWS})\b|[<>=]|{AT_DICE}")
    if how_many != ALL and is_a_number and not has_verb:
        return None
    what = alike(reader) or faces(reader, is_hoped_for=True)
    if how_many == ALL and isinstance(what, Alike) and what.dice is None:
        how_many = AT_LEAST_ONE  # "both are the same" is one match
    return what and Count(how_many, what)


@tentative
def _thing(reader: WordReader) -> Count | None:
    """As in "an ace", or plain "red"."""
    is_one = reader.eat("(?:at least )?an?")
    found = faces(reader, is_hoped_for=True) if things.is_at_one(reader) else None
    return found and Count(AT_LEAST_ONE if is_one else None, found)


@tentative
def _together(reader: WordReader) -> Counts | None:
    counts = list[Count]()
    while not counts or reader.eat(r"(?:,\s*+)?and"):
        how_many = AT_LEAST_ONE if reader.peek("an?") else quantity(reader)
        if not (how_many and how_many[1] is not None and not reader.is_at(f"{TEST}|{AT_DICE}")):
            return None
        if not (found := faces(reader, is_hoped_for=True)):
            return None
        counts.append(Count((how_many[0] or "=", how_many[1]), found))
        reader.check_length(len(counts))
    return Counts(tuple(counts)) if counts[1:] else None


@tentative
def _so_often(reader: WordReader) -> Count | None:
    """As in "a six at least once" and "heads twice"."""
    found = alike(reader) or faces(reader, is_hoped_for=True)
    reader.eat(_COMES_UP)
    test = reader.eat_one(TESTS) or ""
    times = reader.eat_one({"once": 1, "twice": 2})
    if times is None and reader.peek(f"{NUMBER} times(?! {NUMBER})"):
        times = reader.any_number()
        reader.eat("times")
    return Count((test, times), found) if found and times is not None else None


@tentative
def _total(reader: WordReader, takes_any_roll: bool) -> Total | None:
    start = reader.at
    is_total = reader.eat("(?:an? |the |their )?(?:total|sum|score)(?: of| is| being| will be)?")
    is_bare = not reader.peek(f"(?:an? (?:number )?)?(?:{TEST}|between|even|odd|{MULTIPLE})")
    as_faces, end = _peek_at_faces(reader)
    if not (first := test_of(reader, idioms.TESTED, takes_any_roll)):
        return None
    tests, word = [first], ""
    while more := _another_test(reader, word):
        word, tests = more[0], [*tests, more[1]]
        reader.check_length(len(tests))
    if word == "and" and sum(isinstance(t, Comparison) and t.test == "=" for t in tests) > 1:
        message = "One total cannot be two numbers. For either of them, write “or”."
        reader.fail(message, reader.last_end - 1)
    as_faces = as_faces if end == reader.last_end else None
    of = reader.eat_one({"total|in total|altogether": "total", "success(?:es)?|hits?": "successes"})
    is_natural = "nat" in reader.text[start : reader.last_end]
    of = of or ("natural" if is_natural else "total" if is_total else "")
    return Total(joined_by(word, tests), as_faces, is_bare, of)


def _peek_at_faces(reader: WordReader) -> tuple[FaceSet | None, int]:
    """The faces that are next, and where they end."""
    place = reader.at, reader.next, reader.last_end, reader.is_english
    found = faces(reader, is_hoped_for=True), reader.last_end
    reader.at, reader.next, reader.last_end, reader.is_english = place
    return found


@tentative
def _another_test(reader: WordReader, word: str) -> tuple[str, Node] | None:
    joiners = {r"(?:,\s*+)?or|,(?=[\s0-9,]*+or\b)": "or", r"(?:,\s*+)?(?:and|but)": "and"}
    joiner = reader.eat_one(joiners)
    if not joiner or word not in ("", joiner):
        return None
    if reader.is_at(f"(?!not ){TEST} (?:{_AT_AN_END})"):
        last = test_of(reader, idioms.TESTED, takes_any_roll=True)
        return (joiner, last) if last else None
    test = test_of(reader, idioms.TESTED, takes_any_roll=False)
    # In "a is 3 or 4 is more than b", the 4 begins a claim of its own.
    is_own_claim = reader.is_at(r"(?:is|plus|minus)\b|[<>=]")
    return (joiner, test) if test and not is_own_claim else None


def test_of(reader: WordReader, subject: Node, takes_any_roll: bool) -> Node | None:
    at = reader.at
    if words := reader.eat(f"(?:not )?{PARITY}(?: number| total| sum| result)?"):
        return idioms.leaves(subject, Number(2), int(("odd" in words) != ("not" in words)), at)
    if words := reader.eat(f"(?:not )?{MULTIPLE}"):
        divisors = [reader.atom(), *map(Number, more_numbers(reader))]
        tests = [idioms.leaves(subject, each, 0, at) for each in divisors]
        return none_of(tests) if words.startswith("not") else joined_by("or", tests)
    reader.eat(f"an? number(?= (?:{TEST}|between|from))")
    test = reader.eat_one(TESTS)
    lead = "" if test else reader.eat("between|from")
    if (number := _number(reader)) is None:
        is_a_roll = test or reader.next == '"' or reader.at_name or reader.is_at(AT_DICE)
        if takes_any_roll and is_a_roll and not lead:
            return Comparison(test or "=", subject, reader.subject(), at)
        return None
    if not test and reader.eat(f"{TO}|and" if lead else TO):
        high = reader.signed_amount()
        reader.eat(r"inclusive|\(inclusive\)")
        return None if high is None or high < number else idioms.between(number, high, subject)
    if test == "!=" and (others := more_numbers(reader, "or|and")):
        return none_of([Comparison("=", subject, Number(n), at) for n in (number, *others)])
    if lead or reader.peek(PLURAL_ENDING):
        return None
    return Comparison(test or open_end(reader) or "=", subject, Number(number), at)


def none_of(equalities: Sequence[Comparison]) -> Node:
    return joined_by("and", [replace(each, test="!=") for each in equalities])


@tentative
def _number(reader: WordReader) -> int | None:
    if reader.is_at(AT_DICE):
        return None
    reader.eat("an?(?! (?:dozen|hundred|thousand|million))")
    reader.eat("natural|nat")
    number = reader.signed_amount()
    return None if reader.is_at(r"(?<=\s)[-+*/]\s") else number
