"""A tree's exact chances, by a walk from its leaves. The arithmetic pays as it goes."""

from collections import Counter
from collections.abc import Iterable
from contextvars import ContextVar

from dicelab.budget import budgeted, hold, scratch, spend
from dicelab.errors import DiceError, is_out_of_steps
from dicelab.exact import arithmetic, sums
from dicelab.exact.cost import STEPS_A_CALL, Ways, bytes_of, check_megabytes, check_table
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.exact.ordinary import add_ordinary
from dicelab.exact.tables import ascending
from dicelab.notation.evaluate import best_play, given, named
from dicelab.notation.evaluate.pools import modified, queries
from dicelab.notation.evaluate.repeats import lines
from dicelab.notation.tree.checks import check_count, ordinary_die
from dicelab.notation.tree.nodes import (
    TESTS,
    Ask,
    BestRerolls,
    Call,
    Choice,
    Comparison,
    Die,
    Draw,
    Face,
    Given,
    Group,
    Last,
    Logic,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Product,
    Remainder,
    Repeat,
    Rounded,
    Rule,
    Sides,
    Sum,
    Symbols,
    Together,
    Without,
    Word,
    signed_terms,
)

_OPERATIONS = {
    "*": arithmetic.multiply,
    "/": arithmetic.divide,
    "max": arithmetic.higher,
    "min": arithmetic.lower,
}
_NOTHING = {0: 1}
_TOGETHER = "Together the rolls are too much: remove one, or make them smaller."
# The share of one answer's steps that a list has on top, for its light rolls.
_FIRST_LOOK = 0.1
# A rule meets the same parts in case after case, so their ways are cached until it is done.
# The nth is cached only if it is under 1/n of `_CACHE_BYTES`, so that the sum grows only as log n.
_cache: ContextVar[dict[Node, Ways] | None] = ContextVar("cache", default=None)
_CACHE_BYTES = 1_000_000


@budgeted()
def chances(node: Node) -> Distribution:
    return from_ways(ways_for(node))


def chances_together(nodes: Iterable[Node]) -> list[Distribution | DiceError]:
    """Several rolls that share the limits of one.

    Each first gets a small share, so that a heavy roll cannot leave a light one unanswered.
    """
    trees = list(nodes)
    results: dict[int, Distribution | DiceError] = {}
    kept = 0.0
    with budgeted(1 + _FIRST_LOOK, _TOGETHER):
        for share in (_FIRST_LOOK / max(1, len(trees)), 1):
            for place, tree in enumerate(trees):
                if place in results:
                    continue
                try:
                    with budgeted(share):
                        size = bytes_of(ways := ways_for(tree))
                        check_megabytes((kept + size) / 1e6, _TOGETHER)
                    hold(size)
                    results[place], kept = from_ways(ways), kept + size
                except DiceError as error:
                    if share == 1 or not is_out_of_steps(error):
                        results[place] = error.with_traceback(None)
    return [results[place] for place in range(len(trees))]


def ways_for(node: Node) -> Ways:
    """The ways of any part of a tree. What it held meanwhile is given back."""
    spend(STEPS_A_CALL)
    cache = _cache.get() if isinstance(node, Pool | Ask | Rule) else None
    if cache and node in cache:
        return cache[node]
    try:
        with scratch():
            ways = _ways_for(node)
    except DiceError as error:
        if error.position is None and isinstance(node, Pool | Group | Ask | Draw | Remainder):
            error.position = node.at
        raise
    if cache is not None and (len(cache) + 1) * bytes_of(ways) < _CACHE_BYTES:
        cache[node] = ways
    return ways


