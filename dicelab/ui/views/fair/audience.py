"""A room whose phones tap in real rolls, and the test of the whole class's counts."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from dicelab.ui.classroom.presenter.presenter import ask_audience, presented_room
from dicelab.ui.classroom.questions import RealRolls, pile_of
from dicelab.ui.controls import layout
from dicelab.ui.host.actions import button
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.views.fair.counts import written
from dicelab.ui.views.fair.settings import COUNTS, ENTRY, PASTED, SOURCE
from dicelab.ui.views.fair.wording import Words


def ask(page: Page, roll: Roll, words: Words) -> DeltaGenerator | None:
    """With a room open, gives the place for the answer: above the room, where it is seen."""

    def real_rolls() -> RealRolls:
        # Never ranges of totals: the test needs a count for each.
        chances = {str(total): roll.chances.chance(total) for total in roll.chances.ways}
        instructions = f"Roll, and tap the {words.result} that came up."
        return RealRolls(instructions, (pile_of("Real rolls", roll.colour, chances),))

    with layout.audience():
        above = st.container(horizontal=True, vertical_alignment="center")
    ask_audience(page, read_back(roll), None, real_rolls)
    if not presented_room():
        return None
    label = "Test the class's rolls"
    with above:
        button(label, "fair_test_class", lambda: _take_counts(page), type="primary")
    return above


def _take_counts(page: Page) -> None:
    """As they stand at the click, which is later than the page was drawn."""
    if room := presented_room():
        with room.lock:
            piles, counts = room.round.poll.rolls.piles, room.round.counts()
        if room.round.poll.question is None:  # another tab may have moved the room to a puzzle
            text = written(dict(zip(map(int, piles[0].outcomes), counts[0])))
            page.change({COUNTS: text, SOURCE: "class", ENTRY: "tap", PASTED: ""})
