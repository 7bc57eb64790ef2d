"""At least one hit in so many throws, by way of the chance that every throw misses."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import perm, prod
from typing import NamedTuple

from dicelab.budget import paced, spend
from dicelab.exact.distribution import Distribution
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import (
    Ask,
    Call,
    Comparison,
    Die,
    Draw,
    Group,
    Logic,
    Node,
    Number,
    Pool,
    Together,
)
from dicelab.notation.tree.steps import TESTS, kept_ranks, score
from dicelab.questions.why.parts import Layer, Part, added_parts, die_by_die, layers
from dicelab.questions.why.throws import ThrownDie, throws_of

_Test = Callable[[int], object]


class Try(NamedTuple):
    times: int
    shows: Distribution  # the faces or totals of one try
    hits: frozenset[int]
    thrown: ThrownDie | None  # the die, if a try is just one throw of it
    counts_successes: bool
    is_drawn: bool = False  # from one bag, so that each miss leaves one miss fewer

    @property
    def misses(self) -> int:
        return sum(ways for total, ways in self.shows.ways.items() if total not in self.hits)

    @property
    def miss(self) -> Fraction:
        return Fraction(self.misses, self.shows.out_of)

    def all_miss(self, times: int) -> Fraction:
        if self.is_drawn:
            return Fraction(perm(self.misses, times), perm(self.shows.out_of, times))
        return self.miss**times


class Misses(NamedTuple):
    tries: list[Try]
    asks_for_none: bool  # rather than for at least one

    @property
    def throws(self) -> int:
        return sum(each.times for each in self.tries)

    def none_after(self, throws: int) -> Fraction:
        factors = []
        for each in self.tries:
            factors.append(each.all_miss(min(each.times, throws)))
            throws -= min(each.times, throws)
        return prod(factors, start=Fraction(1))


def through_none(tree: Node, low: float, high: float) -> Misses | None:
    """None unless a result from low to high amounts to at least one hit, or to none.

    >>> from dicelab.notation.parser.parse import parse
    >>> 1 - through_none(parse("4d6cs=6"), 1, 4).none_after(4)
    Fraction(671, 1296)
    """
    found = (_in_layer(layer, low, high) for layer in layers(tree))
    return next(filter(None, found), None)


def _in_layer(layer: Layer, low: float, high: float) -> Misses | None:
    roll = layer.roll
    bag: Die | None = None
    match roll:
        case Ask(question="count" | "highest" | "lowest", pools=[Draw() as draw]):
            # What counts as a hit is the same as if each thing were put back.
            roll, bag = replace(roll, pools=(Pool(draw.how_many, draw.bag),)), draw.bag
    parts, how = _tries(roll)
    if sum(part.times for part in parts) < 2:
        return None
    totals = list(chances(layer.roll).ways)
    if how == "lowest":
        totals.reverse()
    is_asked = [low <= layer.gives(total) <= high for total in paced(totals, 30)]
    # The totals with no hit come first, and the answer must change just once, after them.
    changes = [at for at in range(1, len(totals)) if is_asked[at] != is_asked[at - 1]]
    if len(changes) != 1 or (how == "any" and (totals[0], changes[0]) != (0, 1)):
        return None
    edge = totals[changes[0]]
    tests: dict[str, _Test] = {
        "any": bool,
        "highest": lambda total: total >= edge,
        "lowest": lambda total: total <= edge,
    }
    if how == "any" and any(chances(part.roll).minimum < 0 for part in parts):
        return None
    alike: dict[Node, int] = {}
    for part in parts:
        alike[part.roll] = alike.get(part.roll, 0) + part.times
    tries = [_try(roll, times, tests[how]) for roll, times in alike.items()]
    if bag:
        spend(10 * len(tries[0].shows.ways))
        things = Distribution(bag.ways)
        tries = [each._replace(shows=things, is_drawn=True) for each in tries]
    return Misses(tries, is_asked[0]) if all(each.hits for each in tries) else None


def _tries(node: Node) -> tuple[list[Part], str]:
    """The separate tries, and whether the roll is their highest, their lowest, or 0 unless any."""
    match node:
        case Logic(word="or"):
            return [Part(part) for part in node.parts], "any"
        case Call(name="max" | "min"):
            return [*map(Part, node.arguments)], "highest" if node.name == "max" else "lowest"
        case Ask(question="highest" | "lowest", pools=[pool], number=Number(value=1)):
            return _single_dice(pool), node.question
        case Pool(keeps=[_, *_]) | Group(keeps=[_, *_]):
            parts = _single_dice(replace(node, keeps=()))
            dice = sum(part.times for part in parts)
            ends = {(0, 1): "highest", (dice - 1, 1): "lowest"}
            if how := ends.get(kept_ranks(node.keeps, dice)):
                return parts, how
    parts, bonus = added_parts(node)
    return (parts if not bonus and all(part.sign > 0 for part in parts) else []), "any"


def _single_dice(node: Node) -> list[Part]:
    """Nothing if a die can bring others into the pool, or if faces are scored."""
    if isinstance(node, Together):
        each = [*map(_single_dice, node.pools)]
        return [part for parts in each for part in parts] if all(each) else []
    if not isinstance(node, Pool | Group) or node.counted or node.failing:
        return []
    if isinstance(node, Pool) and node.explode and not node.explode.into_same_die:
        return []
    return die_by_die(node) or []


def _try(roll: Node, times: int, is_hit: _Test) -> Try:
    """A try is told by what its dice show, so "a 6" and not "a count of 1"."""
    match roll:
        case Pool(how_many=Number(value=1), is_plain=True) if not isinstance(roll.die, Die):
            return _try(roll.die, times, is_hit)
        case Pool(how_many=Number(value=1), explode=None, keeps=(), later=()) if roll.counted:
            counted, failing = roll.counted, roll.failing
            bare = replace(roll, counted=None, failing=None)
            return _try(bare, times, lambda face: is_hit(score(counted, failing, face)))
        case Comparison() if (number := fixed_value(roll.right)) is not None:
            test = TESTS[roll.test]
            return _try(roll.left, times, lambda total: is_hit(int(test(total, number))))
    shows = chances(roll)
    is_a_die = isinstance(roll, Pool) and roll.is_plain and roll.how_many == Number(1)
    thrown = throws.dice[0] if is_a_die and (throws := throws_of(roll)) else None
    hits = frozenset(filter(is_hit, paced(shows.ways, 20)))
    return Try(times, shows, hits, thrown, isinstance(roll, Pool | Group) and bool(roll.counted))
