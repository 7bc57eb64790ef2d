"""A running total: the ways for it ever to stand on each total."""

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Container, Iterator
from fractions import Fraction
from itertools import islice
from math import log2

from dicelab.budget import afford, limit, paced, raised_limits, room_for, spend
from dicelab.errors import DiceError
from dicelab.exact import sums
from dicelab.exact.cost import BITS_A_BYTE, Size, Ways, check_ends, check_table, ratio, steps_for
from dicelab.exact.distribution import Distribution, reduced
from dicelab.exact.packed import packed_steps
from dicelab.exact.tables import ascending

SMALLER = "Use a lower cut-off or a smaller throw."


class Walk:
    """The running total's progress up to the cut-off. A throw in `busts` ends it.

    A safe throw of zero moves nothing, so it is left out here: it only makes a run take longer.
    Counts are out of sides^n, where n is the most throws that can stay within the cut-off.
    """

    def __init__(
        self, throw: Distribution, cutoff: int, mend: str = SMALLER, busts: Container[int] = ()
    ) -> None:
        spend(20 * len(throw.ways))
        faces = reduced({face: ways for face, ways in throw.ways.items() if face or face in busts})
        self.cutoff = cutoff
        self.moves = {face: ways for face, ways in faces.items() if face not in busts}
        self.sides = sum(faces.values())
        self._tries = Fraction(throw.out_of, sum(throw.ways[face] for face in faces))
        most_throws = cutoff // min(self.moves, default=cutoff + 1)
        longest = max(self.moves, default=1)
        self.bits = most_throws * log2(self.sides)
        self.reach = min(longest, cutoff + 1)
        self._depth, self._taps = sparsest_difference(self.moves, cutoff)
        self.steps = (cutoff + 1) * (5 + self.steps_for(len(self._taps) + self._depth + 6))
        check_ends(0, cutoff + longest)
        check_table(1, self.bits, mend)
        room_for(self.reach * (8 + self.bits / BITS_A_BYTE))
        afford(self.steps)
        self.out_of: int = self.sides**most_throws

    def steps_for(self, products: float) -> float:
        """The cost of multiplying so many of the walk's counts by the ways of a move."""
        return steps_for(products, self.bits, log2(self.sides))

    def reserve(self, products: float, counts: float) -> None:
        """Charge for so many such products, and check that so many counts fit in memory."""
        room_for(counts * (100 + self.bits / BITS_A_BYTE))
        spend(self.steps_for(products))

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

    def chance_of_cutoff(self) -> Fraction:
        """The chance of ever standing exactly on the cut-off."""
        return ratio(deque(self.landings(), maxlen=1)[0], self.out_of)

    def mean_throws(self, visits: int) -> Fraction:
        """Given the sum of the landings. Each total is left by one move, after any safe zeros."""
        return ratio(visits, self.out_of) * self._tries

    def to_the_end(self) -> tuple[Ways, int]:
        """The ways to stop on each total past the cut-off, and the sum of the landings.

        The last move makes those ways out of `out_of * sides`.
        """
        landings, first_near = self.landings(), self.cutoff + 1 - self.reach
        visits = sum(islice(landings, first_near))
        near = {total: ways for total, ways in enumerate(landings, first_near) if ways}
        return self._past(near) if near and self.moves else {}, visits + sum(near.values())

    def _past(self, near: Ways) -> Ways:
        """One more move from the totals near the cut-off: pair by pair, or as one sum."""
        totals = list(near)
        firsts = {move: bisect_right(totals, self.cutoff - move) for move in self.moves}
        pairs = sum(len(totals) - first for first in firsts.values())
        if self.steps_for(2 * pairs) > packed_steps(Size.of(near), Size.of(self.moves)):
            # The sum has the totals within the cut-off too, which are no part of the answer.
            with raised_limits(totals=limit("TOTALS") + self.cutoff, digits=limit("DIGITS") + 10):
                reached = sums.add(near, self.moves)
            return {total: ways for total, ways in reached.items() if total > self.cutoff}
        self.reserve(2 * pairs, len(near) + min(pairs, max(self.moves)))
        final: Ways = defaultdict(int)
        for move, ways in paced(self.moves.items()):
            for total in totals[firsts[move] :]:
                final[total + move] += near[total] * ways
        return ascending(final)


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
