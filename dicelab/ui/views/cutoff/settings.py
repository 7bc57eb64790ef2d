"""What the Cut-off page keeps in its address, and its examples."""

from dicelab import limits
from dicelab.ui.state.settings import (
    GUESS,
    ROLLED,
    ROWS,
    SEED,
    SIDES,
    TRIALS,
    Choice,
    PageSpec,
    RollSettings,
    Text,
    Values,
    Whole,
)

DICE = Whole("dice", 1, 1, 10)
ROLL = Text("roll")
THROW = RollSettings(ROLL, DICE, SIDES)
CUTOFF = Whole("cutoff", 12, 0, limits.CUTOFF, everyday=(*range(16), 20, 25, 30, 50, 100))
UNTIL = Choice("until", "passes", ("passes", "reaches"))
OVER = Whole("over", 1, 0, limits.NUMBER)
STEPS = ROWS.like("steps")
SQUARE = Whole("square", 6, 0, limits.NUMBER, everyday=(*range(1, 17), 20, 25, 30, 40, 50))

_QUESTION = (DICE, SIDES, ROLL, CUTOFF, UNTIL)

PAGE = PageSpec(
    name="cutoff",
    path="cutoff",
    title="Cut-off",
    question="Roll until the total {until} {cutoff:,}. Where do you stop?",
    group="Puzzles",
    order=30,
    settings=(*_QUESTION, TRIALS, OVER, ROWS, STEPS, SQUARE, ROLLED, SEED, GUESS),
    sections=(
        *("why", "roll", "throws", "landing", "settling", "rule"),
        *("exact", "simulation", "worksheet"),
    ),
)


COUNTER_EXAMPLE: Values = {DICE: 2, SIDES: 6, ROLL: "", CUTOFF: 12}

EXAMPLES: dict[str, Values] = {
    "One die past 12": {DICE: 1, SIDES: 6, ROLL: "", CUTOFF: 12, UNTIL: "passes"},
    "Two dice past 12": COUNTER_EXAMPLE | {UNTIL: "passes"},
    "Once round a Monopoly board": {DICE: 2, SIDES: 6, ROLL: "", CUTOFF: 40, UNTIL: "reaches"},
    "First to 100": {DICE: 1, SIDES: 6, ROLL: "", CUTOFF: 100, UNTIL: "reaches"},
    "A die with blanks": {ROLL: "d{0,0,1,2,3,6}", CUTOFF: 10, UNTIL: "reaches"},
}
