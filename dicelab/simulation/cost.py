"""How many dice a simulation would roll, checked against the limits before it starts."""

from fractions import Fraction
from math import ceil

from dicelab.budget import budgeted, limit
from dicelab.errors import DiceError, LimitError
from dicelab.exact.distribution import ways_of
from dicelab.exact.throw_again import split
from dicelab.exact.walk import Walk, check_moves
from dicelab.notation.evaluate.bounds import ends
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.tree.nodes import Definition, Die, Node, Number, Pool
from dicelab.notation.tree.steps import Explode, Reroll
from dicelab.notation.tree.walk import children, definitions_in, under


@budgeted()
def checked_cost(rolls: tuple[Node, ...], cutoff: int | None, trials: int) -> tuple[int, Fraction]:
    """The dice in one throw, and the mean throws in one trial. Refuses a faulty roll."""
    for roll in rolls:
        ends(roll)
    width = ceil(sum(_dice_in(roll, definitions_in(roll)) for roll in rolls))
    run_length = Fraction(1)
    if cutoff is not None:
        check_moves(throw := chances(rolls[0]))
        walk = Walk(throw, cutoff)
        run_length = walk.mean_throws(sum(walk.landings()))
    each = ceil(width * run_length)
    per_trial, in_all = limit("DICE_PER_TRIAL"), limit("DICE_SIMULATED")
    if each > per_trial:
        raise LimitError(
            f"One trial could roll more than the limit of {per_trial:,} dice. "
            "Simulate a smaller roll.",
            "DICE_PER_TRIAL",
        )
    if each * trials > in_all:
        raise LimitError(
            f"This could roll {each * trials:,} dice, past the limit of {in_all:,}. "
            f"Use at most {in_all // each:,} trials.",
            "DICE_SIMULATED",
        )
    return width, run_length


def _dice_in(node: Node, named: list[Definition]) -> Fraction:
    """About how many dice one roll takes. A number counts as one, since it costs as much."""
    if not isinstance(node, Pool):
        return sum((_dice_in(child, named) for child in children(node)), Fraction()) or Fraction(1)
    each, extra = _dice_in(node.die, named), 0
    if isinstance(node.die, Die) and node.die.sides >= 2**63:
        each *= 100  # thrown one by one
    for step in node.steps:
        if isinstance(step, Reroll):
            each *= 2 if step.once else _throws_to_stand(under(named, node.die), step)
        elif isinstance(step, Explode):
            each *= step.depth + 1 if step.most is None else 1
            extra += step.most or 0
    if isinstance(node.how_many, Number):
        return each * (max(1, node.how_many.value) + extra)
    return each * (_most(under(named, node.how_many)) + extra) + _dice_in(node.how_many, named)


# The whole roll is sound by now. A part that is refused alone is guarded by a condition.
def _throws_to_stand(die: Node, reroll: Reroll) -> Fraction:
    try:
        faces = chances(die)
    except DiceError:
        return Fraction(2)
    return Fraction(faces.out_of, sum(split(ways_of(faces), reroll.on.matches)[1].values()) or 1)


def _most(how_many: Node) -> int:
    try:
        return max(0, min(chances(how_many).maximum, limit("DICE")))
    except DiceError:
        return limit("DICE")
