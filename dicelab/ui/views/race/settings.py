"""What the Games page keeps in its address, and its examples."""

from dicelab import limits
from dicelab.ui.state.settings import (
    ROLLED,
    ROWS,
    SEED,
    SIDES,
    Choice,
    PageSpec,
    RollSettings,
    Text,
    Values,
    Whole,
)

QUESTIONS = {"stop": "When should I stop?", "board": "How long is this board?"}
GAME = Choice("game", "stop", tuple(QUESTIONS))

# When should I stop?
DICE = Whole("dice", 1, 1, 10, everyday=range(1, 7))
TURN_THROW = RollSettings(Text("roll"), DICE, SIDES)
BUST = Text("bust", "1")
STOP = Whole("stop", 10, 1, limits.CUTOFF, everyday=(*range(2, 31, 2), 35, 40, 50, 75, 100))

# How long is this board?
_LADDERS = "1:38,4:14,9:31,21:42,28:84,36:44,51:67,71:91,80:100"
_SNAKES = "16:6,47:26,49:11,56:53,62:19,64:60,87:24,93:73,95:75,98:78"
RULES = ("pass", "stay", "bounce")

A_THROW = RollSettings(Text("a_roll"), DICE.like("a_dice"), SIDES.like("a_sides"))
B_THROW = RollSettings(Text("b_roll"), DICE.like("b_dice", 2), SIDES.like("b_sides"))
GOAL = Whole("goal", 100, 1, limits.SQUARES, everyday=(6, 12, *range(10, 151, 10)))
JUMPS = Text("jumps", f"{_LADDERS},{_SNAKES}")
OVERSHOOT = Choice("overshoot", "stay", RULES)
VERSUS = Choice("versus", "none", ("none", *RULES, "dice"))
_SOME_THROWS = (*range(11), 12, 15, 20, 25, 30, 40, 50, 75, 100)
THROWS = Whole("throws", 20, 0, limits.THROWS_CHARTED, everyday=_SOME_THROWS)

PAGE = PageSpec(
    name="race",
    path="race",
    title="Games",
    question=QUESTIONS["stop"],
    group="Tools",
    order=130,
    settings=(
        *(GAME, TURN_THROW.typed, DICE, SIDES, BUST, STOP),
        *(A_THROW.typed, A_THROW.dice, A_THROW.sides, B_THROW.typed, B_THROW.dice, B_THROW.sides),
        *(GOAL, JUMPS, OVERSHOOT, VERSUS, THROWS, ROWS, ROLLED, SEED),
    ),
    sections=("roll", "why", "stops", "where", "first", "jumps", "exact"),
)


def _dice(roll: RollSettings, dice: int, sides: int = 6) -> Values:
    return {roll.typed: "", roll.dice: dice, roll.sides: sides}


def _turn(dice: int, sides: int, bust: str, stop: int) -> Values:
    rules: Values = {GAME: "stop", BUST: bust, STOP: stop}
    return rules | _dice(TURN_THROW, dice, sides)


def _board(goal: int, jumps: str, throws: int, versus: str = "none", dice: int = 1) -> Values:
    rules: Values = {GOAL: goal, JUMPS: jumps, OVERSHOOT: "stay", VERSUS: versus, THROWS: throws}
    return rules | {GAME: "board"} | _dice(A_THROW, dice)


EXAMPLES: dict[str, Values] = {
    "Pig": _turn(1, 6, "1", 10),
    "Pig: a six busts": _turn(1, 6, "6", 20),
    "Pig: unlucky seven": _turn(2, 6, "7", 20),
    "Pig: twenty sides": _turn(1, 20, "1,2,3", 30),
    "Snakes and Ladders": _board(100, JUMPS.default, 20),
    "Board: make your own": _board(30, "", 8),
    "Board: one die or two?": _board(50, "", 10, "dice") | {OVERSHOOT: "pass"} | _dice(B_THROW, 2),
    "Board: a trap": _board(30, "", 6, "bounce", dice=2),
}
