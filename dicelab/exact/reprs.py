"""Reprs that work for numbers of any length. Python refuses to print over 4,300 digits."""

import reprlib
from dataclasses import fields
from decimal import MAX_EMAX, MIN_EMIN, Context
from fractions import Fraction
from typing import Any

_LONG = 10**60


def short_repr(value: object) -> str:
    """Like repr, but a very long number shows its first figures, and a long list its first items.

    >>> short_repr([Fraction(1, 6), Fraction(3**9000 + 1, 3**9001), 10**5000])
    '[Fraction(1, 6), <Fraction of about 0.333333>, <int of about 1.00000e+5000>]'
    """
    return _Short().repr(value)


def record_repr(record: Any) -> str:
    """The repr of a dataclass or a named tuple, for its `__repr__` to return."""
    is_tuple = hasattr(record, "_fields")
    names = record._fields if is_tuple else [each.name for each in fields(record) if each.repr]
    shown = (f"{name}={short_repr(getattr(record, name))}" for name in names)
    return f"{type(record).__name__}({', '.join(shown)})"


class _Short(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxtuple = self.maxlist = self.maxdict = self.maxset = self.maxfrozenset = 120
        self.maxstring = self.maxother = 10_000

    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if abs(x) < _LONG else f"<int of about {_about(x, 1)}>"

    def repr_Fraction(self, x: Fraction, level: int) -> str:
        if max(abs(x.numerator), x.denominator) < _LONG:
            return repr(x)
        return f"<Fraction of about {_about(x.numerator, x.denominator)}>"

    def repr_mappingproxy(self, x: Any, level: int) -> str:
        return self.repr_dict(x, level)


def _about(numerator: int, denominator: int) -> str:
    return f"{Context(6, Emin=MIN_EMIN, Emax=MAX_EMAX).divide(numerator, denominator):g}"
