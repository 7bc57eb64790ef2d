"""Rolls against each other.

`ties` says what a tie means: "draw", a win for the "first" or the "second", or roll "again".
"""

from collections.abc import Iterable
from typing import Literal

from dicelab import limits
from dicelab.api.arguments import RollOrFaces, as_roll, listed
from dicelab.api.rolls import Roll, totals, tree_of_totals
from dicelab.budget import budgeted
from dicelab.errors import DiceError, whole_number
from dicelab.questions.duel import outcome as duels
from dicelab.questions.duel import variations
from dicelab.questions.duel.margin import Margin, margin_between
from dicelab.questions.duel.outcome import Duel, DuelMap, FairBonus, FairDice, Ties, tie_rule
from dicelab.questions.tournament import Tournament, play_all
from dicelab.search.rivals import Rival, rival_to


@budgeted(3)
def duel(first: Roll, second: Roll, *, ties: Ties | str = "draw") -> Duel:
    """The chances that the first roll wins, ties and loses.

    >>> duel("d6", "d6").tie, duel("d6", "d6", ties="first").win
    (Fraction(1, 6), Fraction(7, 12))
    """
    rule = tie_rule(ties)
    return duels.settled(duels.duel_between(totals(first), totals(second)), rule)


@budgeted()
def margin_of_victory(first: Roll, second: Roll, *, ties: Ties | str = "draw") -> Margin:
    """The first total less the second, in the throw that decides.

    >>> margin_of_victory("d2+1", "d2", ties="again").distribution
    Distribution({1: 2, 2: 1})
    """
    return margin_between(tree_of_totals(first), tree_of_totals(second), tie_rule(ties))


@budgeted(3)
def fair_bonus(first: Roll, second: Roll, *, ties: Ties | str = "draw") -> FairBonus:
    """What to add to the first roll to bring the duel nearest to even.

    >>> fair_bonus("d6", "d12").bonus
    3
    """
    return duels.fair_bonus(totals(first), totals(second), tie_rule(ties))


@budgeted(3)
def fair_number_of_dice(
    first: str,
    second: str,
    *,
    change: Literal["first", "second"] = "first",
    ties: Ties | str = "draw",
    most: int = 100,
) -> FairDice | None:
    """The number of dice for one player that is nearest to even; None if that roll has no number.

    Ordinary dice are tried from 1 to `most`, and other rolls near their present number.

    >>> fair_number_of_dice("d4", "5d6").roll
    '7d4'
    """
    _check_written(first, second)
    if change not in ("first", "second"):
        raise DiceError('Say whose dice to change with "first" or "second".')
    rule, most = tie_rule(ties), whole_number(most, "The most dice to try", 1, limits.DICE)
    text = first if change == "first" else second
    if variations.number_of_dice(text) is None:
        return None
    return variations.fair_number_of_dice(first, second, change == "first", rule, most)


@budgeted(3)
def duel_map(first: str, second: str, *, ties: Ties | str = "draw") -> DuelMap | None:
    """The duels with a few dice more or fewer on each side; None if a roll has no number."""
    _check_written(first, second)
    rule = tie_rule(ties)
    if None in map(variations.number_of_dice, (first, second)):
        return None
    return variations.duels_nearby(first, second, rule)


def _check_written(*rolls: object) -> None:
    if not all(isinstance(roll, str) for roll in rolls):
        raise DiceError(
            'Only notation has a number of dice to change. Write the rolls, as in "3d6".'
        )
    for roll in rolls:
        tree_of_totals(str(roll))


@budgeted(3)
def tournament(
    rolls: Iterable[RollOrFaces], *, each: int = 1, ties: Ties | str = "draw"
) -> Tournament:
    """Every roll against every other, with so many of each added up.

    >>> tournament(["3,3,3,3,3,6", "2,2,2,5,5,5", "1,4,4,4,4,4"]).circle
    (0, 1, 2)
    """
    trees = [tree_of_totals(as_roll(roll)) for roll in listed(rolls, "rolls", 2, limits.ROLLS)]
    return play_all(trees, whole_number(each, "The number of each", 1, limits.DICE), tie_rule(ties))


@budgeted(2)
def rival_die(
    die: RollOrFaces,
    lowest_face: int | None = None,
    highest_face: int | None = None,
    *,
    among: Iterable[RollOrFaces] = (),
) -> Rival:
    """The die with the same sides and sum of faces that has the greatest lead over this one.

    An end of the range that is left out is the lowest or highest face of the die and `among`.

    >>> rival_die([3, 3, 3], among=["d6"])[:3]
    ((1, 4, 4), 1, 6)
    """
    lowest, highest = (
        None if face is None else whole_number(face, name, -limits.NUMBER, limits.NUMBER)
        for face, name in ((lowest_face, "The lowest face"), (highest_face, "The highest face"))
    )
    others = [totals(as_roll(each)) for each in listed(among, "dice in the set", 0, limits.ROLLS)]
    return rival_to(totals(as_roll(die)), others, lowest, highest)
