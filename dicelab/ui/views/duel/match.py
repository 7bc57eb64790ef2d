"""The duel as it stands, which every part of the page is given."""

from typing import NamedTuple

from dicelab import Distribution, Duel, Ties, duel
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.rolls import Roll


class Match(NamedTuple):
    first: Roll
    second: Roll
    ties: Ties
    duel: Duel  # with ties settled


def match_between(first: Roll, second: Roll, ties: Ties) -> Match:
    result = computed("Comparing", _duel, first.chances, second.chances, ties)
    return Match(first, second, ties, result)


def _duel(first: Distribution, second: Distribution, ties: Ties) -> Duel:
    return duel(first, second, ties=ties)
