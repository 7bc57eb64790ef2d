"""A pool of the tree as a source of dice for the evaluator, and the keeps' quicker answers."""

from collections import Counter
from collections.abc import Sequence
from functools import partial, reduce

from dicelab.budget import hold
from dicelab.errors import DiceError
from dicelab.exact import sums
from dicelab.exact.cost import Ways, bytes_of
from dicelab.exact.keep.choose_method import Score
from dicelab.exact.pools.questions import Highest, Lowest, Question, Tally
from dicelab.exact.pools.sources import Bag, ListedHands, RolledDice, Source
from dicelab.notation.evaluate.pools import modified
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.evaluate.pools.step_chain import StepChain
from dicelab.notation.tree.build import plus
from dicelab.notation.tree.checks import check_count
from dicelab.notation.tree.nodes import Draw, Group, Node, Number, Pool
from dicelab.notation.tree.steps import Keep, kept_ranks
from dicelab.notation.tree.walk import with_keep


def source_of(dice: Node, ways_for: WaysFor) -> Source:
    if isinstance(dice, Draw):
        return _bag(dice, ways_for)
    if not isinstance(dice, Pool | Group):
        return RolledDice([ways_for(dice)], {(1,): 1})  # such as a fault that stands for a hand
    if isinstance(dice, Group):
        return _of_group(dice, ways_for)
    how_many, die = ways_for(dice.how_many), ways_for(dice.die)
    if dice.later:
        check_count(min(how_many), max(how_many), dice.at)
        return ListedHands(StepChain(die, dice.steps, how_many).hands())
    window = partial(kept_ranks, dice.keeps) if dice.keeps else None
    return modified.table_of(dice, how_many, die)._replace(window=window)


def _of_group(group: Group, ways_for: WaysFor) -> Source:
    known = [member.value for member in group.members if isinstance(member, Number)]
    if len(known) == len(group.members) and not group.keeps:
        return ListedHands({tuple(sorted(known, reverse=True)): 1})
    alike, kinds = Counter(group.members), []
    for member in alike:
        kinds.append(ways_for(member))
        hold(bytes_of(kinds[-1]))
    window = partial(kept_ranks, group.keeps) if group.keeps else None
    return RolledDice(kinds, {tuple(alike.values()): 1}, window)


def _bag(draw: Draw, ways_for: WaysFor) -> Bag:
    how_many = ways_for(draw.how_many)
    check_count(min(how_many), most := max(how_many), draw.at)
    if most > (size := draw.bag.sides):
        takes = "takes" if len(how_many) == 1 else "can take"
        raise DiceError(
            f"This draw {takes} {most:,}, but the bag holds only {size:,}. "
            "Draw fewer, or put more in the bag.",
            draw.at,
        )
    return Bag(ways_for(draw.bag), how_many)


def as_modifier(dice: Sequence[Node], question: Question, ways_for: WaysFor) -> Ways | None:
    """One question that a count or a keep could ask, since those have faster methods."""
    usual = [each for each in dice if isinstance(each, Pool | Group)]
    if len(usual) < len(dice):
        return None
    match question, usual:
        case Tally(score=score), _ if score is int:
            return ways_for(plus(*usual))
        case Tally(score=score), _:
            return reduce(sums.add, (_scored(each, score, ways_for) for each in usual))
        case Highest(skip=skip, dice=kept), [pool]:
            pool = with_keep(pool, Keep(False, True, skip)) if skip else pool
            return ways_for(with_keep(pool, Keep(True, True, kept)))
        case Lowest(dice=kept), [pool]:
            return ways_for(with_keep(pool, Keep(True, False, kept)))
    return None


def _scored(dice: Pool | Group, score: Score, ways_for: WaysFor) -> Ways:
    if isinstance(dice, Group):
        return modified.group_ways(dice, map(ways_for, dice.members), score)
    return modified.pool_ways(dice, ways_for(dice.how_many), ways_for(dice.die), score)
