"""The run as a class meets it: a guess, and real rolls to tap in."""

from fractions import Fraction

from dicelab import Run, limits
from dicelab.export.worksheet import ranges_of_totals
from dicelab.ui.classroom.presenter.presenter import ask_audience
from dicelab.ui.classroom.questions import Choice, RealRolls, piles_of_totals
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back, some_totals
from dicelab.ui.state.page import Page
from dicelab.ui.views.cutoff import wording

QUESTION = "Where are you likeliest to stop?"
FINAL = "Final total"
NO_RUN = "You start on 0, so you are there before the first throw. Raise the cut-off."


def ask(page: Page, throw: Roll, run: Run) -> bool:
    """Whether the answer may be shown."""

    def real_rolls() -> RealRolls:
        piles = piles_of_totals((FINAL, throw.colour, run.final))
        return RealRolls(f"{instructions(run)} Tap where you stopped.", piles)

    about = f"Each throw: {read_back(throw)} {instructions(run)}"
    return ask_audience(page, about, _question(throw, run), real_rolls)


def instructions(run: Run) -> str:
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
    words = QUESTION if is_few else "Which range holds the total that you are likeliest to stop on?"
    return Choice(words, tuple(ranges), tuple(right), answer, (throw.text, run.cutoff, run.reach))
