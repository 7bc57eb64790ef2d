"""The worksheet for Rock-paper-scissors."""

from dicelab import DiceError
from dicelab.export.worksheet import Tally, Worksheet
from dicelab.ui.classroom.worksheets import plain_text
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.rolls import read_several
from dicelab.ui.state.page import Page
from dicelab.ui.views.tournament import audience
from dicelab.ui.views.tournament.contest import Contest, contest_of, faces
from dicelab.ui.views.tournament.settings import EACH, ROLLS

_DUELS = 18


def worksheet(page: Page) -> Worksheet:
    contest = _contest(page)
    names, words = contest.names, audience.dice_described(contest)
    results = ("First", "Tie", "Second")
    columns = {
        f"{names[a]} against {names[b]}": audience.results_of(contest, (a, b), *results)
        for a, b in audience.pairs_of(contest)
    }
    adding = f" Roll {contest.each} of each die, and add them up." if contest.each > 1 else ""
    picking = (
        "First, and take a die that nothing beats."
        if contest.result.unbeaten
        else "Second: whichever die is taken, another one beats it."
    )
    return Worksheet(
        question="Is there a best die?",
        dice={r.name: [die] if (die := faces(r)) else words[r.name] for r in contest.rolls},
        guess=audience.QUESTION,
        instructions=f"Roll each pair against each other {_DUELS} times, "
        f"and mark which is higher.{adding}",
        tally=Tally("Winner", columns, _DUELS),
        answer=audience.plain_answer(contest),
        think=[("Would you rather pick your die first, or second? Why?", picking)],
    )


def _contest(page: Page) -> Contest:
    """Who has picked which die makes no difference on paper."""
    rolls, faults, _ = computed("Working out the chances", read_several, page[ROLLS])
    if faults:
        raise DiceError(plain_text(faults[0].words))
    if len(rolls) < 2:
        raise DiceError(audience.TOO_FEW)
    return contest_of(rolls, page[EACH], picked=0, is_house_first=False)
