"""Every released name keeps its arguments and members. Optional arguments may be added."""

import inspect
from enum import Enum
from pathlib import Path

import pytest

import dicelab

# A line for each name and each member, as `described` writes them.
RELEASED = (Path(__file__).parent / "public_api.txt").read_text("utf-8").splitlines()
OPERATORS = [
    "add",
    "radd",
    "sub",
    "rsub",
    "mul",
    "rmul",
    "floordiv",
    "rfloordiv",
    "neg",
    "iter",
    "next",
]


def parameters(function):
    """Without annotations, which name private aliases."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return str(inspect.Signature(bare))


def described(name):
    value = getattr(dicelab, name)
    if not inspect.isclass(value):
        yield name + parameters(value)
        return
    bases = [base.__name__ for base in (tuple, str, ValueError) if issubclass(value, base)]
    if issubclass(value, Enum):
        yield f"{name} is {bases}"
        yield from (f"{name}.{each.name} = {each.value!r}" for each in value)
        return
    yield f"{name} is {bases}"
    fields = getattr(value, "_fields", None) or getattr(value, "__dataclass_fields__", ())
    yield from (f"{name}.{field} is field {n}" for n, field in enumerate(fields) if field[0] != "_")
    if name in ("Distribution", "DiceError", "LimitError"):
        yield name + parameters(value)
    for member in vars(value):
        if member not in fields and (member[0] != "_" or member.strip("_") in OPERATORS):
            found = getattr(value, member)
            yield f"{name}.{member}" + (parameters(found) if callable(found) else "")


def extends(line, released):
    """Whether the line is the released one, or that with more optional arguments."""
    added = line.removeprefix(released[:-1] + ", ")
    return line == released or (
        added != line and all("=" in each or each == "*" for each in added[:-1].split(", "))
    )


def name_in(line):
    return line.replace("(", " ").replace(".", " ").split()[0]


def test_the_names_are_those_released():
    assert sorted(dicelab.__all__) == sorted(set(map(name_in, RELEASED)))
    assert len(dicelab.__all__) == 102


@pytest.mark.parametrize("name", dicelab.__all__)
def test_arguments_and_members_are_kept(name):
    now = list(described(name))
    released = [line for line in RELEASED if name_in(line) == name]
    assert [old for old in released if not any(extends(line, old) for line in now)] == []


def test_members_that_constructors_set():
    error, search = dicelab.LimitError("Too big.", "STEPS"), dicelab.find_dice("2d2")
    assert {"message", "position", "mend", "line", "column", "limit"} <= set(dir(error))
    assert {"progress", "complete", "reason"} <= set(dir(search))
