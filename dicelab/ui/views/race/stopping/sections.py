"""The stopping question's folded sections."""

from collections.abc import Sequence

from dicelab import StoppingScores
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import chart
from dicelab.ui.render import markup, tables
from dicelab.ui.render.numbers import decimal, exactly
from dicelab.ui.state.page import Page
from dicelab.ui.views.race.figures import exact_table
from dicelab.ui.views.race.stopping import charts, wording
from dicelab.ui.views.race.stopping.plans import Plan


def why(scores: StoppingScores) -> None:
    if not scores.best:
        show.say("There is a choice to make only when some throws bust and others score.")
        return
    show.answer(wording.one_more_throw(scores))
    chart(charts.gain_and_risk(scores), "balance", "What one more throw adds, and what it loses")
    show.note(
        "This gives the most points a turn. Near the end of a game, when you are far behind or "
        "need just a few points, another number can win more often."
    )


def every_stop(page: Page, scores: StoppingScores) -> None:
    shown = tables.on_page(scores.means.items(), widgets.table_page(page, len(scores.means)))
    rows = (
        [
            f"{stop:,}" + " (best)" * (stop in scores.best),
            decimal(mean, 4),
            markup.long_number(exactly(mean)),
        ]
        for stop, mean in shown
    )
    show.html(markup.table("Average scores", ["Stop at", "Average", "Exact fraction"], rows))


def fractions(plans: Sequence[Plan]) -> None:
    for name, _, turn in plans:
        averages = {"Average score": turn.final.mean, "Average throws": turn.expected_throws}
        title = f"{name}: stop at {turn.stop_at:,}"
        show.html(exact_table(title, averages, {"The turn busts": turn.bust}))
