"""Which dice beat each other in a circle most strongly?"""

from collections.abc import Callable

from dicelab import limits
from dicelab.errors import whole_number
from dicelab.questions.arguments import check_callback
from dicelab.search.circles.find import Circle, CircleSearch
from dicelab.search.deadline import Deadline
from dicelab.search.twins.constraints import checked_faces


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
    deadline = Deadline(seconds)
    dice = whole_number(dice, "The number of dice in a circle", 3, limits.CIRCLE_DICE)
    sides = whole_number(sides, "The number of sides in a circle", 1, limits.CIRCLE_SIDES)
    lowest, highest = checked_faces(lowest_face, highest_face)
    search = CircleSearch(dice, sides, range(lowest, min(highest + 1, lowest + dice * sides)))
    reported = search.dice
    for _ in search.steps():
        if on_best and search.dice != reported:
            reported = search.dice
            on_best(search.best())
        if search.wins < search.ceiling and deadline.has_passed():
            break
    return search.best() if search.dice or search.wins < search.ceiling else None
