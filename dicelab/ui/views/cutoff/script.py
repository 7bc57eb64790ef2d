"""Cut-off: keep rolling until the total passes a number. Where do you stop?"""

from dicelab import Run
from dicelab.exact.running_total import check_moves
from dicelab.ui.classroom.worksheets import worksheet_section
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.controls.folds import fold, section, why
from dicelab.ui.controls.single_roll import single_roll, typing_button
from dicelab.ui.render import markup
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.stage import scenes
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.views.cutoff import audience, charts, sections, wording
from dicelab.ui.views.cutoff.sections import landing, run_of
from dicelab.ui.views.cutoff.settings import CUTOFF, EXAMPLES, OVER, THROW, UNTIL


def options(page: Page) -> None:
    rules = {"passes": "Past the cut-off", "reaches": "On it or past it"}
    widgets.choice(page, UNTIL, "When to stop", rules)
    typing_button(page, "Type a roll", THROW)


def ask(page: Page) -> Roll | None:
    with layout.controls():
        widgets.examples(page, EXAMPLES)
        widgets.slider(page, CUTOFF, "Cut-off")
        labels = ("Dice per throw", "Sides", "Your throw")
        throw = single_roll(page, THROW, labels, "Each throw", COLOURS[0], check_moves)
        widgets.more_options(page, options)
    return throw


def answer(page: Page, throw: Roll, run: Run) -> None:
    if is_shown := audience.ask(page, throw, run):
        show.answer(wording.cutoff_answer(run))
    bars = charts.final_totals(run, throw.colour)
    key = markup.heading(
        "Exact",
        throw.colour,
        markup.tag("h2", markup.named("Simulated", COLOURS[1])),
        markup.small(f"Each throw: {read_back(throw)}"),
    )
    scene = scenes.hops(throw, bars, run.cutoff, run.reach)
    show_picture(page, scene, Charts(bars, "finals", [key]), hidden=not is_shown)
    page.restart_with(OVER, (throw.text, run.cutoff, run.reach), int(not run.reach))
    if is_shown:
        folds(page, throw, run)


def folds(page: Page, throw: Roll, run: Run) -> None:
    why(
        page,
        section("why", "The last step", sections.why, page, run),
        section("settling", "How the overshoot settles", sections.overshoots, run),
        section("rule", "Test a rule of thumb", sections.rule_of_thumb, page, run),
    )
    fold(
        page,
        "Will I land on a square?",
        section("landing", "Land on a square", landing, page, run.throw),
    )
    fold(page, "How many throws?", section("throws", "How many throws?", sections.throws, run))
    fold(
        page,
        "Print a worksheet, or check the figures",
        worksheet_section(page),
        section("exact", "Exact fractions", sections.fractions, page, run),
        section("simulation", "A long simulation", sections.simulation, page, throw, run),
    )


def main(page: Page) -> None:
    throw, reach = ask(page), page[UNTIL] == "reaches"
    if reach and not page[CUTOFF]:
        show.answer(audience.NO_RUN)
    elif throw:
        run = run_of(throw.chances, page[CUTOFF], reach)
        answer(page, throw, run)


main(this_page())
