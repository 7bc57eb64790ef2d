"""A rule whose pool is rethrown as well as it can be.

A final hand's payoff is the rule's mean with that hand. The rule's other dice are thrown
afterwards, so no choice can depend on them.
"""

from functools import reduce
from operator import mul
from typing import NamedTuple

from dicelab.budget import budgeted, hold, paced, spend, steps_spent
from dicelab.errors import DiceError, placed
from dicelab.exact.best_play import SMALLER, Keeps, Policy, afford_play
from dicelab.exact.cost import Ways, bits_of, bytes_of, ratio, steps_for
from dicelab.exact.tables import checked, common_multiple, mixed
from dicelab.notation.evaluate.conditioning import Views
from dicelab.notation.evaluate.named import with_single_uses_written_out
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.tree.nodes import BestRerolls, Node, Rule
from dicelab.notation.tree.walk import count_parts, definitions_of, needed


class Play(NamedTuple):
    policy: Policy
    cases: list[int]  # for each final hand, its place in `results`
    results: list[Ways]  # of the rule
    scale: int  # what the means were multiplied by, to make whole payoffs


def rethrown_in(node: Node) -> tuple[str, BestRerolls] | None:
    """The name and the definition of a line's rethrown pool, if it has one."""
    definitions = definitions_of(node)
    return next(((name, each) for name, each in definitions if isinstance(each, BestRerolls)), None)


def rule_ways(rule: Rule, ways_for: WaysFor) -> Ways:
    play = best_play(rule, ways_for)
    reached = [0] * len(play.results)
    for case, ways in zip(play.cases, play.policy.final_ways()):
        reached[case] += ways
    return checked(mixed(each for each in zip(reached, play.results) if each[0]))


def best_play(rule: Rule, ways_for: WaysFor) -> Play:
    found = rethrown_in(rule)
    assert found is not None
    name, rethrown = found
    try:
        with budgeted(mend=SMALLER):
            return _play(_without(rule, name), Views(name, rethrown.pool), rethrown, ways_for)
    except DiceError as error:
        raise placed(error, rethrown.at) from None


def _without(rule: Rule, name: str) -> Node:
    """The rule, with this name left undefined."""
    others = [each for each in needed(rule.definitions, rule.body) if each.name != name]
    shared, body = with_single_uses_written_out(others, rule.body)
    return Rule(tuple(shared), body) if shared else body


def _play(line: Node, views: Views, rethrown: BestRerolls, ways_for: WaysFor) -> Play:
    """Hands that agree in all that the line asks of them are one case, and are worked out once."""
    die, (dice,) = ways_for(rethrown.pool.die), ways_for(rethrown.pool.how_many)
    template, case_of = views.template(line), views.case_of()
    before = steps_spent()
    case_of((max(die),) * dice)  # to learn what one hand costs
    afford_play(die, dice, rethrown.rethrows, steps_spent() - before)

    keeps = Keeps(die, dice)
    places: dict[tuple[Node, ...], int] = {}
    cases = [places.setdefault(case_of(hand), len(places)) for hand in keeps.hands]
    results = []
    for case in paced(places, 60 * count_parts(line)):
        results.append(ways_for(template(case)))
        hold(bytes_of(results[-1]))
    payoffs, scale = _whole_means(results)
    policy = Policy(keeps, rethrown.rethrows, [payoffs[case] for case in cases])
    return Play(policy, cases, results, scale)


def _whole_means(results: list[Ways]) -> tuple[list[int], int]:
    """The means over a common denominator, and that denominator."""
    spend(sum(steps_for(3 * len(ways), bits_of(ways)) for ways in results))
    means = [ratio(sum(map(mul, ways, ways.values())), sum(ways.values())) for ways in results]
    scale = reduce(common_multiple, {mean.denominator for mean in means})
    return [mean.numerator * (scale // mean.denominator) for mean in means], scale
