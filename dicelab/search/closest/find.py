"""The dice whose sum comes closest to a target's chances."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from math import comb, prod

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution
from dicelab.exact.reprs import record_repr
from dicelab.search.closest.climb import climb
from dicelab.search.closest.exhaust import exhaust
from dicelab.search.closest.overlap import Overlap
from dicelab.search.deadline import Deadline
from dicelab.search.twins.constraints import Constraints, checked_faces, checked_sides
from dicelab.search.twins.find import DiceSet, Search, arranger

_HEAD_START = 1500  # steps of the climb: the closer the best so far, the more the proof can skip
_CLIMBS_A_STEP = 5
_QUICKLY_EXHAUSTED = 10**9  # sets
_TWIN_STEPS = 2000


@dataclass(frozen=True)
class Closest:
    dice: DiceSet
    distance: Fraction  # half the sum of the differences in chance
    proved: bool  # that nothing is closer

    __repr__ = record_repr


def closest(
    target: Distribution,
    sides: Iterable[int],
    lowest_face: int,
    highest_face: int,
    deadline: Deadline,
    on_best: Callable[[Closest], None] | None,
    other_than: DiceSet = (),
) -> Closest:
    sides = checked_sides(sides)
    faces = _useful_faces(target, len(sides), *checked_faces(lowest_face, highest_face))
    barred = other_than if sorted(map(len, other_than)) == sorted(sides) else ()
    goal = Overlap(target, sides, faces, barred)

    def best(proved: bool) -> Closest:
        dice = [tuple(faces[place] for place in die) for die in goal.dice]
        return Closest(arranger(sides)(dice), goal.distance, proved)

    reported = goal.best
    if barred:
        _offer_near_misses(goal, barred, faces)
        _offer_a_twin(goal, target, faces, deadline)
    for _ in _steps(goal, target, faces, deadline):
        if on_best and goal.best > reported:
            reported = goal.best
            on_best(best(False))
        if goal.best == goal.ceiling:
            break
        if deadline.has_passed():
            return best(False)
    return best(True)


def _useful_faces(target: Distribution, dice: int, lowest: int, highest: int) -> range:
    """The faces allowed, less those whose every total is outside the target."""
    highest = max(lowest, min(highest, target.maximum - (dice - 1) * lowest))
    lowest = min(highest, max(lowest, target.minimum - (dice - 1) * highest))
    if (span := dice * (highest - lowest)) > limits.SEARCH_SPAN:
        raise DiceError(
            f"With faces from {lowest:,} to {highest:,}, these dice's totals span {span:,}, past "
            f"the search's limit of {limits.SEARCH_SPAN:,}. Allow a smaller range of faces."
        )
    return range(lowest, highest + 1)


def _steps(goal: Overlap, target: Distribution, faces: range, deadline: Deadline) -> Iterator[None]:
    """Small steps, the first of which finds some dice. When they end, the best is proved."""
    climbing = climb(goal)
    yield next(climbing)
    if prod(comb(len(faces) + sides - 1, sides) for sides in goal.sides) > _QUICKLY_EXHAUSTED:
        _offer_a_twin(goal, target, faces, deadline)
    yield from islice(climbing, _HEAD_START)
    for _ in exhaust(goal):
        yield from islice(climbing, _CLIMBS_A_STEP)


def _offer_near_misses(goal: Overlap, barred: DiceSet, faces: range) -> None:
    """The barred dice with one end face moved inward, which the climb would only pass through."""
    dice = [[min(max(face - faces[0], 0), len(faces) - 1) for face in die] for die in barred]
    for place in {0, len(faces) - 1}:
        goal.offer([[place] * len(die) for die in dice])
    for n, die in enumerate(dice):
        for moved in ([die[0] + 1, *die[1:]], [*die[:-1], die[-1] - 1]):
            if min(moved) >= 0 and max(moved) < len(faces):
                goal.offer([*dice[:n], moved, *dice[n + 1 :]])
    if not goal.dice:
        raise DiceError("No other dice with these faces reach the target. Allow more faces.")


def _offer_a_twin(goal: Overlap, target: Distribution, faces: range, deadline: Deadline) -> None:
    """An exact set is a needle to the climb, and factoring finds it at once."""
    steps = iter(range(_TWIN_STEPS, -1, -1))

    def give_up_in_time(_: float) -> None:
        if not next(steps) or deadline.has_passed():
            raise _NoTwinYet

    wanted = Constraints(tuple(goal.sides), faces[0], faces[-1], False, ())
    try:
        twins = Search(target, wanted, give_up_in_time)
    except DiceError:
        return  # past the limits of factoring, which the other steps do not need
    with suppress(_NoTwinYet):
        for dice in twins:
            goal.offer([[face - faces[0] for face in die] for die in dice])
            if not goal.distance:
                return
        goal.rule_out_a_match()


class _NoTwinYet(Exception):
    pass
