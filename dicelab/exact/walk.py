"""A running total: the ways for it ever to stand on each total."""

from collections.abc import Iterator
from math import log2

from dicelab.budget import afford, paced, spend
from dicelab.errors import DiceError
from dicelab.exact.cost import (
    Ways,
    check_ends,
    check_megabytes,
    check_table,
    steps_for,
)
from dicelab.exact.distribution import Distribution, reduced

SMALLER = "Use a lower cut-off or a smaller throw."


class Walk:
    """The running total's progress up to the cut-off.

    A throw of zero moves nothing, so it is left out here: it only makes a run take longer.
    Counts are out of sides^n, where n is the most throws that can stay within the cut-off.
    """

    def __init__(self, throw: Distribution, cutoff: int, mend: str = SMALLER) -> None:
        check_moves(throw)
        spend(20 * len(throw.ways))
        self.cutoff = cutoff
        self.moves = reduced({face: ways for face, ways in throw.ways.items() if face})
        self.sides = sum(self.moves.values())
        self.most_throws = cutoff // min(self.moves)
        self.bits = self.most_throws * log2(self.sides)
        self.reach = min(max(self.moves), cutoff + 1)
        self._depth, self._taps = sparsest_difference(self.moves, cutoff)
        self.steps = steps_for(
            (cutoff + 1) * (len(self._taps) + self._depth + 6), self.bits, log2(self.sides)
        )
        check_ends(0, cutoff + max(self.moves))
        check_table(1, self.bits, mend)
        check_megabytes(self.reach * (64 + self.bits) / 8e6, mend)
        afford(self.steps)
        self.out_of: int = self.sides**self.most_throws

    def landings(self) -> Iterator[int]:
        """The ways ever to stand on each total from 0 to the cut-off.

        Each is the weighted mean of those one throw before it. Only the last few are held.
        """
        spend(self.steps)
        span = max(self._taps, default=1)
        recent = [self.out_of] + [0] * (span - 1)
        running = [0] * self._depth
        yield self.out_of
        for total in paced(range(1, self.cutoff + 1)):
            ways = sum([n * recent[(total - back) % span] for back, n in self._taps.items()])
            for level in range(self._depth):
                running[level] = ways = running[level] + ways
            recent[total % span] = ways = ways // self.sides
            yield ways


def check_moves(throw: Distribution) -> None:
    if throw.minimum < 0:
        raise DiceError(
            f"This throw can be negative ({throw.minimum}), so the total could fall for ever. "
            "Use a throw that is never below 0, such as max(0, d6-2)."
        )
    if throw.maximum == 0:
        raise DiceError(
            "This throw is always zero, so the total never passes the cut-off. "
            "Give it a face above 0."
        )


def sparsest_difference(die: Ways, up_to: int) -> tuple[int, Ways]:
    """A depth k and the terms of die·(1 - x)^k up to a power, for the k that leaves the least work.

    Multiplying by those terms and taking k running sums is multiplying by the die. For N
    ordinary dice, k = N leaves only N + 1 terms.

    >>> sparsest_difference({1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}, 100)
    (1, {1: 1, 7: -1})
    """
    terms = {face: ways for face, ways in die.items() if face <= up_to}
    best = (0, terms)
    for depth in range(1, 13):
        if len(best[1]) + best[0] <= 2 * depth + 1:
            break
        spend(12 * len(terms))
        powers = sorted({power + shift for power in terms for shift in (0, 1)} - {up_to + 1})
        terms = {p: n for p in powers if (n := terms.get(p, 0) - terms.get(p - 1, 0))}
        if len(terms) + depth < len(best[1]) + best[0]:
            best = (depth, terms)
    return best
