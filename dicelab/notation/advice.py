"""What to say beside a roll that may not mean what its writer meant."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError, LimitError
from dicelab.exact.distribution import Distribution
from dicelab.notation.dialects.prose import without_asides
from dicelab.notation.dialects.readings import other_readings
from dicelab.notation.english.phrases import listed
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.parser.parse import parse
from dicelab.notation.parser.rules import Read
from dicelab.notation.parser.scanner import plain
from dicelab.notation.repeated_dice_hint import named_form
from dicelab.notation.tree.nodes import (
    Ask,
    Choice,
    Die,
    Logic,
    Name,
    Node,
    Number,
    Pool,
    Rule,
    Word,
)
from dicelab.notation.tree.walk import parts_of

# The share of one answer's steps for seeing whether another reading makes any difference.
_A_LOOK = 0.02
# Each is read as a whole text, and a long roll may have one for every pool in it.
_AVERAGE = re.compile(r"\b([0-9]{1,16})\s++\(([^()]++)\)")


class Advice(NamedTuple):
    note: str
    offer: str = ""  # what taking the replacement does, to label a button
    replacement: str | None = None  # the whole text


def advice_for(text: str, read: Read, dialect: str | None) -> tuple[Advice, ...]:
    if isinstance(read.tree, DiceError):
        return ()
    found = []
    if read.passed_over:
        words = listed([f"“{each}”" for each in read.passed_over])
        found.append(Advice(f"Left out as description: {words}."))
    found += _always_yes(read.tree)
    found += _counts_of_one(read.tree)
    found += _false_averages(text, read)
    if dialect is None:
        if named := named_form(text, read.statement, read.tree):
            note = (
                f"{named[0]} is written more than once, so it is rolled afresh each time. "
                "If you mean the same dice, give them a name."
            )
            found.append(Advice(note, f"Roll {named[0]} once", named[1]))
        found += _other_readings(text, read, read.tree)
    return tuple(found)


def _always_yes(tree: Node) -> Iterator[Advice]:
    """As in "t = 1 or 2" and "2d6 and d4", which read well as English."""
    joined = (p for part in parts_of(tree) if isinstance(part, Logic) for p in part.parts)
    if any(map(_is_never_0, joined)):
        yield Advice(
            "One side of an and, or or not is never 0, so it always counts as yes. "
            "Write each test in full, as in t = 1 or t = 2. To add rolls, write +."
        )


def _is_never_0(node: Node) -> bool:
    match node:
        case Number(name=""):
            return node.value != 0
        case Pool(how_many=Number(value=dice), die=Die(faces=faces), is_plain=True):
            return dice > 0 and all(face.low > 0 for face in faces)
    return False


def _counts_of_one(tree: Node) -> Iterator[Advice]:
    named = dict(tree.definitions) if isinstance(tree, Rule) else {}

    def dice_in(node: Node) -> int:
        match named.get(node.name) if isinstance(node, Name) else node:
            case Pool(how_many=Number(value=dice)):
                return dice
        return 0

    counts = (p for p in parts_of(tree) if isinstance(p, Ask) and p.question == "count")
    if any(dice_in(each.pools[0]) == 1 < dice_in(each.number) for each in counts):
        yield Advice(
            "count looks at the one die on the left, and takes the dice on the right as a total. "
            "To count those, put them first."
        )


def _false_averages(text: str, read: Read) -> Iterator[Advice]:
    """The 2 of "2 (d6+1)" is left out like a rule book's average, but it may be a factor."""
    found = _AVERAGE.finditer(plain(text), read.statement.roll_start, read.statement.end)
    for each in islice((f for f in found if f[1] in read.passed_over), limits.OTHER_READINGS):
        with suppress(DiceError):
            if (dice := _glanced_at(parse(each[2]))) and abs(dice.mean - int(each[1])) >= 1:
                product = f"{text[: each.end(1)]} *{text[each.end(1) :]}"
                note = f"{each[1]} is not the average of {each[2]}, so it may be meant to multiply."
                yield Advice(note, f"Multiply by {each[1]}", product)


def _other_readings(text: str, read: Read, tree: Node) -> Iterator[Advice]:
    parts = list(parts_of(tree))
    if any(isinstance(part, Name | Choice | Logic | Ask | Word) for part in parts):
        return  # no other tool has these
    start, end = read.statement.roll_start, read.statement.end
    flat, bare = plain(text[start:end]), without_asides(plain(text[start:end]))
    roll = "".join(typed if a == b else b for typed, a, b in zip(text[start:end], flat, bare))
    start, end, roll = end - len(roll.lstrip()), start + len(roll.rstrip()), roll.strip()
    constants = {p.name: p.value for p in parts if isinstance(p, Number) and p.name.isidentifier()}
    try:
        others = list(islice(other_readings(roll, constants), limits.OTHER_READINGS))
    except DiceError:
        return  # it cannot stand without the lines above it
    seen = [_glanced_at(tree)] if others else []
    for other in others:
        try:
            result = _glanced_at(parse(other.roll, constants))
        except DiceError:
            continue
        if result is None or result not in seen:
            seen.append(result)
            yield Advice(other.note, other.offer, text[:start] + other.roll + text[end:])


def _glanced_at(tree: Node) -> Distribution | None:
    try:
        with budgeted(_A_LOOK):
            return chances(tree)
    except LimitError:
        return None
