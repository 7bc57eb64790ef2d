"""How a page says what its buttons and components do."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from dicelab.ui.host.channel import Handler
from dicelab.ui.host.visit import this_visit


def on_action(topic: str, handle: Handler, what: str = "") -> None:
    """Usually `handle` is called at the start of the next run, before anything is drawn.

    If another change comes first, such as a typed value, the action waits until the page has been
    drawn as far as here with that change. It then gets a fresh handler, and the page starts again.
    `what` names the action for Undo.
    """
    visit = this_visit()
    visit.channel.listen(topic, partial(_act, handle, what))
    if not visit.exchange.is_resuming and visit.channel.handle_next():
        st.rerun()


def _act(handle: Handler, what: str, value: object) -> None:
    page = this_visit().page
    assert page
    with page.acting(what):
        handle(value)


def button(label: str, key: str, on_press: Callable[[], object], **options: Any) -> None:
    """Streamlit's button, whose presses web/frame.js sends through the channel."""

    def handle(_: object) -> None:
        on_press()

    if not options.get("disabled"):
        # The browser knows the key only as a CSS class.
        on_action(re.sub(r"[^\w-]", "-", key, flags=re.ASCII), handle, f"“{label}”")
    if st.button(label, key, **options):  # it was pressed before frame.js had loaded
        _act(handle, f"“{label}”", None)
        st.rerun()
