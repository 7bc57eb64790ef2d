"""The answer: a sentence, and the target's bars beside the twin's."""

import streamlit as st

from dicelab import Gathered, gather_twins, limits
from dicelab.questions.dice_sets import sum_of
from dicelab.search.twins.find import DiceSet, nearest_sides_with_twins
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.host.actions import button
from dicelab.ui.host.navigation import link_button
from dicelab.ui.host.workers import work
from dicelab.ui.render import markup, pictures, sentences
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.markup import Html, tag
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.twins import settings, wording
from dicelab.ui.views.twins.question import TWIN_COLOUR, TwinQuestion
from dicelab.ui.views.twins.settings import DICE, SIDES, TWIN

_CHART_HEIGHT = 250


def with_twin(page: Page, question: TwinQuestion, found: Gathered, twin: DiceSet) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="twins_verdict"):
        show.answer(wording.answer(question, found))
        count = len(found.by_largest_face)
        widgets.stepper(page, "twin", page[TWIN], count, lambda number: {TWIN: number})
    name = wording.twin_name(page[TWIN], found)
    series = [_target_series(question), Series.of(name, TWIN_COLOUR, sum_of(twin))]
    drawn = markup.heading(name, TWIN_COLOUR, pictures.dice(twin, TWIN_COLOUR))
    headings = [_target_heading(question), drawn]
    side_by_side(compared(series, height=_CHART_HEIGHT), "totals", headings)


def without_twin(page: Page, question: TwinQuestion, found: Gathered) -> None:
    show.answer(wording.answer(question, found))
    with st.container(key="twins_none"):
        left, right = st.columns(2, gap="large", vertical_alignment="center")
    with left:
        _target_alone(question)
    with right:
        ways_on(page, question, found)


def withheld(question: TwinQuestion) -> None:
    """The target, beside dice that are yet to be numbered."""
    left, right = st.columns(2, gap="large")
    with left:
        _target_alone(question)
    with right:
        show.html(markup.heading("Other dice", TWIN_COLOUR, _blank_dice(question.puzzle.sides)))


def ways_on(page: Page, question: TwinQuestion, found: Gathered) -> None:
    """Why there is no twin, and what to try instead."""
    text, sides, lowest = question.asked
    if not found.cut_short:
        show.say(wording.why_no_twin(question, found))
    nearby = nearest_sides_with_twins(page[SIDES])
    ordinary = settings.ORDINARY_PAIR | {DICE: page[DICE], SIDES: nearby}
    each = ",".join(map(str, sides))
    closest: Changes = {"job": "closest", "target": text, "each": each, "low": lowest}
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.button(page, "nearby", f"Try ordinary {nearby}-sided dice", ordinary)
        link_button("Find the closest dice", "workshop", closest, "twins_closest", type="primary")


def unfinished(question: TwinQuestion, cut_short: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        show.say(f"The search stopped at {cut_short}, so there may be more.")
        again = (gather_twins, *question.asked)
        button("Search again", "twins_again", lambda: work.forget(*again))
    with st.container(key="backstage_python"):
        show.note("These lines of Python finish it:")
        show.code(wording.search_python(*question.asked))


def _target_alone(question: TwinQuestion) -> None:
    comparison = compared([_target_series(question)], height=_CHART_HEIGHT)
    side_by_side(comparison, "totals", [_target_heading(question)])


def _target_series(question: TwinQuestion) -> Series:
    target = question.target
    return Series.of(target.name, target.colour, target.chances)


def _target_heading(question: TwinQuestion) -> Html:
    target, shown = question.target, question.puzzle.shown
    words = markup.small(sentences.read_back(target)) if question.is_typed else ""
    drawn = pictures.dice(shown, target.colour) if shown else ""
    return markup.heading(target.name, target.colour, words, drawn)


def _blank_dice(sides: tuple[int, ...]) -> Html:
    if sum(sides) > limits.SET_FACES:
        return markup.small(sentences.dice_in_words(sides))
    blanks = (tag("div", *[tag("span", "?", css="face")] * each, css="die") for each in sides)
    label = f"Blank faces on {sentences.dice_in_words(sides)}"
    style = f"--colour:{TWIN_COLOUR}"
    return tag("div", *blanks, css="dice large", style=style, role="img", aria_label=label)
