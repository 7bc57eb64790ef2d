"""Sends the visitor to a page, with settings, as one step in the browser's history."""

from functools import partial
from secrets import token_hex
from typing import Any

from dicelab.ui.catalogue import PAGES
from dicelab.ui.host.actions import button
from dicelab.ui.host.visit import this_visit
from dicelab.ui.state.links import PACKED, defaults, query_for
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import CARRIED, Changes


def link_button(label: str, name: str, settings: Changes, key: str = "", **options: Any) -> None:
    """The page opens as it would from a link with just these settings.

    With none, another page opens as the visitor left it.
    """
    button(label, key or f"go_to_{name}", partial(go_to, name, settings), **options)


def go_to(name: str, settings: Changes, replaces: bool = False) -> Page:
    """It may replace the present entry in the history, and then adds none."""
    spec, here = next(spec for spec in PAGES if spec.name == name), this_page()
    query = {}
    if settings or spec is here.spec:
        given = {str(setting): here.values[setting] for setting in CARRIED} | dict(settings)
        whole = query_for(spec, defaults(spec) | given)
        query = {key: text for key, text in whole.items() if key.removesuffix(PACKED) in given}
    visit = this_visit()
    return visit.open(spec, query, entry=visit.entry if replaces else token_hex(6))
