"""Which totals a set of charts shows, and in what form, so that any answer draws quickly."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import gcd
from typing import NamedTuple

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.ui.render.charts.frame import Spec
from dicelab.ui.render.charts.ticks import named_axis, round_step, whole_axis

_GROUPS = 300
_TAIL = 20_000  # each end may lose 1 roll in this many


class Series:
    """One contestant's counts. They may add up to less than `out_of`."""

    has_every_total = True  # false of a count with no greatest value

    def __init__(self, name: str, colour: str, ways: Mapping[int, int], out_of: int) -> None:
        self.name, self.colour, self.ways, self.out_of = name, colour, ways, out_of
        self.totals = list(ways)
        self._below = [0, *accumulate(ways.values())]

    @classmethod
    def of(cls, name: str, colour: str, chances: Distribution) -> "Series":
        return cls(name, colour, chances.ways, chances.out_of)

    def ways_under(self, total: int) -> int:
        return self._below[bisect_left(self.totals, total)]

    def bulk(self) -> tuple[int, int]:
        """The lowest and highest totals once the rarest are set aside."""
        spare = self._below[-1] // _TAIL
        first = bisect_right(self._below, spare) - 1
        last = bisect_left(self._below, self._below[-1] - spare) - 1
        return self.totals[first], self.totals[last]


class Axis(NamedTuple):
    starts: Sequence[int]  # the first total of each bar; a list when bars are spaced out evenly
    width: int  # the totals in one bar
    note: str

    @property
    def has_bars(self) -> bool:
        return len(self.starts) <= limits.CHART_BARS

    def ways(self, series: Series, question: str = "exactly") -> list[int]:
        if question == "at_least":
            return [series.out_of - series.ways_under(start) for start in self.starts]
        if question == "at_most":
            return [series.ways_under(start + 1) for start in self.starts]
        if self.width == 1:
            return [series.ways.get(start, 0) for start in self.starts]
        return [series.ways_under(s + self.width) - series.ways_under(s) for s in self.starts]

    def positions(self) -> list[int]:
        return list(self.starts if isinstance(self.starts, range) else range(len(self.starts)))

    def position_of(self, total: int) -> float:
        """Where the boundary just below a total lies."""
        place = bisect_left(self.starts, total) - 0.5
        if isinstance(self.starts, range):
            return self.starts.start + place * self.starts.step
        return place

    def layout(self, title: str, across: int = 1) -> Spec:
        ends = self.position_of(self.starts[0]), self.position_of(self.starts[-1] + 1)
        if isinstance(self.starts, range):
            return whole_axis(title, *ends, across, self.starts)
        return named_axis(title, [f"{total:,}" for total in self.starts], across, may_skip=True)


def shared_axis(series: Sequence[Series]) -> Axis:
    totals = sorted({total for each in series for total in each.totals})
    stride = gcd(*[total - totals[0] for total in totals]) or 1
    starts, notes = range(totals[0], totals[-1] + 1, stride), []
    if len(starts) > limits.CHART_UNTRIMMED:
        lows, highs = zip(*(each.bulk() for each in series))
        bulk = range(min(lows), max(highs) + 1, stride)
        if len(bulk) > limits.CHART_BARS and len(totals) <= limits.CHART_SPACED_OUT:
            return Axis(totals, 1, "Only totals that can happen are drawn, evenly spaced.")
        if len(bulk) < len(starts):
            starts = bulk
            drawn = f"Drawn from {bulk[0]:,} to {bulk[-1]:,}"
            notes.append(
                f"{drawn}, where 99.99% or more of the chance lies."
                f" The full range is {totals[0]:,} to {totals[-1]:,}."
                if all(each.has_every_total for each in series)
                else f"{drawn}."
            )
    width = 1
    if len(starts) > limits.CHART_POINTS:
        width = stride * round_step(len(starts) / _GROUPS)
        starts = range(starts.start, starts.stop, width)
        notes.append(f"Totals are drawn in groups of {width:,}.")
    elif len(starts) > limits.CHART_BARS:
        notes.append("The bars are too thin to draw apart, so they form one shape.")
    return Axis(starts, width, " ".join(notes))
