"""How near the sum of many copies of one die comes to the normal curve."""

from dataclasses import dataclass
from fractions import Fraction
from math import fsum
from statistics import NormalDist

from dicelab import limits
from dicelab.budget import budgeted, paced
from dicelab.errors import whole_number
from dicelab.exact.cost import stride_of
from dicelab.exact.distribution import Distribution, ways_of
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.tree.nodes import Number, Pool
from dicelab.questions.arguments import RollOrFaces, as_roll, tree_of_totals


@dataclass(frozen=True)
class Bell:
    """The bars are exact. The curve is not made of fractions, so its figures are floats."""

    distribution: Distribution
    deviation: float
    step: int  # a bar's width: 2 if the totals are all odd or all even, and so on
    distance: float  # the share of the bars that stands above the curve, from 0 to 1

    @property
    def mean(self) -> Fraction:
        return self.distribution.mean

    def height(self, total: float) -> float:
        """The curve on the scale of the bars' chances. With only one total, it is that bar."""
        if not self.deviation:
            return float(total == self.mean)
        return self.step * NormalDist(0, self.deviation).pdf(float(Fraction(total) - self.mean))


@budgeted(2)
def bell(die: RollOrFaces, dice: int) -> Bell:
    """The sum of so many of one die, with the normal curve of the same mean and deviation.

    >>> [round(bell("1,1,1,2,6", n).distance, 2) for n in (1, 30)]
    [0.6, 0.03]
    """
    count = whole_number(dice, "The number of dice", 1, limits.DICE)
    bars = chances(Pool(Number(count), tree_of_totals(as_roll(die))))
    step = stride_of(ways_of(bars)) or 1
    deviation = bars.standard_deviation
    if not deviation:
        return Bell(bars, 0.0, step, 0.0)
    # Measured from the lowest total, so that large totals lose nothing as floats.
    curve = NormalDist(float(bars.mean - bars.minimum), deviation)

    def excess(total: int, ways: int) -> float:
        middle = total - bars.minimum
        return ways / bars.out_of - (curve.cdf(middle + step / 2) - curve.cdf(middle - step / 2))

    # Bars and curve each hold 1 in all, so what stands above equals what is missing below.
    distance = fsum(max(0.0, excess(*bar)) for bar in paced(bars.ways.items(), 40))
    return Bell(bars, deviation, step, distance)
