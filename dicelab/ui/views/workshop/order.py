"""The dice that the visitor has ordered: their target, sides and faces."""

from collections import Counter
from typing import NamedTuple

from dicelab import Distribution
from dicelab.notation.tree.nodes import Node
from dicelab.search.twins.find import DiceSet
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.state.settings import Values
from dicelab.ui.views.workshop.settings import EACH

TARGET_COLOUR, NEW_COLOUR = COLOURS[:2]


class Target(NamedTuple):
    name: str
    text: str
    tree: Node
    words: str
    chances: Distribution
    ordinary: DiceSet | None = None  # a plain roll's own dice, with any bonus counted in


class Order(NamedTuple):
    target: Target
    each: tuple[int, ...]  # the sides that were asked for, before owned dice take their places
    low: int
    high: int
    owned: DiceSet = ()  # dice that the set must have
    distinct: bool = False

    @property
    def sides(self) -> tuple[int, ...]:
        return sides_with(self.each, self.owned)

    @property
    def useful_high(self) -> int:
        """A higher face could only make totals that the target never has."""
        others = [*map(min, self.owned), *[self.low] * (len(self.sides) - len(self.owned) - 1)]
        highest_owned = max(map(max, self.owned), default=self.low)
        return max(self.low, highest_owned, self.target.chances.maximum - sum(others))

    @property
    def own_dice(self) -> DiceSet | None:
        """The target's own dice, if they fill the order and other dice could too."""
        dice = () if self.owned else self.target.ordinary or ()
        if sorted(map(len, dice)) != sorted(self.sides) or self.low == self.useful_high:
            return None
        fit = all(self.low <= min(die) and max(die) <= self.high for die in dice)
        return dice if fit and len(self.target.chances.ways) > 1 else None

    @property
    def is_capped(self) -> bool:
        return self.high < self.useful_high


def sides_with(sides: tuple[int, ...], owned: DiceSet) -> tuple[int, ...]:
    """An owned die takes the place of one of its size, or else of the first.

    >>> sides_with((6, 4), ((1, 2, 3, 4),)), sides_with((6, 6), ((1, 2),))
    ((4, 6), (2, 6))
    """
    own = [len(die) for die in owned]
    others = list((Counter(sides) - Counter(own)).elements())
    return (*own, *others[len(others) - max(0, len(sides) - len(own)) :])


def with_sides(sides: tuple[int, ...]) -> Values:
    return {EACH: ",".join(map(str, sides))}
