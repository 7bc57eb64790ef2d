"""Draws a part of the page again and again, as a fragment that belongs to that page alone."""

from collections.abc import Callable

import streamlit as st

from dicelab.ui.state.page import this_page


def refresh_every(seconds: float, name: str, draw: Callable[[], None]) -> None:
    """Streamlit knows a fragment by its function's name and its place. If the next page had the
    same one, a late request from the old page would be answered, and the browser would go blank."""

    def fragment() -> None:
        draw()

    fragment.__qualname__ = f"{name} on {this_page().spec.name}"
    st.fragment(fragment, run_every=seconds)()
