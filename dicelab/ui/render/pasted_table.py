"""What is drawn of a pasted table, and what a tap on one of its columns changes."""

from contextlib import suppress

from dicelab import limits
from dicelab.anydice.parser.recognise import is_program
from dicelab.errors import DiceError
from dicelab.notation.parser.statements import is_rule
from dicelab.paste.columns import Column, TableInUse, Uses
from dicelab.paste.counts.reader import PastedCounts
from dicelab.paste.lists.reader import read_list
from dicelab.ui.render.markup import shortened

_OPTIONAL = ("name", "bonus")


def table_in_list(text: str) -> TableInUse | None:
    with suppress(DiceError):  # the box has reported it
        return None if is_program(text) or is_rule(text) else read_list(text).table
    return None


def outside_table(pasted: PastedCounts) -> list[str]:
    """What was passed over, without the header and the spare columns that the table shows."""
    columns = pasted.table.columns if pasted.table else ()
    spare = {cell for column in columns if not column.numbers for cell in column.cells}
    shown = {text for cell in spare for text in (cell.text, *cell.words)}
    headings = [column.heading for column in columns if column.heading]
    shown |= {word for heading in headings for word in heading.split()}  # a turned table's names
    return [
        " ".join(text.split())  # a tab would be dropped, and join two cells
        for text in pasted.ignored
        if text not in shown and not (headings and all(heading in text for heading in headings))
    ]


def caption(sheet: TableInUse, most_rows: int) -> str:
    rows = len(sheet.columns[0].cells)
    which = f"The first {most_rows} of {rows:,} rows" if rows > most_rows else "Your table"
    return f"{which}, as read. Tap to use other columns."


def drawing_of(sheet: TableInUse, most_rows: int) -> dict[str, object]:
    columns = [
        {
            "number": column.number,
            "heading": _short(column.heading) or f"Column {column.number}",
            "kind": _kind_shown(sheet, column),
            "cells": [_short(cell.text) for cell in column.cells[:most_rows]],
            "uses": [use for use, numbers in sheet.uses.items() if column.number in numbers],
            "canBe": [use for use in sheet.uses if _can_be(sheet, column, use)],
        }
        for column in sheet.columns
        if column.kind != "empty"
    ]
    return {"columns": columns, "uses": list(sheet.uses)}


def after_tap(sheet: TableInUse, use: str, number: int) -> Uses | None:
    """The uses when the column is given this one, or loses it. None if that cannot be."""
    column = next((each for each in sheet.columns if each.number == number), None)
    if use not in sheet.uses or not (column and _can_be(sheet, column, use)):
        return None
    start = sheet.likely or sheet.uses
    before = start[use]
    uses = {each: tuple(n for n in ns if n != number) for each, ns in start.items()}
    if number not in sheet.uses[use]:
        uses[use] = tuple(sorted([*before, number])) if use in sheet.several else (number,)
    for other, numbers in uses.items():
        if not numbers and other not in _OPTIONAL:
            if (
                other == use
                or not before
                or not _can_be(sheet, sheet.columns[before[0] - 1], other)
            ):
                return None
            uses[other] = before[:1]  # the two columns change places
            uses[use] = tuple(n for n in uses[use] if n != before[0])
    return uses


def _can_be(sheet: TableInUse, column: Column, use: str) -> bool:
    if column.number in sheet.uses[use] or use == "name":
        return True
    return bool(column.numbers) or (column.kind == "dice" and use in ("roll", "bonus"))


def _kind_shown(sheet: TableInUse, column: Column) -> str:
    """Faces in order count up as row numbers do."""
    is_used = any(column.number in ns for use, ns in sheet.uses.items() if use != "name")
    return "numbers" if is_used and column.kind == "row numbers" else column.kind


def _short(text: str) -> str:
    return shortened(text, limits.PASTED_CELL_LENGTH)
