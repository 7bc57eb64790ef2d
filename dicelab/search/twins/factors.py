"""A target's building blocks: the factors of its polynomial that cannot be split further."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import paced
from dicelab.errors import DiceError

Polynomial = tuple[int, ...]  # coefficients, the constant first


class Factor(NamedTuple):
    coefficients: Polynomial
    copies: int
    order: int | None  # n for the nth cyclotomic polynomial; None for any other

    @property
    def at_one(self) -> int:
        return sum(self.coefficients)


def factorise(target: Polynomial) -> list[Factor]:
    """The factors of a polynomial whose coefficients are coprime, none negative, the first not 0.

    Ordinary dice have only cyclotomic factors, which are divided out here. sympy gets the rest.

    >>> [factor.coefficients for factor in factorise((1, 1, 1, 1, 1, 1))]
    [(1, 1), (1, 1, 1), (1, -1, 1)]
    """
    factors = []
    at_two = _at_two(target)
    # The nth has degree φ(n), which is above n / 6 for every n under 200 million.
    for order in paced(range(2, 6 * len(target))):
        if len(target) == 1:
            break
        if totient(order) >= len(target):
            continue
        own, copies = _cyclotomic_at_two(order), 0
        # A factor's value at 2 divides the target's, which rules out nearly every order quickly.
        while at_two % own == 0 and (quotient := _divided(target, order)):
            target, copies, at_two = quotient, copies + 1, at_two // own
        if copies:
            factors.append(Factor(cyclotomic(order), copies, order))
    return factors + _irregular_factors(target)


def _irregular_factors(rest: Polynomial) -> list[Factor]:
    if len(rest) == 1:
        return []
    if len(rest) - 1 > limits.SEARCH_IRREGULAR_SPAN:
        raise DiceError(
            f"The part of this target that is unlike ordinary dice spans {len(rest) - 1:,} totals, "
            f"past the limit of {limits.SEARCH_IRREGULAR_SPAN}. Use fewer or smaller own faces."
        )
    import sympy  # here, because it is slow to load and few targets need it

    _, found = sympy.Poly(rest[::-1], sympy.Symbol("x")).factor_list()
    return sorted(Factor(tuple(map(int, f.all_coeffs()[::-1])), n, None) for f, n in found)


def _at_two(polynomial: Polynomial) -> int:
    return sum(coefficient << power for power, coefficient in enumerate(polynomial))


def _cyclotomic_at_two(order: int) -> int:
    powers = binomial_powers(order)
    above = prod([(1 << k) - 1 for k, exponent in powers if exponent > 0])
    return above // prod([(1 << k) - 1 for k, exponent in powers if exponent < 0])


@lru_cache(maxsize=16_384)
def primes_of(n: int) -> tuple[int, ...]:
    primes, trial = [], 2
    while trial * trial <= n:
        if n % trial == 0:
            primes.append(trial)
            while n % trial == 0:
                n //= trial
        trial += 1
    return (*primes, n) if n > 1 else tuple(primes)


def totient(n: int) -> int:
    for prime in primes_of(n):
        n -= n // prime
    return n


def binomial_powers(order: int) -> list[tuple[int, int]]:
    """The (k, e) for which the cyclotomic polynomial is the product of (1 - x^k)^e."""
    powers = [(order, 1)]
    for prime in primes_of(order):
        powers += [(k // prime, -e) for k, e in powers]
    return powers


def cyclotomic(order: int) -> Polynomial:
    return tuple(times_binomials([1] + [0] * totient(order), binomial_powers(order)))


def _divided(target: Polynomial, order: int) -> Polynomial | None:
    """The target over a cyclotomic polynomial, if the division leaves no remainder."""
    series = times_binomials(target, [(k, -e) for k, e in binomial_powers(order)])
    length = len(target) - totient(order)
    return tuple(series[:length]) if length > 0 and not any(series[length:]) else None


def times_binomials(start: Sequence[int], powers: list[tuple[int, int]]) -> list[int]:
    """A power series times each (1 - x^k)^±1, to as many terms as it had."""
    series = list(start)
    for k, exponent in powers:
        if exponent > 0:
            series[k:] = [a - b for a, b in zip(series[k:], series)]
        else:
            for residue in range(min(k, len(series) - k)):
                series[residue::k] = accumulate(series[residue::k])
    return series
