"""The three parts of every page: the answer with its picture, the controls, and all the rest.

A page fills them in any order. layout.css puts the controls beside the answer on a wide screen,
and under it on a phone.
"""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from dicelab.ui.host.mounting import UI
from dicelab.ui.state.page import Page

_PARTS = ("answer", "controls", "more")
_PRESENTING = " ".join((UI / "presenting.css").read_text("utf-8").split())


def style(page: Page) -> str:
    """The CSS that presenting or embedding adds. It goes after every other style."""
    return _PRESENTING if page.is_presenting else ""


def begin() -> None:
    screen = st.container(key="screen")
    st.session_state["layout"] = {part: screen.container(key=part, gap="xsmall") for part in _PARTS}


def _part(name: str) -> DeltaGenerator:
    part: DeltaGenerator = st.session_state["layout"][name]
    return part


def answer() -> DeltaGenerator:
    """The guess, or the answer and its picture. It is dimmed during a typo."""
    return _part("answer")


def controls(wide: bool = False) -> DeltaGenerator:
    """Examples, sliders and boxes, with their errors. `wide` makes room for a program."""
    if wide:
        st.html("<style>.st-key-screen { --controls: 27rem; }</style>")
    return _part("controls")


def more() -> DeltaGenerator:
    """The why, and then the other folds."""
    return _part("more")
