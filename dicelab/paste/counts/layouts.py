"""The ways that pasted numbers may stand in columns: as written, turned, or in one run."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from dicelab import limits
from dicelab.paste.cells import BLANK, Cell, cell_of
from dicelab.paste.columns import Column, columns_of
from dicelab.paste.counts.clues import PossibleTotals, lists_faces
from dicelab.paste.headings import says
from dicelab.paste.rows import Row, rows_of
from dicelab.paste.table import DATE, Table, is_named, table_of

_SIGNS = str.maketrans({"−": "-", "–": "-", "’": "'", "“": '"', "”": '"'})
_PIPS = str.maketrans({face: f" {pips} " for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)})
_THOUSANDS = re.compile(r"(?<![\d.])(?<!\d,)[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})?(?!\d|\1\d)")
_QUOTED_THOUSANDS = re.compile(r'(?<=")\d{1,3}(?:[,.\' ]\d{3})+(?=")')
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(\d+),(\d+)(?!\d|,\d)")
_BETWEEN_SUMS = re.compile(r"(\d(?: ?\+ ?| - )\d++(?: ?= ?\d++)?)[,; ]++(?=\d++(?: ?\+| - ))")
_PLUS_SIGN = re.compile(r"(?<![\w)])\+(?=\d)")
_JOINED = re.compile(
    r"(?<![\w/.:-])\d{1,3}(?:([-/.])\d\d?\1\d\d?|(:)\d\d)(?![\w/.:-]| [ap]m)", re.I
)
_FEW_ROWS = 4  # more are turned only under a row of faces


class Layout(NamedTuple):
    table: Table
    columns: list[Column]
    shape: str  # "written", "turned", "run" (one column) or "folded" (a run cut into twos)

    @property
    def first(self) -> Row:
        return self.table.rows[0]


def tables_in(text: str, faces: PossibleTotals) -> list[Table]:
    """Several, if 3,246 may be one number or 3-4-25 a date. Only the fit to the die can tell."""
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS | _PIPS)
    text = text.translate({ord(c): None for c in set(text) if unicodedata.category(c) == "Cf"})
    text = _PLUS_SIGN.sub("", text) if min(faces) < 0 else text  # +1 is then a face, not a bonus
    text = grouped = _BETWEEN_SUMS.sub("\\1\n", re.sub(r"(?<=\d)[xX_](?=\d)", " × ", text))
    for pattern in (_QUOTED_THOUSANDS, _THOUSANDS):
        grouped = pattern.sub(lambda found: re.sub(r"\D", "", found[0]), grouped)
    has_other_separator = any(mark in text for mark in ';\t|"')
    grouped = _DECIMAL_COMMA.sub(
        lambda found: found[0].replace(",", ".", has_other_separator or found[2] == "00"), grouped
    )
    tables = [table_of(rows_of(each), _rolls_among) for each in dict.fromkeys([grouped, text])]
    found = [table for table in tables if table.rows]
    found = found[1:] if len(found) == 2 and _is_cut_evenly(found[1], found[0]) else found
    if (undated := _without_false_dates(text, tables[-1])) != text:
        found.insert(0, table_of(rows_of(undated), _rolls_among))
    return [table for table in found if table.rows]


def _without_false_dates(text: str, table: Table) -> str:
    """12-15-45 is three rolls, and 01:15 a face with its count, if the other numbers are joined
    in the same way, or if there are too few of those for each date to have a roll."""
    dates = [row for row, role in table.aside if role == DATE and _JOINED.search(row.text)]
    is_all = len(dates) > sum(len(row.numbers) for row in table.rows)
    cells = {cell for row in table.rows for cell in row.cells if len(cell.numbers) > 1}
    joints = (re.findall(r"\d([-/.:])\d", c.text) for c in cells if len(c.values) == len(c.numbers))
    marks = {mark for found in joints for mark in found}

    def parted(found: re.Match[str]) -> str:
        mark = found[1] or found[2]
        apart = found[0].replace(mark, ": " if mark == ":" else " ")
        return apart if is_all or mark in marks else found[0]

    return _JOINED.sub(parted, text)


def _is_cut_evenly(table: Table, grouped: Table) -> bool:
    """Whether 5,100 must be two cells, for its row to be as wide as the header or the others."""
    widths, grouped_widths = ({len(row.cells) for row in each.rows} for each in (table, grouped))
    fits_header = table.header and widths == {len(table.header.cells)} and min(widths) > 2
    is_even = len(widths) == 1 and table.rows[0].separator == ","
    return is_even and bool(fits_header or len(grouped_widths) > 1)


def layouts_of(table: Table) -> Iterator[Layout]:
    rows, cell = table.rows, cache(cell_of)
    widths: dict[int, int] = {}  # a cell such as "1: 5" is spread over a column for each value
    for cells in {row.text: row.cells for row in rows}.values():
        for place, each in enumerate(cells):
            widths[place] = max(widths.get(place, 1), len(each.values))

    def spread(row: Row) -> list[Cell]:
        parts = [list(map(cell, c.values)) if len(c.values) > 1 else [c] for c in row.cells]
        return [c for n, part in enumerate(parts) for c in part + [BLANK] * (widths[n] - len(part))]

    width, numbers = sum(widths.values()), sum(len(row.numbers) for row in rows)
    if width <= limits.TABLE_COLUMNS and len(rows) * width <= limits.PASTED_LENGTH:
        grid = [row.cells if width == len(widths) else spread(row) for row in rows]
        columns = columns_of(_headings(table, widths), grid)
    else:
        run = [[each] for row in rows for each in row.cells if each.numbers]
        columns = [columns_of([], run)[0]._replace(kind="numbers")]
    yield Layout(table, columns, "written")
    is_headed = any(column.says("throw", "result", "die") for column in columns)
    top = rows[0].numbers
    is_under_faces = len(top) > 2 and lists_faces(top)
    most = limits.TABLE_COLUMNS if is_under_faces else _FEW_ROWS
    is_wide = len(rows) > 1 and width > 2 and len(rows) <= most and not is_headed
    if is_wide or (names_faces(table) and len(rows) <= limits.TABLE_COLUMNS):
        yield Layout(table, _turned(list(map(spread, rows)), columns[0].heading), "turned")
    # Columns that differ in kind or by their headings are not one run of numbers.
    is_mixed = any(c.numbers and c.kind not in ("numbers", "row numbers") for c in columns)
    is_one_run = len(rows) == 1 or not (is_headed or is_mixed or columns[0].says("face"))
    if is_one_run and numbers <= 2 * limits.FAIR_TOTALS:
        singles = [cell(str(number)) for row in rows for number in row.numbers]
        yield Layout(table, columns_of([], [[each] for each in singles]), "run")
        if numbers % 2 == 0:
            yield Layout(table, columns_of([], list(zip(singles[::2], singles[1::2]))), "folded")


def names_faces(table: Table) -> bool:
    """Whether the header runs "Face 1, Face 2" or "Ones, Twos"."""
    texts = [cell.text for cell in table.header.cells] if table.header else []
    return sum(says(text, "face") for text in texts) > 2 or any(says(t, "ones") for t in texts)


def _turned(rows: list[list[Cell]], heading: str) -> list[Column]:
    """Each row as a column, headed by its name, such as "Group 2"."""
    lines = list(zip_longest(*rows, fillvalue=BLANK))
    names = [" ".join([word for cell in row for word in cell.words][:1]) for row in rows]
    corner = lines[0][0]
    is_named_by_words = not corner.numbers and any(cell.words for cell in lines[0])
    if is_named_by_words or says(heading, "group"):
        word = heading if corner.numbers else corner.text
        names = [c.text if c.words else f"{word} {c.text}".strip() for c in lines.pop(0)]
    return columns_of(names, [cells for cells in lines if any(cell.numbers for cell in cells)])


def _headings(table: Table, widths: dict[int, int]) -> list[str]:
    """One for each column, or none if the row above the numbers is only a title."""
    cells = [cell.text for cell in table.header.cells] if table.header else []
    cells = cells if any(cells[1:]) else cells[:1]  # a spreadsheet pads a title with empty cells
    if any(cell[:1].isdigit() and says(cell, "throws") for cell in cells):  # "Blue die, 30 rolls"
        return []
    # Spaces may part the headings too. Above a mere block of results they are a title's.
    words = re.findall(r"\S+(?: \d+\b)?", cells[0]) if len(cells) == 1 else cells
    firsts = [row.numbers[0] for row in table.rows]
    if len(words) == sum(widths.values()) and (words == cells or firsts == sorted({*firsts})):
        return words
    if any(cell.numbers for row in table.rows for cell in row.cells[len(cells) :]):
        return []
    is_title = len(cells) == 1 and widths[0] > 1
    return [] if is_title else [c for c, width in zip(cells, widths.values()) for _ in range(width)]


def _rolls_among(rows: list[Row]) -> list[Row]:
    """A title or a footer may hold numbers too, so those are not enough to make a row data."""
    wordy = [row for row in rows if not row.numbers and all(c.words for c in row.cells[1:])]
    rows = [row for row in rows if row.numbers and not (row.words and row.text[0] == "#")]
    # Under a single row, a long "Total" row is the counts themselves.
    if rows and not is_named(rows[0], "total") and not (len(rows) == 2 and rows[1].numbers[1:]):
        rows = [row for row in rows if not (row.words and is_named(row, "total"))]
    # Rows such as "Die 1, Die 2" and "Day 2" are headings, unless most rows are like them.
    unlabelled = [r for r in rows if any(c.numbers and c.kind != "label" for c in r.cells)]
    rows = unlabelled if 2 * len(unlabelled) >= len(rows) else rows
    if not rows:
        return []
    first, last = _plain_run(rows)
    # Under a header, any row of its width is data, even with a word in place of a number.
    width = len(rows[first].cells)
    headers = [
        r.number for r in wordy if len(r.cells) == width > 1 and r.number < rows[first].number
    ]
    return [
        row
        for place, row in enumerate(rows)
        if first <= place <= last
        or (
            headers
            and row.number > headers[-1]
            and len(row.cells) == width
            and not is_named(row, "note")
        )
    ]


def _plain_run(rows: list[Row]) -> tuple[int, int]:
    """The first and last of the rows that are plainly data: bare numbers, a name before a row of
    them, or rows that are worded alike."""
    wordings = Counter(row.words for row in rows)
    plain = [
        place
        for place, row in enumerate(rows)
        if not row.words or wordings[row.words] > 1 or _is_named_run(row)
    ]
    if not plain:
        widths = Counter(len(row.numbers) for row in rows)
        usual = max(widths, key=lambda width: (widths[width], width))
        plain = [place for place, row in enumerate(rows) if len(row.numbers) == usual]
    first, last = plain[0], plain[-1]
    while first > 0 and _are_alike(rows[first - 1], rows[first]):
        first -= 1
    while last + 1 < len(rows) and _are_alike(rows[last + 1], rows[last], is_below=True):
        last += 1
    return first, last


def _is_named_run(row: Row) -> bool:
    """Such as "Monday: 3 1 4", where all the words come first."""
    after = re.split(r"\b\d", row.text, maxsplit=1)[-1]
    words = {word.lower() for word in re.findall(r"[^\W\d]+", after)}
    return len(row.numbers) > 2 and words <= {"total", "sum", "and"}


def _are_alike(row: Row, data: Row, is_below: bool = False) -> bool:
    """Among rows that have a name or a note, one that is worded differently is still a row."""
    if len(row.cells) > 1 and [*map(_is_bare, row.cells)] == [*map(_is_bare, data.cells)]:
        return True
    if is_below:
        is_worded_alike = bool(data.words) or row.text[0].isdigit()
    else:
        is_worded_alike = len(row.words) == len(data.words)
    return is_worded_alike and len(row.numbers) == len(data.numbers)


def _is_bare(cell: Cell) -> bool:
    return bool(cell.numbers) and not cell.words
