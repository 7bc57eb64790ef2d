"""The die that beats a given die by the most, with the same sides and the same sum of faces."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import numpy as np

from dicelab import limits
from dicelab.budget import paced
from dicelab.errors import DiceError


def best_rival(faces: Sequence[int], lowest: int, highest: int) -> tuple[int, ...] | None:
    """The faces with the greatest lead of wins over losses, or None if no die has a lead.

    A face's lead is the opponent's faces below it less those above, whatever its neighbours
    are. So the best lead for so many faces with a given sum follows from that for one fewer.

    >>> best_rival([3, 3, 3], 1, 6)
    (1, 4, 4)
    """
    if lowest > highest:
        raise DiceError("The lowest face is above the highest. Swap them.")
    opponent, sides = sorted(faces), len(faces)
    spare = sum(opponent) - sides * lowest
    if not 0 <= spare <= sides * (highest - lowest):
        raise DiceError(
            f"No die with {sides:,} faces from {lowest:,} to {highest:,} adds up to "
            f"{sum(opponent):,}. Widen the range."
        )
    options = range(lowest, min(highest, lowest + spare) + 1)
    if sides * (len(options) + 20) * (spare + 500) > limits.DESIGN_CELLS:
        raise DiceError(
            f"Designing this die would pass the limit of {limits.DESIGN_CELLS:,} cases. "
            "Narrow the range, or pick a smaller die."
        )
    leads = [bisect_left(opponent, f) + bisect_right(opponent, f) - sides for f in options]

    # best[n, s] is the greatest lead of n faces that stand s in all above the lowest.
    best = np.full((sides + 1, spare + 1), -(2**30), np.int32)
    best[0, 0] = 0
    for n in range(sides):
        for above, lead in paced(enumerate(leads), 40 + spare / 50):
            later = best[n + 1, above:]
            np.maximum(later, best[n, : len(later)] + lead, out=later)
    if best[sides, spare] <= 0:
        return None

    rival = []
    for n in reversed(range(sides)):
        reachable = enumerate(leads[: spare + 1])
        above = next(a for a, lead in reachable if best[n, spare - a] + lead == best[n + 1, spare])
        rival.append(lowest + above)
        spare -= above
    return tuple(sorted(rival))
