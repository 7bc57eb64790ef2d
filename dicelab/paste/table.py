"""Tells a table's data from the rows around it: titles, the header, dates, notes and totals."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from dicelab.paste.dates import NAMED_TIME
from dicelab.paste.headings import says
from dicelab.paste.rolls import names_dice
from dicelab.paste.rows import Row

# Not "#", which begins names such as "# of hits".
ASIDE_MARK = "//"
COMMENT, DATE, TOTALS, NOTE = "a comment", "a date or a time", "a row of totals", "a note"
HEADER, TITLE, HEADING = "a header", "a title", "a heading or a note"
_NEVER_DATA = {
    COMMENT: re.compile(f"{ASIDE_MARK}.*"),
    "the edge of a block of code": re.compile(r"```\w*"),
    "a spreadsheet's note of its separator": re.compile(r"sep=\|?", re.I),
    "a ruled line": re.compile(r"[-=_*~#:+|\s]{3,}"),
}


class Table(NamedTuple):
    rows: list[Row]
    header: Row | None  # or the title, if that is all that stands above the rows
    aside: list[tuple[Row, str]]  # each other row, and what it is


def table_of(rows: Sequence[Row], pick_data: Callable[[list[Row]], list[Row]]) -> Table:
    """`pick_data` is given the rows that could be data: no comments, dates or ruled lines."""
    never = {row.number: role for row in rows if (role := _never_data(row))}
    data = pick_data([row for row in rows if row.number not in never])
    kept, first = {row.number for row in data}, data[0].number if data else 0
    above = [row for row in rows if row.number < first and row.number not in never]
    above = [row for row in above if not (row.numbers and is_named(row, "total"))]
    header = max(reversed(above), key=lambda row: _header_rank(row, data[0]), default=None)
    roles = (
        (row, never.get(row.number) or _role(row, row.number < first, row is header))
        for row in rows
        if row.number not in kept
    )
    return Table(data, header, list(roles))


def is_named(row: Row, meaning: str) -> bool:
    """By the row's first cell, up to any colon."""
    first = next((cell.text for cell in row.cells if cell.text), "") if row.words else ""
    return says(re.split("[:=]", first)[0], meaning)


def ends_in_sum(numbers: Sequence[Decimal] | Sequence[int]) -> bool:
    return len(numbers) > 2 and numbers[-1] == sum(numbers[:-1])


def _never_data(row: Row) -> str | None:
    if row.text[0].isdigit() and row.numbers:
        return None
    is_date = not row.numbers and any(cell.kind == "date" for cell in row.cells)
    if (is_date or NAMED_TIME.fullmatch(row.text)) and not names_dice(row.text):
        return DATE
    return next((role for role, form in _NEVER_DATA.items() if form.fullmatch(row.text)), None)


def _header_rank(row: Row, first: Row) -> tuple[bool, bool, int]:
    """The header is usually the last row above the data, but a row of units may come between."""
    if not _has_cells(row):
        return False, False, 0
    known = ("name", "damage", "bonus", "count", "result", "face", "die", "throw", "index")
    return True, len(row.cells) >= len(first.cells), sum(says(c.text, *known) for c in row.cells)


def _role(row: Row, is_above: bool, is_header: bool) -> str:
    if is_header and _has_cells(row):
        return HEADER
    if is_named(row, "total"):
        return TOTALS
    is_note = is_named(row, "note") and (_has_cells(row) or ":" in row.text)
    if is_note or re.match("#+ ", row.text):
        return NOTE
    return TITLE if is_above else HEADING


def _has_cells(row: Row) -> bool:
    return sum(bool(cell.text) for cell in row.cells) > 1
