"""The numbers at the top level of a program, which a caller or a slider may change."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from dicelab import limits
from dicelab.anydice.parser.parse import parse_program
from dicelab.anydice.parser.tree import Assign, Define, Integer, Loop, Program, parts_of
from dicelab.errors import DiceError, bounded_number


class ProgramConstant(NamedTuple):
    """A statement such as `BONUS: 5`. The number is `text[start:end]`."""

    name: str
    value: int
    start: int
    end: int


def program_constants(text: str) -> list[ProgramConstant]:
    """Each number that the top level gives to a variable, and never replaces.

    >>> program_constants("BONUS: 5 output d20 + BONUS")
    [ProgramConstant(name='BONUS', value=5, start=7, end=8)]
    """
    return _constants(parse_program(text))


def with_constants(text: str, values: Mapping[str, int]) -> str:
    """The program with other numbers written in.

    >>> with_constants("BONUS: 5 output d20 + BONUS", {"BONUS": -2})
    'BONUS: -2 output d20 + BONUS'
    """
    for constant in reversed(_changed(parse_program(text), values)):
        text = f"{text[: constant.start]}{constant.value}{text[constant.end :]}"
    return text


def overridden(program: Program, values: Mapping[str, int]) -> Program:
    """The tree with other numbers, its positions still those of the text as it was given."""
    new = {each.name: Integer(*each[1:]) for each in _changed(program, values)}
    return tuple(
        each._replace(value=new[each.name])
        if isinstance(each, Assign) and each.name in new
        else each
        for each in program
    )


def _constants(program: Program) -> list[ProgramConstant]:
    outside_functions = tuple(each for each in program if not isinstance(each, Define))
    times_set = Counter(
        part.name for part in parts_of(outside_functions) if isinstance(part, Assign | Loop)
    )
    return [
        ProgramConstant(each.name, *each.value)
        for each in program
        if isinstance(each, Assign) and isinstance(each.value, Integer)
        if times_set[each.name] == 1 and abs(each.value.value) <= limits.NUMBER
    ]


def _changed(program: Program, values: Mapping[str, int]) -> list[ProgramConstant]:
    if not isinstance(values, Mapping):
        raise DiceError('Give the constants as a mapping, such as {"BONUS": 3}.')
    constants = {each.name: each for each in _constants(program)}
    for name in values:
        if name not in constants:
            others = f"It has {', '.join(constants)}." if constants else "It has none."
            raise DiceError(
                f"The program has no constant {name}: a number that is set once, outside any "
                f"function or loop, as in BONUS: 5. {others}"
            )
    return [
        each._replace(value=bounded_number(values[name], name))
        for name, each in constants.items()
        if name in values
    ]
