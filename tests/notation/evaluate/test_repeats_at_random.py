"""Generated games, against a solution that shares no code with ours."""

import random
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import islice, product
from unittest.mock import patch

import pytest

from dicelab import evaluate, limits
from tests import slow, slow_games

SEEDS = [*range(60), 554]  # the last has games of different lengths after an outer roll


@cache
def generated(seed):
    """A game, its chain and its ends. Most games that may never end are passed over."""
    rng = random.Random(seed)
    while True:
        game = slow_games.random_game(rng)
        moves, start = game.chain()
        if moves and len(moves) < 25:
            ends = slow_games.ends(moves, start)
            if sum(ends.values()) == 1 or rng.random() < 0.1:
                return game, moves, start, ends


@pytest.mark.parametrize("seed", SEEDS)
def test_the_last_values_and_the_mean_length(seed):
    game, moves, start, ends = generated(seed)
    lines = ["x + 100 * y" if "y" in game.firsts else "x", "rounds"]
    last, length = evaluate("\n".join([game.text, *lines]), keep_going=True)
    if (chance := sum(ends.values())) < 1:
        assert last.error.chance == length.error.chance == 1 - chance
        return
    states = {end: dict(end[1]) for end in ends}
    expected = slow.combine(lambda end: states[end]["x"] + 100 * states[end].get("y", 0), ends)
    assert slow.chances_of(last.distribution) == expected
    assert length.mean == sum(slow_games.visits(moves, start).values())
    for rounds, ending in enumerate(islice(slow_games.endings(moves, start), 5)):
        if rounds <= length.distribution.maximum:
            chance = length.distribution.chance(rounds) * (1 - length.missing)
            assert chance == sum(ending.values())


def played_out(moves, start, roll, test):
    """The line's chances in floating point, from all but 1e-14 of the games."""
    floats = {state: {t: float(p) for t, p in row.items()} for state, row in moves.items()}
    found, left = defaultdict(float), 1
    for rounds, ending in enumerate(slow_games.endings(floats, start)):
        for (_, state), p in ending.items():
            env = {**dict(state), "rounds": rounds}
            holds = test.chances(env).get(1, 0) if test else 1
            for total, q in roll.chances(env).items() if holds else ():
                found[total] += float(p) * q * holds
            left -= p
        if left < 1e-14:
            break
    return {total: p / sum(found.values()) for total, p in found.items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_any_line(seed):
    game, moves, start, ends = generated(seed)
    if sum(ends.values()) < 1 or sum(slow_games.visits(moves, start).values()) > 8:
        return
    roll, test = slow_games.random_line(random.Random(seed), game)
    line = f"Line: {roll.text} given {test.text}" if test else f"Line: {roll.text}"
    [result] = evaluate(f"{game.text}\n{line}", keep_going=True)
    if not (expected := played_out(moves, start, roll, test)):
        assert "never holds" in result.error.message
        return
    assert result.error is None
    assert result.missing < Fraction(1, 10**6)
    for total in {*expected, *result.distribution.ways}:
        is_exact = not result.is_cut_short or total < (result.missing_from or -(10**9))
        short = expected.get(total, 0) - result.distribution.chance(total) * (1 - result.missing)
        assert -1e-10 < short < 1e-10 + (0 if is_exact else result.missing)
    if result.mean is not None:
        mean = sum(total * p for total, p in expected.items())
        assert result.mean == pytest.approx(mean, abs=1e-9)


@pytest.mark.parametrize("seed", range(40))
def test_arithmetic_on_endless_rounds(seed):
    """Large offsets make a line settle late, beyond the rounds that would be followed anyway."""
    rng = random.Random(seed)
    late = slow_games.made("({} - 12)", lambda n: n - 12, slow_games.name("rounds"))
    inner = slow_games.random_part(rng, ["late", "rounds", "x"], [], 2)
    roll = slow_games.random_part(rng, ["inner", "late", "rounds", "x"], [], 2)
    game = "start x = 0; repeat until x > 1; next x = d3; end"
    text = f"{game}; late = {late.text}; inner = {inner.text}; Line: {roll.text}"
    with patch.object(limits, "REPEAT_REMAINDER", 2):
        [result] = evaluate(text)
    mean = 0
    for rounds, x in product(range(1, 60), [2, 3]):
        cases = slow_games.with_names({"rounds": rounds, "x": x}, {"late": late, "inner": inner})
        for env, p in cases:
            mean += (
                Fraction(p) * sum(total * q for total, q in roll.chances(env).items()) / 3**rounds
            )
    assert result.mean is None or abs(result.mean - mean) < Fraction(1, 10**18)
