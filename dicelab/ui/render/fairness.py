"""How often fair dice look so uneven, in words."""

from fractions import Fraction

from dicelab import Fairness
from dicelab.ui.render.numbers import roughly


def how_often(chance: Fraction | float, is_exact: bool = True) -> str:
    """
    >>> how_often(Fraction(2, 5)), how_often(Fraction(1, 1234)), how_often(1 / 1234, False)
    ('40 times in 100', '1 time in 1,234', '1 time in 1,200')
    """
    if chance == 1 and is_exact:
        return "every time"
    if chance > Fraction(99, 100):
        return "over 99 times in 100"
    if chance >= Fraction(1, 10):
        return f"{round(100 * chance)} times in 100"
    one_in = round(1 / chance)
    return f"1 time in {roughly(one_in if is_exact else round(one_in, 2 - len(str(one_in))))}"


def hedge(result: Fairness) -> str:
    """The words that go before an estimated figure."""
    return "" if result.exact else "about " if result.p_range[0] else "at most "
