"""The ways that rows of numbers can be rolls, and how well each of them fits."""

import re
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from dicelab import limits
from dicelab.paste.counts.numbers import Sheet

_COUNT_WORDS = {"count", "counts", "frequency", "frequencies", "freq", "times", "tally", "seen"}
_RESULT_WORDS = {"result", "results", "outcome", "outcomes", "rolled"}
_NUMBERING_WORDS = {"roll", "throw", "trial", "try", "turn"}
_LIST_ITEM = re.compile(r"^ *\d+[.)] ", re.MULTILINE)

Pairs = list[tuple[Decimal, Decimal]]
Faces = frozenset[int]


class Fit(NamedTuple):
    """One way to read the text. A list of results that are all possible has a merit of 1."""

    merit: float
    seen: Pairs  # results, with the times each was seen
    left_out: tuple[Decimal, ...] = ()  # numbers alone on a row of a table


def fits_of(sheet: Sheet, totals: tuple[int, ...], text: str) -> dict[str, Fit]:
    faces = frozenset(totals)
    turned = sheet._replace(rows=[row[::-1] for row in sheet.rows if len(row) <= 2])
    fits = {"results": _as_results(sheet, faces), "counts": _as_counts(sheet, totals)}
    for name, reader in (("pairs", _as_pairs), ("numbered", _as_numbered)):
        fit = reader(sheet, faces, text)
        # Two columns may come the other way round, which is believed only when it is plain.
        other = reader(turned, faces, text) if len(turned.rows) == len(sheet.rows) > 3 else None
        fits[name] = other if other and other.merit > max(1.45, fit.merit if fit else 0) else fit
    return {name: fit for name, fit in fits.items() if fit}


def _as_results(sheet: Sheet, faces: Faces) -> Fit:
    results = sheet.numbers
    # Results of one digit are often typed with nothing between them.
    if max(faces) < 10 and all(n.as_tuple().exponent == 0 for n in results):
        digits = [Decimal(digit) for n in results for digit in n.as_tuple().digits]
        is_run = len(digits) >= 4 * len(results) and (len(results) == 1 or max(results) >= 10**4)
        if min(results) >= 0 and is_run and _share(digits, faces) > 0.8:
            results = digits
    return Fit(_share(results, faces), [(result, Decimal(1)) for result in results])


def _as_counts(sheet: Sheet, totals: tuple[int, ...]) -> Fit | None:
    counts = sheet.numbers
    if len(counts) != len(totals) and not _ends_with_sum(counts, len(totals)):
        return None
    if not all(map(is_count, counts)):
        return None
    merit = 1.1 if sheet.words & _COUNT_WORDS else 0.7 if sheet.words & _RESULT_WORDS else 0.94
    return Fit(merit, list(zip(map(Decimal, totals), counts)))


def _as_pairs(sheet: Sheet, faces: Faces, text: str) -> Fit | None:
    fits = []
    marks = sum(map(text.count, ":=×"))
    for pairs, is_table in _pairings(sheet, faces):
        named, counts = [face for face, _ in pairs], [count for _, count in pairs]
        is_orderly = sorted(named) in (named, named[::-1]) and len({*named}) == len(named)
        is_whole = is_orderly and len(named) <= len(faces) + 1 and faces <= {*named}
        # A whole table with one bad count is still a table, whose fault can then be named.
        if not (is_whole and is_table) and not all(map(is_count, counts)):
            continue
        is_marked = bool(sheet.words & _COUNT_WORDS) or marks >= len(pairs)
        is_plain = is_table and ((is_orderly and len(pairs) > 3) or _share(counts, faces) < 1)
        is_likely = (is_marked or is_whole or is_plain) and len({*named}) == len(named) > 1
        merit = (1.5 if is_whole else 1.4 if is_table else 1.05) if is_likely else 0.3
        alone = tuple(face for face, count in pairs if not count and face not in faces)
        fits.append(Fit(merit * _share(named, faces), pairs, alone))
    return max(fits, key=lambda fit: fit.merit, default=None)


def _pairings(sheet: Sheet, faces: Faces) -> list[tuple[Pairs, bool]]:
    """Pairs down two columns, along two rows or one after another; and whether it is a table."""
    rows, flat, pairings = sheet.rows, sheet.numbers, []
    # Further columns are passed over under a header, or beside a column of all the faces.
    has_more = sheet.words & _COUNT_WORDS or [row[0] for row in rows] == sorted(faces)
    is_columns = max(map(len, rows)) == 2 or (len(rows) > 2 and has_more)
    if is_columns and 1 < len(rows) < 2 * sum(len(row) > 1 for row in rows):
        # An empty cell is a count of 0.
        pairings.append(([(row[0], row[1] if row[1:] else Decimal(0)) for row in rows], True))
    if len(rows) == 2 and len(rows[0]) > 2:
        named, counts = rows
        if len(counts) == len(named) or _ends_with_sum(counts, len(named)):
            pairings.append((list(zip(named, counts)), named == sorted(named)))
    if len(flat) % 2 == 0:
        pairings.append((list(zip(flat[::2], flat[1::2])), False))
    return pairings


def _as_numbered(sheet: Sheet, faces: Faces, text: str) -> Fit | None:
    rows = [row for row in sheet.rows if len(row) == 2]
    alone = tuple(row[0] for row in sheet.rows if len(row) == 1)
    if len(rows) < max(3, 2 * len(alone)) or len(rows) + len(alone) < len(sheet.rows):
        return None
    numbers, results = [row[0] for row in rows], [row[1] for row in rows]
    is_rising = all(is_count(b) and a < b for a, b in pairwise(numbers))
    if not is_rising or numbers[0] < 0 or numbers[-1] > len(sheet.rows) + 1:
        return None
    is_marked = sheet.words & (_RESULT_WORDS | _NUMBERING_WORDS) or _LIST_ITEM.search(text)
    is_denied = sheet.words & _COUNT_WORDS or (len(rows) <= len(faces) and "face" in sheet.words)
    merit = 1.6 if (is_marked or len(rows) > len(faces)) and not is_denied else 0.9
    return Fit(merit * _share(results, faces), [(result, Decimal(1)) for result in results], alone)


def _ends_with_sum(numbers: list[Decimal], length: int) -> bool:
    return all(map(is_count, numbers)) and numbers[length:] == [sum(numbers[:length])]


def _share(results: list[Decimal], faces: Faces) -> float:
    return sum(result in faces for result in results) / len(results)


def is_count(number: Decimal) -> bool:
    return 0 <= number <= limits.FAIR_ROLLS and number == int(number)
