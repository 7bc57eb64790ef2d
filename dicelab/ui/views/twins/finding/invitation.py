"""The button that starts the game, on a puzzle whose twin this visitor has not been shown."""

import streamlit as st

from dicelab.notation.english.read_back import spelled
from dicelab.search.twins.factors import primes_of
from dicelab.search.twins.find import DiceSet
from dicelab.ui.host import browser
from dicelab.ui.host.actions import button
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import GUESS, OPEN, Values
from dicelab.ui.views.twins.settings import FIND, ORDINARY_PAIR, SIDES

_PUZZLES = [sides for sides in range(4, SIDES.high + 1) if primes_of(sides) != (sides,)]


def offer(page: Page, twin: DiceSet | None, is_shown: bool) -> None:
    changes: Values = {FIND: True, GUESS: False, OPEN: ()}
    label = "Find the twin yourself"
    if is_shown:
        seen: set[int] = st.session_state.setdefault("twins:seen", set())
        seen.update(map(len, twin or ()))
        sides = next((each for each in _PUZZLES if each not in seen), _PUZZLES[0])
        changes |= ORDINARY_PAIR | {SIDES: sides}
        label = f"Puzzle: find {spelled(sides)}-sided twins"

    def begin() -> None:
        page.change(changes)
        browser.scroll_to("top")

    button(label, "twins_find", begin, icon=":material/extension:", width="stretch")
