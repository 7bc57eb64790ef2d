"""Odds: what can I expect from this roll?"""

from functools import partial

import streamlit as st

from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.folds import anchor, fold, section
from dicelab.ui.controls.typed import answer_area
from dicelab.ui.host.actions import button
from dicelab.ui.stage import scenes
from dicelab.ui.stage.player import show_stage
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import OPEN, Setting, Value, Values
from dicelab.ui.views.odds import box, guide, overview, sections, settings, wording
from dicelab.ui.views.odds.answer import answer, ask
from dicelab.ui.views.odds.drawn import Drawn, drawn_from
from dicelab.ui.views.odds.gallery import GAMES, game_of
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.settings import BARS, DIALECT, FOCUS, LAYOUT, ROLLS
from dicelab.ui.views.odds.sliders import sliders
from dicelab.ui.views.odds.sweeping import what_if
from dicelab.ui.views.odds.why_bell import why_the_bell


def top_row(page: Page) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="top_row"):
        widgets.examples(page, settings.ODDS)
        widgets.menu(page, "gallery", "Game rules", gallery, icon=":material/casino:")
        widgets.menu(page, "options", "Options", options)
    hidden: dict[Setting[Value], str] = {
        BARS: f"each bar shows the chance of {wording.ASKING[page[BARS]]} its total",
        LAYOUT: "the charts are overlaid",
        DIALECT: f"rolls are read as {wording.DIALECTS[page[DIALECT]]} reads them",
    }
    widgets.in_force(page, hidden, "Back to the usual")


def gallery(page: Page) -> None:
    def choose(settings: Values) -> None:
        page.change(settings)
        st.session_state["odds_gallery"] = False

    shown = game_of(page[ROLLS])
    with st.container(key="games", gap="xsmall"):
        for number, game in enumerate(GAMES, 1):
            button(
                f"**{game.title}**  \n{game.known_from}",
                f"odds_game_{number}",
                partial(choose, game.settings),
                type="primary" if game is shown else "secondary",
                width="stretch",
                wrap=True,
            )


def options(page: Page) -> None:
    widgets.choice(page, BARS, "Each bar shows the chance of", wording.ASKING)
    widgets.choice(page, LAYOUT, "Charts", {"apart": "side by side", "overlaid": "overlaid"})
    widgets.choice(page, DIALECT, "Read the rolls as they are written in", wording.DIALECTS)


def question(page: Page) -> Reading:
    numbers, text = st.columns(2 if box.needs_width(page) else [2, 1], gap="medium")
    with text, st.container(key="text", gap="xsmall"):
        box.text_box(page)
        now, answered = box.checked(page)
    with numbers, st.container(gap="xsmall"):
        sliders(page, now, answered)
        ask(page, answered)
    box.remarks(page, now)
    return answered


def results(page: Page, reading: Reading, rolls: list[Drawn]) -> None:
    if missing := wording.missing(reading.results):
        show.html(missing)
    if overview.has_many(reading):
        overview.overview(page, reading, rolls)
    if rolls:
        page.fit(FOCUS, 1, len(rolls))
        answer(page, reading, rolls)
        with anchor("roll"):
            show_stage(page, scenes.piles([roll.hand for roll in rolls]))


def folds_on_the_answer(page: Page, reading: Reading, rolls: list[Drawn]) -> None:
    if page.is_presenting and "sweep" in page[OPEN]:
        with anchor("sweep"), show.errors_as_messages():
            what_if(page, reading, rolls)
    elif reading.results:
        fold(page, "What if a number changes?", section("sweep", "", what_if, page, reading, rolls))
    if rolls:
        fold(
            page,
            "Tables, multiples and Python",
            section("summary", "Summary", sections.summary, rolls),
            section("table", "Every total", sections.full_table, page, reading, rolls),
            section("multiples", "Multiples: Fizz and Buzz", sections.by_multiples, page, rolls),
            section("python", "The same in Python", sections.python, page, reading),
        )


def other_folds(page: Page) -> None:
    fold(page, "Why the bell?", section("bell", "", why_the_bell, page))
    fold(
        page,
        "How to write your own",
        section("notation", "Rolls", guide.notation),
        section("writing", "Rules", guide.rules, page),
        section("programs", "AnyDice, Roll20 and Foundry", guide.programs, page),
    )


def main(page: Page) -> None:
    if page.is_presenting and "bell" in page[OPEN]:  # it has the projector to itself
        why_the_bell(page)
        widgets.button(page, "leave_bell", "Back to the rolls", {OPEN: ()})
        return
    top_row(page)
    reading = question(page)
    rolls = drawn_from(reading.results, overview.places_drawn(page, reading))
    with answer_area():
        results(page, reading, rolls)
        folds_on_the_answer(page, reading, rolls)
    other_folds(page)


main(this_page())
