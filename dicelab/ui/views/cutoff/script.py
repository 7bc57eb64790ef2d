"""Cut-off: keep rolling until the total passes a number. Where do you stop?"""

import streamlit as st

from dicelab import DiceError, Run
from dicelab.exact.walk import check_moves
from dicelab.simulation.trials import Experiment
from dicelab.ui.classroom.guess import guess_switch
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.controls.folds import anchor, fold, section
from dicelab.ui.controls.simulating import simulated, simulation_controls
from dicelab.ui.controls.single_roll import single_roll, typing_button
from dicelab.ui.controls.typed import answer_area
from dicelab.ui.host.navigation import link_button
from dicelab.ui.render import markup
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.hand_picture import hand, hand_heading
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.stage import scenes
from dicelab.ui.stage.player import show_stage
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.views.cutoff import audience, sections, wording
from dicelab.ui.views.cutoff.sections import landing, run_of
from dicelab.ui.views.cutoff.settings import CUTOFF, EXAMPLES, OVER, THROW, UNTIL


def ask(page: Page) -> Roll | None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="top_row"):
        widgets.examples(page, EXAMPLES)
        if not page.is_presenting:
            widgets.menu(page, "simulation", "Simulation", simulation_menu)
        typing_button(page, "Type a roll", THROW)
        guess_switch(page)
    dice, stop = st.columns(2, gap="medium")
    with stop, st.container(gap="xsmall"):
        widgets.slider(page, CUTOFF, "Cut-off")
        rules = {"passes": "More than the cut-off", "reaches": "Reach or pass it"}
        widgets.choice(
            page, UNTIL, "When to stop", rules, label_visibility="collapsed", width="stretch"
        )
    with dice, st.container(gap="xsmall"):
        labels = ("Dice per throw", "Sides", "Your throw")
        return single_roll(page, THROW, labels, "Each throw", COLOURS[0], check_moves)


def simulation_menu(page: Page) -> None:
    with st.container(width=360):
        simulation_controls(page, "Runs to simulate")


def exact_beside_simulated(page: Page, throw: Roll, run: Run) -> None:
    series = [Series.of("Exact", throw.colour, run.final)]
    words = markup.small(f"Each throw: {read_back(throw)}")
    headings = [markup.heading("Exact", throw.colour, hand(throw), words)]
    try:
        tally, runs, note = simulated(page, Experiment((throw.tree,), cutoff=run.last_going))
    except DiceError as error:
        note = f"No simulation is shown. {error.message}"
    else:
        series.append(Series.of("Simulated", COLOURS[1], tally.seen[0]))
        facts = markup.small(wording.simulated_runs(runs, tally.mean_throws))
        headings.append(markup.heading("Simulated", COLOURS[1], facts))
    side_by_side(compared(series, "Final total"), "finals", headings)
    if note:
        show.note(note)


def answer(page: Page, throw: Roll, run: Run) -> None:
    is_shown = audience.ask(page, throw, run)
    if is_shown:
        show.answer(wording.cutoff_answer(run))
        exact_beside_simulated(page, throw, run)
    else:
        show.html(hand_heading(throw))
    with anchor("roll"):
        scene = scenes.hops(throw, run.cutoff, run.final, run.reach)
        show_stage(page, scene, hidden=not is_shown)
    page.restart_with(OVER, (throw.text, run.cutoff, run.reach), int(not run.reach))
    if is_shown:
        folds(page, throw, run)


def folds(page: Page, throw: Roll, run: Run) -> None:
    fold(
        page,
        "Why it stops there",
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
        "Print a worksheet, or take the fractions",
        section("worksheet", "Worksheet", audience.worksheet, throw, run),
        section("exact", "Exact fractions", sections.fractions, page, run),
    )
    if not page.is_presenting:
        label = "Games: when to stop, and how long a board takes"
        link_button(label, "race", {}, icon=":material/arrow_forward:")


def main(page: Page) -> None:
    throw, reach = ask(page), page[UNTIL] == "reaches"
    if reach and not page[CUTOFF]:
        show.answer("You start on 0, so you are there before the first throw. Raise the cut-off.")
    elif throw:
        run = run_of(throw.chances, page[CUTOFF], reach)
        with answer_area():
            answer(page, throw, run)


main(this_page())
