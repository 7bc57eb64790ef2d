"""What programs mean, one rule of the language at a time."""

from fractions import Fraction

import pytest

from dicelab import Distribution, odds
from dicelab.anydice.interpreter import expansion
from dicelab.anydice.interpreter.program import run_program
from dicelab.errors import DiceError
from tests.random_programs import Writer, fuzz
from tests.slow_programs import Unanswered, slow_outputs

LOWEST_FIRST = 'set "position order" to "lowest first" '


def only(text):
    (output,) = run_program(text)
    return output.distribution


def numbers(text):
    outputs = [output.distribution for output in run_program(text)]
    assert all(len(each.ways) == 1 for each in outputs)
    return [each.minimum for each in outputs]


NUMBERS = {
    "2 + 3 * 4 ^ 2": 50,
    "2 ^ 3 ^ 2": 64,
    "-3 ^ 2": 9,
    "2@{4, 5} ^ 2": 25,
    "1 | 1 & 0": 0,
    "9 > 5 + 5 | 7 = 7": 1,
    "20 - 1 - 2 - 3 - 4 * 2 - 5": 1,
    "-9 / 2": -4,
    "-9 / -2": 4,
    "9 / 0": 0,
    "3 ^ -1": 0,
    "-1 ^ -3": -1,
    "0 ^ -2": 0,
    "0 ^ 0": 1,
    "10 ^ 30 / 10 ^ 28": 100,
    "!7 + !0 + !{4, -4}": 2,
    "{4, 5} * {1, 1}": 18,
    "{4, 5, 5, 9} >= 5": 3,
    "5 > {4, 5, 3}": 2,
    "{5, 1} > {4, 9, 9}": 1,
    "{5, 1} = {1, 5}": 0,
    "{5, 1} > d5": 1,
    "#{7:3, 2..4:2, 9..1, 8:-1}": 9,
    "#{2d4, d{5, 5}}": 8,
    "#(5d8) + #-(2d8) + #(2d8 + 0) + #(d(3d8))": 11,
    "#-1200": 4,
    "{1, 4, 4, 5, 0}@8076": 20,
    "2@-870": -7,
    "6@5d8": 0,
    "4d0 + 0d8": 0,
    "d{} - 8": -8,
    "d{} | 8": 1,
    "#d{}": 0,
    "3@(d4d{})": 0,
    "[absolute {2, -9}]": 7,
    "[{2, 9} contains {4, 5}]": 1,
    "[count {2, 2, 9} in {2, 9, 9, 5}]": 4,
    "[highest 1 of {2, 9}]": 11,
    "[highest 0 of 3d8] + [lowest -1 of 3d8]": 0,
    "[lowest of {2, 9} and 12]": 11,
    "[maximum of 4d{-3, 5}]": 20,
    "1@[sort {4, 9, 2}] * 10 + 1@[reverse {4, 9, 2}]": 92,
    "[count 7 in {1..500:3}] + 2@[sort {1..500}]": 502,
}


@pytest.mark.parametrize(("expression", "number"), NUMBERS.items())
def test_numbers(expression, number):
    assert numbers(f"output {expression}") == [number]


ROLLS = {
    "3d8 - d4 * 2": "3d8 - d4 * 2",
    "{7, 7, 9}": "d{7,7,9}",
    "2d{7, 7, 9}": "2d{7,7,9}",
    "{1, 2}d5": "3d5",
    "-2d5": "0 - 2d5",
    "d-3": "d3 - 4",
    "2d3d5": "(2d3)d5",
    "2d(2d5)": "4d5",
    "(d5 - 3) / 2": "d{-1,0,0,0,1}",
    "d5 & d{0, 3}": "d{0,1}",
    "1@7d8": "7d8kh1",
    "7@7d8": "7d8kl1",
    "{2..4}@7d8": "7d8kh4kl3",
    "{1, 1}@3d8": "2 * 3d8kh1",
    "1@-(3d8)": "0 - 3d8kl1",
    "[highest 9 of 4d8]": "4d8",
    "[lowest 2 of 5d{1, 1, 7}]": "5d{1,1,7}kl2",
    "[middle 1 of 4d8]": "4d8kh2kl1",
    "[highest 2 of 2d4 and d8 and d10]": "{d4,d4,d8,d10}kh2",
    "[lowest of 2d4 and d8]": "{2d4,d8}kl1",
    "[lowest of 7 and 3d10]": "{7,3d10}kl1",
    "[count {7..8} in 200d8]": "200d8cs>=7",
    "[3d8 contains 8]": "3d8cs=8 >= 1",
    "[sort 3d8]": "3d8",
}


@pytest.mark.parametrize(("expression", "roll"), ROLLS.items())
def test_rolls_agree_with_the_notation(expression, roll):
    assert only(f"output {expression}") == odds(roll)


