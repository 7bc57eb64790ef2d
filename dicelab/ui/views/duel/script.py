"""Duel: who rolls higher?"""

import streamlit as st

from dicelab import Ties, duel
from dicelab.ui.classroom.guess import guess_switch
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.controls.folds import anchor, fold, section
from dicelab.ui.controls.single_roll import single_roll, typing_button
from dicelab.ui.controls.typed import answer_area
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.hand_picture import hand_heading
from dicelab.ui.render.markup import tag
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage import scenes
from dicelab.ui.stage.player import show_stage
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.views.duel import audience, making_fair, sections, wording
from dicelab.ui.views.duel.match import Match
from dicelab.ui.views.duel.settings import EXAMPLES, PLAYER_A, PLAYER_B, TIES


def top_row(page: Page) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="top_row"):
        widgets.examples(page, EXAMPLES)
        widgets.menu(page, "tie_menu", wording.TIE_LABELS[page[TIES]], tie_rule)
        typing_button(page, "Type rolls", PLAYER_A, PLAYER_B)
        guess_switch(page)


def tie_rule(page: Page) -> None:
    widgets.choice(page, TIES, "What a tie means", wording.TIE_CHOICES)


def players(page: Page) -> list[Roll | None]:
    # A projector is wide and low, so there each player's sliders make one row.
    places = [st.container()] * 2 if page.is_presenting else st.columns(2, gap="medium")
    rolls = []
    for place, letter, player, colour in zip(places, "AB", (PLAYER_A, PLAYER_B), COLOURS):
        labels = [f"{letter}'s {part}" for part in ("dice", "sides", "bonus", "roll")]
        with place, st.container(key=f"player_{letter}", gap="xsmall"):
            rolls.append(single_roll(page, player, labels, f"Player {letter}", colour))
    return rolls


def answer(page: Page, match: Match) -> None:
    first, second = match.first, match.second
    is_shown = audience.ask(page, match)
    headings = [hand_heading(first), hand_heading(second)]
    if is_shown:
        sentence = tag("p", wording.duel_answer(match), css="answer", role="status")
        show.html(tag("div", sentence, wording.shares_bar(match), css="result"))
        series = [Series.of(each.name, each.colour, each.chances) for each in (first, second)]
        side_by_side(compared(series, height=210), "totals", headings)
    else:
        show.html(tag("div", *headings, css="hands"))
    with anchor("roll"):
        scene = scenes.duel(first, second, match.ties, match.duel.win)
        show_stage(page, scene, hidden=not is_shown)
    if is_shown:
        folds(page, match)


def folds(page: Page, match: Match) -> None:
    fold(page, "Won by how much?", section("margin", "Margin of victory", sections.margin, match))
    fold(
        page,
        "Make it fair",
        section("fair", "The fairest change", making_fair.suggestions, page, match),
        section("map", "More dice, fewer dice", making_fair.heat_map, match),
    )
    fold(
        page,
        "The figures, and a check",
        section("figures", "Fractions and averages", sections.figures, match),
        section("simulation", "Check by simulation", sections.simulation, page, match),
    )
    fold(page, "Print a worksheet", section("worksheet", "Worksheet", audience.worksheet, match))


def main(page: Page) -> None:
    top_row(page)
    first, second = players(page)
    if first and second:
        with answer_area():
            ties = Ties(page[TIES])
            result = computed("Comparing", duel, first.chances, second.chances, ties=ties)
            answer(page, Match(first, second, ties, result))


main(this_page())
