import random
from fractions import Fraction
from itertools import islice

import pytest

from dicelab.exact.chains.chain import Chain
from dicelab.exact.chains.graph import components, distances
from dicelab.exact.chains.lengths import Lengths, summed_lengths, with_phases
from tests import slow_games

SEEDS = range(60)


def random_moves(rng):
    """Some go only forward, some have the same ways to stay everywhere, and some have traps."""
    states, back, idle = rng.randint(1, 14), rng.choice([0, 0, 2, 14]), rng.random() < 0.3
    moves = {}
    for state in range(states):
        targets = range(max(0, state - back) + idle, min(state + 5, states + 3))
        row = {rng.choice(targets): rng.randint(1, 5) for _ in range(rng.randint(1, 4))}
        moves[state] = row | {state: sum(row.values())} if idle else row
    names = rng.sample(range(states + 3), states + 3) if rng.random() < 0.7 else range(states + 3)
    return {names[s]: {names[t]: n for t, n in row.items()} for s, row in moves.items()}


def as_chances(ways):
    return {key: Fraction(n, sum(ways.values())) for key, n in ways.items()}


def generated(seed):
    rng = random.Random(seed)
    moves = random_moves(rng)
    start = {rng.choice(list(moves)): rng.randint(1, 3) for _ in range(2)}
    return Chain(moves), start, {state: as_chances(row) for state, row in moves.items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_components_are_the_states_that_lead_to_each_other(seed):
    moves = random_moves(random.Random(seed))
    reach = {state: distances(state, moves).keys() & moves.keys() for state in moves}
    found = components(moves)
    assert sorted(state for members in found for state in members) == sorted(moves)
    for place, members in enumerate(found):
        assert set(members) == {state for state in reach[members[0]] if members[0] in reach[state]}
        assert not any(earlier[0] in reach[members[0]] for earlier in found[:place])


@pytest.mark.parametrize("seed", SEEDS)
def test_ends_and_visits(seed):
    chain, start, moves = generated(seed)
    flow = chain.flow(start)
    ends = {end: Fraction(ways, flow.scale) for end, ways in flow.ends.items()}
    assert ends == slow_games.ends(moves, start)
    visits = slow_games.visits({state: moves[state] for state in chain.live}, start)
    assert {state: Fraction(n, flow.scale) for state, n in chain.visits(flow).items()} == visits
    assert flow.total(chain.out_of) == sum(visits.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_ways_to_end_on_each_move(seed):
    chain, start, moves = generated(seed)
    lengths = Lengths(chain, {end: end for end in range(20)})
    found = [
        {end: Fraction(ways, lengths.sides**made) for end, ways in ending.items() if ways}
        for made, ending in enumerate(islice(lengths.endings(start), 20))
    ]
    assert found == list(islice(slow_games.endings(moves, start), 20))


def test_lengths_by_end_and_by_phase():
    # From 0: end at 1 at once, or wait at 2 for a one-in-two chance of ending at 3.
    chain = Chain({0: {1: 1, 2: 2}, 2: {2: 1, 3: 1}})
    sums, scale = summed_lengths(chain, chain.flow({0: 1}), {1: "soon", 3: "late"})
    assert {k: Fraction(n, scale) for k, n in sums.items()} == {"soon": Fraction(1, 3), "late": 2}
    flow = with_phases(chain, 2).flow({0: 9})
    assert {divmod(end, 2): Fraction(n, flow.scale) for end, n in flow.ends.items()} == {
        (1, 1): 3,
        (3, 0): 4,
        (3, 1): 2,
    }
