"""A sweep of two constants, against the same text evaluated cell by cell."""

from fractions import Fraction
from itertools import product

import pytest

from dicelab import DiceError, LimitError, Sweep, evaluate, raised_limits, sweep
from dicelab.budget import budgeted, steps_spent
from tests import repeating_games

POOL = "n = 5  # 1 to 10\nneed = 2  # 1 to 6\nSuccess: count((n)d10 >= 8) >= need"
WAR = repeating_games.WAR.lstrip().replace("= 10", "= 3").replace("= 8", "= 2")
WAR += "Attacker wins: defenders = 0\nLength: rounds"
WAIT = """sides = 6
need = 1
start hits = 0
repeat until hits = need
  next hits = hits + (d(sides) = 1)
end
Throws: rounds"""
SOMETIMES = "A: 1 B: 1 function: f N:n { if N > A { result: N + B } } output [f d6]"


def table_of(text, first, rows, second, columns, **options):
    return sweep(text, first, values=rows, against=second, against_values=columns, **options)


@pytest.mark.parametrize("asked", [{}, {"ask": "at_least", "total": 5}], ids=["mean", "chance"])
@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        (POOL, "n", "need"),
        ("n = 1; s = 4; Sum: (n)d(s); Best: (n)d(s)kh1; Flat: 3", "s", "n"),
        ("Sword: d8 + STR\nAxe: (DICE)d6 - STR", "STR", "DICE"),
        ("n = 2; bonus = 1; the highest of three dice plus bonus plus n", "n", "bonus"),
        ('N: 2 B: 1 output Nd6 + B named "[N]d6" output [highest 1 of Nd4] * B', "N", "B"),
        ("n = 2; low = 1; t = (n)d6; t given t > low", "n", "low"),
        (WAR, "attackers", "defenders"),
    ],
)
def test_each_cell_is_the_text_at_its_values(text, first, second, asked):
    rows, columns = [1, 2, 4], [2, 3]
    found = table_of(text, first, rows, second, columns, **asked)
    assert found[:4] == (first, (1, 2, 4), second, (2, 3))
    for (y, row), (x, column) in product(enumerate(rows), enumerate(columns)):
        results = evaluate(text, constants={first: row, second: column})
        for table, result in zip(found.tables, results, strict=True):
            roll = result.distribution
            expected = roll.at_least(5) if asked and not result.is_yes_or_no else roll.mean
            assert table.figures[y][x] == expected
            assert table.is_chance == (result.is_yes_or_no or bool(asked))
            assert not table.errors and not table.missing


def test_a_known_war():
    wins, _ = table_of(WAR, "attackers", [10], "defenders", [8]).tables
    assert float(wins.figures[0][0]) == pytest.approx(0.7239699784664874, abs=1e-15)


def test_one_constant_still_gives_four_fields():
    found = sweep(POOL, "n")
    assert type(found) is Sweep and len(found) == 4


def test_the_ranges_are_the_constants_own_and_long_ones_are_thinned():
    found = sweep("a = 1  # 1 to 6\nb = 0  # 0 to 100\nd6 + a + b", "A", against="b")
    assert (found.values, found.against_values) == ((1, 2, 3, 4, 5, 6), (*range(0, 101, 5),))


def test_a_range_of_small_counts_keeps_its_first_values():
    found = sweep("a = 1  # 1 to 30\nb = 0  # -15 to 15\nd6 + a + b", "a", against="b")
    assert found.values == (*range(1, 13), 15, 20, 25, 30)
    assert found.against_values == (-15, *range(-14, 15, 2), 15)


def test_a_table_that_would_pass_the_budget_is_made_coarser_and_is_whole():
    text = "n = 3  # 3 to 23\ns = 6  # 3 to 23\n(n)d(s)kh2"
    assert len(sweep(text, "n", against="s").values) == 21
    with raised_limits(steps=1_000_000):
        found = sweep(text, "n", against="s")
    assert 5 <= len(found.values) < 21 and (found.values[0], found.values[-1]) == (3, 23)
    assert not found.tables[0].errors


def test_words_get_a_table_each_and_only_picks_rolls():
    text = 'a = 0; b = 4; d8; Move: if d6 + a >= b then "Hit" else "Miss"'
    hit, miss = table_of(text, "a", [0, 1], "b", [4], only=[1]).tables
    assert (hit.name, miss.name) == ("Move: Hit", "Move: Miss")
    assert hit.figures == ((Fraction(1, 2),), (Fraction(2, 3),))


