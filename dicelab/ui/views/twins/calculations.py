"""The Twin dice page's puzzle. It is set in a worker, which returns only what can be drawn."""

from dicelab import DiceError, TwinPuzzle, limits, twin_puzzle
from dicelab.errors import whole_number
from dicelab.ui.views.twins.settings import DICE, SIDES


def within_reach(sides: tuple[int, ...]) -> tuple[int, ...]:
    if len(sides) > DICE.high:
        raise DiceError(f"This page has a limit of {DICE.high} dice. List fewer sides of each die.")
    return tuple(whole_number(n, "The number of sides on this page", 1, SIDES.high) for n in sides)


def puzzle_to_draw(
    target: str, sides: tuple[int, ...], lowest: int, sliders: tuple[int, ...]
) -> TwinPuzzle:
    puzzle = twin_puzzle(target, sides or None, lowest, otherwise=sliders)
    within_reach(puzzle.sides)
    if sum(map(len, puzzle.ordinary or ())) > limits.PAGE_FACES:
        return puzzle._replace(ordinary=None, shown=None)
    return puzzle
