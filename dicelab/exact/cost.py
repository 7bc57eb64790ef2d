"""How big a table of ways is, what arithmetic on its counts costs, and the limits on its size."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from math import comb, gcd, log2
from typing import Any, NamedTuple

from dicelab import limits
from dicelab.budget import SMALLER, limit, room_for, spend
from dicelab.errors import LimitError

# Each possible total, ascending, with the number of ways to roll it. No count is zero.
Ways = dict[int, int]

# What a call costs before its loops start.
STEPS_A_CALL = 200
BITS_A_BYTE = 7.5  # Python stores 30 bits of an integer in 4 bytes
# Stands for any count past every limit, and keeps the estimates made from it within floats.
COUNTLESS = 10**30


class Size(NamedTuple):
    """Bounds on a table of ways."""

    low: int
    high: int
    stride: int  # divides the gap between any two totals; 0 when there is one total
    totals: int
    bits: float  # of the sum of the ways

    @classmethod
    def of(cls, ways: Ways) -> Size:
        low, high = next(iter(ways)), next(reversed(ways))
        return cls(low, high, stride_of(ways), len(ways), bits_of(ways))

    @classmethod
    def within(cls, low: int, high: int, stride: int, totals: int, bits: float) -> Size:
        """A size with no more totals than fit between its ends."""
        return cls(low, high, stride, min(totals, (high - low) // (stride or 1) + 1), bits)

    def plus(self, other: Size) -> Size:
        """The size of a sum, with the fewest totals that it can have."""
        ends, stride = (
            (self.low + other.low, self.high + other.high),
            gcd(self.stride, other.stride),
        )
        return Size(*ends, stride, self.totals + other.totals - 1, self.bits + other.bits)

    def repeated(self, kept: int, thrown: int) -> Size:
        """The same for the sum of so many dice, kept from so many thrown."""
        totals = (self.totals - 1) * kept + 1
        return Size(self.low * kept, self.high * kept, self.stride, totals, self.bits * thrown)

    @property
    def slots(self) -> int:
        """The length of the list that holds every count, gaps included."""
        return (self.high - self.low) // (self.stride or 1) + 1

    @property
    def megabytes(self) -> float:
        return table_bytes(self.totals, self.bits) / 1e6


def bits_of(ways: Mapping[Any, int]) -> float:
    """The length of the sum of the ways, which no count passes."""
    return log2(sum(ways.values()) or 1)


def table_bytes(totals: float, bits: float) -> float:
    return totals * (100 + bits / 8)


def bytes_of(ways: Ways) -> float:
    return table_bytes(len(ways), bits_of(ways))


def most_sums(dice: int, faces: int) -> int:
    """A sum depends only on how many of each face came up. Past 20 that bound is no help."""
    choices = min(dice, faces - 1)
    return comb(dice + faces - 1, choices) if choices <= 20 else COUNTLESS


def stride_of(ways: Ways) -> int:
    low = next(iter(ways))
    if next(reversed(ways)) - low == len(ways) - 1:
        return min(1, len(ways) - 1)
    return gcd(*[total - low for total in ways])


def steps_for(times: float, bits: float, by_bits: float = 0) -> float:
    """The steps to multiply a number of `bits` by one of `by_bits` and add it, so many times."""
    return times * (1 + (bits + by_bits) / 1_000 + bits * by_bits / 50_000)


def check_ends(low: int, high: int) -> None:
    if max(-low, high) > limits.NUMBER:
        raise LimitError(
            f"A total could pass the limit of {limits.NUMBER:,}. Use smaller numbers.", "NUMBER"
        )


def check_table(totals: int, bits: float, mend: str = SMALLER) -> None:
    """Refuse a table that has at least so many totals, out of a number so long."""
    if bits > limit("DIGITS") * log2(10):
        raise LimitError(
            f"The counts would pass the limit of {limit('DIGITS'):,} digits. {mend}", "DIGITS"
        )
    if totals > limit("TOTALS"):
        raise LimitError(
            f"This would pass the limit of {limit('TOTALS'):,} different totals. {mend}", "TOTALS"
        )
    check_megabytes(table_bytes(totals, bits) / 1e6, mend)


def most_totals(bits: float) -> float:
    """The most totals that `check_table` allows, for a loop to compare a growing table with."""
    if bits > limit("DIGITS") * log2(10):
        return 0
    return min(limit("TOTALS"), limit("MEGABYTES") * 1e6 / table_bytes(1, bits))


def check_size(size: Size) -> None:
    check_ends(size.low, size.high)
    check_table(size.totals, size.bits)


def reserve(size: Size, steps: float, copies: float = 0) -> None:
    """Pay for a table that a closed form will make, working in so many lists of its length."""
    check_size(size)
    spend(steps)
    if copies:
        room_for(copies * table_bytes(size.slots, size.bits))


def check_megabytes(megabytes: float, mend: str = SMALLER) -> None:
    if megabytes > limit("MEGABYTES"):
        raise LimitError(
            f"The exact answer would pass the limit of {limit('MEGABYTES'):,} MB. {mend}",
            "MEGABYTES",
        )
    room_for(megabytes * 1e6)


def ratio(ways: int, out_of: int) -> Fraction:
    """Charged, since reducing a fraction is quadratic in its digits."""
    spend(ratio_steps(out_of))
    return Fraction(ways, out_of)


def ratio_steps(out_of: int) -> float:
    return 10 + steps_for(1, out_of.bit_length(), out_of.bit_length())
