"""A list that is a table with columns to choose among, such as Name, Damage and Crit.

The choice is kept in the text, as a comment, so that it reaches whatever is given the text.
"""

import csv
import io
import re
from collections.abc import Sequence

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.paste.columns import Column, TableInUse, Uses, columns_of
from dicelab.paste.lists.names import Entry, entry_of
from dicelab.paste.rolls import is_roll
from dicelab.paste.rows import Row
from dicelab.paste.table import ASIDE_MARK, Table

_NUMERIC = ("numbers", "bonuses", "totals", "row numbers")
_USE = r"(name|roll|bonus|faces)((?: [0-9]{1,3})++)"
CHOICE = re.compile(rf"{ASIDE_MARK} columns:(?: {_USE},?)+")


def with_columns(text: str, uses: Uses) -> str:
    """
    >>> with_columns("Axe,d12,3", {"name": (1,), "roll": (2,), "bonus": (3,)}).splitlines()
    ['Axe,d12,3', '// columns: name 1, roll 2, bonus 3']
    """
    lines = [line for line in text.rstrip().splitlines() if not CHOICE.fullmatch(line.strip())]
    parts = (" ".join([use, *map(str, numbers)]) for use, numbers in uses.items() if numbers)
    return "\n".join([*lines, f"{ASIDE_MARK} columns: {', '.join(parts)}"])


def by_columns(table: Table, entries: list[Entry]) -> tuple[list[Entry], TableInUse | None]:
    """The entries, with those that are rows of the table read again from its columns."""
    choice = next((row for row, _ in table.aside if CHOICE.fullmatch(row.text)), None)
    headings = [cell.text for cell in table.header.cells] if table.header else []
    has_header = sum(map(bool, headings)) > 1
    widest = min(len(headings) if has_header else limits.TABLE_COLUMNS, limits.TABLE_COLUMNS)
    found = [
        entry for entry in entries if _is_in_columns(entry, widest, bool(has_header or choice))
    ]
    columns = columns_of(headings if has_header else [], [entry.row.cells for entry in found])
    filled = [column for column in columns if column.kind != "empty"]
    uses = _chosen(choice, columns) if choice and found else _guessed(filled)
    if not (uses and (choice or has_header)):
        # Nothing says which columns are meant. Rows that fail as they stand can be given some.
        is_open = "roll" in uses and len(found) > 1 and not all(e.is_sound for e in found)
        return entries, TableInUse(columns, dict.fromkeys(uses, ()), uses) if is_open else None
    is_whole = [n for use in uses.values() for n in use] == [column.number for column in filled]
    if choice or uses.get("bonus") or not is_whole:
        # "Red,4,4,9" among other rolls is a die, unless its 4 is known to be the damage.
        is_sure = (
            choice or "faces" in uses or uses["bonus"] or any(c.says("damage") for c in filled)
        )
        cut = {e.row.number: _entry(e.row, uses) for e in found if is_sure or len(e.faces) < 2}
        entries = [_better(entry, cut.get(entry.row.number)) for entry in entries]
    return entries, TableInUse(columns, uses) if choice or len(filled) > 2 else None


def with_cell(entry: Entry, uses: Uses, roll: str) -> str:
    """The row with another roll in its column, so that its other cells are not lost."""
    new = dict.fromkeys(uses["bonus"], "") | {uses["roll"][0]: roll}
    cells = [new.get(number, cell.text) for number, cell in enumerate(entry.row.cells, 1)]
    mark = entry.row.separator
    if mark == "|":
        return f"| {' | '.join(cells)} |"
    line = io.StringIO()
    csv.writer(line, delimiter=mark, lineterminator="").writerow(cells)
    return line.getvalue()


def _is_in_columns(entry: Entry, widest: int, is_table: bool) -> bool:
    """A row of faces is whole, and so is a roll after a name's colon, whatever its commas."""
    cells = entry.row.cells
    is_whole = (
        entry.is_sound and not entry.in_cells and bool(entry.name or entry.faces or not is_table)
    )
    is_whole = is_whole and not any(cell.kind == "date" for cell in cells)  # a time has a colon
    return len(cells) > 1 and not is_whole and not any(cell.text for cell in cells[widest:])


