"""Large questions are answered or refused within the limits on work and memory."""

import tracemalloc
from decimal import ROUND_DOWN, Context
from fractions import Fraction
from random import Random

import pytest

import dicelab
from dicelab import Distribution, LimitError, push_your_luck, race, raised_limits
from dicelab.budget import budgeted, steps_spent
from dicelab.export.tables import percent_of
from dicelab.questions.push_your_luck import Risk
from dicelab.questions.race.board import Board, jump_ends

CHAIN = {square: square + 1 for square in range(1, 999)}


def megabytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def long_counts(totals, digits, base=7):
    count = base**digits
    return Distribution({total: count // total + total for total in range(1, totals + 1)})


@pytest.mark.parametrize("stop_at", [5_000, pytest.param(20_000, marks=pytest.mark.slow)])
def test_a_long_turn_holds_only_its_last_totals(stop_at):
    assert megabytes(lambda: push_your_luck("d10", stop_at, [10])) < 2


def test_a_long_game_holds_only_its_last_throw():
    game = race("d8000", 1, overshoot="stay")
    assert megabytes(lambda: game.within(3_000)) < 1
    assert game.within(3_000) == 1 - Fraction(7_999, 8_000) ** 3_000


def test_a_played_game_shares_its_chains():
    snakes = {square: square - 1 for square in range(2, 1_000)} | {2: 0, 1: 999}
    assert megabytes(lambda: dicelab.play_race("d6", 1_000, jumps=snakes, seed=1)) < 2


def test_labels_are_shared():
    assert megabytes(lambda: dicelab.label_multiples(range(5_000), {"a" * 999: 1, "b": 1})) < 1


def test_the_best_numbers_are_found_without_listing_them():
    assert Risk(dicelab.odds("d{1,2000000}"), [1]).best_stops() == range(1, 4_000_001)
    assert dicelab.stopping_scores("8d6", [8], 1).best == (28 * 6**8 - 8, 28 * 6**8 - 7)
    for throw in ("d{1,2000000000}", "30d6-29"):
        with pytest.raises(LimitError):
            dicelab.stopping_scores(throw, [1])


@pytest.mark.parametrize("seed", range(60))
def test_the_best_numbers_against_every_total(seed):
    random = Random(seed)
    step = random.randint(1, 3)
    gains = {step * random.randint(1, 9): random.randint(1, 30) for _ in range(3)}
    bust = random.randint(1, 12)
    balance, stood_on = Fraction(sum(gain * n for gain, n in gains.items()), bust), {0}
    for total in range(int(balance) + 1):
        if total in stood_on:
            stood_on |= {total + gain for gain in gains}
    first = max(total for total in stood_on if total < balance) + 1
    last = min(total for total in stood_on if total > balance)
    assert Risk(Distribution(gains | {-1: bust}), -1).best_stops() == range(first, last + 1)


def test_a_throw_of_many_faces_ends_its_turn_by_one_long_multiplication():
    turn, run = push_your_luck("d300", 300, []), dicelab.roll_until("d300", 299)
    stood_on = [Fraction(1)] + [Fraction(301**n, 300 ** (n + 1)) for n in range(299)]
    assert turn.final == run.final
    assert [turn.final.chance(300 + n) for n in (0, 150)] == [
        sum(stood_on[n:]) / 300 for n in (0, 150)
    ]


def test_a_chain_of_jumps_is_followed_once():
    class Counted(dict):
        reads = 0

        def __getitem__(self, square):
            self.reads += 1
            return super().__getitem__(square)

    jumps = Counted(CHAIN)
    assert jump_ends(Board(1_000, jumps, "pass")) == dict.fromkeys(CHAIN, 999)
    assert jumps.reads == len(CHAIN)


def test_a_board_with_no_way_back_is_solved_in_one_pass():
    with budgeted():
        assert race("d200", 200).expected_throws == Fraction(201, 200) ** 199
        assert steps_spent() < 1_000_000


def test_throws_far_past_the_goal_are_taken_together():
    with raised_limits(steps=500_000):
        assert race("d10000", 50, overshoot="stay").expected_throws == 10_000


def test_going_first_is_bounded_where_it_is_too_much_to_solve():
    exact, bounded = race("d6", 300), race("d6", 300)
    with raised_limits(steps=1_000_000):
        error = bounded.first_player_error
    assert exact.first_player_error == 0
    assert 0 < exact.first_player_wins - bounded.first_player_wins <= error


def test_a_chance_of_any_length_can_be_asked_for():
    assert race("d6", 6).throws_for(Fraction(1, 7**6_000)) == 1


@pytest.mark.parametrize("shift", [-60, -40, -7, 0, 12, 39, 40])
def test_long_duels_against_every_pair_of_totals(shift):
    first, second = long_counts(40, 200) + shift, long_counts(25, 200, 5)
    pairs = [(a - b, m * n) for a, m in first.ways.items() for b, n in second.ways.items()]
    found, out_of = dicelab.duel(first, second), first.out_of * second.out_of
    assert found.win * out_of == sum(ways for margin, ways in pairs if margin > 0)
    assert found.tie * out_of == sum(ways for margin, ways in pairs if margin == 0)


@pytest.mark.parametrize("ways", [1, 5**700, 10**699, 10**700 // 3, 10**700 - 1, 10**700, 0])
def test_long_percentages_against_plain_division(ways):
    assert str(percent_of(ways, 10**700)) == str(
        Context(12, ROUND_DOWN).divide(100 * ways, 10**700)
    )


@pytest.mark.parametrize(
    "ask",
    [
        lambda long: dicelab.check_attempt([long], long_counts(300, 3_000, 5)),
        lambda long: dicelab.multiples(*[long] * 12, rules={str(n): n for n in range(2, 20)}),
        lambda long: dicelab.tournament([long_counts(2, 3_000 + n) for n in range(12)]),
        lambda long: dicelab.play_race("50d(1000d2)*0", 10),
    ],
)
def test_arithmetic_on_long_counts_is_charged(ask):
    with raised_limits(steps=100_000), pytest.raises(LimitError, match="steps"):
        ask(long_counts(300, 3_000))


@pytest.mark.parametrize(
    "ask",
    [
        lambda: dicelab.odds_csv({str(n): "d5000" for n in range(20)}, exact=False),
        lambda: dicelab.multiples(*["d5000"] * 12, rules={"Fizz": 3}),
        lambda: dicelab.printable_nets([range(5_000)] * 2),
        lambda: dicelab.simulate("d1000*1000+d1000", 100_000),
        lambda: dicelab.play_race("5000d2", 10),
    ],
)
def test_what_piles_up_is_counted(ask):
    with raised_limits(megabytes=1), pytest.raises(LimitError, match="MB of memory"):
        ask()
