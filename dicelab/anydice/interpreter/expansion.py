"""Runs a function once for each total or hand of the dice passed to it, and merges the results."""

from collections.abc import Callable, Sequence
from itertools import product

from dicelab.anydice.interpreter.hands import hands_seen, how_many_hands
from dicelab.anydice.interpreter.parameter_usage import View
from dicelab.anydice.interpreter.values import (
    EMPTY,
    Dice,
    Value,
    all_of,
    as_dice,
    die_of_results,
    sum_of,
)
from dicelab.budget import Lease, afford, spend
from dicelab.exact.cost import check_table, steps_for

Cases = Sequence[tuple[Value, int]]
_STEPS_A_RUN, _STEPS_TO_START = 11, 150
_RUNS_A_CHARGE = 100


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
    view_at: Callable[[int, list[Value], list[int]], View | None] | None = None,
) -> Value:
    """`view_at` may say how little the body sees of the pool at one of the rolled places."""
    arguments, rolled = _fitted(kinds, given)
    if not rolled:
        return body(*arguments)
    spend(_STEPS_TO_START * len(rolled))
    pools = {place: pool for place in rolled if isinstance(pool := arguments[place], Dice)}
    if not all(pool.faces for pool in pools.values()):
        return EMPTY
    bits = sum(pool.count * sum(pool.faces.values()).bit_length() for pool in pools.values())
    each_run = _STEPS_A_RUN + len(arguments) + steps_for(1, bits)
    runs, leases, cases = 1, [], list[Cases]()
    for place, pool in pools.items():
        if kinds[place] == "n":
            cases.append(list(pool.total.faces.items()))
        else:
            view = (view_at and view_at(place, arguments, rolled)) or View(pool.faces, pool.count)
            size = min(how_many_hands(view), 10**30)
            afford(runs * size * each_run)
            leases.append(Lease(size * (200 + 12 * pool.count + bits / 8)))
            cases.append(hands_seen(view, pool.count, highest_first))
        runs *= len(cases[-1])
        afford(runs * each_run)
    return die_of_results(
        _results(body, arguments, rolled, cases, each_run), all_of(*pools.values())
    )


def _results(
    body: Callable[..., Value],
    arguments: list[Value],
    places: list[int],
    cases: list[Cases],
    each_run: float,
) -> dict[int | Dice, int]:
    """The weight of each result. The first parameter varies fastest."""
    weights: dict[int | Dice, int] = {}
    first, fastest = places[0], cases[0]
    batches = [fastest[i : i + _RUNS_A_CHARGE] for i in range(0, len(fastest), _RUNS_A_CHARGE)]
    for others in product(*cases[:0:-1]):
        shared = 1
        for place, (value, ways) in zip(places[:0:-1], others):
            arguments[place] = value
            shared *= ways
        for batch in batches:
            spend(len(batch) * each_run + 5 * len(places))
            if len(weights) > _RUNS_A_CHARGE:
                check_table(len(weights), 0)
            for arguments[first], ways in batch:
                result = body(*arguments)
                if isinstance(result, tuple):
                    result = sum_of(result)
                weights[result] = weights.get(result, 0) + ways * shared
    return weights
