"""Dice that are known by their faces, as hands and as grids."""

from collections.abc import Sequence

from dicelab.notation.parser.parse import parse
from dicelab.notation.tree.walk import plain_dice
from dicelab.notation.writing import written_set
from dicelab.questions.dice_sets import sum_of
from dicelab.ui.controls import show
from dicelab.ui.render import markup, pictures
from dicelab.ui.stage.hands import Contestant, Entrant


def hand_of(name: str, colour: str, dice: Sequence[Sequence[int]]) -> Entrant:
    return Entrant(name, colour, parse(written_set(dice)), sum_of(dice))


def rolls(_: object, hands: Sequence[Contestant]) -> None:
    for hand in hands:
        if len(dice := plain_dice(hand.tree) or ()) == 2:
            grid = pictures.totals_grid(dice[0], dice[1], hand.colour, hand.chances.modes[0])
            show.html(markup.heading(hand.name, hand.colour, grid))


def duel(_: object, first: Contestant, second: Contestant) -> None:
    a, b = (((plain_dice(hand.tree) or ((),))[0], hand.colour) for hand in (first, second))
    show.html(pictures.winners_grid(a, b))
