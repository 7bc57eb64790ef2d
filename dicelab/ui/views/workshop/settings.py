"""What the Workshop keeps in its address, and its examples."""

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

JOB = Choice("job", "exact", ("exact", "closest", "circle"))

# Dice that roll like a target, exactly or nearly.
TARGET = Text("target", "d12")
EACH = Text("each", "6,6")
LOW = Whole("low", 0, -1000, 1000)
HIGH = any_number("high", 9999)  # the default is out of the way of any die that could be made
OWN = Text("own", "d6")
DISTINCT = Switch("distinct")
SET = Whole("set", 1, 1, limits.SEARCH_SETS + 1)
# The scales of the two sliders that write `each`. They are not in the address.
COUNT = Whole("count", 2, 1, 6)
SIZE = Whole("size", 6, 1, limits.PAGE_SIDES, everyday=range(2, 21))

KEEP = Switch("keep")  # whether the closest dice include the owned ones
DRAG = Switch("drag")
BARS = Text("bars", "2,5,9,5,2,1,2,5,9,5,2")
FIRST = Whole("first", 2, -1000, 1000)

# Circles.
DICE = Whole("dice", 3, 3, limits.CIRCLE_DICE)
SIDES = Whole("sides", 6, 2, limits.CIRCLE_SIDES, everyday=range(2, 13))
BOTTOM = Whole("bottom", 1, -1000, 1000)
TOP = Whole("top", 6, -1000, 2000)
PAIR = Whole("pair", 1, 1, limits.CIRCLE_DICE)  # the die whose duel with the next is counted

PAGE = PageSpec(
    name="workshop",
    path="workshop",
    title="Workshop",
    question="Can I design my own dice?",
    group="Tools",
    order=120,
    settings=(
        *(JOB, TARGET, EACH, LOW, HIGH, OWN, DISTINCT, SET, KEEP, DRAG, BARS, FIRST),
        *(DICE, SIDES, BOTTOM, TOP, PAIR, ROWS, ROLLED, SEED),
    ),
    sections=("count", "totals", "print"),
)


_CUBES: Values = {EACH: "6,6", LOW: 0, HIGH: HIGH.default}
_EXACT: Values = _CUBES | {OWN: "", DISTINCT: False}
_CLOSE: Values = _CUBES | {DRAG: False, KEEP: False}
_HUMPS: Values = {DRAG: True, BARS: BARS.default, FIRST: FIRST.default, LOW: 1}


def _circle(dice: int, sides: int, top: int) -> Values:
    return {DICE: dice, SIDES: sides, BOTTOM: 1, TOP: top}


EXAMPLES: dict[str, dict[str, Values]] = {
    "exact": {
        "1 to 12 with my own die": _EXACT | {TARGET: "d12", OWN: "d6"},
        "1 to 36, no face twice": _EXACT | {TARGET: "d36", DISTINCT: True},
        "Twins with small faces": _EXACT | {TARGET: "2d12", EACH: "12,12", LOW: 1, HIGH: 14},
    },
    "closest": {
        "2 to 12, all alike": _CLOSE | {TARGET: "d11+1", LOW: 1},
        "1 to 20 from two cubes": _CLOSE | {TARGET: "d20", HIGH: 12},
        "Two humps to drag": _CLOSE | _HUMPS,
    },
    "circle": {
        "Three dice": _circle(3, 6, 6),
        "Four dice": _circle(4, 6, 7),
        "Five dice": _circle(5, 6, 9),
        "Eight sides": _circle(3, 8, 9),
    },
}


def is_example(values: Values) -> bool:
    """Whether the page is on one of its examples of a target."""
    examples = (each for job in ("exact", "closest") for each in EXAMPLES[job].values())
    return any(example.items() <= values.items() for example in examples)
