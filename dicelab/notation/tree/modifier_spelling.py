"""The modifiers of a pool or a group, in the notation."""

import re

from dicelab.notation.tree.nodes import Group, Number, Pool
from dicelab.notation.tree.steps import Clamp, Condition, Explode, Keep, Reroll, Step, kept_ranks


class UnwritableError(Exception):
    """English and the dialects can say a few things that the notation cannot."""


def with_modifiers(dice: str, node: Pool | Group) -> str:
    """`dice` is the node as it is written without them."""
    if node.failing or _keeps_too_many(node) or (isinstance(node, Pool) and not _is_in_order(node)):
        raise UnwritableError
    steps = node.steps if isinstance(node, Pool) else node.keeps
    text, on = dice + "".join(map(_step, steps)), node.counted
    if on and on.test == "remainder" and not on.others and re.fullmatch("[0-9]*d[0-9]+", text):
        return f"foundry({text}{'odd' if on.value else 'even'})"
    return text + (f"cs{_faces(on)}" if on else "")


def _is_in_order(pool: Pool) -> bool:
    """The only later steps that the notation can say are one explosion, and keeps after it."""
    if not pool.later:
        return True
    first, *others = pool.later
    return (
        isinstance(first, Explode)
        and first.reroll == pool.reroll
        and not (pool.explode or pool.clamps or pool.keeps)
        and all(isinstance(step, Keep) for step in others)
    )


def _keeps_too_many(node: Pool | Group) -> bool:
    """The dialects allow that, and the notation does not."""
    if isinstance(node, Group):
        dice, keeps = len(node.members), node.keeps
    elif isinstance(node.how_many, Number) and not (
        node.explode and not node.explode.into_same_die
    ):
        dice, keeps = node.how_many.value, tuple(s for s in node.steps if isinstance(s, Keep))
    else:
        return False
    return any(keep.dice > kept_ranks(keeps[:n], dice)[1] for n, keep in enumerate(keeps))


def _faces(on: Condition) -> str:
    if on.others or on.test == "remainder":
        raise UnwritableError
    test = {"=": "=" * (on.value < 0) * 2, "!=": "≠"}.get(on.test, on.test)
    return f"{test}{on.value}"


def _step(step: Step) -> str:
    match step:
        case Reroll(once=True):
            return f"ro{_faces(step.on)}"
        case Reroll():
            return "".join(f"rr{_faces(on)}" for on in step.on.alternatives)
        case Clamp():
            return f"{step.bound}{step.value}"
        case Keep():
            return f"{'k' if step.keeps else 'd'}{'h' if step.highest else 'l'}{step.dice}"
    if step.most is not None or (step.once and (step.into_same_die or step.penalty)):
        raise UnwritableError
    mark = "xo" if step.once else "!" + "!" * step.into_same_die + "p" * step.penalty
    return mark + (_faces(step.on) if step.on else "")
