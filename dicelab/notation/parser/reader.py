"""A scanner that knows the text's names, and how to say what is wrong with the next piece."""

import re
from abc import ABC, abstractmethod
from difflib import get_close_matches
from typing import NoReturn

from dicelab.errors import DiceError
from dicelab.notation.parser.names import Names, key_of
from dicelab.notation.parser.scanner import Scanner
from dicelab.notation.parser.vocabulary import (
    FUNCTIONS,
    KEYWORDS,
    NAME,
    bare_name,
    can_be_name,
    is_dice,
    is_modifiers,
)
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import Name, Node, Number, Word

EXAMPLES = "Try “two dice” or “4d6 drop the lowest”. Try 2d6+3 too, or faces such as 1,2,2,3."
_DEFAULT = re.compile(r"\?\{[^|]*\|\s*([-+]?[0-9]{1,15})\s*\}")
_CALL = re.compile(r"(\w++)\s*+\(")
_DROP = re.compile(r"d([0-9]{1,4})(?!\w)")
_ENDS_IN_POOL = re.compile(r"(?<![0-9])([0-9]{1,5})d[0-9%f]++\S*+$")
_OTHER_LOGIC = re.compile(r"(?:&&|\|\|) *+")
_SINGLE_QUOTES = re.compile(r"['‘](\w[^'‘’\"\n]*+)['’]")
_PER_CENT_SIGN = re.compile(r"%\s*+[0-9(]")
_MISPLACED = {
    "then": "This then has no if before it. Write if a then b else c.",
    "else": "This else has no if and then before it. Write if a then b else c.",
    "if": "The if comes first. Write if a then b else c.",
    "given": "given is about the whole line. Put it at the end, outside any brackets.",
    "mod": "mod stands between two rolls, as in 2d6 mod 3.",
    "not": "Put and or or before this not. For “is not”, write !=.",
}
# A note, and the label and whole text of what it offers, if anything.
Suggestion = tuple[str, str, str | None]


class FollowOnError(DiceError):
    """A line is refused only because one above it was."""


