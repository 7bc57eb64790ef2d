"""Duel: who rolls higher?"""

from dataclasses import replace

import streamlit as st

from dicelab.ui.classroom.worksheets import worksheet_section
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.controls.folds import fold, section, why
from dicelab.ui.controls.single_roll import bonus_slider, single_roll, typing_button
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.markup import heading, small
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.stage import scenes
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.views.duel import audience, making_fair, sections, wording
from dicelab.ui.views.duel.match import Match
from dicelab.ui.views.duel.question import match_of, subject_of
from dicelab.ui.views.duel.settings import EXAMPLES, PLAYER_A, PLAYER_B, TIES
from dicelab.ui.why import explain


def options(page: Page) -> None:
    widgets.choice(page, TIES, "What a tie means", wording.TIE_CHOICES)
    for letter, player in zip("AB", (PLAYER_A, PLAYER_B)):
        bonus_slider(page, player, f"Add to {letter}'s total")
    typing_button(page, "Type rolls", PLAYER_A, PLAYER_B)


def players(page: Page) -> list[Roll | None]:
    rolls = []
    for letter, player, colour in zip("AB", (PLAYER_A, PLAYER_B), COLOURS):
        labels = [f"{letter}'s {part}" for part in ("dice", "sides", "bonus", "roll")]
        with st.container(key=f"player_{letter}", gap="xsmall"):
            name = f"Player {letter}"
            rolls.append(single_roll(page, player, labels, name, colour, hides_no_bonus=True))
    return rolls


def answer(page: Page, match: Match) -> None:
    hands = match.first, match.second
    page.subject = subject_of(match)
    if is_shown := audience.ask(page, match):
        show.answer(wording.duel_answer(match))
    bars = compared([Series.of(each.name, each.colour, each.chances) for each in hands])
    headings = [heading(each.name, each.colour, small(read_back(each))) for each in hands]
    scene = scenes.duel(hands, bars, match.ties, match.duel.win)
    scene = replace(scene, has_side=is_shown)
    show_picture(page, scene, Charts(bars, "totals", headings), hidden=not is_shown)
    if is_shown:
        folds(page, match)


def folds(page: Page, match: Match) -> None:
    hands = match.first, match.second
    why(page, section("why", "Count the ways", explain.duel, page, *hands, match.ties))
    fold(page, "Won by how much?", section("margin", "Margin of victory", sections.margin, match))
    fold(
        page,
        "Make it fair",
        section("fair", "The fairest change", making_fair.suggestions, page, match),
        section("map", "More dice, fewer dice", making_fair.heat_map, match),
    )
    fold(
        page,
        "Print a worksheet, or check the figures",
        worksheet_section(page),
        section("figures", "Fractions and averages", sections.figures, match),
        section("simulation", "Check by simulation", sections.simulation, page, match),
    )


def main(page: Page) -> None:
    with layout.controls():
        widgets.examples(page, EXAMPLES)
        first, second = players(page)
        widgets.more_options(page, options)
    if first and second:
        answer(page, match_of(page, first, second))


main(this_page())
