"""Programs that ask for too much are refused, and say which limit they met."""

import pytest

from dicelab import limits, odds
from dicelab.anydice.interpreter.program import run_program
from dicelab.budget import raised_limits, watching
from dicelab.errors import LimitError

ENDLESS = "loop A over {1..9999} { loop B over {1..9999} { %s } } output 1"
DEEP = 'set "maximum function depth" to 1000000 '


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (ENDLESS % "", "STEPS"),
        (ENDLESS % "X: d4 + B", "STEPS"),
        ("S: {1..9999} " + ENDLESS % "X: S + 1", "STEPS"),
        ("function: f V:n { result: [f 3*V] + [f 3*V+1] + [f 3*V+2] } output [f 1]", "STEPS"),
        ("function: f H:s { result: dH } output [f 50d50]", "STEPS"),
        ('set "explode depth" to 1000000 output [explode d4]', "STEPS"),
        (DEEP + "function: f V:n { result: [f V + 1] } output [f 1]", "PROGRAM_CALLS"),
        ("output {1..10^50}", "PROGRAM_SEQUENCE"),
        ("output {1, 2:10^50}", "PROGRAM_SEQUENCE"),
        ("output 9^9^9^9", "PROGRAM_DIGITS"),
        ("X: 3 " + ENDLESS % "X: X + X", "PROGRAM_DIGITS"),
        ("output d4 ^ (10^50)", "PROGRAM_DIGITS"),
        ("output " + "9" * 5_000, "PROGRAM_DIGITS"),
        ("output 10^16", "NUMBER"),
        ("output d(10^50)", "SIDES"),
        ("output (10^50)d4", "DICE"),
        ("output 5000d5000", "TOTALS"),
        ("output " + "(" * 5_000, "PROGRAM_NESTING"),
        ("output " + "-" * 5_000 + "d4", "PROGRAM_NESTING"),
        ("if 1 {" * 5_000, "PROGRAM_NESTING"),
        ("output 1" + " " * limits.PROGRAM_LENGTH, "PROGRAM_LENGTH"),
    ],
    ids=lambda value: value[-40:],
)
def test_refusals(text, limit):
    with raised_limits(steps=1_000_000), pytest.raises(LimitError) as caught:
        run_program(text)
    assert caught.value.limit == limit
    assert 0 <= caught.value.position < len(text)


def test_outputs_up_to_the_limit():
    text = "loop N over {1..%d} { output N }"
    assert len(run_program(text % limits.PROGRAM_OUTPUTS)) == limits.PROGRAM_OUTPUTS > 1_170
    with pytest.raises(LimitError) as caught:
        run_program(text % (limits.PROGRAM_OUTPUTS + 1))
    assert caught.value.limit == "PROGRAM_OUTPUTS"


def test_only_what_is_still_alive_counts_as_memory():
    with raised_limits(megabytes=1):
        assert run_program("loop N over {1..50} { S: {N..9999} } output #S")
        with pytest.raises(LimitError) as caught:
            run_program("function: f N:n { result: {N..20000} + [f N + 1] } output [f 1]")
    assert caught.value.limit == "MEGABYTES"


def test_live_values_and_working_space_share_one_limit():
    values, working = (
        "".join(f"{name}: {{1..10000}} " for name in "ABCDEFGH"),
        "output [highest 200 of 300d10]",
    )
    with raised_limits(megabytes=1):
        assert run_program(values + "output 1")
        assert run_program(working)
        with pytest.raises(LimitError, match="MB of memory"):
            run_program(values + working)


def test_long_and_nested_programs_fit_pythons_stack():
    assert run_program("output d4" + " + 1" * 10_000)[0].distribution == odds("d4 + 10000")
    assert run_program("if 0 {}" + " else if 0 {}" * 3_000 + " else { output 1 }")
    levels = limits.PROGRAM_NESTING - 4

    def nested(core):
        return "[absolute " * levels + core + " + 0 + 0 + 0]" * levels

    text = f"function: f N:n {{ if N {{ result: {nested('[f N - 1]')} }} result: 7 }}"
    assert run_program(f"{text} output {nested('[f 5]')}")[0].distribution == odds("7")


def test_a_watcher_can_abandon_a_loop():
    calls = iter(range(100))
    with watching(lambda _: next(calls)), pytest.raises(StopIteration):
        run_program(ENDLESS % "")
