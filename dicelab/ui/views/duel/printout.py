"""The duel's worksheet."""

from dicelab.export.worksheet import Tally, Worksheet
from dicelab.ui.classroom.worksheets import named_roll
from dicelab.ui.controls.single_roll import roll_text
from dicelab.ui.render.numbers import decimal
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.views.duel import audience, wording
from dicelab.ui.views.duel.question import match_of
from dicelab.ui.views.duel.settings import PLAYER_A, PLAYER_B

_DUELS = 30


def worksheet(page: Page) -> Worksheet:
    players = (
        named_roll(roll_text(page, PLAYER_A), "Player A"),
        named_roll(roll_text(page, PLAYER_B), "Player B"),
    )
    match = match_of(page, *players)
    means = " ".join(f"{each.name} averages {decimal(each.chances.mean, 2)}." for each in players)
    return Worksheet(
        question=page.spec.question,
        dice={each.name: read_back(each) for each in players},
        guess=f"{audience.QUESTION} Out of {_DUELS} duels, how many will A win?",
        instructions=f"With a partner, play {_DUELS} duels. The higher total wins. "
        + wording.TIE_RULES[match.ties],
        tally=Tally("Result", {"Duels": audience.results_of(match)}, _DUELS),
        answer=wording.plain_answer(match),
        think=[
            ("What total does each player roll on average?", means),
            (
                "Can the player with the worse chance still win most of a few duels?",
                "Yes, unless they can never win. Luck evens out only over many duels.",
            ),
        ],
    )
