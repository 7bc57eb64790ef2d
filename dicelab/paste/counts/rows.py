"""A table of two rows, the faces over their counts, in which a count is missing."""

from decimal import Decimal

from dicelab.errors import DiceError
from dicelab.paste.counts.numbers import Sheet, sheet_of

_SEPARATORS = "\t;|,"
_FEWEST_FACES = 4  # fewer come up in order too often for that to mark a row of faces


def with_gaps_filled(sheet: Sheet, totals: tuple[int, ...], text: str) -> Sheet:
    """An empty cell under a face is a count of 0, as it is beside one."""
    if len(sheet.rows) != 2 or tuple(sheet.rows[0]) != totals:
        return sheet
    lines = [line for line in text.splitlines() if sheet_of(line).numbers in sheet.rows]
    for separator in _SEPARATORS if len(lines) == 2 else "":
        above, below = ([sheet_of(c).numbers for c in line.split(separator)] for line in lines)
        counts = [cell for face, cell in zip(above, below) if face]
        is_aligned = len(above) == len(below) and len(counts) == len(totals)
        if is_aligned and [] in counts and max(map(len, counts)) == 1:
            filled = [cell[0] if cell else Decimal(0) for cell in counts]
            return sheet._replace(rows=[sheet.rows[0], filled])
    return sheet


def check_no_gap(sheet: Sheet, totals: tuple[int, ...]) -> None:
    """Where spaces part the counts, nothing shows which face has none."""
    if len(sheet.rows) != 2 or tuple(sheet.rows[0]) != totals or len(totals) < _FEWEST_FACES:
        return
    if len(totals) > (counts := len(sheet.rows[1])) >= len(totals) / 2:
        raise DiceError(
            f"The first row has {len(totals):,} faces, but the row under it has {counts:,} counts. "
            "Write 0 for a face that never came up. If these are results, put them on one line."
        )
