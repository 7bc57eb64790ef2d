"""The answer's sentence and its picture: bars by total for numbers, and by name for words."""

from collections.abc import Sequence
from fractions import Fraction

import streamlit as st

from dicelab import limits
from dicelab.ui.controls import show
from dicelab.ui.render import markup
from dicelab.ui.render.charts.bars import Marked, compared, named_bars
from dicelab.ui.stage import scenes
from dicelab.ui.stage.hands import Asked
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds import wording
from dicelab.ui.views.odds.charts import word_rows
from dicelab.ui.views.odds.counting import is_a_game
from dicelab.ui.views.odds.drawn import Drawn, with_totals
from dicelab.ui.views.odds.question import ends
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.rethrows.scene import with_game
from dicelab.ui.views.odds.settings import ASK, BARS, LAYOUT, TOTAL
from dicelab.ui.views.odds.verdict import odds_answer

_DRAWN = Fraction(199, 200)  # of a count that has no greatest value
# picture.css leaves room at the side of one or two upright charts only.
_ROOM_FOR_LINES = (
    "<style>@container (width >= 44rem) { .st-key-figure_many { --side: 21cqw; } }</style>"
)


def sentence(page: Page, reading: Reading, rolls: Sequence[Drawn]) -> None:
    show.html(
        odds_answer(rolls, page[ASK], page[TOTAL], wording.counted_in(reading)),
        wording.alike(with_totals(rolls)),
    )


def asked_of(page: Page, roll: Drawn) -> Asked | None:
    """The results that the roll's sentence gives the chance of."""
    if roll.words:
        total = roll.leading[0]
        return Asked(total, total, roll.words[total])
    ask, total = page[ASK], page[TOTAL]
    if not roll.knows(ask, total):
        return None
    low = min(total, roll.chances.minimum) if ask == "at_most" else total
    high = max(total, roll.chances.maximum) if ask == "at_least" else total
    return Asked(low, high, wording.question(ask, total))


def picture(page: Page, reading: Reading, rolls: Sequence[Drawn], hidden: bool) -> None:
    def headed(some: Sequence[Drawn]) -> list[markup.Html]:
        return [wording.roll_heading(roll, reading.is_list, len(rolls), hidden) for roll in some]

    numbered, worded = with_totals(rolls), [roll for roll in rolls if roll.words]
    is_game = is_a_game(reading.results)
    beside = len(worded) if is_game else 0
    charts = (
        [_totals(page, reading, numbered, headed(numbered), hidden, beside)] if numbered else []
    )
    by_word = _words(worded, headed(worded)) if worded else []
    if is_game:  # who wins, and then how long it takes
        charts, in_order = by_word + charts, [*worded, *numbered]
    else:
        charts, in_order = charts + by_word, [*numbered, *worded]
    asked = [asked_of(page, roll) for roll in in_order if len(rolls) <= limits.BIG_NUMBERS]
    comparisons = (each.comparison for each in charts)
    hands = [roll.hand for roll in in_order]
    scene = scenes.piles(hands, *comparisons, asked=asked, is_one_rule=not reading.is_list)
    if not hidden:  # the game's advice would give the answer away
        scene = with_game(scene, in_order)
    if scene.has_side and (len(rolls) > 2 or len(charts) > 1 or "rows" in charts[0].key):
        st.html(_ROOM_FOR_LINES)
    show_picture(page, scene, *charts, hidden=hidden)


def _words(rolls: Sequence[Drawn], headings: Sequence[markup.Html]) -> list[Charts]:
    series = [(roll.name, roll.colour, roll.chances_by_word) for roll in rolls]
    if all(len(roll.words) <= limits.CHART_UPRIGHT_WORDS for roll in rolls):
        return [Charts(named_bars(series, "Result", 250), "words", headings)]
    return [
        Charts(word_rows(*each), f"word_rows_{place}", [heading])
        for place, (each, heading) in enumerate(zip(series, headings))
    ]


def _last_bar(roll: Drawn) -> int:
    return roll.chances.maximum if roll.tail is None else roll.chances.quantile(_DRAWN)


def _totals(
    page: Page,
    reading: Reading,
    rolls: Sequence[Drawn],
    headings: Sequence[markup.Html],
    hidden: bool,
    beside: int,
) -> Charts:
    ask, total = page[ASK], page[TOTAL]
    low, high = ends([roll.chances for roll in rolls])
    span = (low if ask == "at_most" else total, high if ask == "at_least" else total)
    marked = Marked(*span, wording.question(ask, total)) if low <= total <= high else None
    is_overlaid = page[LAYOUT] == "overlaid"
    what = wording.counted_in(reading)
    title = what.noun.capitalize() if what else "Total"
    last = max(total, *map(_last_bar, rolls))
    series = [roll.series_to(last) for roll in rolls]
    if marked and last < high:
        marked = marked._replace(high=min(marked.high, last))
    height = 320 if is_overlaid else 230
    bars = compared(series, title, page[BARS], marked, is_overlaid, height, beside)
    if not hidden and bars.axis:
        beyond = wording.beyond_the_bars(rolls, bars.axis.starts[-1] + bars.axis.width - 1)
        bars = bars._replace(note=f"{bars.note} {beyond}".strip())
    return Charts(bars, "totals", [markup.joined(*headings)] if is_overlaid else headings)
