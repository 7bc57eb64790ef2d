"""A table whose cells are shaded by their size, with a button that copies it into a document."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dicelab.export.tables import cell_text
from dicelab.ui.host.mounting import Component

_TABLE = Component("heat", Path(__file__).with_name("web"), "heat_table.js", "heat_table.css")


class Heading(NamedTuple):
    title: str
    labels: Sequence[str]


class Cell(NamedTuple):
    text: str
    heat: float | None  # from 0 to 1, or None if the cell has no figure
    is_marked: bool = False


def heat_table(
    key: str,
    title: str,
    rows: Heading,
    columns: Heading,
    cells: Sequence[Sequence[Cell]],
    notes: Sequence[str],
) -> None:
    def safe(text: str) -> str:
        """A spreadsheet that it is pasted into must not take a visitor's words for a formula."""
        return cell_text(" ".join(text.split()))

    data = {
        "title": safe(title),
        "rows": rows._replace(title=safe(rows.title))._asdict(),
        "columns": columns._replace(title=safe(columns.title))._asdict(),
        "cells": cells,
        "notes": [*map(safe, notes)],
    }
    _TABLE.show(key, data)
