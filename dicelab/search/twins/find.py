"""Every set of fair dice whose sum has a target's chances."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from math import gcd, prod
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import checkpoint
from dicelab.errors import DiceError
from dicelab.exact.cost import stride_of
from dicelab.exact.distribution import Distribution, reduced, ways_of
from dicelab.search.twins.constraints import Constraints, without
from dicelab.search.twins.deal import PieceDealer
from dicelab.search.twins.factors import Factor, Polynomial, factorise, primes_of
from dicelab.search.twins.pieces import Pieces

Faces = tuple[int, ...]
DiceSet = tuple[Faces, ...]


class Search(Iterator[DiceSet]):
    """Yields each set as it is found, always in the same order.

    `progress` rises from 0 to 1, and `complete` says that nothing is left to find. When no set
    exists, `reason` says why: at once if arithmetic rules it out, or else at the end.
    """

    def __init__(
        self,
        target: Distribution,
        wanted: Constraints,
        on_progress: Callable[[float], None] | None = None,
    ) -> None:
        self._wanted, self._on_progress = wanted, on_progress
        self._sides = wanted.free_sides
        self._ways = reduced(ways_of(target))  # of the dice that are still to be found
        self._factors: list[Factor] = []
        self.reason = wanted.obstacle(self._ways) or self._take_given() or self._factorise()
        self.complete = self.reason is not None
        self.progress = float(self.complete)
        self._sets = self._all_sets()

    def __next__(self) -> DiceSet:
        return next(self._sets)

    def _take_given(self) -> str | None:
        """Take the given dice out of the target, or say why they do not go."""
        yours = "your die" if len(self._wanted.given) == 1 else "your dice"
        for die in self._wanted.given:
            if (rest := without(self._ways, die)) is None:
                return f"Nothing added to {yours} has the target's chances. Try another die."
            self._ways = rest
        if not self._sides and self._ways != {0: 1}:
            return f"The target needs more than {yours} alone. Add a die to the set."
        if prod(self._sides) % (needed := sum(self._ways.values())):
            return (
                f"Beside {yours}, the rest of the set must land in a multiple of {needed:,} ways, "
                f"and it lands in {prod(self._sides):,}. Try other numbers of sides."
            )
        return None

    def _factorise(self) -> str | None:
        """Find the target's factors, and say so if one of them fits no die."""
        if len(self._sides) > 1:
            self._factors = factorise(_polynomial(self._ways))
        for factor in self._factors:
            if all(sides % factor.at_one for sides in self._sides):
                return (
                    "The target has a building block that cannot be split, and it only fits a die "
                    f"whose sides are a multiple of {factor.at_one:,}. Try such a die."
                )
        return None

    def _report(self, done: float) -> None:
        self.progress = done
        checkpoint(done)
        if self._on_progress:
            self._on_progress(done)

    def _all_sets(self) -> Iterator[DiceSet]:
        if self.complete:
            return
        found, arranged = False, arranger(self._wanted.sides)
        for free in self._free_dice():
            found = True
            yield arranged((*free, *self._wanted.given))
            checkpoint(self.progress)
        if not found:
            self.reason = _fruitless(self._wanted)
        self.complete = True
        self._report(1.0)

    def _free_dice(self) -> Iterator[Sequence[Faces]]:
        highest = self._wanted.highest
        spare = min(self._ways) - len(self._sides) * self._wanted.lowest
        if not spare:
            yield from self._shapes()
            return
        for shapes in self._shapes():
            shapes = sorted(shapes)
            rooms = [spare if highest is None else highest - shape[-1] for shape in shapes]
            for lifts in _lifts(spare, rooms, [a == b for a, b in pairwise(shapes)]):
                yield [tuple([face + n for face in shape]) for n, shape in zip(lifts, shapes)]

    def _shapes(self) -> Iterable[Sequence[Faces]]:
        """The sets, with every die moved down to start at the lowest face."""
        sides, ways, (_, lowest, highest, distinct, _) = self._sides, self._ways, self._wanted
        if self._factors:
            top = lowest + max(ways) - min(ways)
            faces = range(
                lowest, 1 + (top if highest is None else min(top, highest)), stride_of(ways) or 1
            )
            dealer = PieceDealer(_polynomial(ways), Pieces(self._factors), sides, faces, distinct)
            return dealer.sets(self._report)
        if not sides:
            return [[]]
        # One die, or a target with one total: there is nothing to share out.
        if distinct and len(ways) < sides[0]:
            return []
        repeats, drop = sides[0] // sum(ways.values()), min(ways) - lowest
        whole = tuple(total - drop for total, n in ways.items() for _ in range(n * repeats))
        return [[whole, *[(lowest,) * each for each in sides[1:]]]]