def _guessed(columns: Sequence[Column]) -> Uses:
    dice = [column for column in columns if column.kind == "dice" and not column.says("name")]
    words = [column for column in columns if column not in dice and _holds_names(column)]
    if not words and len(dice) > 1:
        words = [dice.pop(0)]
    if dice:
        roll = max(dice, key=lambda column: (column.says("damage"), column.says("throw", "die")))
        bonuses = [c.number for c in columns if c.says("bonus") and c.number > roll.number]
        return {"name": _names(words, roll), "roll": (roll.number,), "bonus": tuple(bonuses[:1])}
    numbers = [c for c in columns if c.kind in _NUMERIC and c not in words]
    numbers = [c for c in numbers if not (c is columns[0] and c.kind == "row numbers")]
    spare = [column for column in numbers if column.says("total", "index", "note")]
    faces = [c for c in columns if c.says("face") or (c in numbers and c not in spare)]
    if not (faces and (names := _names([c for c in words if c not in faces], faces[0]))):
        return {}
    # A word among the faces may be a face that went wrong, and is not for us to drop.
    between = range(faces[0].number, faces[-1].number + 1)
    return {"name": names, "faces": tuple(number for number in between if number not in names)}


def _holds_names(column: Column) -> bool:
    is_wordy = column.kind != "dates" and all(cell.words for cell in column.cells if cell.text)
    return is_wordy or column.kind == "words" or column.says("name")


def _names(words: Sequence[Column], roll: Column) -> tuple[int, ...]:
    before = [column for column in words if column.number < roll.number]
    headed = [column for column in words if column.says("name")]
    return tuple(column.number for column in headed[:1] or before or words[:1])


def _chosen(choice: Row, columns: Sequence[Column]) -> Uses:
    named = {
        use: tuple(dict.fromkeys(map(int, each.split())))
        for use, each in re.findall(_USE, choice.text)
    }
    roll = "faces" if "faces" in named else "roll"
    if roll not in named or not all(0 < n <= len(columns) for ns in named.values() for n in ns):
        raise DiceError(
            f"Line {choice.number} must name the roll's column, and only columns from 1 to "
            f"{len(columns)}. Mend that line, or remove it."
        )
    uses = ("name", "faces") if roll == "faces" else ("name", "roll", "bonus")
    return {use: named.get(use, ()) for use in uses}


def _entry(row: Row, uses: Uses) -> Entry:
    def texts(use: str) -> list[str]:
        return [row.cells[n - 1].text for n in uses.get(use, ()) if n <= len(row.cells)]

    # Tabs keep a cell such as 1,500 from passing for two faces.
    parts = texts("faces") or texts("roll")
    roll = ("\t" if any("," in part for part in parts) else ",").join(parts).rstrip("\t,")
    for bonus in texts("bonus"):
        roll = with_bonus_cell(roll, bonus)
    entry = entry_of(row, ", ".join(filter(None, texts("name"))), roll, in_cells=True)
    return entry._replace(is_from_columns=True)


def with_bonus_cell(roll: str, bonus: str) -> str:
    """
    >>> with_bonus_cell("2d6", "3"), with_bonus_cell("d8", "-1"), with_bonus_cell("d6>3", "1")
    ('2d6+3', 'd8-1', '(d6>3)+1')
    """
    if not bonus.strip("+-−–—0."):
        return roll
    bonus = re.sub(r"^\(([0-9]+)\)$", r"-\1", bonus)  # how accountants write a minus
    whole = f"({roll})" if re.search("[<>=,]", roll) else roll
    return whole + "+" * (bonus[0] not in "+-−–") + bonus


def _better(whole: Entry, cut: Entry | None) -> Entry:
    """A line that is a roll stays whole if the header's columns find no roll in it."""
    return cut if cut and (cut.is_sound or whole.name or not is_roll(whole.roll)) else whole
