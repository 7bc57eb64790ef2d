"""Which everyday dice would give pasted results that the page's own cannot."""

import re
from functools import cache
from math import log

from dicelab import PastedCounts, odds

DiceAndSides = tuple[int, int]

_EVERYDAY = [
    *((1, sides) for sides in (4, 6, 8, 10, 12, 20, 100)),
    *((2, sides) for sides in (4, 6, 8, 10)),
    *((dice, 6) for dice in (3, 4, 5)),
]
_MISTYPED_SHARE = 1 / 20  # so many of the results may be impossible on dice that still fit
_MISTYPED_CHANCE = 1e-4  # of an impossible result, so that one does not rule the dice out


def dice_that_fit(pasted: PastedCounts) -> list[DiceAndSides]:
    """The die that a heading names, or else the likeliest dice and any that span the results."""
    seen = {str(total): times for total, times in pasted.counts.items() if times}
    seen |= pasted.impossible
    fitting = [dice for dice in _EVERYDAY if _fits(dice, seen)]
    fitting.sort(key=lambda dice: -_likelihood(dice, seen))
    used = [pasted.table.columns[n - 1] for n in pasted.columns] if pasted.table else []
    named = [d for d in fitting for c in used if re.fullmatch(_heading_pattern(d), c.heading, re.I)]
    spanning = [(n, sides) for n, sides in fitting if {str(n), str(n * sides)} <= seen.keys()]
    return list(dict.fromkeys(named or fitting[:1] + spanning))[:2]


def _heading_pattern(dice: DiceAndSides) -> str:
    return f"{dice[0]}{'?' * (dice[0] == 1)}d{dice[1]}"


@cache
def _chances(dice: DiceAndSides) -> dict[str, float]:
    ways = odds("{}d{}".format(*dice)).ways
    return {str(total): each / sum(ways.values()) for total, each in ways.items()}


def _fits(dice: DiceAndSides, seen: dict[str, int]) -> bool:
    impossible = sum(times for result, times in seen.items() if result not in _chances(dice))
    return impossible <= _MISTYPED_SHARE * sum(seen.values())


def _likelihood(dice: DiceAndSides, seen: dict[str, int]) -> float:
    return sum(n * log(_chances(dice).get(result, _MISTYPED_CHANCE)) for result, n in seen.items())
