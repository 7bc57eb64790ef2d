"""A roll's chances once a test is known to hold."""

from collections.abc import Sequence

from dicelab.errors import DiceError
from dicelab.exact.cost import Ways
from dicelab.exact.tables import ascending, mapped
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.tree.build import multiplied
from dicelab.notation.tree.nodes import Choice, Definition, Given, Number
from dicelab.notation.tree.walk import standalone

NEVER_HOLDS = "The test after given never holds, so no throw is left. Give a test that can hold."


def given_ways(definitions: Sequence[Definition], given: Given, ways_for: WaysFor) -> Ways:
    """Both parts are worked out as one roll: twice the total where the test holds, and else 1."""
    doubled = multiplied([given.roll, Number(2)], given.at)
    both = ways_for(standalone(definitions, Choice((given.test,), (doubled, Number(1)))))
    left = {total: ways for total, ways in both.items() if total != 1}
    if not left:
        raise DiceError(NEVER_HOLDS, given.at)
    return ascending(mapped(left, lambda total: total // 2, 5))
