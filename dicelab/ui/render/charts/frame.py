"""What every figure shares: its margins, its type, and axes that stay put under a finger.

A figure is plotly's own description of one, as plain dicts and lists.
"""

from collections.abc import Sequence
from html import escape
from typing import Any

from dicelab.ui.render.palette import NEUTRAL

_GAP = 0.06
Spec = dict[str, Any]

HEIGHT = 230
_AXIS = {
    "fixedrange": True,
    "automargin": False,
    "tickangle": 0,
    "ticklabeloverflow": "allow",
    "tickfont": {"size": 14},
}
_LEGEND = {
    "orientation": "h",
    "traceorder": "normal",
    "x": 0,
    "y": 1,
    "yanchor": "bottom",
    "font": {"size": 14},
    "itemwidth": 40,  # so that dashes and patterns can be told apart
}


def plain(text: str) -> str:
    """Plotly reads tags in names and titles, and %{...} in hover text."""
    return escape(text, quote=False).replace("%{", "%&#123;")


def figure(traces: Sequence[Spec], x: Spec, y: Spec, height: int = HEIGHT, **layout: Any) -> Spec:
    """Margins and tick angles are fixed, because measuring text makes drawing slow."""

    def axis(own: Spec) -> Spec:
        title = {"text": own.get("title", ""), "font": {"size": 15}, "standoff": 13}
        return _AXIS | own | {"title": title}

    usual: Spec = {
        "height": height,
        "margin": {"l": 62, "r": 14, "t": 10, "b": 50},  # a tick at the very top needs room
        "uniformtext": {"mode": "hide", "minsize": 12},  # a label is readable, or left out
        "dragmode": False,  # so that touch scrolls the page
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "showlegend": sum(trace.get("showlegend", True) for trace in traces) > 1,
        "legend": _LEGEND,
        "template": {"layout": {}},  # Streamlit fills this in from the theme
    }
    return {"data": list(traces), "layout": usual | layout | {"xaxis": axis(x), "yaxis": axis(y)}}


def panels_across(count: int) -> int:
    """How many of so many charts stand in one row."""
    return {0: 1, 4: 2}.get(count, min(count, 3))


def chance_axis(title: str, top: float | None = None) -> Spec:
    """There may be room above 100% for labels, but no tick there."""
    axis: Spec = {"title": title, "tickformat": "~%", "automargin": top is None or top < 0.03}
    if not top:
        return axis | {"rangemode": "tozero"}
    ticks = {"tickvals": [0, 0.25, 0.5, 0.75, 1]} if top > 0.8 else {"nticks": 5}
    return axis | ticks | {"range": [0, top]}


def band(left: float, right: float, label: str, anchor: str = "left") -> Spec:
    """The layout of a grey band behind a stretch of bars, with a label at its top."""
    shape = {"type": "rect", "x0": left, "x1": right, "y0": 0, "y1": 1, "yref": "paper"}
    look = {"fillcolor": NEUTRAL, "opacity": 0.18, "line": {"width": 0}, "layer": "below"}
    x = {"left": left, "center": (left + right) / 2, "right": right}[anchor]
    place = {"x": x, "xanchor": anchor, "y": 1, "yref": "paper", "yanchor": "top"}
    words = {"text": label, "showarrow": False, "font": {"size": 14}}
    return {"shapes": [shape | look], "annotations": [place | words]}


def in_a_row(figures: Sequence[Spec], places: int) -> Spec:
    """The figures from the left, in a row that has room for so many.

    As one figure they stay side by side on a phone, share one axis of chances, and draw sooner.
    """
    first = figures[0]["layout"]
    layout = first | {"shapes": [], "annotations": []}
    width = (1 - _GAP * (places - 1)) / places
    traces: list[Spec] = []
    in_legend: set[str] = set()
    for place, figure in enumerate(figures):
        number = str(place + 1) if place else ""
        left = place * (width + _GAP)
        own = figure["layout"]
        layout[f"xaxis{number}"] = own["xaxis"] | {"domain": [left, min(1, left + width)]}
        for kind in ("shapes", "annotations"):
            layout[kind] += [each | {"xref": f"x{number}"} for each in own.get(kind, ())]
        for trace in figure["data"]:
            name = trace.get("name", "")
            is_repeated = {"showlegend": False} if name in in_legend else {}
            traces.append(trace | {"xaxis": f"x{number}", "legendgroup": name} | is_repeated)
            in_legend.add(name)
    return {"data": traces, "layout": layout}
