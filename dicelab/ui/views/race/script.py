"""Games: when should I stop, and how long is this board?"""

from pathlib import Path

import streamlit as st

from dicelab.ui.controls import heading, layout, widgets
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.views.race.board.screen import how_long
from dicelab.ui.views.race.settings import EXAMPLES, GAME, QUESTIONS
from dicelab.ui.views.race.stopping.screen import when_to_stop


def _style(game: str) -> Path:
    return Path(__file__).with_name(game) / "picture.css"


def main(page: Page) -> None:
    is_board = page[GAME] == "board"
    with layout.controls():
        widgets.examples(page, EXAMPLES)
    heading.ask(page, QUESTIONS[page[GAME]])
    st.html(_style("board" if is_board else "stopping"))
    (how_long if is_board else when_to_stop)(page)
    other = "stop" if is_board else "board"
    with layout.more():
        label = f"Another game: {QUESTIONS[other]}"
        widgets.button(page, "other_game", label, {GAME: other}, icon=":material/arrow_forward:")


main(this_page())
