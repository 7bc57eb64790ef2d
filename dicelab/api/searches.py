"""Searches for other dice."""

from collections.abc import Callable, Iterable

from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution
from dicelab.notation.evaluate.plain_dice import plain_dice
from dicelab.notation.parser.parse import parse
from dicelab.questions.arguments import Roll, check_callback, dice_faces, totals
from dicelab.search.circles.find import Circle, strongest_circle
from dicelab.search.closest.find import Closest, closest
from dicelab.search.deadline import Deadline
from dicelab.search.twins.constraints import Constraints
from dicelab.search.twins.find import Search


def find_dice(
    target: Roll,
    sides: Iterable[int] | None = None,
    lowest_face: int = 1,
    *,
    highest_face: int | None = None,
    distinct: bool = False,
    given: Iterable[Iterable[int]] = (),
    on_progress: Callable[[float], None] | None = None,
) -> Search:
    """Every set of fair dice with these sides whose sum has the target's chances.

    Without `sides`, the target's own dice give them. With `distinct`, no die has a face twice.
    Each set includes the dice in `given`, which count in `sides`. `on_progress` is called often,
    with the share done; raise from it, or just stop iterating, to abandon the search.

    >>> list(find_dice("2d4"))
    [((1, 2, 3, 4), (1, 2, 3, 4)), ((1, 2, 2, 3), (1, 3, 3, 5))]
    >>> list(find_dice("d12", (6, 6), 0, given=[(1, 2, 3, 4, 5, 6)]))
    [((0, 0, 0, 6, 6, 6), (1, 2, 3, 4, 5, 6))]
    """
    check_callback(on_progress, "on_progress")
    if sides is None:
        dice = None if isinstance(target, Distribution) else plain_dice(parse(target))
        if dice is None:
            raise DiceError("Say how many sides each die should have, as in sides=(6, 6).")
        sides = [len(die) for die in dice]
    wanted = Constraints.checked(sides, lowest_face, highest_face, distinct, given)
    return Search(totals(target), wanted, on_progress)


def closest_dice(
    target: Roll,
    sides: Iterable[int],
    lowest_face: int,
    highest_face: int,
    *,
    seconds: float | None = None,
    on_best: Callable[[Closest], None] | None = None,
    other_than: Iterable[Iterable[int]] | None = None,
) -> Closest:
    """The fair dice with these sides and faces whose sum comes closest to the target's chances.

    It searches until nothing closer is left, or for `seconds`. Give those for large dice, whose
    proof could take years. `on_best` is called with each set that is closer than the last.
    `other_than` is a set that does not count, such as the target's own dice.

    >>> found = closest_dice("2d6", (5, 7), 1, 8)
    >>> found.distance, found.proved
    (Fraction(1, 42), True)
    """
    check_callback(on_best, "on_best")
    deadline = Deadline(seconds)
    barred = () if other_than is None else tuple(dice_faces(other_than))
    return closest(totals(target), sides, lowest_face, highest_face, deadline, on_best, barred)


def find_circle(
    dice: int,
    sides: int,
    lowest_face: int,
    highest_face: int,
    *,
    seconds: float | None = None,
    on_best: Callable[[Circle], None] | None = None,
) -> Circle | None:
    """So many dice, each beating the next and the last the first, as strongly as possible.

    None means that no circle exists. If `seconds` run out before one is found or ruled out, the
    result has no dice. `on_best` is called with each circle that is stronger than the last.

    >>> find_circle(4, 6, 1, 7).weakest
    Fraction(2, 3)
    >>> print(find_circle(3, 6, 1, 4))
    None
    """
    check_callback(on_best, "on_best")
    return strongest_circle(dice, sides, lowest_face, highest_face, Deadline(seconds), on_best)
