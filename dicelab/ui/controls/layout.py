"""The parts of every page: the guess, the answer with its picture, the controls, and the rest.

A page fills them in any order. layout.css puts the controls beside the answer on a wide screen,
and under it on a phone. presenting.css shows one part at a time, and embedded.css the answer alone.
"""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from dicelab.ui.host.mounting import UI
from dicelab.ui.state import steps
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import CARRIED

_PARTS = ("audience", "answer", "controls", "more")
_PRESENTING, _EMBEDDED = (
    " ".join((UI / name).read_text("utf-8").split()) for name in ("presenting.css", "embedded.css")
)


def is_embedded() -> bool:
    """By `embed=true`. Community Cloud's own frame is not an embed."""
    return bool(st.context.is_embedded)


def style(page: Page) -> str:
    """The CSS that presenting or embedding adds. It goes after every other style."""
    return _EMBEDDED if is_embedded() else _PRESENTING if page.is_presenting else ""


def begin() -> None:
    page = this_page()
    if is_embedded():  # it has no buttons to leave them by
        page.values |= {str(setting): setting.default for setting in CARRIED}
    steps.begin(page)
    screen = st.container(key="screen")
    parts = {part: screen.container(key=part, gap="xsmall") for part in _PARTS}
    parts["why"] = parts["more"].container(key="why_fold", gap="xsmall")
    st.session_state["layout"] = parts


def _part(name: str) -> DeltaGenerator:
    part: DeltaGenerator = st.session_state["layout"][name]
    return part


def audience() -> DeltaGenerator:
    """The guess and its reveal, or the room. It stands above the answer."""
    return _part("audience")


def answer() -> DeltaGenerator:
    """The answer and its picture. It is dimmed during a typo."""
    return _part("answer")


def controls(wide: bool = False) -> DeltaGenerator:
    """Examples, sliders and boxes, with their errors. `wide` makes room for a program."""
    if wide:
        st.html("<style>.stApp .stMain { --controls: min(27rem, 38vw); }</style>")
    return _part("controls")


def why() -> DeltaGenerator:
    return _part("why")


def more() -> DeltaGenerator:
    """The folds, after the why."""
    return _part("more")
