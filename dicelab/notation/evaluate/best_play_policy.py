"""The best choices for a rule, for those who play it out: the roller, and the visitor's game."""

from dicelab.exact.best_play import Policy
from dicelab.notation.evaluate.best_play import best_play
from dicelab.notation.evaluate.chances import ways_for
from dicelab.notation.tree.nodes import Rule


def policy_for(rule: Rule) -> Policy:
    """`rule` is a whole line that has `best_rerolls`."""
    return best_play(rule, ways_for).policy
