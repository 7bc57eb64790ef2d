"""The stopping question, from its controls to its folds."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import streamlit as st

from dicelab import LimitError, limits
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.controls.folds import anchor, fold, section
from dicelab.ui.controls.typed import answer_area, last_good
from dicelab.ui.host.mounting import served
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.hand_picture import hand
from dicelab.ui.render.palette import NEUTRAL
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.hands import hand_data
from dicelab.ui.stage.player import show_stage
from dicelab.ui.stage.reel import Scene
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.race.reading import read_busts
from dicelab.ui.views.race.settings import BUST, STOP, TURN_THROW
from dicelab.ui.views.race.stopping import charts, sections, wording
from dicelab.ui.views.race.stopping.calculations import (
    TURNS,
    Match,
    compared_plans,
    mean_scores,
    stakes_of,
)
from dicelab.ui.views.race.stopping.plans import Plan
from dicelab.ui.views.race.throws import throw_of

_BUSTS = "Throws that bust, and lose the turn’s points"
_RULES = (
    "In the game of Pig, you throw as often as you dare and add up the points, "
    "but one bad throw, a bust, loses all of that turn’s."
)
_FOLLOWING = "Following every turn"


def when_to_stop(page: Page) -> None:
    show.note(_RULES)
    stop, bust = st.columns([2, 3], gap="medium")
    with stop:
        widgets.slider(page, STOP, "I keep adding throws until I have")
    throw = throw_of(page, TURN_THROW)
    if throw is None:
        return
    with bust:
        busts = _busts(page, throw)
    if busts is None:
        return
    stakes = computed(sections.TRYING, stakes_of, throw.chances, busts)
    plans, scores = _plans(throw, busts, page[STOP], stakes.best)
    farthest = min(max(plan.stop_at for plan in plans), limits.CHART_STOPS)
    up_to = max(farthest, stakes.usual_stops)
    means = computed(sections.TRYING, mean_scores, throw.chances, busts, up_to)
    with answer_area():
        show.answer(wording.answer(plans, stakes))
        _charts(throw, plans, scores, charts.averages(means, stakes.best, plans))
        with anchor("roll"):
            show_stage(page, _scene(throw, busts, plans))
        fold(page, "Why stop there?", section("why", "One more throw", sections.why, stakes))
        table = page, throw.chances, busts, stakes.best, len(means)
        fold(
            page,
            "Every stopping number, and the exact fractions",
            section("stops", "Every stopping number", sections.every_stop, *table),
            section("exact", "Exact fractions", sections.fractions, plans),
        )


def _plans(
    throw: Roll, busts: tuple[int, ...], stop: int, best: range
) -> tuple[list[Plan], Comparison]:
    """The best plan is left out if it is refused, so that only the visitor's own can fail."""
    if best and best[0] <= limits.CUTOFF:
        with suppress(LimitError):
            stops = stop, stop if stop in best else best[0]
            return computed(_FOLLOWING, compared_plans, throw.chances, busts, stops)
    return computed(_FOLLOWING, compared_plans, throw.chances, busts, (stop,))


def _busts(page: Page, throw: Roll) -> tuple[int, ...] | None:
    """A button for each total, or a box where they are many or the list cannot be read."""
    totals, place = list(throw.chances.ways), st.container()
    had_typo, page.has_typo = page.has_typo, False
    busts = last_good(page, BUST, "Busts", page[BUST], lambda text: read_busts(text, totals))
    with place:
        if busts is None or page.has_typo or len(totals) > limits.BUST_BUTTONS:
            widgets.text_box(page, BUST, _BUSTS, placeholder="Such as 1, 2 or 1 to 5")
        else:
            key = widgets.bound(page, "bust_pills", list(busts), _busting, tuple(totals))
            st.pills(_BUSTS, totals, selection_mode="multi", default=busts, wrap=True, key=key)
    page.has_typo |= had_typo
    return busts


def _busting(totals: list[int]) -> Changes:
    return {BUST: ",".join(map(str, sorted(totals)))}


def _charts(throw: Roll, plans: list[Plan], scores: Comparison, means: Comparison) -> None:
    turns, averages = st.columns([3, 2], gap="medium")
    with turns:
        headings = [wording.plan_heading(plan) for plan in plans]
        side_by_side(scores, "scores", headings)
    with averages:
        words = markup.tag("div", markup.small(wording.each_throw(throw)))
        dice = hand(throw._replace(colour=NEUTRAL))
        heading = markup.heading("Every stopping number", NEUTRAL, dice, words)
        side_by_side(means, "averages", [heading])


def _scene(throw: Roll, busts: tuple[int, ...], plans: Sequence[Plan]) -> Scene:
    players = [{"name": plan.name, "colour": plan.colour, "stopAt": plan.stop_at} for plan in plans]
    setup = {
        "hand": hand_data(throw),
        "players": players,
        "turns": TURNS,
        "most": max(max(plan.highest, plan.stop_at) for plan in plans),
    }
    source = Match(throw.tree, busts, tuple(plan.stop_at for plan in plans))
    return Scene(served("race", Path(__file__).parent / "web") + "match.js", source, setup, {})
