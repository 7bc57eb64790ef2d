"""How likely an exploding die is to be stopped by the cap."""

from contextlib import suppress
from fractions import Fraction

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.exact.distribution import ways_of
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.evaluate.pools import one_throw
from dicelab.notation.parser.faces import ordinary_die
from dicelab.notation.tree.nodes import Node, Number, Pool, Sides
from dicelab.notation.tree.steps import Explode
from dicelab.notation.tree.walk import definitions_in, pools_in, under


def cap_chances(node: Node) -> list[Fraction]:
    """For each kind of exploding die, the chance that one such die reaches the cap.

    Where the number of sides is rolled, it is the chance for the fewest.
    """
    kinds = {
        Pool(Number(1), pool.die, step.reroll, step._replace(reroll=None)): None
        for pool in pools_in(node)
        for step in pool.steps
        if isinstance(step, Explode) and not step.once and step.most is None
    }
    found = []
    for pool in kinds:
        with suppress(DiceError):  # a die in a branch that is never taken may have no meaning
            die, named = pool.die, definitions_in(node)
            if isinstance(die, Sides):
                die = ordinary_die(max(2, chances(under(named, die.count)).minimum), die.at)
            faces = ways_of(chances(under(named, die)))
            going, stopping = (sum(ways.values()) for ways in one_throw(pool, faces))
            found.append(Fraction(going, going + stopping) ** limits.EXPLOSIONS)
    return found
