"""The stopping question's controls."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from dicelab import limits
from dicelab.questions.bust_advice import bust_advice
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.typed import last_good
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.race.settings import BUST, STOP, TURN_THROW
from dicelab.ui.views.race.throws import dice_slider, sides_slider, throw_box, throw_of
from dicelab.ui.views.race.typed_lists import impossible_busts, read_busts

_BUSTS = "Throws that bust, and lose the turn’s points"


def chosen_turn(page: Page) -> tuple[Roll, tuple[int, ...]] | None:
    """The throw and its busts, or None if something typed has never been readable."""
    widgets.slider(page, STOP, "I stop when I have")
    sides_slider(page, TURN_THROW)
    place = st.container()
    throw = throw_of(page, TURN_THROW)
    totals = list(throw.chances.ways) if throw else []
    busts = last_good(page, BUST, "Busts", page[BUST], lambda text: read_busts(text, totals))
    is_sound = busts is not None and page.last_good[BUST] == page[BUST]
    is_tapped = throw and is_sound and len(totals) <= limits.BUST_BUTTONS
    with place:
        options = partial(_options, totals, busts if is_tapped else None)
        widgets.more_options(page, options, "Busts and dice")
    return (throw, busts) if throw and busts is not None else None


def bust_tips(page: Page, throw: Roll) -> None:
    """Says which busts the throw cannot make, as when a second die joins a game of Pig."""
    impossible = impossible_busts(page.last_good[BUST], throw.chances.ways)
    for note, offer, roll in bust_advice(throw.text, impossible):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            show.note(note)
            if roll:
                widgets.button(page, "bust_on_face", offer, {TURN_THROW.typed: roll}, size="small")


def _options(totals: Sequence[int], busts: Sequence[int] | None, page: Page) -> None:
    """A button for each total or, without `busts`, a box."""
    with st.container(width=258, gap="xsmall"):
        if busts is None:
            widgets.text_box(page, BUST, _BUSTS, placeholder="Such as 1, 2 or 1 to 5")
        else:
            key = widgets.bound(page, "bust_pills", list(busts), _busting, tuple(totals))
            st.pills(_BUSTS, totals, selection_mode="multi", default=busts, wrap=True, key=key)
        dice_slider(page, TURN_THROW)
        throw_box(page, TURN_THROW)


def _busting(totals: list[int]) -> Changes:
    return {BUST: ",".join(map(str, sorted(totals)))}
