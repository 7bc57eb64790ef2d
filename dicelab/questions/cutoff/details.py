"""A closer look at a run: its last step, its length and its overshoot."""

from collections.abc import Iterable
from itertools import accumulate, islice
from math import gcd, log2
from typing import Literal, NamedTuple

from dicelab import limits
from dicelab.budget import afford, budgeted, paced, room_for, spend
from dicelab.errors import DiceError, kind_of, whole_number
from dicelab.exact.cost import BITS_A_BYTE, Size, check_megabytes, check_size, steps_for
from dicelab.exact.distribution import Distribution, from_ways, reduced, ways_of
from dicelab.exact.reprs import record_repr
from dicelab.exact.running_total import SMALLER, Walk, sparsest_difference
from dicelab.questions.arguments import checked_list
from dicelab.questions.cutoff.run import Run

# With zero faces a run has no longest length. Counting stops once this little is left.
_NEGLIGIBLE = 10_000
_OVERSHOOTS_FOLLOWED = 6


class LastStep(NamedTuple):
    before: int
    throw: int
    ways: int  # out of the final total's `out_of`

    def __repr__(self) -> str:
        return record_repr(self)


class ThrowCounts(NamedTuple):
    """The ways for a run to take each number of throws, and the ways for it to take longer."""

    ways: dict[int, int]
    followed: int  # the most throws counted
    longer: int
    out_of: int

    def __repr__(self) -> str:
        return record_repr(self)


class Settling(NamedTuple):
    cutoffs: range
    history: dict[int, list[int]]  # an overshoot's ways at each of the cut-offs
    out_of: int
    limit: Distribution

    def __repr__(self) -> str:
        return record_repr(self)


@budgeted(mend=SMALLER)
def last_steps(run: Run, finals: Iterable[int]) -> dict[int, list[LastStep]]:
    """For each of these final totals, every total before and last throw that reach it.

    >>> from dicelab import roll_until
    >>> [step[:2] for step in last_steps(roll_until("d3", 4), [6])[6]]
    [(4, 2), (3, 3)]
    """
    asked = [
        whole_number(n, "A final total")
        for n in checked_list(finals, "final totals", 0, limits.TOTALS)
    ]
    walk = Walk(_checked(run).throw, run.last_going)
    past = [total for total in asked if total > run.last_going]
    first_near = run.last_going + 1 - walk.reach
    pairs = len(past) * min(walk.reach, len(walk.moves))
    walk.reserve(pairs, pairs + walk.reach)
    spend(len(past) * walk.reach + 10 * pairs)
    near = list(enumerate(islice(walk.landings(), first_near, None), first_near))
    return {total: [] for total in asked} | {
        final: [
            LastStep(before, final - before, ways * walk.moves[final - before])
            for before, ways in reversed(near)
            if ways and final - before in walk.moves
        ]
        for final in past
    }


