"""The duel as it stands, and as a worker finds it with other numbers of dice."""

from typing import NamedTuple

from dicelab import (
    Duel,
    DuelMap,
    FairDice,
    Ties,
    duel_map,
    fair_number_of_dice,
    limits,
)
from dicelab.budget import budgeted
from dicelab.notation.writing import simple_parts
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.settings import DICE

_SPECIAL_ROLLS_SHARE = 0.3  # of one answer's work; the nearest numbers of dice are tried first
_FEWER = "Close a fold, or roll fewer dice."


class Match(NamedTuple):
    first: Roll
    second: Roll
    ties: Ties
    duel: Duel  # with ties settled


def fairest_dice(first: str, second: str, for_first: bool, ties: Ties) -> FairDice | None:
    with budgeted(_answers_for(first if for_first else second), _FEWER):
        return fair_number_of_dice(
            first, second, change="first" if for_first else "second", ties=ties, most=DICE.high
        )


def nearby_duels(first: str, second: str, ties: Ties) -> DuelMap | None:
    with budgeted(_answers_for(first, second), _FEWER):
        return duel_map(first, second, ties=ties)


def _answers_for(*varied: str) -> float:
    """The budget for trying numbers of dice. Special rolls would use all of the page's."""
    return limits.PAGE_ANSWERS if all(map(simple_parts, varied)) else _SPECIAL_ROLLS_SHARE
