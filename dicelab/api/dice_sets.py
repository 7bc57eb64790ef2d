"""Questions about a few dice: their doubles, their twins as a puzzle, their bell, multiples."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from dicelab import limits
from dicelab.api.arguments import RollOrFaces, as_roll, dice_faces, listed
from dicelab.api.rolls import Roll, totals, tree_of_totals
from dicelab.budget import budgeted
from dicelab.errors import DiceError, whole_number
from dicelab.exact.reprs import record_repr
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.evaluate.plain_dice import plain_dice
from dicelab.notation.tree.nodes import Number, Pool, Sum, Term
from dicelab.questions import dice_sets
from dicelab.questions.bell import Bell, bell_over
from dicelab.questions.dice_sets import Attempt, Doubles
from dicelab.questions.multiples import labelling
from dicelab.questions.twins.hints import Hint, hints_toward
from dicelab.questions.twins.puzzle import TwinPuzzle, shown_dice, sides_for


@dataclass(frozen=True, repr=False)
class Multiples:
    words: dict[int, str]  # for every total; "" where no rule applies
    labels: list[str]  # those that occur: single words in rule order, joined ones, then ""
    chances: list[dict[str, Fraction]]  # for each roll, of every label

    __repr__ = record_repr


@budgeted()
def doubles(dice: str | Iterable[Iterable[int]]) -> Doubles:
    """The ways for all the dice to show the same face. A bonus is not on a face.

    >>> doubles("2d6+1"), doubles([(1, 2, 2, 3, 3, 4), (1, 3, 4, 5, 6, 8)]).chance
    (Doubles(ways=6, out_of=36), Fraction(1, 9))
    """
    faces = shown_dice(tree_of_totals(dice))[0] if isinstance(dice, str) else dice_faces(dice)
    if faces is None:
        raise DiceError(
            f"Doubles need a sum of up to {limits.SEARCH_DICE} plain dice, such as 2d6+1."
        )
    return dice_sets.doubles(faces)


@budgeted()
def twin_puzzle(
    target: Roll,
    sides: Iterable[int] | None = None,
    lowest_face: int = 1,
    *,
    otherwise: Iterable[int] | None = None,
) -> TwinPuzzle:
    """What to search for. The sides are `sides`, or the target's own dice's, or `otherwise`.

    >>> twin_puzzle("d2+d3+1")[1:]
    ((2, 3), 1, ((2, 3), (1, 2, 3)), ((1, 2), (1, 2, 3)), 1)
    """
    tree = tree_of_totals(target)
    ordinary, (shown, bonus) = (
        (plain_dice(tree), shown_dice(tree)) if isinstance(target, str) else (None, (None, 0))
    )
    chosen = sides_for(ordinary, _sides(sides), _sides(otherwise))
    lowest = whole_number(lowest_face, "The lowest face")
    return TwinPuzzle(totals(target), chosen, lowest, ordinary, shown, bonus)


def _sides(sides: Iterable[int] | None) -> tuple[int, ...] | None:
    if sides is None:
        return None
    counts = listed(sides, "dice", 1, limits.SEARCH_DICE)
    return tuple(whole_number(n, "The number of sides", 1, limits.SEARCH_SIDES) for n in counts)


@budgeted(2)
def check_attempt(dice: Iterable[RollOrFaces], target: Roll) -> Attempt:
    """Which of the target's totals the sum of these dice gets right.

    >>> check_attempt([(1, 2), (1, 3)], "2d2").matching
    [2, 4]
    """
    each = listed(dice, "dice", 1, limits.SEARCH_DICE)
    total = Sum(tuple(Term("+", tree_of_totals(as_roll(die))) for die in each))
    return dice_sets.attempt_at(totals(target), chances(total))


@budgeted(2)
def twin_hints(target: Roll, twin: Iterable[Iterable[int]], lowest_face: int = 1) -> list[Hint]:
    """Hints in order, from what holds for any dice with the twin's sides to the twin itself.

    >>> twin_hints("2d4", [(1, 2, 2, 3), (1, 3, 3, 5)])[2].numbers
    (20,)
    """
    dice, wanted = dice_faces(twin), totals(target)
    if min(map(min, dice)) < whole_number(lowest_face, "The lowest face"):
        raise DiceError("This twin has a face under the lowest allowed. Lower lowest_face.")
    if not check_attempt(dice, wanted).is_match:
        raise DiceError("These dice do not have the target's chances. Take a set from find_dice.")
    return hints_toward(wanted, dice, lowest_face)


@budgeted(2)
def bell(die: RollOrFaces, dice: int) -> Bell:
    """The sum of so many of one die, with the normal curve of the same mean and deviation.

    >>> [round(bell("1,1,1,2,6", n).distance, 2) for n in (1, 30)]
    [0.6, 0.03]
    """
    count = whole_number(dice, "The number of dice", 1, limits.DICE)
    return bell_over(chances(Pool(Number(count), tree_of_totals(as_roll(die)))))


@budgeted(2)
def multiples(*rolls: Roll, rules: Mapping[str, int]) -> Multiples:
    """The chance of each word, where a total gets the words of all the rules that divide it.

    >>> multiples("d6", rules={"Fizz": 3}).chances
    [{'Fizz': Fraction(1, 3), '': Fraction(2, 3)}]
    """
    if not isinstance(rules, Mapping):
        raise DiceError('Give the rules as words with their divisors, as in {"Fizz": 3}.')
    each = [totals(roll) for roll in listed(rolls, "rolls", 1, limits.ROLLS)]
    found = labelling(each, list(rules.items()))
    shares = [
        {label: Fraction(counts[label], roll.out_of) for label in found.labels}
        for counts, roll in zip(found.ways, each)
    ]
    return Multiples(found.words, found.labels, shares)
