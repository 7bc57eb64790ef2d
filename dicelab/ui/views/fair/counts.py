"""The counts as a link holds them.

Every total is written, zeros too. That tells which dice they belong to, so a slider that is
nudged neither wipes them nor has them judged as another die's.
"""

import re
from collections.abc import Mapping

from dicelab import DiceError, Distribution, PastedCounts, read_counts

Counts = dict[int, int]

_PAIR = r"-?[0-9]{1,16}:[0-9]{1,9}"


def written(counts: Mapping[int, int]) -> str:
    """
    >>> written({1: 5, 2: 0})
    '1:5,2:0'
    """
    return ",".join(f"{total}:{times}" for total, times in counts.items())


def counts_in(text: str) -> Counts:
    """
    >>> counts_in("2:0,1:5"), counts_in("")
    ({1: 5, 2: 0}, {})
    """
    pairs = text.split(",") if text else []
    if all(re.fullmatch(_PAIR, pair) for pair in pairs):
        counts = {int(total): int(times) for total, times in (pair.split(":") for pair in pairs)}
        if len(counts) == len(pairs):
            return dict(sorted(counts.items()))
    raise DiceError(
        "The link's “counts” are damaged: each face should be there once with its count, as in "
        "1:5,2:8. Tap or paste the rolls again."
    )


def counts_if_sound(text: str) -> Counts:
    """Damaged counts are taken as none, where the page has already said that they are."""
    try:
        return counts_in(text)
    except DiceError:
        return {}


def no_rolls(text: str) -> str:
    """
    >>> no_rolls("1:5,2:8")
    '1:0,2:0'
    """
    return written(dict.fromkeys(counts_if_sound(text), 0))


def read_pasted(
    text: str, chances: Distribution, reading: str | None, columns: str
) -> PastedCounts:
    numbers = [int(number) for number in columns.split(",")] if columns else None
    return read_counts(text, chances, reading, columns=numbers)
