"""Dice in words: "two dice", "a twenty-sided die", "3 coins", "four throws of 2d6"."""

import re
from dataclasses import replace

from dicelab.notation.english.parser.faces import TO, FaceSet, numbers_in
from dicelab.notation.english.parser.lexicon import (
    ADJECTIVE,
    AT_DICE,
    NOTATION_DICE,
    NUMBER,
    SIDED,
    THROWS,
)
from dicelab.notation.english.parser.word_reader import WordReader, tentative
from dicelab.notation.parser import dice as notation
from dicelab.notation.parser.vocabulary import is_dice
from dicelab.notation.tree.checks import check_count, check_sides, ordinary_die
from dicelab.notation.tree.nodes import Die, Node, Number, Pool, Sides, Stretch, Word

COIN = Die((Stretch(0, 1),), is_coin=True)
CUBE = Die((Stretch(1, 6),))
_COIN_NOTE = r"\((?:1 for heads, 0 for tails|(?:the number of|counting) heads)\)"
_WITH_FACES = "with (?:the )?(?:faces|sides|numbers)(?: numbered)?|numbered|marked|labell?ed"
_SIDES = "(?:equal )?(?:sides|faces|sections|sectors|parts)(?: each)?"
_AT_FACE = rf'(?=-?{NUMBER}|")(?!{AT_DICE})'
_LIST_THEM = "List the faces as in “1, 2, 2 and 3” or “0 to 9”."


@tentative
def dice(reader: WordReader) -> Node | None:
    start, is_digits = reader.at, reader.at_digit
    if reader.eat("as many"):
        if not ((die := _die(reader)) and reader.eat("as")):
            return None
        how_many = reader.atom()
        reader.eat("shows")
        return _pool(reader, how_many, die, start)
    if is_a_bonus(reader):
        return None
    count = _count(reader)
    if throws := reader.eat(THROWS if count is not None else f"{THROWS}(?= (?:of|with))"):
        return _throws(reader, 1 if count is None else count, throws, start)
    while reader.eat(ADJECTIVE):
        is_digits = False
    if is_dice(reader.word) or reader.is_at(NOTATION_DICE):
        if count is None or is_digits:
            return None  # plain notation
        if reader.take("d"):
            return notation.dice(reader, Number(count), start)
        return repeated(reader, reader.each_throw(), count, start)
    if (
        count is None
        and reader.peek("dice|coins")
        and reader.text[:start].rstrip()[-1:] in tuple("+-*/(<>=")
    ):
        return None  # a constant, as in "d20 + coins"
    if count is None and (
        words := reader.peek(f"(?:{NUMBER}{SIDED} |fudge |fate )?(?:dice|coins)")
    ):
        edits = [(f"{n.capitalize()} of them", start, reader.at, f"{n} ") for n in ("one", "two")]
        reader.ask(f"How many? Put a number first, as in “two {words}”.", start, *edits)
    die = _die(reader)
    return die and _pool(reader, Number(1 if count is None else count), die, start)


def is_a_bonus(reader: WordReader) -> bool:
    """The 10 of "2d6*10 coins" is a number, and the coins are what is being counted."""
    things = (
        rf"[0-9]++ (?:dice|dies?|coins?|cards?|spinners?|percentile|{THROWS})(?! (?:of|with)\b)"
    )
    if reader.is_english or not reader.peek(things):
        return False
    before = reader.text[: reader.at].rstrip()
    return before.endswith(("+", "-", "*", "/", "x")) and bool(re.search("d[0-9%{]", before))


def _count(reader: WordReader) -> int | None:
    if reader.eat("(?:an? )?(?:pair|couple) of"):
        return 2
    if reader.peek(f"{NUMBER}{SIDED}"):
        return None
    count = reader.any_number()
    return 1 if count is None and reader.eat("an?|another|the(?! (?:dice|coins))") else count


def _throws(reader: WordReader, count: int, throws: str, start: int) -> Node:
    if reader.eat(f"(?:of|with) (?={AT_DICE})"):
        return repeated(reader, reader.each_throw(), count, start)
    if throws.startswith("spin"):
        reader.fail("Say what is spun, as in “3 spins of a spinner numbered 1 to 5”.", start)
    die = COIN if throws.startswith(("toss", "flip")) else CUBE
    return _pool(reader, Number(count), die, start)


