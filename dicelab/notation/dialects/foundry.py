"""Foundry's modifiers. They apply in the order written."""

import re
from dataclasses import replace
from typing import TypeVar

from dicelab.notation.parser import faces, modifiers
from dicelab.notation.parser.reader import Reader
from dicelab.notation.tree.nodes import Die, Group, Pool
from dicelab.notation.tree.steps import (
    OPPOSITES,
    Clamp,
    Condition,
    Explode,
    Failing,
    Keep,
    Reroll,
    Step,
)

Modified = TypeVar("Modified", Pool, Group)

_LIMITED = re.compile(r"[0-9]++[<>=]")
_SCORING = re.compile(r"c[sf]|[ds]f|even|odd")
_LOWEST = Condition("=", 1)


def with_modifiers(reader: Reader, pool: Pool) -> Pool:
    while reader.touching and not reader.match(_SCORING) and (step := _step(reader)):
        pool = _with_step(pool, step)
    die = pool.die
    top = Condition("=", max(high for _, high, _ in die.faces)) if isinstance(die, Die) else None
    return _with_scoring(reader, pool, top)


def with_group_modifiers(reader: Reader, group: Group) -> Group:
    while reader.touching and not reader.match(_SCORING) and (keep := modifiers.keep(reader)):
        group = replace(group, keeps=(*group.keeps, keep))
    return _with_scoring(reader, group, None)


def _step(reader: Reader) -> Step | None:
    at = reader.at
    if reader.take("r"):
        once = not reader.take("r")
        if reader.next == "o":
            mend = reader.with_change(reader.at, reader.at + 1, "")
            reader.fail("In Foundry, r rerolls once and there is no ro. Write r.", at, mend)
        if reader.match(_LIMITED):
            reader.fail("A limit on the number of rerolls is not supported. Leave it out.")
        return Reroll(_condition(reader) or _LOWEST, once)
    if reader.take("x"):
        once = reader.touching and reader.take("o")
        most = reader.number("") if reader.touching and reader.match(_LIMITED) else None
        faces.check_count(0, most or 0, at)
        return Explode(_condition(reader), into_same_die=False, once=once, most=most)
    if reader.next == "!" and not reader.sees("!="):
        mend = reader.with_change(at, at + 1, "x")
        reader.fail("In Foundry, dice explode with x. Write x for this !.", mend=mend)
    return modifiers.clamp(reader) or modifiers.keep(reader)


def _with_step(pool: Pool, step: Step) -> Pool:
    """The step takes its usual place, which the fast methods know, if that means the same."""
    match step:
        case Reroll() if not pool.steps:
            return replace(pool, reroll=step)
        case Explode(is_usual=True) if not pool.steps:
            return replace(pool, explode=step)
        case Clamp() if not (pool.keeps or pool.later):
            return replace(pool, clamps=(*pool.clamps, step))
        case Keep() if not pool.later:
            return replace(pool, keeps=(*pool.keeps, step))
    return replace(pool, later=(*pool.later, step))


def _with_scoring(reader: Reader, dice: Modified, top: Condition | None) -> Modified:
    failures = None  # the dice that a bare df or sf means
    while reader.touching and (found := reader.match(_SCORING)):
        at, word = reader.at, found[0]
        reader.take(word)
        if dice.failing or (dice.counted and word not in ("df", "sf")):
            reader.fail("Use one count, and then one df or sf at most. Remove this.", at)
        if word in ("even", "odd"):
            dice = replace(dice, counted=Condition("remainder", int(word == "odd")))
        elif word in ("df", "sf"):
            on = _condition(reader) or failures or _LOWEST
            dice = replace(dice, failing=Failing(on, "minus one" if word == "df" else "minus face"))
        elif counted := _condition(reader) or (top if word == "cs" else _LOWEST):
            failures = counted if word == "cf" else counted._replace(test=OPPOSITES[counted.test])
            dice = replace(dice, counted=counted)
        else:
            reader.fail("Say which results count, as in cs>=5.")
    if reader.touching and reader.word:
        if (dice.counted or dice.failing) and reader.next in "rxkdm":
            reader.fail("This comes after the count. Move it before, as in 5d10x10cs>=8.")
        reader.fail_on_stranger()
    return dice


def _condition(reader: Reader) -> Condition | None:
    return modifiers.condition(reader, "5d10x>=9") if modifiers.names_faces(reader) else None
