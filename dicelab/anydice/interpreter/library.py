"""The built-in functions. None of them lists the hands of a pool."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from dicelab.anydice.interpreter import tables
from dicelab.anydice.interpreter.operators import at_ranks, checked, with_dice
from dicelab.anydice.interpreter.partial_hands import CONTAINS, COUNT, PartialHand
from dicelab.anydice.interpreter.values import (
    EMPTY,
    SHORT,
    Dice,
    Numbers,
    Plain,
    Value,
    as_dice,
    chance_of_result,
    numbers_in,
    sequence,
    sum_of,
)
from dicelab.budget import spend
from dicelab.exact.distribution import reduced


@dataclass(slots=True)
class Settings:
    highest_first: bool = True
    function_depth: int = 10
    explode_depth: int = 2


def library(settings: Settings) -> dict[str, tuple[str, Callable[..., Value]]]:
    """For each signature, the types of its parameters and what it does.

    Those with no parameter of type d take numbers and sequences as they come, unconverted.
    """
    highest, lowest = partial(_keep, _from_top), partial(_keep, _from_bottom)
    return {
        "absolute ?": ("?", _absolute),
        "? contains ?": ("?n", _contains),
        "count ? in ?": ("s?", _count),
        "explode ?": ("d", partial(_explode, settings)),
        "highest ? of ?": ("nd", highest),
        "lowest ? of ?": ("nd", lowest),
        "middle ? of ?": ("nd", partial(_keep, _from_middle)),
        "highest of ? and ?": ("??", partial(_extreme, max, tables.higher)),
        "lowest of ? and ?": ("??", partial(_extreme, min, tables.lower)),
        "highest ? of ? and ?": ("ndd", highest),
        "lowest ? of ? and ?": ("ndd", lowest),
        "highest ? of ? and ? and ?": ("nddd", highest),
        "lowest ? of ? and ? and ?": ("nddd", lowest),
        "maximum of ?": ("d", _maximum),
        "reverse ?": ("?", _reverse),
        "sort ?": ("?", partial(_sort, settings)),
    }


def _absolute(value: Value) -> Value:
    if isinstance(value, Dice):
        return value.giving(tables.relabel(value.total.faces, abs)) if value.faces else EMPTY
    return abs(sum_of(value))


def _count(wanted: Plain, among: Value) -> Value:
    if type(among) is tuple:
        if type(wanted) is int:
            return among.count(wanted)
        if type(wanted) is tuple and len(wanted) * len(among) <= 2 * SHORT:
            return sum(map(among.count, wanted))
    wanted = numbers_in(wanted)
    if isinstance(among, PartialHand):
        return among.answer(COUNT, wanted)
    if isinstance(among, int):
        return _count(among, wanted)
    spend(30 + 2 * len(wanted))
    times = Counter(wanted)
    if isinstance(among, tuple):
        spend(2 * len(among))
        return sum([times.get(number, 0) for number in among])
    if not among.faces:
        return EMPTY
    scores = tables.relabel(among.faces, lambda face: times.get(face, 0))
    return Dice(scores, among.count, among.result_chance).total


def _contains(among: Value, number: Plain) -> Value:
    if isinstance(among, PartialHand):
        return among.answer(CONTAINS, (sum_of(number),))
    found = _count(sum_of(number), among)
    return with_dice(">", found, 0) if isinstance(found, Dice) else int(bool(found))


def _explode(settings: Settings, pool: Dice) -> Dice:
    if not pool.faces:
        return EMPTY
    ways = tables.explode(pool.total.faces, settings.explode_depth)
    checked(max(-next(iter(ways)), next(reversed(ways))))
    return pool.giving(ways)


def _from_top(spare: int) -> int:
    return 0


def _from_bottom(spare: int) -> int:
    return spare


def _from_middle(spare: int) -> int:
    return spare // 2


def _keep(skipped: Callable[[int], int], wanted: int, *given: Dice) -> Dice:
    """`skipped` says how many of the dice that are not kept lie above those that are."""
    pools = [pool for pool in given if pool.faces] or [EMPTY]
    dice = sum(pool.count for pool in pools)
    kept = max(0, min(wanted, dice))
    skip = skipped(dice - kept)
    if len(pools) == 1:
        return at_ranks(pools[0], list(range(skip, skip + kept)))
    ways = tables.kept_sum([(p.faces, p.count) for p in pools], skip, kept) if kept else {0: 1}
    return Dice(ways, 1, chance_of_result(*pools))


def _extreme(
    of_numbers: tables.Operation, of_tables: Callable[..., dict[int, int]], a: Value, b: Value
) -> Value:
    if type(a) is int and type(b) is int:
        return of_numbers(a, b)
    if not isinstance(a, Dice) and not isinstance(b, Dice):
        return of_numbers(sum_of(a), sum_of(b))
    if of_numbers is min:
        a, b = _capped(a, b), _capped(b, a)
    a, b = as_dice(a).total, as_dice(b).total
    return (
        Dice(of_tables(a.faces, b.faces), 1, chance_of_result(a, b))
        if a.faces and b.faces
        else EMPTY
    )


def _capped(pool: Value, cap: Value) -> Value:
    """Where a sum stops at a cap and no face is negative, each die may stop there too."""
    if isinstance(pool, Dice) and isinstance(cap, int) and 0 <= next(iter(pool.faces), -1) <= cap:
        faces = tables.relabel(pool.faces, partial(min, cap))
        return Dice(reduced(faces), pool.count, pool.result_chance)
    return pool


def _maximum(pool: Dice) -> int:
    return pool.count * next(reversed(pool.faces), 0)


def _reverse(value: Value) -> Value:
    if isinstance(value, PartialHand):
        return value.reversed()
    return _reordered(value, lambda numbers: numbers[::-1])


def _sort(settings: Settings, value: Value) -> Value:
    if type(value) is tuple and len(value) <= SHORT:
        return tuple(sorted(value, reverse=settings.highest_first))
    if isinstance(value, PartialHand):
        return value.sorted()
    return _reordered(value, partial(sorted, reverse=settings.highest_first))


def _reordered(value: int | Numbers | Dice, change: Callable[[Numbers], Sequence[int]]) -> Value:
    if isinstance(value, Dice):
        # AnyDice reorders each hand and then adds it up, which gives the pool's total.
        return value.total
    if isinstance(value, int):
        return (value,)
    if len(value) > SHORT:
        spend(4 * len(value))
    return sequence(change(value))
