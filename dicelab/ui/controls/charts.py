"""Puts charts on the page, each with a way to save it as a picture."""

from collections.abc import Sequence

import plotly.graph_objects as go
import streamlit as st

from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.charts.frame import Spec, in_a_row, panels_across
from dicelab.ui.render.markup import Html, tag

_QUIET = {"displayModeBar": False, "scrollZoom": False, "doubleClick": False}


class _Ready(go.Figure):  # type: ignore[misc]
    """Hands a figure over as it is. Plotly's checking and copying would double the time of a
    slider move on the server, so the tests do the checking."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec

    def to_dict(self) -> Spec:
        return self._spec


def chart(figure: Spec, key: str, description: str) -> None:
    """The description is read aloud, and is the title of a saved picture."""
    meta = {"title": description} | figure["layout"].get("meta", {})
    st.plotly_chart(
        _Ready(figure | {"layout": figure["layout"] | {"meta": meta}}),
        height=figure["layout"]["height"],
        key=key,
        config=_QUIET,
        alt=description,
    )


def side_by_side(comparison: Comparison, key: str, headings: Sequence[Html]) -> None:
    """Charts on the same axes, each under its heading, in rows of up to three."""
    count = len(comparison.figures)
    across = panels_across(count)
    for start in range(0, count, across):
        row = slice(start, start + across)
        cells = (tag("div", heading) for heading in headings[row])
        st.html(tag("div", *cells, css="dl headings", style=f"--across:{across}"))
        figure, names = in_a_row(comparison.figures[row], across), comparison.names[row]
        figure["layout"]["meta"] = {"title": comparison.subject, "panels": names, "first": start}
        chart(figure, f"{key}_{start}", f"{comparison.subject}: {', '.join(names)}")
    if comparison.note:
        st.html(tag("div", tag("p", comparison.note, css="note"), css="dl"))
