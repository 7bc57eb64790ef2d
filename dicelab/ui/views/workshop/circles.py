"""Dice that beat each other in a circle."""

from collections.abc import Callable, Sequence
from fractions import Fraction

import streamlit as st

from dicelab import Circle, Distribution, duel, find_circle, limits
from dicelab.notation.writing import written
from dicelab.search.twins.find import DiceSet, Faces
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.controls.folds import section, why
from dicelab.ui.host.actions import button
from dicelab.ui.host.navigation import link_button
from dicelab.ui.host.workers.work import forget, searched
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.charts.frame import panels_across
from dicelab.ui.render.markup import tag
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.palette import colours_for
from dicelab.ui.stage.hands import Contestant
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.stage.scenes import piles
from dicelab.ui.state.page import Page
from dicelab.ui.views.workshop import result, wording
from dicelab.ui.views.workshop.settings import BOTTOM, DICE, PAIR, SIDES, TOP
from dicelab.ui.why import explain

# Rock-paper-scissors gives a die that is named for a colour that colour.
NAMES = ("Blue", "Orange", "Green", "Purple", "Red")
_COLOURS = colours_for(NAMES)
_NONE_EXISTS = Circle((), Fraction(0), proved=True)


def design(page: Page) -> None:
    with layout.controls():
        widgets.slider(page, SIDES, "Sides")
        widgets.slider(page, DICE, "Dice")
        widgets.more_options(page, _options)
    search, seconds = (page[DICE], page[SIDES], page[BOTTOM], page[TOP]), limits.SEARCH_SECONDS
    with st.container(gap=None):
        with st.container():
            found = strongest_circle(search, _best_so_far)
        show.html(wording.circle_verdict(found, *search))
    if found.dice:
        _answer(page, found.dice)
    elif found.proved:
        _none(page)
    else:
        button(
            "Search again", "workshop_again", lambda: forget(find_circle, *search, seconds=seconds)
        )
        _offer(page, SIDES.default)


def strongest_circle(
    search: tuple[int, int, int, int], draw_best: Callable[[Circle], None]
) -> Circle:
    """`search` is the number of dice, their sides, and the lowest and highest face."""
    doing, seconds = "Searching for a stronger circle", limits.SEARCH_SECONDS
    return searched(doing, draw_best, find_circle, *search, seconds=seconds) or _NONE_EXISTS


def _options(page: Page) -> None:
    low = page[BOTTOM]
    widgets.slider(page, TOP, "Highest face", everyday=range(low + 1, low + 20))
    widgets.number(page, BOTTOM, "Lowest face")


def _best_so_far(best: Circle) -> None:
    drawn = (pictures.dice([die], colour) for die, colour in zip(best.dice, _COLOURS))
    words = f"Best so far: each wins at least {percent(best.weakest, 1)} of the time."
    show.html(tag("p", words, css="answer"), tag("div", *drawn, css="pair"))


def _answer(page: Page, dice: DiceSet) -> None:
    names, is_one_row = NAMES[: len(dice)], panels_across(len(dice)) == len(dice)
    hands = [
        explain.hand_from_faces(name, colour, [die])
        for name, colour, die in zip(names, _COLOURS, dice)
    ]
    comparison = compared(
        [Series.of(hand.name, hand.colour, hand.chances) for hand in hands],
        "Face",
        height=290 if is_one_row else 122,
    )
    headings = [_heading(dice, place) for place in range(len(dice))]
    with st.container(key="workshop_row" if is_one_row else "workshop_rows"):
        show_picture(page, piles(hands, comparison), Charts(comparison, "faces", headings))
    why(page, section("count", "Count who beats whom", _count, page, hands))
    result.print_fold(page, dice, names)
    rolls = "\n".join(f"{name}: {written(die)}" for name, die in zip(names, dice))
    with layout.more(), st.container(horizontal=True, gap="xsmall"):
        label, icon = "Play Rock-paper-scissors", ":material/casino:"
        link_button(label, "tournament", {"rolls": rolls}, "workshop_play", icon=icon)
        result.odds_button(rolls)


def _win(die: Faces, other: Faces) -> Fraction:
    return duel(Distribution.from_faces(die), Distribution.from_faces(other)).win


def _heading(dice: DiceSet, place: int) -> markup.Html:
    after = (place + 1) % len(dice)
    words = markup.small(f"beats {NAMES[after]} {percent(_win(dice[place], dice[after]), 1)}")
    drawn = pictures.dice([dice[place]], _COLOURS[place])
    return markup.heading(NAMES[place], _COLOURS[place], words, drawn)


def _count(page: Page, hands: Sequence[Contestant]) -> None:
    pairs = dict(enumerate(zip(hands, [*hands[1:], hands[0]]), 1))
    chosen = page.fit(PAIR, 1, len(pairs))
    labels = {
        number: f"{first.name} beats {second.name}" for number, (first, second) in pairs.items()
    }
    widgets.choice(page, PAIR, "Which duel", labels, label_visibility="collapsed")
    explain.duel(page, *pairs[chosen])


def _none(page: Page) -> None:
    if page[SIDES] < 3:
        show.html(wording.obstacle("the number of sides"))
        show.say("Dice with two sides never form a circle, whatever is written on them.")
    else:
        show.html(wording.obstacle(f"the highest face of {page[TOP]:,}"))
        show.say(
            "A circle needs room for low, middling and high faces. With so few different numbers, "
            "too many rolls are ties, and a tie is not a win."
        )
    _offer(page, max(3, page[SIDES]))


def _offer(page: Page, sides: int) -> None:
    """Three numbers for each die leave room for a circle."""
    top = max(page[TOP], page[BOTTOM] + 3 * page[DICE] - 1)
    label = f"Try {sides} sides, with faces up to {top:,}"
    if sides == page[SIDES]:
        label = f"Allow faces up to {top:,}"
    widgets.button(page, "roomier", label, {SIDES: sides, TOP: top}, type="primary")
