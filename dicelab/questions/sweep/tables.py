"""A sweep of two constants: a table for each roll, in which each cell stands or fails alone."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import count, product
from typing import NamedTuple

from dicelab.budget import budgeted, limit, spend, steps_left
from dicelab.errors import DiceError
from dicelab.exact.reprs import record_repr
from dicelab.notation.evaluate.repeats.game_cache import caching_games
from dicelab.questions.odds.constants import Constant
from dicelab.questions.sweep.points import FEWER, SWEEP_ANSWERS, FigureLine, Point, Points

_Side = Sequence[int] | Constant  # the values to try, or a range to choose them from

_MOST_VALUES = 21  # that are chosen from a range: as many columns as a screen has room for
_FEWEST_VALUES = 6
_ALWAYS_WHOLE = 12  # values. A range so short is never thinned
_SMALL_COUNT = 50  # in a range of counts up to this, the smallest are the commonest
# Of an answer's steps. One heavy cell must leave some for the others.
_CELL_SHARE, _TRIAL_SHARE = 0.5, 0.1
_PLANNED = 0.8  # of the steps left, since a table's cost is only estimated
_STEPS_A_CELL = 10  # to lay out one table's cell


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


@budgeted(SWEEP_ANSWERS, FEWER)
@caching_games()
def two_way_sweep(points: Points, down: _Side, across: _Side) -> TwoWaySweep:
    rows, columns = _fitting(points, down, across)
    cells, faults = _from_a_corner(rows, columns), dict[Point, DiceError]()
    # Some steps are kept for laying out, so that it cannot fail after all the work is done.
    with budgeted(0.95 * steps_left() / limit("STEPS"), FEWER):
        for cell in cells:
            if errors := _tried(points, cell, _CELL_SHARE):
                faults[cell] = errors[0]
    lines = points.lines(cells)
    if not lines and faults:
        raise next(iter(faults.values()))
    spend(_STEPS_A_CELL * len(cells) * len(lines))
    first, second = points.constants
    tables = tuple(_table(line, rows, columns, faults) for line in lines)
    return TwoWaySweep(first, tuple(rows), second, tuple(columns), tables)


def _tried(points: Points, cell: Point, share: float) -> list[DiceError]:
    try:
        with budgeted(share, FEWER):
            return points.add(cell)
    except DiceError as error:
        return [error.with_traceback(None)]


def _fitting(points: Points, down: _Side, across: _Side) -> tuple[Sequence[int], Sequence[int]]:
    """The rows and columns, thinned until the budget should cover every cell."""
    rows, columns = _values(down, _MOST_VALUES), _values(across, _MOST_VALUES)
    if (rows, columns) == (_values(down, _FEWEST_VALUES), _values(across, _FEWEST_VALUES)):
        return rows, columns

    def cost(along: float) -> float:
        before = steps_left()
        cell = tuple(side[round(along * (len(side) - 1))] for side in (rows, columns))
        _tried(points, cell, _TRIAL_SHARE)
        return before - steps_left()

    cost(0.25)  # what all cells share is worked out once, and must not count for each
    usual = (cost(0) + 4 * cost(0.5) + cost(1)) / 6  # Simpson's rule, along the diagonal
    for most in range(_MOST_VALUES, _FEWEST_VALUES - 1, -1):
        rows, columns = _values(down, most), _values(across, most)
        if usual * len(rows) * len(columns) <= _PLANNED * steps_left():
            break
    return rows, columns


def _values(side: _Side, most: int) -> Sequence[int]:
    """A range's ends, and round values between them. Small counts keep all their first values.

    >>> _values(Constant("n", 3, 1, 60), 8)
    [1, 10, 20, 30, 40, 50, 60]
    >>> _values(Constant("n", 3, 1, 30), 12)
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 30]
    """
    if not isinstance(side, Constant):
        return side
    low, high = side.low, side.high
    if high - low < max(most, _ALWAYS_WHOLE):
        return range(low, high + 1)
    kept, firsts = 1, [1, 2, 3, 4, 5]
    if low >= 0 and high <= _SMALL_COUNT:
        kept, firsts = min(_ALWAYS_WHOLE, most * 3 // 4), [5, 10, 20]
    last = low + kept - 1
    steps = (first * 10**power for power in count() for first in firsts)
    betweens = (range(last - last % step + step, high, step) for step in steps)
    between = next(each for each in betweens if kept + len(each) < most)
    return [*range(low, last + 1), *between, high]


def _from_a_corner(rows: Sequence[int], columns: Sequence[int]) -> list[Point]:
    """Small values mostly cost least, so if the budget ends early, their corner is complete."""
    places = sorted(product(range(len(rows)), range(len(columns))), key=max)
    return [(rows[down], columns[across]) for down, across in places]


def _table(
    line: FigureLine, rows: Sequence[int], columns: Sequence[int], faults: Mapping[Point, DiceError]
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
