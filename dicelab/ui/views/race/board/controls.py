"""The board question's controls."""

from typing import NamedTuple

import streamlit as st

from dicelab.ui.controls import widgets
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.race.board.jumps import Jumps, edited_jumps
from dicelab.ui.views.race.board.wording import RULE_NAMES
from dicelab.ui.views.race.settings import A_THROW, B_THROW, GOAL, OVERSHOOT, THROWS, VERSUS
from dicelab.ui.views.race.throws import dice_slider, sides_slider, throw_box, throw_of

_RULES = {"pass": "Wins", "stay": "Stays put", "bounce": "Bounces"}


class Chosen(NamedTuple):
    throw: Roll
    other: Roll  # the same, unless other dice are compared
    jumps: Jumps


def chosen_game(page: Page) -> Chosen | None:
    """None if something typed has never been readable."""
    widgets.slider(page, GOAL, "The goal is square")
    sides_slider(page, A_THROW)
    throw = other = throw_of(page, A_THROW)
    _comparison(page)
    if page[VERSUS] == "dice":
        dice_slider(page, B_THROW, "Other dice")
        sides_slider(page, B_THROW, "Their sides")
        other = throw_of(page, B_THROW, "The other throw")
    widgets.more_options(page, _options)
    jumps = edited_jumps(page)
    return Chosen(throw, other, jumps) if throw and other and jumps else None


def _comparison(page: Page) -> None:
    others = {
        key: f"The rule “{name}”"
        for key, name in RULE_NAMES.items()
        if key != page[OVERSHOOT] or key == page[VERSUS]
    }
    rivals = {"none": "Nothing"} | others | {"dice": "Other dice"}
    widgets.drop_down(page, VERSUS, "Compare with", rivals, page[VERSUS], lambda to: {VERSUS: to})


def _options(page: Page) -> None:
    rule, versus = page[OVERSHOOT], page[VERSUS]

    def ruled(new: str) -> Changes:
        """Choosing the rule that is being compared with swaps the two."""
        return {OVERSHOOT: new, VERSUS: rule if new == versus else versus}

    with st.container(width=258, gap="xsmall"):
        label = "A throw past the goal"
        widgets.segments(page, OVERSHOOT, label, _RULES, rule, ruled, width="stretch")
        widgets.slider(page, THROWS, "Throws allowed")
        dice_slider(page, A_THROW)
        throw_box(page, A_THROW)
        if versus == "dice":
            throw_box(page, B_THROW, "Type the other throw")
