"""Lists typed or pasted one item a line: named rolls, and words for multiples.

A row that cannot be a roll is set aside, with a note. One that can be is drawn, and what else
it may be is said in a doubt, with the list rewritten for that reading.
"""

import re
from itertools import groupby
from typing import NamedTuple

from dicelab import limits
from dicelab.errors import DiceError, kind_of, whole_number
from dicelab.notation.parser.scanner import check_length, plain
from dicelab.paste.lists.mends import row_doubts
from dicelab.paste.lists.multiples import RuleList, read_rules
from dicelab.paste.lists.names import Entry, colons_in, entries_in, has_dice
from dicelab.paste.lists.rows import ASIDE_MARK, Offer, Remark, Row, rewritten, rows_of
from dicelab.paste.lists.tables import other_readings, table_doubts
from dicelab.paste.lists.titles import holds_faces, never_a_roll, not_a_roll

__all__ = [
    "Line",
    "Offer",
    "Remark",
    "RollList",
    "RuleList",
    "as_statements",
    "read_list",
    "read_rules",
    "roll_lines",
    "sides_from",
    "with_roll",
]

_DEFINITION = re.compile(r"([^\W\d]\w*+)\s*+=(?!=)")
_NAME_WITH_EQUALS = re.compile(r"\w++ *+= *+\w++[\t,]")  # a first cell such as AC=15


class Line(NamedTuple):
    number: int  # counted from 1, blank lines included
    name: str
    roll: str


class RollList(NamedTuple):
    lines: list[Line]  # faulty ones too, for the notation to say what is wrong
    set_aside: list[Remark]
    doubts: list[Remark]  # about rows that are still among the lines


def read_list(text: str) -> RollList:
    """One roll a line, each with its name, or else its own text as a name.

    >>> found = read_list("Weapons\\nAxe,d12\\nSword 2d6")
    >>> found.lines[0], found.set_aside[0].note
    (Line(number=2, name='Axe', roll='d12'), 'This looks like a title, so it is set aside.')
    >>> found.doubts[0].offers[0].text.splitlines()
    ['Weapons', 'Axe,d12', 'Sword: 2d6']
    """
    entries, aside = _sorted_out(text)
    lines = [Line(e.row.number, e.name or " ".join(e.roll.split()), e.roll) for e in entries]
    doubts: list[Remark] = []
    if entries and not any(_is_definition(entry.row) for entry in entries):
        above = [row for row in aside if row.number < entries[0].row.number]
        doubts += table_doubts(text, entries, max(above, default=None))
        doubts += row_doubts(text, entries)
    remarks = [row.remark(note) for row, note in sorted(aside.items())]
    return RollList(lines, remarks, sorted(doubts, key=lambda doubt: doubt.number))


def roll_lines(text: str) -> list[Line]:
    """
    >>> [line[1:] for line in roll_lines("Axe: d12\\r\\n\\r\\nSword\\t2d6;\\r\\nd{4:5,9}")]
    [('Axe', 'd12'), ('Sword', '2d6'), ('d{4:5,9}', 'd{4:5,9}')]
    """
    return read_list(text).lines


def with_roll(text: str, place: int, roll: str) -> str:
    """The list with another roll for the line at this place, from 0. Its name stays.

    >>> with_roll("Sword,2d6", 0, "3d6")
    'Sword: 3d6'
    """
    if not isinstance(roll, str):
        raise DiceError(f"Give the roll as text, not {kind_of(roll)}.")
    entries, _ = _sorted_out(text)
    if not entries:
        raise DiceError("The list has no roll to replace. Add one.")
    changed = entries[whole_number(place, "The place in the list", 0, len(entries) - 1)]
    shared = [entry for entry in entries if entry.row is changed.row]
    parts = (entry.with_roll(roll if entry is changed else entry.roll) for entry in shared)
    return rewritten(text, {changed.row.number: "\n".join(parts)})


def as_statements(text: str) -> str:
    """The list in a form that means the same below a definition, where there are no cells.

    >>> as_statements("Weapons\\n2H Axe,d12+MOD\\n1;2;2").splitlines()
    ['// Weapons', '2H Axe: d12+MOD', '1,2,2']
    """
    entries, aside = _sorted_out(text)
    changes: dict[int, str | None] = {
        row.number: f"{ASIDE_MARK} {row.text}"
        for row in aside
        if not row.text.startswith(ASIDE_MARK)
    }
    for row, shared in groupby(entries, key=lambda entry: entry.row):
        rolls = [e.with_roll(re.sub("[;\t]", ",", e.roll) if e.faces else e.roll) for e in shared]
        if rolls != [row.typed]:
            changes[row.number] = "\n".join(rolls)
    return rewritten(text, changes) if changes else text


def sides_from(text: str) -> tuple[int, ...]:
    """
    >>> sides_from("4, 9"), sides_from("d6 d8")
    ((4, 9), (6, 8))
    """
    check_length(text)
    if not re.fullmatch(r"(?:[\s,;]*+(?<![0-9])d?[0-9]{1,9}+)+[\s,;]*", plain(text)):
        raise DiceError("List how many sides each die has, as in 4, 9.")
    return tuple(map(int, re.findall("[0-9]+", plain(text))))


def _is_definition(row: Row) -> bool:
    name = _DEFINITION.match(row.text)
    if not name or has_dice(name[1]) or any(colons_in(row.text)):
        return False
    cell = _NAME_WITH_EQUALS.match(row.text)
    return not (cell and (cell[0].endswith("\t") or has_dice(row.text[cell.end() :])))


def _sorted_out(text: str) -> tuple[list[Entry], dict[Row, str]]:
    """The rolls, and the rows that are set aside with the note for each."""
    rows = rows_of(text)
    aside = {row: note for row in rows if (note := never_a_roll(row))}
    entries: list[Entry] = []
    for row in (row for row in rows if row not in aside):
        entries += [Entry(row, "", row.text, True)] if _is_definition(row) else entries_in(row)
    # Beside a definition, a word may be a roll. With no roll at all, an error helps more.
    meant = (e for e in entries if e.is_sound or has_dice(e.row.text) or holds_faces(e))
    first = next((entry.row.number for entry in meant), None)
    if first and not any(map(_is_definition, (entry.row for entry in entries))):
        aside |= {e.row: note for e in entries if (note := not_a_roll(e, e.row.number < first))}
        entries = [entry for entry in entries if entry.row not in aside]
    return _within_limit(entries, aside), aside


def _within_limit(entries: list[Entry], aside: dict[Row, str]) -> list[Entry]:
    """Rather than refuse a full list for its header or its totals, add those to `aside`."""
    rolls = [entry for entry in entries if not _is_definition(entry.row)]
    if len(rolls) <= limits.ROLLS:
        return entries
    readings = other_readings(rolls)
    if len(rolls) - len(readings) > limits.ROLLS:
        raise DiceError(
            f"There are {len(rolls) - len(readings)} rolls, past the limit of {limits.ROLLS}. "
            "Remove some."
        )
    for entry, reading in readings.items():
        aside[entry.row] = f"This looks like {reading}, and the list is full, so it is set aside."
    return [entry for entry in entries if entry not in readings]
