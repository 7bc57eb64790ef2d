"""The exact chances of dice with modifiers, each by the fastest method that fits."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial, reduce

from dicelab.budget import hold, spend
from dicelab.errors import DiceError
from dicelab.exact import arithmetic, sums, throw_again
from dicelab.exact.cost import Ways, bytes_of
from dicelab.exact.keep import choose_method
from dicelab.exact.keep.choose_method import Score
from dicelab.exact.keep.general import RankedSum, Selection
from dicelab.exact.mixtures import evened, repeat_at_random
from dicelab.exact.pools.sources import RolledDice
from dicelab.notation.evaluate.pools.step_chain import NEVER_ENDS, StepChain, rerolled
from dicelab.notation.tree import steps
from dicelab.notation.tree.checks import check_count
from dicelab.notation.tree.nodes import Group, Node, Pool
from dicelab.notation.tree.steps import Condition, clamp_range, kept_ranks

WaysFor = Callable[[Node], Ways]


def pool_ways(pool: Pool, how_many: Ways, die: Ways, score: Score | None = None) -> Ways:
    """The sum of a score for each kept die: the pool's own, unless another is given."""
    check_count(min(how_many), max(how_many))
    score = score or _score(pool)
    if pool.later:
        return StepChain(die, pool.steps, how_many).total(score)
    kinds = _kinds(pool, die)
    if not pool.keeps:
        scored = [_scored(kind, score) for kind in kinds]
        return repeat_at_random(reduce(throw_again.explode, scored), how_many)
    counts = _counts(kinds, how_many)
    spend(len(counts) * (20 + 5 * len(pool.keeps)))
    selections = {
        Selection(dice, *kept_ranks(pool.keeps, sum(dice))): ways for dice, ways in counts.items()
    }
    if len(kinds) == 1:
        return choose_method.of_one_die(kinds[0], selections, score)
    return choose_method.of_two_dice(kinds[0], kinds[1], selections, score)


def table_of(pool: Pool, how_many: Ways, die: Ways) -> RolledDice:
    """The dice of a pool with no later steps, before any are dropped."""
    check_count(min(how_many), max(how_many), pool.at)
    kinds = _kinds(pool, die)
    return RolledDice(kinds, _counts(kinds, how_many))


def one_throw(pool: Pool, die: Ways) -> tuple[Ways, Ways]:
    """A throw of the die, rerolls included, split into the faces that explode and the rest."""
    top, die = Condition("=", max(die)), rerolled(die, pool.reroll)
    if not pool.explode:
        return {}, die
    exploding, stopping = throw_again.split(die, (pool.explode.on or top).matches)
    if not stopping:
        raise DiceError(NEVER_ENDS)
    return exploding, stopping


def group_ways(group: Group, members: Iterable[Ways], score: Score | None = None) -> Ways:
    """A group that keeps or counts. Its members are worked out one at a time."""
    score = score or _score(group)
    if not group.keeps:
        return reduce(sums.add, (_scored(member, score) for member in members))
    alike: Counter[tuple[tuple[int, int], ...]] = Counter()
    for member in members:
        spend(4 * len(member))
        alike[kind := tuple(member.items())] += 1
        if alike[kind] == 1:
            hold(bytes_of(member) + 100 * len(member))
    selection = Selection(tuple(alike.values()), *kept_ranks(group.keeps, alike.total()))
    return RankedSum([dict(kind) for kind in alike], {selection: 1}, score).ways()


def _kinds(pool: Pool, die: Ways) -> list[Ways]:
    """One kind of die, or with extra dice two: those that explode and those that stop."""
    exploding, stopping = one_throw(pool, die)
    if exploding and pool.explode and pool.explode.into_same_die:
        return [_clamped(pool, throw_again.explode(exploding, stopping))]
    return [_clamped(pool, kind) for kind in (exploding, stopping) if kind]


def _counts(kinds: list[Ways], how_many: Ways) -> dict[tuple[int, ...], int]:
    sides = sum(sum(kind.values()) for kind in kinds)
    if len(kinds) > 1:
        return throw_again.exploded_pools(how_many, sides)
    return {(dice,): ways for dice, ways in evened(how_many, sides).items()}


def _score(node: Pool | Group) -> Score:
    return partial(steps.score, node.counted, node.failing) if node.counted or node.failing else int


def _scored(die: Ways, score: Score) -> Ways:
    return die if score is int else arithmetic.relabel(die, score)


def _clamped(pool: Pool, die: Ways) -> Ways:
    if not pool.clamps:
        return die
    low, high = clamp_range(pool.clamps)
    return arithmetic.relabel(die, lambda face: min(max(face, low), high))
