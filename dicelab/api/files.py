"""Files to take away: tables for a spreadsheet, and dice to print."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from dicelab import limits
from dicelab.api.arguments import dice_faces, listed
from dicelab.api.rolls import Result, Roll, odds
from dicelab.budget import budgeted
from dicelab.errors import DiceError
from dicelab.export.results import chances_csv, has_room_for_counts, sets_csv
from dicelab.export.sheets import Sheet, sheets
from dicelab.export.tables import percent_cell, table_csv

__all__ = ["odds_csv", "percent_cell", "printable_nets", "table_csv", "twins_csv"]


@budgeted(2)
def odds_csv(rolls: Mapping[str, Roll | Result], exact: bool = True) -> bytes:
    """Every total of each named roll, with its chances and, if `exact`, its counts in full.

    A result of `evaluate` also gives its words, and its chance of no result.
    """
    if not isinstance(rolls, Mapping):
        raise DiceError('Give each roll a name, as in {"Sword": "2d6"}.')
    pairs = listed(rolls.items(), "rolls", 1, limits.PROGRAM_OUTPUTS)
    results = [_as_result(str(name), roll) for name, roll in pairs]
    named = [(each.name, each.distribution) for each in results if each.distribution]
    if not has_room_for_counts(named) and exact:
        raise DiceError("The exact counts are too long for a CSV. Leave them out with exact=False.")
    return chances_csv(results, exact)


def _as_result(name: str, roll: Roll | Result) -> Result:
    if not isinstance(roll, Result):
        return Result(name, odds(roll))
    if roll.error:
        raise roll.error
    return replace(roll, name=name)


def twins_csv(sets: Iterable[Iterable[Iterable[int]]]) -> bytes:
    """One row for each set of dice, such as `find_dice` gives."""
    return sets_csv(map(dice_faces, listed(sets, "sets", 0, limits.SEARCH_FACES)))


def printable_nets(dice: Iterable[Iterable[int]]) -> list[Sheet]:
    """SVG sheets: nets to cut and fold for 4, 6, 8, 12 and 20 sides, and stickers for the rest.

    >>> [sheet.title for sheet in printable_nets([(1, 2, 2, 3), (1, 3, 5)])]
    ['Cut-and-fold sheet', 'Sticker sheet']
    """
    return sheets(dice_faces(dice))
