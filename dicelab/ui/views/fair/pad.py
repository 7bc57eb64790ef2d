"""The faces that are tapped as real dice show them.

The browser sends all the counts after each tap, and shows its own until the server has them.
"""

from functools import partial
from pathlib import Path

from dicelab import limits
from dicelab.ui.host.mounting import Component
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.views.fair.counts import Counts, written
from dicelab.ui.views.fair.examples import example_held
from dicelab.ui.views.fair.settings import COUNTS, PASTED, SOURCE
from dicelab.ui.views.fair.wording import Words

_PAD = Component("fair", Path(__file__).with_name("web"), "pad.js", "pad.css")


def _take_counts(page: Page, sent: object) -> None:
    """They come with their totals, since a slider may have changed the dice meanwhile."""
    match sent:
        case {"totals": list(totals), "counts": list(counts)} if (
            0 < len(totals) == len(counts) <= limits.FAIR_TOTALS
            and all(type(total) is int and abs(total) <= limits.NUMBER for total in totals)
            and all(type(times) is int and 0 <= times <= limits.FAIR_ROLLS for times in counts)
        ):
            page.change({COUNTS: written(dict(zip(totals, counts))), SOURCE: "own", PASTED: ""})


def show_pad(page: Page, roll: Roll, counts: Counts, words: Words) -> None:
    data = {
        "totals": list(counts),
        "counts": list(counts.values()),
        "isExample": bool(example_held(page)) and any(counts.values()),
        "colour": roll.colour,
        "result": words.result,
        "dice": words.dice,
    }
    _PAD.show("fair_pad", data, partial(_take_counts, page))
