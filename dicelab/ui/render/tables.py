"""Tables of figures that several pages use."""

from collections.abc import Callable, Iterable, Mapping, Sequence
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
MEAN, DEVIATION = "Mean (average)", "Standard deviation"
_QUARTILES = ["Minimum", "Lower quartile", "Median", "Upper quartile", "Maximum"]
SUMMARY_NOTE = (
    "The standard deviation is about how far a roll usually lands from its mean. A quarter, half "
    "and three quarters of rolls stay at or under the lower quartile, median and upper quartile."
)


def figures_of(
    chances: Distribution, label: Callable[[int], str] = "{:,}".format
) -> dict[str, str]:
    """One roll's column of a summary."""
    quartiles = (label(chances.quantile(Fraction(quarters, 4))) for quarters in range(5))
    modes = chances.modes
    return {
        MEAN: decimal(chances.mean),
        DEVIATION: decimal(chances.standard_deviation),
        **dict(zip(_QUARTILES, quartiles)),
        "Likeliest": some_totals(modes) if len(modes) > 1 else label(modes[0]),
    }


def summary_table(columns: Mapping[str, Mapping[str, str]]) -> Html:
    """The keys are the columns' headings."""
    labels = next(iter(columns.values()))
    rows = ([label, *(column[label] for column in columns.values())] for label in labels)
    return table("Summary", ["Figure", *columns], rows)


def summary(columns: Mapping[str, Distribution]) -> Html:
    return summary_table({heading: figures_of(chances) for heading, chances in columns.items()})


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


def every_total(
    chances: Distribution,
    page: int,
    label: Callable[[int], str] = "{:,}".format,
    has_ways: bool = True,
) -> Html:
    out_of = chances.out_of
    rows = (
        [
            label(total),
            *([long_number(digits(counts[0]))] if has_ways else []),
            *(share(ways, out_of) for ways in counts),
            fraction(counts[0], out_of),
        ]
        for total, *counts in on_page(running(chances), page)
    )
    headers = ["Total", *["Ways"] * has_ways, "Exactly", "At least", "At most", "Exact fraction"]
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
