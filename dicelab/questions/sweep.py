"""One figure for each roll across a constant's values, and where one roll overtakes another."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, islice
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted, spend
from dicelab.errors import DiceError, LimitError, whole_number
from dicelab.exact.distribution import Distribution
from dicelab.exact.reprs import record_repr
from dicelab.notation.english.phrases import listed
from dicelab.notation.parser.names import key_of
from dicelab.notation.parser.rules import Constants, checked_constants, checked_dialect
from dicelab.questions.arguments import checked_text
from dicelab.questions.odds.constants import Constant, constants_of
from dicelab.questions.odds.results import Result, results_of

ASKS = {
    "at_least": Distribution.at_least,
    "at_most": Distribution.at_most,
    "exactly": Distribution.chance,
}
_STEPS_A_CHARACTER = 150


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


class Asked(NamedTuple):
    ask: str
    total: int


@budgeted(1.5, "Sweep fewer values, or make the rolls smaller.")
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
) -> Sweep:
    """Each roll's mean at each value of a constant, or with `ask` its chance of a total.

    Without `values`, the constant's own range is swept, in even steps if it is long. `only`
    picks some of the results that `evaluate` gives, by their places from 0.

    >>> sweep("n = 1; Dice: (n)d6; Flat: 10", "n").crossings
    (Crossing(value=3, ahead='Dice', behind='Flat'),)
    """
    known = constants_of(checked_text(text), checked_dialect(dialect))
    found = next((c for c in known if key_of(c.name) == key_of(str(constant))), None)
    if found is None:
        has = listed([each.name for each in known]) or "none"
        raise DiceError(f"The text has no constant called {constant}. It has {has}.")
    if ask is not None and (not isinstance(ask, str) or ask not in ASKS):
        raise DiceError(
            'Ask for "at_least", "at_most" or "exactly", or leave ask out for the mean.'
        )
    asked = None if ask is None else Asked(ask, whole_number(total, "The total asked about"))
    others = {
        k: n for k, n in checked_constants(constants).items() if key_of(k) != key_of(found.name)
    }
    return _swept(text, found.name, _values(found, values), asked, others, dialect, _places(only))


def _places(only: Iterable[int] | None) -> set[int] | None:
    if only is None:
        return None
    if not isinstance(only, Iterable):
        raise DiceError("Give the places of the results to sweep, as in only=[0, 2].")
    return {whole_number(place, "A result's place", 0) for place in only}


def _values(constant: Constant, values: Iterable[int] | None) -> list[int]:
    if values is None:
        step = -(-(constant.high - constant.low) // (limits.SWEEP_VALUES - 1))
        return list(range(constant.low, constant.high + 1, step))
    given = list(islice(values, limits.SWEEP_VALUES + 1)) if isinstance(values, Iterable) else []
    if not given:
        raise DiceError("Give the values as whole numbers, as in range(1, 11).")
    if len(given) > limits.SWEEP_VALUES:
        raise LimitError(
            f"A sweep is limited to {limits.SWEEP_VALUES} values. Use fewer, or longer steps.",
            "SWEEP_VALUES",
        )
    return sorted({whole_number(n, "A value", -limits.NUMBER, limits.NUMBER) for n in given})


def _swept(
    text: str,
    constant: str,
    values: Sequence[int],
    asked: Asked | None,
    constants: Mapping[str, int],
    dialect: str | None,
    only: Collection[int] | None,
) -> Sweep:
    # A line is known by its place, since a program's labels may change with the constant.
    lines: dict[tuple[int, int], tuple[str, bool]] = {}
    figures: dict[tuple[tuple[int, int], int], Fraction] = {}
    faults, wanted = [], None
    if only is not None:
        as_written = _placed(results_of(text, constants, dialect, explained=False))
        wanted = {place for n, (place, _) in enumerate(as_written) if n in only}
    for value in values:
        spend(_STEPS_A_CHARACTER * len(text))
        results = results_of(text, {**constants, constant: value}, dialect, explained=False)
        faults += [result.error for result in results if result.error]
        for fault in faults:
            if isinstance(fault, LimitError) and fault.limit == "STEPS":
                raise fault
        for place, result in _placed(results):
            if wanted is not None and place not in wanted:
                continue
            for word, name, figure, is_chance in _figures(result, asked, len(results) == 1):
                lines.setdefault((place, word), (name, is_chance))
                figures[(place, word), value] = figure
    if faults and not lines:
        raise faults[0]
    found = tuple(
        SweepLine(name, tuple(figures.get((key, value)) for value in values), is_chance)
        for key, (name, is_chance) in sorted(lines.items())
    )
    return Sweep(constant, tuple(values), found, tuple(sorted(_crossings(values, found))))


def _placed(results: list[Result]) -> Iterator[tuple[int, Result]]:
    """Places that stay the same when a definition's fault comes and goes among the results."""
    for place, result in enumerate(results):
        earlier = (
            sum(other.line == result.line for other in results[:place]) if result.line else place
        )
        yield result.line * 100 + earlier, result


def _figures(
    result: Result, asked: Asked | None, is_alone: bool
) -> Iterator[tuple[int, str, Fraction, bool]]:
    if (roll := result.distribution) is None:
        return
    spend(4 * len(roll.ways))
    if result.labels:
        for total, word in result.labels.items():
            yield total, word if is_alone else f"{result.name}: {word}", roll.chance(total), True
    elif result.is_yes_or_no:
        yield 0, result.name, roll.chance(1), True
    else:
        figure = ASKS[asked.ask](roll, asked.total) if asked else roll.mean
        yield 0, result.name, figure, asked is not None


def _crossings(values: Sequence[int], lines: Sequence[SweepLine]) -> Iterator[Crossing]:
    spend(20 * len(values) * len(lines) ** 2)
    for first, second in combinations(lines, 2):
        if first.is_chance != second.is_chance:
            continue
        leader = None
        for value, a, b in zip(values, first.figures, second.figures):
            if a is None or b is None or a == b:
                continue
            ahead, behind = (first, second) if a > b else (second, first)
            if leader is behind:
                yield Crossing(value, ahead.name, behind.name)
            leader = ahead
