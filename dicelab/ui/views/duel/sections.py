"""The Duel page's folded sections that describe the duel as it stands."""

import streamlit as st

from dicelab import Margin, Ties, margin_of_victory
from dicelab.simulation.trials import Experiment
from dicelab.ui.controls import show
from dicelab.ui.controls.charts import chart
from dicelab.ui.controls.simulating import simulated, simulation_controls
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup, tables
from dicelab.ui.render.charts.axis import Series, shared_axis
from dicelab.ui.render.charts.frame import Spec, chance_axis, figure
from dicelab.ui.render.charts.traces import trace_of
from dicelab.ui.render.numbers import percent, several
from dicelab.ui.render.palette import NEUTRAL
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.views.duel import wording
from dicelab.ui.views.duel.match import Match


def figures(match: Match) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        show.html(tables.exact_chances("Result", wording.outcomes(match.duel)))
        show.note(wording.TIE_RULES[match.ties])
    with right:
        show.html(tables.summary_of([match.first, match.second]))
        show.note("These describe one roll by each player. ", tables.SUMMARY_NOTE)


def simulation(page: Page, match: Match) -> None:
    simulation_controls(page, "Duels to simulate")
    players = (match.first, match.second)
    tally, trials, note = simulated(page, Experiment((players[0].tree, players[1].tree), True))
    *totals, margins = tally.seen
    exact, seen = map(wording.outcomes, (match.duel, Margin(margins, match.ties).duel))
    rows = ([name, percent(exact[name]), percent(seen[name])] for name in exact)
    show.html(markup.table("Exact and simulated results", ["Result", "Exact", "Simulated"], rows))
    show.note(_what_was_rolled(trials, margins.ways.get(0, 0), match.ties), " ", note)
    for column, roll, rolled in zip(st.columns(2, gap="medium"), players, totals):
        summary = tables.summary({"Exact": roll.chances, "Simulated": rolled})
        with column:
            show.html(markup.heading(roll.name, roll.colour), summary)


def _what_was_rolled(trials: int, tied: int, ties: Ties) -> str:
    rolled = f"{several(trials, 'roll')} of both hands had {several(tied, 'tie')}."
    if ties is Ties.AGAIN:
        return f"{rolled} A tie is rolled again, which leaves {several(trials - tied, 'duel')}."
    return f"{rolled} {wording.TIE_RULES[ties]}"


def margin(match: Match) -> None:
    texts = (match.first.text, match.second.text)
    found = computed("Subtracting", margin_of_victory, *texts, ties=match.ties)
    show.answer(wording.margin_answer(match, found))
    figure, note = margins(found, match.first, match.second)
    chart(figure, "margin", "The chance of each margin of victory")
    show.note(wording.margin_note(match.ties), " ", note)


def margins(margin: Margin, first: Roll, second: Roll) -> tuple[Spec, str]:
    """Each margin in its winner's name and colour; and the axis's note."""
    difference = margin.distribution
    axis = shared_axis([Series.of("", NEUTRAL, difference)])
    traces = []
    for winner, name, colour in (
        (-1, f"{second.name} wins", second.colour),
        (0, "Tie", NEUTRAL),
        (1, f"{first.name} wins", first.colour),
    ):
        if ways := {by: n for by, n in difference.ways.items() if margin.winner(by) == winner}:
            traces.append(trace_of(axis, Series(name, colour, ways, difference.out_of)))
    layout: Spec = {"barmode": "stack", "bargap": 0.12, "showlegend": True, "hovermode": "closest"}
    return figure(traces, axis.layout("Margin"), chance_axis("Chance"), 320, **layout), axis.note
