"""Which dice come closest to a target's chances?"""

from collections.abc import Callable, Iterable

from dicelab.questions.arguments import Roll, check_callback, check_target, dice_faces, totals
from dicelab.search.closest.find import Closest, closest
from dicelab.search.deadline import Deadline
from dicelab.search.twins.constraints import Constraints, checked_faces


def closest_dice(
    target: Roll,
    sides: Iterable[int],
    lowest_face: int,
    highest_face: int,
    *,
    seconds: float | None = None,
    on_best: Callable[[Closest], None] | None = None,
    other_than: Iterable[Iterable[int]] | None = None,
    given: Iterable[Iterable[int]] = (),
) -> Closest:
    """The fair dice with these sides and faces whose sum comes closest to the target's chances.

    It searches until nothing closer is left, or for `seconds`. Give those for large dice, whose
    proof could take years. `on_best` is called with each set that is closer than the last.
    `other_than` is a set that does not count, such as the target's own dice; nor does that set
    with one die raised and another lowered. `given` are dice that the set must have, such as one
    that you own. `sides` includes them.

    >>> found = closest_dice("2d6", (5, 7), 1, 8)
    >>> found.distance, found.proved
    (Fraction(1, 42), True)
    """
    check_callback(on_best, "on_best")
    deadline = Deadline(seconds)
    barred = () if other_than is None else tuple(dice_faces(other_than))
    wanted = Constraints.checked(sides, *checked_faces(lowest_face, highest_face), False, given)
    check_target(target)
    return closest(totals(target), wanted, deadline, on_best, barred)
