"""A written roll with another bonus or another number of dice, and the duels that follow."""

import re
from math import inf
from typing import Literal

from dicelab import limits
from dicelab.budget import budgeted, limit, steps_left
from dicelab.errors import DiceError, LimitError, whole_number
from dicelab.exact.distribution import Distribution
from dicelab.notation.dialects.prose import without_asides
from dicelab.notation.evaluate.chances import chances, chances_together
from dicelab.notation.parser.parse import in_notation, last_roll, parse
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.nodes import Choice, Given, Logic, Number, Pool, Rule
from dicelab.notation.tree.walk import is_yes_or_no, parts_of, pools_in
from dicelab.notation.writing import simple_parts
from dicelab.questions.arguments import tree_of_totals
from dicelab.questions.duel.outcome import (
    Duel,
    DuelMap,
    FairDice,
    Ties,
    duel_between,
    fairest,
    fairest_rising,
    settled,
    tie_rule,
    win_table,
)

_COUNT = re.compile(r"[0-9]*(?=\s*d)")
_MAP_REACH = 4
_TRIED_EACH_WAY = 10
_SHARE_A_PLAYER = 0.45  # of the work allowed, which leaves some for the duels


def number_of_dice(text: str) -> int | None:
    """How many dice the roll's first pool has, if that is written as a number."""
    counted = _first_count(in_notation(text))
    return counted[0] if counted else None


def with_number_of_dice(text: str, count: int) -> str:
    """
    >>> with_number_of_dice("3 + d6!", 4)
    '3 + 4d6!'
    """
    counted = _first_count(text := in_notation(text))
    return f"{text[: counted[1]]}{count}{text[counted[2] :]}" if counted else text


def _first_count(text: str) -> tuple[int, int, int] | None:
    """The first pool's number of dice, and where in the text that starts and ends."""
    pool = next(pools_in(parse(text)), None)
    if pool is None or last_roll(text).is_english or not isinstance(pool.how_many, Number):
        return None
    digits = _COUNT.match(plain(text), pool.at)
    return (pool.how_many.value, *digits.span()) if digits else None


def with_bonus(text: str, bonus: int) -> str:
    """
    >>> with_bonus("2d6+3", -1), with_bonus("1,2,2", 2), with_bonus("d6>3", 1)
    ('2d6+2', 'd{1,2,2}+2', '(d6>3)+1')
    """
    read = last_roll(text := in_notation(text))
    if isinstance(node := read.tree, DiceError):
        raise node
    start, end = read.statement.roll_start, read.statement.end
    if isinstance(body := node.body if isinstance(node, Rule) else node, Given):
        end = body.at  # the bonus is the roll's, and the test stays as it is
    bare = without_asides(plain(text[start:end]))
    start, end = end - len(bare.lstrip()), start + len(bare.rstrip())
    roll = text[start:end]
    if read.is_english:
        roll = f"({roll.rstrip('.?')})"
    elif any(isinstance(part, Choice | Logic) for part in parts_of(node)) or is_yes_or_no(node):
        roll = f"({roll})"
    elif isinstance(node, Pool) and "d" not in plain(roll):
        roll = "d{" + plain(roll).strip("([{}]),; \t") + "}"
    elif plain(roll).endswith("x"):
        roll = f"({roll})"  # or the x would multiply
    elif old := re.search(r"(?<=[0-9)}])\s*([-+])\s*([0-9]{1,15})$", roll):
        roll, bonus = roll[: old.start()], bonus + int(old[1] + old[2])
    return text[:start] + (f"{roll}{bonus:+}" if bonus else roll) + text[end:]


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
    for_first = change == "first"
    text, other = (first, second) if for_first else (second, first)
    if (now := number_of_dice(text)) is None:
        return None
    opponent = chances(parse(other))

    def duel_of(roll: Distribution) -> Duel:
        return settled(duel_between(*((roll, opponent) if for_first else (opponent, roll))), rule)

    def duel_with(count: int) -> Duel:
        return duel_of(chances(parse(with_number_of_dice(text, count))))

    # More ordinary dice always help, so bisection finds the best. Others may not, as in 2d20kl1.
    if simple_parts(in_notation(text)):
        tried = range(1, max(most, now) + 1)
        best = fairest_rising(tried if for_first else tried[::-1], duel_with, now)
        return FairDice(best, with_number_of_dice(text, best), duel_with(best), tried, [])
    rolls, left_out = _nearby(text, _TRIED_EACH_WAY, 2 * _SHARE_A_PLAYER)
    duels = {count: duel_of(roll) for count, roll in rolls.items()}
    best, tried = fairest(list(duels), duels.__getitem__, now), range(min(duels), max(duels) + 1)
    return FairDice(best, with_number_of_dice(text, best), duels[best], tried, left_out)


@budgeted(3)
def duel_map(first: str, second: str, *, ties: Ties | str = "draw") -> DuelMap | None:
    """The duels with a few dice more or fewer on each side; None if a roll has no number."""
    _check_written(first, second)
    rule = tie_rule(ties)
    if None in map(number_of_dice, (first, second)):
        return None
    rows, rows_left_out = _nearby(first, _MAP_REACH, _SHARE_A_PLAYER)
    columns, columns_left_out = _nearby(second, _MAP_REACH, _SHARE_A_PLAYER / (1 - _SHARE_A_PLAYER))
    table = win_table(list(rows.values()), list(columns.values()), rule)
    return DuelMap(list(rows), list(columns), table, rows_left_out, columns_left_out)


def _check_written(*rolls: object) -> None:
    if not all(isinstance(roll, str) for roll in rolls):
        raise DiceError(
            'Only notation has a number of dice to change. Write the rolls, as in "3d6".'
        )
    for roll in rolls:
        tree_of_totals(str(roll))


def _nearby(text: str, reach: int, share: float) -> tuple[dict[int, Distribution], list[int]]:
    """The roll with about its number of dice, and the numbers that a limit keeps out.

    It takes at most this share of the work that is left. The rolls stop at the nearest limit on
    each side, so the only gaps in them are numbers for which the roll has no meaning.
    """
    now = number_of_dice(text) or 0
    fewest = max(min(1, now), now - reach)
    results: dict[int, Distribution | DiceError] = {}
    trees = {}
    for count in sorted(range(fewest, fewest + 2 * reach + 1), key=lambda n: abs(n - now)):
        try:
            trees[count] = parse(with_number_of_dice(text, count))
        except DiceError as error:  # as with two dice of which three are kept
            results[count] = error
    with budgeted(share * steps_left() / limit("STEPS")):
        results[now] = chances(trees.pop(now))
        results |= zip(trees, chances_together(trees.values()))
    refused = [count for count, result in results.items() if isinstance(result, LimitError)]
    below = max((count for count in refused if count < now), default=-inf)
    above = min((count for count in refused if count > now), default=inf)
    made = {n: roll for n, roll in sorted(results.items()) if isinstance(roll, Distribution)}
    rolls = {count: roll for count, roll in made.items() if below < count < above}
    return rolls, sorted({*made, *refused} - rolls.keys())
