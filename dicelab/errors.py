"""The errors that dicelab raises for input that is wrong or too big."""

import operator
from collections.abc import Iterable
from typing import Any, NamedTuple, Self, SupportsIndex, TypeGuard

from dicelab import limits


class Offer(NamedTuple):
    label: str
    text: str  # the whole text, rewritten


class DiceError(ValueError):
    """Input that is wrong or too big. The message says what to do about it.

    `position` is the index of the character at fault, when the input was text. `mend` is the
    whole text as it was probably meant, where that can be told. Where it could mean several
    things, `offers` has a label and the whole text for each.
    """

    def __init__(
        self,
        message: str,
        position: int | None = None,
        mend: str | None = None,
        *,
        offers: Iterable[tuple[str, str]] = (),
    ) -> None:
        super().__init__(message)
        self.message = message
        self.position = position
        self.mend = mend
        self.offers = tuple(Offer(*each) for each in offers)
        self.line: int | None = None
        self.column: int | None = None
        self._has_lines = False

    def locate(self, text: str) -> Self:
        """Set `line` and `column`, which count from 1, from the position in this text."""
        if self.position is not None:
            # The mark stands for the character at fault, which may be a line's first.
            lines = (text[: self.position] + "^").splitlines()
            self.line, self.column = len(lines), len(lines[-1])
            self._has_lines = len(lines) > 1 or len(text.splitlines()) > 1
        return self

    def __str__(self) -> str:
        if self.position is None:
            return self.message
        if self._has_lines:
            return f"At line {self.line}, character {self.column}: {self.message}"
        return f"At character {self.position + 1}: {self.message}"


class LimitError(DiceError):
    """Input that is too big. `limit` is the name in `dicelab.limits` of the one it would pass."""

    def __init__(self, message: str, limit: str = "", position: int | None = None) -> None:
        super().__init__(message, position)
        self.limit = limit


def kind_of(value: object) -> str:
    """What a wrong argument is, to follow "not" in a message.

    >>> kind_of(7), kind_of("7"), kind_of([7]), kind_of(None)
    ('an int', 'text', 'a list', 'None')
    """
    if value is None or isinstance(value, bool | float):
        return str(value)
    if isinstance(value, str):
        return "text"
    name = type(value).__name__
    return f"{'an' if name[0] in 'aeioAEIO' else 'a'} {name}"


def within_limit(number: int, name: str, most: int, limit: str) -> int:
    """The number, unless it is past `most`, the value in force of a limit."""
    if number > most:
        raise LimitError(f"{name} is past the limit of {most:,}. Choose a smaller one.", limit)
    return number


def whole_number(value: object, name: str, low: int | None = None, high: int | None = None) -> int:
    """The value as an int, if it is one and lies within the bounds."""
    # The test of a protocol is slow, so plain integers skip it.
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, SupportsIndex)):
        raise DiceError(f"{name} must be a whole number, not {kind_of(value)}.")
    number = operator.index(value)
    if low is not None and number < low:
        raise DiceError(f"{name} must be at least {low:,}. Choose a larger one.")
    if high is not None and number > high:
        raise DiceError(f"{name} is past the limit of {high:,}. Choose a smaller one.")
    return number


def bounded_number(value: object, name: str) -> int:
    """A whole number that may be a face or a total."""
    return whole_number(value, name, -limits.NUMBER, limits.NUMBER)


def is_list(value: object) -> TypeGuard[Iterable[Any]]:
    """Whether an argument can stand for a list. Text cannot, although it is iterable."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def placed(error: DiceError, at: int) -> DiceError:
    """The error, now at this position unless it already has one."""
    if error.position is None:
        error.position = at
    return error


def is_out_of_steps(error: DiceError) -> bool:
    return isinstance(error, LimitError) and error.limit == "STEPS"