def able_to_show(found: FaceSet) -> list[str]:
    """Some usual dice that can make these numbers, to offer where none were named."""
    most = max(numbers_in(found), default=0)
    usual = {"one die": range(1, 7), "two dice": range(2, 13), "three dice": range(13, 19)}
    usual |= {"a d20": range(7, 21), "a d100": range(21, 101)}
    return [words for words, totals in usual.items() if most in totals]


def is_one_die(node: Node) -> bool:
    return isinstance(node, Pool) and node.is_plain and node.how_many == Number(1)


def repeated(reader: WordReader, roll: Node, times: int, start: int) -> Node:
    """Each repeat counts as one die."""
    check_count(times, times, start)
    if times == 1:
        return roll
    if isinstance(roll, Pool) and is_one_die(roll):
        return replace(roll, how_many=Number(times), at=start, end=reader.last_end)
    return _pool(reader, Number(times), roll, start)


def _pool(reader: WordReader, how_many: Node, die: Node, start: int) -> Pool:
    if isinstance(how_many, Number):
        check_count(how_many.value, how_many.value, start)
    return Pool(how_many, die, at=start, end=reader.last_end)


def _die(reader: WordReader) -> Node | None:
    start = reader.at
    if reader.peek(rf"(?:[0-9,]++|{NUMBER}){SIDED}"):
        sides = reader.any_number() or 0
        reader.eat(f"{SIDED}(?: {ADJECTIVE})?(?: (?:dice|dies?|spinners?))?")
        return ordinary_die(sides, start)
    if reader.eat(r"(?:fudge|fate) (?:dice|die)(?: \(-1, 0 or 1\))?"):
        return Die((Stretch(-1, 1),))
    if reader.eat("percentile(?: (?:dice|die))?"):
        return ordinary_die(100, start)
    if reader.eat(f"coins?(?: (?:flips?|toss(?:es)?))?(?: {_COIN_NOTE})?"):
        return COIN
    if not (thing := reader.eat("dices?|dies?|number cubes?|spinners?")):
        return None
    if (die := _described(reader)) is None and thing.startswith("spinner"):
        reader.fail("Say what is on the spinner, as in “a spinner numbered 1 to 5”.", start)
    return die or CUBE


def _described(reader: WordReader) -> Node | None:
    start = reader.at
    if reader.eat("with as many sides as"):
        sides = reader.atom()
        return (
            ordinary_die(sides.value, start) if isinstance(sides, Number) else Sides(sides, start)
        )
    if reader.eat("that (?:each show|shows)"):
        return reader.atom()
    if reader.eat(f"(?:with|of) (?={NUMBER} {_SIDES})"):
        count = reader.any_number()
        reader.eat(_SIDES)
        return ordinary_die(count or 0, start)
    return listed(reader) if reader.eat(_WITH_FACES) else None


def listed(reader: WordReader) -> Die:
    """The list ends with the face after "and"."""
    start, words = reader.at, list[Word]()
    stretches = [_stretch(reader, words)]
    while reader.at_digit or reader.eat(rf",\s*+{_AT_FACE}"):
        stretches.append(_stretch(reader, words))
    if reader.eat(rf"(?:,\s*+)?and {_AT_FACE}"):
        stretches.append(_stretch(reader, words))
    if 0 < len(words) < len(stretches):
        reader.fail("This mixes words and numbers. Use one kind of face.", start)
    check_sides(sum(high - low + 1 for low, high, _ in stretches), start)
    return Die(tuple(stretches), tuple(words))


def face_word(reader: WordReader) -> Word:
    """One in quotes, or several symbols, as in "Hit"+"Luck"."""
    symbols = [reader.quoted_word()]
    while reader.eat(r'\+(?=")'):
        symbols.append(reader.quoted_word())
    return reader.names.face(symbols)


def _stretch(reader: WordReader, words: list[Word]) -> Stretch:
    start, times = reader.at, 1
    low: int | None
    high: int | None
    if reader.next == '"':
        words.append(face_word(reader))
        low = high = words[-1].value
    else:
        low = reader.signed_amount()
        high = reader.signed_amount() if reader.eat(rf"{TO}|\.\.") else low
    if reader.eat(r"\((?=[\w,-]++ times\))"):
        times = reader.any_number() or 0
        reader.eat(r"times\)")
    if low is None or high is None or high < low or not times:
        reader.fail(_LIST_THEM, start)
    return Stretch(low, high, times)
