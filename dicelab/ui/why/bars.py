"""A row of small bars, for the panels that need one."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import gcd

from dicelab.exact.distribution import Distribution
from dicelab.ui.render.markup import Html, tag

Marks = Callable[[Sequence[int]], dict[str, str]]  # a bar's attributes, from its totals

_TICKS = 16  # of two digits, that a phone has room for
_DIGITS_ACROSS = 60  # of the counts over the bars
_ALL_TICKED = 6


def spacing_of(rows: Sequence[Distribution]) -> int:
    return gcd(*(total - rows[0].minimum for row in rows for total in row.ways)) or 1


def bar_row(
    row: Distribution,
    axis: Sequence[int],
    marks: Marks | None,
    is_counted: bool,
    label: Callable[[int], str],
) -> Html:
    width = axis.step if isinstance(axis, range) else 1
    within = defaultdict(list)
    for total in row.ways:
        within[total - (total - axis[0]) % width].append(total)
    heights = [sum(row.ways[total] for total in within[start]) for start in axis]
    tallest = max(heights)
    digits = max(2, len(str(tallest))) if is_counted and tallest < 10**6 else _DIGITS_ACROSS
    has_counts = digits * len(axis) <= _DIGITS_ACROSS
    longest = max(2, *(len(label(start)) for start in axis))
    least = len(axis) * longest / (2 * _TICKS) if len(axis) > _ALL_TICKED else 1
    every = next((n for n in (1, 2, 5, 10, 20) if n >= least), len(axis) // 2)
    bars = []
    for place, (start, height) in enumerate(zip(axis, heights)):
        marked = marks(within[start]) if marks and height else {}
        spoken = label(start) * ("role" in marked)
        bar = tag(
            "i", tag("b", str(height)) if has_counts else "", style=f"height:{height / tallest:.1%}"
        )
        is_round = (start if axis[-1] - axis[0] < len(axis) else place) % every == 0
        is_ticked = is_round and row.minimum <= start <= row.maximum
        tick = tag("small", label(start)) if is_ticked else ""
        bars.append(tag("span", bar if height else "", tick, aria_label=spoken, **marked))
    needed = digits * len(axis) / _DIGITS_ACROSS
    return tag("div", *bars, css="bars" + " crowded" * (needed > 0.5) + " packed" * (needed > 0.75))
