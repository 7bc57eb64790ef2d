"""The powers of the next piece that could still lead to a proper share.

What makes a share proper is linear in it. Each of these measures lies between two limits: its
copies of each factor, the exponent of each prime in its number of faces, and its degree. A sum of
measures in which the pieces not yet dealt cancel out therefore bounds the piece being dealt.
"""

from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from dicelab.search.twins.factors import primes_of
from dicelab.search.twins.pieces import Floats, Integers, Pieces, exponent_of

# Sums with larger weights are dropped, which only prunes less. Those that stay are exact as floats.
_LARGEST_WEIGHT = 2**20
_PRODUCTS_ON_ONE_THREAD = 250_000
_FEW_PIECES = 8  # with no more, a second set of sums costs more than it saves


class Bounds:
    def __init__(self, pieces: Pieces, sides: Sequence[int], widest: int) -> None:
        """`widest` is the highest degree that a die may have."""
        primes = sorted({prime for each in sides for prime in primes_of(each)})
        sizes = [*map(pieces.exponents, primes), pieces.degrees]
        self._measures = np.array([*pieces.copies(), *sizes])
        self._pieces = len(pieces)

        def room(dice: Sequence[int]) -> list[int]:
            return [*(exponent_of(prime, prod(dice)) for prime in primes), widest * len(dice)]

        self._rooms = [(room([own]), room(sides[die + 1 :])) for die, own in enumerate(sides[:-1])]
        found = [_eliminated(self._measures, None)]
        if len(pieces) > _FEW_PIECES:
            slack = self.limits(pieces.whole[None], 0)[0, len(self._measures) :]
            found.append(_eliminated(self._measures, abs(slack)))
        self._sums = [np.concatenate(sums, dtype=float) for sums in zip(*found)][::-1]

    def limits(self, undealt: Integers, die: int) -> Integers:
        """For each row of undealt pieces: every measure's most plus least, then most less least."""
        own, others = self._rooms[die]
        most = undealt @ self._measures.T
        least = np.zeros(most.shape, np.int64)
        least[:, self._pieces :] = np.maximum(most[:, self._pieces :] - others, 0)
        most[:, self._pieces :] = np.minimum(most[:, self._pieces :], own)
        return np.concatenate([most + least, most - least], axis=1)

    def powers(self, shares: Integers, limits: Integers, piece: int) -> tuple[Floats, Floats]:
        """The least and the most of this piece, for shares that hold it and those after it at 0."""
        sums, measures = self._sums[piece], len(self._measures)
        known = np.concatenate([-2 * shares.T[: piece + 1], limits.T], dtype=float)
        middles = _product(sums, known[:-measures])
        reaches = _product(abs(sums[:, -measures:]), known[-measures:])
        scales = 2 * sums[:, piece, None]
        least, most = (middles - reaches) / scales, (middles + reaches) / scales
        return np.ceil(least.max(axis=0)), np.floor(most.min(axis=0))


def _product(left: Floats, right: Floats) -> Floats:
    """In parts that BLAS keeps on one thread. On a busy machine its threads only wait and spin."""
    step = max(1, _PRODUCTS_ON_ONE_THREAD // left.size)
    if right.shape[1] <= step:
        return left @ right
    return np.hstack([left @ right[:, i : i + step] for i in range(0, right.shape[1], step)])


def _eliminated(measures: Integers, slack: Integers | None) -> Iterator[Integers]:
    """For each piece from the last, sums of measures in which it is the last piece to count.

    A row has the sum's weight for each piece up to that one, which is positive, then for each
    measure. A piece is cancelled with the sum that has least slack or, given none, with its own
    factor's copies. That one always bounds the piece, and at the end every measure is checked.
    """
    sums = np.concatenate([measures, np.eye(len(measures), dtype=np.int64)], axis=1)
    for piece in reversed(range(measures.shape[1])):
        column = sums[:, piece, None]
        rows = column.nonzero()[0]
        yield (sums * np.sign(column))[rows]
        if slack is None:
            sums = sums - column * sums[piece]
        elif len(rows):
            pivot = rows[(abs(sums[rows, piece + 1 :]) @ slack / abs(column[rows, 0])).argmin()]
            sums = sums * column[pivot] - column * sums[pivot]
            sums //= np.maximum(np.gcd.reduce(sums, axis=1, keepdims=True), 1)
            sums[abs(sums).max(axis=1) > _LARGEST_WEIGHT] = 0
        sums = np.concatenate([sums[:, :piece], sums[:, piece + 1 :]], axis=1)
