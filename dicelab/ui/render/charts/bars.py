"""Bar charts of chances, made to be compared."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from dicelab.ui.render.charts.axis import Axis, Series, shared_axis
from dicelab.ui.render.charts.frame import (
    HEIGHT,
    Spec,
    band,
    chance_axis,
    figure,
    panels_across,
    plain,
)
from dicelab.ui.render.charts.ticks import named_axis
from dicelab.ui.render.charts.traces import bar_labels, trace_of
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.palette import NEUTRAL, word_colours

_TITLES = {"exactly": "Chance", "at_least": "Chance of at least", "at_most": "Chance of at most"}
_PATTERNS = ["", "/", ".", "\\", "x", "-"]
_DASHES = ["solid", "dash", "dot", "dashdot", "longdash", "longdashdot"]


class Comparison(NamedTuple):
    figures: list[Spec]
    names: list[str]  # of each figure
    note: str
    subject: str = "The chance of each result"
    axis: Axis | None = None  # of totals, if all the figures share one
    question: str = "exactly"  # what each bar shows the chance of


class Marked(NamedTuple):
    """The totals from low to high, picked out and labelled."""

    low: int
    high: int
    label: str


def compared(
    series: Sequence[Series],
    title: str = "Total",
    question: str = "exactly",
    marked: Marked | None = None,
    overlaid: bool = False,
    height: int = HEIGHT,
    beside: int = 0,
) -> Comparison:
    """A chart for each series, all on the same axes; or one chart of them all.

    `beside` is how many other things share their row, and so leave less room for ticks.
    """
    axis = shared_axis(series)
    traces = [trace_of(axis, each, question, labelled=not overlaid) for each in series]
    top = max(max(trace["y"]) for trace in traces) * (1.3 if marked else 1.15)
    layout = _mark(axis, traces, marked) if marked else {}
    if overlaid:
        for place, trace in enumerate(traces):
            _tell_apart(trace, place)
    groups = [traces] if overlaid else [[trace] for trace in traces]
    names = (
        [", ".join(each.name for each in series)] if overlaid else [each.name for each in series]
    )
    x = axis.layout(title, min(3, panels_across(len(groups)) + beside))
    y = chance_axis(_TITLES[question], top)
    figures = [figure(group, x, y, height, bargap=0.12, **layout) for group in groups]
    return Comparison(figures, names, axis.note, axis=axis, question=question)


def _tell_apart(trace: Spec, place: int) -> None:
    if trace["type"] == "bar":
        trace["marker"]["pattern"] = {
            "shape": _PATTERNS[place % len(_PATTERNS)],
            "fillmode": "overlay",
            "size": 5,  # fine enough to show in the legend's small key
        }
    else:
        trace["line"] |= {"dash": _DASHES[place % len(_DASHES)], "width": 2.5}
        del trace["fill"]


def _mark(axis: Axis, traces: Sequence[Spec], marked: Marked) -> Spec:
    for trace in traces:
        if trace["type"] == "bar":
            inside = (marked.low <= total <= marked.high for total in axis.starts)
            trace["marker"]["opacity"] = [1 if is_in else 0.45 for is_in in inside]
    left, right = axis.position_of(marked.low), axis.position_of(marked.high + 1)
    is_on_the_right = left + right > axis.positions()[0] + axis.positions()[-1]
    return band(left, right, marked.label, "right" if is_on_the_right else "left")


def _word_marker(words: Sequence[str], colour: str) -> Spec:
    """Red's bar is red. The outline is for a colour that is also the page's."""
    own = word_colours(words)
    return {"color": own, "line": {"color": NEUTRAL, "width": 1}} if own else {"color": colour}


def named_bars(
    series: Sequence[tuple[str, str, Mapping[str, Fraction]]], title: str, height: int = HEIGHT
) -> Comparison:
    """A chart for each name, colour and chances by word, all on the same axis of chances."""
    top = 1.18 * float(max(max(chances.values()) for _, _, chances in series))
    figures = []
    for name, colour, chances in series:
        bars = {
            "type": "bar",
            "name": plain(name),
            "x": list(range(len(chances))),
            "y": [float(chance) for chance in chances.values()],
            "marker": _word_marker(list(chances), colour),
            "hovertext": [f"{plain(word)}: {percent(chance)}" for word, chance in chances.items()],
            "hoverinfo": "text",
        } | bar_labels([percent(chance, 1) for chance in chances.values()])
        x = named_axis(title, list(chances), panels_across(len(series)))
        figures.append(figure([bars], x, chance_axis("Chance", top), height, bargap=0.12))
    return Comparison(figures, [name for name, _, _ in series], "")
