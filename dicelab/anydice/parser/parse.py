"""Turns the text of an AnyDice program into a tree."""

from dicelab.anydice.hints.mends import with_mend
from dicelab.anydice.parser.statements import read_program
from dicelab.anydice.parser.tree import Program
from dicelab.errors import DiceError, LimitError, kind_of


def parse_program(text: str) -> Program:
    """The tree, or a DiceError with the fault's position and, where it is obvious, a mend.

    >>> parse_program("output 4d6kh3")
    Traceback (most recent call last):
    dicelab.errors.DiceError: At character 11: AnyDice keeps dice with a function, in square \
brackets. Try: output [highest 3 of 4d6]
    """
    if not isinstance(text, str):
        raise DiceError(f"A program must be text, not {kind_of(text)}.")
    try:
        return read_program(text)
    except LimitError:
        raise
    except DiceError as error:
        raise with_mend(error, text) from None
