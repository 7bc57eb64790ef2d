"""The dice whose sum comes closest to a target's chances."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import islice
from math import comb, prod

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution, from_ways, reduced, ways_of
from dicelab.exact.reprs import record_repr
from dicelab.search.closest.climb import climb
from dicelab.search.closest.exhaust import exhaust
from dicelab.search.closest.overlap import Overlap
from dicelab.search.deadline import Deadline
from dicelab.search.twins.constraints import Constraints, without
from dicelab.search.twins.find import DiceSet, Search, arranger

_HEAD_START = 1500  # steps of the climb: the closer the best so far, the more the proof can skip
_CLIMBS_A_STEP = 5
_QUICKLY_EXHAUSTED = 10**9  # sets
_TWIN_STEPS = 2000
_FEWER_FACES = "Allow a smaller range of faces."


@dataclass(frozen=True)
class Closest:
    dice: DiceSet
    distance: Fraction  # half the sum of the differences in chance
    proved: bool  # that nothing is closer

    __repr__ = record_repr


def closest(
    target: Distribution,
    wanted: Constraints,
    deadline: Deadline,
    on_best: Callable[[Closest], None] | None,
    other_than: DiceSet = (),
) -> Closest:
    barred = other_than if sorted(map(len, other_than)) == sorted(wanted.sides) else ()
    faces = _useful_faces(target, wanted, has_barred=bool(barred))
    goal = Overlap(target, wanted.free_sides, faces, barred, wanted.given)
    offer_a_twin = partial(_offer_a_twin, goal, target, wanted.given, faces, deadline)

    def best(proved: bool) -> Closest:
        dice = [tuple(faces[place] for place in die) for die in goal.dice]
        return Closest(arranger(wanted.sides)([*wanted.given, *dice]), goal.distance, proved)

    reported = goal.best
    if barred or not goal.sides:
        _offer_near_misses(goal, () if wanted.given else barred, faces)
        if not goal.sides:
            return best(True)
        offer_a_twin()
    for _ in _steps(goal, offer_a_twin):
        if on_best and goal.best > reported:
            reported = goal.best
            on_best(best(False))
        if goal.best == goal.ceiling:
            break
        if deadline.has_passed():
            return best(False)
    return best(True)


def _useful_faces(target: Distribution, wanted: Constraints, has_barred: bool) -> range:
    """The faces allowed, less those whose every total is outside the target."""
    assert wanted.highest is not None
    least, most = (sum(die[end] for die in wanted.given) for end in (0, -1))
    dice, lowest = len(wanted.free_sides), wanted.lowest
    highest = max(lowest, min(wanted.highest, target.maximum - least - (dice - 1) * lowest))
    lowest = min(highest, max(lowest, target.minimum - most - (dice - 1) * highest))
    if has_barred and lowest == highest:
        # A single face might make only the barred set, so allow one more on each side.
        lowest, highest = max(wanted.lowest, lowest - 1), min(wanted.highest, highest + 1)
    if (span := dice * (highest - lowest) + most - least) > limits.SEARCH_SPAN:
        narrower = "Do without your own die." if most - least > span / 2 else _FEWER_FACES
        raise DiceError(
            f"With faces from {lowest:,} to {highest:,}, these dice's totals span {span:,}, past "
            f"the search's limit of {limits.SEARCH_SPAN:,}. {narrower}"
        )
    return range(lowest, highest + 1)


def _steps(goal: Overlap, offer_a_twin: Callable[[], None]) -> Iterator[None]:
    """Small steps, the first of which finds some dice. When they end, the best is proved."""
    climbing = climb(goal)
    yield next(climbing)
    if prod(comb(goal.faces + sides - 1, sides) for sides in goal.sides) > _QUICKLY_EXHAUSTED:
        offer_a_twin()
    yield from islice(climbing, _HEAD_START)
    for _ in exhaust(goal):
        yield from islice(climbing, _CLIMBS_A_STEP)


def _offer_near_misses(goal: Overlap, barred: DiceSet, faces: range) -> None:
    """The barred dice with one end face moved inward, which the climb would only pass through."""
    dice = [[min(max(face - faces[0], 0), len(faces) - 1) for face in die] for die in barred]
    for place in {0, len(faces) - 1}:
        goal.offer([[place] * sides for sides in goal.sides])
    for n, die in enumerate(dice):
        for moved in ([die[0] + 1, *die[1:]], [*die[:-1], die[-1] - 1]):
            if min(moved) >= 0 and max(moved) < len(faces):
                goal.offer([*dice[:n], moved, *dice[n + 1 :]])
    if goal.best < 0:
        raise DiceError("No other dice with these faces reach the target. Allow more faces.")


def _offer_a_twin(
    goal: Overlap, target: Distribution, given: DiceSet, faces: range, deadline: Deadline
) -> None:
    """The climb seldom happens on an exact set, but factoring finds one at once."""
    for die in given:
        if (rest := without(reduced(ways_of(target)), die)) is None:
            goal.rule_out_a_match()
            return
        target = from_ways(rest)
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
