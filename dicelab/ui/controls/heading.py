"""The row at the top of every page: its question, and what can be done with any page."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from dicelab.ui.controls import show
from dicelab.ui.controls.share import share_button
from dicelab.ui.host import browser
from dicelab.ui.host.actions import button
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import PRESENTING

TOO_LONG = (
    "What you typed is too long for a link, even compressed. "
    "Keep a copy of it: a reload or a shared link will not bring it back."
)


def begin(page: Page, is_linkable: bool) -> DeltaGenerator:
    """The buttons come before the page, so that they work while it is slow, or after Stop."""
    top = st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="heading")
    question = page.question or page.spec.question.format(**page.values)
    st.session_state["heading_title"] = top.title(question, anchor=False)
    with top.container(horizontal=True, gap="xsmall", width="content", key="heading_buttons"):
        step = page.history.latest
        undoes = f"Undo {step.what}" if step else "Nothing to undo"
        _way_back("Undo", page.undo, step is not None, icon=":material/undo:", help=undoes)
        _way_back("Reset", page.reset, page.is_changed, icon=":material/restart_alt:")
        _presenting_button(page)
        st.session_state["heading_slot"] = st.container(
            horizontal=True, gap="xsmall", width="content", key="heading_slot"
        )
        share_button(page, is_linkable)
    return top


def ask(page: Page, question: str) -> None:
    """For a page with several questions: the one that it is answering now. It is Markdown."""
    if question != page.question:
        if page.question and not page.is_from_link:
            browser.scroll_to("top")
        page.question = question
        st.session_state["heading_title"].title(question, anchor=False)


def slot() -> DeltaGenerator:
    """The place for the room's sign and the Class menu, which need the page's question."""
    place: DeltaGenerator = st.session_state["heading_slot"]
    return place


def finish(top: DeltaGenerator, page: Page, is_linkable: bool) -> None:
    with top:
        for notice in page.notices + [TOO_LONG] * (not is_linkable):
            show.problem(notice)


def _way_back(label: str, go: Callable[[], None], is_useful: bool, **options: Any) -> None:
    """frame.css hides it, and keeps its room, while it is of no use."""
    button(label, label.lower(), go, type="tertiary", disabled=not is_useful, **options)


def _presenting_button(page: Page) -> None:
    label, icon = ("Leave", "close_fullscreen") if page.is_presenting else ("Present", "co_present")
    change = partial(page.change, {PRESENTING: not page.is_presenting})
    button(label, "present", change, icon=f":material/{icon}:")
