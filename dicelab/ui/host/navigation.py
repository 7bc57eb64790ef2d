"""Sends the visitor to a page, with settings, as one step in the browser's history."""

from typing import Any

import streamlit as st

from dicelab.ui.catalogue import PAGES
from dicelab.ui.host.visit import Destination, this_visit
from dicelab.ui.state.links import PACKED, defaults, query_for
from dicelab.ui.state.page import this_page
from dicelab.ui.state.settings import CARRIED, Changes


def go_to(name: str, settings: Changes) -> None:
    """For a button's callback. The page opens as it would from a link with just these settings.

    With none, another page opens as the visitor left it.
    """
    spec, here = next(spec for spec in PAGES if spec.name == name), this_page()
    query = {}
    if settings or spec is here.spec:
        given = {str(setting): here.values[setting] for setting in CARRIED} | dict(settings)
        whole = query_for(spec, defaults(spec) | given)
        query = {key: text for key, text in whole.items() if key.removesuffix(PACKED) in given}
    this_visit().destination = Destination(spec.path, query)


def link_button(label: str, name: str, settings: Changes, key: str = "", **options: Any) -> None:
    key = key or f"go_to_{name}"
    st.button(label, key, on_click=go_to, args=(name, settings), **options)
