"""A line that reads how its repeats ended.

Each repeat in turn becomes one weighted die, whose faces are its endings, and then the line is an
ordinary rule. A roll that both the repeat and the rest of the line use is settled first.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from operator import itemgetter

from dicelab.budget import budgeted, spend
from dicelab.errors import DiceError, LimitError, placed
from dicelab.exact.chains.chain import SMALLER
from dicelab.exact.chains.lengths import by_label
from dicelab.exact.cost import Ways, ratio
from dicelab.exact.tables import checked, mapped, mixed
from dicelab.notation.evaluate.conditioning import Views
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.evaluate.repeats.digits import as_die
from dicelab.notation.evaluate.repeats.game_cache import caching_games, game_of
from dicelab.notation.evaluate.repeats.plain_arithmetic import (
    Values,
    is_reading,
    simplified_rule,
    without_firsts,
)
from dicelab.notation.evaluate.repeats.round_counts import Truncation, endings
from dicelab.notation.evaluate.repeats.trends import ANY, Interval, trend_of
from dicelab.notation.evaluate.repeats.trimming import PLAYED, trimmed
from dicelab.notation.tree.formulas import Formula, formula
from dicelab.notation.tree.nodes import Definition, Last, Name, Node, Number, Repeat, Rule
from dicelab.notation.tree.walk import count_parts, names_in, needed, parts_of

# A `Last` of this name is 1 in a game that was longer than was followed.
IS_STAND_IN = "#stand-in"

_STEPS_A_PART = 1_000


class NeverEnds(DiceError):
    chance = Fraction(1)


def rule_ways(rule: Rule, ways_for: WaysFor, truncation: Truncation | None = None) -> Ways:
    spend(_STEPS_A_PART * count_parts(rule))
    definitions = needed(rule.definitions, rule.body)
    games = [(name, node) for name, node in definitions if isinstance(node, Repeat)]
    if not games:
        return ways_for(Rule(definitions, rule.body))
    name, repeat = games[0]
    rest = Rule(tuple(each for each in definitions if each.name != name), rule.body)
    repeat, rest = trimmed(Name(name), repeat, rest, lambda part: _span(part, ways_for))
    rule = Rule(_with(definitions, rest, Definition(name, repeat)), rest.body)
    with caching_games():
        if shared := _shared_roll(repeat, rest):
            return checked(mixed(_cases(rule, shared, ways_for, truncation)))
        try:
            with budgeted(mend=SMALLER):
                played = _played(name, repeat, rule, ways_for, truncation)
        except DiceError as error:
            raise placed(error, repeat.at) from None
        return rule_ways(played, ways_for, truncation)


def _with(
    order: Sequence[Definition], rest: Rule, definition: Definition
) -> tuple[Definition, ...]:
    nodes = dict((*rest.definitions, definition))
    return tuple(Definition(name, nodes[name]) for name, _ in order)


def _shared_roll(repeat: Repeat, rest: Rule) -> Definition | None:
    """A roll to settle first. One that only gives first values can stay, as a random start."""
    rounds = without_firsts(repeat)
    elsewhere = {*needed(rest.definitions, rounds), *needed(rest.definitions, rest.body)}
    used = needed(rest.definitions, repeat)
    return next((each for each in used if each in elsewhere and not names_in(each.node)), None)


def _cases(
    rule: Rule, shared: Definition, ways_for: WaysFor, truncation: Truncation | None
) -> Iterator[tuple[int, Ways]]:
    views = Views(*shared)
    template = views.template(Rule(tuple(d for d in rule.definitions if d != shared), rule.body))
    cases = views.cases(ways_for)
    endless: dict[int, Fraction] = {}
    for seen, ways in cases.items():
        try:
            yield ways, rule_ways(_with_numbers_written_out(template(seen)), ways_for, truncation)
        except NeverEnds as error:
            at = error.position or 0
            endless[at] = endless.get(at, 0) + ways * error.chance
    if endless:
        raise _never_ends(endless[min(endless)] / sum(cases.values()), min(endless))


def _with_numbers_written_out(case: Node) -> Rule:
    """A name that the case has made a plain number would otherwise be settled in its turn."""
    assert isinstance(case, Rule)  # it still defines the repeat
    numbers = {Name(name): node for name, node in case.definitions if isinstance(node, Number)}
    return simplified_rule(case, lambda part: numbers.get(part) if isinstance(part, Name) else None)


def _played(
    name: str, repeat: Repeat, rule: Rule, ways_for: WaysFor, truncation: Truncation | None
) -> Rule:
    """The rule with a die in place of this repeat."""
    game = game_of(needed(rule.definitions, repeat), repeat, ways_for)
    if len(game.chain.live) < len(game.chain.moves):
        out_of = game.flow.scale * sum(game.start.values())
        raise _never_ends(1 - ratio(sum(game.flow.ends.values()), out_of), repeat.at)
    places = {Last(Name(name), number): itemgetter(i) for i, number in enumerate(game.names)}

    def is_known(part: Node) -> bool:
        return isinstance(part, Last) and part in places

    # Endings that agree in all that the line makes of the numbers are one.
    views: dict[Node, Formula[Values]] = {}

    def noted(part: Node) -> Node | None:
        if not is_reading(part, is_known):
            return None
        views[part] = formula(part, lambda each: places[each] if isinstance(each, Last) else None)
        return part

    simplified_rule(rule, noted)
    spend(len(game.ends) * (20 + 6 * count_parts(*views)))
    labels = {end: tuple([f(state) for f in views.values()]) for end, state in game.ends.items()}
    parts: list[Node] = [*views, Last(Name(name), PLAYED), Last(Name(name), IS_STAND_IN)]
    if any(part == parts[-2] for part in parts_of(rule)):
        trend = trend_of(rule, Last(Name(name), PLAYED), lambda part: _span(part, ways_for))
        found = endings(game, labels, trend, truncation)
        table = mapped(found, lambda ending: (*ending[0], *ending[1:]), 10)
    else:
        table = mapped(by_label(game.flow.ends, labels), lambda label: (*label, 0, 0), 10)
    die, digits = as_die(Name(name), table)
    rule = simplified_rule(rule, dict(zip(parts, digits)).get)
    return Rule(_with(rule.definitions, rule, Definition(name, die)), rule.body)


def _span(node: Node, ways_for: WaysFor) -> Interval:
    try:
        ways = ways_for(node)
    except LimitError:
        raise
    except DiceError:  # it may have a meaning only in its branch, or have no greatest total
        return ANY
    return min(ways), max(ways)


def _never_ends(chance: Fraction, at: int) -> NeverEnds:
    mend = "Change the test after until, or the next values, so that it can always be reached."
    if chance == 1:
        message = f"This game never ends: the chance that its test ever passes is 0. {mend}"
    else:
        percent = f"{float(chance) * 100:.3g}%"
        rough = "almost 100%" if percent == "100%" else "tiny" if chance < 1e-6 else percent
        said = f"{chance} ({rough})" if chance.denominator < 10**6 else rough
        message = f"This game may never end: the chance that it goes on for ever is {said}. {mend}"
    error = NeverEnds(message, at)
    error.chance = chance
    return error
