"""Odds: what can I expect from this roll?"""

from functools import partial

from dicelab import DiceError
from dicelab.ui.classroom.worksheets import worksheet_section
from dicelab.ui.controls import folds, heading, layout, show, widgets
from dicelab.ui.controls.folds import fold, section
from dicelab.ui.controls.pasted_table import list_columns
from dicelab.ui.render.markup import joined
from dicelab.ui.render.sentences import some
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import OPEN, Setting, Value
from dicelab.ui.views.odds import (
    answer,
    audience,
    box,
    guide,
    overview,
    sections,
    wording,
)
from dicelab.ui.views.odds.drawn import Drawn, drawn_from
from dicelab.ui.views.odds.gallery.examples import game_of
from dicelab.ui.views.odds.gallery.menu import examples_menu
from dicelab.ui.views.odds.horses import screen as horses
from dicelab.ui.views.odds.question import question_controls, settle_total
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.settings import (
    BARS,
    DIALECT,
    FINISH,
    FOCUS,
    HORSES,
    LAYOUT,
    ROLLS,
)
from dicelab.ui.views.odds.sliders import bonus_slider, sliders
from dicelab.ui.views.odds.sweep.section import what_if
from dicelab.ui.views.odds.why_bell import why_the_bell
from dicelab.ui.why import explain
from dicelab.ui.why.panel import Hand


def controls(page: Page) -> tuple[Reading, list[Drawn]]:
    examples_menu(page)
    box.text_box(page)
    guide.way_back(page)
    now, reading = box.checked(page)
    list_columns(page, ROLLS)
    box.remarks(page, now)
    sliders(page, now, reading)
    settle_total(page, reading)
    question_controls(page, reading)
    widgets.more_options(page, partial(options, reading=now))
    hidden: dict[Setting[Value], str] = {
        BARS: f"each bar shows the chance of {wording.ASKING[page[BARS]]} its total",
        LAYOUT: "the charts are overlaid",
        DIALECT: f"rolls are read as {wording.DIALECTS[page[DIALECT]]} reads them",
    }
    widgets.in_force(page, hidden, "Back to the usual")
    rolls = drawn_from(reading, overview.places_drawn(page, reading))
    box.in_plain_words(page, reading, rolls)
    return reading, rolls


def options(page: Page, reading: Reading) -> None:
    bonus_slider(page, reading)
    widgets.choice(page, BARS, "Each bar shows the chance of", wording.ASKING)
    widgets.choice(page, LAYOUT, "Charts", {"apart": "side by side", "overlaid": "overlaid"})
    widgets.choice(page, DIALECT, "Read the rolls as they are written in", wording.DIALECTS)


def bell(page: Page) -> folds.Section:
    return section("bell", "Why the bell?", why_the_bell, page)


def subject_of(page: Page, reading: Reading) -> str:
    if "bell" in page[OPEN]:
        return "What happens when you add up many dice?"
    if game := game_of(reading.text):
        return game.title
    if reading.asked or not reading.results:
        return " ".join(reading.text.split())
    return some([result.name for result in reading.results], 3)


def chances(page: Page, reading: Reading, rolls: list[Drawn]) -> None:
    heading.ask(
        page, wording.presented_title(reading) if page.is_presenting else page.spec.question
    )
    page.subject = subject_of(page, reading)
    if rolls and not audience.ask(page, rolls, wording.counted_in(reading)):
        answer.picture(page, reading, rolls, hidden=True)
        return
    if missing := joined(wording.missing(reading.results), wording.unfollowed(reading.results)):
        show.html(missing)
    if overview.has_many(reading):
        overview.overview(page, reading, rolls)
    if not rolls:
        folds.why(page, bell(page))
        return
    answer.sentence(page, reading, rolls)
    answer.picture(page, reading, rolls, hidden=False)
    hands = [Hand(*roll.hand[:5], roll.tail) for roll in rolls]
    asked = [answer.asked_of(page, roll) for roll in rolls]
    counting = section("why", "Count the throws", explain.rolls, page, hands, asked)
    # Words are not added up, so they make no bell.
    has_bell = "bell" in page[OPEN] or not all(roll.words for roll in rolls)
    folds.why(page, counting, *[bell(page)] * has_bell)
    figures(page, reading, rolls)


def race(page: Page, reading: Reading, rolls: list[Drawn]) -> None:
    heading.ask(page, "Which horse wins the race?")
    try:
        meeting = horses.Meeting(rolls[0], page[FINISH])
    except DiceError as error:
        horses.called_off(page, error)
        return
    if len(rolls) > 1:
        with layout.controls():
            show.note("Only the first roll is raced: ", rolls[0].badge, ".")
    if horses.show_race(page, meeting):
        asked = [horses.favourite(meeting)]
        folds.why(
            page,
            section("why", "Count the throws", explain.rolls, page, [rolls[0].hand], asked),
            section("track", "One throw, or a whole race", horses.long_track, meeting),
        )
        exact = section("table", "Exact fractions", horses.exact_chances, meeting)
        fold(page, "Print a worksheet, or check the figures", worksheet_section(page), exact)


def figures(page: Page, reading: Reading, rolls: list[Drawn]) -> None:
    page.fit(FOCUS, 1, len(rolls))
    fold(page, "What if a number changes?", section("sweep", "", what_if, page, reading, rolls))
    fold(
        page,
        "Tables, a worksheet and Python",
        section("summary", "Summary", sections.summary, rolls),
        section("table", "Every total", sections.full_table, page, reading, rolls),
        worksheet_section(page),
        section("multiples", "Multiples: Fizz and Buzz", sections.by_multiples, page, rolls),
        section("python", "The same in Python", sections.python, page, reading),
    )


def main(page: Page) -> None:
    with layout.controls(wide=box.needs_width(page)):
        reading, rolls = controls(page)
    if page[HORSES] and rolls:
        race(page, reading, rolls)
    else:
        chances(page, reading, rolls)
    fold(
        page,
        "How to write your own",
        section("notation", "Rolls", guide.notation),
        section("writing", "Rules", guide.rules, page),
        section("programs", "AnyDice, Roll20 and Foundry", guide.programs, page),
    )


main(this_page())
