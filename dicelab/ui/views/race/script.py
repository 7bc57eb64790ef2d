"""Games: when should I stop, and how long is this board?"""

import streamlit as st

from dicelab.ui.controls import widgets
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.views.race.board.screen import how_long
from dicelab.ui.views.race.settings import A_THROW, B_THROW, EXAMPLES, GAME, TURN_THROW, VERSUS
from dicelab.ui.views.race.stopping.screen import when_to_stop
from dicelab.ui.views.race.throws import dice_menu

GAMES = {"stop": "When should I stop?", "board": "How long is this board?"}


def main(page: Page) -> None:
    is_board = page[GAME] == "board"
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="race_top"):
        widgets.choice(page, GAME, "Question", GAMES, label_visibility="collapsed")
        widgets.examples(page, EXAMPLES[page[GAME]])
        if is_board:
            dice_menu(page, A_THROW, B_THROW if page[VERSUS] == "dice" else None)
        else:
            dice_menu(page, TURN_THROW)
    (how_long if is_board else when_to_stop)(page)


main(this_page())
