"""Functions that only ask questions of a hand are run once for each joint answer."""

import random
from fractions import Fraction

import pytest

from dicelab import DiceError, odds
from dicelab.anydice.interpreter import expansion, hand_questions
from dicelab.budget import budgeted, steps_spent
from tests.anydice.test_program import LOWEST_FIRST, checked_against_brute_force, only
from tests.random_programs import COMPARISONS, Writer


class Asker(Writer):
    """Writes functions that mostly ask about their hands, and now and then do something else."""

    def ask(self, depth=1):
        pick, hand = self.pick, self.pick("A", "A", "A", "B", "[reverse A]", "[same B]", "[sort A]")
        number = pick(self.number, self.number, "T", "#A", self.ask(0) if depth else "2")
        return pick(
            f"({number}@{hand})",
            f"({self.sequence()}@{hand})",
            f"({hand} {pick(*COMPARISONS)} {number})",
            f"({number} {pick(*COMPARISONS)} {hand})",
            f"[count {pick(number, self.sequence)} in {hand}]",
            f"[{hand} contains {number}]",
            f"({hand} + 0)",
            f"[second {hand}]",
        )

    def seldom(self):
        return self.pick(
            "G: G + 1",
            "A: [reverse A]",
            "B: A",
            "loop K over A { X: X * 2 + K }",
            "X: A > B",
            "X: [count A in B]",
            "X: 2@{B, A}",
            "X: A@{3, 5, 7}",
            "X: [peek]",
            "result: A",
            "result: dA",
            "result: d{}",
            "result: A + d2",
            "result: (1@A > 1)d2",
            "result: [highest 1 of A] + [highest of B and d3]",
            "result: [against 2d3 with A]",
        )

    def program(self):
        pick, ask = self.pick, self.ask
        steps = [
            pick(
                f"X: X * 3 + {ask()}",
                f"if {ask()} > {self.number()} {{ result: {ask()} }}",
                f"if {ask()} {{ Y: {ask()} }} else {{ Y: 1 }} X: X + Y",
                "loop K over {1..3} { X: X + K * (K@A > K@B) }",
                f"if {ask()} = 2 {{ {self.seldom()} }}",
                self.seldom(),
            )
            for _ in range(pick(0, 1, 1, 2))
        ]
        first = pick("4d4", "5d3", "3d5", "4d{-1, 0, 0, 2}", "4d{1, 1, 3, 3, 4, 4}", "3d[lossy d4]")
        return f"""{pick("", LOWEST_FIRST)} G: 0
            function: same S {{ result: S }}
            function: second S:s {{ result: 2@S }}
            function: peek {{ result: A = 2 }}
            function: lossy N:n {{ if N > 1 {{ result: N }} }}
            function: against C:s with S:s {{ result: (C > 1@S) + (S = 1@C) }}
            function: f A:s B:s T:n {{ X: 0 {" ".join(steps)} result: X + 7 * {ask()} + G }}
            output [f {first} {pick("{2, 3}", "{1}", "2d3", "3d2", first)} {pick("3", "(d2)")}]"""


@pytest.fixture(params=["listing", "evaluator"])
def eager(request, monkeypatch):
    """Splits pools that are small enough for brute force, with answers found in either way."""
    monkeypatch.setattr(expansion, "_FEW_RUNS", 0)
    monkeypatch.setattr(expansion, "_STEPS_TO_SAVE_A_RUN", 10**6)
    monkeypatch.setattr(hand_questions, "_LEAST_SAVING", 1)
    listed = 10**6 if request.param == "listing" else 0
    monkeypatch.setattr(hand_questions, "_HANDS_AN_ANSWER", listed)


def test_generated_questions_agree_with_brute_force(eager):
    assert checked_against_brute_force(Asker, range(80)) > 65


def test_giving_up_part_way_changes_nothing(monkeypatch):
    monkeypatch.setattr(expansion, "_FEW_RUNS", 0)
    checked = 0
    for seed in range(80, 120):
        monkeypatch.setattr(expansion, "_STEPS_TO_SAVE_A_RUN", random.Random(seed).randint(1, 60))
        checked += checked_against_brute_force(Asker, [seed])
    assert checked > 30


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("result: 1@S + [count 1 in S]", "highest(p) + count(p = 1)"),
        ("result: {1..3}@S - (3 > S)", "highest(p, 3) - count(p < 3)"),
        ("N: #S result: 1@S - N@S", "highest(p) - lowest(p)"),
        ("result: 1@[sort S] - 1@[reverse S]", "highest(p) - lowest(p)"),
        ("result: S - [S contains 2]", "p - (count(p = 2) > 0)"),
        ("result: [ones S] * 2@S", "count(p = 1) * nth(p, 2)"),
        ("X: 0 loop K over {1, 2} { X: X + K@S } result: X", "highest(p, 2)"),
        (
            "if S = 6 { X: 1@S } else { X: 2@S } result: X",
            "if count(p = 6) > 0 then highest(p) else nth(p, 2)",
        ),
    ],
)
def test_a_pool_with_too_many_hands_to_list(body, rule):
    text = f"function: ones H:s {{ result: H = 1 }} function: f S:s {{ {body} }} output [f 20d10]"
    assert only(text) == odds(f"p = 20d10; {rule}")


def test_a_question_may_depend_on_an_earlier_answer():
    tied = only("function: f S:s { result: S = 1@S } output [f 16d12]")
    assert tied.chance(1) == Fraction(16 * sum(lower**15 for lower in range(12)), 12**16)


def test_a_function_takes_about_the_steps_of_the_same_rule():
    def steps(work, text):
        with budgeted():
            work(text)
            return steps_spent()

    program = "function: f S:s { result: 1@S + [count 1 in S] } output [f 30d10]"
    assert steps(only, program) < 1.5 * steps(odds, "p = 30d10; highest(p) + count(p = 1)")


def test_equal_hands_of_two_pools_stay_apart():
    text = """function: same S { result: S }
        function: f A:s B:s { X: [same A] Y: [same B] result: 1@X - 1@Y } output [f 9d6 9d8]"""
    assert only(text) == odds("9d6kh1 - 9d8kh1")


@pytest.mark.parametrize(
    "call", ["[down 120 with S]", "[down 120 with S * d1]", "[down 120 with 0 + S]"]
)
def test_calls_too_deep_for_the_stack(call):
    text = f"""set "maximum function depth" to 1000
        function: down N:n with X {{ if N {{ result: [down N - 1 with X] }} result: X + 0 }}
        function: f S:s {{ result: {call} }} output [f 9d4]"""
    assert only(text) == odds("9d4")


def test_a_fault_is_found_only_where_some_hand_reaches_it():
    text = "function: f S:s { if (S = 1) > %d & 1@S > 1 { result: UNSET } result: 1 }"
    assert only(text % 29 + " output [f 30d6]") == odds("1")
    with pytest.raises(DiceError, match="UNSET"):
        only(text % 28 + " output [f 30d6]")
