"""A match against the house: duels until one side has won enough of them."""

from dicelab import limits
from dicelab.notation.tree.nodes import Node
from dicelab.simulation.replay import DUEL_BARS, replay
from dicelab.simulation.trials import Experiment

WINS_NEEDED = 7


def match_length(first: Node, second: Node, seed: int) -> int:
    """The throws that a match takes. A tie scores nothing."""
    duels = Experiment((first, second), is_duel=True)
    for stop in replay(duels, seed, DUEL_BARS, (), range(1, limits.MATCH_THROWS + 1)):
        losses, _, wins = stop.tallies[-1]
        if max(wins, losses) == WINS_NEEDED:
            return stop.trials
    return limits.MATCH_THROWS
