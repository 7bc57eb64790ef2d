"""The columns of a table, and the kind of each."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import pairwise, zip_longest
from typing import Literal, NamedTuple

from dicelab import limits
from dicelab.paste.cells import BLANK, Cell
from dicelab.paste.headings import says
from dicelab.paste.rolls import is_roll, names_dice
from dicelab.paste.table import ends_in_sum

ColumnKind = Literal[
    "row numbers", "dates", "words", "dice", "numbers", "bonuses", "percentages", "totals", "empty"
]

Uses = Mapping[str, tuple[int, ...]]  # columns by number, such as {"faces": (2,), "counts": (3,)}


class Column(NamedTuple):
    number: int  # counted from 1
    heading: str
    kind: ColumnKind
    cells: Sequence[Cell]  # one for each row
    numbers: Sequence[Decimal]

    def says(self, *meanings: str) -> bool:
        return says(self.heading, *meanings)


class TableInUse(NamedTuple):
    """A table as it was read."""

    columns: Sequence[Column]
    uses: Uses
    likely: Uses | None = None  # where no column is in use yet

    @property
    def several(self) -> tuple[str, ...]:
        """The uses that can have more than one column. A die's faces can, but not a tally's."""
        return ("counts",) if "counts" in self.uses else ("results", "added", "faces")


def columns_of(headings: Sequence[str], grid: Sequence[Sequence[Cell]]) -> list[Column]:
    """Short rows are filled with blanks, so the caller limits the width."""
    columns = list[Column]()
    has_dashes = bool(grid) and sum(cell.text.startswith("- ") for cell in grid[0]) > 1
    for place, cells in enumerate(zip_longest(*grid, fillvalue=BLANK)):
        heading = headings[place] if place < len(headings) else ""
        labels = {cell.words if cell.kind == "label" else () for cell in cells if cell.text}
        label = " ".join(labels.pop()) if len(labels) == 1 and len(cells) > 1 else ""
        numbers = [number for cell in cells for number in cell.numbers]
        column = Column(place + 1, heading or label, "numbers", cells, numbers)
        kind = _kind(column, columns, is_labels=bool(label))
        is_parted = kind == "bonuses" and has_dashes and cells[0].text.startswith("- ")  # 3 - 4 - 6
        columns.append(column._replace(kind="numbers" if is_parted else kind))
    return columns


def counts_up(numbers: Sequence[Decimal | int]) -> bool:
    """From 0 or 1, by ones."""
    return (
        len(numbers) > 1 and numbers[0] in (0, 1) and all(b == a + 1 for a, b in pairwise(numbers))
    )


def _kind(column: Column, before: Sequence[Column], is_labels: bool) -> ColumnKind:
    filled = [cell for cell in column.cells if cell.kind != "blank"]
    if not filled:
        return "empty"
    kinds = Counter(cell.kind for cell in filled)
    bare = sum(not cell.words for cell in filled if cell.numbers)
    is_dated = column.says("date") and not is_labels and _could_be_dates(column)
    if 2 * kinds["date"] > len(filled) or is_dated:
        return "dates"
    if 2 * kinds["percentage"] > len(filled) or column.says("percentage"):
        return "percentages"
    if _holds_dice(filled[: limits.ROLLS], may_be_words=bool(before)):
        return "dice"
    if _numbers_the_rows(column):
        return "row numbers"
    is_wordy = 2 * kinds["words"] >= len(filled) or is_labels or column.says("note", "name")
    if is_wordy and 4 * bare < len(filled):
        return "words"
    parts = [each for each in before if each.kind in ("numbers", "bonuses")]
    if parts and (column.says("total") or _adds_up(parts, column)):
        return "totals"
    return "bonuses" if column.says("bonus") or _is_added(column, before) else "numbers"


def _could_be_dates(column: Column) -> bool:
    """Small whole numbers that go up and down are not, whatever their heading."""
    is_plain = all(re.fullmatch(r"-?\d{0,3}", cell.text) for cell in column.cells)
    return not is_plain or all(a <= b for a, b in pairwise(column.numbers))


def _holds_dice(cells: Sequence[Cell], may_be_words: bool) -> bool:
    """In the first column, "Red die" is a name, although it is a roll in English too."""
    dice = [
        names_dice(c.text)
        or (len(c.numbers) != 1 and (may_be_words or not c.words) and is_roll(c.text))
        for c in cells
    ]
    numbers = sum(cell.kind == "number" and not is_die for cell, is_die in zip(cells, dice))
    return any(dice) and 2 * (sum(dice) + numbers) >= len(cells)


def _numbers_the_rows(column: Column) -> bool:
    """A long log may start anywhere, run backwards, skip rolls, or begin again each session."""
    numbers = column.numbers
    if len(numbers) > len(column.cells) or column.says("count") or not numbers:
        return False
    if column.says("index"):
        return True
    if len(numbers) < (3 if column.says("throw") else 7):
        return counts_up(numbers)
    steps = Counter(b - a for a, b in pairwise(numbers))
    is_rising = column.says("throw") and min(steps) > 0 and len(numbers) > 6
    return is_rising or 4 * max(steps[Decimal(1)], steps[Decimal(-1)]) >= 3 * steps.total()


def _adds_up(parts: Sequence[Column], column: Column) -> bool:
    rows = zip(*(each.cells for each in (*parts, column)))
    sums = ([term_in(cell) for cell in row] for row in rows if row[-1].numbers)
    is_sure = len(column.numbers) > 2 or parts[-1].kind == "bonuses"
    is_sure = is_sure and any(abs(n) > 1 for n in column.numbers)  # -1, 0 and 1 often add up
    is_term = any(cell.kind == "signed" for cell in column.cells)
    return is_sure and not is_term and all(map(ends_in_sum, sums))


def _is_added(column: Column, before: Sequence[Column]) -> bool:
    """Like the 3 of 17 + 3. A dash may be a mere separator, unless the number never changes."""
    filled = [cell for cell in column.cells if cell.numbers]
    first = next((each for each in before if each.numbers), None)
    if not first or any(cell.kind != "signed" and cell.numbers[0] > 0 for cell in filled):
        return False
    has_plus, first_has_plus = (
        any(cell.text.startswith("+") for cell in each.cells) for each in (column, first)
    )
    is_constant = len(filled) > 2 and {cell.text for cell in filled} == {f"- {column.numbers[0]}"}
    return (has_plus or (is_constant and first.kind != "row numbers")) and not first_has_plus


def term_in(cell: Cell) -> Decimal:
    """What the cell adds to the sum of its row."""
    total = sum(cell.numbers, Decimal(0))
    return -total if cell.text.startswith("- ") else total
