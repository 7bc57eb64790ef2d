"""The chances of a count with no greatest value, with its rare high totals gathered into one.

A result that is cut short holds the chances among the games that had ended. Each is a little too
high, and the longest games are nowhere. Here they are put back, so that every chance is exact.
"""

from fractions import Fraction
from typing import NamedTuple

from dicelab.exact.distribution import Distribution, from_ways
from dicelab.questions.odds.results import Result

_RARE = Fraction(1, 1000)


class WithTail(NamedTuple):
    chances: Distribution
    tail: int | None = None  # the last total, if it stands for itself and all that are higher


def gathered(result: Result) -> WithTail | None:
    """The distribution stays as it is if the games that were cut may have had common totals."""
    if (roll := result.distribution) is None:
        return None
    tail, missing = result.missing_from, result.missing
    is_number = not (result.labels or result.is_yes_or_no)
    if tail is None or not is_number or roll.at_least(tail) > max(_RARE, missing):
        return WithTail(roll)
    # The share that has ended is usually out_of over some whole, so this keeps the counts short.
    each, whole = ((1 - missing) / roll.out_of).as_integer_ratio()
    ways = {total: count * each for total, count in roll.ways.items() if total < tail}
    return WithTail(from_ways(ways | {tail: whole - sum(ways.values())}), tail)


def total_label(total: int, tail: int | None) -> str:
    """
    >>> total_label(39, 40), total_label(40, 40)
    ('39', '40 or more')
    """
    return f"{total:,}" + " or more" * (total == tail)
