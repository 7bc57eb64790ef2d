"""The board-game player's question, which has no cut-off: will I land on this square?"""

from dicelab import Distribution, chance_of_landing, landings_on, limits
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import chart
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup, tables
from dicelab.ui.render.numbers import percent
from dicelab.ui.state.page import Page
from dicelab.ui.views.cutoff import charts
from dicelab.ui.views.cutoff.settings import SQUARE

_FEWEST_SQUARES, _BEYOND = 30, 10


def landing(page: Page, throw: Distribution) -> None:
    with widgets.slider_row(2):
        widgets.slider(page, SQUARE, "Square")
    square = page[SQUARE]
    chance = computed("Following every run", chance_of_landing, throw, square)
    show.answer(
        f"Starting from 0, you land exactly on {square:,} with a chance of ",
        markup.big(percent(chance)),
        ".",
    )
    show.note(
        "As on a board, you keep throwing until you land on it or jump over it. "
        "The cut-off plays no part."
    )
    found = computed("Following every run", landings_on, throw, _squares_drawn(square, throw))
    chart(charts.landings(found, square), "landing", "The chance of landing on each square")
    show.html(tables.exact_chances("Square", {f"{square:,}": chance}))


def _squares_drawn(square: int, throw: Distribution) -> range:
    """The first few throws' worth, or those leading up to a far square."""
    last = max(_FEWEST_SQUARES, square + _BEYOND, min(3 * throw.maximum, limits.CHART_BARS))
    return range(1 if last <= limits.CHART_BARS else last - _FEWEST_SQUARES, last + 1)
