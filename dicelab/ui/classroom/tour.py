"""A ten-minute tour: a bar that leads from page to page, saying what to ask and what to press."""

from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import streamlit as st

from dicelab.ui.controls import show, widgets
from dicelab.ui.host import navigation
from dicelab.ui.host.navigation import link_button
from dicelab.ui.render.markup import tag
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import TOUR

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
        "Take a vote. Or press “Ask the room”, and the class guesses by phone.",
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
        "Count the different last steps that end on each total.",
    ),
    Stop(
        "tournament",
        "open=roll",
        "Which is the best die?",
        "Let a volunteer pick first and play the house. Then take the house's offer.",
    ),
    Stop(
        "odds",
        "open=bell",
        "What happens when you add up many lopsided dice?",
        "Slide slowly from 1 die to 30.",
    ),
    Stop(
        "fair",
        "",
        "Is a real die fair?",
        "Entrant out dice and press “Ask the room”. Everybody taps in what they roll.",
    ),
    Stop(
        "twins",
        "open=print",
        "Take the twins home.",
        "Print them, cut and fold. Games and Workshop, under Tools, have more to try.",
    ),
)


def show_tour(page: Page) -> None:
    number = page.fit(TOUR, 0, len(STOPS))
    if number:
        _bar(page, number)


def go_to(number: int) -> None:
    stop = STOPS[number - 1]
    navigation.go_to(stop.page, {**dict(parse_qsl(stop.link)), TOUR: number})


def _bar(page: Page, number: int) -> None:
    stop, is_last = STOPS[number - 1], number == len(STOPS)
    st.html(_STYLE)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="tour_bar"):
        count = tag("span", f"{number} of {len(STOPS)}", css="count")
        show.html(tag("p", count, " ", tag("b", stop.ask), " ", stop.do, role="status"))
        _button_to(max(1, number - 1), "Back", "tour_back", shortcut="Left", disabled=number == 1)
        if not is_last:
            _button_to(number + 1, "Next", "tour_next", shortcut="Right", type="primary")
        widgets.button(page, "tour_end", "Finish" if is_last else "End tour", {TOUR: 0})


def _button_to(number: int, label: str, key: str, **options: Any) -> None:
    stop = STOPS[number - 1]
    link_button(label, stop.page, {**dict(parse_qsl(stop.link)), TOUR: number}, key, **options)
