"""A target as a product of pieces, each of which settles the next few counts of a die.

A cyclotomic polynomial is a product of powers of 1 - x^k. Those binomials are the pieces, in
ascending order of k, after any irregular factors. A share gives the power of each piece in a die.
A power of 1 - x^k may be negative, and changes no coefficient before the kth.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dicelab.search.twins.factors import Factor, binomial_powers

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]


class Pieces:
    def __init__(self, factors: Sequence[Factor]) -> None:
        self.irregular = [factor for factor in factors if not factor.order]
        copies = {factor.order: factor.copies for factor in factors if factor.order}
        powers = {k: 0 for order in copies for k in range(1, order + 1) if order % k == 0}
        for order, times in copies.items():
            for k, exponent in binomial_powers(order):
                powers[k] += exponent * times
        ks = sorted(powers)
        self.steps = [0] * len(self.irregular) + ks  # each piece's k; 0 if it is irregular
        self.whole = np.array([f.copies for f in self.irregular] + [powers[k] for k in ks])
        self.degrees = np.array([len(f.coefficients) - 1 for f in self.irregular] + ks)
        self.span = int(self.degrees @ self.whole)
        # A share's powers add up to 0, so at x = 1 the binomials count as k each.
        self._at_one = [factor.at_one for factor in self.irregular] + ks

    def __len__(self) -> int:
        return len(self.steps)

    def copies(self) -> Integers:
        """Times a share, its copies of each factor. The dth divides 1 - x^k when d divides k."""
        table = np.eye(len(self), dtype=np.int64)
        first = len(self.irregular)
        ks = np.array(self.steps[first:], np.int64)
        table[first:, first:] = ks % ks[:, None] == 0
        return table

    def exponents(self, prime: int) -> list[int]:
        """Times a share, how often the prime divides its number of faces."""
        return [exponent_of(prime, number) for number in self._at_one]


def exponent_of(prime: int, number: int) -> int:
    return 0 if number % prime else 1 + exponent_of(prime, number // prime)