def test_a_cell_fails_alone_with_its_reason():
    broken, sound = table_of("a = 1; b = 2; 12 / (a - b); d6 + a", "a", [1, 2], "b", [2, 3]).tables
    assert broken.figures == ((-12, -6), (None, -12))
    assert list(broken.errors) == [(2, 2)] and "zero" in broken.errors[2, 2].message
    assert not sound.errors


def test_a_program_that_stops_fails_only_that_cell():
    program = "A: 1 B: 2 if A = B { if d6 { X: 1 } } output 12 / (A - B) if A > 1 { output d6 }"
    first, second = table_of(program, "A", [1, 2], "B", [2, 3]).tables
    assert first.figures == ((-12, -6), (None, -12))
    assert second.figures == ((None, None), (None, Fraction(7, 2)))
    assert "no result" in second.errors[1, 2].message
    assert second.errors[2, 2] is first.errors[2, 2]


def test_a_text_that_fails_everywhere_is_refused():
    with pytest.raises(DiceError, match="zero"):
        table_of("a = 1; b = 2; (a + b) / 0", "a", [1, 2], "b", [2, 3])


def test_the_cells_share_one_budget_and_those_past_it_say_so():
    text, sizes = "n = 3; s = 6; (n)d(s)kh2", range(3, 24)
    with raised_limits(steps=1_000_000), budgeted(10):
        [table] = table_of(text, "n", sizes, "s", sizes).tables
        assert steps_spent() <= 1_500_000
    assert table.figures[2][2] == evaluate("5d5kh2")[0].distribution.mean
    assert table.figures[-1][-1] is None
    assert len(table.errors) == sum(row.count(None) for row in table.figures)
    assert all(isinstance(error, LimitError) for error in table.errors.values())


def test_a_heavy_cell_leaves_steps_for_those_after_it():
    text = "a = 0; b = 0; p = (if a = 0 then 60 else 2)d20; highest(p, 9) * most_alike(p) + b"
    with raised_limits(steps=1_000_000):
        [table] = table_of(text, "a", [0, 1], "b", [1]).tables
    assert table.errors[0, 1].limit == "STEPS" and table.figures[1][0]


def test_an_endless_count_of_rounds_has_its_exact_mean():
    [table] = table_of(WAIT, "sides", [2, 6], "need", [1, 3]).tables
    assert table.figures == ((2, 6), (6, 18)) and not table.missing
    assert sweep(WAIT, "sides", values=[2, 6]).lines[0].figures == (2, 6)


@pytest.mark.parametrize(
    ("ask", "chance"),
    [
        ("at_least", Fraction(1, 2**39)),
        ("exactly", Fraction(1, 2**40)),
        ("at_most", 1 - Fraction(1, 2**40)),
    ],
)
def test_an_endless_count_of_rounds_has_its_exact_chances(ask, chance):
    [table] = table_of(WAIT, "sides", [2], "need", [1], ask=ask, total=40).tables
    assert table.figures == ((chance,),) and not table.missing
    assert sweep(WAIT, "sides", values=[2], ask=ask, total=40).lines[0].figures == (chance,)


def test_a_figure_that_would_be_short_of_its_tail_is_not_given():
    with pytest.raises(DiceError, match="cannot be worked out exactly"):
        sweep(WAIT + " * rounds", "sides", values=[2])


def test_a_program_says_how_much_has_no_result():
    [table] = table_of(SOMETIMES, "A", [0, 2], "B", [1]).tables
    assert table.figures == ((Fraction(9, 2),), (Fraction(11, 2),))
    assert table.missing == {(2, 1): Fraction(1, 3)}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"against": "N"}, "swept already"),
        ({"against": "luck"}, "no constant called luck. It has n and need"),
        ({"against": "need", "widen": True}, "not widened"),
        ({"against_values": [1]}, "Say which constant"),
        ({"against": "need", "against_values": []}, "whole numbers"),
        ({"against": "need", "against_values": [0.5]}, "whole number"),
        ({"against": "need", "against_values": range(10**9)}, "limited to 201"),
    ],
)
def test_bad_arguments(options, words):
    with pytest.raises(DiceError, match=words):
        sweep(POOL, "n", **options)
