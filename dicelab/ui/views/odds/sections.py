"""The figures behind the answer: tables, multiples, a CSV file and lines of Python."""

from collections.abc import Sequence
from functools import partial

from dicelab import Multiples, multiples, odds_csv, read_rules
from dicelab.export.results import has_room_for_counts
from dicelab.notation.tree.nodes import BestRerolls, Given, Repeat
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup, tables
from dicelab.ui.render.numbers import decimal, exactly, percent, roughly
from dicelab.ui.render.sentences import some
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds.box import last_good_in_fold, show_notes
from dicelab.ui.views.odds.charts import labelled
from dicelab.ui.views.odds.counting import has
from dicelab.ui.views.odds.drawn import Drawn, with_totals
from dicelab.ui.views.odds.python_lines import python_lines
from dicelab.ui.views.odds.reading import Note, Reading
from dicelab.ui.views.odds.settings import ASK, FOCUS, RULES, TOTAL


def summary(rolls: Sequence[Drawn]) -> None:
    if numbered := with_totals(rolls):
        show.html(tables.summary_table({roll.badge: _figures(roll) for roll in numbered}))
        show.note(tables.SUMMARY_NOTE)
    for roll in rolls:
        if roll.words:
            show.html(tables.exact_chances(roll.badge, roll.chances_by_word))


def _figures(roll: Drawn) -> dict[str, str]:
    """Of a count that is cut short, the mean is exact, but not what rests on its longest games."""
    figures, result = tables.figures_of(roll.chances, roll.label), roll.result
    if not result.is_cut_short:
        return figures
    unknown = "not worked out"
    ends = {"Minimum": unknown} if result.missing_from is None else {}
    return (
        figures
        | ends
        | {
            tables.MEAN: unknown if result.mean is None else decimal(result.mean),
            tables.DEVIATION: unknown,
            "Likeliest": some([roll.label(mode) for mode in roll.modes]),
            "Maximum": unknown if roll.tail is None else "no limit",
        }
    )


def full_table(page: Page, reading: Reading, rolls: Sequence[Drawn]) -> None:
    if len(rolls) > 1:
        names = {number: markup.literal(roll.name) for number, roll in enumerate(rolls, 1)}
        widgets.choice(page, FOCUS, "Roll", names, "in_full")
    roll = rolls[page[FOCUS] - 1]
    if roll.words:
        show.html(tables.exact_chances(roll.badge, roll.chances_by_word))
    else:
        ways = roughly(roll.chances.out_of)
        has_ways = not has(roll.result, Repeat)  # a game has no fixed set of throws to count
        if reading.is_list and has_ways and not has(roll.result, BestRerolls, Given):
            show.say(roll.badge, f" can land in {ways} equally likely ways.")
        elif has_ways:
            show.say(roll.badge, f" has its ways counted out of {ways}.")
        number = widgets.table_page(page, len(roll.chances.ways))
        show.html(tables.every_total(roll.chances, number, roll.label, has_ways))
    _download(reading)


def _download(reading: Reading) -> None:
    results = {result.name: result for result in reading.results}
    is_exact = has_room_for_counts(
        [(name, each.distribution) for name, each in results.items() if each.distribution]
    )
    show.download("Download all rolls (CSV)", partial(odds_csv, results, is_exact), "odds.csv")
    if not is_exact:
        show.note(
            "The counts are too long for a spreadsheet, so the CSV has percentages only. "
            "Python gives them in full."
        )


def by_multiples(page: Page, every_roll: Sequence[Drawn]) -> None:
    rolls = with_totals(every_roll)
    if not rolls:
        show.say("Only numbers have multiples, and these rolls give words.")
        return
    if endless := [roll.name for roll in rolls if roll.result.is_cut_short]:
        show.say(f"There is no end to the values of {some(endless)}, so not all can be labelled.")
        if not (rolls := [roll for roll in rolls if not roll.result.is_cut_short]):
            return
    widgets.text_area(page, RULES, "Give words to divisors, one a line", height=110)
    read = last_good_in_fold(page, RULES, "The words", read_rules)
    if read is None:
        return
    if page.last_good[RULES] == page[RULES]:
        remarks = (*read.set_aside, *read.doubts)
        show_notes(page, RULES, [Note(each.number, each.note, each.offers) for each in remarks])
    found = computed("Labelling", multiples, *(roll.chances for roll in rolls), rules=read.rules)
    comparison = labelled([roll.series for roll in rolls], found.words, found.labels)
    side_by_side(comparison, "multiples", [markup.heading(r.name, r.colour) for r in rolls])
    show.html(_chances_by_label(rolls, found))


def _chances_by_label(rolls: Sequence[Drawn], found: Multiples) -> markup.Html:
    def cells(label: str) -> list[markup.Html]:
        chances = [each[label] for each in found.chances]
        return [markup.joined(percent(p), " = ", markup.long_number(exactly(p))) for p in chances]

    rows = ([label or "No word", *cells(label)] for label in found.labels)
    headers = ["Label", *(roll.badge for roll in rolls)]
    return markup.table("The chance of each label", headers, rows, css="tall")


def python(page: Page, reading: Reading) -> None:
    show.code(python_lines(reading, page[ASK], page[TOTAL]))
