import tracemalloc
from fractions import Fraction
from math import factorial

import pytest

from dicelab import DiceError, LimitError, evaluate, limits, odds, race, raised_limits
from dicelab.budget import budgeted, steps_spent
from dicelab.notation.evaluate.repeats.endless import mean_rounds
from dicelab.notation.parser.parse import parse
from dicelab.questions.odds.results import results_of
from tests.repeating_games import FIGHT, RUIN, SIX_FACES, TANGLE, UNTIL_A_SIX, WAR

MISS = Fraction(5, 6)
CRAPS = """
point = 2d6
natural = point = 7 or point = 11
start throw = 0
repeat until natural or point <= 3 or point = 12 or throw = point or throw = 7
  next throw = 2d6
end
"""
PIG = """
start points = 0
start bust = 0
repeat until bust = 1 or points >= 19
  dice = 2d6
  next bust = lowest(dice) = 1
  next points = if lowest(dice) = 1 then 0 else points + dice
end
"""


def result(text, **options):
    return evaluate(text, **options)[-1]


def steps_for(text):
    with budgeted(2):
        evaluate(text, keep_going=True)
        return steps_spent()


@pytest.mark.parametrize(
    ("armies", "chance"), [((10, 8), 0.7239699784664874), ((30, 30), 0.6761136326317075)]
)
def test_a_war(armies, chance):
    constants = dict(zip(["attackers", "defenders"], armies))
    assert float(odds(WAR + "Won: defenders = 0", constants=constants).chance(1)) == chance


def test_a_war_of_a_hundred_a_side():
    constants = {"attackers": 100, "defenders": 100}
    won, length = evaluate(WAR + "Won: defenders = 0\nrounds", constants=constants)
    assert round(float(won.mean), 3) == 0.824
    assert (length.distribution.minimum, length.distribution.maximum) == (50, 149)
    assert not length.is_cut_short


def test_known_answers():
    assert float(odds(FIGHT + "b <= 0").chance(1)) == 0.6320191068769881
    assert result(SIX_FACES + "rounds").mean == Fraction(147, 10)
    assert odds(SIX_FACES + "rounds <= 6").chance(1) == Fraction(factorial(6), 6**6)
    assert odds(CRAPS + "natural or throw = point").chance(1) == Fraction(244, 495)
    assert result(CRAPS + "rounds + 1").mean == Fraction(557, 165)
    assert odds(PIG + "points").mean == Fraction(30599639, 3779136)


def test_cyclic_games_of_a_hundred_states():
    assert odds(RUIN + "x > 0").chance(1) == (1 - Fraction(1, 2**30)) / (1 - Fraction(1, 2**101))
    won, length = results_of(RUIN + "x > 0\nrounds", None, None, means_only=True)
    assert length.mean / 3 == 101 * won.mean - 30  # each round gains a third on average
    [tangle] = results_of(TANGLE + "rounds", None, None, means_only=True)
    assert 90 < tangle.mean < 110


def test_a_board_is_a_repeat():
    text = """start at = 0; repeat until at = 20; to = at + d6
        next at = if to > 20 then at else if to = 17 then 4 else if to = 3 then 12 else to; end
        rounds"""
    board = race("d6", 20, jumps={17: 4, 3: 12}, overshoot="stay")
    assert result(text).mean == board.expected_throws


def test_endless_rounds_are_followed_until_one_in_a_million_is_left():
    found = result(UNTIL_A_SIX + "rounds")
    assert (found.is_cut_short, found.mean, found.missing_from) == (True, 6, 77)
    assert found.missing == MISS**76 < Fraction(1, 10**6) < MISS**75
    for rounds in range(1, 77):
        assert found.distribution.chance(rounds) * (1 - found.missing) == MISS ** (rounds - 1) / 6


def test_games_after_an_outer_roll_are_cut_at_the_same_round():
    found = result(CRAPS + "rounds")
    assert found.missing_from == found.distribution.maximum + 1


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("rounds + 1", 7),
        ("2 * rounds", 12),
        ("10 - rounds", 4),
        ("rounds * d4 + die", 21),
        ("rounds / 2", Fraction(30, 11)),
        ("max(rounds, 200)", 200 + 6 * MISS**200),
        ("abs(rounds - 2)", Fraction(13, 3)),
        ("if rounds is even then rounds else 0", Fraction(360, 121)),
        ("rounds given rounds > 100", 106),
        ("rounds given rounds is odd", Fraction(61, 11)),
        ("rounds * rounds", None),
        ("60 / rounds", None),
    ],
)
def test_the_mean_is_exact_or_absent(line, mean):
    found = result(UNTIL_A_SIX + line)
    assert found.mean == mean
    assert 0 < found.missing < Fraction(1, 10**6)


