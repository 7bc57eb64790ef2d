"""The faces that are tapped as real dice show them.

The browser owns the counts while they are tapped, and reports all of them each time, so a report
that is overtaken loses nothing. It takes the server's counts only when the `id` changes.
"""

from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex

import streamlit as st

from dicelab import limits
from dicelab.ui.host.mounting import boxed, browser_part
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.views.fair.counts import Counts, written
from dicelab.ui.views.fair.examples import example_held
from dicelab.ui.views.fair.settings import COUNTS, PASTED, SOURCE
from dicelab.ui.views.fair.wording import Words

KEY = "fair_pad"
_LAST = f"{KEY}:last"
_WEB = Path(__file__).parent / "web"


@dataclass
class _Pad:
    totals: tuple[int, ...]
    held: tuple[str, str]  # the page's counts and their source, as the pad last knew them
    id: str = field(default_factory=lambda: token_hex(6))
    heard: int = 0  # how many taps the counts include

    def fits(self, counts: list[object]) -> bool:
        return len(counts) == len(self.totals) and all(
            type(times) is int and 0 <= times <= limits.FAIR_ROLLS for times in counts
        )


def _held(page: Page) -> tuple[str, str]:
    return page[COUNTS], page[SOURCE]


def take_taps(page: Page) -> None:
    """Before anything is drawn, so that taps which arrive with a slider's move still count."""
    pad: _Pad | None = st.session_state.get(_LAST)
    if pad is None or pad.held != _held(page):
        return
    match st.session_state.get(KEY, {}).get("report"):
        case {"id": pad.id, "taps": int(taps), "counts": list(counts)} if (
            taps > pad.heard and pad.fits(counts)
        ):
            page.change({COUNTS: written(dict(zip(pad.totals, counts))), SOURCE: "own", PASTED: ""})
            pad.held, pad.heard = _held(page), taps


def show_pad(page: Page, roll: Roll, counts: Counts, words: Words) -> None:
    pad: _Pad | None = st.session_state.get(_LAST)
    if pad is None or (pad.totals, pad.held) != (tuple(counts), _held(page)):
        pad = st.session_state[_LAST] = _Pad(tuple(counts), _held(page))
    data = {
        "id": pad.id,
        "heard": pad.heard,
        "totals": pad.totals,
        "counts": list(counts.values()),
        "isExample": bool(example_held(page)) and any(counts.values()),
        "colour": roll.colour,
        "result": words.result,
        "dice": words.dice,
    }
    mount = browser_part("fair", _WEB, "pad.js", "pad.css")
    mount(key=KEY, data=boxed(data), on_report_change=lambda: None)
