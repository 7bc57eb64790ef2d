"""The page's answers, in sentences."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from dicelab import LastStep, Run, limits
from dicelab.questions.cutoff.details import rule_of_thumb
from dicelab.ui.render.markup import Html, big, joined
from dicelab.ui.render.numbers import decimal, percent, several, share
from dicelab.ui.render.sentences import some_totals


def stopping_rule(run: Run) -> str:
    return f"{run.cutoff:,} or more" if run.reach else f"more than {run.cutoff:,}"


def cutoff_answer(run: Run) -> Html:
    return joined(*_answer(run, big))


def plain_answer(run: Run) -> str:
    return "".join(_answer(run, str))


def _answer(run: Run, stress: Callable[[str], str]) -> list[str]:
    modes, chance = run.final.modes, stress(percent(run.final.chance(run.final.modes[0])))
    if len(run.final.ways) == 1:
        likeliest = ["You always stop on ", stress(f"{modes[0]:,}")]
    elif len(modes) == 1:
        likeliest = ["You are likeliest to stop on ", stress(f"{modes[0]:,}"), ", at ", chance]
    else:
        likeliest = [stress(some_totals(modes)), " tie for likeliest, at ", chance, " each"]
    return [*likeliest, ". It takes ", stress(decimal(run.expected_throws, 2)), _throws(run)]


def _throws(run: Run) -> str:
    return " throw." if run.expected_throws == 1 else " throws on average."


def simulated_runs(runs: int, mean_throws: Fraction) -> str:
    throws = f"{decimal(mean_throws, 2)} {'throw' if mean_throws == 1 else 'throws'}"
    return (
        f"1 run, taking {throws}." if runs == 1 else f"{runs:,} runs, taking {throws} on average."
    )


def rule_of_thumb_answer(run: Run) -> Html:
    guess, modes, verdict = run.last_going + 1, run.final.modes, rule_of_thumb(run)
    chance, best = run.final.chance(guess), run.final.chance(modes[0])
    if verdict == "holds":
        detail = f"{guess:,} is the likeliest total, at {percent(chance)}."
    elif verdict == "ties":
        detail = f"{some_totals(modes)} share first place, at {percent(best)} each."
    else:
        detail = _beaten(guess, chance, some_totals(modes), best)
    return joined("Here the rule ", big(verdict), f": {detail}")


def _beaten(guess: int, chance: Fraction, winners: str, best: Fraction) -> str:
    """With as many decimal places as it takes to tell the two chances apart."""
    for places in range(2, limits.DECIMAL_PLACES + 1):
        lower, higher = percent(chance, places), percent(best, places)
        if lower != higher:
            return f"{guess:,} has {lower}, and is beaten by {winners} with {higher}."
    return (
        f"{guess:,} has {percent(chance)}, and is beaten by {winners}, "
        f"but only just: the gap is {percent(best - chance)}."
    )


def steps_counted(steps: Mapping[int, Sequence[LastStep]]) -> Html:
    ends = dict.fromkeys((min(steps), max(steps)))
    counts = " and ".join(f"{several(len(steps[end]), 'way')} to land on {end:,}" for end in ends)
    return joined(
        "Each block is one such step, as tall as its chance. Count them: ", big(counts), "."
    )


def left_out(ways: int, out_of: int, what: str) -> str:
    return f"The chart leaves out {what}, whose chance is {share(ways, out_of)}."
