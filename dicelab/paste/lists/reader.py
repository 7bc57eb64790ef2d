"""Lists of rolls, typed or pasted one a line.

A row that cannot be a roll is set aside, with a note. One that can be is drawn, and what else
it may be is said in a doubt, with the list rewritten for that reading.
"""

import re
from functools import cache
from itertools import groupby, zip_longest
from typing import NamedTuple

from dicelab import limits
from dicelab.errors import DiceError, Offer, kind_of, whole_number
from dicelab.notation.parser.scanner import plain
from dicelab.paste.columns import TableInUse
from dicelab.paste.lists.by_columns import CHOICE, by_columns, with_cell
from dicelab.paste.lists.doubts import other_readings, table_doubts
from dicelab.paste.lists.mends import row_doubts
from dicelab.paste.lists.names import Entry, colons_in, entries_in
from dicelab.paste.lists.remarks import Remark, checked_rows, rewritten, set_aside_as
from dicelab.paste.lists.slips import (
    is_heading_in_words,
    is_meant_as_roll,
    stays_a_line,
    uses_a_label,
)
from dicelab.paste.rolls import is_roll, names_dice
from dicelab.paste.rows import Row
from dicelab.paste.table import ASIDE_MARK, HEADING, TITLE, Table, table_of

_DEFINITION = re.compile(r"([^\W\d]\w*+)\s*+=(?!=)")
_NAME_WITH_EQUALS = re.compile(r"\w++ *+= *+\w++[\t,]")  # a first cell such as AC=15


class Line(NamedTuple):
    number: int  # counted from 1, blank lines included
    name: str
    roll: str


class _Lists(NamedTuple):
    lines: list[Line]  # faulty ones too, for the notation to say what is wrong
    set_aside: list[Remark]
    doubts: list[Remark]  # about rows that are still among the lines


class RollList(_Lists):
    """`table` is no field of the tuple, which unpacks as three."""

    table: TableInUse | None = None  # if there are columns to choose among


def read_list(text: str) -> RollList:
    """One roll a line, each with its name, or else its own text as a name.

    >>> found = read_list("Weapons\\nAxe,d12\\nSword 2d6")
    >>> found.lines[0], found.set_aside[0].note
    (Line(number=2, name='Axe', roll='d12'), 'This looks like a title, so it is set aside.')
    >>> found.doubts[0].offers[0].text.splitlines()
    ['Weapons', 'Axe,d12', 'Sword: 2d6']
    """
    entries, table, sheet = _sorted_out(text)
    lines = [Line(e.row.number, e.name or " ".join(e.roll.split()), e.roll) for e in entries]
    doubts: list[Remark] = []
    if entries and not any(_is_definition(entry.row) for entry in entries):
        doubts += table_doubts(text, entries, table.header)
        doubts += row_doubts(text, entries)
    remarks = [
        _with_columns_left_out(_set_aside(text, row, role), sheet if row is table.header else None)
        for row, role in table.aside
        if not (sheet and CHOICE.fullmatch(row.text))
    ]
    found = RollList(lines, sorted(remarks), sorted(doubts, key=lambda doubt: doubt.number))
    found.table = sheet
    return found


def with_roll(text: str, place: int, roll: str) -> str:
    """The list with another roll for the line at this place, from 0. Its name stays.

    >>> with_roll("Sword,2d6", 0, "3d6")
    'Sword: 3d6'
    """
    if not isinstance(roll, str):
        raise DiceError(f"Give the roll as text, not {kind_of(roll)}.")
    entries, _, sheet = _sorted_out(text)
    if not entries:
        raise DiceError("The list has no roll to replace. Add one.")
    changed = entries[whole_number(place, "The place in the list", 0, len(entries) - 1)]
    if changed.is_from_columns and sheet and "roll" in sheet.uses:
        return rewritten(text, {changed.row.number: with_cell(changed, sheet.uses, roll)})
    shared = [entry for entry in entries if entry.row is changed.row]
    parts = (entry.with_roll(roll if entry is changed else entry.roll) for entry in shared)
    return rewritten(text, {changed.row.number: "\n".join(parts)})


