"""Runs a function once for each total or hand of the dice passed to it, and merges the results."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from math import prod

from dicelab.anydice.interpreter.hand_questions import Splitter
from dicelab.anydice.interpreter.partial_hands import Unanswered
from dicelab.anydice.interpreter.values import (
    EMPTY,
    SHORT,
    Dice,
    Value,
    as_dice,
    chance_of_result,
    die_of_results,
    sequence,
    sum_of,
)
from dicelab.budget import Lease, afford, spend
from dicelab.exact.cost import COUNTLESS, check_table, steps_for
from dicelab.exact.pools.hands import how_many_hands, sorted_hands

WeightedValue = tuple[Value, int]
Weights = dict[int | Dice, int]
# Some runs: the place, value and ways of each fixed argument, the varied place, and its cases.
_RunBatch = tuple[Sequence[tuple[int, Value, int]], int, Sequence[WeightedValue]]
_STEPS_A_RUN, _STEPS_TO_START, _STEPS_TO_ABANDON = 11, 150, 100
_RUNS_A_CHARGE = 100
# With no more runs than this, making them all is quicker than splitting hands to avoid some.
_FEW_RUNS = 200
# What splitting may spend for each run that listing the hands would make: a third of a short run.
_STEPS_TO_SAVE_A_RUN = 20


def _fitted(kinds: str, arguments: list[Value]) -> tuple[list[Value], list[int]]:
    """The arguments as their parameters' types, and the places of the dice to be rolled."""
    rolled = []
    for place, kind in enumerate(kinds):
        value = arguments[place]
        if isinstance(value, Dice):
            if kind in "ns":
                rolled.append(place)
        elif kind == "d":
            arguments[place] = as_dice(value)
        elif isinstance(value, int):
            if kind == "s":
                arguments[place] = (value,)
        elif kind == "n":
            arguments[place] = sum_of(value)
    return arguments, rolled


def run_for_each(
    body: Callable[..., Value],
    kinds: str,
    given: list[Value],
    highest_first: bool,
    may_split: bool = False,
) -> Value:
    """`may_split` says that runs may be repeated, left out and made in any order."""
    arguments, rolled = _fitted(kinds, given)
    if not rolled:
        return body(*arguments)
    spend(_STEPS_TO_START * len(rolled))
    pools = {place: pool for place in rolled if isinstance(pool := arguments[place], Dice)}
    if not all(pool.faces for pool in pools.values()):
        return EMPTY
    bits = sum(pool.count * sum(pool.faces.values()).bit_length() for pool in pools.values())
    each_run = _STEPS_A_RUN + len(arguments) + steps_for(1, bits)
    splitters: dict[int, Splitter] = {}
    cases: dict[int, Sequence[WeightedValue]] = {}
    sizes, leases = {}, []
    for place, pool in pools.items():
        if kinds[place] == "n":
            cases[place] = list(pool.total.faces.items())
            sizes[place] = len(cases[place])
        else:
            sizes[place] = how_many_hands(len(pool.faces), pool.count)
    if may_split and (runs := _runs(sizes.values())) > _FEW_RUNS:
        for place in pools.keys() - cases:
            splitters[place] = Splitter(pools[place], highest_first, runs * _STEPS_TO_SAVE_A_RUN)
    weights = None
    while weights is None:
        afford(_runs([sizes[place] for place in pools if place not in splitters]) * each_run)
        starts: dict[int, Sequence[WeightedValue]] = {}
        for place, pool in pools.items():
            if place not in splitters and place not in cases:
                leases.append(Lease(sizes[place] * (200 + 12 * pool.count + bits / 8)))
                cases[place] = _hands(pool, highest_first)
            starts[place] = cases.get(place) or splitters[place].unsplit
        weights = _results(body, arguments, starts, splitters, each_run)
    return die_of_results(weights, chance_of_result(*pools.values()))


def _runs(sizes: Iterable[int]) -> int:
    return min(prod(sizes), COUNTLESS)


def _hands(pool: Dice, highest_first: bool) -> Sequence[WeightedValue]:
    """In AnyDice's order, which a function that counts its runs can see. One die's faces ascend."""
    hands = sorted_hands(pool.faces, pool.count, highest_first and pool.count > 1)
    return hands if pool.count <= SHORT else [(sequence(hand), ways) for hand, ways in hands]


def _results(
    body: Callable[..., Value],
    arguments: list[Value],
    cases: dict[int, Sequence[WeightedValue]],
    splitters: dict[int, Splitter],
    each_run: float,
) -> Weights | None:
    """The weight of each result. The first parameter varies fastest.

    If a pool turns out to need listing, its splitter is removed and there is no answer yet.
    """
    weights: Weights = {}
    *slower, fastest = reversed(cases)
    batches = _in_batches(cases[fastest])
    for chosen in product(*[[(place, *case) for case in cases[place]] for place in slower]):
        waiting: list[_RunBatch] = [(chosen, fastest, batch) for batch in batches]
        while waiting:
            fixed, varied, choices = waiting.pop()
            shared = 1
            for place, value, ways in fixed:
                arguments[place] = value
                shared *= ways
            spend(len(choices) * each_run + 5 * len(cases))
            if len(weights) > _RUNS_A_CHARGE:
                check_table(len(weights), 0)
            for arguments[varied], ways in choices:
                try:
                    if not isinstance(result := body(*arguments), (int, Dice)):
                        result = sum_of(result)
                    weights[result] = weights.get(result, 0) + ways * shared
                except Unanswered as need:
                    spend(_STEPS_TO_ABANDON)
                    owner = next((p for p in splitters if arguments[p] is need.hand), None)
                    if owner is None:
                        raise  # the hand is a caller's
                    if not (parts := splitters[owner].split(need)):
                        del splitters[owner]
                        return None
                    now = (*fixed, (varied, arguments[varied], ways))
                    others = [each for each in now if each[0] != owner]
                    waiting += [(others, owner, batch) for batch in _in_batches(parts)]
    return weights


def _in_batches(choices: Sequence[WeightedValue]) -> list[Sequence[WeightedValue]]:
    """The first batch comes last, to be popped first."""
    if len(choices) <= _RUNS_A_CHARGE:
        return [choices]
    starts = reversed(range(0, len(choices), _RUNS_A_CHARGE))
    return [choices[start : start + _RUNS_A_CHARGE] for start in starts]
