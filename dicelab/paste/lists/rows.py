"""Pasted text as rows, and the remarks and rewritings that are made about them."""

import csv
import re
from collections.abc import Mapping
from typing import NamedTuple

from dicelab.errors import DiceError
from dicelab.notation.parser.scanner import check_length

# Not "#", which begins names such as "# of hits".
ASIDE_MARK = "//"
CELL_BREAK = re.compile(r"[\t;,]")
_FILLING = re.compile(r"[^\s,;\ufeff\u200b\u200e]")
_QUOTES = str.maketrans("“”„", '"""')
_QUOTED_CELL = re.compile(r'(?:^|[\t;,]) *+"')
# Three zeros are left alone: 1.000 is a thousand in much of the world.
_POINT_ZERO = re.compile(r"(?<=[0-9])\.(?!000(?!0))0++(?![0-9.])")
_COMMA_ZERO_CELLS = re.compile(r"-?[0-9]++(?:,00?)?(?:[\t;] *+-?[0-9]++(?:,00?)?)+")


class Offer(NamedTuple):
    label: str
    text: str  # the whole list, rewritten


class Remark(NamedTuple):
    number: int  # the line's, counted from 1
    text: str
    note: str
    offers: tuple[Offer, ...] = ()


class Row(NamedTuple):
    number: int  # counted from 1, blank lines included
    typed: str
    text: str  # without a CSV file's quotes, or separators at either end

    def remark(self, note: str, *offers: Offer) -> Remark:
        return Remark(self.number, self.text, note, offers)


def rows_of(text: str) -> list[Row]:
    if not isinstance(text, str):
        raise DiceError("Give the list as text, with one item a line.")
    check_length(text)
    if "\0" in text or "\ufffd" in text:
        raise DiceError(
            "Some characters were lost in copying. Save the file as UTF-8 and copy again."
        )
    rows = (
        Row(number, typed, trimmed(_unquoted(_without_bars(trimmed(typed)))))
        for number, typed in enumerate(text.splitlines(), 1)
    )
    return [row for row in rows if row.text]


def trimmed(text: str) -> str:
    """Searched from each end: one pattern for the far end would try every run of spaces."""
    first, last = _FILLING.search(text), _FILLING.search(text[::-1])
    return text[first.start() : len(text) - last.start()] if first and last else ""


def cells_of(text: str) -> list[str]:
    return [cell.strip() for cell in CELL_BREAK.split(text)]


def without_zero_decimals(text: str) -> str:
    """
    >>> without_zero_decimals("4.0, 10.00, 4.05"), without_zero_decimals("4,0;9,0")
    ('4, 10, 4.05', '4;9')
    """
    if _COMMA_ZERO_CELLS.fullmatch(text):
        return re.sub(",0+", "", text)
    return text if '"' in text else _POINT_ZERO.sub("", text)


def rewritten(text: str, changes: Mapping[int, str | None]) -> str:
    """The text with the lines of these numbers replaced, or removed."""
    lines = (changes.get(number, line) for number, line in enumerate(text.splitlines(), 1))
    return "\n".join(line for line in lines if line is not None)


def setting_aside(text: str, row: Row) -> Offer:
    return Offer("Set it aside", rewritten(text, {row.number: f"{ASIDE_MARK} {row.typed}"}))


def _without_bars(line: str) -> str:
    """A row of a Markdown table, with tabs between cells."""
    if not (line.startswith("|") and line.endswith("|")):
        return line
    return "\t".join(cell.strip() for cell in line[1:-1].split("|"))


def _unquoted(line: str) -> str:
    """A row of a CSV file, where cells that hold commas are in quotes, with tabs between cells."""
    straight = line.translate(_QUOTES)
    outside = re.sub(r'"[^"]*"', '""', straight)
    mark = CELL_BREAK.search(outside)
    opens_a_cell = _QUOTED_CELL.search(re.split(r"[dD] *+\{", outside)[0])
    if not (opens_a_cell and (mark or straight.endswith('"'))):
        return line
    try:
        delimiter = mark[0] if mark else ","
        cells = next(
            csv.reader([straight], delimiter=delimiter, strict=True, skipinitialspace=True)
        )
    except csv.Error:
        return line
    return "\t".join(re.sub(r'^"(.*)"$', r"\1", cell.strip()) for cell in cells)
