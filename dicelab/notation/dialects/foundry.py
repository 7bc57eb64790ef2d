"""Foundry's modifiers. They apply in the order written.

Foundry's min and max set what a die counts for and leave its face alone, so later modifiers see
the face that was rolled. A Clamp step changes the face. It is used only where no later modifier
could tell the difference.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from dicelab import limits
from dicelab.errors import LimitError
from dicelab.notation.parser import modifiers
from dicelab.notation.parser.reader import Reader
from dicelab.notation.tree.checks import check_count
from dicelab.notation.tree.nodes import (
    Choice,
    Comparison,
    Definition,
    Die,
    Group,
    Name,
    Node,
    Number,
    Pool,
    Rule,
    Sides,
    Sum,
    Term,
)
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
from dicelab.notation.tree.walk import Modified, with_keep

_LIMITED = re.compile(r"[0-9]++[<>=]")
_SCORING = re.compile(r"c[sf]|[ds]f|even|odd")
_LOWEST = Condition("=", 1)


def with_modifiers(reader: Reader, pool: Pool) -> Pool:
    steps: list[Step] = []
    while reader.touching and not reader.match(_SCORING) and (step := _step(reader)):
        steps.append(step)
    return _with_steps(reader, _with_scoring(reader, pool, _top(pool.die)), steps)


def with_group_modifiers(reader: Reader, group: Group) -> Group:
    while reader.touching and not reader.match(_SCORING) and (keep := _keep(reader)):
        group = with_keep(group, keep)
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
        check_count(0, most or 0, at)
        return Explode(_condition(reader), into_same_die=False, once=once, most=most)
    if reader.next == "!" and not reader.sees("!="):
        mend = reader.with_change(at, at + 1, "x")
        reader.fail("In Foundry, dice explode with x. Write x for this !.", mend=mend)
    return modifiers.clamp(reader) or _keep(reader)


def _keep(reader: Reader) -> Keep | None:
    """Foundry takes 0 for a missing number, which means 1."""
    keep = modifiers.keep(reader)
    return keep and keep._replace(dice=keep.dice or 1)


def _with_steps(reader: Reader, pool: Pool, steps: Sequence[Step]) -> Pool:
    if pool.counted:  # a count replaces whatever min and max made a die count for
        steps = [step for step in steps if not isinstance(step, Clamp)]
    # Each min or max is checked against every step after it.
    if len(steps) > limits.NESTING and any(isinstance(step, Clamp) for step in steps):
        message = (
            f"This is past the limit of {limits.NESTING} modifiers with min or max. Use fewer."
        )
        raise LimitError(message, "NESTING", pool.at)
    steps = [
        step
        for place, step in enumerate(steps)
        if not (isinstance(step, Clamp) and _is_overridden(step, steps[place + 1 :], pool.die))
    ]
    if any(
        isinstance(step, Clamp) and _is_noticed(step, steps[place + 1 :], pool)
        for place, step in enumerate(steps)
    ):
        return replace(pool, die=_one_die(reader, pool, steps), failing=None)
    return reduce(_with_step, steps, pool)


def _is_overridden(clamp: Clamp, later: Sequence[Step], die: Node) -> bool:
    """Whether every die that it changes is then rerolled, or changed by another min or max."""
    low, high = _changed_faces(clamp, die)
    throw = next((step for step in later if isinstance(step, Reroll | Explode)), None)
    tests = [_beyond(step) for step in later if isinstance(step, Clamp)]
    tests += [throw.on] if isinstance(throw, Reroll) else []
    return low <= high and any(_verdicts(on, low, high) == {True} for on in tests)


def _is_noticed(clamp: Clamp, later: Sequence[Step], pool: Pool) -> bool:
    """Whether a later modifier may treat a changed die's face and its value differently."""
    low, high = _changed_faces(clamp, pool.die)
    if low > high:
        return False
    low, high = min(low, clamp.value), max(high, clamp.value)
    has_new_dice = False
    for step in later:
        if isinstance(step, Keep):
            # Clamping keeps the dice in order, but not in order with those thrown afterwards.
            if has_new_dice:
                return True
            continue
        on = _beyond(step) if isinstance(step, Clamp) else step.on or _top(pool.die)
        if on is None or len(_verdicts(on, low, high)) > 1:
            return True
        has_new_dice |= not isinstance(step, Clamp)
    if not pool.failing:
        return False
    fails = _verdicts(pool.failing.on, low, high)
    return True in fails if pool.failing.cost == "minus face" else len(fails) > 1


