"""A sweep of two constants: a table for each roll, in which each cell stands or fails alone."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from dicelab.budget import budgeted, limit, spend, steps_left
from dicelab.errors import DiceError
from dicelab.exact.reprs import record_repr
from dicelab.questions.sweep.points import Line, Point, Points

TABLE_SIDE = 21  # the most values that are chosen for a constant: as many as a screen has room for

# Of an answer's steps. One heavy cell must leave some for the others.
_CELL_SHARE = 0.5
_STEPS_A_CELL = 10  # to lay out one table's cell
_FEWER = "Sweep fewer or smaller values."


class SweepTable(NamedTuple):
    """The keys of `errors` and `missing` are a row's value and a column's."""

    name: str
    figures: tuple[tuple[Fraction | None, ...], ...]  # by row. None where there is no answer
    is_chance: bool  # or a mean
    is_asked: bool  # whether it is the chance of the total asked about, not of a word or of yes
    errors: Mapping[Point, DiceError]  # why there is none: a LimitError if it was cut short
    missing: Mapping[Point, Fraction]  # a program's chance of no result, which a figure leaves out

    def __repr__(self) -> str:
        return record_repr(self)


class TwoWaySweep(NamedTuple):
    constant: str
    values: tuple[int, ...]  # one for each row
    against: str
    against_values: tuple[int, ...]  # one for each column
    tables: tuple[SweepTable, ...]


def two_way_sweep(points: Points, rows: Sequence[int], columns: Sequence[int]) -> TwoWaySweep:
    cells, faults = _from_a_corner(rows, columns), dict[Point, DiceError]()
    # Some steps are kept for laying out, so that it cannot fail after all the work is done.
    with budgeted(0.95 * steps_left() / limit("STEPS"), _FEWER):
        for cell in cells:
            try:
                with budgeted(_CELL_SHARE, _FEWER):
                    errors = points.add(cell)
            except DiceError as error:
                errors = [error.with_traceback(None)]
            if errors:
                faults[cell] = errors[0]
    lines = points.lines(cells)
    if not lines and faults:
        raise next(iter(faults.values()))
    spend(_STEPS_A_CELL * len(cells) * len(lines))
    first, second = points.constants
    tables = tuple(_table(line, rows, columns, faults) for line in lines)
    return TwoWaySweep(first, tuple(rows), second, tuple(columns), tables)


def _from_a_corner(rows: Sequence[int], columns: Sequence[int]) -> list[Point]:
    """Small values mostly cost least, so if the budget ends early, their corner is complete."""
    places = sorted(product(range(len(rows)), range(len(columns))), key=max)
    return [(rows[down], columns[across]) for down, across in places]


def _table(
    line: Line, rows: Sequence[int], columns: Sequence[int], faults: Mapping[Point, DiceError]
) -> SweepTable:
    """A roll that is not there at all has the fault of the whole text, if that has one."""
    figures = tuple(tuple(line.figures.get((row, column)) for column in columns) for row in rows)
    no_result = DiceError("This roll has no result with these values.")
    errors: dict[Point, DiceError] = {
        cell: line.errors.get(cell) or faults.get(cell) or no_result
        for cell in product(rows, columns)
        if cell not in line.figures
    }
    return SweepTable(line.name, figures, line.is_chance, line.is_asked, errors, line.missing)
