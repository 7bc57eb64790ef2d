"""Reads a roll's text piece by piece, forgiving case, spacing and look-alike characters."""

import re
from typing import NoReturn

from dicelab import limits
from dicelab.budget import limit
from dicelab.errors import DiceError, LimitError
from dicelab.notation.parser.vocabulary import WORD

# One character for one, so that positions in errors are positions in what was typed. Unicode's
# own normalising would also read d6² as d62.
_PLAIN = {
    **{code: chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F)},
    **{ord(letter): letter.lower() for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    **dict.fromkeys(map(ord, "−–—‐‑‒"), "-"),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"), " "),
    **dict.fromkeys(map(ord, "“”„«»"), '"'),
    **{ord("×"): "*", ord("÷"): "/", ord("、"): ","},
}
_TESTS = {">=": ">=", "<=": "<=", "!=": "!=", "==": "=", "≥": ">=", "≤": "<=", "≠": "!="}
_TESTS |= {">": ">", "<": "<", "=": "="}
_SPACES = re.compile(r"\s*")
_DIGITS = re.compile(r"[0-9]+")
_DECIMALS = re.compile(r"\.[0-9]")


def plain(text: str) -> str:
    """
    >>> plain("２D６−1")
    '2d6-1'
    """
    return text.translate(_PLAIN)


def check_length(text: str) -> None:
    if len(text) > (most := limit("TEXT_LENGTH")):
        raise LimitError(
            f"The text has {len(text):,} characters, past the limit of {most:,}. Shorten it.",
            "TEXT_LENGTH",
        )


class Scanner:
    """A place in the text, always at the start of the next piece."""

    def __init__(self, text: str, to_read: str | None = None) -> None:
        """`to_read` is the plain text with all that is to be passed over blanked out."""
        check_length(text)
        self.typed = text
        self.text = plain(text) if to_read is None else to_read
        self.at = 0
        self.next = ""  # the next character; empty at the end
        self.last_end = 0
        self.move_to(0)

    def move_to(self, place: int) -> None:
        self.last_end = place
        if self.text[place : place + 1].isspace() and (gap := _SPACES.match(self.text, place)):
            place = gap.end()
        self.at, self.next = place, self.text[place : place + 1]

    @property
    def first(self) -> int:
        """Where the first piece starts. Earlier statements have been blanked out before it."""
        return len(self.text) - len(self.text.lstrip())

    @property
    def touching(self) -> bool:
        """Whether the next piece follows the last with no space between."""
        return self.at == self.last_end

    @property
    def at_digit(self) -> bool:
        return "0" <= self.next <= "9"

    @property
    def word(self) -> str:
        """The next word, or nothing if something else is next."""
        found = WORD.match(self.text, self.at)
        return found[0] if found else ""

    def take_word(self, word: str) -> bool:
        if is_next := self.next == word[0] and self.word == word:
            self.move_to(self.at + len(word))
        return is_next

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def sees(self, word: str) -> bool:
        return self.text.startswith(word, self.at)

    def take(self, word: str) -> bool:
        """Move past the word if it is next, even with spaces inside it."""
        if self.next != word[0]:
            return False
        before = (self.at, self.next, self.last_end)
        for letter in word:
            if self.next != letter:
                self.at, self.next, self.last_end = before
                return False
            self.move_to(self.at + 1)
        return True

    def test(self) -> str | None:
        """Take a comparison sign, if one is next."""
        if self.next and self.next in "<>=!≥≤≠":
            return next((test for sign, test in _TESTS.items() if self.take(sign)), None)
        return None

    def number(self, missing: str) -> int:
        digits = _DIGITS.match(self.text, self.at)
        if not digits:
            self.fail(missing)
        significant = digits[0].lstrip("0") or "0"
        if len(significant) > 20 or int(significant) > limits.NUMBER:
            message = f"This number is past the limit of {limits.NUMBER:,}. Use a smaller one."
            raise LimitError(message, "NUMBER", self.at)
        if _DECIMALS.match(self.text, digits.end()):
            self.fail("Dice use whole numbers. Leave out the decimal point and what follows it.")
        self.move_to(digits.end())
        return int(significant)

    def weight(self, missing: str) -> tuple[int, bool]:
        """How often a face is on its die, and whether that came from a constant."""
        return self.number(missing), False

    def signed_number(self, missing: str) -> int:
        if self.take("-"):
            return -self.number(missing)
        self.take("+")
        return self.number(missing)

    def since(self, start: int, end: int | None = None) -> str:
        """The text read since a place, shortened for use in a message."""
        text = "".join(self.text[start : self.last_end if end is None else end].split())
        return text if len(text) <= 30 else "…" + text[-29:]

    def with_change(self, start: int, end: int, new: str) -> str:
        """The whole text as typed, with one stretch replaced."""
        return self.typed[:start] + new + self.typed[end:]

    def fail(self, message: str, at: int | None = None, mend: str | None = None) -> NoReturn:
        raise DiceError(message, self.at if at is None else at, mend)
