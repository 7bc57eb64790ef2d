"""The stopping question's folded sections."""

from collections.abc import Sequence

from dicelab import Distribution, limits
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup
from dicelab.ui.render.numbers import decimal, exactly
from dicelab.ui.render.palette import NEUTRAL
from dicelab.ui.render.tables import exact_table
from dicelab.ui.state.page import Page
from dicelab.ui.views.race.stopping import charts
from dicelab.ui.views.race.stopping.calculations import exact_means, mean_scores
from dicelab.ui.views.race.stopping.plans import Plan, Stakes

TRYING = "Trying every stopping number"


def every_stop(
    page: Page, throw: Distribution, busts: tuple[int, ...], stakes: Stakes, plans: Sequence[Plan]
) -> None:
    farthest = min(max(plan.stop_at for plan in plans), limits.CHART_STOPS)
    means = computed(TRYING, mean_scores, throw, busts, max(farthest, stakes.usual_stops))
    best, up_to = stakes.best, len(means)
    heading = markup.heading("The average score of every stopping number", NEUTRAL)
    side_by_side(charts.averages(means, best, plans), "averages", [heading])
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
