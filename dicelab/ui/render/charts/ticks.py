"""Ticks that suit both a projector and a phone, though the server cannot tell which it has.

A chart gets the ticks that fit a wide screen. Those that would crowd a narrow one end in
WIDE_ONLY, by which style.css hides them there.
"""

from collections.abc import Sequence
from html import escape
from math import ceil, floor
from textwrap import wrap
from typing import Any

WIDE_ONLY = "\u200b"
# The digits that fit along a whole row of charts.
_WIDE, _NARROW = 74, 40


def round_step(at_least: float, multiple_of: int = 1) -> int:
    """The smallest of 1, 2, 5, 10, 20, 50, ... that is large enough."""
    steps = (first * 10**power for power in range(20) for first in (1, 2, 5))
    return int(next(step for step in steps if step >= at_least and step % multiple_of == 0))


def _room(digits: int, label: int, across: int) -> float:
    """How many labels of this length fit under one of so many charts."""
    return max(1.5, digits / across / (label + 1))


def whole_axis(
    title: str, low: float, high: float, across: int = 1, bars: range | None = None
) -> dict[str, Any]:
    """Bars that stand apart, such as the odd numbers alone, get their own totals as ticks."""
    label = max(len(f"{round(end):,}") for end in (low, high))
    start, unit = (bars.start, bars.step) if bars and bars.step > 1 and len(bars) < 30 else (0, 1)
    span = (high - low) / unit
    wide = round_step(span / min(24, _room(_WIDE, label, across)))
    narrow = round_step(span / _room(_NARROW, label, across), multiple_of=wide)
    if span < 2 * narrow:  # a round step would leave a phone with one label, or none
        narrow = wide * ceil(span / _room(_NARROW, label, across) / wide)
    first, last = ceil((low - start) / unit / wide), floor((high - start) / unit / wide)
    steps = [wide * n for n in range(first, last + 1)]
    ticks = [start + unit * step for step in steps]
    # A label too near an end would run into the next chart's.
    edge = (high - low) * (label / 2 - 0.7) * across / _NARROW
    labels = [
        f"{tick:,}" + WIDE_ONLY * bool(step % narrow or not low + edge <= tick <= high - edge)
        for tick, step in zip(ticks, steps)
    ]
    return {"title": title, "range": [low, high], "tickvals": ticks, "ticktext": labels}


def named_axis(
    title: str, names: Sequence[str], across: int = 1, may_skip: bool = False
) -> dict[str, Any]:
    """A place for each name, from 0. Words are wrapped or tilted to fit; numbers may be skipped."""
    axis = {"title": title, "range": [-0.5, len(names) - 0.5]}
    places = range(len(names))
    if not may_skip:
        labels = ["<br>".join(escape(line, False) for line in wrap(name, 10)) for name in names]
        tilting = {"tickangle": None, "automargin": True}
        return axis | tilting | {"tickvals": list(places), "ticktext": labels}
    label = max(map(len, names))
    wide = ceil(len(names) / _room(_WIDE, label, across))
    narrow = wide * ceil(len(names) / _room(_NARROW, label, across) / wide)
    labels = [names[place] + WIDE_ONLY * bool(place % narrow) for place in places[::wide]]
    return axis | {"tickvals": list(places[::wide]), "ticktext": labels}
