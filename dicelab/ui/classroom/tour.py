"""A ten-minute tour: a bar that leads from page to page, saying what to ask and what to press."""

from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl

import streamlit as st

from dicelab.ui.controls import show, widgets
from dicelab.ui.host import navigation
from dicelab.ui.host.actions import button
from dicelab.ui.render.markup import tag
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import OPEN, ROLLED, SEED, STEP, TOUR, Values
from dicelab.ui.state.steps import ASKING, DICE, PICTURE, these_steps

_STYLE = f"<style>{Path(__file__).with_name('tour.css').read_text('utf-8')}</style>"


class Stop(NamedTuple):
    page: str
    link: str  # the settings, as in an address
    ask: str
    do: str


STOPS = (
    Stop(
        "twins",
        "guess=1",
        "Could dice with other numbers play just like ordinary ones?",
        "Take a vote, then tap the class's guess.",
    ),
    Stop(
        "twins",
        "open=roll",
        "Do they really roll the same?",
        "Press Roll a few times, then Play. Watch the two piles.",
    ),
    Stop(
        "twins",
        "open=grids",
        "How can that be?",
        "Have the class count the 7s in each grid.",
    ),
    Stop(
        "duel",
        "guess=1",
        "Nine small dice, or six bigger ones? Both reach 36.",
        "Take a vote. Or, under Class, choose “Ask the room” to guess by phone.",
    ),
    Stop(
        "duel",
        "open=roll",
        "How many duels does it take to be sure?",
        "Press Play, and see how long the line wanders before it settles.",
    ),
    Stop(
        "cutoff",
        "guess=1",
        "Keep rolling until you pass 12. Where do you stop most often?",
        "Take a vote, then tap the class's guess.",
    ),
    Stop(
        "cutoff",
        "open=roll",
        "Does it really stop there most?",
        "Press Roll to follow the token, then Play.",
    ),
    Stop(
        "cutoff",
        "open=why",
        "Why there?",
        "Count the blocks in each bar. Each is a different last step.",
    ),
    Stop(
        "tournament",
        "guess=1&step=dice",
        "Which is the best die?",
        "Let a volunteer tap a die, and press Play. Can anybody beat the house?",
    ),
    Stop(
        "odds",
        "open=bell",
        "What happens when you add up many lopsided dice?",
        "Slide “How many dice” slowly from 1 to 30.",
    ),
    Stop(
        "fair",
        "",
        "Is a real die fair?",
        "Hand out dice. Under Class, choose “Ask the room”: everybody taps in their rolls.",
    ),
    Stop(
        "twins",
        "open=print",
        "Take the twins home.",
        "Press “Cut-and-fold sheet”, and print a copy for everybody.",
    ),
)


def show_tour(page: Page) -> None:
    number = page.fit(TOUR, 0, len(STOPS))
    if not number:
        return
    stop, is_last = STOPS[number - 1], number == len(STOPS)
    st.html(_STYLE)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="tour_bar"):
        count = tag("span", f"{number} of {len(STOPS)}", css="count")
        words = tag("b", stop.ask), " ", tag("span", stop.do)
        show.html(tag("p", count, " ", *words, role="status"))
        button("Back", "tour_back", partial(move, page, -1), disabled=number == 1)
        if not is_last:
            is_at_guess = page.is_presenting and these_steps().shown == ASKING
            button("Next", "tour_next", partial(move, page, 1, is_at_guess))
        widgets.button(page, "tour_end", "Finish" if is_last else "End tour", {TOUR: 0})


def move(page: Page, way: int, is_at_guess: bool = False) -> None:
    """To the stop after, or before. Present leaves no page before its picture has been shown."""
    number = page[TOUR] + way
    if not 1 <= number <= len(STOPS):
        return
    if way > 0 and is_at_guess and STOPS[number - 1].page != page.spec.name:
        page.change({STEP: DICE if these_steps().give_away else PICTURE})
    else:
        go_to(number, _rolls_to_keep(page, STOPS[number - 1]))


def _rolls_to_keep(page: Page, stop: Stop) -> Values:
    """Every stop has its page's opening dice, so rolls of those go on from stop to stop."""
    has_same_dice = stop.page == page.spec.name and page.changed_keys <= {OPEN, ROLLED, SEED}
    return {ROLLED: page[ROLLED], SEED: page[SEED]} if has_same_dice and page[ROLLED] else {}


def go_to(number: int, rolls: Values | None = None) -> None:
    stop = STOPS[number - 1]
    navigation.go_to(stop.page, {**dict(parse_qsl(stop.link)), **(rolls or {}), TOUR: number})
