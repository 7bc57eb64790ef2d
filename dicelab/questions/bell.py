"""How near the sum of many copies of one die comes to the normal curve."""

from dataclasses import dataclass
from fractions import Fraction
from math import fsum, gcd
from statistics import NormalDist

from dicelab.budget import paced
from dicelab.exact.distribution import Distribution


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


def bell_over(bars: Distribution) -> Bell:
    step = gcd(*(total - bars.minimum for total in bars.ways)) or 1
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
