"""The match on Rock-paper-scissors: the visitor taps a die, and plays the house."""

from functools import partial
from typing import Any

from dicelab.notation.tree.nodes import Sum, Term
from dicelab.questions.duel.outcome import Ties, settled
from dicelab.simulation.games import WINS_NEEDED
from dicelab.simulation.replay import DUEL_BARS
from dicelab.simulation.trials import Experiment
from dicelab.ui.render.numbers import whole_percent
from dicelab.ui.stage.hands import Json, hand_data
from dicelab.ui.stage.reel import DuelsToWin, Scene, next_seed
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import SEED
from dicelab.ui.views.tournament.contest import Contest
from dicelab.ui.views.tournament.settings import EACH, OFFER, PICK, PLAY


def match(page: Page, contest: Contest) -> Scene:
    rolls, each, table = contest.rolls, contest.each, contest.result.table
    yours, house = contest.picked, contest.reply
    exact: Json = {"beats": sorted(contest.result.arrows), "circle": contest.result.circle}
    source = None
    if page[PLAY] == yours + 1:
        hands = tuple(Sum((Term("+", rolls[place].tree),) * each) for place in (yours, house))
        source = DuelsToWin(Experiment(hands, is_duel=True), DUEL_BARS)
        exact["houseWins"] = whole_percent(settled(table[house][yours], Ties.AGAIN).win)
        exact["isHouseAhead"] = table[house][yours].win > table[house][yours].loss
    setup = {
        "dice": [hand_data(roll) for roll in rolls],
        "yours": yours if source else None,
        "house": house if source or page[OFFER] else None,
        "each": each,
        "isOffer": page[OFFER],
        "needed": WINS_NEEDED,
    }
    dice = tuple(roll.chances for roll in rolls)
    return Scene("./match.js", source, setup, exact, dice, partial(_chosen, len(rolls), page[SEED]))


def _chosen(dice: int, seed: int, choice: Any) -> Json:
    if type(choice) is int and 0 <= choice < dice:
        return {PLAY: choice + 1, PICK: choice + 1}
    afresh: Json = {PLAY: 0, SEED: next_seed(seed)}
    if choice in ("offer", "first"):
        afresh |= {OFFER: choice == "offer", EACH: 2 if choice == "offer" else 1}
    return afresh
