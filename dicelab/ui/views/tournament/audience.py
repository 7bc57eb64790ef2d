"""What a class is asked about these dice: on the screen, and on phones."""

from fractions import Fraction

from dicelab import limits
from dicelab.notation.english.read_back import listed
from dicelab.ui.classroom.presenter.presenter import ask_audience
from dicelab.ui.classroom.questions import Choice, RealRolls, pile_of
from dicelab.ui.controls import show
from dicelab.ui.controls.printing import printable
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.views.tournament import wording
from dicelab.ui.views.tournament.contest import Contest, faces

QUESTION = "Which is the best die: the one that no other beats?"
TOO_FEW = "A contest needs at least two dice. Add another, or pick an example."


def ask(page: Page, contest: Contest) -> bool:
    names, unbeaten = contest.names, tuple(contest.result.unbeaten)
    about = tuple(roll.text for roll in contest.rolls), contest.each
    options = (*names, "There is none")
    question = Choice(QUESTION, options, unbeaten or (len(names),), plain_answer(contest), about)
    dice = " ".join(f"{name}: {words}" for name, words in dice_described(contest).items())
    dice += f" {contest.each} of each are added up." if contest.each > 1 else ""
    return ask_audience(page, dice, question, lambda: _real_rolls(contest))


def plain_answer(contest: Contest) -> str:
    names, result = contest.names, contest.result
    if result.unbeaten:
        return f"Nothing here beats {listed([names[place] for place in result.unbeaten], 'or')}."
    return wording.circle_sentence(names, result.circle)


def dice_described(contest: Contest) -> dict[str, str]:
    return {
        roll.name: f"{', '.join(map(str, die))}." if (die := faces(roll)) else read_back(roll)
        for roll in contest.rolls
    }


def pairs_of(contest: Contest) -> list[tuple[int, int]]:
    """Neighbours in the list, so that the pairs give nothing away."""
    dice = len(contest.rolls)
    return [
        (place, (place + 1) % dice)
        for place in range(min(limits.WORKSHEET_PAIRS, dice - (dice == 2)))
    ]


def results_of(contest: Contest, pair: tuple[int, int], *labels: str) -> dict[str, Fraction]:
    duel = contest.result.table[pair[0]][pair[1]]
    return dict(zip(labels, (duel.win, duel.tie, duel.loss)))


def _real_rolls(contest: Contest) -> RealRolls:
    piles = []
    for pair in pairs_of(contest):
        first, second = (contest.rolls[place] for place in pair)
        results = results_of(contest, pair, f"{first.name} wins", "Tie", f"{second.name} wins")
        piles.append(pile_of(f"{first.name} against {second.name}", first.colour, results))
    return RealRolls("Roll two of the dice against each other, and tap the winner.", tuple(piles))


def nets(contest: Contest) -> None:
    dice = [die for roll in contest.rolls if (die := faces(roll))]
    if len(dice) < len(contest.rolls):
        show.say("One of these rolls has too many sides to print as a die.")
        return
    printable(dice, names=contest.names)
