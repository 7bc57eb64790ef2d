"""What the Twin dice page keeps in its address, and its examples."""

from dicelab import limits
from dicelab.ui.state.settings import (
    GUESS,
    ROLLED,
    SEED,
    Choice,
    PageSpec,
    Switch,
    Text,
    Values,
    Whole,
)

DICE = Whole("dice", 2, 2, 6)
SIDES = Whole("sides", 6, 2, 120, everyday=range(2, 21))
EACH = Text("each")
LOWEST = Whole("lowest", 1, -1000, 1000)
TARGET = Text("target")
ORDER = Choice("order", "largest", ("largest", "distinct"))
TWIN = Whole("twin", 1, 1, limits.SEARCH_SETS)

# `order` numbers the twins, so the list has keys of its own, which cannot change the chosen one.
SORT = Choice("sort", "order", ("order", "largest", "distinct"))
REVERSE = Switch("reverse")
SHEET = Whole("sheet", 0, 0, limits.SEARCH_SETS)  # 0 is wherever the chosen twin is

FIND = Switch("find")
FACES = Text("faces")
HINTS = Whole("hints", 0, 0, 99)
TRIES = (Text("try1", "1, 2, 2, 3, 3, 4"), Text("try2", "1, 3, 4, 5, 6, 7"))

PAGE = PageSpec(
    name="twins",
    path="",
    title="Twin dice",
    question="Can different dice roll the same totals?",
    group="Puzzles",
    order=10,
    settings=(
        *(DICE, SIDES, EACH, LOWEST, TARGET, ORDER, TWIN, SORT, REVERSE, SHEET),
        *(FIND, FACES, HINTS, *TRIES, GUESS, ROLLED, SEED),
    ),
    sections=("grids", "differences", "roll", "all", "try", "how", "pairs", "print", "worksheet"),
)


ORDINARY_PAIR: Values = {DICE: 2, SIDES: 6, EACH: "", LOWEST: 1, TARGET: ""}
TWINS: dict[str, Values] = {
    "Board-game dice": ORDINARY_PAIR,
    "Two pyramids": ORDINARY_PAIR | {SIDES: 4},
    "Eight-sided dice": ORDINARY_PAIR | {SIDES: 8},
    "Four sides and nine": ORDINARY_PAIR | {EACH: "4, 9"},
    "Blank faces allowed": ORDINARY_PAIR | {LOWEST: 0},
    "0 to 35 from two cubes": ORDINARY_PAIR | {LOWEST: 0, TARGET: "d36-1"},
}
