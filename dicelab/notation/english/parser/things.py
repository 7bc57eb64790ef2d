"""What a bag or a deck holds, as a question names it: "red", "two apples", "an ace"."""

import re
from functools import lru_cache

from dicelab.notation.english.parser.lexicon import (
    AT_DICE,
    BAG,
    COLOUR,
    CONTENTS,
    GRAMMAR_WORDS,
    NUMBER,
    THING,
    phrase,
)
from dicelab.notation.english.parser.word_reader import WordReader
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.nodes import Word

SUITS = ("Heart", "Diamond", "Club", "Spade")
RANKS = {
    "aces?": (1, 1),
    "jacks?": (11, 11),
    "queens?": (12, 12),
    "kings?": (13, 13),
    "(?:face|picture|court) cards?": (11, 13),
}
ONE_FEATURE = (
    "Ask about the cards' ranks, suits or colours, but only one of those. For particular cards, "
    'list the deck, as in draw(5, d{"Ace of spades", "Other": 51}).'
)
# The word after a number in a bag's list.
KIND = rf"(?!(?:{GRAMMAR_WORDS}|and|or|to|of|in|is|are|from|given|with|at)\b)[^\W\d_]{{2,}}+"
_CARDS = re.compile(r"\b(?:cards?|deck)\b")


def _stem(word: str) -> str:
    """The same for a word and its plural.

    >>> {_stem(each) for each in ("cherry", "cherries")}, _stem("apples") == _stem("apple")
    ({'cherr'}, True)
    """
    return re.sub("(?:ies|es|[sey])$", "", word.lower()) or word


@lru_cache(maxsize=8)
def _kinds_in(typed: str) -> dict[str, str]:
    """Each word as first spelled, by stem. A question may name one before its bag is read."""
    text = plain(typed)
    words = [typed[slice(*found.span(1))] for found in re.finditer(r'"([^\W\d_]++)"', text)]
    words += SUITS if _CARDS.search(text) else ()
    return {_stem(each): each for each in reversed([*words, *_in_the_bag(typed)])}


@lru_cache(maxsize=8)
def _in_the_bag(typed: str) -> list[str]:
    text = plain(typed)
    if not (bag := phrase(rf"\b{BAG}|\b(?:from|are|have) (?={CONTENTS})").search(text)):
        return []
    kinds = phrase(rf"\b(?:{NUMBER}|an?) (?!{BAG}\b)({KIND})").findall(text, bag.end())
    return [each.capitalize() for each in kinds]


@lru_cache(maxsize=8)
def _nouns_in(typed: str) -> set[str]:
    """The "pens" of "4 red pens and 5 green pens", by stem. Two such nouns would be kinds."""
    nouns = phrase(rf"\b{NUMBER} {COLOUR} ({KIND}(?<=s))").findall(plain(typed))
    return stems if len(stems := set(map(_stem, nouns))) == 1 else set()


def _is_at_a_noun(reader: WordReader) -> bool:
    is_own = reader.has_a_draw and _stem(reader.word) in _nouns_in(reader.typed)
    return is_own or bool(reader.peek(THING))


def noun(reader: WordReader) -> str:
    """Move past a word for the things of every kind, such as "balls"."""
    return reader.eat(r"\w++") if _is_at_a_noun(reader) else ""


def word_for(reader: WordReader, said: str, at: int) -> Word:
    kinds, in_order = _kinds_in(reader.typed), list(map(_stem, _in_the_bag(reader.typed)))
    # Words are numbered as they come, which must not depend on whether the question comes first.
    for earlier in in_order[: in_order.index(_stem(said))] if _stem(said) in in_order else ():
        if not phrase(THING).fullmatch(kinds[earlier].lower()):
            reader.names.word(kinds[earlier], at)
    return reader.names.word(kinds.get(_stem(said), said.capitalize()), at)


def is_at_one(reader: WordReader) -> bool:
    return _is_at_a_kind(reader) or any(map(reader.peek, _ranks(reader)))


def _is_at_a_kind(reader: WordReader) -> bool:
    is_known = _stem(reader.word) in _kinds_in(reader.typed) and not _is_at_a_noun(reader)
    return bool(reader.word and (is_known or reader.peek(f"{COLOUR}s?"))) and not (
        reader.at_name or reader.is_at(AT_DICE)
    )


def _ranks(reader: WordReader) -> dict[str, tuple[int, int]]:
    """Among dice, aces are those that explode."""
    return RANKS if reader.next and reader.next in "acfjkpq" and _has_cards(reader.typed) else {}


@lru_cache(maxsize=8)
def _has_cards(typed: str) -> bool:
    return bool(_CARDS.search(plain(typed)))


def kind(reader: WordReader) -> Word | None:
    """As in "red" or "red sweets"."""
    at = reader.at
    if not _is_at_a_kind(reader):
        return None
    word = word_for(reader, reader.eat(r"\w++"), at)
    if not noun(reader):
        reader.eat("ones?(?! (?:of|is|shows))")
    return word


def rank(reader: WordReader) -> tuple[int, int] | None:
    """The lowest and highest number of the cards that are named."""
    ends = None if reader.at_name else reader.eat_one(_ranks(reader))
    if ends and reader.peek(f"of (?:{'|'.join(SUITS).lower()})s"):
        reader.fail(ONE_FEATURE)
    return ends
