"""The three types of a program: a number is an int, a sequence is a tuple, and dice are `Dice`.

Inside a function, a sequence that comes from a pool may be a `PartialHand`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from dicelab import limits
from dicelab.anydice.interpreter import tables
from dicelab.anydice.interpreter.partial_hands import SUM, PartialHand, Unanswered
from dicelab.budget import Lease, limit, spend
from dicelab.errors import LimitError
from dicelab.exact.cost import Ways, steps_for
from dicelab.exact.distribution import reduced
from dicelab.exact.tables import mixed

Chance = Fraction | int
# The longest sequence whose handling counts as one step or two.
SHORT = 32
TOO_LARGE: int = 10**limits.PROGRAM_DIGITS


class Dice:
    """A pool of `count` dice that are alike. With no faces, it is the empty die.

    `result_chance` is the chance that one die has a result, and `faces` are its faces if it has.
    Dice compare by identity, which is quick, and enough: caching answers makes the same
    working give the same object.
    """

    __slots__ = ("_lease", "_total", "count", "faces", "result_chance")

    def __init__(self, faces: Ways, count: int = 1, result_chance: Chance = 1) -> None:
        self._lease = Lease(tables.size_in_bytes(faces))
        self.faces = faces
        self.count = count
        self.result_chance = result_chance
        self._total: Dice | None = None

    @property
    def total(self) -> Dice:
        """The pool added up into one die. It waits to be asked for, since many pools never are."""
        if self.count <= 1:
            return self
        if self._total is None:
            self._total = self.giving(tables.repeat(self.faces, self.count))
        return self._total

    def giving(self, ways: Ways) -> Dice:
        """One die that was worked out from this whole pool."""
        return Dice(ways, 1, chance_of_result(self))


Numbers = tuple[int, ...]
Plain = int | Numbers | PartialHand
Value = Plain | Dice
EMPTY = Dice({}, 0, 0)


def chance_of_result(*pools: Dice) -> Chance:
    """The chance that every die of these pools has a result."""
    chance: Chance = 1
    for pool in pools:
        if pool.result_chance != 1:
            bits = pool.result_chance.denominator.bit_length() * pool.count
            spend(steps_for(40, bits, bits + chance.denominator.bit_length()))
            chance *= pool.result_chance**pool.count
    return chance


class _Long(tuple[int, ...]):
    """A sequence that is long enough to pay for its memory, and for being looked up."""

    lease: Lease

    def __hash__(self) -> int:
        spend(len(self))
        return super().__hash__()


def sequence(numbers: Sequence[int]) -> Numbers:
    if len(numbers) <= SHORT:
        return tuple(numbers)
    spend(20 + len(numbers))
    lease = Lease(40 * len(numbers))
    long = _Long(numbers)
    long.lease = lease
    return long


def check_length(length: int) -> None:
    if length > limits.PROGRAM_SEQUENCE:
        raise LimitError(
            f"This sequence would pass the limit of {limits.PROGRAM_SEQUENCE:,} numbers. "
            "Make it shorter.",
            "PROGRAM_SEQUENCE",
        )


def in_full(value: Numbers | PartialHand) -> Numbers:
    """A sequence, for work that reads each of its numbers."""
    if isinstance(value, PartialHand):
        raise Unanswered(value)
    return value


def numbers_in(value: Plain) -> Numbers:
    return (value,) if isinstance(value, int) else in_full(value)


def sum_of(value: Plain) -> int:
    if isinstance(value, int):
        return value
    if isinstance(value, PartialHand):
        return value.answer(SUM)
    if len(value) > SHORT:
        spend(len(value))
    return sum(value)


def as_dice(value: Value) -> Dice:
    """Dice as they are. Anything else is a die that always shows its sum."""
    return value if isinstance(value, Dice) else Dice({sum_of(value): 1})


def die_with(faces: Numbers) -> Dice:
    spend(20 + 4 * len(faces))
    return Dice(tables.finished(Counter(faces))) if faces else EMPTY


def ordinary_die(sides: int) -> Dice:
    if abs(sides) > limit("SIDES"):
        raise LimitError(
            f"A die may have at most {limit('SIDES'):,} sides. Use fewer sides.", "SIDES"
        )
    spend(abs(sides))
    return Dice(dict.fromkeys(range(1, sides + 1) if sides > 0 else range(sides, 0) or [0], 1))


def die_of_results(weights: dict[int | Dice, int], result_chance: Chance) -> Dice:
    """One die from several results, each with its weight. An empty die's weight is lost."""
    spend(100 + 9 * len(weights))
    numbers = {each: n for each, n in weights.items() if isinstance(each, int)}
    dice = [(each.total, n) for each, n in weights.items() if isinstance(each, Dice)]
    parts = [(n, die.faces) for die, n in dice if die.faces]
    if not numbers and not parts:
        return EMPTY
    everything = sum(weights.values())
    lost: Chance = 0
    for die, n in dice:
        if die.result_chance != 1:
            bits = die.result_chance.denominator.bit_length() + lost.denominator.bit_length()
            spend(steps_for(100, bits, bits))
            lost += (1 - die.result_chance) * n
    if lost:
        result_chance *= 1 - Fraction(lost, everything)
    faces = reduced(tables.finished(mixed(parts, numbers) if parts else numbers))
    return Dice(faces, 1, result_chance)


def kind_in_words(value: Value) -> str:
    return "dice" if isinstance(value, Dice) else "a number" if type(value) is int else "a sequence"