def _ways_for(node: Node) -> Ways:
    match node:
        case Number() | Word():
            return {node.value: 1}
        case Die():
            return _face_ways(node)
        case Pool() if not _ordinary_dice(node):
            return modified.pool_ways(node, _held(node.how_many), _held(node.die))
        case Group() if node.keeps or node.counted or node.failing:
            return modified.group_ways(node, map(ways_for, node.members))
        case Group():
            return _sum((1, member) for member in node.members)
        case Product():
            return _product(node)
        case Remainder():
            return arithmetic.remainder(_held(node.left), _held(node.right))
        case Draw() | Together() | Only() | Without() | Symbols():
            return queries.total_ways(node, ways_for)
        case Given():
            return _rule(Rule((), node))
        case Call(name="abs"):
            return arithmetic.relabel(_held(node.arguments[0]), abs)
        case Call():
            ways = ways_for(node.arguments[0])
            for argument in node.arguments[1:]:
                with scratch(bytes_of(ways)):
                    ways = _OPERATIONS[node.name](ways, _held(argument))
            return ways
        case Comparison():
            return arithmetic.passes(_held(node.left), _held(node.right), TESTS[node.test])
        case Sides():
            return _face_ways(ordinary_die(min(ways_for(node.count)), node.at))
        case Rounded():
            return ways_for(node.whole)
        case Choice():
            return named.choice_ways(node, ways_for)
        case Logic():
            return named.choice_ways(named.as_choice(node), ways_for)
        case Ask():
            return queries.ask_ways(node, ways_for)
        case Rule():
            return _rule(node)
        case Sum() | Pool():
            return _sum(signed_terms(node))
        case Name() | Face() | Repeat() | Last() | BestRerolls():
            raise TypeError(f"{node} has a meaning only inside its rule.")


def _rule(rule: Rule) -> Ways:
    cache = _cache.get()
    token = _cache.set({} if cache is None else cache)
    try:
        if isinstance(rule.body, Given):
            return given.given_ways(rule.definitions, rule.body, ways_for)
        kinds = {type(each.node) for each in rule.definitions}
        if BestRerolls in kinds:
            return best_play.rule_ways(rule, ways_for)
        if Repeat in kinds:
            return lines.rule_ways(rule, ways_for)
        return named.rule_ways(rule, ways_for)
    finally:
        _cache.reset(token)


def _held(node: Node) -> Ways:
    """The ways of a part, counted as live until the part that asked for them is done."""
    hold(bytes_of(ways := ways_for(node)))
    return ways


def _sum(terms: Iterable[tuple[int, Node]]) -> Ways:
    """All the ordinary dice and numbers go through one recurrence, and equal terms are a power."""
    ordinary: Counter[int] = Counter()
    others: Counter[tuple[int, Node]] = Counter()
    lowest = 0
    for sign, node in terms:
        if isinstance(node, Number):
            lowest += sign * node.value
        elif found := _ordinary_dice(node):
            dice, low, high = found
            ordinary[high - low + 1] += dice
            lowest += dice * (low if sign > 0 else -high)
        else:
            others[sign, node] += 1
    plain = add_ordinary(ordinary, lowest)
    if not others:
        return plain
    hold(bytes_of(plain))
    ways = _NOTHING
    for (sign, node), times in others.items():
        with scratch(bytes_of(ways)):
            term = sums.repeat(_held(node), times)
            term = term if sign > 0 else arithmetic.negate(term)
            ways = term if ways == _NOTHING else sums.add(ways, term)
    with scratch(bytes_of(ways)):
        return ways if plain == _NOTHING else sums.add(ways, plain)


def _product(product: Product) -> Ways:
    ways = ways_for(product.terms[0].node)
    for (sign, node), at in zip(product.terms[1:], product.signs_at[1:]):
        with scratch(bytes_of(ways)):
            factor = _held(node)
            try:
                ways = _OPERATIONS[sign](ways, factor)
            except DiceError as error:
                error.position = at
                raise
    return ways


def _ordinary_dice(node: Node) -> tuple[int, int, int] | None:
    """The number of dice and their lowest and highest face, for plain dice with a run of faces."""
    match node:
        case Pool(how_many=Number(value=dice), die=Die(is_flat=True) as die, is_plain=True):
            check_count(dice, dice, node.at)  # a name's value has not been through the parser
            return dice, die.faces[0].low, die.faces[0].high
    return None


def _face_ways(die: Die) -> Ways:
    listed = sum(high - low + 1 for low, high, _ in die.faces)
    check_table(max(high - low + 1 for low, high, _ in die.faces), die.sides.bit_length())
    spend(2 * listed if die.is_flat else 8 * listed + 60 * len(die.faces))
    if die.is_flat:
        return dict.fromkeys(range(die.faces[0].low, die.faces[0].high + 1), 1)
    return ascending(die.ways)
