"""What an `output` statement adds to the program's answers."""

import re

from dicelab import limits
from dicelab.anydice.interpreter.machine import Machine
from dicelab.anydice.interpreter.values import SHORT, Dice, Value, as_dice, die_with, in_full
from dicelab.errors import LimitError

_VARIABLE = re.compile(r"\[([A-Z_]+)\]")


def show(value: Value, label: str | None, machine: Machine) -> None:
    if len(machine.outputs) >= limits.PROGRAM_OUTPUTS:
        raise LimitError(
            f"This would pass the limit of {limits.PROGRAM_OUTPUTS:,} outputs. "
            "Loop over fewer numbers.",
            "PROGRAM_OUTPUTS",
        )
    die = (die_with(value) if isinstance(value, tuple) else as_dice(value)).total
    if die.faces and max(-next(iter(die.faces)), next(reversed(die.faces))) > limits.NUMBER:
        raise LimitError(
            f"A total of this output passes the limit of {limits.NUMBER:,}. Use smaller numbers.",
            "NUMBER",
        )
    name = _filled(label, machine) if label else f"output {len(machine.outputs) + 1}"
    machine.owed += 200 + 3 * len(name) + len(die.faces)
    machine.outputs.append((name, die))


def _filled(label: str, machine: Machine) -> str:
    def written(match: re.Match[str]) -> str:
        place = machine.places.get(match[1])
        value = None if place is None else machine.cells[place]
        return match[0] if value is None else _written(value)

    return _VARIABLE.sub(written, label)


def _written(value: Value) -> str:
    if isinstance(value, int):
        return str(value)
    if not isinstance(value, Dice):
        shown = ", ".join(map(str, (numbers := in_full(value))[:SHORT]))
        return "{" + shown + (", …}" if len(numbers) > SHORT else "}")
    count, faces = value.count if value.count > 1 else "", value.faces
    if not faces:
        return "d{}"
    low, high = next(iter(faces)), next(reversed(faces))
    is_ordinary = low == 1 and high == len(faces) and len(set(faces.values())) == 1
    return f"{count}d{high}" if is_ordinary else f"{count}d{{{low} to {high}}}"
