"""The way to the other pages: their names in the menu, and the cards at the foot of each."""

from functools import lru_cache

import streamlit as st

from dicelab.ui.catalogue import PAGES
from dicelab.ui.controls import share
from dicelab.ui.host.actions import on_action
from dicelab.ui.host.navigation import go_to
from dicelab.ui.render.markup import Html, tag
from dicelab.ui.render.page_pictures import PICTURES
from dicelab.ui.state.settings import PageSpec

# Short enough for a phone's menu.
QUESTIONS = {
    "twins": "Can different dice roll alike?",
    "duel": "Who rolls higher?",
    "cutoff": "Where will the total stop?",
    "tournament": "Can every die be beaten?",
    "race": "How do I win at dice games?",
    "odds": "What are the odds?",
    "fair": "Is this die fair?",
    "workshop": "Can I design my own dice?",
}


def menu_name(spec: PageSpec) -> str:
    return QUESTIONS.get(spec.name, spec.title)


def listen() -> None:
    """For host/web/shortcuts.js. Call it before the page, which may be slow."""
    on_action("other_page", _turn_to)


def _turn_to(name: object) -> None:
    if spec := next((spec for spec in PAGES if spec.group and spec.name == name), None):
        go_to(spec.name, {})


def cards(here: PageSpec) -> None:
    st.html(_cards(here.name, share.link(PAGES[0], {}).removesuffix(f"{PAGES[0].path}?")))


@lru_cache(maxsize=32)
def _cards(here: str, root: str) -> Html:
    others = (_card(spec, root) for spec in PAGES if spec.group and spec.name != here)
    title = "More to wonder about"
    return tag("nav", tag("h2", title), tag("div", *others), css="dl signposts", aria_label=title)


def _card(spec: PageSpec, root: str) -> Html:
    source = PICTURES.get(spec.name, PICTURES["odds"])
    picture = tag("span", style=f"background-image:url({source})")
    # A title that is a question would only repeat the name.
    title = spec.title if spec.name in QUESTIONS and not spec.title.endswith("?") else ""
    words = tag("strong", menu_name(spec)), " ", tag("small", title)
    return tag("a", picture, *words, href=root + spec.path, data_page=spec.name)
