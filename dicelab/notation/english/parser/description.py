"""Words after dice that only describe them, such as "fire damage", and words that stop a roll."""

import re
import textwrap
from difflib import get_close_matches
from typing import NoReturn

from dicelab.notation.english.parser.lexicon import (
    AT_DICE,
    GAME_WORDS,
    GRAMMAR_WORDS,
    JOINER,
    is_description,
    phrase,
)
from dicelab.notation.english.parser.predicates import AT_PREDICATE
from dicelab.notation.english.parser.word_reader import WordReader, tentative
from dicelab.notation.parser.reader import EXAMPLES

_DICE = re.compile(r"d\s*+[0-9%{(]|(?<![a-z])df")
_WORDS = re.compile(r"[^\W\d_]{2,}+(?![\w(])|a(?=\s++[^\W\d_]{2})|\((?:[^\W\d_]{2,}+ ?)++\)")
# What a roll is for. Beside English, only words about these are surely no part of it.
_PURPOSE = re.compile(
    r"\b(?:damage|dmg|heal\w*|hit|hp|points|attack|save|check|initiative|gold|gp|stats?|scores?"
    r"|acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|radiant|slashing)\b"
)
_DENIAL = re.compile(r"\b(?:fail\w*+(?! sav)|miss\w*|\w+nt|cannot)\b")
_AFTER_A_DESCRIPTION = r"(?:and|or|then|else|plus|minus|x[0-9]*+)\b"  # in the notation
_HALF_ON_A_SAVE = r"(?:,\s*+)?(?:or|and) half (?:as much|that|damage)[a-z\s]*+"
_EXAMPLES_IN_WORDS = (
    "Try “4d6 drop the lowest”, “chance that two dice make 7” or “a six in four throws”."
)
_OFTEN_MISSPELT = (
    "advantage disadvantage highest lowest middle reroll exploding drop keep dice coins sided once "
    "counting halved doubled chance probability difference product between least throws"
    " sixes doubles"
)


@tentative
def pass_over(reader: WordReader, roll_start: int) -> str | None:
    """Move past a description, if one is next. Only dice in the notation can have one."""
    start = reader.at
    if not _DICE.search(reader.text, 0, start):
        return None
    while not reader.touching and (found := reader.match(_WORDS)):
        words = found[0].strip("()")
        is_more = reader.is_at(rf"(?={AT_DICE})a |(?:with|at) {GRAMMAR_WORDS}\b|{AT_PREDICATE}")
        is_more = is_more or reader.is_at(
            rf"given (?:that|it|they|an? {GRAMMAR_WORDS}|{GRAMMAR_WORDS})\b"
        )
        if is_more or not is_description(words) or any(map(reader.knows, words.split())):
            break
        reader.move_to(found.end())
    words = reader.text[start : reader.last_end]
    goes_on = reader.is_at(f"(?!{_AFTER_A_DESCRIPTION}){JOINER}[a-z]")
    is_harmless = _PURPOSE.search(words) and not (goes_on and _DENIAL.search(words))
    if not words or reader.at_digit or ((reader.is_english or goes_on) and not is_harmless):
        return None
    if half := reader.peek(_HALF_ON_A_SAVE):
        reader.move_to(reader.at + len(half.rstrip()))
        edit = "Show the half", start, reader.last_end, "halved"
        reader.offer("This is the full amount.", edit)
    reader.passed_over.append((start, reader.last_end))
    _offer_other_readings(reader, roll_start, start)
    return words


def _offer_other_readings(reader: WordReader, roll_start: int, start: int) -> None:
    if re.fullmatch(r"(?i)[0-9]++\s++(?:dice|coins)", whole := reader.said(roll_start)):
        edit = "Roll them", roll_start, reader.last_end, f"({whole})"
        reader.offer(f"“{whole}” is taken as a plain number.", edit)
    for word in re.compile(r"\w{6,}").finditer(reader.text, start, reader.last_end):
        if close := near_miss(word[0], 0.85):
            reader.offer(f"“{word[0]}” may be a slip.", (f"Write “{close}”", *word.span(), close))


def near_miss(word: str, likeness: float) -> str:
    """The word of the grammar that this may be a slip for."""
    # "Throw" is near "throws", but is a word of the grammar itself.
    close = get_close_matches(word[:30], _OFTEN_MISSPELT.split(), 1, likeness)
    return close[0] if close and word not in (close[0], "throw") else ""


def fail_on_word(reader: WordReader) -> NoReturn:
    """For a word that nothing could use."""
    word, at = reader.word, reader.at
    shown = reader.typed[at : at + min(len(word), 30)]
    advice = next((words for key, words in GAME_WORDS.items() if phrase(key).fullmatch(word)), "")
    mend = reader.with_change(at, at, "+ ") if "write +" in advice else None
    opening = f"“{shown}” is not dice notation, and as English it is not understood here."
    reader.fail(f"{opening} {advice or EXAMPLES}", mend=mend)


def fail_on_phrase(reader: WordReader) -> NoReturn:
    """For a sentence, in which the word at fault may be ordinary English in the wrong place."""
    reader.move_to(max(reader.at, reader.furthest))
    reader.eat(r"[,.]?\s*+(?:and|then)?")
    if any(phrase(words).fullmatch(reader.word) for words in GAME_WORDS):
        fail_on_word(reader)
    rest = textwrap.shorten(reader.typed[reader.at : len(reader.text)], 40, placeholder="…")
    fault = (
        f"“{rest}” is not understood here." if rest.strip("…?.") else "The sentence stops short."
    )
    reader.fail(f"{fault} {_EXAMPLES_IN_WORDS}", min(reader.at, len(reader.text.rstrip())))
