"""The Cut-off page's worksheet."""

from dicelab import DiceError, Distribution
from dicelab.export.worksheet import Tally, Worksheet, columns_by_total
from dicelab.ui.classroom.worksheets import named_roll
from dicelab.ui.controls.single_roll import roll_text
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.sentences import read_back, some_totals
from dicelab.ui.state.page import Page
from dicelab.ui.views.cutoff import audience, wording
from dicelab.ui.views.cutoff.sections import run_of
from dicelab.ui.views.cutoff.settings import CUTOFF, THROW, UNTIL

_RUNS = 20


def worksheet(page: Page) -> Worksheet:
    throw, reach = named_roll(roll_text(page, THROW), "Each throw"), page[UNTIL] == "reaches"
    if reach and not page[CUTOFF]:
        raise DiceError(audience.NO_RUN)
    run = run_of(throw.chances, page[CUTOFF], reach)
    return Worksheet(
        question=f"Roll until the total is {wording.stopping_rule(run)}. Where do you stop?",
        dice={throw.name: read_back(throw)},
        guess=audience.QUESTION,
        instructions=f"{audience.instructions(run)} Tally where you stopped. "
        f"Make {_RUNS} such runs.",
        tally=Tally(audience.FINAL, columns_by_total({"Runs": run.final}), _RUNS),
        answer=wording.plain_answer(run),
        think=[
            ("Which total are you least likely to stop on?", _rarest(run.final)),
            (
                "How many throws does a run take, on average?",
                f"{decimal(run.expected_throws, 2)}. "
                f"An average throw adds {decimal(run.throw.mean, 2)}.",
            ),
        ],
    )


def _rarest(final: Distribution) -> str:
    fewest = min(final.ways.values())
    totals = [total for total, ways in final.ways.items() if ways == fewest]
    chance = percent(final.chance(totals[0]))
    return f"{some_totals(totals)}, {'each ' * (len(totals) > 1)}with a chance of {chance}."
