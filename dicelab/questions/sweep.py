"""One figure for each roll across a constant's values, and where one roll overtakes another."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from dicelab.budget import spend
from dicelab.errors import LimitError
from dicelab.exact.distribution import Distribution
from dicelab.exact.reprs import record_repr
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


def swept(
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
