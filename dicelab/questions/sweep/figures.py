"""One figure for each roll across a constant's values, and where one roll overtakes another."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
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
from dicelab.questions.odds.constants import Constant, constants_of, has_guessed_range
from dicelab.questions.odds.results import Result
from dicelab.questions.sweep.rolls import Rolls, Slot

ASKS = {
    "at_least": Distribution.at_least,
    "at_most": Distribution.at_most,
    "exactly": Distribution.chance,
}
_STEPS_A_CHARACTER = 150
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
    widen: bool | None = None,
) -> Sweep:
    """Each roll's mean at each value of a constant, or with `ask` its chance of a total.

    Without `values`, the constant's own range is swept, in even steps if it is long. `only`
    picks some of the results that `evaluate` gives, by their places from 0. With `widen`, lines
    that are closing in on each other at an end are followed further, in case they cross. That is
    the default where neither `values` nor the text gives a range.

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
    figure = _mean if ask is None else _chance_of(ask, whole_number(total, "The total asked about"))
    tried, places = _values(found, values), _places(only)
    table = _Table(text, dialect, found.name, checked_constants(constants), figure, places)
    for value in tried:
        table.add(value)
    swept = table.sweep(tried)
    if widen is None:
        widen = values is None and has_guessed_range(text, found, dialect)
    return _widened(table, swept) if widen else swept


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
    return sorted({whole_number(n, "A value", -limits.NUMBER, limits.NUMBER) for n in given})


def _mean(roll: Distribution) -> tuple[Fraction, bool]:
    return roll.mean, False


def _chance_of(ask: str, total: int) -> Callable[[Distribution], tuple[Fraction, bool]]:
    return lambda roll: (ASKS[ask](roll, total), True)


class _Table:
    """The figures at each value that has been added."""

    def __init__(
        self,
        text: str,
        dialect: str | None,
        constant: str,
        constants: Mapping[str, int],
        figure: Callable[[Distribution], tuple[Fraction, bool]],
        places: Collection[int] | None,
    ) -> None:
        self._constant, self._figure = constant, figure
        self._others = {k: n for k, n in constants.items() if key_of(k) != key_of(constant)}
        self._rolls, self._steps = Rolls(text, dialect), _STEPS_A_CHARACTER * len(text)
        self._places, self._wanted = places, set[Slot]()
        if places is not None:
            self._wanted = {slot for slot in self._rolls.results(constants) if slot.place in places}
        # For each roll, a line for each of its words ("" if it has none) and kind of figure.
        self._figures: dict[Slot, dict[tuple[str, bool], dict[int, Fraction]]] = {}
        self._faults: list[DiceError] = []

    def add(self, value: int) -> None:
        spend(self._steps)
        keys = {slot.key for slot in self._wanted}
        for slot, result in self._rolls.results({**self._others, self._constant: value}).items():
            if isinstance(result.error, LimitError) and result.error.limit == "STEPS":
                raise result.error
            if result.error:
                self._faults.append(result.error)
            if self._places is None or slot.key in keys or slot.place in self._places:
                for word, figure, is_chance in self._figures_of(result):
                    lines = self._figures.setdefault(slot, {})
                    lines.setdefault((word, is_chance), {})[value] = figure

    def _figures_of(self, result: Result) -> Iterator[tuple[str, Fraction, bool]]:
        if (roll := result.distribution) is None:
            return
        spend(4 * len(roll.ways))
        if result.labels:
            yield from ((word, roll.chance(total), True) for total, word in result.labels.items())
        elif result.is_yes_or_no:
            yield "", roll.chance(1), True
        else:
            yield "", *self._figure(roll)

    def lines(self, values: Sequence[int]) -> tuple[SweepLine, ...]:
        """No two have the same name."""
        rolls, lines = self._rolls.met(), []
        times: Counter[str] = Counter()
        for roll, slots in rolls:
            if self._places is not None and self._wanted.isdisjoint(slots):
                continue
            joined: dict[tuple[str, bool], dict[int, Fraction]] = {}
            for slot in slots:
                for kind, figures in self._figures.get(slot, {}).items():
                    joined.setdefault(kind, {}).update(figures)
            for (word, is_chance), figures in joined.items():
                if figures.keys().isdisjoint(values):
                    continue
                name = f"{roll}: {word}" if word and len(rolls) > 1 else word or roll
                times[name] += 1
                name += f" ({times[name]})" if times[name] > 1 else ""
                lines.append(SweepLine(name, tuple(map(figures.get, values)), is_chance))
        return tuple(lines)

    def sweep(self, values: Sequence[int]) -> Sweep:
        if not (lines := self.lines(values)) and self._faults:
            raise self._faults[0]
        return Sweep(self._constant, tuple(values), lines, tuple(sorted(_crossings(values, lines))))


def _widened(table: _Table, swept: Sweep) -> Sweep:
    """The sweep, extended just past any crossings that are found beyond its ends.

    It goes lower only if it is already negative, since a count of dice or sides cannot be.
    """
    values = list(swept.values)
    if len(values) < 2:
        return swept
    step = values[1] - values[0]
    with suppress(DiceError), budgeted(_WIDENING):
        for way in (1, -1) if values[0] < 0 else (1,):
            closing = _MARGIN * is_closing(table.lines(values[::way][-2:]))
            while closing and len(values) < limits.SWEEP_VALUES:
                last = values[-1] if way > 0 else values[0]
                table.add(value := last + way * step)
                values = sorted([*values, value])
                closing = _MARGIN if is_closing(table.lines([last, value])) else closing - 1
    with suppress(LimitError):
        found = table.sweep(values).crossings if len(values) > len(swept.values) else ()
        if len(found) > len(swept.crossings):
            low = min(swept.values[0], found[0].value - (_MARGIN + 1) * step)
            high = max(swept.values[-1], found[-1].value + _MARGIN * step)
            return table.sweep([value for value in values if low <= value <= high])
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
