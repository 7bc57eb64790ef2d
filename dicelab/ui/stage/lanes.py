"""A lane is one hand's place on a chart: the bins that its rolls fall in, and where each stands."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from dicelab import limits
from dicelab.simulation.replay import Bars
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.charts.frame import Spec
from dicelab.ui.stage.hands import Contestant, Json, hand_data, worded_bags


class _Place(NamedTuple):
    comparison: Comparison
    trace: Spec
    panel: int  # counted over all the comparisons
    slot: tuple[int, int]  # which of how many traces on that panel


def lanes_on(
    hands: Sequence[Contestant], *comparisons: Comparison
) -> tuple[list[Json], tuple[Bars, ...]]:
    """What the browser draws for each hand, and its bins. Hands take the traces in order."""
    # Every stop of a reel carries a count for every bin, so many hands get fewer bins.
    most = limits.CHART_BARS if len(hands) <= 2 else limits.STAGE_BARS
    lanes = [_lane(hand, place, most) for hand, place in zip(hands, _places(comparisons))]
    bags = worded_bags(hands)
    drawn = [
        hand_data(hand, bags) | {"lane": lane} for hand, lane in zip(hands, lanes, strict=True)
    ]
    return drawn, tuple(lane["bins"] for lane in lanes)


def _places(comparisons: Sequence[Comparison]) -> Iterator[_Place]:
    figures = ((each, figure) for each in comparisons for figure in each.figures)
    for panel, (comparison, figure) in enumerate(figures):
        for slot, trace in enumerate(figure["data"]):
            yield _Place(comparison, trace, panel, (slot, len(figure["data"])))


def _lane(hand: Contestant, place: _Place, most: int) -> Json:
    """The first and last bins take totals that are off the chart, and have no span."""
    comparison, trace, panel, slot = place
    is_horizontal = trace.get("orientation") == "h"
    positions = trace["y" if is_horizontal else "x"]
    step = min((b - a for a, b in pairwise(positions)), default=1)
    words = dict(getattr(hand, "words", ()))
    totals = comparison.axis.starts if comparison.axis else list(words) or positions
    width = comparison.axis.width if comparison.axis else 1
    bars = sorted(zip(totals, positions, strict=True))
    together = 1 if words else ceil(len(bars) / most)
    groups = [bars[first : first + together] for first in range(0, len(bars), together)]
    spans = [(group[0][1] - step / 2, group[-1][1] + step / 2) for group in groups]
    return {
        "panel": panel,
        "slot": slot if trace["type"] == "bar" else (0, 1),
        "bins": (bars[0][0] - 1, *(group[0][0] for group in groups), bars[-1][0] + width),
        "spans": [None, *spans, None],
        "step": step,
        "isGrouped": together * width > 1,
        "isHorizontal": is_horizontal,
        "question": comparison.question,
        "words": words,
    }
