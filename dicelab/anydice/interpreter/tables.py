"""What programs do to tables of ways. Every use of the fast methods in `exact` is here."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from math import comb, gcd, lcm

from dicelab.budget import scratch, spend
from dicelab.exact import arithmetic, sums
from dicelab.exact.cost import Ways, check_table, steps_for, table_bytes
from dicelab.exact.distribution import reduced
from dicelab.exact.keep import choose_method
from dicelab.exact.keep.general import Hand, RankedSum

Operation = Callable[[int, int], int]
higher, lower, negate, repeat = arithmetic.higher, arithmetic.lower, arithmetic.negate, sums.repeat
# Up to here, going through the pairs is quicker than choosing a method.
_FEW_PAIRS = 300


def bits(ways: Ways) -> int:
    return max(ways.values(), default=0).bit_length()


def size_in_bytes(ways: Ways) -> float:
    return 300 + table_bytes(len(ways), bits(ways))


def finished(ways: Mapping[int, int]) -> Ways:
    if len(ways) > _FEW_PAIRS:
        check_table(len(ways), 0)
    return dict(sorted(ways.items()))


def relabel(ways: Ways, new_total: Callable[[int], int]) -> Ways:
    spend(steps_for(5 * len(ways), bits(ways)))
    merged: Ways = {}
    for total, count in zip(map(new_total, ways), ways.values()):
        merged[total] = merged.get(total, 0) + count
    return finished(merged)


def combine(a: Ways, b: Ways, operation: Operation, steps_a_pair: float = 3) -> Ways:
    bits_a, bits_b = bits(a), bits(b)
    pair = steps_a_pair + steps_for(2, bits_a, bits_b)
    merged: Ways = {}
    spend(len(a) * (len(b) * pair + 3))
    for x, x_ways in a.items():
        for y, y_ways in b.items():
            total = operation(x, y)
            merged[total] = merged.get(total, 0) + x_ways * y_ways
        if len(merged) > _FEW_PAIRS:
            _check_growth(merged, bits_a + bits_b)
    return finished(merged)


def _check_growth(ways: Ways, most_bits: int) -> None:
    spend(15)
    check_table(len(ways), most_bits)


def add(a: Ways, b: Ways) -> Ways:
    if len(a) == 1:
        a, b = b, a
    if len(b) == 1:
        (shift,) = b
        spend(2 * len(a))
        return {total + shift: count for total, count in a.items()}
    return combine(a, b, int.__add__) if len(a) * len(b) <= _FEW_PAIRS else sums.add(a, b)


def passes(a: Ways, b: Ways, test: Callable[[int, int], bool]) -> Ways:
    if len(b) > 1:
        return reduced(arithmetic.passes(a, b, test))
    (number,) = b
    spend(steps_for(3 * len(a), bits(a)))
    yes = sum([count for total, count in a.items() if test(total, number)])
    return reduced({n: count for n, count in enumerate((sum(a.values()) - yes, yes)) if count})


def mixture(numbers: Ways, parts: Iterable[tuple[Ways, int]]) -> Ways:
    """One table from weighted numbers and weighted tables, over a common denominator.

    >>> mixture({9: 1}, [({1: 1, 2: 1}, 1)])
    {1: 1, 2: 1, 9: 2}
    """
    shares, common = [], 1
    for ways, weight in parts:
        out_of = sum(ways.values())
        spend(40 + 2 * len(ways) + steps_for(3, common.bit_length(), out_of.bit_length()))
        shared = gcd(weight, out_of)
        shares.append((ways, weight // shared, out_of // shared))
        common = lcm(common, out_of // shared)
    spend(steps_for(6 * len(numbers), bits(numbers), common.bit_length()))
    merged = {total: count * common for total, count in numbers.items()}
    for ways, weight, out_of in shares:
        scale = weight * (common // out_of)
        spend(steps_for(3 * len(ways) + 5, scale.bit_length(), bits(ways)))
        for total, count in ways.items():
            merged[total] = merged.get(total, 0) + count * scale
        if len(merged) > _FEW_PAIRS:
            _check_growth(merged, common.bit_length())
    spend(steps_for(len(merged) + 10, bits(merged), bits(merged)))
    return reduced(finished(merged))


def explode(die: Ways, depth: int) -> Ways:
    """The highest face is rolled again and added, at most `depth` times."""
    *stopping, (top, top_ways) = die.items()
    if not stopping:
        return {top * (depth + 1): 1}
    ways, sides, out_of = die, sum(die.values()), 1
    for _ in range(depth):
        out_of *= sides
        spend(30 + steps_for(4 * (len(ways) + len(die)), out_of.bit_length(), sides.bit_length()))
        ways = {top + total: count * top_ways for total, count in ways.items()}
        for face, count in stopping:
            ways[face] = ways.get(face, 0) + count * out_of
        _check_growth(ways, out_of.bit_length())
    return finished(ways)


def kept_sum(pools: Sequence[tuple[Ways, int]], skip: int, how_many: int) -> Ways:
    """Of so many dice of each kind, pass over the highest `skip` and add up the next few."""
    kinds, counts = zip(*pools)
    hands = {Hand(counts, skip, how_many): 1}
    with scratch():
        if len(kinds) == 1:
            return choose_method.of_one_die(kinds[0], hands, int)
        return RankedSum(kinds, hands, int).ways()


def ranked_sum(die: Ways, dice: int, ranks: Sequence[int]) -> Ways:
    """The sum of the dice at these ranks, 0 being the highest. A rank may come twice.

    Go down the faces, keeping for each number of dice already placed the ways of each sum.
    """
    times = Counter(ranks)
    reach = max(times) + 1
    before = [0, *accumulate(times[rank] for rank in range(reach))]
    later, done = sum(die.values()), dict[int, int]()
    most_bits = dice * later.bit_length()
    sums_by_placed: list[Ways] = [{0: 1}] + [{} for _ in range(reach - 1)]
    for face, ways in reversed(die.items()):
        later -= ways
        for placed in reversed(range(reach)):
            so_far, left = sums_by_placed[placed], dice - placed
            moves = reach - placed + 1
            spend(steps_for(moves * (3 * len(so_far) + 12), most_bits / 2, most_bits / 2))
            finishing = (ways + later) ** left - later**left
            for showing in range(1, reach - placed):
                weight = comb(left, showing) * ways**showing
                finishing -= weight * later ** (left - showing)
                gain = face * (before[placed + showing] - before[placed])
                _pour(so_far, gain, weight, sums_by_placed[placed + showing])
            _pour(so_far, face * (before[reach] - before[placed]), finishing, done)
        _check_growth(done, most_bits)
    return finished(done)


def _pour(source: Ways, gain: int, weight: int, target: Ways) -> None:
    for total, count in source.items():
        target[total + gain] = target.get(total + gain, 0) + count * weight
