"""Lines of Python that print the page's answer."""

from collections.abc import Sequence

from dicelab import Result
from dicelab.questions.odds.tails import gathered
from dicelab.ui.views.odds.reading import Reading

# Python refuses to print over 4,300 digits, or 14,284 bits. A mean has some bits more than a count.
_PRINTABLE_BITS = 14_200

_LOOP = """\
for result in evaluate(text{options}):
    roll = result.distribution
    if roll is None:
        print(result.name, "has no result")
    elif result.labels:
        for total, word in result.labels.items():
            print(result.name, word, roll.chance(total)){cut_short}
    else:
        chance = roll.chance(1) if result.is_yes_or_no else roll.{question}
        print(result.name, chance, roll.mean)"""
_CUT_SHORT = """
    elif result.is_cut_short:  # the longest games are missing from the roll, but not from the mean
        print(result.name, {chance}, result.mean)"""


def python_lines(reading: Reading, ask: str, total: int) -> str:
    question = f"{'chance' if ask == 'exactly' else ask}({total})"
    given = {"dialect": reading.dialect, "constants": reading.stand_ins}
    options = "".join(f", {name}={value!r}" for name, value in given.items() if value)
    cut = [each for each in reading.results if each.is_cut_short]
    if reading.is_list and not (reading.constants or cut):
        name, blocks = "odds", [_one_roll(each, question, options) for each in reading.results]
    else:
        options += ", keep_going=True" * bool(reading.faults)
        text = "".join(f"    {line!r}\n" for line in reading.text.splitlines(keepends=True))
        name = "evaluate"
        cut_short = _CUT_SHORT.format(chance=_in_all_games(cut, ask, question)) if cut else ""
        loop = _LOOP.format(options=options, question=question, cut_short=cut_short)
        blocks = [f"text = (\n{text})", loop]
    opening = [f"from dicelab import {name}"]
    rolls = (result.distribution for result in reading.results)
    sizes = [roll.out_of for roll in rolls if roll]
    sizes += [part.denominator for each in cut for part in (each.missing, each.mean) if part]
    if any(size.bit_length() > _PRINTABLE_BITS for size in sizes):
        lift = "sys.set_int_max_str_digits(0)  # these fractions have thousands of digits"
        opening = ["import sys", *opening, lift]
    return "\n\n".join([*opening, *blocks])


def _in_all_games(cut: Sequence[Result], ask: str, question: str) -> str:
    """The chance that is asked, as `gathered` has it."""
    if not all(found and found.tail is not None for found in map(gathered, cut)):
        return f"roll.{question}"
    return f"roll.{question} * (1 - result.missing)" + " + result.missing" * (ask == "at_least")


def _one_roll(result: Result, question: str, options: str) -> str:
    asked = "chance(1)" if result.is_yes_or_no else question
    return f"roll = odds({result.text!r}{options})\nprint({result.name!r}, roll.{asked}, roll.mean)"
