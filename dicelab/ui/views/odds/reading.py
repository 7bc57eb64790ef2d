"""All that the core says about the text in the box, whether it is a list, a rule or a program."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from dicelab import (
    Constant,
    DiceError,
    Offer,
    Result,
    Sweep,
    constants_in,
    evaluate,
    is_rule,
    read_list,
    sweep,
)
from dicelab.anydice.parser.recognise import is_program
from dicelab.ui.render.rolls import distinct_names

ANY_PLAIN_ROLL = "(dice)d(sides)+bonus"


class Fault(NamedTuple):
    """An error without its traceback, which the cache would keep alive."""

    message: str
    line: int | None = None
    column: int | None = None
    mend: str | None = None


class Note(NamedTuple):
    line: int
    words: str
    offers: tuple[Offer, ...] = ()


class Reading(NamedTuple):
    text: str
    dialect: str | None
    is_list: bool
    constants: list[Constant]
    stand_ins: dict[str, int]  # for the constants that the text gives no value
    results: list[Result]  # the sound ones, each with a name of its own
    faults: list[Fault]
    notes: list[Note]

    @property
    def is_program(self) -> bool:
        return any(result.line == 0 for result in self.results)


class SweepQuestion(NamedTuple):
    text: str
    dialect: str | None
    constant: Constant
    others: dict[str, int]  # the values that the text does not hold
    asked: tuple[str, int] | None
    only: tuple[int, ...] | None


def reading_of(text: str, dialect: str | None) -> Reading:
    is_list = not (is_program(text) or is_rule(text))
    constants = constants_in(text, dialect=dialect)
    stand_ins = {c.name: min(max(0, c.low), c.high) for c in constants if c.value is None}
    results, errors = _evaluated(text, dialect, stand_ins)
    notes = sorted([*_remarks(text if is_list else ""), *_advice(results)], key=lambda n: n.line)
    faults = [Fault(each.message, each.line, each.column, each.mend) for each in errors]
    return Reading(text, dialect, is_list, constants, stand_ins, _named(results), faults, notes)


def _evaluated(
    text: str, dialect: str | None, constants: dict[str, int]
) -> tuple[list[Result], list[DiceError]]:
    if not text.strip():
        return [], [DiceError("There are no rolls yet. Type one, such as 2d6, or pick an example.")]
    try:
        results = evaluate(text, constants=constants, dialect=dialect, keep_going=True)
    except DiceError as error:
        return [], [error]
    return [r for r in results if not r.error], [r.error for r in results if r.error]


def _remarks(text: str) -> Iterator[Note]:
    with suppress(DiceError):  # `evaluate` has reported it
        found = read_list(text)
        for remark in (*found.set_aside, *found.doubts):
            yield Note(remark.number, remark.note, remark.offers)


def _advice(results: Sequence[Result]) -> Iterator[Note]:
    for result in results:
        for note, offer, replacement in result.advice:
            yield Note(result.line, note, (Offer(offer, replacement),) if replacement else ())


def _named(results: Sequence[Result]) -> list[Result]:
    names = distinct_names([result.name for result in results])
    return [replace(result, name=name) for result, name in zip(results, names)]


def swept(question: SweepQuestion) -> Sweep:
    text, dialect, constant, others, asked, only = question
    ask, total = asked or (None, None)
    is_made_here = ANY_PLAIN_ROLL in text and constant.value is None
    return sweep(
        text,
        constant.name,
        values=range(constant.low, constant.high + 1) if is_made_here else None,
        ask=ask,
        total=total,
        constants=others,
        dialect=dialect,
        only=only,
        widen=is_made_here or None,
    )
