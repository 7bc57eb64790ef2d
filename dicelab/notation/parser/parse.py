"""Text to the tree of one roll."""

from dicelab.errors import DiceError
from dicelab.notation.parser.rules import Constants, Read, RuleReader
from dicelab.notation.parser.statements import (
    Statement,
    has_definition,
    sole_statement,
    statements_in,
)
from dicelab.notation.tree.nodes import Node


def parse(text: str, constants: Constants = None, dialect: str | None = None) -> Node:
    """The roll, or the last statement of a rule.

    >>> parse(" 2 D6 ") == parse("n = 2; (n)d6")
    True
    """
    tree = last_roll(text, constants, dialect).tree
    if isinstance(tree, DiceError):
        raise tree.locate(text)
    return tree


def is_readable(text: str, may_lack_values: bool) -> bool:
    """
    >>> is_readable("d20 + MOD", False), is_readable("d20 + MOD", True), is_readable("d20 +", True)
    (False, True, False)
    """
    try:
        parse(text)
    except DiceError:
        if not may_lack_values:
            return False
        reader = RuleReader(text, None, None)
        whole = Statement(0, 0, len(text))
        reader.read_one(whole)
        trial = dict.fromkeys(reader.names.undefined, 1)
        return bool(trial) and not isinstance(
            RuleReader(text, trial, None).read_one(whole).tree, DiceError
        )
    return True


def last_roll(text: str, constants: Constants = None, dialect: str | None = None) -> Read:
    """The first statement that has a fault, or else the last."""
    reader = RuleReader(text, constants, dialect)
    statements = statements_in(text) if has_definition(text) else []
    if not statements or (not statements[0].defines and _is_one_roll(text)):
        statements = [sole_statement(text)]
    reads = reader.read(statements)
    if faulty := next((read for read in reads if isinstance(read.tree, DiceError)), None):
        return faulty
    reader.check_constants()
    return reader.drawn(reads[-1])


def _is_one_roll(text: str) -> bool:
    """A line end may fall inside a roll, so that its rest looks like a definition: "cs=5"."""
    read = RuleReader(text, None, None).read_one(Statement(0, 0, len(text)))
    return not (isinstance(read.tree, DiceError) or read.passed_over)
