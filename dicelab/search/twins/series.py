"""Many dice's counts at once, as power series that pieces are multiplied into and out of.

Machine integers may wrap round on the way, and that is harmless. Only sums and differences are
taken, so a count that truly ends between 0 and its cap is right, and no answer is dropped. Nor is
one invented. By Newton's identities, the first count of a product of cyclotomic polynomials to
leave that range is at most degree·cap in size, which is too small to wrap back into it. Other
factors give no such bound, and get Python's integers.
"""

from bisect import bisect
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicelab.budget import paced
from dicelab.search.twins.factors import Polynomial
from dicelab.search.twins.pieces import Integers, Pieces

Series = NDArray[Any]  # coefficients along the last axis, the constant first
Faces = tuple[int, ...]


def integer_type(pieces: Pieces, cap: int) -> type:
    """The fastest type that holds counts up to `cap`, with room to spare."""
    if pieces.irregular or cap >= 2**62:
        return object
    return np.int32 if cap < 2**30 else np.int64


def move(pieces: Pieces, piece: int, powers: list[int], shares: Series, rests: Series) -> None:
    """Move a power of the piece from each rest into its share, in place. The powers ascend."""
    k = pieces.steps[piece]
    if k >= shares.shape[1]:
        return
    for power in paced(range(powers[-1])):
        part = slice(bisect(powers, power), None)
        if k:
            _move_binomial(k, shares[part], rests[part])
        else:
            _move_factor(pieces.irregular[piece].coefficients, shares[part], rests[part])
    for power in paced(range(powers[0], 0)):
        part = slice(bisect(powers, power))
        _move_binomial(k, rests[part], shares[part])


def _move_binomial(k: int, to: Series, source: Series) -> None:
    terms = to.shape[1]
    to[:, k:] -= to[:, :-k].copy("K")
    # 1 / (1 - y) is 1 + y + y² + …, a running sum. It is also (1 + y)(1 + y²)(1 + y⁴)…, which
    # takes fewer calls unless k is small.
    if k << k < terms and len(source) < terms:
        for first in range(k):
            run = source[:, first::k]
            np.add.accumulate(run, axis=1, dtype=run.dtype, out=run)
        return
    while k < terms:
        source[:, k:] += source[:, :-k].copy("K")
        k *= 2


def _move_factor(factor: Polynomial, to: Series, source: Series) -> None:
    terms = to.shape[1]
    before = to.copy()
    to *= factor[0]
    others = [(power, times) for power, times in enumerate(factor) if power and times]
    for power, times in paced(others):
        to[:, power:] += times * before[:, :-power]
    for row in paced(source):
        series = row.tolist()
        for n in range(terms):
            known = sum([times * series[n - power] for power, times in others if power <= n])
            series[n] = (series[n] - known) // factor[0]
        row[:] = series


def dice_of(counts: Series, degrees: Integers, sides: int, faces: Series) -> list[Faces]:
    """Each row of counts as a die, with faces repeated to fill its sides.

    Counts past the end of a row mirror those at its start.
    """
    places = np.arange(len(faces))
    rows = np.concatenate([counts, degrees[:, None]], axis=1).astype(np.int16, "C")

    @cache  # among three dice or more, the same die comes up again and again
    def die_of(packed: bytes) -> Faces:
        row = np.frombuffer(packed, np.int16)
        degree, row = row.item(-1), row[:-1]
        if degree >= len(row):
            row = np.concatenate([row, row[degree - len(row) :: -1]])
        shown = places[: degree + 1].repeat(row[: degree + 1])
        if len(shown) < sides:
            shown = shown.repeat(sides // len(shown))
        return tuple(faces[shown].tolist())

    return list(map(die_of, rows.view(f"V{rows[0].nbytes}").ravel().tolist()))
