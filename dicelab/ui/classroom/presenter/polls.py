"""A page's question, put as a room is asked it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from dicelab import Distribution, limits
from dicelab.export.worksheet import columns_by_total
from dicelab.ui.classroom.guess import Amount, Question
from dicelab.ui.classroom.rooms.poll import Guessing, Pile, Poll


class RealRolls(NamedTuple):
    instructions: str  # what to roll, and what to tap
    piles: Sequence[Pile]


def pile_of(name: str, colour: str, chances: Mapping[str, Fraction]) -> Pile:
    """A button for each outcome."""
    return Pile(name, colour, tuple(chances), tuple(chances.values()))


def piles_of_totals(*rolls: tuple[str, str, Distribution]) -> list[Pile]:
    """For each name, colour and roll: a button for each total, or for ranges if they are many."""
    columns = columns_by_total({name: chances for name, _, chances in rolls}, limits.PHONE_BUTTONS)
    return [pile_of(name, colour, columns[name]) for name, colour, _ in rolls]


def poll_for(title: str, about: str, question: Question | None, rolls: RealRolls) -> Poll:
    guessing = _guessing(question) if question else None
    return Poll(title, about, guessing, tuple(rolls.piles), rolls.instructions)


def _guessing(question: Question) -> Guessing:
    told = question.written_answer(), question.answer
    if isinstance(question, Amount):
        values = range(question.low, question.high + 1)
        return Guessing(question.words, values, (), question.unit, (question.exact,), *told)
    places, right = range(len(question.options)), tuple(map(Fraction, question.right))
    return Guessing(question.words, places, question.options, "", right, *told)
