"""The sum of two large rolls, by one long multiplication."""

import decimal
import sys
from collections.abc import Callable
from decimal import Decimal
from math import ceil, gcd, log10
from typing import Any

from dicelab.budget import paced, room_for
from dicelab.exact.cost import Size, Ways
from dicelab.exact.tables import from_counts

_EXACT = decimal.Context(decimal.MAX_PREC, Emax=decimal.MAX_EMAX, traps=[decimal.Inexact])
# A multiplication cannot be interrupted. One of this length lasts about 30 ms, and its
# product just fills a transform of 2^16 words.
_PIECE_DIGITS = 620_000


def add_packed(a: Ways, b: Ways) -> Ways:
    """Write each table's counts side by side as one long number, and multiply the numbers.

    Every count gets a field wide enough that nothing carries (Kronecker substitution). The
    numbers are Decimals, whose multiplication takes n log n time where int's takes n^1.58.
    """
    size_a, size_b = Size.of(a), Size.of(b)
    stride = gcd(size_a.stride, size_b.stride) or 1
    width = _field_width(size_a, size_b)
    fields = max(1, _PIECE_DIGITS // width)
    slots = (size_a.high - size_a.low + size_b.high - size_b.low) // stride + 1
    room_for(slots * (40 + width))
    pieces_a, pieces_b = (_pieces(ways, stride, width, fields) for ways in (a, b))
    counts, readable = [0] * (slots + 1), _converter(width)
    for place in range(len(pieces_a) + len(pieces_b) - 1):
        product = Decimal(0)
        for i, piece in paced(enumerate(pieces_a)):
            if 0 <= place - i < len(pieces_b):
                product = _EXACT.fma(piece, pieces_b[place - i], product)
        digits = str(product)
        for i, end in paced(enumerate(range(len(digits), 0, -width), place * fields)):
            counts[i] += int(readable(digits[max(0, end - width) : end]))
    return from_counts(size_a.low + size_b.low, stride, counts, size_a.bits + size_b.bits)


def _field_width(a: Size, b: Size) -> int:
    return int((a.bits + b.bits) * log10(2)) + 2


def _converter(width: int) -> Callable[[Any], Any]:
    """What lies between a count and its digits. int is faster, but refuses over 4,300 of them."""
    return int if width <= sys.get_int_max_str_digits() else Decimal


def _pieces(ways: Ways, stride: int, width: int, fields: int) -> list[Decimal]:
    totals = range(next(iter(ways)), next(reversed(ways)) + 1, stride)
    pieces, printable = [], _converter(width)
    for start in paced(range(0, len(totals), fields)):
        piece = reversed(totals[start : start + fields])
        pieces.append(
            Decimal("".join([str(printable(ways.get(t, 0))).zfill(width) for t in piece]))
        )
    return pieces


def packed_steps(a: Size, b: Size) -> float:
    stride, width = gcd(a.stride, b.stride) or 1, _field_width(a, b)
    slots = [(size.high - size.low) // stride + 1 for size in (a, b)]
    pieces_a, pieces_b = (ceil(n * width / _PIECE_DIGITS) for n in slots)
    multiplied = (pieces_a * slots[1] + pieces_b * slots[0]) * width
    converting = sum(slots) * (15 + width / 6 + width**2 / 2_500)
    return 300 + converting + multiplied * 0.4
