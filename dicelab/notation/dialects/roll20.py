"""Roll20's modifiers. They apply in one order however they are written."""

from dataclasses import replace
from typing import TypeVar

from dicelab.notation.parser import modifiers
from dicelab.notation.parser.reader import Reader
from dicelab.notation.tree.nodes import (
    Ask,
    Comparison,
    Group,
    Node,
    Number,
    Pool,
    Sum,
    Term,
    signed_terms,
)
from dicelab.notation.tree.steps import Condition, Explode, Failing, Keep, Reroll, Step

Modified = TypeVar("Modified", Pool, Group)

_INCLUSIVE = {">": ">=", "<": "<="}


def with_modifiers(reader: Reader, pool: Pool) -> Pool:
    while reader.touching or reader.next in tuple("<>=≥≤"):
        if reader.take("r"):
            pool = replace(pool, reroll=_reroll(reader, pool.reroll))
        elif not pool.explode and reader.take("!"):
            into_same_die, penalty = reader.take("!"), int(reader.touching and reader.take("p"))
            on = _condition(reader) if modifiers.names_faces(reader) else None
            pool = replace(pool, explode=Explode(on, into_same_die, penalty=penalty))
        elif reader.take("cs") or reader.take("cf"):
            _condition(reader)  # these only colour the result
        elif reader.take("s"):
            _ = reader.touching and (reader.take("a") or reader.take("d"))  # and these sort it
        elif (chosen := _with_choice(reader, pool)) is not None:
            pool = chosen
        else:
            break
    if reader.touching and reader.word:
        reader.fail_on_stranger()
    if pool.explode and not pool.explode.is_usual:
        later: tuple[Step, ...] = (pool.explode._replace(reroll=pool.reroll), *pool.keeps)
        return replace(pool, explode=None, keeps=(), later=later)
    return pool


def with_group_modifiers(reader: Reader, group: Group) -> Node:
    """With commas, each total is a die. Without, the modifiers look at the dice inside."""
    while (chosen := _with_choice(reader, group)) is not None:
        group = chosen
    pools, bonus = _dice_and_bonus(group.members[0])
    if len(group.members) > 1 or not pools or not (group.keeps or group.counted):
        return group
    parts: list[Node]
    if len(pools) > 1 and group.keeps:
        keep = group.keeps[0]
        if len(group.keeps) > 1 or not keep.keeps or group.counted:
            reader.fail("Among mixed dice, use one kh or kl alone, as in {4d6+3d8}kh2.", group.at)
        question = "highest" if keep.highest else "lowest"
        parts = [Ask(question, tuple(pools), Number(keep.dice), at=group.at)]
    else:
        parts = [_chosen_as(group, pool, bonus) for pool in pools]
    parts += [Number(bonus)] if bonus and not group.counted else []
    return Sum(tuple(Term("+", part) for part in parts)) if len(parts) > 1 else parts[0]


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


def _chosen_as(group: Group, pool: Pool, bonus: int) -> Pool:
    def shifted(on: Condition) -> Condition:
        return on._replace(value=on.value - bonus)

    if pool.later:
        pool = replace(pool, later=(*pool.later, *group.keeps))
    else:
        pool = replace(pool, keeps=(*pool.keeps, *group.keeps))
    failing = group.failing and group.failing._replace(on=shifted(group.failing.on))
    return replace(pool, counted=group.counted and shifted(group.counted), failing=failing)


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
