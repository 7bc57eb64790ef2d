"""Exact numbers made readable. This is the only place where they are rounded."""

from decimal import Decimal
from fractions import Fraction
from math import floor, log10

_NAMES = {6: "million", 9: "billion", 12: "trillion"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
COUNTABLE = 10_000  # the most ways that a chance is counted out of, as in "6 of 36"


def share(ways: int, out_of: int, places: int = 2) -> str:
    """A percentage, but never 0% for what can happen or 100% for what need not.

    >>> share(1, 6), share(1, 4), share(1, 6**10), share(6**10 - 1, 6**10)
    ('16.67%', '25%', '1 in 60 million', 'all but 1 in 60 million')
    """
    whole = 100 * 10**places
    if 0 < ways * whole < out_of:
        return f"1 in {roughly(out_of // ways)}"
    if 0 < (out_of - ways) * whole < out_of:
        return f"all but 1 in {roughly(out_of // (out_of - ways))}"
    return _to_places(100 * ways, out_of, places) + "%"


def _to_places(top: int, bottom: int, places: int) -> str:
    """Trailing zeros stay if the number was rounded, so that 4.20 does not pass for 4.2."""
    scaled, left = divmod(top * 10**places, bottom)
    text = f"{Decimal(scaled + (2 * left >= bottom)).scaleb(-places):,f}"
    return text if left else text.rstrip("0").rstrip(".")


def percent(chance: Fraction, places: int = 2) -> str:
    return share(chance.numerator, chance.denominator, places)


def of_all(chance: str, things: str) -> str:
    """What follows a written chance.

    >>> "4.2%" + of_all("4.2%", "races"), "1 in 60 million" + of_all("1 in 60 million", "races")
    ('4.2% of races', '1 in 60 million races')
    """
    return f" {things}" if " in " in chance else f" of {things}"


def brief_percent(chance: Fraction) -> str:
    """For a narrow place, which has no room for "1 in 60 million".

    >>> [brief_percent(Fraction(n, 10_000)) for n in (0, 1, 2500, 9999, 10_000)]
    ['0%', '<0.1%', '25%', '>99.9%', '100%']
    """
    if " in " in (said := percent(chance, 1)):
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return said


def whole_percent(chance: Fraction) -> str:
    """
    >>> whole_percent(Fraction(2, 3)), whole_percent(Fraction(1, 999)), whole_percent(Fraction(1))
    ('67%', '<1%', '100%')
    """
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{round(100 * chance)}%"


def counted(ways: int, out_of: int, things: str = "rolls") -> str:
    """
    >>> counted(6, 36), counted(6**7, 6**8)
    ('6 of 36 rolls, 16.7%', '16.67%')
    """
    if out_of > COUNTABLE:
        return share(ways, out_of)
    return f"{ways:,} of {out_of:,} {things}, {share(ways, out_of, 1)}"


def roughly(number: int) -> str:
    """
    >>> roughly(46_656), roughly(6**10), roughly(6**1000)
    ('46,656', '60 million', '1.4 × 10⁷⁷⁸')
    """
    if number < 10**6:
        return f"{number:,}"
    power = floor(log10(number))
    leading = round(number / 10**power, 1)
    if leading >= 10:
        leading, power = 1, power + 1
    if name := _NAMES.get(power // 3 * 3):
        return f"{leading * 10 ** (power % 3):g} {name}"
    return f"{leading:g} × 10{str(power).translate(_RAISED)}"


def digits(number: int) -> str:
    """All of them. `str` refuses more than 4,300."""
    return str(Decimal(number))


def exactly(number: Fraction) -> str:
    top = digits(number.numerator)
    return top if number.denominator == 1 else f"{top}/{digits(number.denominator)}"


def decimal(number: Fraction | float, places: int = 3) -> str:
    """
    >>> decimal(Fraction(45, 2)), decimal(3.35410), decimal(Fraction(1, 10**6))
    ('22.5', '3.354', 'under 0.001')
    """
    number = Fraction(number)
    if 0 < abs(number) < Fraction(1, 10**places):
        return f"under {10**-places:.{places}f}" if number > 0 else "just under 0"
    if abs(number) >= 10**16:
        return roughly(round(number))
    return _to_places(number.numerator, number.denominator, places)


def several(count: int, thing: str, things: str = "") -> str:
    return f"{count:,} {thing if count == 1 else things or thing + 's'}"
