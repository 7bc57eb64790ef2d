"""What each operator of a program means, for every mixture of types."""

import operator
from itertools import repeat

from dicelab.anydice.interpreter import tables
from dicelab.anydice.interpreter.partial_hands import PartialHand
from dicelab.anydice.interpreter.values import (
    EMPTY,
    SHORT,
    TOO_LARGE,
    Dice,
    Numbers,
    Plain,
    Value,
    as_dice,
    chance_of_result,
    die_of_results,
    die_with,
    in_full,
    numbers_in,
    ordinary_die,
    sum_of,
)
from dicelab.anydice.parser.expressions import too_many_digits
from dicelab.budget import limit, spend
from dicelab.errors import DiceError, LimitError
from dicelab.notation.tree.steps import COMPARISONS, MIRRORED


def _divide(a: int, b: int) -> int:
    if not b:
        return 0
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def _power(base: int, exponent: int) -> int:
    if exponent > 0 and abs(base) > 1:
        if (abs(base).bit_length() - 1) * exponent > TOO_LARGE.bit_length():
            raise too_many_digits()
        return int(base**exponent)
    if abs(base) == 1:
        return base if exponent % 2 else 1
    return int(exponent == 0)


ARITHMETIC: dict[str, tables.Operation] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "^": _power,
    "&": lambda a, b: 1 if a and b else 0,
    "|": lambda a, b: 1 if a or b else 0,
}
_STEPS_A_PAIR = {"/": 5, "^": 10}


def checked(number: int) -> int:
    if abs(number) >= TOO_LARGE:
        raise too_many_digits()
    return number


def without_dice(sign: str, a: Plain, b: Plain) -> int:
    """Arithmetic on sums. A sequence compared with a number counts its matches."""
    if sign in ARITHMETIC:
        return checked(ARITHMETIC[sign](sum_of(a), sum_of(b)))
    if isinstance(a, PartialHand):
        return a.answer(sign, b) if isinstance(b, int) else without_dice(sign, in_full(a), b)
    if isinstance(b, PartialHand):
        return without_dice(MIRRORED[sign], b, a)
    test = COMPARISONS[sign]
    for each in a, b:
        if isinstance(each, tuple) and len(each) > SHORT:
            spend(len(each))
    if isinstance(a, tuple) and isinstance(b, int):
        return sum(map(test, a, repeat(b)))
    if isinstance(a, int) and isinstance(b, tuple):
        return sum(map(test, repeat(a), b))
    return int(test(a, b))


def with_dice(sign: str, left: Value, right: Value) -> Dice:
    a, b = as_dice(left).total, as_dice(right).total
    if not a.faces or not b.faces:
        # These three take an empty die as 0, which is what ends a function that calls itself.
        if sign not in "+-|" or not (a.faces or b.faces):
            return EMPTY
        a, b = (die if die.faces else as_dice(0) for die in (a, b))
    if sign in COMPARISONS:
        ways = tables.passes(a.faces, b.faces, COMPARISONS[sign])
    elif sign in "+-":
        ways = tables.add(a.faces, b.faces if sign == "+" else tables.negate(b.faces))
    elif sign in "&|":
        truths = [tables.passes(die.faces, {0: 1}, operator.ne) for die in (a, b)]
        ways = tables.combine(truths[0], truths[1], ARITHMETIC[sign])
    else:
        ways = tables.combine(a.faces, b.faces, ARITHMETIC[sign], _STEPS_A_PAIR.get(sign, 3))
    checked(max(-next(iter(ways)), next(reversed(ways))))
    return Dice(ways, 1, chance_of_result(a, b))


def unary(sign: str, value: Value) -> Value:
    if sign == "#":
        if isinstance(value, Dice):
            return value.count
        if isinstance(value, PartialHand):
            return value.length
        return len(str(abs(value)) if isinstance(value, int) else value)
    if sign == "d":
        return roll(1, value)
    if sign == "+":
        return value
    if not isinstance(value, Dice):
        return -sum_of(value) if sign == "-" else int(not sum_of(value))
    if sign == "!":
        return with_dice("=", value, 0)
    return Dice(tables.negate(value.faces), value.count, value.result_chance)


def roll(how_many: Value, sides: Value) -> Dice:
    """The `d` operator."""
    if isinstance(sides, Dice):
        die = sides
    else:
        die = ordinary_die(sides) if isinstance(sides, int) else die_with(in_full(sides))
    if not isinstance(how_many, Dice):
        return _pool(sum_of(how_many), die)
    counts = how_many.total
    weights: dict[int | Dice, int] = {}
    for count, ways in counts.faces.items():
        spend(60)
        total = _pool(count, die).total
        weights[total] = weights.get(total, 0) + ways
    # With a rolled count, AnyDice has one die even when that die has no faces.
    return (
        Dice({}, 1, 0)
        if (rolled := die_of_results(weights, counts.result_chance)) is EMPTY
        else rolled
    )


def _pool(count: int, die: Dice) -> Dice:
    if count == 1 or not die.faces:
        return die
    if count == 0:
        return as_dice(0)
    if abs(count) > limit("DICE"):
        raise LimitError(f"A pool may have at most {limit('DICE'):,} dice. Use fewer dice.", "DICE")
    one = die.total
    spend(len(one.faces))
    checked(count * max(-next(iter(one.faces)), next(reversed(one.faces))))
    return Dice(one.faces if count > 0 else tables.negate(one.faces), abs(count), one.result_chance)


def at(positions: Value, source: Value, highest_first: bool) -> Value:
    """The `@` operator: the sum of what is at these positions, the first being 1."""
    if isinstance(positions, Dice):
        raise DiceError(
            "The position before an @ must be a number or a sequence, not dice. "
            "To roll for it, pass the dice to a function: "
            "function: pick P:n of D:d { result: P@D }"
        )
    places = numbers_in(positions)
    if len(places) > 4:
        spend(3 * len(places))
    if isinstance(source, Dice):
        return at_ranks(source, ranks_of(places, source.count, highest_first))
    if isinstance(source, PartialHand):
        return source.answer("@", places)
    if isinstance(source, int):
        sign, digits = -1 if source < 0 else 1, str(abs(source))
        spend(15 + 3 * len(digits))
        source = tuple([sign * int(digit) for digit in digits[:: 1 if highest_first else -1]])
    return sum([source[p - 1] for p in places if 0 < p <= len(source)])


def ranks_of(positions: Numbers, dice: int, highest_first: bool) -> list[int]:
    return sorted([p - 1 if highest_first else dice - p for p in positions if 0 < p <= dice])


def at_ranks(pool: Dice, ranks: list[int]) -> Dice:
    """The sum of a pool's dice at these ascending ranks, 0 being the highest."""
    if not pool.faces:
        return as_dice(0) if pool.count and not ranks else EMPTY
    if not ranks:
        return pool.giving({0: 1})
    spend(len(ranks))
    is_unbroken = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    if is_unbroken and len(ranks) == pool.count:
        return pool.total
    if is_unbroken and len(ranks) > 1:
        return pool.giving(tables.kept_sum([(pool.faces, pool.count)], ranks[0], len(ranks)))
    if ranks[0] + ranks[-1] < pool.count:
        return pool.giving(tables.ranked_sum(pool.faces, pool.count, ranks))
    # The lowest dice are the highest of the negated die, and are reached sooner from that end.
    mirrored = [pool.count - 1 - rank for rank in ranks]
    negated = tables.ranked_sum(tables.negate(pool.faces), pool.count, mirrored)
    return pool.giving(tables.negate(negated))
