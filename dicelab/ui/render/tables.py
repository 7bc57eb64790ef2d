"""Tables of figures that several pages use."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import TypeVar

from dicelab.exact.distribution import Distribution, running
from dicelab.ui.render.markup import Html, long_number, table
from dicelab.ui.render.numbers import decimal, digits, exactly, percent, share
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import name_of, some_totals

Row = TypeVar("Row")

ROWS_A_PAGE = 25
_QUARTILES = ["Minimum", "Lower quartile", "Median", "Upper quartile", "Maximum"]
SUMMARY_NOTE = (
    "The standard deviation is about how far a roll usually lands from its mean. A quarter, half "
    "and three quarters of rolls stay at or under the lower quartile, median and upper quartile."
)


def summary(columns: Mapping[str, Distribution]) -> Html:
    """A column for each roll. The keys are their headings."""
    figures = [
        [
            decimal(chances.mean),
            decimal(chances.standard_deviation),
            *(f"{chances.quantile(Fraction(quarters, 4)):,}" for quarters in range(5)),
            some_totals(chances.modes),
        ]
        for chances in columns.values()
    ]
    labels = ["Mean (average)", "Standard deviation", *_QUARTILES, "Likeliest"]
    return table("Summary", ["Figure", *columns], zip(labels, *figures))


def summary_of(rolls: Sequence[Roll]) -> Html:
    return summary({name_of(roll): roll.chances for roll in rolls})


def exact_chances(what: str, chances: Mapping[str, Fraction]) -> Html:
    rows = ([name, percent(p), long_number(exactly(p))] for name, p in chances.items())
    return table("Exact chances", [what, "Chance", "Exact fraction"], rows)


def pages_of(rows: int) -> int:
    return -(-rows // ROWS_A_PAGE)


def on_page(rows: Iterable[Row], page: int) -> Iterable[Row]:
    return islice(rows, (page - 1) * ROWS_A_PAGE, page * ROWS_A_PAGE)


def fraction(ways: int, out_of: int) -> Html:
    return long_number(exactly(Fraction(ways, out_of)))


def every_total(chances: Distribution, page: int) -> Html:
    out_of = chances.out_of
    rows = (
        [
            f"{total:,}",
            long_number(digits(counts[0])),
            *(share(ways, out_of) for ways in counts),
            fraction(counts[0], out_of),
        ]
        for total, *counts in on_page(running(chances), page)
    )
    headers = ["Total", "Ways", "Exactly", "At least", "At most", "Exact fraction"]
    return table("Every total", headers, rows)


def exact_table(
    title: str, averages: Mapping[str, Fraction], chances: Mapping[str, Fraction]
) -> Html:
    rows = [
        [name, written(value, 4), long_number(exactly(value))]
        for figures, written in ((averages, decimal), (chances, percent))
        for name, value in figures.items()
    ]
    return table(title, [title, "Rounded", "Exact fraction"], rows)
