"""The faces that are tapped as real dice show them.

Each tap is one action and one change, so Undo takes back one roll, even with others on their way.
"""

from functools import partial
from pathlib import Path

from dicelab import limits
from dicelab.ui.host.mounting import Component
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.views.fair.counts import Counts, counts_if_sound, written
from dicelab.ui.views.fair.examples import example_held
from dicelab.ui.views.fair.settings import COUNTS, PASTED, SOURCE
from dicelab.ui.views.fair.wording import Words

_PAD = Component("fair", Path(__file__).with_name("web"), "pad.js", "pad.css")


def _take_tap(page: Page, sent: object) -> None:
    """A tap names the totals of its dice, since a slider may have changed them while it travelled.

    “Start again” is sent as a tap on no total.
    """
    match sent:
        case {"totals": list(totals), "rolled": int() | None as rolled} if (
            0 < len(totals) <= limits.FAIR_TOTALS
            and all(type(total) is int and abs(total) <= limits.NUMBER for total in totals)
            and rolled in (*totals, None)
        ):
            counts = dict.fromkeys(totals, 0)
            if rolled is not None:
                if (own := _own_counts(page)).keys() == counts.keys():
                    counts = own
                counts[rolled] += 1
            what = "starting again" if rolled is None else f"the tap on {rolled:,}"
            page.change({COUNTS: written(counts), SOURCE: "own", PASTED: ""}, what=what)


def _own_counts(page: Page) -> Counts:
    """Real rolls are never added to an example's."""
    return {} if example_held(page) else counts_if_sound(page[COUNTS])


def show_pad(page: Page, roll: Roll, counts: Counts, words: Words) -> None:
    data = {
        "totals": list(counts),
        "counts": list(counts.values()),
        "isExample": bool(example_held(page)) and any(counts.values()),
        "colour": roll.colour,
        "result": words.result,
        "dice": words.dice,
    }
    _PAD.show("fair_pad", data, partial(_take_tap, page))
