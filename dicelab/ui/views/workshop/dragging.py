"""A target made of bars that are dragged. The browser reports all the heights after each drag."""

import re
from pathlib import Path

import streamlit as st

from dicelab import DiceError, Distribution, limits
from dicelab.notation.parser.parse import parse
from dicelab.ui.controls import widgets
from dicelab.ui.controls.typed import last_good
from dicelab.ui.host.mounting import Component
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.workshop.order import TARGET_COLOUR, Target
from dicelab.ui.views.workshop.settings import BARS, FIRST

TALLEST = 12
_BARS = Component("workshop", Path(__file__).with_name("web"), "bars.js", "bars.css")


def _heights(text: str) -> list[int]:
    """None at all if the text is not a list of heights."""
    if not re.fullmatch(rf"[0-9]{{1,2}}(,[0-9]{{1,2}}){{1,{limits.DRAGGED_BARS - 1}}}", text):
        return []
    heights = [int(each) for each in text.split(",")]
    return heights if max(heights) <= TALLEST else []


def _drawn(page: Page) -> list[int]:
    return _heights(page[BARS]) or _heights(BARS.default)


def range_boxes(page: Page) -> None:
    heights = _drawn(page)

    def resized(count: int) -> Changes:
        return {BARS: ",".join(map(str, (heights + [1] * count)[:count]))}

    widgets.number(page, FIRST, "Total of the first bar")
    key = widgets.bound(page, "bar_count", len(heights), resized)
    st.number_input("Number of bars", 2, limits.DRAGGED_BARS, len(heights), key=key)


def dragged_target(page: Page) -> Target | None:
    """Draws the bars. Gives the target, or the last good one after showing what is wrong."""
    _draw_bars(page)
    return last_good(page, BARS, "Your bars", page[BARS], lambda text: shape_in(text, page[FIRST]))


def shape_in(text: str, first: int) -> Target:
    if not (heights := _heights(text)):
        raise DiceError(
            f"The link should list 2 to {limits.DRAGGED_BARS} heights from 0 to {TALLEST}. "
            "Drag a bar to start afresh."
        )
    if not (ways := {total: height for total, height in enumerate(heights, first) if height}):
        raise DiceError("They are all flat. Drag at least one bar up.")
    faces = ",".join(f"{total}:{height}" for total, height in ways.items())
    roll = f"d{{{faces}}}"
    return Target("Your shape", roll, parse(roll), "", Distribution(ways))


def _draw_bars(page: Page) -> None:
    def take_heights(sent: object) -> None:
        if isinstance(sent, str) and _heights(sent):
            page.change({BARS: sent}, what="your last drag")

    data = {
        "heights": _drawn(page),
        "first": page[FIRST],
        "tallest": TALLEST,
        "colour": TARGET_COLOUR,
    }
    _BARS.show("workshop_dragged", data, take_heights)
