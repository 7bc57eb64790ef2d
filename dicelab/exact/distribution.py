"""The value type: every total a roll can make, with the number of ways to make it.

    a + b, a - b, a * b, a // b, -a   as in the notation; either side may be an integer
    a.map(function)                   the chances of function(total)
    a.given(test)                     the chances once test(total) is known to be true

The two sides are always independent rolls: `a - a` is two throws, and is not always 0.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice
from math import gcd, sqrt
from numbers import Real
from types import MappingProxyType
from typing import NoReturn, SupportsIndex

from dicelab.budget import budgeted, hold, limit, paced, spend
from dicelab.errors import DiceError, LimitError, bounded_number, is_list, kind_of, whole_number
from dicelab.exact import arithmetic, sums
from dicelab.exact.cost import Ways, bytes_of, steps_for
from dicelab.exact.tables import ascending, checked, mixed


class Distribution:
    """The chances of a roll. Immutable, and equal to another when the chances are the same.

    >>> die = Distribution.from_faces([1, 2, 2, 3])
    >>> (die + die).ways[4], (die + die).out_of
    (6, 16)
    >>> die == Distribution({1: 5, 2: 10, 3: 5})
    True
    """

    _ways: Ways

    def __init__(self, ways: Mapping[int, int]) -> None:
        if not isinstance(ways, Mapping):
            raise DiceError("Give a mapping of totals to ways, or use Distribution.from_faces.")
        counts = {_total(t): whole_number(n, "A number of ways", 0) for t, n in ways.items()}
        possible = {total: count for total, count in counts.items() if count}
        if not possible:
            raise DiceError("A die needs at least one face. Give it some.")
        self.__dict__["_ways"] = ascending(possible)

    @classmethod
    def from_faces(cls, faces: Iterable[int]) -> Distribution:
        """One fair die with these faces."""
        if isinstance(faces, Mapping):
            raise DiceError(
                "from_faces takes a list of faces, and would drop a mapping's weights. "
                "For faces with weights, use Distribution({1: 5, 2: 1})."
            )
        if not is_list(faces):
            raise DiceError(
                "Give the faces as a list of whole numbers, such as [1, 2, 2, 3], "
                f"not {kind_of(faces)}."
            )
        most = limit("SIDES")
        listed = list(islice(faces, most + 1))
        if len(listed) > most:
            raise LimitError(f"This is past the limit of {most:,} sides. Use fewer.", "SIDES")
        return cls(Counter(map(_total, listed)))

    @property
    def ways(self) -> Mapping[int, int]:
        """Each possible total, ascending, with its count."""
        return MappingProxyType(self._ways)

    @cached_property
    def out_of(self) -> int:
        """The sum of the ways: 36 for two ordinary dice."""
        return sum(self._ways.values())

    @property
    def minimum(self) -> int:
        return next(iter(self._ways))

    @property
    def maximum(self) -> int:
        return next(reversed(self._ways))

    def chance(self, total: int) -> Fraction:
        _check_number(total)
        return Fraction(self._ways.get(total, 0), self.out_of)

    def at_least(self, total: int) -> Fraction:
        _check_number(total)
        return Fraction(sum(n for t, n in self._ways.items() if t >= total), self.out_of)

    def at_most(self, total: int) -> Fraction:
        _check_number(total)
        return Fraction(sum(n for t, n in self._ways.items() if t <= total), self.out_of)

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(t * n for t, n in self._ways.items()), self.out_of)

    @cached_property
    def variance(self) -> Fraction:
        return Fraction(sum(t * t * n for t, n in self._ways.items()), self.out_of) - self.mean**2

    @property
    def standard_deviation(self) -> float:
        """The one figure that is a float, since a square root is seldom a fraction."""
        return sqrt(self.variance)

    @cached_property
    def modes(self) -> tuple[int, ...]:
        """Every total that ties for likeliest."""
        most = max(self._ways.values())
        return tuple(total for total, count in self._ways.items() if count == most)

    def quantile(self, p: Fraction | float) -> int:
        """The least total whose `at_most` reaches p. A float counts as written: 0.1 is 1/10."""
        if not isinstance(p, Fraction | float | int) or not 0 <= p <= 1:
            raise DiceError("A quantile needs a chance from 0 to 1, such as Fraction(1, 4).")
        share = Fraction(str(p)) if isinstance(p, float) else Fraction(p)
        needed = -(-share.numerator * self.out_of // share.denominator)
        return list(self._ways)[bisect_left(list(accumulate(self._ways.values())), needed)]

    @budgeted()
    def map(self, function: Callable[[int], int | Distribution]) -> Distribution:
        """The chances of `function(total)`. Where that is a Distribution, it is rolled next.

        >>> coin = Distribution.from_faces([0, 1])
        >>> coin.map(lambda heads: coin + 1 if heads else 0)
        Distribution({0: 2, 1: 1, 2: 1})
        """
        _check_function(function, "map", "lambda total: total // 2")
        numbers: Counter[int] = Counter()
        rolls: list[tuple[int, Ways]] = []
        seen = set()
        for total, ways in paced(self._ways.items(), 20):
            result = function(total)
            if not isinstance(result, Distribution):
                whole = int(result) if isinstance(result, bool) else result
                numbers[_total(whole, f"The function's result for {total}")] += ways
                continue
            rolls.append((ways, result._ways))
            if id(result) not in seen:
                seen.add(id(result))
                hold(bytes_of(result._ways))
        return from_ways(checked(mixed(rolls, numbers)))

    def given(self, test: Callable[[int], object]) -> Distribution:
        """The chances when `test(total)` is known to be true.

        >>> Distribution.from_faces([1, 2, 2, 3]).given(lambda total: total > 1)
        Distribution({2: 2, 3: 1})
        """
        _check_function(test, "given", "lambda total: total > 3")
        passing = {}
        for total, ways in paced(self._ways.items()):
            if isinstance(verdict := test(total), Distribution):
                raise DiceError(
                    "The test must say true or false, not roll again. Use map for that."
                )
            if verdict:
                passing[total] = ways
        if not passing:
            raise DiceError("No total passes the test, so it cannot be given. Use a wider test.")
        return from_ways(passing)

    def __add__(self, other: Distribution | int) -> Distribution:
        return _combined(sums.add, self, other)

    def __sub__(self, other: Distribution | int) -> Distribution:
        return _combined(arithmetic.subtract, self, other)

    def __rsub__(self, other: int) -> Distribution:
        return _combined(arithmetic.subtract, other, self)

    def __mul__(self, other: Distribution | int) -> Distribution:
        return _combined(arithmetic.multiply, self, other)

    def __floordiv__(self, other: Distribution | int) -> Distribution:
        return _combined(arithmetic.divide, self, other)

    def __rfloordiv__(self, other: int) -> Distribution:
        return _combined(arithmetic.divide, other, self)

    def __neg__(self) -> Distribution:
        return from_ways(arithmetic.negate(self._ways))

    __radd__ = __add__
    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Distribution):
            return NotImplemented
        if self._ways.keys() != other._ways.keys():
            return False
        odds = Fraction(self.out_of, other.out_of)
        mine, theirs = odds.denominator, odds.numerator
        return all(n * mine == other._ways[t] * theirs for t, n in self._ways.items())

    def __hash__(self) -> int:
        return hash((tuple(self._ways), self.mean))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A Distribution cannot be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A Distribution cannot be changed.")

    def __repr__(self) -> str:
        if len(self._ways) <= 40 and self.out_of < 10**30:
            return f"Distribution({self._ways})"
        return f"<Distribution of {len(self._ways):,} totals, {self.minimum} to {self.maximum}>"


def _total(value: object, name: str = "A face or total") -> int:
    return bounded_number(value, name)


def _check_number(total: object) -> None:
    """Any number has an answer, such as no chance of 3.5, but nan does not."""
    is_nan = total.is_nan() if isinstance(total, Decimal) else total != total
    if not isinstance(total, Real | Decimal) or is_nan:
        raise DiceError(f"The total must be a number, such as 7, not {kind_of(total)}.")


def _check_function(function: object, method: str, example: str) -> None:
    if not callable(function):
        raise DiceError(f"{method} needs a function, such as {example}, not {kind_of(function)}.")


def _combined(operation: Callable[[Ways, Ways], Ways], *sides: object) -> Distribution:
    if not all(isinstance(side, Distribution | SupportsIndex) for side in sides):
        return NotImplemented  # type: ignore[no-any-return]
    a, b = (side._ways if isinstance(side, Distribution) else {_total(side): 1} for side in sides)
    with budgeted():
        return from_ways(operation(a, b))


def from_ways(ways: Ways) -> Distribution:
    """A Distribution that takes over a table made inside dicelab, unchecked and uncopied."""
    distribution = object.__new__(Distribution)
    distribution.__dict__["_ways"] = ways
    return distribution


def ways_of(distribution: Distribution) -> Ways:
    """The table itself, for code inside dicelab that will not change it."""
    return distribution._ways


def reduced(ways: Ways) -> Ways:
    """The same chances with the smallest counts."""
    # One count at a time, since one call for them all could run for seconds with no checkpoint.
    common = min(ways.values())
    for count in ways.values():
        if common == 1:
            return ways
        spend(3 + steps_for(2, count.bit_length(), common.bit_length()))
        common = gcd(common, count)
    return {total: count // common for total, count in paced(ways.items())}


def running(chances: Distribution) -> Iterator[tuple[int, int, int, int]]:
    """Each total, with the ways to roll exactly, at least and at most that."""
    below = 0
    for total, ways in chances.ways.items():
        yield total, ways, chances.out_of - below, below + ways
        below += ways


def faces_of(die: Distribution) -> tuple[int, ...]:
    """One face for each way. Check `out_of` first: there are that many."""
    return tuple(Counter(die.ways).elements())