def _fruitless(wanted: Constraints) -> str:
    faults, mends = ["the wrong number of faces"], []
    if wanted.highest is not None:
        faults.append(f"a face above {wanted.highest:,}")
        mends.append("a higher face")
    if wanted.distinct:
        faults.append("the same face twice")
        mends.append("repeated faces")
    mend = f"Allow {' or '.join(mends)}, or try" if mends else "Try"
    return (
        f"However the target's building blocks are shared out, some die gets {', '.join(faults)} "
        f"or a negative number of one face. {mend} other numbers of sides."
    )


def nearest_sides_with_twins(sides: int) -> int:
    """Ordinary dice have twins exactly when their number of sides can be factored."""
    return next(n for n in range(max(sides, 4), sides + 4) if primes_of(n) != (n,))


def arranger(sides: Sequence[int]) -> Callable[[Iterable[Faces]], DiceSet]:
    """What puts dice in the order of these sides. Among equal sides, their faces decide."""
    if len(set(sides)) == 1:  # the usual case, and a large part of the time that a set takes
        return lambda dice: tuple(sorted(dice))
    asked = sorted(range(len(sides)), key=sides.__getitem__)
    back = sorted(range(len(sides)), key=asked.__getitem__)
    return lambda dice: tuple(map(sorted(sorted(dice), key=len).__getitem__, back))


def _lifts(
    spare: int, rooms: Sequence[int], alike: Sequence[bool], least: int = 0
) -> Iterator[tuple[int, ...]]:
    """Every way to share out `spare` among the dice, to be added to all of a die's faces.

    No die gets more than its room. `alike` says whether each die has the next one's shape. Such
    dice take rising shares.
    """
    if not alike:
        yield (spare,)
        return
    run = [*alike, False].index(False) + 1
    for lift in range(max(least, spare - sum(rooms[1:])), min(rooms[0], spare // run) + 1):
        for others in _lifts(spare - lift, rooms[1:], alike[1:], lift if alike[0] else 0):
            yield (lift, *others)


def _polynomial(ways: dict[int, int]) -> Polynomial:
    """If every total is a multiple of 10 above the lowest, so is every face: count in tens."""
    totals = range(min(ways), max(ways) + 1, stride_of(ways) or 1)
    if len(totals) - 1 > limits.SEARCH_SPAN:
        raise DiceError(
            f"The target's totals span {len(totals) - 1:,}, past the search's limit of "
            f"{limits.SEARCH_SPAN:,}. Use a target with a smaller range."
        )
    return tuple(ways.get(total, 0) for total in totals)


class Blocks(NamedTuple):
    """Each die is its share of the factors, moved up to its lowest face and repeated."""

    factors: list[Factor]
    stride: int  # a factor's powers count in steps of this
    shares: list[list[int]]  # for each die, its copies of each factor
    repeats: list[int]


def building_blocks(target: Distribution, dice: DiceSet) -> Blocks:
    ways = reduced(ways_of(target))
    factors, stride = factorise(_polynomial(ways)), stride_of(ways) or 1
    shares, repeats = [], []
    for die in dice:
        counts = Counter(die)
        repeats.append(gcd(*counts.values()))
        own = tuple(counts[face] // repeats[-1] for face in range(die[0], die[-1] + 1, stride))
        copies = {factor.coefficients: factor.copies for factor in factorise(own)}
        shares.append([copies.get(factor.coefficients, 0) for factor in factors])
    return Blocks(factors, stride, shares, repeats)
