"""Finds what a faulty program was meant to say, by trying rewrites until it reads."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dicelab import limits
from dicelab.anydice.hints.rewrites import REWRITES
from dicelab.anydice.parser.names import never_defined
from dicelab.anydice.parser.statements import read_program
from dicelab.anydice.parser.tokens import CLOSERS
from dicelab.budget import checkpoint
from dicelab.errors import DiceError

# Each try reads the whole program again, so a long program gets fewer.
_CHARACTERS_READ = 200_000
# How far from the fault a rewrite may reach.
_NEAR = 150
_NAME_OR_END = re.compile(r"[ \t]*(?:\bnamed\b|\\|\r?$)", re.MULTILINE)


class _Guess(NamedTuple):
    advice: str | None  # None where the parser's own message says it
    text: str | None


class _ProgramFault(NamedTuple):
    message: str
    at: int


def with_mend(error: DiceError, text: str) -> DiceError:
    """The error with better advice and a mended text, where those can be found."""
    at = error.position or 0
    guesses = list(_guesses(text, at))
    tries = iter(range(min(limits.PROGRAM_MENDS_TRIED, _CHARACTERS_READ // (len(text) + 1))))
    for advice, guessed in guesses:
        mend = guessed and _mended(guessed, text, _ProgramFault(error.message, at), tries)
        if mend and mend != text:
            message = f"{advice or error.message} {_suggestion(text, mend)}"
            return DiceError(message.strip(), at, mend)
    hints = [advice for advice, guessed in guesses if guessed is None]
    return DiceError(hints[0] if hints and hints[0] else error.message, at)


def _mended(text: str, before: str, old: _ProgramFault, tries: Iterator[int]) -> str | None:
    """The text with as many faults mended as can be, if that clears the old fault's line."""
    if next(tries, None) is None:
        return None
    checkpoint()
    if (fault := _first_fault(text)) is None:
        return text
    has_moved = fault.at < old.at or len(text) - fault.at < len(before) - old.at
    if fault.message == old.message and not has_moved:
        return None
    for _, guessed in _guesses(text, fault.at):
        if guessed and (mend := _mended(guessed, text, fault, tries)):
            return mend
    return text if text.count("\n", 0, fault.at) > before.count("\n", 0, old.at) else None


def _first_fault(text: str) -> _ProgramFault | None:
    try:
        program = read_program(text)
    except DiceError as error:
        return _ProgramFault(error.message, error.position or 0)
    if unknown := never_defined(program):
        return _ProgramFault("An unknown name", unknown[0].at)
    return None if program else _ProgramFault("Nothing is left", 0)


@cache
def _patterns() -> list[re.Pattern[str]]:
    """Compiled at the first fault, which spares everyone else the wait."""
    return [re.compile(rewrite.pattern, re.MULTILINE) for rewrite in REWRITES]


def _guesses(text: str, at: int) -> Iterator[_Guess]:
    start, end = max(text.rfind("\n", 0, at) + 1, at - _NEAR), at + _NEAR
    for pattern, (_, replacement, advice) in zip(_patterns(), REWRITES):
        for match in pattern.finditer(text, start, end):
            if match.start() > at:
                break
            if at <= match.end() and not match.end() == end < len(text):
                if replacement is None:
                    yield _Guess(advice, None)
                    continue
                new = replacement(match) if callable(replacement) else match.expand(replacement)
                if new != match[0]:
                    yield _Guess(advice, text[: match.start()] + new + text[match.end() :])
    yield from _bracket_guesses(text, at)


def _bracket_guesses(text: str, at: int) -> Iterator[_Guess]:
    sign = text[at : at + 1]
    if sign in CLOSERS.values():
        yield _Guess(None, text[:at] + text[at + 1 :])
    elif sign in CLOSERS and _is_unclosed(text, at):
        end = match.start() if (match := _NAME_OR_END.search(text, at)) else len(text)
        if text[at + 1 : end].strip():
            yield _Guess(None, text[:end] + CLOSERS[sign] + text[end:])
        elif sign == "{":
            yield _Guess(None, text.rstrip() + "\n}")


def _is_unclosed(text: str, at: int) -> bool:
    return text.count(text[at], at) > text.count(CLOSERS[text[at]], at)


def _suggestion(text: str, mend: str) -> str:
    """The first line that was rewritten, unless it is long or was only removed."""
    before = set(text.splitlines())
    line = next((line.strip() for line in mend.splitlines() if line not in before), "")
    return f"Try: {line}" if 1 < len(line) <= 100 else ""
