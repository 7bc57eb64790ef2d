"""Signs of what a column of numbers holds, whatever its heading says."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate

from dicelab import limits
from dicelab.paste.columns import Column

PossibleTotals = frozenset[int]
Decimals = Sequence[Decimal]

FEWEST_FACES = 4  # fewer come up in order too often for that to mark a list of faces
RARE, UNUSUAL = 1 / 1000, 1 / 20  # chances, for fair rolls


def share(results: Decimals, faces: PossibleTotals) -> float:
    """Of the results that are possible."""
    return sum(map(faces.__contains__, results)) / max(1, len(results))


def is_count(number: Decimal) -> bool:
    return 0 <= number <= limits.FAIR_ROLLS and number == int(number)


def is_ordered(numbers: Decimals) -> bool:
    return sorted(numbers) in ([*numbers], [*reversed(numbers)])


def lists_faces(numbers: Decimals) -> bool:
    """Each once and in order, though some may be missing."""
    return len({*numbers}) == len(numbers) and is_ordered(numbers)


def lists_every_face(numbers: Decimals, faces: PossibleTotals) -> bool:
    return len(numbers) <= len(faces) + 1 and faces <= {*numbers} and lists_faces(numbers)


def is_constant(numbers: Decimals, faces: PossibleTotals) -> bool:
    """For longer than luck explains."""
    return len({*numbers}) == 1 and (1 / len(faces)) ** (len(numbers) - 1) < RARE


def are_low(numbers: Decimals, faces: PossibleTotals, chance: float) -> bool:
    """Whether as many results would all be this low with less than this chance."""
    highest = max(numbers)
    return (sum(face <= highest for face in faces) / len(faces)) ** len(numbers) < chance


def could_be_rolled(numbers: Decimals, faces: PossibleTotals) -> bool:
    """A level, a target or a session's number keeps to a few values, or only ever rises."""
    are_few = (len({*numbers}) + 1) / len(faces) <= 1 / 4 and len(numbers) > len(faces)
    is_rising = len(numbers) > 7 and is_ordered(numbers)
    is_low = min(faces) <= 1 and are_low(numbers, faces, RARE)  # several dice seldom reach the top
    return faces.issuperset(numbers) and not (are_few or is_rising or is_low)


def looks_rolled(numbers: Decimals, faces: PossibleTotals) -> bool:
    is_varied = 2 * len({*numbers}) > max(2, min(len(faces), len(numbers)))
    return is_varied and could_be_rolled(numbers, faces) and not are_low(numbers, faces, UNUSUAL)


def tallies_among(columns: Sequence[Column], listed: Decimals = ()) -> list[Column]:
    """The columns of counts to add up: not totals, expected counts or other working."""
    seen = [c for c in columns if c.kind != "totals" and not c.says("total", "working")]
    seen = [c for c in seen if all(map(is_count, c.numbers)) and not _is_filler(c, listed)]
    if any(column.says("count") for column in seen):
        seen = [column for column in seen if column.says("count", "group")]
    kept = list[Column]()
    for column in seen:
        if column.says("group") or not any(_follows(column, each, listed) for each in kept):
            kept.append(column)
    # The same count for each face is what was expected, unless it is all there is.
    kept = [c for c in kept if len({*c.numbers}) > 1 or c.says("count", "group")] or kept[:1]
    return kept or [c for c in columns if not c.says("working")][:1] or list(columns[:1])


def _is_filler(column: Column, listed: Decimals) -> bool:
    """The faces again, or tally marks typed as 111."""
    numbers = column.numbers
    is_strokes = max(numbers) > 11 and not "".join(map(str, numbers)).strip("1")
    return is_strokes or (numbers == listed and not column.says("count", "group"))


def _follows(column: Column, counts: Column, listed: Decimals) -> bool:
    """Whether it is worked out from the counts: a copy, a running sum, a product, a percentage."""
    seen, whole = counts.numbers, sum(counts.numbers)
    if column.numbers in (seen, list(accumulate(seen)), [f * n for f, n in zip(listed, seen)]):
        return True
    return all(abs(part * whole - 100 * n) < whole for part, n in zip(column.numbers, seen))
