"""Twin dice: can different dice roll the same totals?"""

from typing import Any

import streamlit as st

from dicelab import Gathered
from dicelab.search.twins.find import DiceSet
from dicelab.ui.classroom.worksheets import worksheet_section
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.controls.folds import fold, section, why
from dicelab.ui.controls.printing import printable
from dicelab.ui.render.sentences import die_or_dice
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import OPEN, Setting
from dicelab.ui.views.twins import answer, audience, listing, sections, settings, wording
from dicelab.ui.views.twins.blocks.drawing import show_blocks
from dicelab.ui.views.twins.finding import invitation
from dicelab.ui.views.twins.finding.game import play, try_out
from dicelab.ui.views.twins.question import (
    TwinQuestion,
    chosen_twin,
    overrules_sliders,
    twin_question,
)
from dicelab.ui.views.twins.settings import (
    DICE,
    EACH,
    FIND,
    LOWEST,
    SIDES,
    TARGET,
)


def options(page: Page) -> None:
    widgets.text_box(page, TARGET, "Target roll", placeholder="such as 2 to 12, or d6+d8")
    widgets.text_box(page, EACH, "Sides of each die", placeholder="such as 4, 9")
    widgets.number(page, LOWEST, "Lowest face allowed")


def ask(page: Page) -> TwinQuestion | None:
    widgets.examples(page, settings.TWINS)
    # What is wrong with an option is shown under these, and may disable the sliders.
    above = st.container(gap="xsmall")
    question = None
    with show.errors_as_messages():  # a refusal must leave the controls that mend it
        question = twin_question(page)
    is_overruled = overrules_sliders(page, question)
    with above:
        widgets.slider(page, SIDES, "Sides", disabled=is_overruled)
        widgets.slider(page, DICE, "Dice", disabled=is_overruled)
        widgets.more_options(page, options)
    notes: dict[Setting[Any], str] = {
        TARGET: f"target {page[TARGET]}",
        EACH: f"sides {page[EACH]}",
        LOWEST: f"lowest face {page[LOWEST]:,}",
    }
    widgets.in_force(page, notes)
    return question


def folds(page: Page, question: TwinQuestion, found: Gathered, twin: DiceSet | None) -> None:
    how = section(
        "how", "Swap the blocks" if twin else "Building blocks", show_blocks, question, twin
    )
    pairs = [section("pairs", "Try every pair", sections.every_pair, question)]
    pairs *= sections.can_try_every_pair(question)
    worksheet = worksheet_section(page)
    if not twin:
        why(page, how, *pairs)
        fold(page, "Print a worksheet", worksheet)
        return
    why(page, section("grids", "Count the ways", sections.grids, page, question, twin), how, *pairs)
    if "try" in page[OPEN]:
        fold(page, "Try other numbers", section("try", "Try", try_out, page, question, found, twin))
    differences = section("differences", "Doubles differ", sections.differences, question, twin)
    every = section("all", "All the twins", listing.all_twins, page, question, found)
    nets = section("print", "Cut and fold", printable, twin)
    fold(page, "What about doubles?" if len(twin) > 1 else "Its average and range", differences)
    fold(page, "All the twins", every)
    fold(page, f"Print the {die_or_dice(twin)}, and a worksheet", nets, worksheet)


def subject_of(question: TwinQuestion) -> str:
    dice = wording.dice_wanted(question)
    if not question.is_typed:
        return f"Can {dice} be given other numbers, and roll the same totals?"
    return f"Can {dice} be numbered to roll like {' '.join(question.target.text.split())}?"


def main(page: Page) -> None:
    with layout.controls():
        if not (question := ask(page)):
            return
    if page.changed_keys & settings.ORDINARY_PAIR.keys():
        page.subject = subject_of(question)
    found = question.twins()
    twin = chosen_twin(page, question, found)
    is_shown = audience.may_see_answer(page, question, found)
    if page[FIND]:
        if is_shown and not twin:
            answer.verdict(page, question, found, None)
        play(page, question, found if is_shown else None, twin if is_shown else None)
        return
    if is_shown:
        answer.verdict(page, question, found, twin)
    answer.picture(page, question, found, twin, is_shown)
    with layout.controls():
        invitation.offer(page, twin, is_shown)
    if is_shown:
        if found.cut_short:
            answer.unfinished(question, found.cut_short)
        folds(page, question, found, twin)


main(this_page())
