"""The duel as a class meets it: a guess, and real rolls to tap in."""

from fractions import Fraction

from dicelab import Ties
from dicelab.ui.classroom.presenter.presenter import ask_audience
from dicelab.ui.classroom.questions import Choice, RealRolls, pile_of
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.views.duel import wording
from dicelab.ui.views.duel.match import Match

QUESTION = "Who wins more often?"


def ask(page: Page, match: Match) -> bool:
    """Whether the answer may be shown."""
    first, second, ties, duel = match
    about = f"A: {read_back(first)} B: {read_back(second)} {wording.TIE_RULES[ties]}"
    right = 1 if duel.win == duel.loss else 0 if duel.win > duel.loss else 2
    options = (first.name, "Dead even", second.name)
    settings = (first.text, second.text, ties)
    question = Choice(QUESTION, options, (right,), wording.plain_answer(match), settings)
    return ask_audience(page, about, question, lambda: _real_rolls(match))


def _real_rolls(match: Match) -> RealRolls:
    instructions = "Roll both hands, and tap who won."
    return RealRolls(instructions, (pile_of("Duels", COLOURS[2], results_of(match)),))


def results_of(match: Match) -> dict[str, Fraction]:
    """A tie is a result only if the rule lets it stand."""
    results = wording.outcomes(match.duel)
    if match.ties is not Ties.DRAW and not match.duel.tie:
        del results["Tie"]
    return results
