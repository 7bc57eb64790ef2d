"""A whole text, list or rule, as the rolls that it draws."""

from itertools import accumulate
from typing import NamedTuple

from dicelab import limits
from dicelab.errors import DiceError, LimitError
from dicelab.notation.parser.reader import EXAMPLES
from dicelab.notation.parser.rules import Constants, Read, RuleReader
from dicelab.notation.parser.statements import Statement, is_rule, statements_in
from dicelab.paste.lists.reader import Line, roll_lines


class Drawn(NamedTuple):
    name: str
    text: str
    line: int
    read: Read
    # False for a roll that is not in the text letter for letter, such as a quoted cell's.
    is_in_place: bool = True


def read_text(
    text: str, constants: Constants, dialect: str | None
) -> tuple[list[Drawn], RuleReader]:
    """Each line that draws, and each definition that has a fault."""
    reader = RuleReader(text, constants, dialect)
    drawn = _of_rule(reader) if is_rule(text) else _of_list(reader)
    if not drawn:
        raise DiceError(f"There is no roll here. {EXAMPLES}", 0)
    return drawn, reader


def _of_rule(reader: RuleReader) -> list[Drawn]:
    text, statements = reader.text, statements_in(reader.text)
    rolls = [each for each in statements if not each.defines] or statements
    if len(rolls) > limits.ROLLS:
        message = f"There are {len(rolls)} rolls, past the limit of {limits.ROLLS}. Remove some."
        raise LimitError(message, "ROLLS", rolls[limits.ROLLS].start)
    drawn = []
    for read in reader.read(statements):
        statement = read.statement
        if statement in rolls or isinstance(read.tree, DiceError):
            roll = text[statement.roll_start : statement.end].strip()
            name = statement.label or statement.defines or " ".join(roll.split())
            line = len((text[: statement.start] + "^").splitlines())
            drawn.append(Drawn(name, roll, line, reader.drawn(read)))
    return drawn


def _of_list(reader: RuleReader) -> list[Drawn]:
    rows = reader.text.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, rows))]
    drawn = []
    for line in roll_lines(reader.text):
        start, found = starts[line.number - 1], rows[line.number - 1].rfind(line.roll)
        if found < 0:
            read = _read_apart(reader, line, start)
        else:
            read = reader.read_one(Statement(start, start + found, start + found + len(line.roll)))
        drawn.append(Drawn(line.name, line.roll, line.number, read, found >= 0))
    return drawn


def _read_apart(reader: RuleReader, line: Line, start: int) -> Read:
    apart = RuleReader(line.roll, None, reader.dialect)
    apart.names = reader.names
    read = apart.read_one(Statement(0, 0, len(line.roll)))
    if isinstance(read.tree, DiceError):
        read.tree.position, read.tree.mend = start, None
    return read._replace(statement=Statement(start, start, start))