def as_statements(text: str) -> str:
    """The list in a form that means the same below a definition, where there are no cells.

    >>> as_statements("Weapons\\n2H Axe,d12+MOD\\n1;2;2").splitlines()
    ['// Weapons', '2H Axe: d12+MOD', '1,2,2']
    """
    entries, table, _ = _sorted_out(text)
    changes: dict[int, str | None] = {
        row.number: f"{ASIDE_MARK} {row.text}"
        for row, _ in table.aside
        if not row.text.startswith(ASIDE_MARK)
    }
    for row, shared in groupby(entries, key=lambda entry: entry.row):
        rolls = [e.with_roll(re.sub("[;\t]", ",", e.roll) if e.faces else e.roll) for e in shared]
        if rolls != [row.typed]:
            changes[row.number] = "\n".join(rolls)
    return rewritten(text, changes) if changes else text


def _is_definition(row: Row) -> bool:
    name = _DEFINITION.match(row.text)
    if not name or names_dice(name[1]) or any(colons_in(row.text)):
        return False
    cell = _NAME_WITH_EQUALS.match(row.text)
    return not (cell and (cell[0].endswith("\t") or names_dice(row.text[cell.end() :])))


def _sorted_out(text: str) -> tuple[list[Entry], Table, TableInUse | None]:
    @cache
    def entries_of(row: Row) -> list[Entry]:
        return [Entry(row, "", row.text, True)] if _is_definition(row) else entries_in(row)

    def rolls_among(rows: list[Row]) -> list[Row]:
        if not any(map(_is_definition, rows)):
            pairs = zip_longest(rows, (entries_of(row)[0] for row in rows[1:]))
            rows = [
                row for row, below in pairs if not is_heading_in_words(entries_of(row)[0], below)
            ]
        first = next((row for row in rows if is_meant_as_roll(entries_of(row)[0])), None)
        # Beside a definition, a word may be a roll. With no roll at all, an error helps more.
        if first is None or any(map(_is_definition, rows)):
            return rows
        labels = {plain(entries_of(row)[0].name) for row in rows if entries_of(row)[0].is_sound}
        return [
            row
            for row in rows
            if stays_a_line(entry := entries_of(row)[0], is_above := row.number < first.number)
            or (not is_above and uses_a_label(entry, labels))
        ]

    table = table_of(checked_rows(text), rolls_among)
    entries = _within_limit([entry for row in table.rows for entry in entries_of(row)], table)
    entries, sheet = by_columns(table, entries)
    return entries, table, sheet


def _within_limit(entries: list[Entry], table: Table) -> list[Entry]:
    """Rather than refuse a full list for its header or its totals, set those aside."""
    rolls = [entry for entry in entries if not _is_definition(entry.row)]
    if len(rolls) <= limits.ROLLS:
        return entries
    readings = other_readings(rolls)
    if len(rolls) - len(readings) > limits.ROLLS:
        raise DiceError(
            f"There are {len(rolls) - len(readings)} rolls, past the limit of {limits.ROLLS}. "
            "Remove some."
        )
    table.aside.extend((e.row, f"{role}, and the list is full") for e, role in readings.items())
    return [entry for entry in entries if entry not in readings]


def _set_aside(text: str, row: Row, role: str) -> Remark:
    found = set_aside_as(row, role)
    if role not in (TITLE, HEADING) or not is_roll(row.text):
        return found
    named = rewritten(text, {row.number: f"{row.text}: {row.text}"})
    return found._replace(offers=(Offer("Draw it as a roll", named),))


def _with_columns_left_out(header: Remark, sheet: TableInUse | None) -> Remark:
    used = {number for numbers in sheet.uses.values() for number in numbers} if sheet else set()
    spare = [c for c in sheet.columns if c.number not in used] if sheet and used else []
    names = [f"“{c.heading}”" for c in spare if c.heading and c.kind != "empty"]
    return header._replace(note=f"{header.note} Left out: {', '.join(names)}.") if names else header
