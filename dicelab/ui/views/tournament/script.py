"""Rock-paper-scissors dice: pick any die. Can the house always beat it?"""

import streamlit as st

from dicelab import limits
from dicelab.ui.classroom.worksheets import worksheet_section
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.controls.folds import anchor, fold, section, why
from dicelab.ui.controls.pasted_table import list_columns
from dicelab.ui.controls.roll_input import listed_rolls
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import OPEN
from dicelab.ui.views.tournament import audience, comparing, rival, wording
from dicelab.ui.views.tournament.contest import Contest, contest_of, with_friend
from dicelab.ui.views.tournament.picture import show_match
from dicelab.ui.views.tournament.settings import (
    CREDITS,
    EACH,
    EXAMPLES,
    FRIEND,
    HIGH,
    LOW,
    OFFER,
    OWN_RANGE,
    PICK,
    PLAY,
    ROLLS,
    TWO,
)


def dice(page: Page) -> list[Roll]:
    """The list stands open above its errors whenever it has any."""
    others = tuple(name for name in page[OPEN] if name != "own")
    sets = {name: each | {OPEN: others} for name, each in EXAMPLES.items()}
    widgets.examples(page, sets | {"Your own dice": {OPEN: tuple(sorted([*others, "own"]))}})
    with anchor("own"):
        box = st.container(gap="xsmall")
        rolls = listed_rolls(page, ROLLS)
        if len(rolls) == 1:
            show.problem(audience.TOO_FEW)
    is_typed = page[ROLLS] not in CREDITS
    if "own" in page[OPEN] or is_typed:
        with box:
            label = f"Up to {limits.ROLLS} dice, one a line, such as Red: 4,4,4,4,4,9"
            widgets.text_area(page, ROLLS, label, height="content")
            widgets.apply_button(page, ROLLS)
            list_columns(page, ROLLS)
    return rolls


def each_slider(page: Page) -> None:
    """Every value has a stop that a thumb can hit, so it needs no box beside it."""
    key = widgets.bound(page, EACH, page[EACH], lambda each: {EACH: each})
    st.select_slider("How many dice each player throws", EACH.everyday, page[EACH], key=key)


def choose(page: Page, rolls: list[Roll]) -> Contest:
    for setting in (LOW, HIGH, OWN_RANGE, PLAY):
        page.restart_with(setting, tuple(roll.text for roll in rolls))
    page.fit(PICK, 1, len(rolls))
    picked = page[PLAY] if 1 <= page[PLAY] <= len(rolls) else page[PICK]
    has_friend = page[TWO] and len(rolls) > 2
    each_slider(page)
    if has_friend or len(rolls) > 3:  # of three dice, two players leave the house no choice
        widgets.switch(page, TWO, "Two players against the house")
    contest = contest_of(rolls, page[EACH], picked - 1, page[OFFER] and not has_friend)
    if contest.picked + 1 != page[PICK]:  # the house's die cannot be picked
        page.values[PICK] = contest.picked + 1
    if contest.is_house_first:
        widgets.button(page, "first", "Let me pick first", {OFFER: False, EACH: 1})
    return with_friend(contest, page.fit(FRIEND, 1, len(rolls)) - 1) if has_friend else contest


def answer(page: Page, contest: Contest) -> None:
    if is_shown := audience.ask(page, contest):
        show.html(wording.answer(contest))
    show_match(page, contest, hidden=not is_shown)
    if is_shown:
        turned = wording.reversals(contest.names, contest.result.turned, contest.each)
        if notes := f"{CREDITS.get(page[ROLLS], '')} {turned}".strip():
            with layout.controls():
                show.note(notes)
        folds(page, contest)


def folds(page: Page, contest: Contest) -> None:
    why(
        page,
        section("grid", "Count the throws", comparing.grid, page, contest),
        section("table", "Every die against every other", comparing.win_table, contest),
    )
    design = section("design", "Design", rival.design, page, contest)
    fold(page, "Design a die that beats this one", design)
    fold(
        page,
        "Print a worksheet, or the dice",
        worksheet_section(page),
        section("print", "The dice", audience.nets, contest),
    )


def main(page: Page) -> None:
    with layout.controls():
        rolls = dice(page)
        contest = choose(page, rolls) if len(rolls) > 1 else None
    if contest:
        answer(page, contest)


main(this_page())
