"""Tables as CSV files whose every cell a spreadsheet shows as it was written."""

import csv
import io
import re
from collections.abc import Iterable
from decimal import MIN_EMIN, ROUND_DOWN, Context, Decimal
from fractions import Fraction
from itertools import chain
from math import log10
from typing import TypeVar

from dicelab.budget import paced
from dicelab.errors import DiceError, kind_of

Item = TypeVar("Item")

CELL_LENGTH = 32_767  # Excel's limit
# A cell that starts with this is text to a spreadsheet. Unlike an apostrophe, it cannot be seen.
_TEXT_MARK = "\N{LEFT-TO-RIGHT MARK}"
_LONGEST_NUMBER = 10**15  # spreadsheets keep 15 digits
_SMALLEST_POWER = -300
# Rounding down keeps what is nearly certain from reading as 100.
_TWELVE_DIGITS = Context(12, ROUND_DOWN, Emin=MIN_EMIN)

# A spreadsheet that splits at semicolons or tabs starts a new cell after one.
_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?= *[-=+@'＝＋－＠])")
_WHOLE_NUMBER = re.compile(r"0|-?[1-9](?:[0-9]{0,14}|[0-9]{0,2}(?:,[0-9]{3}){1,4})")
_WORD = re.compile(r"[^\W\d_]+")
_WORD_IN_A_VALUE = re.compile(
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?|[ap]m?|[etz]",
    re.IGNORECASE,
)


def table_csv(headers: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents.

    >>> table_csv(["Chance", "Ways"], [[Fraction(1, 6), 6**20]]).decode("utf-8-sig").split()[1:]
    ['"1', 'out', 'of', '6","3_656_158_440_062_976"']
    """
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    for row in paced(chain([headers], _checked(rows, "rows"))):
        writer.writerow(map(cell_text, _checked(row, "headers, and the cells of each row,")))
    return text.getvalue().encode("utf-8-sig")


def _checked(items: Iterable[Item], what: str) -> Iterable[Item]:
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise DiceError(f"Give the {what} as a list, not {kind_of(items)}.")
    return items


def percent_cell(chance: Fraction) -> Decimal:
    if not isinstance(chance, Fraction | int):
        raise DiceError(f"Give the chance as a Fraction, not {kind_of(chance)}.")
    return percent_of(chance.numerator, chance.denominator)


def percent_of(ways: int, out_of: int) -> Decimal:
    if out_of.bit_length() < 1_000 or not 0 < ways <= out_of:
        return _TWELVE_DIGITS.divide(100 * ways, out_of)
    # Converting long integers takes quadratic time, so only the quotient's first digits are found.
    places = 15 + int((out_of.bit_length() - ways.bit_length()) * log10(2))
    digits, rest = divmod(100 * ways * 10**places, out_of)
    return _TWELVE_DIGITS.divide(
        10 * digits + bool(rest), Decimal((0, (1,) + (0,) * (places + 1), 0))
    )


def label_cell(label: str) -> int | str:
    """A label that is a whole number, as the pages write one, goes into its cell as a number.

    >>> [label_cell(label) for label in ("7", "-1,200", "3 to 5", "007", "1,2")]
    [7, -1200, '3 to 5', '007', '1,2']
    """
    return int(label.replace(",", "")) if _WHOLE_NUMBER.fullmatch(label) else label


def cell_text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int():
            return _whole(value)
        case Fraction():  # in words, since 1/6 is taken for a date
            return _text(f"{Decimal(value.numerator)} out of {Decimal(value.denominator)}")
        case Decimal() if value and value.adjusted() < _SMALLEST_POWER:
            return f"{_TEXT_MARK}{value}"  # as a number it would become 0
        case Decimal() | float():
            return str(value)
    return _text(str(value))


def _whole(number: int) -> str:
    """Underscores make a long number text to a spreadsheet, and Python's `int` still reads it."""
    if abs(number) < _LONGEST_NUMBER:
        return str(number)
    grouped = f"{Decimal(number):,}".replace(",", "_")
    return _FORMULA.sub(_TEXT_MARK, grouped)


def _text(text: str) -> str:
    """Marked only if it would be run as a formula, or read as a number, a date or a time."""
    marked = _FORMULA.sub(_TEXT_MARK, text)
    return _TEXT_MARK + marked.removeprefix(_TEXT_MARK) if _reads_as_value(text) else marked


def _reads_as_value(text: str) -> bool:
    if text.strip().lower() in ("true", "false"):
        return True
    return any(map(str.isdigit, text)) and all(map(_WORD_IN_A_VALUE.fullmatch, _WORD.findall(text)))
