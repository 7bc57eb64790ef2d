"""Dice that were found for a target: beside it, counted, printed and taken to Odds."""

from collections import Counter

import streamlit as st

from dicelab import Distribution, is_rule
from dicelab.notation.writing import written_set
from dicelab.questions.dice_sets import sum_of
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.controls.folds import fold, section
from dicelab.ui.controls.printing import printable
from dicelab.ui.host.navigation import link_button
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.markup import Html
from dicelab.ui.render.numbers import counted, percent
from dicelab.ui.render.tables import on_page
from dicelab.ui.state.page import Page
from dicelab.ui.views.workshop.order import NEW_COLOUR, OWN_COLOUR, TARGET_COLOUR, Target

_CHART_HEIGHT = 215
NEW_NAME = "Your new dice"


def beside_target(target: Target, dice: DiceSet, heading: Html) -> None:
    series = [_series(target), Series.of(NEW_NAME, NEW_COLOUR, sum_of(dice))]
    side_by_side(compared(series, height=_CHART_HEIGHT), "totals", [_heading(target), heading])


def target_alone(target: Target) -> None:
    side_by_side(compared([_series(target)], height=_CHART_HEIGHT), "totals", [_heading(target)])


def _series(target: Target) -> Series:
    return Series.of(target.name, TARGET_COLOUR, target.chances)


def _heading(target: Target) -> Html:
    drawn = pictures.dice(target.drawn, TARGET_COLOUR) if target.drawn else ""
    return markup.heading(target.name, TARGET_COLOUR, markup.small(target.words), drawn)


def take_away(page: Page, target: Target, dice: DiceSet) -> None:
    # A rule names its own lines.
    first = target.text if is_rule(target.text) else f"{target.name}: {target.text.strip()}"
    with st.container(horizontal=True, key="backstage_take_away"):
        odds_button(f"{first}\n{NEW_NAME}: {written_set(dice)}")
    fold(page, "Count the ways", section("count", "Count", _count, page, target, dice))
    print_fold(page, dice)


def odds_button(rolls: str) -> None:
    icon = ":material/bar_chart:"
    link_button("Open on Odds", "odds", {"rolls": rolls}, "workshop_odds", icon=icon)


def print_fold(page: Page, dice: DiceSet, names: tuple[str, ...] = ()) -> None:
    nets = section("print", "Print", printable, dice, names=names)
    fold(page, "Print and fold these dice", nets)


def _count(page: Page, target: Target, dice: DiceSet) -> None:
    made = sum_of(dice)
    if len(dice) == 2 and max(map(len, dice)) <= pictures.GRID_SIDES:
        show.html(
            markup.tag("p", "Each square is one way for the two dice to land."),
            pictures.totals_grid(dice[0], dice[1], NEW_COLOUR, made.modes[0]),
        )
    totals = sorted({*made.ways, *target.chances.ways})
    shown = on_page(totals, widgets.table_page(page, len(totals)))
    rows = (_row(total, target.chances, made) for total in shown)
    show.html(markup.table("Every total", ["Total", target.name, NEW_NAME, "Off by"], rows))


def _row(total: int, wanted: Distribution, made: Distribution) -> list[str]:
    gap = made.chance(total) - wanted.chance(total)
    off = f"{percent(abs(gap), 1)} too {'often' if gap > 0 else 'seldom'}" if gap else "exact"
    counts = (counted(each.ways.get(total, 0), each.out_of) for each in (wanted, made))
    return [f"{total:,}", *counts, off]


def not_owned(dice: DiceSet, owned: DiceSet) -> DiceSet:
    return tuple((Counter(dice) - Counter(owned)).elements())


def heading(dice: DiceSet, owned: DiceSet, which: str = "") -> markup.Html:
    new = not_owned(dice, owned)
    if not owned or not new:
        drawn = pictures.dice(dice, NEW_COLOUR)
        return markup.heading(NEW_NAME, NEW_COLOUR, markup.small(which), drawn)
    yours = markup.heading("Your own", OWN_COLOUR, pictures.dice(owned, OWN_COLOUR))
    title = "The die to add" if len(new) == 1 else "The dice to add"
    added = markup.heading(title, NEW_COLOUR, markup.small(which), pictures.dice(new, NEW_COLOUR))
    return markup.tag("div", yours, added, css="pair")
