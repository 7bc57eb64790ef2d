"""What is written down about a watched trial agrees with its result, and changes nothing."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from dicelab import evaluate
from dicelab.notation.parser.parse import parse
from dicelab.simulation.repeats import FIRST_ROUNDS, LAST_ROUNDS
from dicelab.simulation.trials import Experiment, rolled_batches
from tests.simulation.test_rules import SIXES, SYMBOLS, WAR, random_game, random_question


def watched(text, trials=60):
    batches = rolled_batches(Experiment((parse(text),)), trials, 3, range(1, trials + 1))
    return [record for batch in batches for (record,) in batch.watched.values()]


def faces(dice, **wanted):
    fitting = (die for die in dice if all(getattr(die, k) == v for k, v in wanted.items()))
    return sorted((die.face for die in fitting), reverse=True)


@pytest.mark.parametrize("seed", range(20))
def test_watching_changes_no_roll_and_more_trials_begin_with_fewer(seed):
    random = Random(seed)
    pools = f"a = 3d4; b = draw(2, d4); t = d3; {random_question(random)} given a > 8"
    for text in (pools, random_game(random)):
        unwatched = rolled_batches(Experiment((parse(text),)), 200, 3, ())
        totals = [total for batch in unwatched for total in batch.results[0].tolist()]
        assert [record.total for record in watched(text, 40)] == totals[:40]


def test_discards_failed_the_test_and_are_as_many_as_they_should_be():
    records = watched("t = 2d6; t given t >= 10", 1000)
    for record in records:
        assert sum(faces(record.dice)) == record.total >= 10
        assert len(record.discards) == min(4, record.discarded)
        assert all(len(each.dice) == 2 and sum(faces(each.dice)) < 10 for each in record.discards)
    assert sum(record.discarded for record in records) == pytest.approx(5000, rel=0.12)


@pytest.mark.parametrize(
    "text",
    [
        "only(5d6 > 2)",
        "p = 5d6; only(p is odd)",
        "without(4d4, 3d4)",
        "a = 5d4kh4; b = 2d4; without(together(a, d6), b)",
        "best_rerolls(4d6, 2)",
        "draw(3, d{1..13:4})",
    ],
)
def test_the_dice_that_count_make_the_total(text):
    for record in watched(text):
        assert sum(faces(record.dice, counts=True, is_opposing=False)) == record.total


def test_a_bag_gives_no_more_than_it_holds():
    for record in watched("draw(5, d{1, 2:2, 3:30})") + watched("draw(5, d{1, 2:2, 3:3})"):
        drawn = Counter(faces(record.dice))
        assert (drawn.total(), drawn[1] <= 1, drawn[2] <= 2) == (5, True, True)


def test_a_die_counts_if_one_of_its_symbols_does():
    for record in watched(f'count(4{SYMBOLS} = "Hit")'):
        texts = {word.value: word.text for word in record.dice[0].die.words}
        assert sum(texts[die.face].count("Hit") for die in record.dice) == record.total
        assert all(die.counts == ("Hit" in texts[die.face]) for die in record.dice)


def test_one_game_settles_every_line_and_each_round_follows_from_its_dice():
    lines = tuple(each.tree for each in evaluate(WAR + "Won: defenders = 0\nLength: rounds"))
    (batch,) = rolled_batches(Experiment(lines, is_one_game=True), 40, 3, range(1, 41))
    for won, length in batch.watched.values():
        ((repeat, rounds),) = won.games
        names = [each.name for each in repeat.numbers]
        assert (names, rounds[0].values) == (["attackers", "defenders"], [10, 8])
        assert (won.total, length.total) == (rounds[-1].values[1] == 0, len(rounds) - 1)
        for before, now in pairwise(rounds):
            a, b = (faces(now.dice, is_opposing=side) for side in (False, True))
            assert [len(a), len(b)] == [min(3, before.values[0]), min(2, before.values[1])]
            a_wins, b_wins = [x for x, y in zip(a, b) if x > y], [y for x, y in zip(a, b) if x <= y]
            assert faces(now.dice, counts=True, is_opposing=False) == a_wins
            assert faces(now.dice, counts=True, is_opposing=True) == b_wins
            assert now.values == [before.values[0] - len(b_wins), before.values[1] - len(a_wins)]


def test_a_long_game_keeps_its_start_and_its_end():
    records = watched(SIXES.format("d50 = 1"))
    assert max(record.total for record in records) > 100
    for record in records:
        every = range(record.total + 1)
        kept = sorted({*every[: FIRST_ROUNDS + 1], *every[-LAST_ROUNDS:]})
        assert [each.number for each in record.games[0].rounds] == kept
        assert faces(record.last_dice) == [1]
