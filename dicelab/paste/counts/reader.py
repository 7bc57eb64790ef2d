"""Reads pasted rolls: a list of results, a row or column of counts, or faces with counts."""

import re
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from dicelab import limits
from dicelab.budget import spend
from dicelab.errors import DiceError, LimitError, kind_of
from dicelab.paste.counts.numbers import Sheet, cleaned, regrouped, sheet_of
from dicelab.paste.counts.readings import Fit, fits_of, is_count
from dicelab.paste.counts.rows import check_no_gap, with_gaps_filled

READINGS = {
    "results": "a list of results",
    "counts": "a count for each face, in order",
    "pairs": "faces, each with its count",
    "numbered": "numbered rolls, each with its result",
}


@dataclass(frozen=True)
class PastedCounts:
    """`impossible` has the results that the roll cannot make, with the times each was seen.
    `others` are the readings that also fit, and `ignored` the text that was passed over.
    `doubt` is a sentence to show when over a quarter of the results are impossible."""

    counts: dict[int, int]
    reading: str
    others: tuple[str, ...]
    impossible: dict[str, int]
    ignored: tuple[str, ...]
    doubt: str | None

    @property
    def description(self) -> str:
        return READINGS[self.reading]


def pasted_counts(text: str, totals: tuple[int, ...], reading: str | None) -> PastedCounts:
    _check(text, reading)
    spend(60 * len(text))
    fits = _best_fits(cleaned(text), totals)
    ranked = sorted(fits, key=lambda name: -fits[name][0].merit)
    if reading is None:
        reading = ranked[0]
        check_no_gap(fits[reading][1], totals)
    if reading not in fits:
        raise DiceError(_misfit(reading, fits["results"][1], totals))
    fit, sheet = fits[reading]
    counts, impossible = dict.fromkeys(totals, 0), Counter[str]()
    for result, times in fit.seen:
        if not is_count(times):
            raise DiceError(
                f"The count of {_shown(result)} is {_shown(times)}. "
                f"Make it a whole number from 0 to {limits.FAIR_ROLLS:,}."
            )
        if result in counts:
            counts[int(result)] += int(times)
        elif times:
            impossible[_shown(result)] += int(times)
    others = tuple(name for name in ranked if name != reading and _is_usable(fits[name][0]))
    ignored = (*sheet.ignored, *map(_shown, fit.left_out))
    doubt = None
    if 3 * impossible.total() > sum(counts.values()):
        doubt = (
            "Many of these results cannot come from this roll. Check the die. "
            f"If they are counts, give one for each of its {len(totals):,} faces, zeros too."
        )
    return PastedCounts(counts, reading, others, dict(impossible), ignored, doubt)


def _best_fits(text: str, totals: tuple[int, ...]) -> dict[str, tuple[Fit, Sheet]]:
    """Whether 3,246 is one number or two shows only in which of them fits the die."""
    fits: dict[str, tuple[Fit, Sheet]] = {}
    for version in dict.fromkeys([regrouped(text), text]):
        sheet = with_gaps_filled(sheet_of(version), totals, version)
        for name, fit in fits_of(sheet, totals, text).items() if sheet.rows else ():
            if name not in fits or fit.merit > fits[name][0].merit:
                fits[name] = fit, sheet
    if not fits:
        raise DiceError("There are no numbers here. Paste results such as 3 1 4 1 5, or counts.")
    return fits


def _is_usable(fit: Fit) -> bool:
    return fit.merit > 0 and all(is_count(times) for _, times in fit.seen)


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


def _shown(number: Decimal) -> str:
    text = re.sub(r"\.0+$", "", f"{number:f}")
    return text if len(text) <= 20 else f"{text[:20]}…"


def _misfit(reading: str, sheet: Sheet, totals: tuple[int, ...]) -> str:
    needs = {
        "counts": f"{len(totals):,} whole numbers, from 0 to {limits.FAIR_ROLLS:,}",
        "pairs": "a whole count, 0 or more, after each face",
        "numbered": "lines numbered 1, 2, 3 and so on, with one result each",
    }
    return (
        f"These {len(sheet.numbers):,} numbers cannot be read as {READINGS[reading]}: "
        f"that needs {needs[reading]}. Mend the text, or choose another reading."
    )