def test_the_length_of_the_games_that_are_won():
    text = "start t = 0; repeat until t = 6 or (t = 1 and d2 = 1); next t = d6; end\n"
    assert result(text + "rounds given t = 6").mean == 4
    won, if_won, if_lost, every = evaluate(
        FIGHT + "b <= 0\nrounds given b <= 0\nrounds given b > 0\nrounds"
    )
    assert if_won.mean != if_lost.mean
    assert won.mean * if_won.mean + (1 - won.mean) * if_lost.mean == every.mean


@pytest.mark.parametrize(
    ("line", "mean"),
    [
        ("rounds <= 10", 1 - MISS**10),
        ("rounds > d4", sum(MISS**n for n in range(1, 5)) / 4),
        ("rounds > die", MISS**6),
        ("3 * rounds - 1 >= 30", MISS**10),
        ("min(rounds, 50)", 6 * (1 - MISS**50)),
        ("(min(rounds, 2))d6", Fraction(7, 2) * (1 + MISS)),
        ("rounds is odd", Fraction(6, 11)),
        ("rounds / 3 = 2", MISS**5 - MISS**8),
        ("rounds given rounds <= 2", Fraction(16, 11)),
        ("4 < rounds <= 6", MISS**4 - MISS**6),
    ],
)
def test_a_line_that_settles_is_ordinary(line, mean):
    assert odds(f"{UNTIL_A_SIX}Line: {line}").mean == mean
    assert not result(f"{UNTIL_A_SIX}Line: {line}").missing


def test_following_stops_when_the_budget_is_near():
    with raised_limits(steps=2_000_000):
        found = result("start t = 0; repeat until t = 1; next t = d1000; end; rounds")
    assert found.mean == 1000
    assert found.missing == Fraction(999, 1000) ** found.distribution.maximum > Fraction(1, 100)


def test_only_evaluate_follows_endless_rounds():
    with pytest.raises(DiceError, match=r"min\(rounds, 50\).*evaluate"):
        odds(UNTIL_A_SIX + "rounds")
    with pytest.raises(DiceError, match=r"min\(rounds, 50\)\.$"):
        race(UNTIL_A_SIX + "rounds", 10)


def test_every_result_has_its_mean():
    found = evaluate('2d6\nd6 > 4\nif d2 = 1 then "A" else "B"\n1 / (d2 - 1)', keep_going=True)
    assert [each.mean for each in found] == [7, Fraction(1, 3), None, None]
    assert result("output 2d6").mean == 7


@pytest.mark.parametrize(
    ("game", "same"),
    [
        ("x - (if rounds = 0 then 2 else d2 - 1)", "x - (if n = 0 then 2 else d2 - 1)"),
        ("x - (rounds is odd) * (d3 - 1)", "x - (n is odd) * (d3 - 1)"),
        ("x - (d4 <= min(rounds, 2))", "x - (d4 <= min(n, 2))"),
    ],
)
def test_a_round_may_read_endless_rounds(game, same):
    head, lines = "start x = 4; start n = 0; repeat until x <= 0\n", "\nend; x; rounds; rounds < 9"
    found = evaluate(f"{head}next x = {game}{lines}")
    expected = evaluate(f"{head}next n = if n = 3 then 2 else n + 1; next x = {same}{lines}")
    assert [(r.distribution, r.mean) for r in found] == [(r.distribution, r.mean) for r in expected]


def test_rounds_in_the_test():
    assert odds("start t = 0; repeat until rounds = 3; next t = t + d6; end; t") == odds("3d6")
    assert odds("repeat until d3 <= rounds; end; rounds").ways == {1: 3, 2: 4, 3: 2}
    text = "start t = 0; repeat until rounds > t + 2; next t = d2; end; rounds"
    assert odds(text).ways == {4: 1, 5: 1}


def test_several_repeats():
    first = "start a = 0; repeat until a = 6; next a = d6; end; one = rounds\n"
    second = "start b = 0; repeat until b = 4; next b = d4; end\n"
    assert result(first + second + "one + rounds").mean == 10
    assert result(first + second + "one * rounds").mean == 24
    assert odds(first + second + "one <= 2 and rounds = 1").mean == (1 - MISS**2) / 4
    race_of_two = result(first + second + "one > rounds")
    assert race_of_two.mean is None
    assert 0 <= Fraction(5, 9) - race_of_two.distribution.mean * (1 - race_of_two.missing) < 1e-6


