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
from dicelab.notation.tree.spelling import notation_of
from dicelab.notation.tree.walk import has_dice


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
        read, lacks_values = _with_trial_values(text)
        return lacks_values and not isinstance(read.tree, DiceError)
    return True


def uses_english(text: str) -> bool:
    """Whether it is a roll that only the English grammar reads. Its constants need no values."""
    return _with_trial_values(text)[0].is_english


def _with_trial_values(text: str) -> tuple[Read, bool]:
    """The text as one roll, with 1 for each undefined constant; and whether there were any."""
    reader, whole = RuleReader(text, None, None), Statement(0, 0, len(text))
    read = reader.read_one(whole)
    if trial := dict.fromkeys(reader.names.undefined, 1):
        read = RuleReader(text, trial, None).read_one(whole)
    return read, bool(trial)


def in_words(text: str) -> Node | DiceError | None:
    """The roll, if it is in English and has dice; or the error, if that asks what was meant.

    >>> [bool(in_words(each)) for each in ("coin", "2 dice with advantage", "My dice", "two", "d6")]
    [True, True, False, False, False]
    """
    try:
        read = last_roll(text)
    except DiceError:
        return None
    if isinstance(read.tree, DiceError):
        return read.tree if read.tree.offers else None
    return read.tree if read.is_english and has_dice(read.tree) else None


def last_roll(text: str, constants: Constants = None, dialect: str | None = None) -> Read:
    """The first statement that has a fault, or else the last."""
    return _last_roll(RuleReader(text, constants, dialect))


def last_roll_and_notes(text: str) -> tuple[Read, list[tuple[int, int]]]:
    """With the stretches of the notes outside its statement."""
    reader = RuleReader(text, None, None)
    read = _last_roll(reader)
    inside = range(read.statement.roll_start, read.statement.end)
    return read, [span for span in reader.idle_notes() if span[0] not in inside]


def in_notation(text: str) -> str:
    """The text with its roll in the notation, if that is in English and can be so written.

    >>> in_notation("Stat: 4d6 drop lowest"), in_notation("4d6k3")
    ('Stat: 4d6dl1', '4d6k3')
    """
    read = last_roll(text)
    if isinstance(read.tree, DiceError) or not read.is_english:
        return text
    start, end = read.statement.roll_start, read.statement.end
    start = end - len(text[start:end].lstrip())
    written = notation_of(read.tree)
    return text[:start] + written + text[end:] if written and ";" not in written else text


def _last_roll(reader: RuleReader) -> Read:
    text = reader.text
    statements = statements_in(text) if has_definition(text) else []
    if not statements or (statements[0].is_drawn and _is_one_roll(text)):
        statements = [sole_statement(text)]
    reads = reader.read(statements)
    if faulty := next((read for read in reads if isinstance(read.tree, DiceError)), None):
        return faulty
    reader.check_constants()
    return reader.drawn(reads[-1])


def _is_one_roll(text: str) -> bool:
    """A line end may fall inside a roll, so that its rest looks like a definition: "cs=5"."""
    read = RuleReader(text, None, None).read_one(Statement(0, 0, len(text)))
    return not (isinstance(read.tree, DiceError) or read.passed_over or read.is_english)
