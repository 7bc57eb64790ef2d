"""What the Odds page keeps in its address, and its examples."""

from dicelab import limits
from dicelab.ui.state.settings import (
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
MEASURE = Choice("measure", "mean", ("mean", "chance"))
BELL_DIE = Text("bell_die", "1,1,1,1,2,6")
BELL_DICE = Whole("bell_dice", 1, 1, 30, everyday=(*range(1, 11), *range(12, 31, 2)))

PAGE = PageSpec(
    name="odds",
    path="odds",
    title="Odds",
    question="What can I expect from this roll?",
    group="Tools",
    order=110,
    settings=(
        *(ROLLS, DIALECT, EDIT, ASK, TOTAL, BARS, LAYOUT, FOCUS, ROWS, RULES, ROLLED, SEED),
        *(DRAWN, LISTED, SWEPT, MEASURE, BELL_DIE, BELL_DICE),
    ),
    sections=(
        *("roll", "sweep", "bell", "summary", "table", "multiples", "python"),
        *("notation", "writing", "programs"),
    ),
)


def asking(rolls: str, total: int) -> Values:
    return {ROLLS: rolls, ASK: "at_least", TOTAL: total, DIALECT: DIALECT.default}


ODDS = {
    "Two dice or one": asking(ROLLS.default, 10),
    "Best of two": asking("One die: d20\nBest of two: 2d20kh1\nWorst of two: 2d20kl1", 15),
    "Drop the lowest": asking("Three dice: 3d6\nBest three of four: 4d6kh3", 15),
    "A six rolls again": asking("Ordinary: d6\nA six rolls again: d6!", 6),
    "Count fives and sixes": asking("Seven dice: 7d6cs>=5\nTen dice: 10d6cs>=5", 3),
    "Plus and minus": asking("Four Fudge dice: 4dF\nOne die less another: d6-d6", 2),
}

BELL_EXAMPLES = {
    "Lopsided": BELL_DIE.default,
    "Ordinary": "1,2,3,4,5,6",
    "No middle": "1,1,2,5,6,6",
    "Top heavy": "1,5,6,6,6,6",
    "A coin": "0,1",
    "A rare prize": "0,0,0,0,0,0,0,0,0,1",
}