class Reader(Scanner, ABC):
    def __init__(self, text: str, to_read: str, names: Names, dialect: str | None) -> None:
        super().__init__(text, to_read)
        self.names = names
        self.dialect = dialect
        self.unvalued: list[Name] = []  # read as 1 meanwhile, so that all of them are found
        self.passed_over: list[tuple[int, int]] = []  # stretches that do not go into the roll
        self.others: list[Suggestion] = []
        self.is_english = False  # whether any word was read that the notation lacks
        self.subject_typed = ""  # the roll that a question is about, as a text of its own

    @abstractmethod
    def bracketed(self, opening: str) -> list[Node]:
        """The rolls between a bracket and its partner."""

    def single(self) -> Node:
        start = self.at
        node, *others = self.bracketed("(")
        if others:
            self.fail_on_list(start)
        return node

    @property
    def name(self) -> str:
        """The name that is next, as typed, or nothing."""
        found = self.match(NAME)
        return self.typed[self.at : found.end()] if found and can_be_name(found[0]) else ""

    def knows(self, name: str) -> bool:
        return key_of(name) in self.names.meanings or key_of(name) in self.names.given

    def take_name(self, typed: str) -> Node:
        at, key, name = self.at, key_of(typed), bare_name(typed)
        self.move_to(at + len(typed))
        meaning = self.names.meanings.get(key)
        if isinstance(meaning, DiceError):
            raise FollowOnError(f"This uses {name}, which rests on a fault. Mend that first.", at)
        if isinstance(meaning, Name):
            return Name(meaning.name, at)
        return meaning or self._undefined(typed, at)

    def _undefined(self, typed: str, at: int) -> Number:
        key, name = key_of(typed), bare_name(typed)
        if reason := self.names.out_of_reach.get(key):
            self.fail(f"{name} {reason}", at)
        if key in self.names.ahead:
            self.fail(f"{name} is used before it has a meaning. Define it on an earlier line.", at)
        default = _DEFAULT.fullmatch(typed)
        value = self.names.given.get(key, int(default[1]) if default else None)
        self.names.undefined.setdefault(key, (name, value))
        if value is None:
            self.unvalued.append(Name(name, at))
        return Number(1 if value is None else value, name)

    def quoted_word(self) -> Word:
        start, end = self.at, self.text.find('"', self.at + 1)
        if end < 0:
            self.fail('These quotes are never closed. Add " after the word.')
        if not self.text[start + 1 : end].strip():
            self.fail('These quotes are empty. Put a word in them, as in "Miss".')
        self.move_to(end + 1)
        return self.names.word(self.typed[start + 1 : end], start)

    @property
    def at_constant(self) -> bool:
        """Whether a modifier's number is next, as a bracket or a name that the text defines."""
        if self.next == "(":
            return self.touching
        return bool(self.name) and (self.next in "@?" or self.knows(self.name))

    def constant(self, missing: str) -> int:
        """A modifier's number, which may come from constants."""
        start = self.at
        if not (self.at_constant or (self.name and self.text[self.last_end - 1] in "<>=≥≤≠")):
            return self.signed_number(missing)
        value = fixed_value(self.single() if self.next == "(" else self.take_name(self.name))
        if value is None:
            self.fail(
                "A modifier needs a fixed number. With a rolled one, write "
                "count(6d10 >= name) or highest(4d6, name).",
                start,
            )
        return value

    def weight(self, missing: str) -> tuple[int, bool]:
        start = self.at
        if not (self.name or self.next == "("):
            return super().weight(missing)
        value = fixed_value(self.single() if self.next == "(" else self.take_name(self.name))
        if value is None or value < 0:
            self.fail("How often a face appears must be a fixed number, 0 or more.", start)
        return value, True

    def fail_on_list(self, start: int) -> NoReturn:
        self.fail("Round brackets hold one roll. For own faces write d{1,2,3}.", start)

    def fail_on_leftover(self) -> NoReturn:
        word = self.word
        if self.next in ")}]":
            mend = self.with_change(self.at, self.at + 1, "")
            message = "This bracket closes nothing. Remove it, or open one of its kind before."
            self.fail(message, mend=mend)
        if self.next in ",;":
            self.fail("One roll at a time: join dice with +, or give each roll its own line.")
        if self.next == "%" and self.match(_PER_CENT_SIGN):
            mend = self.with_change(self.last_end, self.at + 1, " mod ").replace("mod  ", "mod ")
            self.fail("For what a division leaves, write mod.", mend=mend)
        if word in _MISPLACED and not self.knows(word):
            self.fail(_MISPLACED[word])
        call = self.match(_CALL)
        is_roll = (call and call[1] in FUNCTIONS) or is_dice(word) or self.knows(word)
        if self.at_digit or is_roll or self.next in '({"@':
            self._check_not_a_drop()
            is_label = self.unvalued and self.text[: self.at].strip().isalpha()
            mend = self.with_change(self.last_end, self.at, ": " if is_label else " + ")
            if is_label:
                self.fail(
                    "A word stands before this roll. To name it, put a colon here.", mend=mend
                )
            self.fail("Two rolls have nothing between them. Put +, - or * here.", mend=mend)
        if self.next == "!" or is_modifiers(word):
            self.fail(
                "Modifiers go straight after dice, as in 4d6kh3 or {d4,d6}kh1. Move this, "
                "or for a name write highest(name, 3) or count(name >= 5)."
            )
        self.fail_on_unexpected()

    def _check_not_a_drop(self) -> None:
        """The d1 of "3d10 d1" is a bot's way to drop the lowest, far more often than a die."""
        found, pool = self.match(_DROP), _ENDS_IN_POOL.search(self.text[: self.last_end][-40:])
        if found and pool and not self.touching and int(found[1]) < int(pool[1]):
            joined = self.with_change(self.last_end, self.at, "")
            added = (f"Add a {found[0]}", self.with_change(self.last_end, self.at, " + "))
            message = f"To drop the lowest {found[1]}, take out the space before {found[0]}."
            raise DiceError(message, self.at, joined, offers=(added,) * (int(found[1]) > 1))

    def fail_on_unexpected(self) -> NoReturn:
        if found := self.match(_OTHER_LOGIC):
            word = "and" if self.next == "&" else "or"
            mend = self.with_change(self.last_end, found.end(), f" {word} ")
            self.fail(f"Join tests with the word {word}.", mend=mend)
        if self.match(_SINGLE_QUOTES):
            rest = _SINGLE_QUOTES.sub(r'"\1"', self.typed[self.at : len(self.text)])
            mend = self.with_change(self.at, len(self.text), rest)
            self.fail('Words go in double quotes, as in "Hit".', mend=mend)
        if self.word in KEYWORDS:
            self.fail(f"A roll or a number is missing before {self.word}. {EXAMPLES}")
        typed = self.typed[self.at : self.at + (min(len(self.word), 30) or 1)]
        shown = f"“{typed}”" if typed.isprintable() else f"The character U+{ord(typed[0]):04X}"
        self.fail(f"{shown} is not dice notation here. {EXAMPLES}")

    def fail_on_function(self, typed: str) -> NoReturn:
        if close := get_close_matches(key_of(typed), FUNCTIONS, 1):
            mend = self.with_change(self.at, self.at + len(typed), close[0])
            self.fail(f"There is no function {typed}. The nearest is {close[0]}.", mend=mend)
        self.fail(f"There is no function {typed}. To multiply, put * before the bracket.")

    def fail_on_unvalued(self) -> NoReturn:
        name, at = self.unvalued[0].name, self.unvalued[0].at
        known = (each for each in self.names.meanings.values() if isinstance(each, Name | Number))
        spelled = {key_of(each.name): each.name for each in known}
        if close := get_close_matches(key_of(name), spelled, 1, 0.75):
            mend = self.with_change(at, at + len(name), spelled[close[0]])
            self.fail(f"{name} has no value. The nearest name is {spelled[close[0]]}.", at, mend)
        if self.text.strip() == self.text[at : at + len(name)] and not self.names.meanings:
            self.fail(f"“{name[:30]}” is not dice notation here. {EXAMPLES}", at)
        self.fail(
            f"{name} has no value yet. Give it one among the constants, "
            f"or start with the line {name} = 3.",
            at,
        )