@pytest.mark.parametrize("expression", ["{}", "d{} * 3", "d{} < 3", "d{} + d{}", "5d{}", "2@d{}"])
def test_the_empty_die(expression):
    assert run_program(f"output {expression}") == [("output 1", None, 1)]


def test_a_variable_holds_dice_and_not_one_throw_of_them():
    assert only("PAIR: 2d4 output PAIR - PAIR") == odds("2d4 - 2d4")


def test_parameter_types():
    define = "function: twice V%s { result: V + V } output [twice 2d4]"
    assert only(define % ":n") == only(define % ":s") == odds("2 * 2d4")
    assert only(define % ":d") == only(define % "") == odds("4d4")
    assert numbers("function: size V:s { result: #V } output [size 250] output [size 4d3]") == [
        1,
        4,
    ]


def test_a_sequence_is_summed_only_when_it_comes_from_a_roll():
    both = "function: both V:n { result: {V, 10} } "
    assert only(both + "output [both 1]") == Distribution({1: 1, 10: 1})
    assert only(both + "output [both d1]") == Distribution({11: 1})


def test_scope_is_dynamic_and_a_call_changes_nothing_outside():
    assert numbers("""
        function: peek { result: LEVEL }
        function: boost { LEVEL: LEVEL + 10 result: [peek] }
        LEVEL: 1 output [boost] output [peek] LEVEL: 2 output [boost] output LEVEL
    """) == [11, 1, 12, 2]


def test_variables_carry_over_between_runs_with_the_first_parameter_fastest():
    trail = """function: visit A:n B:n { TRAIL: TRAIL * 100 + A * 10 + B  A: 9  result: TRAIL }
        TRAIL: 0 output [maximum of [visit d2 (d{3, 4})]]"""
    assert numbers(trail) == [13231424]


@pytest.mark.parametrize(
    ("setting", "pool", "order"),
    [("", "2d3", 333231222111), (LOWEST_FIRST, "2d3", 111213222333), ("", "d3", 102030)],
)
def test_the_order_of_hands(setting, pool, order):
    trail = "function: visit H:s { TRAIL: TRAIL * 100 + 1@H * 10 + 2@H result: TRAIL } TRAIL: 0 "
    assert numbers(f"{setting} {trail} output [maximum of [visit {pool}]]") == [order]


def test_the_first_of_two_parameters_with_one_name_counts():
    assert numbers("function: pick V:n V:n { result: V } output [pick 4 9]") == [4]


def test_functions_and_built_ins_can_be_redefined():
    assert numbers("""
        function: score { result: [highest of 3 and 8] }  output [score]
        function: highest of A and B { result: A }  output [score]
        function: score { result: 0 }  output [score]
    """) == [8, 3, 0]


def test_loops_and_conditions():
    assert numbers("""
        function: first square over LEAST:n { loop N over {1..99} { if N*N > LEAST { result: N } } }
        loop K over {5, 50, 7} {
          if K = 5 { output 0 } else if K = 50 { output [first square over K] } else { output K }
        }
    """) == [0, 8, 7]


def test_lost_chance_is_reported_and_carried_along():
    high, pair, never = run_program("""
        function: high V:n { if V > 2 { result: V } }
        output [high d5]  output 2d[high d5]  output [high d2]
    """)
    assert high[1:] == (odds("d3 + 2"), Fraction(2, 5))
    assert pair[1:] == (odds("2d3 + 4"), Fraction(16, 25))
    assert never[1:] == (None, 1)


def test_a_partly_lost_result_keeps_its_whole_weight_as_in_anydice():
    (output,) = run_program("""
        function: odd V:n { if V = 1 { result: 7 } }
        function: toss V:n { if V = 1 { result: [odd d2] } result: 0 }
        output [toss d2]
    """)
    assert output[1:] == (Distribution({0: 1, 7: 1}), Fraction(1, 4))


def test_the_depth_limit():
    assert numbers("""
        function: down { result: 1 + [down] }  output [down]
        set "maximum function depth" to 4  output [down]
        set "maximum function depth" to 900  output [down]
    """) == [10, 4, 900]
    again = "function: again V:n { if V = 1 { result: [again d3] } result: V } output [again d3]"
    assert run_program(again)[0][1:] == (odds("d2 + 1"), Fraction(1, 3**10))
    built_in = 'set "maximum function depth" to 1 function: f { result: [count 1 in 1] } output [f]'
    assert only(built_in) is None


def test_deep_calls_that_branch_see_their_own_variables():
    assert numbers("""
        set "maximum function depth" to 500
        function: paths N:n {
          if N < 2 { result: SEED }
          SEED: 1
          result: [paths N - 1] + [paths N - 2]
        }
        SEED: 5  output [paths 400] * 1000 / [paths 399]  output SEED
    """) == [1618, 5]


def test_explode_depth():
    assert only("output [explode d2]") == Distribution({1: 4, 3: 2, 5: 1, 6: 1})
    assert only('set "explode depth" to 9 output [explode d8]') == odds("d8!")
    assert only('set "explode depth" to 1 output [explode 2d{0, 1}]').ways == {
        **{0: 4, 1: 8},
        **{2: 1, 3: 2, 4: 1},
    }


