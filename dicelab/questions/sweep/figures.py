"""One figure for each roll across a constant's values, and where one roll overtakes another."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, islice
from typing import NamedTuple, TypedDict, Unpack, overload

from dicelab import limits
from dicelab.budget import budgeted, spend
from dicelab.errors import DiceError, LimitError, bounded_number, is_out_of_steps, whole_number
from dicelab.exact.reprs import record_repr
from dicelab.notation.english.phrases import listed
from dicelab.notation.evaluate.repeats.game_cache import caching_games
from dicelab.notation.parser.names import key_of
from dicelab.notation.parser.rules import Constants, checked_constants, checked_dialect
from dicelab.questions.arguments import checked_text
from dicelab.questions.odds.constants import Constant, constants_of, has_guessed_range
from dicelab.questions.sweep.points import ASKS, FEWER, SWEEP_ANSWERS, Points
from dicelab.questions.sweep.tables import TwoWaySweep, two_way_sweep

_WIDENING = 0.1  # the share of an answer's steps that a look past the ends may take
_MARGIN = 2  # values shown past a crossing that widening found


class SweepLine(NamedTuple):
    name: str
    figures: tuple[Fraction | None, ...]  # None where the roll has no meaning, or no result
    is_chance: bool  # or a mean

    def __repr__(self) -> str:
        return record_repr(self)


class Crossing(NamedTuple):
    """From this value `ahead` is above `behind`, having been below it."""

    value: int
    ahead: str
    behind: str


class Sweep(NamedTuple):
    constant: str
    values: tuple[int, ...]
    lines: tuple[SweepLine, ...]
    crossings: tuple[Crossing, ...]


class _Options(TypedDict, total=False):
    """Those that both kinds of sweep take."""

    values: Iterable[int] | None
    ask: str | None
    total: int | None
    constants: Constants
    dialect: str | None
    only: Iterable[int] | None


@overload
def sweep(
    text: str, constant: str, *, widen: bool | None = None, **options: Unpack[_Options]
) -> Sweep: ...


@overload
def sweep(
    text: str,
    constant: str,
    *,
    against: str,
    against_values: Iterable[int] | None = None,
    **options: Unpack[_Options],
) -> TwoWaySweep: ...


@budgeted(SWEEP_ANSWERS, FEWER)
@caching_games()
def sweep(
    text: str,
    constant: str,
    *,
    values: Iterable[int] | None = None,
    ask: str | None = None,
    total: int | None = None,
    constants: Constants = None,
    dialect: str | None = None,
    only: Iterable[int] | None = None,
    widen: bool | None = None,
    against: str | None = None,
    against_values: Iterable[int] | None = None,
) -> Sweep | TwoWaySweep:
    """Each roll's mean at each value of a constant, or with `ask` its chance of a total.

    Without `values`, the constant's own range is swept, in even steps if it is long. `only`
    picks some of the results that `evaluate` gives, by their places from 0. With `widen`, lines
    that are closing in on each other at an end are followed further, in case they cross. That is
    the default where neither `values` nor the text gives a range.

    >>> sweep("n = 1; Dice: (n)d6; Flat: 10", "n").crossings
    (Crossing(value=3, ahead='Dice', behind='Flat'),)

    `against` names a second constant, and the answer is then a table for each roll, with a row
    for each of `values` and a column for each of `against_values`. Where those are not
    given, a long range is thinned to fit a screen and the budget.

    >>> found = sweep("n = 1; s = 6; (n)d(s)", "n", values=[2], against="s", against_values=[3, 6])
    >>> found.tables[0].figures
    ((Fraction(4, 1), Fraction(7, 1)),)
    """
    known = constants_of(checked_text(text), checked_dialect(dialect))
    swept = [_constant(known, name) for name in (constant, *[against] * (against is not None))]
    if ask is not None and (not isinstance(ask, str) or ask not in ASKS):
        raise DiceError(
            'Ask for "at_least", "at_most" or "exactly", or leave ask out for the mean.'
        )
    asked = None if ask is None else (ask, whole_number(total, "The total asked about"))
    names = [each.name for each in swept]
    points = Points(text, dialect, names, checked_constants(constants), asked, _places(only))
    if against is not None:
        if swept[0] is swept[1]:
            raise DiceError(f"{names[0]} is swept already. Sweep it against another constant.")
        if widen:
            raise DiceError("A table is not widened. Leave out widen, and give the values to try.")
        down, across = (
            each if given is None else _values(each, given)
            for each, given in zip(swept, (values, against_values))
        )
        return two_way_sweep(points, down, across)
    if against_values is not None:
        raise DiceError('Say which constant takes against_values, as in against="difficulty".')
    tried = _values(swept[0], values)
    for value in tried:
        _add(points, value)
    if widen is None:
        widen = values is None and has_guessed_range(text, swept[0], dialect)
    found = _sweep(points, tried)
    return _widened(points, found) if widen else found


def _constant(known: Sequence[Constant], name: object) -> Constant:
    found = next((c for c in known if key_of(c.name) == key_of(str(name))), None)
    if found is None:
        has = listed([each.name for each in known]) or "none"
        raise DiceError(f"The text has no constant called {name}. It has {has}.")
    return found


def _places(only: Iterable[int] | None) -> set[int] | None:
    if only is None:
        return None
    if not isinstance(only, Iterable):
        raise DiceError("Give the places of the results to sweep, as in only=[0, 2].")
    return {whole_number(place, "A result's place", 0) for place in only}


def _values(constant: Constant, values: Iterable[int] | None) -> list[int]:
    if values is None:
        step = -(-(constant.high - constant.low) // (limits.SWEEP_VALUES - 1))
        return [*range(constant.low, constant.high, step), constant.high]
    given = list(islice(values, limits.SWEEP_VALUES + 1)) if isinstance(values, Iterable) else []
    if not given:
        raise DiceError("Give the values as whole numbers, as in range(1, 11).")
    if len(given) > limits.SWEEP_VALUES:
        raise LimitError(
            f"A sweep is limited to {limits.SWEEP_VALUES} values. Use fewer, or longer steps.",
            "SWEEP_VALUES",
        )
    return sorted({bounded_number(n, "A value") for n in given})


def _lines(points: Points, values: Sequence[int]) -> tuple[SweepLine, ...]:
    return tuple(
        SweepLine(line.name, tuple(line.figures.get((value,)) for value in values), line.is_chance)
        for line in points.lines([(value,) for value in values])
    )


def _sweep(points: Points, values: Sequence[int]) -> Sweep:
    if not (lines := _lines(points, values)):
        points.raise_any_fault()
    crossings = tuple(sorted(_crossings(values, lines)))
    return Sweep(points.constants[0], tuple(values), lines, crossings)


def _add(points: Points, value: int) -> None:
    """A chart has no way to say that a point was cut short, so that ends its sweep."""
    for error in points.add((value,)):
        if is_out_of_steps(error):
            raise error


def _widened(points: Points, swept: Sweep) -> Sweep:
    """The sweep, extended just past any crossings that are found beyond its ends.

    It goes lower only if it is already negative, since a count of dice or sides cannot be.
    """
    values = list(swept.values)
    if len(values) < 2:
        return swept
    step = values[1] - values[0]
    with suppress(DiceError), budgeted(_WIDENING):
        for way in (1, -1) if values[0] < 0 else (1,):
            closing = _MARGIN * is_closing(_lines(points, values[::way][-2:]))
            while closing and len(values) < limits.SWEEP_VALUES:
                last = values[-1] if way > 0 else values[0]
                _add(points, value := last + way * step)
                values = sorted([*values, value])
                closing = _MARGIN if is_closing(_lines(points, [last, value])) else closing - 1
    with suppress(LimitError):
        found = _sweep(points, values).crossings if len(values) > len(swept.values) else ()
        if len(found) > len(swept.crossings):
            low = min(swept.values[0], found[0].value - (_MARGIN + 1) * step)
            high = max(swept.values[-1], found[-1].value + _MARGIN * step)
            return _sweep(points, [value for value in values if low <= value <= high])
    return swept


def is_closing(lines: Sequence[SweepLine]) -> bool:
    """Whether the gap between some two lines narrows from the last value but one to the last."""
    for first, second in _rivals(lines, 2):
        pairs = zip(first.figures[-2:], second.figures[-2:])
        gaps = [a - b for a, b in pairs if a is not None and b is not None]
        if len(gaps) == 2 and gaps[0] and 0 <= gaps[1] / gaps[0] < 1:
            return True
    return False


def _rivals(lines: Sequence[SweepLine], values: int) -> Iterator[tuple[SweepLine, SweepLine]]:
    """The pairs of lines that can be compared. It charges for comparing them at so many values."""
    spend(20 * values * len(lines) ** 2)
    return (pair for pair in combinations(lines, 2) if pair[0].is_chance == pair[1].is_chance)


def _crossings(values: Sequence[int], lines: Sequence[SweepLine]) -> Iterator[Crossing]:
    for first, second in _rivals(lines, len(values)):
        leader = None
        for value, a, b in zip(values, first.figures, second.figures):
            if a is None or b is None or a == b:
                continue
            ahead, behind = (first, second) if a > b else (second, first)
            if leader is behind:
                yield Crossing(value, ahead.name, behind.name)
            leader = ahead