def test_a_repeat_starts_from_an_earlier_one():
    def walk(name, first, goal):
        step = f"next {name} = {name} + d6"
        return f"start {name} = {first}; repeat until {name} >= {goal}; {step}; end\n"

    both = walk("a", 0, 8) + "one = rounds\n" + walk("b", "a", 20)
    assert odds(both + "b") == odds(walk("b", 0, 20) + "b")
    assert odds(both + "100 * b + one + rounds") == odds(walk("b", 0, 20) + "100 * b + rounds")


def test_a_roll_before_the_repeat_is_made_once():
    text = "step = d3; start x = 0; repeat until rounds = 4; next x = x + step; end\n"
    assert odds(text + "x") == odds("4 * d3")
    assert odds(text + "x - 4 * step").ways.keys() == {0}
    text = "p = 3d6; start x = 0; repeat until count(p > x) = 0; next x = x + 1; end; x"
    assert odds(text) == odds("3d6kh1")


def test_a_fault_counts_only_where_it_can_happen():
    text = "start x = 3; repeat until rounds = 5; next x = if {} then x - 6 / x + 1 else 0; end; x"
    assert odds(text.format("x > 0")).ways.keys() == {0}
    with pytest.raises(DiceError, match="zero") as caught:
        odds(text := text.format("x >= 0"))
    assert text[caught.value.position] == "/"


def test_a_round_with_very_many_throws():
    text = "start x = 0; repeat until rounds = 1; next x = {}; end; x"
    roll = "if d2 = 1 then x + d200 else x - d200"
    assert odds(text.format(roll)) == odds("d{-1, 1} * d200")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("start x = 1; repeat until x = 0; next x = d2; end; x", "never ends"),
        ("start x = 1; repeat until x = 0; next x = if x = 1 then d3 - 1 else x; end; x", "1/2"),
        ("s = d6; start x = 0; repeat until x = s; next x = d4; end; x + s", r"1/3 \(33.3%\)"),
        ("s = d6; start x = 0; repeat until x = s; next x = d4; end; rounds", r"1/3 \(33.3%\)"),
    ],
)
def test_a_game_that_may_never_end_says_so(text, words):
    with pytest.raises(DiceError, match=words) as caught:
        evaluate(text)
    assert caught.value.position == text.index("repeat")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("start pot = 0; repeat until d6 = 6; next pot = pot + d6; end; pot", "pot .* grow"),
        ("start pot = 0; repeat until pot = 5; next pot = pot + d2 - d4; end; pot", "pot .* fall"),
        ("start pot = 1; repeat until d6 = 6; next pot = pot * 2; end; pot", "pot .* grow"),
        ("start n = 0; repeat until d6 = 6; next n = n + 1; end; n", "n .* read rounds"),
        (
            "start a = 1; start pot = 1; repeat until a + pot = 0\n"
            "next a = (a + d20) mod 30; next pot = pot + d20 - 5; end; a",
            "pot .* grow",
        ),
    ],
)
def test_a_runaway_is_named_quickly(text, words):
    with pytest.raises(LimitError, match=f"The number {words}"):
        odds(text)
    assert steps_for(text) < limits.STEPS / 8


def test_a_runaway_that_nothing_reads_does_no_harm():
    assert result("start pot = 0; repeat until d6 = 6; next pot = pot + d6; end; rounds").mean == 5


def test_the_lines_of_a_text_share_their_game():
    one = steps_for(FIGHT + "a")
    assert steps_for(FIGHT + "\n".join(f"a > {n}" for n in range(12))) < 12 * one / 4


def test_the_mean_length_alone_is_quick():
    definitions = parse(RUIN + "x").definitions
    with raised_limits(steps=500_000):
        assert 200 < mean_rounds(definitions, definitions[-1].name) < 220


def test_a_game_too_long_to_follow_still_has_its_mean():
    text = "start x = 0; repeat until x = 400; next x = x + d2 - 1; end; rounds"
    with raised_limits(steps=1_000_000):
        found = result(text)
    assert (found.distribution, found.missing, found.mean) == (None, 1, 800)


def test_the_mean_length_of_a_game_that_rests_on_a_bounded_one():
    text = "repeat until d3 <= rounds; end; r = rounds; repeat until rounds >= r; end; rounds"
    definitions = parse(text).definitions
    assert mean_rounds(definitions, definitions[-1].name) == Fraction(17, 9)


def test_the_long_counts_of_a_growing_pool_are_held_against_the_memory():
    text = "start n = 1; repeat until n > 5000; next n = n + (n)d6; end; rounds"
    tracemalloc.start()
    try:
        with pytest.raises(LimitError, match="The number n"):
            odds(text)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 200e6