def test_position_order():
    assert only(LOWEST_FIRST + "output 1@3d8") == odds("3d8kl1")
    assert only(LOWEST_FIRST + "output [highest 1 of 3d8]") == odds("3d8kh1")
    text = "output 1@807 output 1@{8, 0, 7} output 1@[sort {8, 0, 7}]"
    assert numbers(LOWEST_FIRST + text) == [7, 8, 0]


def test_names():
    text = r"""N: -3 S: {1, 2} D: 2d8 E: d{0, 5}
        output 1  output 1 named "[N] \ [S] [D] [E] [UNSET] [n] <b>"  output 1"""
    assert [output.name for output in run_program(text)] == [
        "output 1",
        r"-3 \ {1, 2} 2d8 d{0 to 5} [UNSET] [n] <b>",
        "output 3",
    ]


@pytest.mark.parametrize(
    ("result", "roll"),
    [
        ("(H >= TARGET + 1) + [count {20} in H] * 0 + #H * 0", "60d20cs>=15"),
        ("TARGET > H", "60d20cs<14"),
        ("[H contains TARGET]", "60d20cs=14 >= 1"),
        ("{1, 2}@H + 3@H + 99@H", "60d20kh3"),
    ],
)
def test_a_function_that_asks_little_takes_a_huge_pool(result, roll):
    text = f"function: ask H:s at TARGET:n {{ result: {result} }} output [ask 60d20 at 14]"
    assert only(text) == odds(roll)


@pytest.mark.parametrize("setting", ["", LOWEST_FIRST])
@pytest.mark.parametrize(
    "body",
    [
        "result: (H > T) * 10 + [count {1, 1, 4} in H]",
        "result: 10 * 1@H + 2@H + #H",
        "result: 10 * 3@H + (H = 2)",
        "result: (H > T) + H",
        "result: H > {T, 2}",
        "result: H > DICE",
        "result: [peek]",
        "T: 1@H result: H = T",
        "SEEN: SEEN + 1 result: SEEN + (H = 1)",
        "loop K over {1, 2} { if H = K { result: K } }",
        "if T = 99 { result: H > UNSET } result: H > T",
    ],
)
def test_merging_hands_never_changes_the_answer(setting, body, monkeypatch):
    monkeypatch.setattr(expansion, "_FEW_RUNS", 0)
    monkeypatch.setattr(expansion, "_STEPS_TO_SAVE_A_RUN", 10**6)
    text = f"""{setting} SEEN: 0 DICE: d9 function: peek {{ result: 2@H }}
        function: ask H:s at T:n {{ {body} }}
        output [ask 4d{{1, 2, 2, 4, 5}} at 2] output [ask 4d4 at d2]
        function: count A:s in B:s {{ result: B + 0 }} output [ask 4d4 at 3]"""
    assert exact_outputs(text) == slow_outputs(text)


def exact_outputs(text):
    return [
        ({total: chances.chance(total) for total in chances.ways} if chances else {}, missing)
        for _, chances, missing in run_program(text)
    ]


def checked_against_brute_force(writer, seeds):
    checked = 0
    for seed in seeds:
        text = writer(seed).program()
        try:
            expected = slow_outputs(text)
        except Unanswered:
            continue
        assert exact_outputs(text) == expected, text
        checked += 1
    return checked


def test_generated_programs_agree_with_brute_force():
    assert checked_against_brute_force(Writer, range(700)) > 650


def test_damaged_programs_give_outputs_or_a_dice_error():
    assert {fuzz(seed) for seed in range(3_000)} == {"answered", "mended", "refused"}


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("if ‸d4 > 2 { output 1 }", "still dice"),
        ("if ‸{1} { output 1 }", "not a sequence"),
        ("function: f {} if ‸[f] { output 1 }", "has no result"),
        ("loop N over ‸4 { output N }", "not a number"),
        ("output d2‸@3d4", "before an @"),
        ("output ‸{1..d4}", "range's end"),
        ("output ‸{1:d4}", "number of repeats"),
        ('‸set "explode depth" to -1', "not below 0"),
        ("BONUS: 1 output ‸BONSU", "Did you mean BONUS"),
        ("output ‸[late] function: late { result: 1 }", "above its first use"),
        ("output ‸[higest 1 of 2d4]", "nearest is [highest 3 of 4d6]"),
        ("‸N: 1", "outputs nothing"),
    ],
)
def test_faults_found_by_running(marked, words):
    with pytest.raises(DiceError) as caught:
        run_program(marked.replace("‸", ""))
    assert words in caught.value.message
    assert caught.value.position == marked.index("‸")


def test_a_fault_that_is_never_reached_is_no_fault():
    assert numbers("if 0 { output [nowhere NOTHING] } output 3") == [3]
