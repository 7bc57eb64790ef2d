"""Averages with their units. `numbers.several` does the same for whole numbers."""

from collections.abc import Callable
from fractions import Fraction

from dicelab.ui.render.markup import Html, joined
from dicelab.ui.render.numbers import decimal


def amount(
    number: Fraction | int, unit: str, styled: Callable[[str], str] = str, places: int = 2
) -> Html:
    """
    >>> amount(Fraction(1), "point"), amount(Fraction(1001, 1000), "point")
    ('1 point', '1.00 points')
    """
    return joined(styled(decimal(number, places)), f" {unit}{'s' * (number != 1)}")
