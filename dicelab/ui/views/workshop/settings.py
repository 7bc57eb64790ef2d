"""What the Workshop keeps in its address."""

from dicelab import limits
from dicelab.ui.state.settings import ROWS, Choice, PageSpec, Switch, Text, Whole, any_number

JOB = Choice("job", "exact", ("exact", "closest", "circle"))

# Dice that roll like a target, exactly or nearly.
TARGET = Text("target", "d12")
EACH = Text("each", "6,6")
LOW = Whole("low", 0, -1000, 1000)
HIGH = any_number("high", 9999)  # the default is out of the way of any die that could be made
OWN = Text("own", "d6")
DISTINCT = Switch("distinct")
SET = Whole("set", 1, 1, limits.SEARCH_SETS + 1)

KEEP = Switch("keep")  # whether the closest dice include the owned ones
DRAG = Switch("drag")
BARS = Text("bars", "2,5,9,5,2,1,2,5,9,5,2")
FIRST = Whole("first", 2, -1000, 1000)

# Circles.
DICE = Whole("dice", 3, 3, limits.CIRCLE_DICE)
SIDES = Whole("sides", 6, 2, limits.CIRCLE_SIDES, everyday=range(2, 13))
BOTTOM = Whole("bottom", 1, -1000, 1000)
TOP = Whole("top", 6, -1000, 2000)

PAGE = PageSpec(
    name="workshop",
    path="workshop",
    title="Workshop",
    question="Design dice that…",
    group="Tools",
    order=120,
    settings=(
        *(JOB, TARGET, EACH, LOW, HIGH, OWN, DISTINCT, SET, KEEP, DRAG, BARS, FIRST),
        *(DICE, SIDES, BOTTOM, TOP, ROWS),
    ),
    sections=("count", "print"),
)
