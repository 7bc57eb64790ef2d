"""The ways that columns of numbers can be rolls. `merits` ranks them."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from statistics import fmean, pvariance
from typing import NamedTuple

from dicelab.paste.columns import Column, term_in
from dicelab.paste.counts import clues, merits
from dicelab.paste.counts.clues import Decimals, PossibleTotals, is_count, share
from dicelab.paste.counts.layouts import Layout, names_faces
from dicelab.paste.headings import says
from dicelab.paste.table import ends_in_sum

_NUMBERING = ("index", "throw", "group", "date")  # headings over the rows' numbers
_PLAIN = ("numbers", "row numbers")
_MARK = r"(?:'?s)? ?([:=×x(→]|->| - ) ?"
_PAIR_MARK = re.compile(rf"\d{_MARK}\d")
_CHAIN = re.compile(rf"\d{_MARK}\d++ ?\1 ?\d")  # in 3 - 4 - 2 the mark only parts the numbers
_LIST_ITEM = re.compile(r"#\d|\d+[.)] ")


class Fit(NamedTuple):
    merit: float
    reading: str
    layout: Layout
    used: Sequence[Column]  # for pairs, the faces and then the counts


def fits_of(layout: Layout, faces: PossibleTotals) -> Iterator[Fit]:
    columns = [c for c in layout.columns if c.numbers and c.kind not in ("dates", "percentages")]
    columns = [c for c in columns if not (c.kind == "words" and c.says("note", "name"))]
    columns = columns or [column for column in layout.columns if column.numbers]
    if layout.shape in ("written", "turned"):
        yield from _as_results(layout, columns, faces)
    if layout.shape != "folded":
        yield from _as_counts(layout, columns, faces)
    yield from _as_pairs(layout, [column for column in columns if column.kind != "bonuses"], faces)


def seen_in(fit: Fit, totals: Sequence[int]) -> list[tuple[Decimal, Decimal]]:
    """Each result, with the times that it was seen."""
    rows = zip(*(column.cells for column in fit.used))
    if fit.reading == "pairs":  # an empty cell is a count of 0
        faced = [(face.numbers[0], counts) for face, *counts in rows if face.numbers]
        return [(face, sum(n.numbers, Decimal(0))) for face, counts in faced for n in counts]
    if fit.reading == "counts":
        return [
            each for c in fit.used for each in zip(map(Decimal, totals), counts_in(c, len(totals)))
        ]
    results = _sums(fit.used) if fit.reading == "sums" else _results(fit.used, frozenset(totals))
    return [(result, Decimal(1)) for result in results]


def counts_in(column: Column, sides: int) -> Decimals:
    """A count for each face, if the column has that, without any total below them."""
    counts = column.numbers
    if len(counts) < len(column.cells) == sides:
        counts = [term_in(cell) for cell in column.cells]
    counts = counts[:-1] if len(counts) == sides + 1 and ends_in_sum(counts) else counts
    return counts if len(counts) == sides else []


def _as_results(layout: Layout, columns: list[Column], faces: PossibleTotals) -> Iterator[Fit]:
    """Results, the same beside a column that numbers them, and the sums of rows."""
    index = next((c for c in columns if _numbers_the_others(c, columns)), None)
    rest = [column for column in columns if column is not index]
    is_headed = index and index.says(*_NUMBERING)
    if layout.shape == "turned" and not (index and index.says("index", "throw")):
        return
    lift = _numbering_merit(layout, index, rest, faces) if index else merits.RESULTS
    if index and not is_headed:
        every = [column for column in columns if column.kind != "bonuses"]
        yield Fit(share(_results(every, faces), faces), "results", layout, every)
    for rank, reading, used in _result_columns(rest, faces):
        merit = rank * share(_sums(used) if reading == "sums" else _results(used, faces), faces)
        yield Fit(
            merit * lift, "numbered" if index and reading != "sums" else reading, layout, used
        )
        if is_headed and reading != "sums":
            yield Fit(merit * min(lift, merits.RESULTS), reading, layout, used)


def _numbers_the_others(column: Column, columns: list[Column]) -> bool:
    """In a small block of results, a column may count up by chance."""
    fewest = 2 if column.says(*_NUMBERING) else 3 if column is columns[0] else 4
    return column.kind == "row numbers" and len(columns) > 1 and len(column.numbers) >= fewest


def _result_columns(
    columns: list[Column], faces: PossibleTotals
) -> Iterator[tuple[float, str, list[Column]]]:
    bonuses = [column for column in columns if column.kind == "bonuses"]
    plain = [c for c in columns if c.kind in _PLAIN and not c.says("count", "index")]
    plain = plain or [column for column in columns if column not in bonuses][-1:] or [bonuses.pop()]
    named = [c for c in plain if c.says("result", "die", "face")]
    named = named or [c for c in plain if c.says("throw", "throws")]
    dice = _dice_among(plain, named, faces)
    yield merits.RESULTS, "results", dice
    # A column that was left out may be a die after all, and a loaded one.
    for more in (
        [c for c in plain if c in dice or clues.looks_rolled(c.numbers, faces)],
        [c for c in plain if c in dice or c in named or not c.heading],
    ):
        if more != dice:
            yield merits.RUNNER_UP, "results", more
    likely = [c for c in dice if not c.heading or _is_possible(c, faces)]
    if 0 < len(likely) < len(dice) and len(dice[0].cells) > 3 and not named:
        yield merits.RUNNER_UP, "results", likely
    added = [number for column in bonuses for number in column.numbers]
    if len({*added}) > 1 and not bonuses[0].says("bonus") and clues.could_be_rolled(added, faces):
        is_low = len(bonuses) == 1 and clues.are_low(added, faces, clues.UNUSUAL)
        yield merits.RUNNER_UP if is_low else merits.ODD_AS_RESULTS, "results", dice + bonuses
    if min(faces) not in (0, 1):  # several dice, or a die with a bonus
        yield from ((merits.ROW_TOTALS, "results", [c]) for c in columns if c.kind == "totals")
        if len(dice + bonuses) > 1 and len(dice[0].cells) > 1:
            is_marked = bonuses or all(column.says("die") for column in dice)
            yield merits.MARKED if is_marked else merits.NEARLY, "sums", dice + bonuses


def _dice_among(plain: list[Column], named: list[Column], faces: PossibleTotals) -> list[Column]:
    """The heading "Result" picks its column, but "Red die" implies that "Blue" is one too."""
    varied = [column for column in plain if not clues.is_constant(column.numbers, faces)]
    rolled = [column for column in varied if clues.could_be_rolled(column.numbers, faces)]
    if not named:
        return varied or plain
    picked = [column for column in named if column in varied]
    if picked and all(" " not in column.heading for column in picked):
        return picked
    return [column for column in plain if column in picked or column in rolled] or named


def _numbering_merit(
    layout: Layout, index: Column, rest: list[Column], faces: PossibleTotals
) -> float:
    """Where the rows are no more than the faces, their numbers may be the faces."""
    is_short, is_headed = len(index.numbers) <= len(faces), index.says(*_NUMBERING)
    has_faces = len(faces) > 2 and any(clues.lists_every_face(c.numbers, faces) for c in rest)
    has_faces = has_faces or sum(c.says("face") for c in rest) == len(faces) > 2
    if has_faces or any(c.says("count") for c in rest):
        return merits.CONTRADICTED
    if is_short and index.says("face", "result"):
        return merits.CONTRADICTED
    may_be_faces = clues.lists_every_face(index.numbers, faces)
    if any(c.says("result", "die", "face") for c in rest) and (is_headed or not may_be_faces):
        return merits.HEADED
    if _LIST_ITEM.match(layout.first.text):
        return merits.NUMBERED if may_be_faces else merits.HEADED
    if is_short and _mentions(layout, "count", "face"):
        return merits.CONTRADICTED
    if not is_short or is_headed or _mentions(layout, "throw", "result"):
        return merits.NUMBERED
    is_clear = len(index.numbers) > 3 and not _PAIR_MARK.search(layout.first.text)
    return merits.COUNTING_UP if is_clear else merits.RUNNER_UP


def _as_counts(layout: Layout, columns: list[Column], faces: PossibleTotals) -> Iterator[Fit]:
    full = [c for c in columns if (ns := counts_in(c, len(faces))) and all(map(is_count, ns))]
    full = [column for column in full if column.kind != "bonuses"]
    if not full:
        return
    used = clues.tallies_among(full)
    column, counts = used[0], counts_in(used[0], len(faces))
    is_tally = _mentions(layout, "count") and not _PAIR_MARK.search(layout.first.text)
    is_alone = len(columns) == 1 + (column is not columns[0] and columns[0].says("index"))
    if layout.shape == "turned":
        merit = merits.HEADED if names_faces(layout.table) else merits.POSSIBLE
    elif column.says("count") or (is_alone and is_tally and not column.says("face")):
        merit = merits.TALLY
    elif not is_alone:
        merit = merits.POSSIBLE
    elif column.says("die", "throw", "face") or _mentions(layout, "result"):
        merit = merits.CONTRADICTED
    elif not faces.issuperset(counts):
        merit = merits.MARKED if 0 in counts else merits.ONE_PER_FACE
    elif clues.are_low(counts, faces, clues.RARE):
        merit = merits.ODD_AS_RESULTS
    else:  # a tally's variance is near its mean, and that of a large die's results is more
        is_even = pvariance(map(int, counts)) < 2 * fmean(counts)
        merit = merits.ONE_PER_FACE if is_even else merits.UNEVEN
    for weight, each in _together_or_alone(used):
        yield Fit(weight * merit, "counts", layout, each)


def _together_or_alone(tallies: list[Column]) -> Iterator[tuple[float, list[Column]]]:
    """Groups' counts are added. So are those of "White" and "Red", which may be two dice."""
    yield 1, tallies
    may_be_dice = len(tallies) == 2 and not all(column.says("group") for column in tallies)
    if may_be_dice or (len(tallies) > 1 and any(column.says("die") for column in tallies)):
        yield from ((merits.NEARLY, [column]) for column in tallies)


