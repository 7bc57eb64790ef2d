"""All that the core says about the text in the box, whether it is a list, a rule or a program."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from dicelab import (
    Constant,
    DiceError,
    Offer,
    Result,
    constants_in,
    evaluate,
    is_rule,
)
from dicelab.anydice.parser.recognise import is_program
from dicelab.notation.parser.reader import FollowOnError
from dicelab.notation.tree.nodes import BestRerolls
from dicelab.questions.odds.asked import TotalQuestion, asked_in
from dicelab.ui.render.rolls import NO_ROLLS, Offers, Tip, distinct_names, remarks_on, tips_from
from dicelab.ui.views.odds.counting import Cases, cases_of, has
from dicelab.ui.views.odds.gallery.examples import game_of

ANY_PLAIN_ROLL = "(dice)d(sides)+bonus"


class LineFault(NamedTuple):
    """An error without its traceback, which the cache would keep alive."""

    message: str
    line: int | None = None
    column: int | None = None
    mend: str | None = None
    offers: Offers = ()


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
    faults: list[LineFault]
    notes: list[Note]
    left_out: list[Tip]
    cases: dict[str, Cases]  # by a result's name, if its chance can be counted
    # if the text asks about a total. The results are then of its rolls
    asked: TotalQuestion | None = None

    @property
    def rolls(self) -> str:
        """The text without any question that the page's controls hold instead."""
        return self.asked.rolls if self.asked else self.text

    @property
    def is_program(self) -> bool:
        return any(result.line == 0 for result in self.results)


def reading_of(text: str, dialect: str | None) -> Reading:
    is_list = not (is_program(text) or is_rule(text))
    game = game_of(text)
    constants = [
        c for c in constants_in(text, dialect=dialect) if not game or c.name in game.sliders
    ]
    stand_ins = {c.name: min(max(0, c.low), c.high) for c in constants if c.value is None}
    asked, results = _question_in(text, dialect) if is_list and not constants else (None, [])
    errors: list[DiceError] = []
    if not asked:
        results, errors = _evaluated(text, dialect, stand_ins)
    advice = asked.advice if asked else [(r.line, each) for r in results for each in r.advice]
    tips = [(line, tip) for line, each in advice for tip in tips_from([each])]
    notes = [Note(each.number, each.note, each.offers) for each in remarks_on(text)]
    for line, tip in tips:
        if not tip.left_out:
            notes.append(Note(line, tip.note, tuple(Offer(*each) for each in tip.offers)))
    notes.sort(key=lambda note: note.line)
    left_out = [tip for _, tip in tips if tip.left_out]
    faults = [LineFault(e.message, e.line, e.column, e.mend, e.offers) for e in errors]
    cases = cases_of(results, is_list)
    return Reading(
        text, dialect, is_list, constants, stand_ins, results, faults, notes, left_out, cases, asked
    )


def _question_in(text: str, dialect: str | None) -> tuple[TotalQuestion | None, list[Result]]:
    """A question about a total is answered on the bars of its roll, if that total is among them."""
    with suppress(DiceError):  # evaluating the text as it stands reports it
        if asked := asked_in(text, dialect):
            results, errors = _evaluated(asked.rolls, dialect, {})
            rolls = [r.distribution for r in results if r.distribution and not r.is_yes_or_no]
            is_among = any(roll.minimum <= asked.total <= roll.maximum for roll in rolls)
            # With rethrows, the question decides which dice are kept, so it must stay in the roll.
            if is_among and not errors and not any(has(each, BestRerolls) for each in results):
                return asked, results
    return None, []


def _evaluated(
    text: str, dialect: str | None, constants: dict[str, int]
) -> tuple[list[Result], list[DiceError]]:
    if not text.strip():
        return [], [DiceError(NO_ROLLS)]
    try:
        results = evaluate(text, constants=constants, dialect=dialect, keep_going=True)
    except DiceError as error:
        return [], [error]
    errors = [r.error for r in results if r.error]
    causes = [error for error in errors if not isinstance(error, FollowOnError)]
    return _named([r for r in results if not r.error]), causes or errors


def _named(results: Sequence[Result]) -> list[Result]:
    names = distinct_names([result.name for result in results])
    return [replace(result, name=name) for result, name in zip(results, names)]