def _one_die(reader: Reader, pool: Pool, steps: Sequence[Step]) -> Rule:
    """What one die and any that it leads to count for, as a rule that names its real face."""
    first = next(place for place, step in enumerate(steps) if isinstance(step, Clamp))
    before, after = steps[:first], steps[first:]
    throws = [step for step in after if not isinstance(step, Clamp)]
    is_alone = all(isinstance(step, Reroll) for step in before) and not any(
        isinstance(step, Keep) or (isinstance(step, Explode) and step.most is not None)
        for step in throws
    )
    if not is_alone or len(throws) > 1:
        reader.fail(
            "In Foundry, what follows min or max sees the face that was rolled, and that is not "
            "supported with this mix of modifiers. Put min or max last, as in 4d6r1kh3min2.",
            pool.at,
        )
    single = Pool(Number(1), pool.die, at=pool.at, end=reader.last_end)
    face = Name(f"the face#{reader.last_end}.{len(after)}", pool.at)

    def shows(on: Condition | None) -> Node:
        if on is None and isinstance(pool.die, Sides):
            return Comparison("=", face, pool.die.count, pool.at)
        test, value, _ = on or _top(pool.die) or _LOWEST
        return Comparison(test, face, Number(value), pool.at)

    # The last modifier that matches a face decides what it counts for.
    cases: list[tuple[Node, Node]] = [
        (shows(_beyond(step)), Number(step.value))
        for step in after[::-1]
        if isinstance(step, Clamp)
    ]
    if pool.failing:
        cost = Number(-1) if pool.failing.cost == "minus one" else Sum((Term("-", face),))
        cases.insert(0, (shows(pool.failing.on), cost))
    extras: list[Term] = []
    for throw in throws:
        rest = after[after.index(throw) + 1 :]
        if isinstance(throw, Reroll):
            again: list[Step] = [] if throw.once else [throw]
            new = _with_steps(reader, replace(single, failing=pool.failing), [*again, *rest])
            cases.insert(0, (shows(throw.on), new))
        elif isinstance(throw, Explode):
            again = [] if throw.once else [throw._replace(most=throw.depth - 1)]
            new = _with_steps(reader, replace(single, failing=pool.failing), [*again, *rest])
            extras.append(Term("+", Choice((shows(throw.on),), (new, Number(0)))))
    tests, outcomes = zip(*cases)
    value = Choice(tests, (*outcomes, face))
    rolled = Definition(face.name, reduce(_with_step, before, single))
    return Rule((rolled,), Sum((Term("+", value), *extras)) if extras else value)


def _top(die: Node) -> Condition | None:
    return Condition("=", die.highest) if isinstance(die, Die) else None


def _beyond(clamp: Clamp) -> Condition:
    return Condition("<" if clamp.bound == "min" else ">", clamp.value)


def _changed_faces(clamp: Clamp, die: Node) -> tuple[int, int]:
    """The lowest and the highest. If there are none, the first is the greater."""
    low, high = 1, limits.NUMBER
    if isinstance(die, Die):
        low, high = die.lowest, die.highest
    if clamp.bound == "min":
        return low, min(high, clamp.value - 1)
    return max(low, clamp.value + 1), high


def _verdicts(on: Condition, low: int, high: int) -> set[bool]:
    """What a comparison says of the faces from low to high. It changes only at its own value."""
    return {on.matches(face) for face in (low, min(max(on.value, low), high), high)}


def _with_step(pool: Pool, step: Step) -> Pool:
    """The step takes its usual place, which the fast methods know, if that means the same."""
    match step:
        case Reroll() if not pool.steps:
            return replace(pool, reroll=step)
        case Explode(is_usual=True) if not pool.steps:
            return replace(pool, explode=step)
        case Clamp() if not (pool.keeps or pool.later):
            return replace(pool, clamps=(*pool.clamps, step))
        case Keep():
            return with_keep(pool, step)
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
        reader.fail_on_unexpected()
    return dice


def _condition(reader: Reader) -> Condition | None:
    return modifiers.condition(reader, "5d10x>=9") if modifiers.names_faces(reader) else None
