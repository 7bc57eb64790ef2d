"""Twin dice: can different dice roll the same totals?"""

from typing import Any

import streamlit as st

from dicelab import Gathered
from dicelab.notation.parser.parse import parse
from dicelab.notation.writing import written_set
from dicelab.questions.dice_sets import sum_of
from dicelab.search.twins.find import DiceSet
from dicelab.ui.classroom.guess import guess_switch
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.folds import anchor, fold, section
from dicelab.ui.controls.printing import printable
from dicelab.ui.controls.typed import answer_area
from dicelab.ui.stage.hands import Entrant
from dicelab.ui.stage.player import show_stage
from dicelab.ui.stage.scenes import piles
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import OPEN, Changes, Setting
from dicelab.ui.views.twins import answer, audience, how_found, listing, sections, settings, wording
from dicelab.ui.views.twins.finding.game import find_it
from dicelab.ui.views.twins.question import (
    OWN_COLOUR,
    TWIN_COLOUR,
    TwinQuestion,
    overrules_sliders,
    twin_question,
)
from dicelab.ui.views.twins.settings import (
    DICE,
    EACH,
    FACES,
    FIND,
    HINTS,
    LOWEST,
    ORDER,
    SHEET,
    SIDES,
    TARGET,
    TRIES,
    TWIN,
)


def options(page: Page) -> None:
    # A box of one line would join the lines of a rule that came in a link.
    box = widgets.text_area if "\n" in page[TARGET] else widgets.text_box
    box(page, TARGET, "Target roll", placeholder="such as d6+d8")
    widgets.text_box(page, EACH, "Sides of each die", placeholder="such as 4, 9")
    widgets.number(page, LOWEST, "Lowest face allowed")


def find_button(page: Page) -> None:
    others = tuple(name for name in page[OPEN] if name != "try")
    changes: Changes = {FIND: not page[FIND], OPEN: others}
    if page[FIND]:
        widgets.button(page, "find", "Show me the answer", changes, icon=":material/visibility:")
    else:
        label, icon = "Find the twin yourself", ":material/touch_app:"
        widgets.button(page, "find", label, changes, icon=icon, type="primary")


def ask(page: Page) -> TwinQuestion | None:
    with st.container(horizontal=True, wrap=False, vertical_alignment="center", key="top_row"):
        widgets.examples(page, settings.TWINS)
        guess_switch(page)
    row = st.container(horizontal=True, vertical_alignment="center", key="twins_controls")
    question = None
    with show.errors_as_messages():  # a refusal must leave the controls that mend it
        question = twin_question(page)
    is_overruled = overrules_sliders(page, question)
    with row:
        with widgets.slider_row(2):
            widgets.slider(page, SIDES, "Sides", disabled=is_overruled)
            widgets.slider(page, DICE, "Dice", disabled=is_overruled)
        widgets.menu(page, "options", "More options", options)
        find_button(page)
    notes: dict[Setting[Any], str] = {
        TARGET: f"target {page[TARGET]}",
        EACH: f"sides {page[EACH]}",
        LOWEST: f"lowest face {page[LOWEST]:,}",
    }
    widgets.in_force(page, notes)
    return question


def chosen_twin(page: Page, question: TwinQuestion, found: Gathered) -> DiceSet | None:
    for setting in (TWIN, SHEET, FACES, HINTS, *TRIES):
        page.restart_with(setting, question.asked)
    sets = found.in_order(page[ORDER])
    number = page.fit(TWIN, 1, max(1, len(sets)))
    return sets[number - 1] if sets else None


def stage(page: Page, question: TwinQuestion, name: str, colour: str, dice: DiceSet | None) -> None:
    rival = [Entrant(name, colour, parse(written_set(dice)), sum_of(dice))] if dice else []
    with anchor("roll"):
        show_stage(page, piles([question.target, *rival]))


def folds(page: Page, question: TwinQuestion, found: Gathered, twin: DiceSet | None) -> None:
    how = section("how", "How it was found", how_found.both_ways, question, twin)
    worksheet = section("worksheet", "Worksheet", audience.worksheet, question, found, twin)
    if not twin:
        fold(page, "How can we be sure?", how)
        fold(page, "Print a worksheet", worksheet)
        return
    grids = section("grids", "Count the ways", sections.grids, question, twin)
    differences = section("differences", "Doubles differ", sections.differences, question, twin)
    every = section("all", "All the twins", listing.all_twins, page, question, found)
    nets = section("print", "Dice to cut and fold", printable, twin)
    fold(page, "Why does it work? And what about doubles?", grids, differences, how)
    fold(page, "All the twins", every)
    fold(page, "Print the dice, and a worksheet", nets, worksheet)


def finding(
    page: Page, question: TwinQuestion, found: Gathered | None, twin: DiceSet | None
) -> None:
    """The game in place of the answer. `found` is None while the answer is still to be guessed."""
    with answer_area():
        if found and not twin:
            show.answer(wording.answer(question, found))
            answer.ways_on(page, question, found)
        own = find_it(page, question, found, twin if found else None)
    stage(page, question, "Your dice", OWN_COLOUR, own)


def main(page: Page) -> None:
    if not (question := ask(page)):
        return
    found = question.twins()
    twin = chosen_twin(page, question, found)
    is_shown = audience.may_see_answer(page, question, found)
    if page[FIND]:
        finding(page, question, found if is_shown else None, twin)
        return
    with answer_area():
        if not is_shown:
            answer.withheld(question)
        elif twin:
            answer.with_twin(page, question, found, twin)
        else:
            answer.without_twin(page, question, found)
        if is_shown and found.cut_short:
            answer.unfinished(question, found.cut_short)
    stage(page, question, "Twin", TWIN_COLOUR, twin if is_shown else None)
    if is_shown:
        if "try" in page[OPEN]:
            with anchor("try"):
                find_it(page, question, found, twin)
        folds(page, question, found, twin)


main(this_page())
