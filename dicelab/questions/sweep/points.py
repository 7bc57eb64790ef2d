"""Evaluates a text at each point of a sweep, and gathers the figures of each of its rolls."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from dicelab.budget import spend
from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.evaluate.repeats.round_counts import EndlessRounds
from dicelab.notation.parser.names import key_of
from dicelab.notation.tree.nodes import Comparison, Given, Number, Rule
from dicelab.questions.odds.results import Result
from dicelab.questions.sweep.rolls import Rolls, Slot

Point = tuple[int, ...]  # a value for each constant that is swept

SWEEP_ANSWERS = 1.5  # the budget of a whole sweep
FEWER = "Sweep fewer values, or make the rolls smaller."
ASKS = {
    "at_least": Distribution.at_least,
    "at_most": Distribution.at_most,
    "exactly": Distribution.chance,
}
_TESTS = {"at_least": ">=", "at_most": "<=", "exactly": "="}
_STEPS_A_CHARACTER = 150


class FigureLine(NamedTuple):
    name: str
    is_chance: bool  # or a mean
    is_asked: bool  # whether it is the chance of the total asked about
    figures: dict[Point, Fraction]
    missing: dict[Point, Fraction]  # the chance of no result, where there is any
    errors: dict[Point, DiceError]  # of its own roll


class _Figure(NamedTuple):
    value: Fraction
    missing: Fraction


class _FigureKind(NamedTuple):
    is_chance: bool
    word: str = ""
    is_asked: bool = False


class Points:
    """The figures at each point that has been added."""

    def __init__(
        self,
        text: str,
        dialect: str | None,
        constants: Sequence[str],
        given: Mapping[str, int],
        asked: tuple[str, int] | None,
        places: Collection[int] | None,
    ) -> None:
        self.constants, self._asked = constants, asked
        swept = set(map(key_of, constants))
        self._others = {name: n for name, n in given.items() if key_of(name) not in swept}
        self._rolls, self._steps = Rolls(text, dialect), _STEPS_A_CHARACTER * len(text)
        self._places, self._wanted = places, set[Slot]()
        if places is not None:
            self._wanted = {slot for slot in self._rolls.results(given) if slot.place in places}
        self._figures: dict[Slot, dict[_FigureKind, dict[Point, _Figure]]] = defaultdict(dict)
        self._errors: dict[Slot, dict[Point, DiceError]] = defaultdict(dict)
        self._first_fault: DiceError | None = None

    def add(self, point: Point) -> list[DiceError]:
        """Gives the faults of single rolls there. One that stops the whole text is raised."""
        spend(self._steps)
        keys = {slot.key for slot in self._wanted}
        results = self._rolls.results(self._others | dict(zip(self.constants, point)))
        errors = []
        for slot, result in results.items():
            error = result.error
            if self._places is None or slot.key in keys or slot.place in self._places:
                try:
                    for kind, figure in self._figures_of(result):
                        self._figures[slot].setdefault(kind, {})[point] = figure
                except DiceError as fault:
                    error = fault.with_traceback(None)
            if error:
                errors.append(error)
                self._errors[slot][point] = error
                self._first_fault = self._first_fault or error
        return errors

    def _figures_of(self, result: Result) -> Iterator[tuple[_FigureKind, _Figure]]:
        if result.is_cut_short:
            is_asked = self._asked is not None
            yield _FigureKind(is_asked, "", is_asked), _Figure(self._of_endless(result), Fraction())
            return
        if (roll := result.distribution) is None:
            return
        spend(4 * len(roll.ways))
        if result.labels:
            for total, word in result.labels.items():
                yield _FigureKind(True, word), _Figure(roll.chance(total), result.missing)
        elif result.is_yes_or_no:
            yield _FigureKind(True), _Figure(roll.chance(1), result.missing)
        elif self._asked:
            ask, total = self._asked
            yield _FigureKind(True, is_asked=True), _Figure(ASKS[ask](roll, total), result.missing)
        else:
            yield _FigureKind(False), _Figure(roll.mean, result.missing)

    def _of_endless(self, result: Result) -> Fraction:
        """A count of rounds may have no greatest value, and then its distribution is not exact.

        Its mean is, and to compare it with one total is an ordinary line.
        """
        rule = result.parsed
        if isinstance(rule, Rule) and not (result.labels or result.is_yes_or_no):
            if self._asked:
                ask, total = self._asked
                with suppress(EndlessRounds):
                    return chances(_compared(rule, _TESTS[ask], total)).chance(1)
            elif result.mean is not None:
                return result.mean
        raise DiceError(
            "This game can last any number of rounds, so this figure cannot be worked out exactly. "
            "Sweep the rounds themselves, or a test such as rounds <= 10."
        )

    def lines(self, points: Collection[Point]) -> list[FigureLine]:
        """Those that have a figure at any of the points. No two have the same name."""
        rolls, lines = self._rolls.met(), []
        times: Counter[str] = Counter()
        for roll, slots in rolls:
            if self._places is not None and self._wanted.isdisjoint(slots):
                continue
            joined: dict[_FigureKind, dict[Point, _Figure]] = {}
            errors: dict[Point, DiceError] = {}
            for slot in slots:
                errors |= self._errors[slot]
                for kind, figures in self._figures[slot].items():
                    joined.setdefault(kind, {}).update(figures)
            for (is_chance, word, is_asked), figures in joined.items():
                if figures.keys().isdisjoint(points):
                    continue
                name = f"{roll}: {word}" if word and len(rolls) > 1 else word or roll
                times[name] += 1
                name += f" ({times[name]})" if times[name] > 1 else ""
                values = {point: figure.value for point, figure in figures.items()}
                missing = {point: each.missing for point, each in figures.items() if each.missing}
                lines.append(FigureLine(name, is_chance, is_asked, values, missing, errors))
        return lines

    def raise_any_fault(self) -> None:
        if self._first_fault:
            raise self._first_fault


def _compared(rule: Rule, test: str, total: int) -> Rule:
    if isinstance(body := rule.body, Given):
        return replace(rule, body=replace(body, roll=Comparison(test, body.roll, Number(total))))
    return replace(rule, body=Comparison(test, body, Number(total)))
