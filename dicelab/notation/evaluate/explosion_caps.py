"""How likely an exploding die is to be stopped by the cap."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.exact.distribution import ways_of
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.evaluate.pools.modified import one_throw
from dicelab.notation.tree.checks import ordinary_die
from dicelab.notation.tree.nodes import Definition, Node, Number, Pool, Repeat, Sides
from dicelab.notation.tree.steps import Explode
from dicelab.notation.tree.walk import definitions_in, parts_of, pools_in, standalone


def cap_chances(node: Node) -> list[Fraction]:
    """For each kind of exploding die, the chance that one such die reaches the cap.

    Where the number of sides is rolled, it is the chance for the fewest. In a repeat it is the
    chance in the first round.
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
            die, named = pool.die, [*definitions_in(node), *_in_first_rounds(node)]
            if isinstance(die, Sides):
                die = ordinary_die(max(2, chances(standalone(named, die.count)).minimum), die.at)
            faces = ways_of(chances(standalone(named, die)))
            going, stopping = (sum(ways.values()) for ways in one_throw(pool, faces))
            found.append(Fraction(going, going + stopping) ** limits.EXPLOSIONS)
    return found


def _in_first_rounds(node: Node) -> Iterator[Definition]:
    for repeat in (part for part in parts_of(node) if isinstance(part, Repeat)):
        yield from (Definition(name, first) for name, first, _ in repeat.numbers)
        yield from repeat.definitions
