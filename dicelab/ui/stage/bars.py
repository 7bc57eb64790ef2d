"""Chooses the bars that rolls pile up in: few enough that a single roll can be seen."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import gcd

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.simulation.replay import Bars
from dicelab.ui.render.charts.ticks import round_step
from dicelab.ui.stage.hands import Json

_FEWEST_BARS = 6
_TAIL = 2_000  # an end bar takes the totals beyond it, which come 1 roll in this many


def bars_for(each: Sequence[Distribution]) -> Bars:
    """
    >>> bars_for([Distribution({2: 1, 4: 1}), Distribution({8: 1})])
    (2, 4, 6, 8)
    """
    totals = sorted(set().union(*(chances.ways for chances in each)))
    stride = gcd(*(total - totals[0] for total in totals)) or 1
    low, high = totals[0], totals[-1]
    if (high - low) // stride >= limits.STAGE_UNTRIMMED:
        if len(totals) <= limits.STAGE_UNTRIMMED:
            return tuple(totals)
        low = min(chances.quantile(1 / _TAIL) for chances in each)
        high = max(chances.quantile(1 - 1 / _TAIL) for chances in each)
    count = (high - low) // stride + 1
    width = stride * (1 if count <= limits.STAGE_BARS else round_step(count / limits.STAGE_BARS))
    return tuple(range(low - (low % width if width > stride else 0), high + 1, width))


def can_share(bars: Bars, each: Sequence[Distribution]) -> bool:
    """Not if that would squeeze a roll of many totals into a bar or two."""
    return all(
        sum(end > first for first, end in _stretches(chances, bars))
        >= min(len(chances.ways), _FEWEST_BARS)
        for chances in each
    )


def axis_data(bars: Bars, each: Sequence[Distribution], words: Mapping[int, str]) -> Json:
    """A bar that holds several totals says so in its label, or in the axis's title."""
    if words:
        return {"bars": bars, "labels": [words.get(bar, str(bar)) for bar in bars], "words": True}
    labels = [f"{bar:,}".replace("-", "−") for bar in bars]
    inside = (total for chances in each for total in chances.ways if bars[0] <= total <= bars[-1])
    width = 1 if all(total in bars for total in inside) else bars[1] - bars[0]
    if min(chances.minimum for chances in each) < bars[0]:
        labels[0] = f"≤{labels[0]}" if width == 1 else ""
    if max(chances.maximum for chances in each) >= bars[-1] + width:
        labels[-1] += "+"
    title = "Total" if width == 1 else f"Total, in groups of {width:,}"
    return {"bars": bars, "labels": labels, "title": title}


def outline(chances: Distribution, bars: Bars) -> list[float]:
    ways = list(chances.ways.values())
    shares = (sum(ways[first:end]) / chances.out_of for first, end in _stretches(chances, bars))
    return [float(f"{share:.4g}") for share in shares]


def _stretches(chances: Distribution, bars: Bars) -> list[tuple[int, int]]:
    """For each bar, where its totals begin and end among the roll's."""
    totals = list(chances.ways)
    return list(pairwise([0, *(bisect_left(totals, bar) for bar in bars[1:]), len(totals)]))
