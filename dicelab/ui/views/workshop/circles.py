"""Dice that beat each other in a circle."""

from fractions import Fraction

import streamlit as st

from dicelab import Circle, Distribution, duel, find_circle, limits
from dicelab.notation.writing import written
from dicelab.search.twins.find import DiceSet, Faces
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.controls.folds import fold, section
from dicelab.ui.host.actions import button
from dicelab.ui.host.navigation import link_button
from dicelab.ui.host.workers.work import forget, searched
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.circle import circle
from dicelab.ui.render.markup import tag
from dicelab.ui.render.numbers import counted, percent
from dicelab.ui.render.palette import colours_for
from dicelab.ui.state.page import Page
from dicelab.ui.views.workshop import result, wording
from dicelab.ui.views.workshop.settings import BOTTOM, DICE, SIDES, TOP

# Rock-paper-scissors gives a die that is named for a colour that colour.
_NAMES = ("Blue", "Orange", "Green", "Purple", "Red")
_COLOURS = colours_for(_NAMES)
_NONE_EXISTS = Circle((), Fraction(0), proved=True)


def design(page: Page) -> None:
    low = page[BOTTOM]
    with widgets.slider_row(3):
        widgets.slider(page, DICE, "Dice")
        widgets.slider(page, SIDES, "Sides")
        widgets.slider(page, TOP, "Highest face", everyday=range(low + 1, low + 20))
    widgets.in_force(page, {BOTTOM: f"lowest face {low:,}"})
    search, seconds = (page[DICE], page[SIDES], low, page[TOP]), limits.SEARCH_SECONDS
    with st.container(gap=None):
        with st.container():
            doing = "Searching for a stronger circle"
            found = (
                searched(doing, _best_so_far, find_circle, *search, seconds=seconds) or _NONE_EXISTS
            )
        show.html(wording.circle_verdict(found, *search))
    if found.dice:
        _answer(page, found)
    elif found.proved:
        _none(page)
    else:
        button(
            "Search again", "workshop_again", lambda: forget(find_circle, *search, seconds=seconds)
        )
        _offer(page, SIDES.default)


def options(page: Page) -> None:
    widgets.number(page, BOTTOM, "Lowest face")


def _best_so_far(best: Circle) -> None:
    drawn = (pictures.dice([die], colour) for die, colour in zip(best.dice, _COLOURS))
    words = f"Best so far: each wins at least {percent(best.weakest, 1)} of the time."
    show.html(tag("p", words, css="answer"), tag("div", *drawn, css="pair"))


def _answer(page: Page, found: Circle) -> None:
    dice, names = found.dice, _NAMES[: len(found.dice)]
    bars, ring = st.container(key="workshop_ring").columns([3, 1], gap="medium")
    with bars:
        series = [*map(Series.of, names, _COLOURS, map(Distribution.from_faces, dice))]
        height = 250 if len(dice) == 3 else 150
        headings = [_heading(dice, place) for place in range(len(dice))]
        side_by_side(compared(series, "Face", height=height), "faces", headings)
    rolls = "\n".join(f"{name}: {written(die)}" for name, die in zip(names, dice))
    with ring:
        places = range(len(dice))
        arrows = {(place, (place + 1) % len(dice)) for place in places}
        show.html(circle(list(zip(names, _COLOURS)), arrows, places, set()))
        with st.container(horizontal=True, horizontal_alignment="center", gap="xsmall"):
            label = "Play Rock-paper-scissors"
            link_button(label, "tournament", {"rolls": rolls}, "workshop_play", type="primary")
            result.odds_button(rolls)
    fold(page, "Count who beats whom", section("count", "Count", _count, dice))
    result.print_fold(page, dice, names)


def _win(die: Faces, other: Faces) -> Fraction:
    return duel(Distribution.from_faces(die), Distribution.from_faces(other)).win


def _heading(dice: DiceSet, place: int) -> markup.Html:
    after = (place + 1) % len(dice)
    words = markup.small(f"beats {_NAMES[after]} {percent(_win(dice[place], dice[after]), 1)}")
    drawn = pictures.dice([dice[place]], _COLOURS[place])
    return markup.heading(_NAMES[place], _COLOURS[place], words, drawn)


def _count(dice: DiceSet) -> None:
    panels = []
    for place, die in enumerate(dice):
        after, throws = (place + 1) % len(dice), len(die) ** 2
        wins = markup.small(counted(int(_win(die, dice[after]) * throws), throws))
        grid = ""
        if len(die) <= pictures.GRID_SIDES:
            grid = pictures.winners_grid((die, _COLOURS[place]), (dice[after], _COLOURS[after]))
        title = f"{_NAMES[place]} beats {_NAMES[after]}"
        panels.append(markup.heading(title, _COLOURS[place], wins, grid))
    show.html(tag("div", *panels, css="grids"))


def _none(page: Page) -> None:
    if page[SIDES] < 3:
        show.say("Dice with two sides never form a circle, whatever is written on them.")
    else:
        show.say(
            "A circle needs room for low, middling and high faces. With so few different numbers, "
            "too many rolls are ties, and a tie is not a win."
        )
    _offer(page, max(3, page[SIDES]))


def _offer(page: Page, sides: int) -> None:
    """Three numbers for each die leave room for a circle."""
    top = max(page[TOP], page[BOTTOM] + 3 * page[DICE] - 1)
    label = f"Try {sides} sides, with faces up to {top:,}"
    widgets.button(page, "roomier", label, {SIDES: sides, TOP: top}, type="primary")
