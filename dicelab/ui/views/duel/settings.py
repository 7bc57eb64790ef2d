"""What the Duel page keeps in its address, and its examples."""

from dicelab import Ties
from dicelab.ui.state.settings import (
    BONUS,
    DICE,
    GUESS,
    ROLLED,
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

Player = tuple[int, int, int] | str


def _player(prefix: str, dice: int, sides: int) -> tuple[Text, Whole, Whole, Whole]:
    return (
        Text(f"{prefix}_roll"),
        DICE.like(f"{prefix}_dice", dice),
        SIDES.like(f"{prefix}_sides", sides),
        BONUS.like(f"{prefix}_bonus"),
    )


_A, _B = _player("a", 9, 4), _player("b", 6, 6)
PLAYER_A, PLAYER_B = RollSettings(*_A), RollSettings(*_B)
TIES = Choice("ties", "draw", tuple(map(str, Ties)))

PAGE = PageSpec(
    name="duel",
    path="duel",
    title="Duel",
    question="Who rolls higher?",
    group="Puzzles",
    order=20,
    settings=(*_A, *_B, TIES, TRIALS, ROLLED, SEED, GUESS),
    sections=("why", "figures", "roll", "simulation", "margin", "fair", "map", "worksheet"),
)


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
