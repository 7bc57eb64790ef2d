"""Pasted rolls: the box, how they were read, and the other ways to read them."""

import streamlit as st

from dicelab import PastedCounts, limits, read_counts
from dicelab.paste.counts.reader import READINGS
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.typed import last_good
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import shortened, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import some
from dicelab.ui.state.page import Page
from dicelab.ui.views.fair.counts import written
from dicelab.ui.views.fair.settings import COUNTS, PASTED, READING, SOURCE
from dicelab.ui.views.fair.wording import Words

_HINT = "Results: 3 1 4 1 5 6 2\nor counts: 5, 8, 9, 8, 10, 20\nor faces with counts: 1: 5, 2: 8"


def paste_box(page: Page, roll: Roll, words: Words) -> None:
    """While there is text in the box, the page's counts are what it says."""
    page.restart_with(READING, (page[PASTED], tuple(roll.chances.ways)))
    box, beside = st.columns([2, 3], gap="medium")
    with box:
        options = {"placeholder": _HINT, "height": 96, "label_visibility": "collapsed"}
        widgets.text_area(page, PASTED, "Your rolls", **options)
    with beside, st.container(gap="xsmall"):
        pasted = _read(page, roll)
        with st.container(horizontal=True, gap="xsmall"):
            # Leaving the box is what sends its text, and a phone has no Ctrl+Enter.
            widgets.button(page, "use_pasted", "Test these rolls", {}, type="primary")
            for key in pasted.others if pasted else ():
                label = f"Read as {READINGS[key]}"
                widgets.button(page, f"read_{key}", label, {READING: key})
        if pasted:
            page.values |= {COUNTS: written(pasted.counts), SOURCE: "own"}
            _tell_what_was_left_out(pasted, words)


def _read(page: Page, roll: Roll) -> PastedCounts | None:
    if not page[PASTED].strip():
        show.say("Paste or type your rolls, as a row or a column. A heading does no harm.")
        return None
    reading = None if page[READING] == READING.default else page[READING]

    def read(text: str) -> PastedCounts:
        return computed("Reading your rolls", read_counts, text, roll.chances, reading)

    pasted = last_good(page, PASTED, "Your rolls", page[PASTED], read)
    if pasted:
        rolls = several(sum(pasted.counts.values()), "roll")
        ignored = [f"“{shortened(text, limits.IGNORED_LENGTH)}”" for text in pasted.ignored]
        passed = f" Passed over: {some(ignored)}." if ignored else ""
        show.say("Read as ", tag("strong", pasted.description), f": {rolls}.", passed)
    elif reading:
        widgets.button(page, "read_best", "Take the best reading", {READING: READING.default})
    return pasted


def _tell_what_was_left_out(pasted: PastedCounts, words: Words) -> None:
    if pasted.impossible:
        named = [
            f"{result} ({'once' if times == 1 else several(times, 'time')})"
            for result, times in pasted.impossible.items()
        ]
        rest = pasted.doubt or "The rest are kept."
        them = "it" if len(named) == 1 else "them"
        show.problem(
            f"Left out, because the {words.dice} cannot show {them}: {some(named)}. {rest}"
        )
