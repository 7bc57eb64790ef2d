"""A written roll with another bonus or another number of dice, and the duels that follow."""

import re
from math import inf
from typing import Literal, NamedTuple

from dicelab import limits
from dicelab.budget import budgeted, limit, steps_left
from dicelab.errors import DiceError, LimitError, whole_number
from dicelab.exact.distribution import Distribution
from dicelab.notation.dialects.prose import without_asides
from dicelab.notation.evaluate.chances import chances, chances_together
from dicelab.notation.parser.parse import in_notation, last_roll, parse
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.nodes import Choice, Given, Logic, Number, Pool
from dicelab.notation.tree.walk import body_of, contains, is_yes_or_no, pools_in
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


class CountedRoll(NamedTuple):
    """A roll's text, cut at the number of dice of its first pool."""

    before: str
    dice: int
    after: str

    def with_dice(self, dice: int) -> str:
        return f"{self.before}{dice}{self.after}"


def counted_roll(text: str) -> CountedRoll | None:
    """None unless the first pool's number of dice is written as a number.

    >>> counted_roll("3 + d6!").with_dice(4)
    '3 + 4d6!'
    """
    read = last_roll(text)
    if read.is_english:
        read = last_roll(text := in_notation(text))
    if isinstance(read.tree, DiceError):
        raise read.tree.locate(text)
    pool = next(pools_in(read.tree), None)
    if pool is None or read.is_english or not isinstance(pool.how_many, Number):
        return None
    digits = _COUNT.match(plain(text), pool.at)
    return digits and CountedRoll(text[: pool.at], pool.how_many.value, text[digits.end() :])


def number_of_dice(text: str) -> int | None:
    return counted.dice if (counted := counted_roll(text)) else None


def with_bonus(text: str, bonus: int) -> str:
    """
    >>> with_bonus("2d6+3", -1), with_bonus("1,2,2", 2), with_bonus("d6>3", 1)
    ('2d6+2', 'd{1,2,2}+2', '(d6>3)+1')
    """
    read = last_roll(text := in_notation(text))
    if isinstance(node := read.tree, DiceError):
        raise node
    start, end = read.statement.roll_start, read.statement.end
    if isinstance(body := body_of(node), Given):
        end = body.at  # the bonus is the roll's, and the test stays as it is
    bare = without_asides(plain(text[start:end]))
    start, end = end - len(bare.lstrip()), start + len(bare.rstrip())
    roll = text[start:end]
    if read.is_english:
        roll = f"({roll.rstrip('.?')})"
    elif contains(node, Choice | Logic) or is_yes_or_no(node):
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
    if (counted := counted_roll(text)) is None:
        return None
    now, opponent = counted.dice, chances(parse(other))

    def duel_of(roll: Distribution) -> Duel:
        return settled(duel_between(*((roll, opponent) if for_first else (opponent, roll))), rule)

    def duel_with(count: int) -> Duel:
        return duel_of(chances(parse(counted.with_dice(count))))

    # More ordinary dice always help, so bisection finds the best. Others may not, as in 2d20kl1.
    if simple_parts(in_notation(text)):
        tried = range(1, max(most, now) + 1)
        best = fairest_rising(tried if for_first else tried[::-1], duel_with, now)
        return FairDice(best, counted.with_dice(best), duel_with(best), tried, [])
    rolls, left_out = _nearby(counted, _TRIED_EACH_WAY, 2 * _SHARE_A_PLAYER)
    duels = {count: duel_of(roll) for count, roll in rolls.items()}
    best, tried = fairest(list(duels), duels.__getitem__, now), range(min(duels), max(duels) + 1)
    return FairDice(best, counted.with_dice(best), duels[best], tried, left_out)


@budgeted(3)
def duel_map(first: str, second: str, *, ties: Ties | str = "draw") -> DuelMap | None:
    """The duels with a few dice more or fewer on each side; None if a roll has no number."""
    _check_written(first, second)
    rule = tie_rule(ties)
    if not ((down := counted_roll(first)) and (across := counted_roll(second))):
        return None
    rows, rows_left_out = _nearby(down, _MAP_REACH, _SHARE_A_PLAYER)
    columns, columns_left_out = _nearby(across, _MAP_REACH, _SHARE_A_PLAYER / (1 - _SHARE_A_PLAYER))
    table = win_table(list(rows.values()), list(columns.values()), rule)
    return DuelMap(list(rows), list(columns), table, rows_left_out, columns_left_out)


def _check_written(*rolls: object) -> None:
    if not all(isinstance(roll, str) for roll in rolls):
        raise DiceError(
            'Only notation has a number of dice to change. Write the rolls, as in "3d6".'
        )
    for roll in rolls:
        tree_of_totals(str(roll))


def _nearby(
    roll: CountedRoll, reach: int, share: float
) -> tuple[dict[int, Distribution], list[int]]:
    """The roll with about its number of dice, and the numbers that a limit keeps out.

    It takes at most this share of the work that is left. The rolls stop at the nearest limit on
    each side, so the only gaps in them are numbers for which the roll has no meaning.
    """
    now = roll.dice
    fewest = max(min(1, now), now - reach)
    results: dict[int, Distribution | DiceError] = {}
    trees = {}
    for count in sorted(range(fewest, fewest + 2 * reach + 1), key=lambda n: abs(n - now)):
        try:
            trees[count] = parse(roll.with_dice(count))
        except DiceError as error:  # as with two dice of which three are kept
            results[count] = error
    with budgeted(share * steps_left() / limit("STEPS")):
        results[now] = chances(trees.pop(now))
        results |= zip(trees, chances_together(trees.values()))
    refused = [count for count, result in results.items() if isinstance(result, LimitError)]
    below = max((count for count in refused if count < now), default=-inf)
    above = min((count for count in refused if count > now), default=inf)
    made = {n: each for n, each in sorted(results.items()) if isinstance(each, Distribution)}
    rolls = {count: each for count, each in made.items() if below < count < above}
    return rolls, sorted({*made, *refused} - rolls.keys())