def _as_pairs(layout: Layout, columns: list[Column], faces: PossibleTotals) -> Iterator[Fit]:
    is_block = len(columns) > 2 and all(faces.issuperset(c.numbers) for c in columns)
    for weight, named, tallies in _pair_columns(columns, faces):
        listed, counts, is_table = named.numbers, tallies[0], layout.shape != "folded"
        is_whole = clues.lists_every_face(listed, faces)
        if is_block and len(listed) < clues.FEWEST_FACES and not (named.heading or counts.heading):
            continue
        # A whole table with a bad count is still one, so that the fault can be named.
        is_faulty = is_whole and is_table and not faces.issuperset(counts.numbers)
        if counts.says("count") and (is_whole or not named.says("index")):
            merit = merits.HEADED  # a face may come again, as in a tally for each day
        elif not (is_faulty or all(map(is_count, counts.numbers))):
            continue
        elif is_whole:
            merit = merits.EVERY_FACE
        elif named.number > counts.number:
            continue
        elif len({*listed}) == len(listed) > 1 and _looks_paired(layout, named, counts, faces):
            merit = merits.TALLY if is_table else merits.MARKED
        elif len(columns) == 2:
            merit = merits.POSSIBLE
        else:
            continue
        merit -= merits.GAP * (len(counts.numbers) < len(listed))
        for part, each in _together_or_alone(tallies) if len(listed) <= len(named.cells) else ():
            yield Fit(weight * part * merit * share(listed, faces), "pairs", layout, [named, *each])


