"""Which dice suit a target, and which constraints rule out every set. Short searches tell both."""

from collections.abc import Iterator
from itertools import combinations, count
from typing import Literal

from dicelab import DiceError, LimitError, find_dice, limits
from dicelab.exact.distribution import reduced, ways_of
from dicelab.ui.views.workshop.order import Order, Target
from dicelab.ui.views.workshop.settings import COUNT, HIGH, LOW

Term = Literal["each", "owned", "low", "high", "distinct"]

_SOLD = (6, 4, 8, 10, 12, 20)  # blank dice that shops sell, the commonest first
_CUBES = (6, 6)
_GLANCE = 60  # rounds of a search, after which it is given up


def suited(target: Target, is_exact: bool) -> Order:
    """The target's own kind of dice, or else the first that can match it, or else two cubes."""
    if own := _own_sides(target):
        return Order(
            target, own, max(LOW.low, min(1, *map(min, target.ordinary or ()))), HIGH.default
        )
    orders = (_spread_over(target, sides) for sides in _likely_sides(target) if is_exact)
    return next(filter(_can_be_filled, orders), _spread_over(target, _CUBES))


def _own_sides(target: Target) -> tuple[int, ...] | None:
    sides = tuple(map(len, target.ordinary or ()))
    return sides if 2 <= len(sides) <= COUNT.high and max(sides) <= limits.PAGE_SIDES else None


def _likely_sides(target: Target) -> Iterator[tuple[int, ...]]:
    """Dice can match the target only if they land in a multiple of its number of ways."""
    ways = sum(reduced(ways_of(target.chances)).values())
    for dice in range(2, COUNT.high + 1):
        yield from ((sides,) * dice for sides in _SOLD if sides**dice % ways == 0)
        if dice == 3 and ways <= limits.PAGE_SIDES**2:
            pairs = ((n, ways // n) for n in range(int(ways**0.5), 1, -1) if ways % n == 0)
            yield from (pair for pair in pairs if pair[1] <= limits.PAGE_SIDES)
    if ways <= limits.PAGE_SIDES:
        yield (ways,)


def _spread_over(target: Target, sides: tuple[int, ...]) -> Order:
    low = max(LOW.low, min(LOW.high, target.chances.minimum // len(sides)))
    return Order(target, sides, low, HIGH.default)


def ways_out(order: Order) -> list[tuple[tuple[Term, ...], Order]]:
    """The smallest groups of constraints to drop so that a set exists, each with the new order."""
    each = suited(order.target, is_exact=True).each
    binding: dict[Term, bool] = {
        "owned": bool(order.owned),
        "distinct": order.distinct,
        "low": True,
        "high": order.high < HIGH.default or order.is_capped,
        "each": sorted(each) != sorted(order.each),
    }
    terms = [term for term, binds in binding.items() if binds]
    for size in range(1, len(terms) + 1):
        tried = ((group, _lifted(order, group, each)) for group in combinations(terms, size))
        found = [(group, new) for group, new in tried if new != order and _can_be_filled(new)]
        if found:
            return found
    return []


def _lifted(order: Order, terms: tuple[Term, ...], each: tuple[int, ...]) -> Order:
    """The faces come last, since the range that is needed depends on the dice."""
    if "each" in terms:
        order = order._replace(each=each)
    if "owned" in terms:
        order = order._replace(owned=())
    if "distinct" in terms:
        order = order._replace(distinct=False)
    if "low" in terms:
        lowest, free = [*map(min, order.owned)], len(order.sides) - len(order.owned)
        needed = min([(order.target.chances.minimum - sum(lowest)) // max(1, free), *lowest])
        order = order._replace(low=max(LOW.low, min(order.low, needed)))
    if "high" in terms:
        order = order._replace(high=min(HIGH.high, max(HIGH.default, order.useful_high)))
    return order


def _can_be_filled(order: Order) -> bool:
    """Whether a short search finds a set. It is counted in rounds, so it is the same every time."""
    rounds = count()

    def glance(_: float) -> None:
        if next(rounds) > _GLANCE:
            raise TimeoutError

    try:
        search = find_dice(
            order.target.chances,
            order.sides,
            order.low,
            highest_face=order.high if order.is_capped else None,
            distinct=order.distinct,
            given=order.owned,
            on_progress=glance,
        )
        return next(search, None) is not None
    except LimitError:
        raise
    except (TimeoutError, DiceError):
        return False
