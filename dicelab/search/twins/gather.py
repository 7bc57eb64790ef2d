"""A search run for a limited time, with its sets kept for browsing."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from dicelab import limits
from dicelab.budget import paced
from dicelab.exact.distribution import Distribution
from dicelab.search.twins.constraints import Constraints
from dicelab.search.twins.find import DiceSet, Faces, Search


@dataclass(frozen=True)
class Gathered:
    """The sets found, other than the ordinary one, in two orders that depend on faces alone."""

    by_largest_face: list[DiceSet]
    by_distinct_faces: list[DiceSet]
    has_ordinary: bool
    reason: str | None  # why no set exists
    cut_short: str | None  # the limit that ended the search early

    def in_order(self, order: str) -> list[DiceSet]:
        return self.by_largest_face if order == "largest" else self.by_distinct_faces


def gather(
    target: Distribution,
    sides: tuple[int, ...],
    lowest_face: int,
    ordinary: DiceSet | None,
    highest_face: int | None = None,
    distinct: bool = False,
    given: DiceSet = (),
) -> Gathered:
    deadline = monotonic() + limits.SEARCH_SECONDS

    def check_time(_: float) -> None:
        if monotonic() > deadline:
            raise TimeoutError

    wanted = Constraints.checked(sides, lowest_face, highest_face, distinct, given)
    search = Search(target, wanted, check_time)
    room = min(limits.SEARCH_SETS, limits.SEARCH_FACES // sum(sides))
    usual = sorted(ordinary or ())
    held_once = _sharing()
    sets: list[DiceSet] = []
    has_ordinary, cut_short = False, None
    try:
        for dice in search:
            if sorted(dice) == usual:
                has_ordinary = True
            elif len(sets) == room:
                cut_short = f"its limit of {room:,} sets of this size"
                break
            else:
                sets.append(tuple(map(held_once, dice)))
    except TimeoutError:
        cut_short = f"its time limit of {limits.SEARCH_SECONDS} seconds"
    sets.sort(key=lambda dice: (largest_face(dice), dice))
    distinct_in = [distinct_faces(dice) for dice in paced(sets)]
    by_distinct = [sets[i] for i in sorted(range(len(sets)), key=distinct_in.__getitem__)]
    return Gathered(sets, by_distinct, has_ordinary, search.reason, cut_short)


def _sharing() -> Callable[[Faces], Faces]:
    """Sets share most of their dice, and dice most of their faces, so each is held once."""
    dice: dict[Faces, Faces] = {}
    faces: dict[int, int] = {}

    def held_once(die: Faces) -> Faces:
        if (known := dice.get(die)) is None:
            known = tuple(map(faces.setdefault, die, die))
            dice[known] = known
        return known

    return held_once


def largest_face(dice: DiceSet) -> int:
    return max(die[-1] for die in dice)


def distinct_faces(dice: DiceSet) -> int:
    """How many different numbers appear on the set."""
    return len(set().union(*dice))
