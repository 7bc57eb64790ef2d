"""A rule whose pool is rethrown as well as it can be."""

from dicelab.errors import DiceError
from dicelab.exact.cost import Ways
from dicelab.notation.evaluate.pool_queries import WaysFor
from dicelab.notation.tree.nodes import Rule


def rule_ways(rule: Rule, ways_for: WaysFor) -> Ways:
    raise DiceError("This rule cannot be worked out yet.")
