"""A page's one picture: plotly's bars, the dice beside them, and the rolls piling up on them.

picture.css leaves margins round the charts. The stage's canvas lies under them all, and
web/slots.js finds where the charts and the margins have come to be.
"""

from collections.abc import Collection, Sequence
from itertools import count
from typing import NamedTuple

import streamlit as st

from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.charts.frame import Spec
from dicelab.ui.render.markup import Html
from dicelab.ui.stage.player import show_stage
from dicelab.ui.stage.reel import Scene
from dicelab.ui.state.page import Page

# As in picture.css for a laptop's screen. A chart that is sent at another height is drawn twice.
_HEIGHTS = {"one": 350, "one_side": 350, "two": 320, "two_side": 290, "game": 320}
_UNTITLED_MARGIN = 42
_TITLE = 0.2  # in widths of a chart: of a game's charts, only the first titles the axis of chances
_HEADROOM = 1.3  # for piles that luck has made taller than their bars


class Charts(NamedTuple):
    comparison: Comparison
    key: str
    headings: Sequence[Html]  # one for each figure


def show_picture(page: Page, scene: Scene, *charts: Charts, hidden: bool = False) -> None:
    """With `hidden`, the axes stand empty, and the dice roll but leave no pile."""
    figures = [figure for each in charts for figure in each.comparison.figures]
    shape = "game" if scene.is_game else _shape(figures, len(charts), scene.has_side)
    blank = range(len(figures)) if hidden else scene.withheld
    panels = count()
    with st.container(key="picture", gap=None):
        figure = st.container(key=f"figure_{shape}", gap=None)
        widths = [len(each.comparison.figures) + _TITLE * (each is charts[0]) for each in charts]
        places = figure.columns(widths) if scene.is_game else [figure] * len(charts)
        for place, (comparison, key, headings) in zip(places, charts):
            fitted = [_fitted(each, shape, next(panels), blank) for each in comparison.figures]
            with place:
                side_by_side(comparison._replace(figures=fitted), key, headings)
        show_stage(page, scene, hidden, is_on_charts=True)


def _shape(figures: Sequence[Spec], comparisons: int, has_side: bool) -> str:
    traces = [trace for figure in figures for trace in figure["data"]]
    is_few = comparisons == 1 and len(figures) <= 2 and len(traces) <= 2 * len(figures)
    if not is_few or any(trace.get("orientation") == "h" for trace in traces):
        return "many"
    return ("one", "two")[len(figures) - 1] + "_side" * has_side


def _fitted(figure: Spec, shape: str, panel: int, blank: Collection[int]) -> Spec:
    traces, layout = figure["data"], dict(figure["layout"])
    layout["height"] = _HEIGHTS.get(shape, layout["height"])
    chances = "x" if traces[0].get("orientation") == "h" else "y"
    if shape == "game" and panel and chances == "y":
        layout["yaxis"] = layout["yaxis"] | {"title": {"text": ""}}
        layout["margin"] = layout["margin"] | {"l": _UNTITLED_MARGIN}
    axis = layout[f"{chances}axis"]
    if "range" in axis:
        tallest = max(max(trace[chances], default=0) for trace in traces)
        top = max(axis["range"][1], min(1.15, _HEADROOM * tallest))
        layout[f"{chances}axis"] = axis | {"range": [0, top]}
    if panel not in blank:
        return {"data": traces, "layout": layout}
    if isinstance(blank, range):  # even the axis's scale would hint at the answer
        layout[f"{chances}axis"] = axis | {"range": [0, 1], "showticklabels": False}
    middle = sum(layout["xaxis"]["range"]) / 2
    mark = {"text": "?", "x": middle, "y": 0.5, "yref": "paper", "showarrow": False}
    layout["annotations"] = [mark | {"font": {"size": 72}, "opacity": 0.6}]
    return {"data": [_emptied(trace, chances) for trace in traces], "layout": layout}


def _emptied(trace: Spec, chances: str) -> Spec:
    kept = {key: trace[key] for key in ("type", "x", "y", "orientation", "mode") if key in trace}
    return kept | {chances: [0] * len(trace[chances]), "hoverinfo": "skip", "showlegend": False}