def _pair_columns(
    columns: list[Column], faces: PossibleTotals
) -> Iterator[tuple[float, Column, list[Column]]]:
    """The columns that may hold the faces and the counts, with a weight for each choice."""
    rest = [column for column in columns if not column.says("count", "working")]
    headed = [column for column in rest if column.says("face", "result")]
    if not rest or len(columns) < 2:
        return
    if tallies := [c for c in columns if c.says("count") and not c.says("working")]:
        before = [column for column in rest if column.number < tallies[0].number]
        whole = [column for column in before if clues.lists_every_face(column.numbers, faces)]
        named = (headed or whole[-1:] or before[-1:] or rest)[0]
        after = [c for c in columns if c in tallies or c.number > named.number]
        yield 1, named, clues.tallies_among(after, named.numbers)
        return
    is_numbered = len(columns) > 2 and columns[0].kind == "row numbers"
    is_first = not headed or clues.lists_every_face(columns[0].numbers, faces)
    for named in headed[:1] + [
        c for c in columns[: 1 + is_numbered] if is_first and c not in headed
    ]:
        after = [c for c in columns if c.number > named.number and _may_count(c, named, faces)]
        if after:
            is_index = len(columns) > 2 and (
                named.says("index") or (headed and named not in headed)
            )
            weight = merits.CONTRADICTED if is_index else 1
            yield weight, named, clues.tallies_among(after, named.numbers)
    if len(columns) == 2 and len(columns[0].cells) > 3:
        yield merits.NEARLY, columns[1], columns[:1]


