"""The question, its answer, and the bars: by total for numbers, and by name for words."""

from collections.abc import Sequence

from dicelab import Distribution, limits
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.render import markup
from dicelab.ui.render.charts.bars import Marked, compared, named_bars
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds import wording
from dicelab.ui.views.odds.box import is_box_shown
from dicelab.ui.views.odds.charts import word_rows
from dicelab.ui.views.odds.drawn import Drawn, with_totals
from dicelab.ui.views.odds.gallery import game_of
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.settings import ASK, BARS, LAYOUT, TOTAL


def ask(page: Page, reading: Reading) -> None:
    """Words and yes-or-no rolls carry their own question."""
    numbered = (each for each in reading.results if not (each.labels or each.is_yes_or_no))
    rolls = [each.distribution for each in numbered if each.distribution]
    if not rolls:
        return
    low, high = _ends(rolls)
    page.fit(TOTAL, low, high, rolls[0].quantile(0.5))
    with widgets.slider_row(2):
        widgets.choice(page, ASK, "Chance of", wording.ASKING)
        widgets.slider(page, TOTAL, "This total", within=(low, high), everyday=_usual(rolls))


def _ends(rolls: Sequence[Distribution]) -> tuple[int, int]:
    return min(roll.minimum for roll in rolls), max(roll.maximum for roll in rolls)


def _usual(rolls: Sequence[Distribution]) -> range:
    """A long range is mostly totals that hardly ever come, which would crowd out the rest."""
    low, high = _ends(rolls)
    if high - low >= limits.SLIDER_STOPS and len(rolls) <= limits.SLIDER_STOPS:
        low = min(roll.quantile(0.005) for roll in rolls)
        high = max(roll.quantile(0.995) for roll in rolls)
    return range(low, high + 1)


def answer(page: Page, reading: Reading, rolls: Sequence[Drawn]) -> None:
    numbered, game = with_totals(rolls), game_of(reading.text)
    what = game.counted if game else "total"
    show.html(
        wording.odds_answer(rolls, page[ASK], page[TOTAL], None if reading.is_list else what),
        wording.alike(numbered),
    )
    if numbered:
        _totals(page, reading, numbered, what.capitalize())
    if worded := [roll for roll in rolls if roll.words]:
        _words(reading, worded)
    readings = wording.long_readings(rolls, reading.is_list)
    if readings and is_box_shown(page):
        show.html(readings)
    elif game:  # above the bars, it would push them off a phone's first screen
        show.html(markup.tag("p", game.story, css="story on-narrow"))


def _words(reading: Reading, rolls: Sequence[Drawn]) -> None:
    series = [(roll.name, roll.colour, roll.chances_by_word) for roll in rolls]
    headings = [wording.roll_heading(roll, reading.is_list) for roll in rolls]
    if all(len(roll.words) <= limits.CHART_UPRIGHT_WORDS for roll in rolls):
        side_by_side(named_bars(series, "Result", 250), "words", headings)
        return
    for place, (each, heading) in enumerate(zip(series, headings)):
        side_by_side(word_rows(*each), f"word_rows_{place}", [heading])


def _totals(page: Page, reading: Reading, rolls: Sequence[Drawn], title: str) -> None:
    ask, total = page[ASK], page[TOTAL]
    low, high = _ends([roll.chances for roll in rolls])
    ends = (low if ask == "at_most" else total, high if ask == "at_least" else total)
    marked = Marked(*ends, wording.question(ask, total)) if low <= total <= high else None
    is_overlaid = page[LAYOUT] == "overlaid"
    series = [roll.series for roll in rolls]
    comparison = compared(
        series, title, page[BARS], marked, is_overlaid, 320 if is_overlaid else 230
    )
    headings = [wording.roll_heading(roll, reading.is_list) for roll in rolls]
    side_by_side(comparison, "totals", [markup.joined(*headings)] if is_overlaid else headings)
