"""Reads pasted rolls: a list of results, a row or column of counts, or faces with counts."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from dicelab import limits
from dicelab.budget import spend
from dicelab.errors import DiceError, LimitError, kind_of, whole_number
from dicelab.paste.columns import TableInUse
from dicelab.paste.counts.clues import FEWEST_FACES, is_count
from dicelab.paste.counts.layouts import layouts_of, tables_in
from dicelab.paste.counts.merits import PLAUSIBLE, RESULTS
from dicelab.paste.counts.readings import Fit, counts_in, fits_of, seen_in
from dicelab.paste.table import Table

Verdict = Callable[[dict[int, int]], Hashable]

READINGS = {
    "results": "a list of results",
    "counts": "a count for each face, in order",
    "pairs": "faces, each with its count",
    "numbered": "numbered rolls, each with its result",
    "sums": "a throw on each row, added up",
}


@dataclass(frozen=True)
class PastedCounts:
    """`impossible` has the results that the roll cannot make, with the times each was seen.
    `others` are the readings that also fit, and `ignored` the text that was passed over.
    `doubt` is a sentence to show when many results are impossible, a count has no face, or
    there are `rivals`: plausible readings that would change the verdict.
    `columns` are those in use, counted from 1, of the `table` if the text is one."""

    counts: dict[int, int]
    reading: str
    others: tuple[str, ...]
    impossible: dict[str, int]
    ignored: tuple[str, ...]
    doubt: str | None
    columns: tuple[int, ...] = field(default=(), compare=False, repr=False)
    table: TableInUse | None = field(default=None, compare=False, repr=False)
    rivals: tuple["PastedCounts", ...] = field(default=(), compare=False, repr=False)

    @property
    def description(self) -> str:
        return READINGS[self.reading]

    @property
    def summary(self) -> str:
        """The description, with the columns in use and the number of rolls."""
        used = [self.table.columns[number - 1] for number in self.columns] if self.table else []
        names = [f"“{c.heading[:20]}”" if c.heading else f"column {c.number}" for c in used]
        where = f", in {' and '.join(names)}" if 0 < len(names) < 4 else ""
        rolls = sum(self.counts.values())
        return f"{self.description}{where} ({rolls:,} roll{'s' * (rolls != 1)})"


def pasted_counts(
    text: str,
    totals: tuple[int, ...],
    reading: str | None,
    columns: Sequence[int] | None,
    verdict: Verdict,
) -> PastedCounts:
    _check(text, reading)
    spend(60 * len(text))
    faces = frozenset(totals)
    layouts = [each for table in tables_in(text, faces) for each in layouts_of(table)]
    if not layouts:
        raise DiceError("There are no numbers here. Paste results such as 3 1 4 1 5, or counts.")
    fits = sorted((f for each in layouts for f in fits_of(each, faces)), key=lambda f: -f.merit)
    by_reading = {fit.reading: fit for fit in reversed(fits)}
    best = by_reading.get(reading) if reading else fits[0]
    if columns is not None:
        best = _with_columns(
            best or Fit(RESULTS, reading or "", layouts[0], ()), columns, len(totals)
        )
    if best is None:
        raise DiceError(_misfit(reading or "", by_reading["results"].layout.table, totals))
    if reading is None:
        _check_no_gap(best.layout.table, totals)
    if best.reading == "numbered" and by_reading.get("results", best).used == best.used:
        by_reading["results"] = best  # the same results, so no other reading
    others = [f.reading for f in fits if f is by_reading[f.reading] and _is_usable(f, totals)]
    found = _counted(best, totals, tuple(name for name in others if name != best.reading))
    if reading or columns:
        return found
    # `reading` and `columns` can ask for any fit on the layout that suits its reading best.
    close = [f for f in fits[1:] if f.merit >= PLAUSIBLE * best.merit and _is_usable(f, totals)]
    close = [fit for fit in close if fit.layout is by_reading[fit.reading].layout]
    return _with_rivals(
        found, [_counted(f, totals) for f in close[: limits.RIVAL_READINGS]], verdict
    )


def _with_rivals(found: PastedCounts, close: list[PastedCounts], verdict: Verdict) -> PastedCounts:
    different = {tuple(each.counts.values()): each for each in reversed([found, *close])}
    verdicts = [(each, verdict(each.counts)) for each in different.values() if len(different) > 1]
    own = next((given for each, given in verdicts if each is found), None)
    if not (rivals := tuple(each for each, given in reversed(verdicts) if given != own)):
        return found
    doubt = (
        f"This is read as {found.summary}, but it may be {rivals[0].summary}, "
        "and the verdict would differ. Choose the reading."
    )
    return replace(found, doubt=doubt, rivals=rivals)


def _counted(fit: Fit, totals: tuple[int, ...], others: tuple[str, ...] = ()) -> PastedCounts:
    counts, impossible, unseen = dict.fromkeys(totals, 0), Counter[str](), []
    for (result, times), repeats in Counter(seen_in(fit, totals)).items():
        if not is_count(times):
            raise DiceError(
                f"The count of {_shown(result)} is {_shown(times)}. "
                f"Make it a whole number from 0 to {limits.FAIR_ROLLS:,}."
            )
        if result in counts:
            counts[int(result)] += int(times) * repeats
        elif times:
            impossible[_shown(result)] += int(times) * repeats
        else:
            unseen.append(_shown(result))
    rows = zip(*(column.cells for column in fit.used)) if fit.reading == "pairs" else ()
    faceless = [n for face, *ns in rows for n in ns if n.numbers and not face.numbers]
    sums = {sum(c.numbers[:-1]) for c in fit.used[1:]} | {0, sum(counts.values())}
    strays = [cell.text for cell in faceless if cell.numbers[0] not in sums]
    doubt = (
        f"The count {strays[0][:20]} has no face, and is left out. Check it." if strays else None
    )
    if 3 * impossible.total() > sum(counts.values()):
        doubt = (
            "Many of these results cannot come from this roll. Check the die. "
            f"If they are counts, give one for each of its {len(totals):,} faces, zeros too."
        )
    ignored = tuple(
        dict.fromkeys([*_passed_over(fit.layout.table), *(c.text for c in faceless), *unseen])
    )
    used = tuple(column.number for column in fit.used)
    return PastedCounts(
        counts, fit.reading, others, dict(impossible), ignored, doubt, used, _sheet(fit)
    )


def _passed_over(table: Table) -> list[str]:
    passed = {row.number: [row.text] for row, _ in table.aside if row.words or row.numbers}
    for row in table.rows:
        passed[row.number] = [
            *row.words,
            *(c.text for c in row.cells if c.values and not c.numbers),
        ]
    return [text for number in sorted(passed) for text in passed[number]]


def _sheet(fit: Fit) -> TableInUse | None:
    """None for a mere list or block of numbers, which has no columns to choose among."""
    columns, used = fit.layout.columns, tuple(column.number for column in fit.used)
    filled = [column for column in columns if column.kind != "empty"]
    is_block = fit.reading == "results" and len(used) == len(filled) and not filled[0].heading
    if len(filled) < 2 or (is_block and (len(filled) > 3 or len(filled[0].cells) < 4)):
        return None
    if fit.reading == "pairs":
        return TableInUse(columns, {"faces": used[:1], "counts": used[1:]})
    return TableInUse(
        columns, {{"counts": "counts", "sums": "added"}.get(fit.reading, "results"): used}
    )


def _with_columns(fit: Fit, numbers: Sequence[int], sides: int) -> Fit:
    columns = fit.layout.columns
    if not isinstance(numbers, list | tuple) or not numbers:
        raise DiceError("Give the columns as a list of their numbers from 1, such as [2, 3].")
    places = dict.fromkeys(whole_number(n, "A column's number", 1, limits.NUMBER) for n in numbers)
    if max(places) > len(columns):
        raise DiceError(f"There is no column {max(places):,}. Choose from 1 to {len(columns):,}.")
    used = [columns[place - 1] for place in places]
    if fit.reading == "pairs" and len(used) < 2:
        raise DiceError(f"To read {READINGS['pairs']}, choose the faces, then the counts.")
    for column in used:
        if not column.numbers:
            raise DiceError(f"Column {column.number} has no numbers in it. Choose another.")
        if fit.reading == "counts" and not counts_in(column, sides):
            raise DiceError(
                f"Column {column.number} does not have {sides:,} counts. Choose another."
            )
    return fit._replace(used=used)


def _is_usable(fit: Fit, totals: tuple[int, ...]) -> bool:
    is_tally = fit.reading == "pairs"
    return fit.merit > 0 and (not is_tally or all(is_count(n) for _, n in seen_in(fit, totals)))


def _check(text: str, reading: str | None) -> None:
    if not isinstance(text, str):
        raise DiceError(f"The rolls must be text, not {kind_of(text)}.")
    if len(text) > limits.PASTED_LENGTH:
        raise LimitError(
            f"This is past the limit of {limits.PASTED_LENGTH:,} characters. "
            "Paste a count for each face instead.",
            "PASTED_LENGTH",
        )
    if reading is not None and (not isinstance(reading, str) or reading not in READINGS):
        raise DiceError(f"The reading must be one of {', '.join(READINGS)}. Choose one of them.")


def _check_no_gap(table: Table, totals: tuple[int, ...]) -> None:
    """Under a row of faces, only an empty cell can show which face has no count."""
    if len(table.rows) != 2 or table.rows[0].numbers != totals or len(totals) < FEWEST_FACES:
        return
    faces, counts = table.rows
    is_aligned = len(counts.cells) >= len(faces.cells) > 1
    if not is_aligned and len(totals) > len(counts.numbers) >= len(totals) / 2:
        raise DiceError(
            f"The first row has {len(totals):,} faces, but the row under it has "
            f"{len(counts.numbers):,} counts. Write 0 for a face that never came up. "
            "If these are results, put them on one line."
        )


def _shown(number: Decimal) -> str:
    text = re.sub(r"\.0+$", "", f"{number:f}")
    return text if len(text) <= 20 else f"{text[:20]}…"


def _misfit(reading: str, table: Table, totals: tuple[int, ...]) -> str:
    needs = {
        "counts": f"{len(totals):,} whole numbers, from 0 to {limits.FAIR_ROLLS:,}",
        "pairs": "a whole count, 0 or more, after each face",
        "numbered": "lines numbered 1, 2, 3 and so on, with one result each",
        "sums": "a roll of several dice, and a column for each die",
    }
    return (
        f"These {sum(len(row.numbers) for row in table.rows):,} numbers cannot be read as "
        f"{READINGS[reading]}: that needs {needs[reading]}. "
        "Mend the text, or choose another reading."
    )
