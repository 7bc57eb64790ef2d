"""The chances of rolls, and sets of twins, as tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import log10

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution, running
from dicelab.export.tables import CELL_LENGTH, label_cell, percent_of, table_csv
from dicelab.notation.writing import written
from dicelab.questions.arguments import Roll, checked_list, dice_faces, held
from dicelab.questions.odds.results import Result
from dicelab.questions.odds.rolls import odds
from dicelab.questions.odds.tails import gathered, total_label

Named = Sequence[tuple[str, Distribution]]

_BYTES_A_ROW = 70  # a total and three percentages, with their quotes and commas
_CHANCES = ["Roll", "Total", "Exactly (%)", "At least (%)", "At most (%)"]
_COUNTS = ["Ways", "Out of", "Exact fraction"]
_NO_RESULT = "No result (left out of the other rows)"
_LONGEST = "The longest games (left out of the other rows)"


def has_room_for_counts(rolls: Named) -> bool:
    """Whether a CSV has room for the counts in full. Refuses if it has no room even without."""
    room = limits.CSV_MEGABYTES * 10**6
    room -= sum(len(roll.ways) * (_BYTES_A_ROW + len(name.encode())) for name, roll in rolls)
    if room < 0:
        raise DiceError(
            f"A CSV of these rolls would pass the limit of {limits.CSV_MEGABYTES} MB. "
            "Remove a roll, or ask for the chances in Python."
        )
    # A row has two counts, each a third longer for its underscores. Its fraction has the digits of
    # two more, and so is the longest cell.
    lengths = [(len(roll.ways), log10(roll.out_of) + 5) for _, roll in rolls]
    size = sum(rows * digits * (2 + 2 * 4 / 3) for rows, digits in lengths)
    return size <= room and all(2 * digits < CELL_LENGTH for _, digits in lengths)


@budgeted(2)
def odds_csv(rolls: Mapping[str, Roll | Result], exact: bool = True) -> bytes:
    """Every total of each named roll, with its chances and, if `exact`, its counts in full.

    A result of `evaluate` also gives its words, and its chance of no result. A count of rounds
    with no greatest value ends with a row such as "40 or more".
    """
    if not isinstance(rolls, Mapping):
        raise DiceError('Give each roll a name, as in {"Sword": "2d6"}.')
    pairs = checked_list(rolls.items(), "rolls", 1, limits.PROGRAM_OUTPUTS)
    results = [_as_result(str(name), roll) for name, roll in pairs]
    named = [(each.name, each.distribution) for each in results if each.distribution]
    if not has_room_for_counts(named) and exact:
        raise DiceError("The exact counts are too long for a CSV. Leave them out with exact=False.")

    def rows() -> Iterator[list[object]]:
        for result in results:
            found = gathered(result)
            if found:
                yield from _rows_of(result, *found, exact)
            # The other rows are then the chances given that there is a result.
            if (lost := result.missing) and not (found and found.tail is not None):
                share = percent_of(lost.numerator, lost.denominator)
                what = _LONGEST if result.is_cut_short else _NO_RESULT
                yield [result.name, what, share, *[None] * (2 + len(_COUNTS) * exact)]

    return table_csv(_CHANCES + _COUNTS * exact, rows())


def _as_result(name: str, roll: Roll | Result) -> Result:
    if not isinstance(roll, Result):
        return Result(name, held(odds(roll)))
    if roll.error:
        raise roll.error
    return replace(roll, name=name)


def _rows_of(
    result: Result, roll: Distribution, tail: int | None, is_exact: bool
) -> Iterator[list[object]]:
    for total, *counts in running(roll):
        row: list[object] = [result.name, total, *(percent_of(n, roll.out_of) for n in counts)]
        if result.labels:  # words have no order, and so no "at least"
            row[1], row[3], row[4] = label_cell(result.labels[total]), None, None
        elif total == tail:
            row[1] = total_label(total, tail)
        if is_exact:
            row += counts[0], roll.out_of, Fraction(counts[0], roll.out_of)
        yield row


def set_row(number: int, dice: Sequence[Sequence[int]]) -> dict[str, object]:
    faces = {face for die in dice for face in die}
    figures = {"Twin": number, "Largest face": max(faces), "Distinct faces": len(faces)}
    return {**figures, **{f"Die {n}": written(die) for n, die in enumerate(dice, 1)}}


def twins_csv(sets: Iterable[Iterable[Iterable[int]]]) -> bytes:
    """One row for each set of dice, such as `find_dice` gives."""
    checked = map(dice_faces, checked_list(sets, "sets", 0, limits.SEARCH_FACES))
    rows = [set_row(number, dice) for number, dice in enumerate(checked, 1)]
    headers = max(rows, key=len, default=set_row(0, [[0]]))
    return table_csv(headers, (row.values() for row in rows))
