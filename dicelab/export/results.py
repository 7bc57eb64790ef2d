"""The chances of rolls, and sets of twins, as tables."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import log10

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution, running
from dicelab.export.tables import CELL_LENGTH, percent_of, table_csv
from dicelab.notation.writing import written
from dicelab.questions.odds.results import Result

Named = Sequence[tuple[str, Distribution]]
Dice = Sequence[Sequence[int]]

_CHANCES = ["Roll", "Total", "Exactly (%)", "At least (%)", "At most (%)"]
_COUNTS = ["Ways", "Out of", "Exact fraction"]
_NO_RESULT = "No result (left out of the other rows)"


def has_room_for_counts(rolls: Named) -> bool:
    """Whether a CSV has room for the counts in full. Refuses if it has no room even without."""
    room = limits.CSV_MEGABYTES * 10**6
    room -= sum(len(roll.ways) * (70 + len(name.encode())) for name, roll in rolls)
    if room < 0:
        raise DiceError(
            f"A CSV of these rolls would pass the limit of {limits.CSV_MEGABYTES} MB. "
            "Remove a roll, or ask for the chances in Python."
        )
    # A row has two counts with their underscores, and the fraction, its longest cell, two more.
    lengths = [(len(roll.ways), log10(roll.out_of) + 5) for _, roll in rolls]
    size = sum(rows * digits * (2 + 2 * 4 / 3) for rows, digits in lengths)
    return size <= room and all(2 * digits < CELL_LENGTH for _, digits in lengths)


def chances_csv(results: Sequence[Result], is_exact: bool) -> bytes:
    """A program's chance of no result has a row of its own, and the rest are given a result."""

    def rows() -> Iterator[list[object]]:
        for result in results:
            if result.distribution:
                yield from _rows_of(result, result.distribution, is_exact)
            if lost := result.missing:
                share = percent_of(lost.numerator, lost.denominator)
                yield [result.name, _NO_RESULT, share, *[None] * (2 + len(_COUNTS) * is_exact)]

    return table_csv(_CHANCES + _COUNTS * is_exact, rows())


def _rows_of(result: Result, roll: Distribution, is_exact: bool) -> Iterator[list[object]]:
    for total, *counts in running(roll):
        row: list[object] = [result.name, total, *(percent_of(n, roll.out_of) for n in counts)]
        if result.labels:  # words have no order, and so no "at least"
            row[1], row[3], row[4] = result.labels[total], None, None
        yield row + [counts[0], roll.out_of, Fraction(counts[0], roll.out_of)] * is_exact


def set_row(number: int, dice: Dice) -> dict[str, object]:
    faces = {face for die in dice for face in die}
    figures = {"Twin": number, "Largest face": max(faces), "Distinct faces": len(faces)}
    return {**figures, **{f"Die {n}": written(die) for n, die in enumerate(dice, 1)}}


def sets_csv(sets: Iterable[Dice]) -> bytes:
    rows = [set_row(number, dice) for number, dice in enumerate(sets, 1)]
    headers = max(rows, key=len, default=set_row(0, [[0]]))
    return table_csv(headers, (row.values() for row in rows))
