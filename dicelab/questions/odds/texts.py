"""A whole text, list or rule, as the rolls that it draws."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple, TypeVar

from dicelab import limits
from dicelab.errors import DiceError, LimitError
from dicelab.notation.advice.kinds import SetAside, Span
from dicelab.notation.english.wording.subjects import in_few_words
from dicelab.notation.parser.reader import EXAMPLES
from dicelab.notation.parser.rules import Constants, Read, RuleReader
from dicelab.notation.parser.statements import Statement, is_rule, statements_in
from dicelab.notation.tree.nodes import ROUNDS
from dicelab.paste.lists.reader import Line, read_list

Thing = TypeVar("Thing")


class OutputLine(NamedTuple):
    name: str
    text: str
    line: int
    read: Read
    # False for a roll that is not in the text letter for letter, such as a quoted cell's.
    is_in_place: bool = True
    notes: tuple[Span, ...] = ()  # a rule's notes, on this line or on lines that draw nothing
    set_aside: tuple[SetAside, ...] = ()  # a list's titles and the like, above this line


def read_text(
    text: str, constants: Constants, dialect: str | None
) -> tuple[list[OutputLine], RuleReader]:
    """Each line that draws, and each definition that has a fault."""
    reader = RuleReader(text, constants, dialect)
    drawn = _of_rule(reader) if is_rule(text) else _of_list(reader)
    if not drawn:
        raise DiceError(f"There is no roll here. {EXAMPLES}", 0)
    return list(map(_named_for_its_count, drawn)), reader


def _named_for_its_count(drawn: OutputLine) -> OutputLine:
    """The words "draw 3 from a bag of …" do not say what is counted, so its name must."""
    tree, has_no_name = drawn.read.tree, drawn.name == " ".join(drawn.text.split())
    if isinstance(tree, DiceError) or not (drawn.read.is_english and has_no_name):
        return drawn
    return drawn._replace(name=in_few_words(tree) or drawn.name)


def _of_rule(reader: RuleReader) -> list[OutputLine]:
    text, statements = reader.text, statements_in(reader.text)
    rolls = [each for each in statements if each.is_drawn]
    if not rolls:  # then a repeat draws its rounds, and any other text its definitions
        has_repeat = any(each.role for each in statements)
        rolls = [each for each in statements if each.role == "end" or not has_repeat]
    if len(rolls) > limits.ROLLS:
        message = f"There are {len(rolls)} rolls, past the limit of {limits.ROLLS}. Remove some."
        raise LimitError(message, "ROLLS", rolls[limits.ROLLS].start)
    drawn, starts = [], {each.start for each in rolls}
    for read in reader.read(statements):
        statement = read.statement
        if statement.start in starts or isinstance(read.tree, DiceError):
            roll = text[statement.roll_start : statement.end].strip()
            roll = ROUNDS if statement.role == "end" else roll
            name = statement.label or statement.defines or " ".join(roll.split())
            line = len((text[: statement.start] + "^").splitlines())
            drawn.append(OutputLine(name, roll, line, reader.drawn(read)))
    ends = [_line_end(text, each.read.statement.end) for each in drawn]
    notes = _shared_out(((span[0], span) for span in reader.idle_notes()), ends)
    return [each._replace(notes=own) for each, own in zip(drawn, notes)]


def _line_end(text: str, at: int) -> int:
    return at + len([*text[at:].splitlines(), ""][0])


def _shared_out(things: Iterable[tuple[int, Thing]], places: list[int]) -> list[tuple[Thing, ...]]:
    """Each thing goes to the first place that is not before its own, or else to the last."""
    shares: list[list[Thing]] = [[] for _ in places]
    for place, thing in things if places else ():
        shares[min(bisect_left(places, place), len(places) - 1)].append(thing)
    return list(map(tuple, shares))


def _of_list(reader: RuleReader) -> list[OutputLine]:
    rows = reader.text.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, rows))]
    drawn = []
    listed = read_list(reader.text)
    for line in listed.lines:
        start, found = starts[line.number - 1], rows[line.number - 1].rfind(line.roll)
        if found < 0:
            read = _read_apart(reader, line, start)
        else:
            read = reader.read_one(Statement(start, start + found, start + found + len(line.roll)))
        drawn.append(OutputLine(line.name, line.roll, line.number, read, found >= 0))
    aside = ((each.number, SetAside(f"“{each.text}”: {each.note}")) for each in listed.set_aside)
    shares = _shared_out(aside, [each.line for each in drawn])
    return [each._replace(set_aside=own) for each, own in zip(drawn, shares)]


def _read_apart(reader: RuleReader, line: Line, start: int) -> Read:
    apart = RuleReader(line.roll, None, reader.dialect)
    apart.names = reader.names
    read = apart.read_one(Statement(0, 0, len(line.roll)))
    if isinstance(read.tree, DiceError):
        read.tree.position, read.tree.mend, read.tree.offers = start, None, ()
    return read._replace(statement=Statement(start, start, start))
