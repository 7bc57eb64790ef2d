"""The stopping question's folded sections."""

from collections.abc import Sequence

from dicelab import Distribution
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import chart
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup
from dicelab.ui.render.numbers import decimal, exactly
from dicelab.ui.render.tables import exact_table
from dicelab.ui.state.page import Page
from dicelab.ui.views.race.stopping import charts, wording
from dicelab.ui.views.race.stopping.calculations import exact_means
from dicelab.ui.views.race.stopping.plans import Plan, Stakes

TRYING = "Trying every stopping number"


def why(stakes: Stakes) -> None:
    if not stakes.has_choice:
        show.say("There is a choice to make only when some throws bust and others score.")
        return
    show.answer(wording.one_more_throw(stakes))
    if stakes.best:
        chart(
            charts.gain_and_risk(stakes), "balance", "What one more throw adds, and what it loses"
        )
    show.note(
        "This gives the most points a turn. Near the end of a game, when you are far behind or "
        "need just a few points, another number can win more often."
    )


def every_stop(
    page: Page, throw: Distribution, busts: tuple[int, ...], best: range, up_to: int
) -> None:
    shown = computed(TRYING, exact_means, throw, busts, up_to, widgets.table_page(page, up_to))
    rows = (
        [
            f"{stop:,}" + " (best)" * (stop in best),
            decimal(mean, 4),
            markup.long_number(exactly(mean)),
        ]
        for stop, mean in shown
    )
    show.html(markup.table("Average scores", ["Stop at", "Average", "Exact fraction"], rows))


def fractions(plans: Sequence[Plan]) -> None:
    for plan in plans:
        averages = {"Average score": plan.mean, "Average throws": plan.expected_throws}
        title = f"{plan.name}: stop at {plan.stop_at:,}"
        show.html(exact_table(title, averages, {"The turn busts": plan.bust}))
