"""A program with many outputs: one chart and table of them all, and a choice of which to draw."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from dicelab import Result, limits, percent_cell, table_csv
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import chart
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.charts.frame import Spec, chance_axis, figure, plain
from dicelab.ui.render.charts.ticks import whole_axis
from dicelab.ui.render.markup import Html, big, table, tag
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.palette import NEUTRAL
from dicelab.ui.render.tables import on_page
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds import wording
from dicelab.ui.views.odds.drawn import Drawn, figures_of
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.settings import ASK, DRAWN, LISTED, MEASURE, TOTAL


class Row(NamedTuple):
    number: int  # the output's, from 1
    name: str
    mean: Fraction
    deviation: float
    lowest: int
    highest: int
    chance: Fraction
    missing: Fraction


def has_many(reading: Reading) -> bool:
    return reading.is_program and len(reading.results) > limits.OUTPUTS_DRAWN


def places_drawn(page: Page, reading: Reading) -> list[int]:
    """All of a few results. Of many, those chosen, or else the first, middle and last."""
    count = len(reading.results)
    if not has_many(reading):
        return list(range(count))
    page.restart_with(DRAWN, count)
    if not page[DRAWN]:
        return [0, count // 2, count - 1]
    numbers = dict.fromkeys(map(int, re.findall("[0-9]{1,9}", page[DRAWN])))
    return [number - 1 for number in numbers if 1 <= number <= count][: limits.OUTPUTS_DRAWN]


def measure_choice(page: Page, name: str, label: str = "Compare by", **options: Any) -> None:
    asked = f"Chance of {wording.question(page[ASK], page[TOTAL])}"
    widgets.choice(page, MEASURE, label, {"mean": "Average", "chance": asked}, name, **options)


def overview(page: Page, reading: Reading, rolls: Sequence[Drawn]) -> None:
    rows = _rows(reading.results, page[ASK], page[TOTAL])
    if not rows:
        return
    asked = f"Chance of {wording.question(page[ASK], page[TOTAL])}"
    by_chance = asked if page[MEASURE] == "chance" else None
    with st.container(horizontal=True, vertical_alignment="center"):
        show.answer(_extremes(rows, len(reading.results), by_chance))
        measure_choice(page, "overview_measure", label_visibility="collapsed")
    left, right = st.columns(2, gap="medium")
    with left:
        chart(_figure(rows, rolls, by_chance), "overview", f"{by_chance or 'Average'}, by output")
        _picker(page, reading)
    with right:
        above = st.container()
        with st.container(horizontal=True, vertical_alignment="center"):
            number = widgets.table_page(page, len(rows), LISTED)
            show.download("Save (CSV)", partial(_csv, rows, asked), "summary.csv")
        with above:
            show.html(_table(rows, number, asked))


def _rows(results: Sequence[Result], ask: str, total: int) -> list[Row]:
    rolls = tuple(result.distribution for result in results)
    figures = computed("Summing up", figures_of, rolls, ask, total)
    return [
        Row(number, result.name, *each, result.missing)
        for number, (result, each) in enumerate(zip(results, figures), 1)
        if each
    ]


def _measured(row: Row, by_chance: str | None) -> Fraction:
    return row.chance if by_chance else row.mean


def _written(row: Row, by_chance: str | None) -> str:
    return percent(row.chance, 1) if by_chance else decimal(row.mean, 2)


def _extremes(rows: Sequence[Row], count: int, by_chance: str | None) -> Html:
    measured = partial(_measured, by_chance=by_chance)
    least, most = min(rows, key=measured), max(rows, key=measured)
    opening = f"Over {count:,} outputs, the {(by_chance or 'average').lower()} "
    if measured(least) == measured(most):
        return tag("span", opening, "is always ", big(_written(most, by_chance)), ".")
    low, high = ((big(_written(row, by_chance)), f" ({row.name})") for row in (least, most))
    return tag("span", opening, "runs from ", *low, " to ", *high, ".")


def _figure(rows: Sequence[Row], rolls: Sequence[Drawn], by_chance: str | None) -> Spec:
    def dots(some: Sequence[Row], name: str, colour: str, size: int) -> Spec:
        return {
            "type": "scatter",
            "mode": "markers",
            "name": plain(name),
            "x": [row.number for row in some],
            "y": [float(_measured(row, by_chance)) for row in some],
            "marker": {"color": colour, "size": size},
            "hovertext": [f"{plain(row.name)}: {_written(row, by_chance)}" for row in some],
            "hoverinfo": "text",
        }

    every = dots(rows, "Every output", NEUTRAL, 9 if len(rows) <= limits.CHART_DOTS else 4)
    if len(rows) > limits.CHART_DOTS:  # one path draws far sooner than a thousand dots
        every |= {"mode": "lines", "line": {"color": NEUTRAL, "width": 1.5}}
    picked = [
        dots([row for row in rows if row.number == roll.place + 1], roll.name, roll.colour, 15)
        | {"mode": "markers+text", "text": [f"{roll.place + 1:,}"], "textposition": "top center"}
        | {"cliponaxis": False, "textfont": {"size": 14}}
        for roll in rolls
    ]
    x = whole_axis("Output, numbered as in the table", 0.5, rows[-1].number + 0.5, 2)
    y = chance_axis(by_chance) if by_chance else {"title": "Average", "automargin": True}
    margin = {"l": 68, "r": 20, "t": 24, "b": 46}
    return figure([every, *picked], x, y, 250, showlegend=False, margin=margin)


def _table(rows: Sequence[Row], page: int, asked: str) -> Html:
    cells = (
        [
            f"{row.number:,}. {row.name}",
            decimal(row.mean, 2),
            f"{row.lowest:,} to {row.highest:,}",
            percent(row.chance),
        ]
        for row in on_page(rows, page)
    )
    return table("Every output", ["Output", "Average", "Totals", asked], cells, css="outputs")


def _csv(rows: Sequence[Row], asked: str) -> bytes:
    figures = ["Mean", "Standard deviation", "Minimum", "Maximum", f"{asked} (%)", "No result (%)"]
    cells = (
        [
            *(row.number, row.name, float(row.mean), row.deviation, row.lowest, row.highest),
            *(percent_cell(row.chance), percent_cell(row.missing)),
        ]
        for row in rows
    )
    return table_csv(["Number", "Output", *figures], cells)


def _picker(page: Page, reading: Reading) -> None:
    names = [f"{number:,}. {each.name}" for number, each in enumerate(reading.results, 1)]
    chosen = places_drawn(page, reading)
    key = widgets.bound(
        page,
        DRAWN,
        chosen,
        lambda places: {DRAWN: ",".join(str(place + 1) for place in places) or "0"},
        hash(tuple(names)),
    )
    st.multiselect(
        f"Outputs to draw as bars, up to {limits.OUTPUTS_DRAWN}",
        range(len(names)),
        chosen,
        format_func=names.__getitem__,
        max_selections=limits.OUTPUTS_DRAWN,
        placeholder="Choose, or type part of a name",
        key=key,
    )
