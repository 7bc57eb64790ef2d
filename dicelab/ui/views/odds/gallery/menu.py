"""The menu of examples: a tab for each group, and a tile with a picture for each example."""

from functools import partial

import streamlit as st

from dicelab.ui.controls import show, widgets
from dicelab.ui.host import browser
from dicelab.ui.host.actions import button
from dicelab.ui.render.markup import tag
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds.gallery.examples import EXAMPLES, GROUPS, Example, game_of
from dicelab.ui.views.odds.settings import HORSES, ROLLS

# It is on the page only while this menu is open, so it widens no other.
_WIDER = '[data-testid="stPopoverBody"] { max-width: calc(100vw - 1rem) !important; }'
_PICTURES = "".join(
    f".st-key-odds_example_{place} {{ --picture: url({example.picture}); }}"
    for place, example in enumerate(EXAMPLES)
)


def examples_menu(page: Page) -> None:
    """Its button names the example in the box, wherever that one's other settings stand."""
    game = game_of(page[ROLLS])
    now = (game.text if game else page[ROLLS]), page[HORSES]
    lit = next((e for e in EXAMPLES if (e.settings[ROLLS], e.settings[HORSES]) == now), None)
    label, draw = f"Example: {lit.title}" if lit else "Try an example", partial(_tabs, lit=lit)
    widgets.menu(page, "examples", label, draw, icon=":material/lightbulb:", width="stretch")


def _tabs(page: Page, lit: Example | None) -> None:
    holding = (name for name, rows in GROUPS.items() if any(lit in row for row in rows.values()))
    with st.container(key="examples"):
        st.html(f"<style>{_WIDER}{_PICTURES}</style>")
        for tab, rows in zip(st.tabs(list(GROUPS), default=next(holding, None)), GROUPS.values()):
            with tab.container(gap="xxsmall"):
                for title, row in rows.items():
                    show.html(tag("h2", title, css="group"))
                    with st.container(horizontal=True, gap="xxsmall"):
                        for example in row:
                            _tile(page, example, example is lit)


def _tile(page: Page, example: Example, is_lit: bool) -> None:
    def choose() -> None:
        page.change(example.settings, "the example")
        widgets.close_menu(page, "examples")
        browser.scroll_to("top")  # on a phone the answer is above the menu, off the screen

    known_from = example.game.known_from if example.game else ""
    button(
        f"**{example.title}**  \n{known_from}".strip(),
        f"odds_example_{EXAMPLES.index(example)}",
        choose,
        type="primary" if is_lit else "secondary",
        width="stretch",
        wrap=True,
    )
