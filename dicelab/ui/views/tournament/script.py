"""Rock-paper-scissors dice: pick any die. Can the house always beat it?"""

from functools import partial

import streamlit as st

from dicelab import limits
from dicelab.ui.classroom.guess import guess_switch
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.folds import anchor, fold, section
from dicelab.ui.controls.roll_input import listed_rolls
from dicelab.ui.controls.typed import answer_area
from dicelab.ui.host.actions import button
from dicelab.ui.render import markup
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.player import show_stage
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import OPEN
from dicelab.ui.views.tournament import audience, comparing, rival, wording
from dicelab.ui.views.tournament.contest import Contest, contest_of
from dicelab.ui.views.tournament.match import match
from dicelab.ui.views.tournament.settings import (
    CREDITS,
    EACH,
    EXAMPLES,
    HIGH,
    LOW,
    OFFER,
    OWN_RANGE,
    PICK,
    PLAY,
    ROLLS,
)


def top_row(page: Page) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="top_row"):
        widgets.examples(page, EXAMPLES)
        label = "Hide the list" if "own" in page[OPEN] else "Your own dice"
        toggled = tuple(sorted(set(page[OPEN]) ^ {"own"}))
        widgets.button(page, "own", label, {OPEN: toggled}, icon=":material/edit:")
        guess_switch(page)


def dice(page: Page) -> list[Roll]:
    """The list stands open above its errors whenever it has any."""
    with anchor("own"):
        box = st.container()
        rolls = listed_rolls(page, ROLLS)
        if len(rolls) == 1:
            show.problem("A contest needs at least two dice. Add another, or pick an example.")
    if "own" in page[OPEN] or page.has_typo or len(rolls) < 2:
        with box:
            label = f"Up to {limits.ROLLS} dice, one a line, such as Red: 4,4,4,4,4,9"
            widgets.text_area(page, ROLLS, label, height=140)
    return rolls


def play_button(page: Page) -> None:
    # frame.js scrolls to the stage from the button with this key.
    play = partial(page.change, {PLAY: page[PICK], OFFER: False})
    button("Play the house", "to_stage", play, type="primary", icon=":material/casino:")


def choose(page: Page, rolls: list[Roll]) -> Contest:
    for setting in (LOW, HIGH, OWN_RANGE, PLAY):
        page.restart_with(setting, tuple(roll.text for roll in rolls))
    page.fit(PICK, 1, len(rolls))
    picked = page[PLAY] if 1 <= page[PLAY] <= len(rolls) else page[PICK]
    names = {number: markup.literal(roll.name) for number, roll in enumerate(rolls, 1)}
    with widgets.slider_row(2):
        picking = st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall")
        widgets.slider(page, EACH, "How many of each die are rolled")
    if page[OFFER]:  # the house's die cannot be picked
        picked = contest_of(rolls, page[EACH], picked - 1, is_house_first=True).picked + 1
    if picked != page[PICK]:
        page.values[PICK] = picked
    with picking:
        widgets.choice(page, PICK, "Pick your die", names, also={PLAY: 0, OFFER: False})
        play_button(page)
    return contest_of(rolls, page[EACH], picked - 1, page[OFFER])


def answer(page: Page, contest: Contest) -> None:
    if is_shown := audience.ask(page, contest):
        show.answer(wording.counter_answer(contest))
        comparing.pair_and_circle(contest, CREDITS.get(page[ROLLS], ""))
    with anchor("roll"):
        show_stage(page, match(page, contest), hidden=not is_shown)
    if is_shown:
        folds(page, contest)


def folds(page: Page, contest: Contest) -> None:
    fold(
        page,
        "Count who beats whom",
        section("grid", "Each pair of faces", comparing.grid, contest),
        section("table", "Every die against every other", comparing.win_table, contest),
    )
    design = section("design", "Design", rival.design, page, contest)
    fold(page, "Design a die that beats this one", design)
    fold(
        page,
        "Print a worksheet, or the dice",
        section("worksheet", "A worksheet", audience.worksheet, contest),
        section("print", "The dice", audience.nets, contest),
        stacked=True,
    )


def main(page: Page) -> None:
    top_row(page)
    if len(rolls := dice(page)) > 1:
        with answer_area():
            answer(page, choose(page, rolls))


main(this_page())
