"""How many dice a simulation would roll, checked against the limits before it starts."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted, limit
from dicelab.errors import DiceError, LimitError
from dicelab.exact.distribution import ways_of
from dicelab.exact.running_total import Walk, check_moves
from dicelab.exact.throw_again import split
from dicelab.notation.evaluate.bounds import ends
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.evaluate.repeats.endless import mean_rounds, truncated
from dicelab.notation.evaluate.repeats.game_cache import caching_games
from dicelab.notation.evaluate.repeats.round_counts import EndlessRounds
from dicelab.notation.tree.nodes import (
    BestRerolls,
    Definition,
    Die,
    Draw,
    Given,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Repeat,
    Rule,
    Symbols,
    Together,
    Without,
)
from dicelab.notation.tree.steps import Explode, Reroll
from dicelab.notation.tree.walk import children, definitions_in, parts_of, standalone
from dicelab.simulation.discarding import DISCARDS_RECORDED

# A die in a round counts as so many, since numpy gains little on a batch's last few long games.
_ROUND_WEIGHT = 3


class Cost(NamedTuple):
    width: int  # the dice that one throw has on the table at once
    run_length: Fraction  # the mean throws in one trial
    dice: int  # about how many one trial rolls, with its discards and its rounds
    recorded: int  # about how many of those are written down, if it is watched


@budgeted()
def checked_cost(rolls: tuple[Node, ...], cutoff: int | None, trials: int) -> Cost:
    """Refuses a faulty roll, and one that is too much."""
    width = rolled = recorded = Fraction()
    with caching_games():
        for roll in rolls:
            _check(roll)
            named = definitions_in(roll)
            at_once, in_rounds = _dice_in(roll, named), _dice_in_rounds(named)
            throws = _throws_to_pass(roll, named, dice := at_once + _ROUND_WEIGHT * in_rounds)
            width, rolled = width + at_once, rolled + dice * throws
            recorded += (at_once + in_rounds / _ROUND_WEIGHT) * min(
                ceil(throws), 1 + DISCARDS_RECORDED
            )
        run_length = Fraction(1)
        if cutoff is not None:
            check_moves(throw := chances(rolls[0]))
            walk = Walk(throw, cutoff)
            run_length = walk.mean_throws(sum(walk.landings()))
    each = ceil(ceil(rolled) * run_length)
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
    return Cost(ceil(width), run_length, each, ceil(ceil(recorded) * run_length))


def _check(roll: Node) -> None:
    try:
        ends(roll)
    except EndlessRounds:  # no fault here: each game that is rolled does end
        if not isinstance(roll, Rule):
            raise
        truncated(roll, is_for_mean=True)


def _throws_to_pass(roll: Node, named: list[Definition], dice: Fraction) -> Fraction:
    """The mean throws until the test of a `given` holds. Each throw is so many dice."""
    throws = Fraction(1)
    for given in (part for part in parts_of(roll) if isinstance(part, Given)):
        throws /= 1 - chances(standalone(named, given.test)).chance(0)
        if dice <= limit("DICE_PER_TRIAL") < dice * throws:
            raise LimitError(
                f"The test after given holds in only 1 throw in {_about(throws)}, which is too "
                "rare to roll. Give a test that holds more often.",
                "DICE_PER_TRIAL",
                given.at,
            )
    return throws


def _dice_in_rounds(named: list[Definition]) -> Fraction:
    dice = Fraction()
    for name, repeat in (each for each in named if isinstance(each.node, Repeat)):
        if (rounds := mean_rounds(named, name)) > limits.GAME_THROWS:
            raise LimitError(
                f"A game lasts {_about(rounds)} rounds on average, past the limit of "
                f"{limits.GAME_THROWS:,} for really rolling. Make it end sooner.",
                "GAME_THROWS",
            )
        dice += rounds * _dice_in(repeat, named)
    return dice


def _about(number: Fraction) -> str:
    return f"{round(number):,}" if number < 10**15 else f"more than {10**15:,}"


def _dice_in(node: Node, named: list[Definition]) -> Fraction:
    """About how many dice one roll takes. A number counts as one, since it costs as much."""
    if isinstance(node, Pool):
        return _dice_in_pool(node, named)
    if isinstance(node, Repeat):  # its pools are taken to stay as large as they start
        named = [*named, *(Definition(n.name, n.first) for n in node.numbers), *node.definitions]
    parts = [_dice_in(child, named) for child in children(node)]
    match node:
        case Draw():
            one_by_one = 100 if node.bag.sides >= 2**63 else 1
            return parts[0] + one_by_one * _most(standalone(named, node.how_many))
        case BestRerolls():
            return parts[0] * (1 + node.rethrows)
        case Only():
            return _dice_seen(node.pool, named) * parts[1] + parts[0]
        case Symbols():
            most = max((len(face.symbols) for face in node.faces), default=1)
            return _dice_seen(node.pool, named) * most + parts[0]
        case Together() | Without():
            return sum((_dice_seen(pool, named) for pool in children(node)), Fraction())
    return sum(parts, Fraction()) or Fraction(1)


def _dice_seen(pool: Node, named: list[Definition]) -> Fraction:
    """A pool that is made from a named one has a copy of its dice."""
    if isinstance(pool, Name):
        place = max(at for at, each in enumerate(named) if each.name == pool.name)
        return _dice_seen(named[place].node, named[:place])
    return _dice_in(pool, named)


def _dice_in_pool(node: Pool, named: list[Definition]) -> Fraction:
    each, extra = _dice_in(node.die, named), 0
    if isinstance(node.die, Die) and node.die.sides >= 2**63:
        each *= 100  # thrown one by one
    for step in node.steps:
        if isinstance(step, Reroll):
            each *= 2 if step.once else _throws_to_stand(standalone(named, node.die), step)
        elif isinstance(step, Explode):
            each *= step.depth + 1 if step.most is None else 1
            extra += step.most or 0
    if isinstance(node.how_many, Number):
        return each * (max(1, node.how_many.value) + extra)
    return each * (_most(standalone(named, node.how_many)) + extra) + _dice_in(node.how_many, named)


# The whole roll has been checked. If a part fails alone, an `if` must keep it from failing in
# play, so these two make a guess in place of refusing.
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
