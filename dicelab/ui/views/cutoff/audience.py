"""The run as a class meets it: a guess, real rolls to tap in, and a worksheet."""

from fractions import Fraction

from dicelab import Run, limits
from dicelab.export.worksheet import Worksheet, columns_by_total, ranges_of_totals, worksheet_html
from dicelab.ui.classroom.presenter.presenter import ask_audience
from dicelab.ui.classroom.questions import Choice, RealRolls, piles_of_totals
from dicelab.ui.controls import show
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back, some_totals
from dicelab.ui.state.page import Page
from dicelab.ui.views.cutoff import wording

_QUESTION = "Where are you likeliest to stop?"
_FINAL = "Final total"
_RUNS = 20


def ask(page: Page, throw: Roll, run: Run) -> bool:
    """Whether the answer may be shown."""

    def real_rolls() -> RealRolls:
        piles = piles_of_totals((_FINAL, throw.colour, run.final))
        return RealRolls(f"{_instructions(run)} Tap where you stopped.", piles)

    about = f"Each throw: {read_back(throw)} {_instructions(run)}"
    return ask_audience(page, about, _question(throw, run), real_rolls)


def _instructions(run: Run) -> str:
    return f"Start from 0, and add up throws until the total is {wording.stopping_rule(run)}."


def _question(throw: Roll, run: Run) -> Choice:
    """Too many totals for a button each are offered in ranges. The right one holds the mode."""
    final, modes = run.final, run.final.modes
    is_few = len(final.ways) <= limits.GUESS_TOTALS
    ranges = ranges_of_totals([final], limits.GUESS_TOTALS if is_few else limits.GUESS_RANGES)
    right = [n for n, (a, b) in enumerate(ranges.values()) if any(a <= m <= b for m in modes)]
    where = f"{modes[0]:,}" if len(modes) == 1 else f"each of {some_totals(modes)}"
    answer = f"The chance of stopping on {where} is {percent(final.chance(modes[0]))}."
    wholes = {name: final.at_most(b) - final.at_most(a - 1) for name, (a, b) in ranges.items()}
    if list(ranges).index(best := max(wholes, key=wholes.__getitem__)) not in right:
        answer += f" As a whole, though, {best} is the likeliest range: {percent(wholes[best])}."
    elif len(modes) < len(final.ways):
        answer += f" An even share would be {percent(Fraction(1, len(final.ways)))}."
    words = (
        _QUESTION if is_few else "Which range holds the total that you are likeliest to stop on?"
    )
    return Choice(words, tuple(ranges), tuple(right), answer, (throw.text, run.cutoff, run.reach))


def worksheet(throw: Roll, run: Run) -> None:
    show.say("One page to guess, roll and tally these runs with real dice, and one of answers.")
    show.download("Download the worksheet", lambda: _worksheet(throw, run), "cutoff-worksheet.html")


def _worksheet(throw: Roll, run: Run) -> str:
    sheet = Worksheet(
        question=f"Roll until the total is {wording.stopping_rule(run)}. Where do you stop?",
        dice={throw.name: read_back(throw)},
        guess=_QUESTION,
        instructions=f"{_instructions(run)} Tally where you stopped. Make {_RUNS} such runs.",
        rolls=_RUNS,
        row_title=_FINAL,
        columns=columns_by_total({"Runs": run.final}),
        answer=wording.plain_answer(run),
        think=[
            (
                "What are the lowest and the highest totals that you could stop on?",
                f"The lowest is {run.final.minimum:,}, and the highest is {run.final.maximum:,}.",
            ),
            (
                "How many throws does a run take, on average?",
                f"{decimal(run.expected_throws, 2)}. "
                f"An average throw adds {decimal(run.throw.mean, 2)}.",
            ),
        ],
    )
    return worksheet_html(sheet)
