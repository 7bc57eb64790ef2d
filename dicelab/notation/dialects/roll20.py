"""Roll20's modifiers. They apply in one order however they are written."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from math import ceil, floor
from typing import NamedTuple

from dicelab import limits
from dicelab.exact.cost import check_ends
from dicelab.notation.parser import modifiers
from dicelab.notation.parser.reader import Reader
from dicelab.notation.tree.build import added
from dicelab.notation.tree.checks import check_count
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import (
    Arithmetic,
    Ask,
    Comparison,
    Definition,
    Group,
    Name,
    Node,
    Number,
    Pool,
    Product,
    Rounded,
    Rule,
    Sum,
    Term,
    signed_terms,
)
from dicelab.notation.tree.steps import Condition, Explode, Failing, Keep, Reroll, kept_ranks
from dicelab.notation.tree.walk import Modified, children, with_children, with_explosion, with_keep

_INCLUSIVE = {">": ">=", "<": "<="}
_NO_FACE = Condition("<", -limits.NUMBER)
_EVERY_FACE = Condition(">=", -limits.NUMBER)


class _Linear(NamedTuple):
    """Pools, each times a factor, plus a bonus. Roll20 keeps fractions."""

    factors: tuple[tuple[Pool, Fraction], ...]
    bonus: Fraction

    def times(self, factor: Fraction) -> "_Linear":
        scaled = tuple((pool, own * factor) for pool, own in self.factors)
        return _Linear(scaled, self.bonus * factor)


def with_modifiers(reader: Reader, pool: Pool) -> Pool:
    while reader.touching or reader.next in tuple("<>=≥≤"):
        at = reader.at
        if reader.take("r"):
            pool = replace(pool, reroll=_reroll(reader, pool.reroll))
        elif not pool.explode and reader.take("!"):
            into_same_die, penalty = reader.take("!"), int(reader.touching and reader.take("p"))
            on = _condition(reader) if modifiers.names_faces(reader) else None
            pool = replace(pool, explode=Explode(on, into_same_die, penalty=penalty))
        elif reader.take("cs") or reader.take("cf"):
            _condition(reader)  # these only colour the result
            reader.passed_over.append((at, reader.last_end))
        elif reader.take("s"):
            _ = reader.touching and (reader.take("a") or reader.take("d"))  # and these sort it
            reader.passed_over.append((at, reader.last_end))
        elif (chosen := _with_choice(reader, pool)) is not None:
            pool = chosen
        else:
            break
    if reader.touching and reader.word:
        reader.fail_on_unexpected()
    return with_explosion(pool, pool.explode)


def with_group_modifiers(reader: Reader, group: Group) -> Node:
    """With commas, each total is a die. Without, the modifiers look at the dice inside."""
    while (chosen := _with_choice(reader, group)) is not None:
        group = chosen
    if len(group.members) > 1 or not (group.keeps or group.counted):
        return group
    sides: list[Definition] = []
    member = _without_rolled_sides(group.members[0], sides)
    if not (inside := _pools_inside(member)):
        return group
    form = _linear(member)
    if form is None and len(inside) == 1 and _number_of_dice(inside[0]) == 1:
        return group  # one die is its own total
    if form is None or (len(inside) > 1 and any(factor != 1 for _, factor in form.factors)):
        reader.fail(
            "Roll20 looks at each die in these braces, which is not supported with this "
            "arithmetic. Add dice together, as in {4d6+2d8}kh3, or use one kind of die with "
            "fixed numbers, as in {3d6*2+1}>8.",
            group.at,
        )
    chosen_dice = _each_die(reader, group, member, form)
    return Rule(tuple(sides), chosen_dice) if sides else chosen_dice


def _each_die(reader: Reader, group: Group, member: Node, form: _Linear) -> Node:
    pools, factor = [pool for pool, _ in form.factors], form.factors[0][1]
    if group.keeps and factor < 0:
        reader.fail(
            "These dice are subtracted, so it is unclear which are the highest. "
            "Put the keep or drop on the dice, as in 10-3d6kh2.",
            group.at,
        )
    if group.counted:
        failing = group.failing
        if failing:
            on = _on_faces(failing.on, factor, form.bonus)
            failing = None if on == _NO_FACE else failing._replace(on=on)
        group = replace(
            group, counted=_on_faces(group.counted, factor, form.bonus), failing=failing
        )
    if len(pools) > 1 and group.keeps:
        parts = [_among_mixed_dice(reader, group, pools)]
    else:
        parts = [_chosen_as(group, pool) for pool in pools]
    if group.counted:
        return added(parts)
    return _with_dice(member, [*parts, *[None] * (len(pools) - len(parts))]) or Number(0)


def _among_mixed_dice(reader: Reader, group: Group, pools: list[Pool]) -> Node:
    def ask(highest: bool, dice: int, asked: Sequence[Node] = pools) -> Ask:
        return Ask("highest" if highest else "lowest", tuple(asked), Number(dice), at=group.at)

    keep = group.keeps[0]
    is_simple = len(group.keeps) == 1 and not group.counted
    if is_simple and keep.keeps:
        return ask(keep.highest, keep.dice)
    counts = [count for pool in pools if (count := _number_of_dice(pool)) is not None]
    if len(counts) == len(pools):
        check_count(0, sum(counts), group.at)
        skipped, kept = kept_ranks(group.keeps, sum(counts))
        if not group.counted and (not skipped or skipped + kept == sum(counts)):
            return ask(not skipped, kept)
        if not any(pool.keeps for pool in pools):
            singles = [[replace(p, how_many=Number(1))] * n for p, n in zip(pools, counts)]
            members = tuple(die for dice in singles for die in dice)
            return replace(group, members=members) if members else Number(0)
    if not is_simple:
        reader.fail(
            "Among mixed dice that explode, vary in number or have keeps of their own, "
            "use one keep or drop alone, as in {4d6!+3d8}kh2.",
            group.at,
        )
    # The number of dice is not known, so the dropped ones are taken off the total.
    names = [Name(f"pool {n}#{group.at}", group.at) for n in range(1, len(pools) + 1)]
    dropped = Term("-", ask(keep.highest, keep.dice, names))
    named = tuple(Definition(name.name, pool) for name, pool in zip(names, pools))
    return Rule(named, Sum((*(Term("+", name) for name in names), dropped)))


def _number_of_dice(pool: Pool) -> int | None:
    """How many dice the pool leaves on the table, if that is fixed."""
    may_grow = pool.later or (pool.explode and not pool.explode.into_same_die)
    if may_grow or not isinstance(pool.how_many, Number):
        return None
    return kept_ranks(pool.keeps, pool.how_many.value)[1]


def _without_rolled_sides(node: Node, sides: list[Definition]) -> Node:
    """The arithmetic with a bare pool for each like 3d(d6), whose definition goes in `sides`."""
    if isinstance(node, Rule) and isinstance(node.body, Pool):
        sides += node.definitions
        return node.body
    if isinstance(node, Sum | Product):
        return with_children(node, [_without_rolled_sides(each, sides) for each in children(node)])
    return node


def _pools_inside(node: Node) -> list[Pool]:
    """The pools that arithmetic is done to. A count or an inner group is already a total."""
    if isinstance(node, Pool):
        return [] if node.counted else [node]
    if isinstance(node, Comparison) or not isinstance(node, Arithmetic):
        return []
    return [pool for child in children(node) for pool in _pools_inside(child)]


def _linear(node: Node) -> _Linear | None:
    if isinstance(node, Pool) and not node.counted:
        return _Linear(((node, Fraction(1)),), Fraction(0))
    if not isinstance(node, Sum | Product):
        value = fixed_value(node) if isinstance(node, Number | Rounded) else None
        return None if value is None else _Linear((), Fraction(value))
    whole = _Linear((), Fraction(isinstance(node, Product)))
    for sign, term in node.terms:
        if (part := _linear(term)) is None:
            return None
        if sign in "+-":
            part = part.times(Fraction(1 if sign == "+" else -1))
            whole = _Linear(whole.factors + part.factors, whole.bonus + part.bonus)
        elif not part.factors and (sign == "*" or part.bonus):
            whole = whole.times(part.bonus if sign == "*" else 1 / part.bonus)
        elif sign == "*" and not whole.factors:
            whole = part.times(whole.bonus)
        else:
            return None
        for number in (whole.bonus, *(factor for _, factor in whole.factors[:1])):
            check_ends(-abs(number.numerator), number.denominator)
    return whole


def _on_faces(on: Condition, factor: Fraction, bonus: Fraction) -> Condition:
    """The faces for which face * factor + bonus meets the condition."""
    if not factor:
        return _EVERY_FACE if on.matches(bonus) else _NO_FACE
    edge = (on.value - bonus) / factor
    check_ends(floor(edge), ceil(edge))
    if on.test in (">=", "<="):
        is_upward = (on.test == ">=") == (factor > 0)
        return Condition(">=", ceil(edge)) if is_upward else Condition("<=", floor(edge))
    if edge.denominator == 1:
        return Condition(on.test, int(edge))
    return _NO_FACE if on.test == "=" else _EVERY_FACE


def _with_dice(node: Node, dice: list[Node | None]) -> Node | None:
    """The arithmetic with each pool replaced by the next of `dice`. None leaves a pool out."""
    if isinstance(node, Pool):
        return dice.pop(0)
    if not isinstance(node, Sum | Product):
        return node
    parts = [(sign, _with_dice(term, dice)) for sign, term in node.terms]
    terms = tuple(Term(sign, part) for sign, part in parts if part)
    if not terms or (isinstance(node, Product) and len(terms) < len(parts)):
        return None
    return terms[0].node if len(terms) == 1 and terms[0].sign == "+" else replace(node, terms=terms)


def compared(comparison: Comparison) -> Node:
    """A comparison after a bonus, as in 3d6+1>4, adds the bonus to each die."""
    test = _INCLUSIVE.get(comparison.test, comparison.test)
    pools, bonus = _dice_and_bonus(comparison.left)
    if len(pools) == 1 and pools[0].how_many != Number(1) and isinstance(comparison.right, Number):
        return replace(pools[0], counted=Condition(test, comparison.right.value - bonus))
    return replace(comparison, test=test)


def _dice_and_bonus(node: Node) -> tuple[list[Pool], int]:
    """The pools and the number that a node adds up. No pools, if it is anything else."""
    pools, bonus = [], 0
    for sign, term in signed_terms(node):
        if isinstance(term, Number):
            bonus += sign * term.value
        elif isinstance(term, Pool) and sign > 0 and not term.counted:
            pools.append(term)
        else:
            return [], 0
    return pools, bonus


def _chosen_as(group: Group, pool: Pool) -> Pool:
    pool = reduce(with_keep, group.keeps, pool)
    return replace(pool, counted=group.counted, failing=group.failing)


def _with_choice(reader: Reader, dice: Modified) -> Modified | None:
    """The dice with one more keep, target number or failure, if one is next."""
    keep: Keep | None = modifiers.keep(reader)
    if keep:
        return replace(dice, keeps=(*dice.keeps, keep))
    if not dice.counted and reader.next in tuple("<>=≥≤"):
        return replace(dice, counted=_condition(reader))
    if reader.touching and reader.next == "f" and not dice.failing:
        if not dice.counted:
            reader.fail("Failures need a target number before them, as in 5d10>8f1.")
        reader.take("f")
        return replace(dice, failing=Failing(_condition(reader), "one less"))
    return None


def _condition(reader: Reader) -> Condition:
    test, value, _ = modifiers.condition(reader, "5d10>8 or 2d6r<2")
    return Condition(_INCLUSIVE.get(test, test), value)


def _reroll(reader: Reader, before: Reroll | None) -> Reroll:
    at, once = reader.last_end - 1, reader.take("o")
    if reader.next == "r":
        mend = reader.with_change(at, at + 1, "")
        reader.fail("In Roll20, r rerolls for ever and there is no rr. Write r.", at, mend)
    on = _condition(reader) if modifiers.names_faces(reader) else Condition("=", 1)
    if before is None:
        return Reroll(on, once)
    if before.once != once:
        reader.fail("This mixes r and ro on the same dice. Use one kind.", at)
    return Reroll(modifiers.either(reader, before.on, on), once)
