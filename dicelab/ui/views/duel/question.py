"""The duel that the page asks about, from its two rolls."""

from dicelab import Ties, duel
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import shortened
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.views.duel.match import Match
from dicelab.ui.views.duel.settings import TIES

_NAMED_LENGTH = 40


def match_of(page: Page, first: Roll, second: Roll) -> Match:
    ties = Ties(page[TIES])
    result = computed("Comparing", duel, first.chances, second.chances, ties=ties)
    return Match(first, second, ties, result)


def subject_of(match: Match) -> str:
    first, second = (shortened(" ".join(roll.text.split()), _NAMED_LENGTH) for roll in match[:2])
    return f"Who rolls higher: {first} or {second}?"
