"""The answer: a sentence, and one picture of the target's dice rolling beside the twin's."""

from dataclasses import replace

import streamlit as st

from dicelab import Gathered, gather_twins, limits
from dicelab.search.twins.find import DiceSet, nearest_sides_with_twins
from dicelab.ui.controls import show, widgets
from dicelab.ui.host.actions import button
from dicelab.ui.host.navigation import link_button
from dicelab.ui.host.workers import work
from dicelab.ui.render import markup, pictures, sentences
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import Comparison, compared
from dicelab.ui.render.markup import Html, tag
from dicelab.ui.stage.hands import Contestant, Entrant
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.stage.scenes import piles
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.twins import settings, wording
from dicelab.ui.views.twins.question import TWIN_COLOUR, TwinQuestion
from dicelab.ui.views.twins.settings import DICE, SIDES, TWIN
from dicelab.ui.why.explain import hand_from_faces

_UNNAMED = "Other dice"


def verdict(page: Page, question: TwinQuestion, found: Gathered, twin: DiceSet | None) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="twins_verdict"):
        show.answer(wording.answer(question, found))
        count = len(found.by_largest_face)
        widgets.stepper(page, "twin", page[TWIN], count, lambda number: {TWIN: number})
    if not twin:
        _ways_on(page, question, found)


def picture(
    page: Page, question: TwinQuestion, found: Gathered, twin: DiceSet | None, is_shown: bool
) -> None:
    """The same two hands are rolled before and after a guess, so that it costs no rolls.

    Where there is no twin, the target stands in for one, and is never seen.
    """
    target = question.target
    name = wording.twin_name(page[TWIN], found) if twin and is_shown else _UNNAMED
    short = "The twin" if twin and is_shown else _UNNAMED  # "Twin 1 of 3: 7" would be hard to read
    stand_in = Entrant(short, TWIN_COLOUR, target.tree, target.chances)
    hands: list[Contestant] = [
        target,
        hand_from_faces(short, TWIN_COLOUR, twin) if twin else stand_in,
    ]
    bars, headings = _bars(hands), [_target_heading(question)]
    scene = piles(hands, bars, withheld=() if is_shown else (1,))
    if not is_shown:
        headings.append(markup.heading(name, TWIN_COLOUR, _blank_dice(question.puzzle.sides)))
    elif twin:
        parts = markup.small(wording.made_of(question, twin))
        headings.append(markup.heading(name, TWIN_COLOUR, parts, pictures.dice(twin, TWIN_COLOUR)))
    else:
        bars = _bars([target])
        scene = replace(scene, setup=piles([target], bars).setup)
    show_picture(page, scene, Charts(bars, "totals", headings))


def roll_against_target(page: Page, question: TwinQuestion, own: Contestant) -> None:
    hands: list[Contestant] = [question.target, own]
    bars, headings = _bars(hands), [markup.heading(hand.name, hand.colour) for hand in hands]
    show_picture(page, piles(hands, bars), Charts(bars, "totals", headings))


def _bars(hands: list[Contestant]) -> Comparison:
    return compared([Series.of(hand.name, hand.colour, hand.chances) for hand in hands])


def _ways_on(page: Page, question: TwinQuestion, found: Gathered) -> None:
    """Why there is no twin, and what to try instead."""
    text, sides, lowest = question.asked
    nearby = nearest_sides_with_twins(page[SIDES])
    ordinary = settings.ORDINARY_PAIR | {DICE: page[DICE], SIDES: nearby}
    each = ",".join(map(str, sides))
    closest: Changes = {"job": "closest", "target": text, "each": each, "low": lowest}
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="twins_none"):
        if not found.cut_short:
            show.note(wording.why_no_twin(question, found))
        widgets.button(page, "nearby", f"Try {nearby}-sided dice", ordinary)
        link_button("Find the closest dice", "workshop", closest, "twins_closest")


def unfinished(question: TwinQuestion, cut_short: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        show.say(f"The search stopped at {cut_short}, so there may be more.")
        again = (gather_twins, *question.asked)
        button("Search again", "twins_again", lambda: work.forget(*again))
    with st.container(key="backstage_python"):
        show.note("These lines of Python finish it:")
        show.code(wording.search_python(*question.asked))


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
