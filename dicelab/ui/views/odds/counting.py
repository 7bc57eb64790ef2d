"""What kind of line a result is, and the equally likely throws that its chance is counted in."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from dicelab import LimitError, Result
from dicelab.budget import budgeted
from dicelab.notation.tree.nodes import BestRerolls, Draw, Given, Repeat
from dicelab.notation.tree.walk import parts_of
from dicelab.questions.why.throws import throws_of
from dicelab.ui.render.numbers import COUNTABLE, several


class Cases(NamedTuple):
    number: int
    thing: str  # a roll, a throw or a draw
    are_left: bool = False  # by a condition, which has ruled out others

    def share(self, chance: Fraction) -> str:
        """
        >>> Cases(11, "throw", True).share(Fraction(5, 11)), Cases(4, "draw").share(Fraction(1))
        ('5 of the 11 throws that are left', '4 of 4 draws')
        """
        ways = int(chance * self.number)
        if not self.are_left:
            return f"{ways:,} of {self.number:,} {self.thing}s"
        verb = "is" if self.number == 1 else "are"
        return f"{ways:,} of the {several(self.number, self.thing)} that {verb} left"


def has(result: Result, *kinds: type) -> bool:
    """Whether the line has a part of one of these kinds, such as a `Repeat`."""
    return result.parsed is not None and any(isinstance(p, kinds) for p in parts_of(result.parsed))


def is_a_game(results: Sequence[Result]) -> bool:
    """Whether every line is about rounds that repeat."""
    return bool(results) and all(has(each, Repeat) for each in results)


def cases_of(results: Sequence[Result], is_list: bool) -> dict[str, Cases]:
    """By each result's name, where they are few enough to picture.

    A rule is counted only where it has a condition or a draw, since those are taught by counting.
    """
    found = {}
    is_lesson = any(has(each, Given, Draw) for each in results if each.line)
    thing = "draw" if any(has(each, Draw) for each in results if each.line) else "throw"
    for result in results:
        if is_list and not has(result, Given, Draw, Repeat, BestRerolls):
            number, word = result.distribution.out_of if result.distribution else 0, "roll"
        else:
            number, word = _throws(result) if is_lesson else 0, thing
        if 0 < number <= COUNTABLE:
            found[result.name] = Cases(number, word, has(result, Given))
    return found


def _throws(result: Result) -> int:
    """Those that no condition rules out, or 0 if they cannot be counted."""
    with suppress(LimitError):
        return _throws_left(result)
    return 0


@budgeted(0.1)
def _throws_left(result: Result) -> int:
    throws = result.parsed and throws_of(result.parsed, may_rule_out=True)
    if not throws or not throws.dice or throws.has_spares or throws.number > COUNTABLE:
        return 0
    return sum(ways for _, ways, _ in throws.listed()) if throws.test else throws.number
