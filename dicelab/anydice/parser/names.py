"""The names in a program: its built-in functions, and what to say of a name that is unknown."""

from collections.abc import Collection
from difflib import get_close_matches

from dicelab.anydice.parser.tokens import shortened
from dicelab.anydice.parser.tree import (
    Assign,
    Define,
    FunctionCall,
    Loop,
    Program,
    Variable,
    parts_of,
)
from dicelab.errors import DiceError

# Each signature, with an example.
BUILT_IN = {
    "absolute ?": "[absolute d6 - d6]",
    "? contains ?": "[3d6 contains 6]",
    "count ? in ?": "[count {5, 6} in 4d6]",
    "explode ?": "[explode d6]",
    "highest ? of ?": "[highest 3 of 4d6]",
    "lowest ? of ?": "[lowest 1 of 2d20]",
    "middle ? of ?": "[middle 1 of 3d20]",
    "highest of ? and ?": "[highest of d6 and d8]",
    "lowest of ? and ?": "[lowest of d6 and d8]",
    "highest ? of ? and ?": "[highest 2 of 2d6 and d8]",
    "lowest ? of ? and ?": "[lowest 2 of 2d6 and d8]",
    "highest ? of ? and ? and ?": "[highest 2 of d6 and d8 and d10]",
    "lowest ? of ? and ? and ?": "[lowest 2 of d6 and d8 and d10]",
    "maximum of ?": "[maximum of 2d6]",
    "reverse ?": "[reverse {1, 2, 3}]",
    "sort ?": "[sort {2, 3, 1}]",
}


class UnknownName(DiceError):
    """A variable or a function is used where it has no meaning."""


def unknown_variable(variable: Variable, known: Collection[str]) -> UnknownName:
    name = shortened(variable.name)
    close = get_close_matches(name, list(known), 1, 0.75)
    hint = f"Did you mean {close[0]}? If not, give" if close else "Give"
    return UnknownName(
        f"{name} has no value here. {hint} it one on an earlier line, as in {name}: 3.", variable.at
    )


def unknown_function(call: FunctionCall, known: Collection[str]) -> UnknownName:
    close = get_close_matches(shortened(call.signature), list(known), 1, 0.65)
    nearest = f"The nearest is {BUILT_IN.get(close[0]) or _shown(close[0])}. " if close else ""
    return UnknownName(
        f"There is no function {_shown(call.signature)}. {nearest}"
        "Define one of your own above its first use, as in function: double X:n { result: 2 * X }.",
        call.at,
    )


def _shown(signature: str) -> str:
    return f"[{shortened(signature.replace('?', '…'))}]"


def never_defined(program: Program) -> list[Variable | FunctionCall]:
    """Each use of a name that nothing in the program defines."""
    parts = list(parts_of(program))
    functions = {part.signature for part in parts if isinstance(part, Define)} | BUILT_IN.keys()
    variables = {part.name for part in parts if isinstance(part, Assign | Loop)}
    variables.update(*(part.parameters for part in parts if isinstance(part, Define)))
    return [
        part
        for part in parts
        if (isinstance(part, Variable) and part.name not in variables)
        or (isinstance(part, FunctionCall) and part.signature not in functions)
    ]
