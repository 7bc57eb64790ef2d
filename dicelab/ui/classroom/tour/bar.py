"""The button that starts the tour, and the bar at the foot of the screen while it lasts."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import streamlit as st

from dicelab.ui.classroom.tour.stops import STOPS
from dicelab.ui.controls import heading, show, widgets
from dicelab.ui.host.navigation import link_button
from dicelab.ui.render.markup import tag
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import TOUR

_STYLE = f"<style>{Path(__file__).with_name('bar.css').read_text('utf-8')}</style>"


def show_tour(page: Page) -> None:
    number = page.fit(TOUR, 0, len(STOPS))
    if number:
        _bar(page, number)
    elif page.spec.name == STOPS[0].page:
        with heading.slot():
            _button_to(1, "Tour", "tour_start", icon=":material/tour:")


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
