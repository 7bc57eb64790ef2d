"""The limits on sides and on dice, for numbers that are typed and for those that are rolled."""

from dicelab.budget import limit
from dicelab.errors import DiceError, LimitError
from dicelab.notation.tree.nodes import Die, Stretch


def ordinary_die(sides: int, at: int) -> Die:
    if sides < 1:
        raise DiceError(f"A die cannot have {sides:,} sides. Give it at least 1.", at)
    check_sides(sides, at)
    return Die((Stretch(1, sides),))


def check_sides(sides: int, at: int) -> None:
    if sides > (most := limit("SIDES")):
        raise LimitError(f"This die is past the limit of {most:,} sides. Use fewer.", "SIDES", at)


def check_count(fewest: int, most: int, at: int | None = None) -> None:
    """Refuse a range of numbers of dice that cannot be rolled."""
    if fewest < 0:
        raise DiceError(
            "The number of dice can be negative here. Keep it at 0 or more, as in max(0, d4-2).", at
        )
    if most > (allowed := limit("DICE")):
        raise LimitError(f"This is past the limit of {allowed:,} dice. Roll fewer.", "DICE", at)
