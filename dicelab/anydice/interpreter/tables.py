"""What programs do to tables of ways, whose totals may pass the notation's limit on numbers."""

import operator
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from math import log2

from dicelab.budget import scratch, spend
from dicelab.exact import arithmetic, sums
from dicelab.exact.cost import Ways, bits_of, check_table, steps_for, table_bytes
from dicelab.exact.distribution import reduced
from dicelab.exact.keep import choose_method
from dicelab.exact.keep.general import RankedSum, Selection
from dicelab.exact.tables import FEW, add_row, mapped, paired, split_by_showing

Operation = Callable[[int, int], int]
higher, lower, negate, repeat = arithmetic.higher, arithmetic.lower, arithmetic.negate, sums.repeat


def size_in_bytes(ways: Ways) -> float:
    return 300 + table_bytes(len(ways), max(ways.values(), default=0).bit_length())


def finished(ways: Mapping[int, int]) -> Ways:
    if len(ways) > FEW:
        check_table(len(ways), 0)
    return dict(sorted(ways.items()))


def relabel(ways: Ways, new_total: Callable[[int], int]) -> Ways:
    return finished(mapped(ways, new_total, 5))


def combine(a: Ways, b: Ways, operation: Operation, steps_a_pair: float = 3) -> Ways:
    return finished(paired(a, b, operation, steps_a_pair + 1))


def add(a: Ways, b: Ways) -> Ways:
    if len(a) == 1:
        a, b = b, a
    if len(b) == 1:
        (shift,) = b
        spend(2 * len(a))
        return {total + shift: count for total, count in a.items()}
    # For a few pairs, going through them is quicker than choosing a method.
    return combine(a, b, operator.add) if len(a) * len(b) <= FEW else sums.add(a, b)


def passes(a: Ways, b: Ways, test: Callable[[int, int], bool]) -> Ways:
    if len(b) > 1:
        return reduced(arithmetic.passes(a, b, test))
    (number,) = b
    spend(steps_for(3 * len(a), bits_of(a)))
    yes = sum([count for total, count in a.items() if test(total, number)])
    return reduced({n: count for n, count in enumerate((sum(a.values()) - yes, yes)) if count})


def explode(die: Ways, depth: int) -> Ways:
    """The highest face is rolled again and added, at most `depth` times."""
    stopping = dict(die)
    top, top_ways = stopping.popitem()
    if not stopping:
        return {top * (depth + 1): 1}
    ways, sides, out_of = die, sum(die.values()), 1
    for _ in range(depth):
        out_of *= sides
        later, ways = ways, {}
        add_row(ways, later, top_ways, top)
        add_row(ways, stopping, out_of)
    return finished(ways)


def kept_sum(pools: Sequence[tuple[Ways, int]], skip: int, how_many: int) -> Ways:
    """Of so many dice of each kind, pass over the highest `skip` and add up the next few."""
    kinds, counts = zip(*pools)
    selections = {Selection(counts, skip, how_many): 1}
    with scratch():
        if len(kinds) == 1:
            return choose_method.of_one_die(kinds[0], selections, int)
        return RankedSum(kinds, selections, int).ways()


def ranked_sum(die: Ways, dice: int, ranks: Sequence[int]) -> Ways:
    """The sum of the dice at these ranks, 0 being the highest. A rank may come twice.

    Go down the faces, keeping for each number of dice already placed the ways of each sum.
    """
    later, done = sum(die.values()), dict[int, int]()
    if len(ranks) == 1:
        # The die at rank r (0 is highest) is at least f exactly when r + 1 or more dice are.
        sides, above = later, 0
        check_table(len(die), dice * log2(sides))
        for face, ways in reversed(die.items()):
            later -= ways
            _, at_least = split_by_showing(dice, sides - later, later, ranks[0] + 1)
            done[face], above = at_least - above, at_least
        return finished(done)
    times = Counter(ranks)
    reach = max(times) + 1
    before = [0, *accumulate(times[rank] for rank in range(reach))]
    sums_by_placed: list[Ways] = [{0: 1}] + [{} for _ in range(reach - 1)]
    for face, ways in reversed(die.items()):
        later -= ways
        for placed in reversed(range(reach)):
            if so_far := sums_by_placed[placed]:
                weights, finishing = split_by_showing(dice - placed, ways, later, reach - placed)
                for now, weight in enumerate(weights[1:], placed + 1):
                    gain = face * (before[now] - before[placed])
                    add_row(sums_by_placed[now], so_far, weight, gain)
                add_row(done, so_far, finishing, face * (before[reach] - before[placed]))
    return finished(done)
