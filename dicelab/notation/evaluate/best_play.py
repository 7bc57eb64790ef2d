"""A rule whose pool is rethrown as well as it can be.

A final hand's payoff is the rule's mean with that hand. The rule's other dice are thrown
afterwards, so no choice can depend on them.
"""

from functools import reduce
from operator import mul
from typing import NamedTuple

from dicelab.budget import hold, spend
from dicelab.errors import DiceError
from dicelab.exact.best_play import Hand, Keeps, Policy
from dicelab.exact.cost import Ways, bits_of, bytes_of, ratio, steps_for
from dicelab.exact.tables import checked, common_multiple, mixed
from dicelab.notation.evaluate.conditioning import Views
from dicelab.notation.evaluate.named import with_single_uses_written_out
from dicelab.notation.evaluate.pool_queries import WaysFor
from dicelab.notation.tree.nodes import BestRerolls, Node, Rule
from dicelab.notation.tree.walk import needed, parts_of


class Play(NamedTuple):
    policy: Policy
    cases: list[int]  # for each final hand, its place in `results`
    results: list[Ways]  # of the rule
    scale: int  # what the means were multiplied by, to make whole payoffs


def rethrown_in(node: Node) -> tuple[str, BestRerolls] | None:
    """The name and the definition of a line's rethrown pool, if it has one."""
    definitions = node.definitions if isinstance(node, Rule) else ()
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
        (dice,) = ways_for(rethrown.pool.how_many)
        keeps = Keeps(ways_for(rethrown.pool.die), dice)
        cases, results = _results(rule, name, rethrown, keeps.hands, ways_for)
        payoffs, scale = _whole_means(results)
        policy = Policy(keeps, rethrown.rethrows, [payoffs[case] for case in cases])
    except DiceError as error:
        error.position = rethrown.at if error.position is None else error.position
        raise
    return Play(policy, cases, results, scale)


def _results(
    rule: Rule, name: str, rethrown: BestRerolls, hands: list[Hand], ways_for: WaysFor
) -> tuple[list[int], list[Ways]]:
    """Hands that agree in all that the rule asks of them are one case, and are worked out once."""
    others = [each for each in needed(rule.definitions, rule.body) if each.name != name]
    shared, body = with_single_uses_written_out(others, rule.body)
    rest = Rule(tuple(shared), body) if shared else body
    views = Views(name, rethrown.pool)
    template, size = views.template(rest), sum(1 for _ in parts_of(rest))
    case_of = views.case_of()
    places: dict[tuple[Node, ...], int] = {}
    cases = [places.setdefault(case_of(hand), len(places)) for hand in hands]
    results = []
    for case in places:
        spend(60 * size)
        results.append(ways_for(template(case)))
        hold(bytes_of(results[-1]))
    return cases, results


def _whole_means(results: list[Ways]) -> tuple[list[int], int]:
    """The means over a common denominator, and that denominator."""
    spend(sum(steps_for(3 * len(ways), bits_of(ways)) for ways in results))
    means = [ratio(sum(map(mul, ways, ways.values())), sum(ways.values())) for ways in results]
    scale = reduce(common_multiple, {mean.denominator for mean in means})
    return [mean.numerator * (scale // mean.denominator) for mean in means], scale
