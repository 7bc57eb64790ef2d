"""How each changing number of a game is labelled and drawn."""

from typing import Literal

from dicelab.notation.english.idioms import RUN, SEEN, SUCCESSES, goal_of
from dicelab.notation.tree.nodes import (
    Call,
    Changing,
    Choice,
    Comparison,
    Logic,
    Name,
    Node,
    Number,
    Repeat,
)
from dicelab.notation.tree.walk import names_in, standalone

# A flag is ticked or not. The others are bars, and a running number also shows each change.
Role = Literal["flag", "running", "replaced"]

_LABELS = {RUN.name: "in a row", SEEN.name: "faces seen"}


def label_of(number: Changing, repeat: Repeat) -> str:
    if _waits_for_one(repeat):
        return "success"
    return _LABELS.get(number.name, number.name.partition("#")[0])


def role_of(number: Changing, repeat: Repeat) -> Role:
    flags = {Name(number.name)}
    for name, node in repeat.definitions:
        if _is_0_or_1(node, flags):
            flags.add(Name(name))
    if _waits_for_one(repeat) or (
        _is_0_or_1(number.first, set()) and _is_0_or_1(number.next, flags)
    ):
        return "flag"
    is_running = number.name in names_in(standalone(repeat.definitions, number.next))
    return "running" if is_running else "replaced"


def _waits_for_one(repeat: Repeat) -> bool:
    return goal_of(repeat) == (SUCCESSES, 1)


def _is_0_or_1(node: Node, flags: set[Name]) -> bool:
    match node:
        case Number():
            return node.value in (0, 1)
        case Choice(outcomes=parts) | Call("min" | "max", parts):
            return all(_is_0_or_1(part, flags) for part in parts)
    return isinstance(node, Comparison | Logic) or node in flags
