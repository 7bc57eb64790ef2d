"""A sweep of two numbers, as a heat map that is rounded for reading and a file that is exact."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

from dicelab import DiceError, LimitError, limits, percent_cell, table_csv
from dicelab.notation.english.phrases import listed
from dicelab.questions.sweep.points import Point
from dicelab.questions.sweep.tables import SweepTable
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.heat_table import Cell, Heading, heat_table
from dicelab.ui.render.markup import literal, shortened
from dicelab.ui.render.numbers import brief_percent, decimal, percent, several, whole_percent
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds.settings import TABLED

_CUT_SHORT, _NO_ANSWER = "cut short", "no answer"
_ROOMY = 15  # columns. More have no room for tenths of a per cent


class Side(NamedTuple):
    label: str
    values: Sequence[int]
    now: int  # on its slider

    @property
    def heading(self) -> Heading:
        return Heading(self.label, [f"{value:,}" for value in self.values])


def chosen_table(page: Page, tables: Sequence[SweepTable]) -> SweepTable:
    if not tables:
        raise DiceError("No roll has a result at any of these values.")
    by_name = {each.name: each for each in tables}
    table = by_name.get(page[TABLED]) or max(tables, key=_constants_that_matter)
    if len(by_name) > 1:
        labels = {name: literal(shortened(name, limits.NAME_LENGTH)) for name in by_name}
        widgets.segments(
            page, TABLED, "Show", labels, table.name, lambda name: {TABLED: name}, as_pills=True
        )
    return table


def show_table(table: SweepTable, rows: Side, columns: Side, asked: str) -> None:
    title = f"{table.name}: {_measure(table, asked)}"
    notes = [*_notes(table, rows, columns)]
    cells = _cells(table, rows, columns)
    heat_table("odds_heat", title, rows.heading, columns.heading, cells, notes)
    show.download("Save it exactly (CSV)", partial(_csv, table, rows, columns, title), "sweep.csv")


def _constants_that_matter(table: SweepTable) -> int:
    ways = table.figures, zip(*table.figures)
    return sum(any(len({*line} - {None}) > 1 for line in lines) for lines in ways)


def _measure(table: SweepTable, asked: str) -> str:
    if not table.is_chance:
        return "average"
    return asked[0].lower() + asked[1:] if table.is_asked else "chance"


def _placed(
    table: SweepTable, rows: Side, columns: Side
) -> Iterator[list[tuple[Point, Fraction | None]]]:
    for row, figures in zip(rows.values, table.figures):
        yield [((row, column), figure) for column, figure in zip(columns.values, figures)]


def _cells(table: SweepTable, rows: Side, columns: Side) -> list[list[Cell]]:
    known = [each for each in chain(*table.figures) if each is not None]
    low, high = min(known), max(known)
    written = _mean
    if table.is_chance:
        written = brief_percent if len(columns.values) <= _ROOMY else whole_percent

    def cell(point: Point, figure: Fraction | None) -> Cell:
        is_now = point == (rows.now, columns.now)
        if figure is None:
            return Cell(_failure(table.errors[point]), None, is_now)
        is_short = point in table.missing
        heat = float((figure - low) / (high - low)) if high > low else 0
        return Cell(written(figure) + "*" * is_short, heat, is_now)

    return [[cell(*each) for each in row] for row in _placed(table, rows, columns)]


def _failure(error: DiceError) -> str:
    return _CUT_SHORT if isinstance(error, LimitError) else _NO_ANSWER


def _mean(mean: Fraction, /) -> str:
    """
    >>> [_mean(Fraction(n, 1000)) for n in (-1, 0, 1, 3505)]
    ['<0', '0', '<0.01', '3.51']
    """
    return decimal(mean, 2).replace("just under ", "<").replace("under ", "<")


def _left_out(side: Side) -> str:
    steps = [b - a for a, b in pairwise(side.values)]
    if max(steps) == 1:
        return ""
    last = next(at for at, step in enumerate(steps) if step > 1)
    if last < 2:
        return f"“{side.label}” goes up in steps of {max(steps):,}."
    end, *later = side.heading.labels[last:]
    return f"“{side.label}” has every value up to {end}, and then only {listed(later)}."


def _notes(table: SweepTable, rows: Side, columns: Side) -> Iterator[str]:
    if gaps := [gap for side in (rows, columns) if (gap := _left_out(side))]:
        yield " ".join([*gaps, "For a value that is left out, set its slider to it."])
    if table.missing:
        most = percent(max(table.missing.values()))
        yield f"* Among the rolls that have a result. Up to {most} have none."
    failures = defaultdict(list)
    for point, error in table.errors.items():
        failures[_failure(error)].append((point, error))
    for words, [((row, column), error), *others] in failures.items():
        where = f"{rows.label} = {row:,}, {columns.label} = {column:,}"
        reason = f"At {where}: {error.message}"
        if isinstance(error, LimitError) and error.limit == "STEPS":
            reason = (
                "The whole table is too much to work out at once. For one of those, set the "
                "sliders to it."
            )
        yield f"“{words.capitalize()}” in {several(1 + len(others), 'cell')}. {reason}"


def _csv(table: SweepTable, rows: Side, columns: Side, title: str) -> bytes:
    def cells(point: Point, figure: Fraction | None) -> list[object]:
        if figure is None:
            error = table.errors[point]
            return [*point, None, None, f"{_failure(error).capitalize()}. {error.message}"]
        note = None
        if point in table.missing:
            note = f"Among the rolls that have a result. {percent(table.missing[point])} have none."
        return [*point, percent_cell(figure) if table.is_chance else float(figure), figure, note]

    headers = [rows.label, columns.label, title + " (%)" * table.is_chance, "Exactly", "Note"]
    return table_csv(headers, (cells(*each) for each in chain(*_placed(table, rows, columns))))
