"""Each job's one-click examples. A job opens on its first."""

from dicelab.ui.state.settings import Values
from dicelab.ui.views.workshop.settings import (
    BARS,
    BOTTOM,
    DICE,
    DISTINCT,
    DRAG,
    EACH,
    FIRST,
    HIGH,
    KEEP,
    LOW,
    OWN,
    SIDES,
    TARGET,
    TOP,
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
