"""Cuts an AnyDice program into tokens, and walks through them."""

import re
import unicodedata
from typing import NamedTuple

from dicelab import limits
from dicelab.errors import DiceError, LimitError

# What word processors, phones and web pages put in place of the plain signs.
_TYPOGRAPHIC = {
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("×·⋅∗", "*"),
    **dict.fromkeys("÷∕", "/"),
    **{"≥": ">=", "≤": "<=", "≠": "!=", "…": ".."},
}
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_TOKEN = re.compile(
    r"""(?:[\s\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\\[^\\]*\\)*
    (?: (?P<number>[0-9]+)
      | (?P<word>[a-z][a-z_]*|Output(?![a-z_]))
      | (?P<variable>[A-Z_]+)
      | (?P<text>"[^"]*"|["“”„][^"“”„]*+["“”])
      | (?P<sign>\.\.|[<>!]=|.)
      | (?P<end>\Z) )""",
    re.VERBOSE | re.DOTALL,
)
CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Token(NamedTuple):
    kind: str  # number, word, variable, text or end; for a sign and for `d`, the sign itself
    text: str
    at: int
    end: int


def tokens_of(text: str) -> list[Token]:
    """Every token, and then one for the end. A sign that means nothing is the parser's to refuse.

    >>> [token.kind for token in tokens_of(r"output Nd6 \\ note \\ − 1")]
    ['word', 'variable', 'd', 'number', '-', 'number', 'end']
    """
    tokens = []
    for match in _TOKEN.finditer(text if text.isascii() else text.translate(_FULL_WIDTH)):
        kind = match.lastgroup or "end"
        written, (start, end) = match[kind], match.span(kind)
        if kind == "sign":
            kind = _TYPOGRAPHIC.get(written, written)
        elif kind == "word":
            # A phone gives the first word of a line a capital.
            kind, written = "d" if written == "d" else kind, written.lower()
        elif kind == "text":
            written = text[start + 1 : end - 1]
        tokens.append(Token(kind, written, start, end))
        if kind == "end":
            break
    return tokens


class Cursor:
    """A place among the tokens. `token` is the next one to be read."""

    def __init__(self, text: str) -> None:
        if len(text) > limits.PROGRAM_LENGTH:
            raise LimitError(
                f"This program has {len(text):,} characters, past the limit of "
                f"{limits.PROGRAM_LENGTH:,}. Split it in two.",
                "PROGRAM_LENGTH",
                limits.PROGRAM_LENGTH,
            )
        self._waiting = tokens_of(text)[::-1]
        self.token = self.previous = self._waiting.pop()
        self._nesting = 0

    def take(self) -> Token:
        self.previous = self.token
        if self._waiting:
            self.token = self._waiting.pop()
        return self.previous

    def takes(self, kind: str) -> bool:
        """Step over the next token if it is of this kind."""
        return self.token.kind == kind and bool(self.take())

    def takes_word(self, word: str) -> bool:
        return self.token.text == word and self.takes("word")

    def expect(self, kind: str, wanted: str) -> Token:
        if self.token.kind != kind:
            raise self.unexpected(wanted)
        return self.take()

    def close(self, opener: Token, wanted: str) -> None:
        closer = CLOSERS[opener.kind]
        if self.token.kind == "end" or self.token.text in ("output", "named"):
            raise DiceError(f"This {opener.kind} is never closed. Add a {closer}.", opener.at)
        self.expect(closer, wanted)

    def descend(self) -> None:
        self._nesting += 1
        if self._nesting > limits.PROGRAM_NESTING:
            raise LimitError(
                f"This is nested past the limit of {limits.PROGRAM_NESTING} levels. "
                "Give an inner part a name, as in X: 2d6, and use the name.",
                "PROGRAM_NESTING",
                self.token.at,
            )

    def ascend(self) -> None:
        self._nesting -= 1

    def unexpected(self, wanted: str) -> DiceError:
        kind, text, at, _ = self.token
        if kind == "\\":
            return DiceError("This comment is never closed. End it with another \\.", at)
        if kind in '"“”„':
            return DiceError('This quotation is never closed. End it with another ".', at)
        if kind == "end":
            return DiceError(f"The program ends too soon. It needs {wanted}.", self.previous.at)
        if not text.isprintable() and kind != "text":
            text = unicodedata.name(text, f"U+{ord(text):04X}")
        found = "text in quotes" if kind == "text" else f"“{shortened(text)}”"
        return DiceError(f"In place of {found}, this needs {wanted}.", at)


def shortened(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"
