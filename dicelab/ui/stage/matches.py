"""The match on Rock-paper-scissors: the visitor taps a die, and plays the house."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.notation.tree.nodes import Sum, Term
from dicelab.questions import tournament
from dicelab.questions.duel.outcome import Ties, settled
from dicelab.questions.tournament import bait
from dicelab.simulation.matches import WINS_NEEDED, match_length
from dicelab.simulation.replay import DUEL_BARS
from dicelab.simulation.trials import Experiment
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.numbers import whole_percent
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.hands import Json, hand_data
from dicelab.ui.stage.reel import Extent, Rolled, Scene, next_seed
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import SEED, Switch, Whole

PLAY = Whole("play", 0, 0, limits.ROLLS)  # the die tapped, counted from 1
OFFER = Switch("offer")  # whether the house picks first


@dataclass(frozen=True)
class _Match(Rolled):
    def extent(self, seed: int) -> Extent:
        yours, theirs = self.experiment.rolls
        return Extent(match_length(yours, theirs, seed))


def match(page: Page, rolls: Sequence[Roll]) -> Scene:
    """For a page with the settings `PLAY`, `OFFER`, `pick` and `each`, all of which it changes."""
    dice, each = tuple(roll.chances for roll in rolls), cast(int, page.values["each"])
    single = computed("Playing every pair", _duels, dice, 1)
    table = computed("Playing every pair", _duels, dice, each)
    yours = page[PLAY] - 1 if 1 <= page[PLAY] <= len(rolls) else None
    house = bait(single, table) if page[OFFER] else None
    if yours == house:
        yours = None
    source, exact = None, _circle(table)
    if yours is not None:
        house = tournament.strongest_against(table, yours) if house is None else house
        hands = tuple(Sum((Term("+", rolls[place].tree),) * each) for place in (yours, house))
        source = _Match(Experiment(hands, is_duel=True), DUEL_BARS)
        exact["houseWins"] = whole_percent(settled(table[house][yours], Ties.AGAIN).win)
        exact["isHouseAhead"] = table[house][yours].win > table[house][yours].loss
    setup = {
        "dice": [hand_data(roll) for roll in rolls],
        "yours": yours,
        "house": house,
        "each": each,
        "isOffer": page[OFFER],
        "needed": WINS_NEEDED,
    }
    return Scene("./match.js", source, setup, exact, dice, partial(_chosen, len(rolls), page[SEED]))


def _duels(dice: Sequence[Distribution], each: int) -> tournament.Table:
    return tournament.tournament(dice, each=each).table


def _circle(table: tournament.Table) -> Json:
    beats = tournament.arrows(table)
    return {"beats": sorted(beats), "circle": tournament.longest_cycle(beats)}


def _chosen(dice: int, seed: int, choice: Any) -> Json:
    if type(choice) is int and 0 <= choice < dice:
        return {PLAY: choice + 1, "pick": choice + 1}
    afresh: Json = {PLAY: 0, SEED: next_seed(seed)}
    if choice in ("offer", "first"):
        afresh |= {OFFER: choice == "offer", "each": 2 if choice == "offer" else 1}
    return afresh