def _may_count(column: Column, named: Column, faces: PossibleTotals) -> bool:
    """Beside a list of the faces, even "Rolled" or "Red die" may head counts."""
    is_listed = named.says("face", "result") and clues.lists_faces(named.numbers)
    is_listed = is_listed and not named.says("die") and len(named.numbers) > 2
    is_whole = clues.lists_every_face(named.numbers, faces) and not named.says("die")
    return is_listed or is_whole or not column.says("result", "die")


def _looks_paired(layout: Layout, named: Column, counts: Column, faces: PossibleTotals) -> bool:
    """For a table that leaves some faces out."""
    text = "\n".join(row.text for row in layout.table.rows)
    marks = 0 if _CHAIN.search(text) else len(_PAIR_MARK.findall(text))
    is_two = sum(bool(column.numbers) for column in layout.columns) == 2
    is_marked = is_two and (marks >= len(named.numbers) or _mentions(layout, "count"))
    if is_marked or named.says("face", "result"):
        return True
    is_orderly = clues.lists_faces(named.numbers)
    is_full = len(counts.numbers) == len(named.numbers)
    if layout.shape == "folded" or (layout.shape == "turned" and not (is_orderly and is_full)):
        return False
    if is_two:
        return share(counts.numbers, faces) < 1 or (is_orderly and len(named.numbers) > 3)
    return len(named.numbers) > 3 and not _is_possible(counts, faces)


def _is_possible(column: Column, faces: PossibleTotals) -> bool:
    return share(column.numbers, faces) > 1 / 2


def _mentions(layout: Layout, *meanings: str) -> bool:
    """In the titles, or among the first numbers."""
    first = layout.first
    above = [row for row, _ in layout.table.aside[:4] if row.number < first.number]
    return any(says(word, *meanings) for row in (*above, first) for word in row.words[:12])


def _results(columns: Sequence[Column], faces: PossibleTotals) -> Decimals:
    rows = zip(*(column.cells for column in columns))
    results = [number for row in rows for cell in row for number in cell.numbers]
    # Results of one digit are often typed with nothing between them.
    if results and max(faces) < 10 and max(results) >= (10**3 if len(results) == 1 else 10**4):
        text = "".join(map(str, results))
        if text.isdecimal() and len(text) >= 4 * len(results):
            digits = list(map(Decimal, text))
            return digits if share(digits, faces) > 0.8 else results
    return results


def _sums(columns: Sequence[Column]) -> Decimals:
    rows = zip(*(column.cells for column in columns))
    return [sum(map(term_in, row), Decimal(0)) for row in rows if row[0].numbers]
