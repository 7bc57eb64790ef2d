"""Conditions, draws, combined pools, rethrows and repeats, really rolled."""

from random import Random

import pytest

from dicelab import DiceError, LimitError, simulate
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.parser.parse import parse
from tests import slow
from tests.repeating_games import WAR
from tests.simulation.test_trials import assert_close

DICE = ["2d4", "3d3", "d6", "(d3-1)d4", "3d4kh2", "2d{-2,0,0,3}", "{d2,d4}", "2d3ro1"]
DICE += ["draw(3, d{1..3:2})", "draw(2, d{1:9, 2..4:3})", "draw(d3, d4)"]
TESTS = ["=", "!=", "<", "<=", ">", ">="]


def random_pool(random, depth=2):
    if not depth or random.random() < 0.3:
        return random.choice(["a", "b", random.choice(DICE)])
    one, other = (random_pool(random, depth - 1) for _ in range(2))
    test = random.choice(TESTS)
    return random.choice(
        [
            f"together({one}, {other})",
            f"without({one}, {other})",
            f"only({one} {test} 2)",
            "only(a is odd or a = t)",
        ]
    )


def random_question(random):
    pool, test, size = random_pool(random), random.choice(TESTS), random.randint(1, 3)
    return random.choice(
        [
            pool,
            f"({pool}) mod {random.choice([2, -3, 't'])}",
            f"count({pool})",
            f"count({pool} {test} t)",
            f"{random.choice(['sets', 'best_set', 'highest', 'lowest', 'nth'])}({pool}, {size})",
            f"{random.choice(['most_alike', 'different', 'longest_run'])}({pool})",
            f"paired({pool} {test} {random_pool(random, 0)})",
        ]
    )


def assert_rolls_as_counted(text, trials=10_000):
    assert_close(simulate(text, trials, seed=1), slow.chances_of(chances(parse(text))))


@pytest.mark.parametrize("seed", range(80))
def test_generated_pools_and_conditions(seed):
    random = Random(seed)
    named = f"a = {random.choice(DICE)}; b = {random.choice(DICE)}; t = d3; "
    condition = random.choice(["", "", " given a >= 2", " given count(b) != t"])
    assert_rolls_as_counted(named + random_question(random) + condition)


SYMBOLS = 'd{"Hit" + "Hit", "Hit" + "Luck", "Luck", "Blank"}'


@pytest.mark.parametrize(
    "text",
    [
        "t = 3d6; t given t >= 17",
        "t = d6 - 1; 12 / t given t != 0",
        "6 <= 2d6 <= 8",
        "draw(6, d{1..3:2})",
        "most_alike(draw(5, d{1..13:4}))",
        "different(draw(12, d50))",
        f"draw(2, d{{1:{10**15}, 2:{2 * 10**15}}})",
        'red = 0; count(draw(2, d{"Red": red, "Blue": 2, "Green": 3}) = "Blue")',
        f'count(3{SYMBOLS} = "Hit")',
        f'a = 2{SYMBOLS}; b = 2{SYMBOLS}; count(without(a, b) = "Hit") - count(a = "Luck")',
        f"count(draw(2, d{{1..2000:{9 * 10**15}}}) > 500)",
        "best_rerolls(0d6, 2)",
        "best_rerolls(3d6, 2)",
        "most_alike(best_rerolls(5d6, 2))",
        "longest_run(best_rerolls(4d{1,2,2,3,4}, 1)) >= 3",
    ],
)
def test_particular_rules(text):
    assert_rolls_as_counted(text)


SIXES = "start seen = 0\nrepeat until seen = 1\n next seen = {}\nend\nrounds"


def random_game(random):
    """`x` falls to 0 sooner or later, and `y` wanders among three values."""
    fall = random.choice(["d2", "d3 - 1", "count(p >= 2)", "highest(p) mod 2", "(d4 > y) * step"])
    wander = random.choice(["y", "(y + p) mod 3", "(x + y) mod 3", "d3 - 1", "rounds mod 3"])
    if "rounds" in wander:
        fall = "d2"
    return "\n".join(
        [
            "step = d2",
            f"start x = {random.choice(['0', '4', 'd4', 'step + 2'])}",
            f"start y = {random.choice(['0', 'd2'])}",
            f"repeat until x <= 0{random.choice(['', ' or y = 2', ' or d4 = 1'])}",
            f"  p = {random.choice(['2d3', '(y + 1)d2', 'draw(2, d4)'])}",
            f"  next x = x - ({fall})",
            f"  next y = {wander}",
            "end",
            random.choice(["y", "3 * x + y", "min(rounds, 6)", "step + y", "y given rounds < 9"]),
        ]
    )


@pytest.mark.parametrize("seed", range(40))
def test_generated_games(seed):
    assert_rolls_as_counted(random_game(Random(seed)))


def test_a_second_game_starts_where_the_first_ended():
    first = "start x = 0\nrepeat until x >= 4\n next x = x + d3\nend\n"
    assert_rolls_as_counted(
        first + "start y = x\nrepeat until y <= 0\n next y = y - d4\nend\nx + y"
    )


def test_known_games():
    assert simulate(WAR + "Won: defenders = 0", 40_000, 1).mean == pytest.approx(0.72397, abs=0.01)
    faces = "start seen = 0\nrepeat until seen = 6\n next seen = seen + (d6 > seen)\nend\nrounds"
    assert simulate(faces, 40_000, 1).mean == pytest.approx(14.7, abs=0.15)


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("t = 10d6; t given t = 60", LimitError, "only 1 throw in 60,466,176"),
        ("t = d6; t given t > 6", DiceError, "never holds"),
        (SIXES.format("d100000 = 1") + " > 0", LimitError, "100,000 rounds on average"),
        (SIXES.format("if seen = 2 then 2 else d3 - 1"), DiceError, "never end"),
        ("start x = 0\nrepeat until x < 0\n next x = x + d6\nend\nx", DiceError, r"\bx\b"),
    ],
)
def test_what_cannot_be_rolled_is_refused(text, error, words):
    with pytest.raises(error, match=words):
        simulate(text, 10, seed=1)


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("y * 1000", "y passed the limit"),
        ("y / (d2 - 1)", "y divides by 0"),
        ("(9 * y)d6", "10,000"),
        ("d(y - 1)", "side"),
        ("draw(y + 1, d4)", "Draw fewer"),
    ],
)
def test_a_fault_in_a_number_that_no_line_reads_is_named(step, words):
    with pytest.raises(DiceError, match=words):
        simulate("start y = 2\n" + SIXES.format(f"d6 = 6\n next y = {step}"), 100, seed=1)


def test_no_dice_can_be_rethrown():
    assert simulate("zero dice with two rethrows", 5, seed=1).ways == {0: 5}


def test_discarded_throws_count_towards_the_limit():
    simulate("t = 6d6; t given t = 36", 5, seed=1)
    with pytest.raises(LimitError, match=r"Use at most \d,\d{3} trials"):
        simulate("t = 6d6; t given t = 36", 10_000, seed=1)