@budgeted(mend=SMALLER)
def throw_counts(run: Run) -> ThrowCounts:
    """The ways for the run to take each number of throws.

    >>> from dicelab import roll_until
    >>> throw_counts(roll_until("d2", 1)).ways
    {1: 2, 2: 2}
    """
    die, length = reduced(ways_of(_checked(run).throw)), run.last_going + 1
    sides, shortest_move = sum(die.values()), run.throw.minimum
    depth, taps = sparsest_difference(die, run.last_going)
    if shortest_move:
        likely = most = run.last_going // shortest_move + 1
    else:
        most = limits.THROWS_CHARTED
        likely = min(most, int(2 * run.expected_throws + 10 / run.throw.at_least(1)))
    bits = likely * log2(sides)
    passes = len(taps) + depth
    # If every throw moves, ever fewer totals are left within the cut-off as the counts grow.
    live, mean_bits = (length / 2, bits / 3) if shortest_move else (length, bits / 2)
    afford(steps_for(likely * live * passes, mean_bits, log2(sides)))
    check_megabytes((length + likely) * bits / 8e6, SMALLER)

    # going[i] counts the runs that stand i above the least total possible so far.
    going, still_going, stopping = [1] + [0] * run.last_going, 1, []
    for throws in range(1, most + 1):
        so_far = throws * log2(sides)
        room_for((3 * len(going) + throws) * so_far / BITS_A_BYTE)
        spend(steps_for(len(going) * passes, so_far, log2(sides)) + 10 * passes)
        moved = [0] * max(0, len(going) - shortest_move)
        for face, weight in paced(taps.items()):
            at = face - shortest_move
            moved[at:] = [ways + weight * earlier for ways, earlier in zip(moved[at:], going)]
        for _ in range(depth):
            moved = list(accumulate(moved))
        going, before, still_going = moved, still_going, sum(moved)
        stopping.append(before * sides - still_going)
        if not shortest_move and still_going * _NEGLIGIBLE < sides**throws:
            break
    made = len(stopping)
    spend(steps_for(sum(map(bool, stopping)), so_far / 3, so_far / 3))
    ways = {n: count * sides ** (made - n) for n, count in paced(enumerate(stopping, 1)) if count}
    return ThrowCounts(ways, made, still_going, sides**made)


def lattice(run: Run) -> int:
    """Every running total is a multiple of this."""
    return gcd(*run.throw.ways)


def overshoot_limit(run: Run) -> Distribution:
    """What the overshoot tends to, as the cut-off grows in steps of `lattice(run)`.

    In the long run every reachable total is equally likely to be stood on, so the chance of
    an overshoot is in proportion to the chance of a throw at least that large.
    """
    step, throw = lattice(run), run.throw
    overshoots = range(
        step - run.last_going % step - run.reach, throw.maximum + 1 - run.reach, step
    )
    check_size(Size(overshoots[0], overshoots[-1], step, len(overshoots), log2(throw.out_of)))
    spend(6 * len(overshoots))
    large_enough = list(accumulate(throw.ways.get(f, 0) for f in range(throw.maximum, 0, -step)))
    return from_ways(dict(zip(overshoots, reversed(large_enough))))


@budgeted(mend=SMALLER)
def settling(run: Run) -> Settling:
    """Some overshoots' ways as the cut-off grows, and the distribution that they tend to.

    >>> from dicelab import roll_until
    >>> settling(roll_until("d3", 4)).limit
    Distribution({1: 3, 2: 2, 3: 1})
    """
    limit, step = overshoot_limit(_checked(run)), lattice(run)
    every = list(limit.ways)
    overshoots = every[:: -(-len(every) // _OVERSHOOTS_FOLLOWED)]
    far = min(max(30, 5 * len(every)), 1000)
    cutoffs = range(
        run.last_going % step,
        max(run.last_going % step, min(step * far, limits.CUTOFF)) + 1,
        step * (1 + far // 200),
    )
    walk = Walk(run.throw, cutoffs[-1])
    walk.reserve(len(overshoots) * len(cutoffs) * len(walk.moves), cutoffs[-1])
    landings = list(walk.landings())

    def ways(cutoff: int, over: int) -> int:
        final = cutoff + over
        return sum(n * landings[final - f] for f, n in walk.moves.items() if over <= f <= final)

    # To reach a cut-off is to pass the one below it, and by one more.
    less = int(run.reach)
    history = {over: [ways(c, over + less) for c in paced(cutoffs)] for over in overshoots}
    shown = range(cutoffs.start + less, cutoffs.stop + less, cutoffs.step)
    return Settling(shown, history, walk.out_of * walk.sides, limit)


def rule_of_thumb(run: Run) -> Literal["holds", "ties", "fails"]:
    """Whether the likeliest final total is the least that stops the run."""
    if run.last_going + 1 not in run.final.modes:
        return "fails"
    return "holds" if len(run.final.modes) == 1 else "ties"


def _checked(run: object) -> Run:
    if not isinstance(run, Run):
        raise DiceError(f"Give a result of roll_until, not {kind_of(run)}.")
    return run
