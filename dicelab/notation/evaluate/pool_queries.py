"""Questions about pools: each pool as dice on a table, and each question by its best method."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce

from dicelab.budget import hold
from dicelab.errors import DiceError
from dicelab.exact.cost import Ways, bytes_of
from dicelab.exact.pools.evaluator import Answers, Table, answers
from dicelab.exact.pools.questions import (
    Different,
    Highest,
    LongestRun,
    Lowest,
    MostAlike,
    Question,
    Tally,
    WholeHand,
)
from dicelab.exact.tables import ascending, joined, mapped, mixed
from dicelab.notation.evaluate import pools
from dicelab.notation.evaluate.hands import Chain, Hands, together
from dicelab.notation.parser.faces import check_count
from dicelab.notation.tree.nodes import Ask, Group, Node, Pool
from dicelab.notation.tree.steps import Condition, Keep, kept_ranks

WaysFor = Callable[[Node], Ways]

_PATTERNS = {"most_alike": MostAlike(), "longest_run": LongestRun(), "different": Different()}


def ask_ways(ask: Ask, ways_for: WaysFor) -> Ways:
    numbers = ways_for(ask.number).items()
    return ascending(mixed((ways, _with_number(ask, n, ways_for)) for n, ways in numbers))


def question_for(ask: Ask, number: int) -> Question:
    if ask.question == "count":
        matches = Condition(ask.test, number).matches
        return Tally(lambda face: int(matches(face)))
    if number < (least := int(ask.question == "nth")):
        message = (
            f"The number in {ask.question} can be below {least} here. Keep it at {least} or more."
        )
        raise DiceError(message, ask.at)
    ranked = {
        "highest": Highest(0, number),
        "lowest": Lowest(number),
        "nth": Highest(number - 1, 1),
    }
    return (ranked | _PATTERNS)[ask.question]


def joint_answers(
    dice: Sequence[Node], questions: Sequence[Question], ways_for: WaysFor
) -> Answers:
    """The ways of every combination of answers, for pools that are thrown together."""
    match dice, questions:
        case [Pool() as pool], [Tally(score=score)]:
            ways = pools.pool_ways(pool, ways_for(pool.how_many), ways_for(pool.die), score)
            return {(total,): count for total, count in ways.items()}
    chosen = [each for each in dice if isinstance(each, Pool | Group)]
    has_later = any(isinstance(each, Pool) and each.later for each in chosen)
    if not has_later and (len(chosen) == 1 or not any(each.keeps for each in chosen)):
        return answers(
            reduce(_side_by_side, (_table(each, ways_for) for each in chosen)), questions
        )
    hands = reduce(together, (_hands(each, ways_for) for each in chosen))
    steps = 12 * len(questions) * (2 + max(map(len, hands)))
    return mapped(hands, lambda hand: tuple(q.of_hand(hand) for q in questions), steps)


def _with_number(ask: Ask, number: int, ways_for: WaysFor) -> Ways:
    question = question_for(ask, number)
    if len(ask.pools) == 1 and isinstance(dice := ask.pools[0], Pool | Group):
        # One such question is a modifier, and the modifiers have faster methods.
        match question:
            case Tally():
                return ways_for(replace(dice, counted=Condition(ask.test, number)))
            case Highest(skip=skip, dice=kept):
                return ways_for(_keeping(dice, Keep(False, True, skip), Keep(True, True, kept)))
            case Lowest(dice=kept):
                return ways_for(_keeping(dice, Keep(True, False, kept)))
    return {answer: n for (answer,), n in joint_answers(ask.pools, [question], ways_for).items()}


def _keeping(dice: Pool | Group, *keeps: Keep) -> Node:
    keeps = tuple(keep for keep in keeps if keep.keeps or keep.dice)
    if isinstance(dice, Pool) and dice.later:
        return replace(dice, later=(*dice.later, *keeps))
    return replace(dice, keeps=(*dice.keeps, *keeps))


def _table(dice: Pool | Group, ways_for: WaysFor) -> Table:
    window = partial(kept_ranks, dice.keeps) if dice.keeps else None
    if isinstance(dice, Pool):
        return pools.table_of(dice, ways_for(dice.how_many), ways_for(dice.die))._replace(
            window=window
        )
    alike, kinds = Counter(dice.members), []
    for member in alike:
        kinds.append(ways_for(member))
        hold(bytes_of(kinds[-1]))
    return Table(kinds, {tuple(alike.values()): 1}, window)


def _side_by_side(first: Table, second: Table) -> Table:
    kinds = [*first.kinds, *second.kinds]
    return Table(kinds, joined(first.counts, second.counts, lambda a, b: a + b, len(kinds)))


def _hands(dice: Pool | Group, ways_for: WaysFor) -> Hands:
    if isinstance(dice, Pool) and dice.later:
        how_many = ways_for(dice.how_many)
        check_count(min(how_many), max(how_many), dice.at)
        return Chain(ways_for(dice.die), dice.steps, how_many).hands()
    return {hand: n for (hand,), n in answers(_table(dice, ways_for), [WholeHand()]).items()}


def total_ways(pool: Node, ways_for: WaysFor) -> Ways:
    """The sum of the dice of a draw, or of a pool that is made from others."""
    raise DiceError("This pool cannot be worked out yet.")
