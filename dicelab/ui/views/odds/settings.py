"""What the Odds page keeps in its address, and the dice of “Why the bell?”."""

from dicelab import limits
from dicelab.ui.state.settings import (
    GUESS,
    ROLLED,
    ROWS,
    SEED,
    Choice,
    PageSpec,
    Switch,
    Text,
    Values,
    Whole,
    any_number,
)

_QUESTIONS = ("exactly", "at_least", "at_most")

ROLLS = Text("rolls", "2d6\nd12", longest=limits.PROGRAM_LENGTH)
DIALECT = Choice("dialect", "dicelab", ("dicelab", "roll20", "foundry"))
EDIT = Switch("edit")
ASK = Choice("ask", "at_least", _QUESTIONS)
TOTAL = any_number("total", 10)
BARS = Choice("bars", "exactly", _QUESTIONS)
LAYOUT = Choice("layout", "apart", ("apart", "overlaid"))
FOCUS = Whole("focus", 1, 1, limits.ROLLS)
RULES = Text("rules", "Fizz = 3\nBuzz = 5")
DRAWN = Text("drawn")
LISTED = ROWS.like("listed")
SWEPT = Text("swept")
AGAINST = Text("against")
TABLED = Text("tabled")
MEASURE = Choice("measure", "mean", ("mean", "chance"))
BELL_DIE = Text("bell_die", "1,1,1,1,2,6")
BELL_DICE = Whole("bell_dice", 1, 1, 30, everyday=(*range(1, 11), *range(12, 31, 2)))
HORSES = Switch("horses")
FINISH = Whole("finish", 5, 1, 1_000, everyday=range(1, 21))

PAGE = PageSpec(
    name="odds",
    path="odds",
    title="Odds",
    question="What can I expect from this roll?",
    group="Tools",
    order=110,
    settings=(
        *(ROLLS, DIALECT, EDIT, ASK, TOTAL, BARS, LAYOUT, FOCUS, ROWS, RULES, ROLLED, SEED),
        *(DRAWN, LISTED, SWEPT, MEASURE, BELL_DIE, BELL_DICE, GUESS, HORSES, FINISH),
        *(AGAINST, TABLED),
    ),
    sections=(
        *("roll", "sweep", "bell", "summary", "table", "multiples", "python"),
        *("notation", "writing", "programs", "why", "track", "worksheet"),
    ),
)


def asking(rolls: str, total: int) -> Values:
    return {ROLLS: rolls, ASK: "at_least", TOTAL: total, DIALECT: DIALECT.default, HORSES: False}


BELL_EXAMPLES = {
    "Lopsided": BELL_DIE.default,
    "Ordinary": "1,2,3,4,5,6",
    "No middle": "1,1,2,5,6,6",
    "Top heavy": "1,5,6,6,6,6",
    "A coin": "0,1",
    "A rare prize": "0,0,0,0,0,0,0,0,0,1",
}
