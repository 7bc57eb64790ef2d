"""Lines that read the rounds of a game that can last any number of them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted, steps_left, steps_spent
from dicelab.errors import LimitError
from dicelab.exact.cost import Ways, ratio
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.notation.evaluate.chances import chances, ways_for
from dicelab.notation.evaluate.given import given_ways
from dicelab.notation.evaluate.repeats.game_cache import caching_games
from dicelab.notation.evaluate.repeats.lines import IS_STAND_IN, rule_ways
from dicelab.notation.evaluate.repeats.round_counts import Truncation
from dicelab.notation.evaluate.repeats.trimming import PLAYED
from dicelab.notation.tree.build import multiplied, plus
from dicelab.notation.tree.nodes import (
    Definition,
    Given,
    Last,
    Logic,
    Name,
    Node,
    Number,
    Repeat,
    Rule,
)

# A game is cut once less than its `remainder` is left, so at once if that is above 1.
# The stand-ins still keep its mean exact.
_CUT_AT_ONCE = Fraction(2)


class Truncated(NamedTuple):
    distribution: Distribution | None  # of the games that ended in time, if any did
    missing: Fraction
    mean: Fraction | None  # of all the games
    missing_from: int | None  # no total that is left out is below it


@budgeted()
def truncated(rule: Rule, is_for_mean: bool = False) -> Truncated:
    """The line is worked out as twice its total, plus 1 in a game that was not followed."""
    games = _games_in(rule)
    is_cut = Logic("or", tuple(Last(game, IS_STAND_IN) for game in games))
    truncation = Truncation(
        _CUT_AT_ONCE if is_for_mean else Fraction(1, limits.REPEAT_REMAINDER * len(games))
    )

    def marked(roll: Node) -> Node:
        return plus(multiplied([roll, Number(2)]), is_cut)

    def with_stand_ins(node: Node) -> Ways:
        return rule_ways(node, ways_for, truncation) if isinstance(node, Rule) else ways_for(node)

    def marked_ways() -> Ways:
        if isinstance(body := rule.body, Given):
            given = Given(marked(body.roll), body.test, body.at)
            return given_ways(rule.definitions, given, with_stand_ins)
        return with_stand_ins(Rule(rule.definitions, marked(body)))

    with caching_games():
        if isinstance(rule.body, Given) and not is_for_mean:
            truncation.remainder *= (
                1 - chances(Rule(rule.definitions, rule.body.test)).chance(0) or 1
            )
        both = marked_ways()
        # A roll before the repeat makes several games of it. Cut them all at the same round.
        if len(truncation.followed) > 1 and not is_for_mean and steps_left() > 3 * steps_spent():
            truncation.fewest = max(truncation.followed)
            both = marked_ways()
    ended = {total // 2: ways for total, ways in both.items() if total % 2 == 0}
    out_of = sum(both.values())
    mean = ratio(sum(total // 2 * ways for total, ways in both.items()), out_of)
    missing = ratio(out_of - sum(ended.values()), out_of)
    left_out = (total // 2 for total in both if total % 2)
    return Truncated(
        from_ways(ended) if ended else None,
        missing,
        mean if truncation.is_mean_exact else None,
        min(left_out, default=None) if truncation.is_rising else None,
    )


@budgeted()
def mean_rounds(definitions: Sequence[Definition], game: str) -> Fraction:
    """The mean length of the repeat of this name. One that may never end is refused."""
    truncation = Truncation(_CUT_AT_ONCE)
    mean = from_ways(
        rule_ways(Rule(tuple(definitions), Last(Name(game), PLAYED)), ways_for, truncation)
    ).mean
    if not truncation.is_mean_exact:
        raise LimitError(
            "One game rests on the rounds of another, which have no greatest value. "
            "Put a cap on them, as in min(rounds, 50).",
            "STEPS",
        )
    return mean


def _games_in(rule: Rule) -> list[Name]:
    return [Name(name) for name, node in rule.definitions if isinstance(node, Repeat)]
