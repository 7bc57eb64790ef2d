"""The stopping question, from its controls to its folds."""

from contextlib import suppress
from pathlib import Path

from dicelab import LimitError, limits
from dicelab.ui.controls import folds, layout, show
from dicelab.ui.controls.folds import section
from dicelab.ui.host.mounting import served
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.lanes import lanes_on
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.stage.reel import Scene
from dicelab.ui.state.page import Page
from dicelab.ui.views.race.settings import STOP
from dicelab.ui.views.race.stopping import sections, why, wording
from dicelab.ui.views.race.stopping.calculations import compared_plans, stakes_of
from dicelab.ui.views.race.stopping.controls import bust_tips, chosen_turn
from dicelab.ui.views.race.stopping.match import PlayedTurns
from dicelab.ui.views.race.stopping.plans import Plan

_FOLLOWING = "Following every turn"
_HERE = Path(__file__).parent


def when_to_stop(page: Page) -> None:
    with layout.controls():
        chosen = chosen_turn(page)
    if chosen is None:
        return
    throw, busts = chosen
    stakes = computed(sections.TRYING, stakes_of, throw.chances, busts)
    plans, scores = plans_for(throw, busts, page[STOP], stakes.best)
    show.html(wording.opening(throw, busts, plans, stakes))
    bust_tips(page, throw)
    headings = [wording.plan_heading(plan) for plan in plans]
    show_picture(page, _scene(throw, busts, plans, scores), Charts(scores, "scores", headings))
    every = page, throw.chances, busts, stakes, plans
    folds.why(
        page,
        section("why", "One more throw", why.one_more_throw, throw, busts, stakes, page[STOP]),
        section("stops", "Every stopping number", sections.every_stop, *every),
    )
    folds.fold(
        page, "The exact fractions", section("exact", "Fractions", sections.fractions, plans)
    )


def plans_for(
    throw: Roll, busts: tuple[int, ...], stop: int, best: range
) -> tuple[list[Plan], Comparison]:
    """The best plan is left out if it is refused, so that only the visitor's own can fail."""
    if best and best[0] <= limits.CUTOFF:
        with suppress(LimitError):
            stops = stop, stop if stop in best else best[0]
            return computed(_FOLLOWING, compared_plans, throw.chances, busts, stops)
    return computed(_FOLLOWING, compared_plans, throw.chances, busts, (stop,))


def _scene(throw: Roll, busts: tuple[int, ...], plans: list[Plan], scores: Comparison) -> Scene:
    players = [throw._replace(name=plan.name, colour=plan.colour) for plan in plans]
    hands, bins = lanes_on(players, scores)
    stop_ats = tuple(plan.stop_at for plan in plans)
    most = max(*stop_ats, *(plan.highest for plan in plans))
    setup = {"hands": hands, "stopAts": stop_ats, "most": most}
    script = served("race", _HERE / "web") + "match.js"
    return Scene(script, PlayedTurns(throw.tree, busts, stop_ats, bins), setup, {})
