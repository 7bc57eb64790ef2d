"""The duel as a class meets it: a guess, real rolls to tap in, and a worksheet."""

from fractions import Fraction

from dicelab import Ties
from dicelab.export.worksheet import Worksheet, worksheet_html
from dicelab.ui.classroom.presenter.presenter import ask_audience
from dicelab.ui.classroom.questions import Choice, RealRolls, pile_of
from dicelab.ui.controls import show
from dicelab.ui.render.numbers import decimal
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.views.duel import wording
from dicelab.ui.views.duel.match import Match

_QUESTION = "Who wins more often?"
_DUELS = 30


def ask(page: Page, match: Match) -> bool:
    """Whether the answer may be shown."""
    first, second, ties, duel = match
    about = f"A: {read_back(first)} B: {read_back(second)} {wording.TIE_RULES[ties]}"
    right = 1 if duel.win == duel.loss else 0 if duel.win > duel.loss else 2
    options = (first.name, "Dead even", second.name)
    settings = (first.text, second.text, ties)
    question = Choice(_QUESTION, options, (right,), wording.plain_answer(match), settings)
    return ask_audience(page, about, question, lambda: _real_rolls(match))


def _real_rolls(match: Match) -> RealRolls:
    instructions = "Roll both hands, and tap who won."
    return RealRolls(instructions, (pile_of("Duels", COLOURS[2], _results(match)),))


def _results(match: Match) -> dict[str, Fraction]:
    """A tie is a result only if the rule lets it stand."""
    results = wording.outcomes(match.duel)
    if match.ties is not Ties.DRAW and not match.duel.tie:
        del results["Tie"]
    return results


def worksheet(match: Match) -> None:
    show.say("One page to guess, roll and tally this duel with real dice, and one of answers.")
    show.download("Download the worksheet", lambda: _worksheet(match), "duel-worksheet.html")


def _worksheet(match: Match) -> str:
    players = (match.first, match.second)
    means = " ".join(f"{each.name} averages {decimal(each.chances.mean, 2)}." for each in players)
    sheet = Worksheet(
        question="Who rolls higher?",
        dice={each.name: read_back(each) for each in players},
        guess=f"{_QUESTION} Out of {_DUELS} duels, how many will A win?",
        instructions=f"With a partner, play {_DUELS} duels. The higher total wins. "
        + wording.TIE_RULES[match.ties],
        rolls=_DUELS,
        row_title="Result",
        columns={"Duels": _results(match)},
        answer=wording.plain_answer(match),
        think=[
            ("What total does each player roll on average?", means),
            (
                "Can the player with the worse chance still win most of a few duels?",
                "Yes, unless they can never win. Luck evens out only over many duels.",
            ),
        ],
    )
    return worksheet_html(sheet)
