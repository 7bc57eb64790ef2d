"""A poll as JSON, and back."""

import re
from fractions import Fraction

from dicelab import limits
from dicelab.ui.classroom.questions import Amount, Choice, Pile, Poll, Question, RealRolls
from dicelab.ui.classroom.rooms import checks

_HEX = rf"[0-9a-f]{{1,{limits.DIGITS}}}"
_OUTCOMES = limits.FAIR_TOTALS  # no page offers more buttons


def write_poll(poll: Poll) -> list[object]:
    piles = [
        [pile.name, pile.colour, list(pile.outcomes), list(map(_write_fraction, pile.chances))]
        for pile in poll.rolls.piles
    ]
    return [poll.title, poll.about, _write_question(poll.question), poll.rolls.instructions, piles]


def read_poll(stored: object) -> Poll:
    title, about, question, instructions, stored_piles = checks.row(stored, 5)
    piles = tuple(map(_read_pile, checks.items(stored_piles, _OUTCOMES, 1)))
    checks.whole(sum(len(pile.outcomes) for pile in piles), 1, _OUTCOMES)
    rolls = RealRolls(checks.text(instructions), piles)
    return Poll(checks.text(title), checks.text(about), _read_question(question), rolls)


def _write_question(asked: Question | None) -> list[object] | None:
    match asked:
        case Choice():
            return ["choice", asked.words, asked.answer, list(asked.options), list(asked.right)]
        case Amount():
            exact = _write_fraction(asked.exact)
            return ["amount", asked.words, asked.answer, asked.low, asked.high, exact, asked.unit]
    return None


def _read_question(stored: object) -> Question | None:
    match stored:
        case None:
            return None
        case ["choice", words, answer, options, right]:
            options = tuple(map(checks.text, checks.items(options, _OUTCOMES, 1)))
            right = checks.items(right, len(options), 1)
            places = tuple(checks.whole(place, 0, len(options) - 1) for place in right)
            return Choice(checks.text(words), options, places, checks.text(answer))
        case ["amount", words, answer, low, high, exact, unit]:
            low = checks.whole(low, -limits.NUMBER)
            high = checks.whole(high, low + 1)
            words, answer, unit = map(checks.text, (words, answer, unit))
            return Amount(words, low, high, _read_fraction(exact, low, high), answer, unit)
    raise ValueError("not a question")


def _read_pile(stored: object) -> Pile:
    name, colour, outcomes, chances = checks.row(stored, 4)
    if not re.fullmatch("#[0-9a-fA-F]{3,8}", checks.text(colour)):  # it goes into CSS
        raise ValueError("not a colour")
    outcomes = tuple(map(checks.text, checks.items(outcomes, _OUTCOMES, 1)))
    chances = tuple(_read_fraction(each, 0, 1) for each in checks.row(chances, len(outcomes)))
    if not any(chances):
        raise ValueError("nothing can be rolled")
    return Pile(checks.text(name), colour, outcomes, chances)


def _write_fraction(value: Fraction) -> str:
    """In hexadecimal, since Python will not write over 4,300 decimal digits."""
    return f"{value.numerator:x}/{value.denominator:x}"


def _read_fraction(stored: object, low: int, high: int) -> Fraction:
    parts = re.fullmatch(f"(-?{_HEX})/(?!0)({_HEX})", checks.text(stored))
    if not parts or not low <= (value := Fraction(int(parts[1], 16), int(parts[2], 16))) <= high:
        raise ValueError(f"not a fraction from {low} to {high}")
    return value
