"""One-click examples: the settings that each makes. No name says who wins."""

from dicelab.ui.state.settings import Values
from dicelab.ui.views.duel.settings import PLAYER_A, PLAYER_B, TIES

Player = tuple[int, int, int] | str


def _duel(first: Player, second: Player, ties: str = "draw") -> Values:
    values: Values = {TIES: ties}
    for (typed, *sliders), hand in ((PLAYER_A, first), (PLAYER_B, second)):
        if isinstance(hand, str):
            values[typed] = hand
        else:
            values |= {typed: ""} | dict(zip(map(str, sliders), hand))
    return values


EXAMPLES = {
    "Pyramids or cubes": _duel((9, 4, 0), (6, 6, 0)),
    "One big or two small": _duel((1, 12, 0), (2, 6, 0)),
    "A head start": _duel((1, 6, 1), (1, 6, 0)),
    "Best of two or a bonus": _duel("2d20kh1", (1, 20, 3)),
    "Attack and defence": _duel("2d6kh1", (1, 6, 0), ties="second"),
}
