"""Bounds on a roll's totals, to find its faults without counting its ways."""

from dicelab import limits
from dicelab.budget import limit
from dicelab.notation.evaluate.chances import chances, ways_for
from dicelab.notation.evaluate.pools.modified import one_throw
from dicelab.notation.tree.nodes import (
    Call,
    Comparison,
    Die,
    Group,
    Node,
    Number,
    Pool,
    Product,
    Sum,
)
from dicelab.notation.tree.steps import clamp_range
from dicelab.notation.tree.walk import children

Ends = tuple[int, int]


def ends(node: Node) -> Ends:
    """Numbers that no total lies outside. A roll that has no meaning is refused, as by `chances`.

    Bounds can only show that a part is sound. One that they leave in doubt is worked out exactly.
    """
    bounds = _bounds(node)
    if bounds and max(-bounds[0], bounds[1]) <= limits.NUMBER:
        return bounds
    exact = chances(node)
    return exact.minimum, exact.maximum


def _bounds(node: Node) -> Ends | None:
    match node:
        case Number():
            return node.value, node.value
        case Die():
            return node.lowest, node.highest
        case Pool():
            return _of_pool(node)
        case Product():
            return _of_product(node)
        case Sum():
            terms = [
                ends(each) if sign == "+" else _negated(ends(each)) for sign, each in node.terms
            ]
            return sum(low for low, _ in terms), sum(high for _, high in terms)
        case Group(failing=None) | Call() | Comparison():
            return _of_parts(node, [ends(child) for child in children(node)])
    return None


def _negated(bounds: Ends) -> Ends:
    return -bounds[1], -bounds[0]


def _of_parts(node: Group | Call | Comparison, parts: list[Ends]) -> Ends:
    lows, highs = zip(*parts)
    match node:
        case Comparison():
            return 0, 1
        case Call(name="abs"):
            return max(0, lows[0], -highs[0]), max(-lows[0], highs[0])
        case Call(name="max"):
            return max(lows), max(highs)
        case Call():
            return min(lows), min(highs)
    return sum(min(0, low) for low in lows), sum(max(1, high) for high in highs)


def _of_pool(pool: Pool) -> Ends | None:
    (fewest, most), (low, high) = ends(pool.how_many), ends(pool.die)
    if fewest < 0 or most > limit("DICE") or pool.later or pool.failing:
        return None
    if pool.reroll or pool.explode:
        one_throw(pool, ways_for(pool.die))  # refuses rolling that never ends
    if pool.is_plain:
        return min(fewest * low, most * low), max(fewest * high, most * high)
    clamped = [
        min(max(face, floor), cap)
        for floor, cap in [clamp_range(pool.clamps)]
        for face in (low, high)
    ]
    dice = most * (limits.EXPLOSIONS + 1 if pool.explode else 1)
    return dice * min(0, low, *clamped), dice * max(1, high, *clamped)


def _of_product(product: Product) -> Ends | None:
    low, high = ends(product.terms[0].node)
    for sign, node in product.terms[1:]:
        factor = ends(node)
        if sign == "/" and factor[0] <= 0 <= factor[1]:
            return None
        corners = [x * y if sign == "*" else x // y for x in (low, high) for y in factor]
        low, high = min(corners), max(corners)
        if max(-low, high) > limits.NUMBER:
            return None
    return low, high
