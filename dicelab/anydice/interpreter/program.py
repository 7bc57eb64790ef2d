"""The exact outputs of an AnyDice program."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from dicelab.anydice.hints.mends import with_mend
from dicelab.anydice.interpreter.machine import Machine
from dicelab.anydice.interpreter.statements import action
from dicelab.anydice.parser.constants import overridden
from dicelab.anydice.parser.names import UnknownName
from dicelab.anydice.parser.parse import parse_program
from dicelab.budget import budgeted
from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.exact.reprs import record_repr

_SMALLER = "Use fewer dice, shorter loops or a lower function depth."


class ProgramOutput(NamedTuple):
    """`missing` is the chance of no result, and `distribution` is what happens given one."""

    name: str
    distribution: Distribution | None
    missing: Fraction

    def __repr__(self) -> str:
        return record_repr(self)


def run_program(text: str, constants: Mapping[str, int] | None = None) -> list[ProgramOutput]:
    """One answer for each `output` that the program reaches.

    >>> run_program('N: 1 output Nd2 named "[N] coins"', {"N": 2})[0][:2]
    ('2 coins', Distribution({2: 1, 3: 2, 4: 1}))
    """
    program = parse_program(text)
    if constants is not None:
        program = overridden(program, constants)
    with budgeted(mend=_SMALLER):
        machine = Machine()
        try:
            action(program, machine)()
        except UnknownName as error:
            raise with_mend(error, text) from None
        finally:
            machine.clear_cache()
    if not machine.outputs:
        raise DiceError("This program outputs nothing. Add a line such as output 2d6.", 0)
    return [
        ProgramOutput(
            name, from_ways(die.faces) if die.faces else None, 1 - Fraction(die.result_chance)
        )
        for name, die in machine.outputs
    ]
