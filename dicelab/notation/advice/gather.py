"""All the advice on one statement, and the other readings that would change its chances."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError, LimitError
from dicelab.exact.distribution import Distribution
from dicelab.notation.advice import slips
from dicelab.notation.advice.kinds import Advice, Span, left_out
from dicelab.notation.advice.repeated_dice import named_form
from dicelab.notation.dialects.prose import asides_in, without_asides
from dicelab.notation.dialects.readings import other_readings
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.parser.parse import parse
from dicelab.notation.parser.rules import Read
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.nodes import (
    Ask,
    Choice,
    Combined,
    Draw,
    Given,
    Logic,
    Name,
    Node,
    Number,
    Remainder,
    Word,
)
from dicelab.notation.tree.walk import parts_of

# The share of one answer's steps for seeing whether another reading makes any difference.
_A_LOOK = 0.02
# No other tool has these.
_OURS_ALONE = Name | Choice | Logic | Ask | Word | Given | Remainder | Draw | Combined
_AVERAGE = re.compile(r"\b([0-9]{1,16})\s++\(([^()]++)\)")


def advice_for(
    text: str, read: Read, dialect: str | None, notes: Sequence[Span] = ()
) -> tuple[Advice, ...]:
    """`notes` are the stretches of a rule's notes that go with this statement."""
    if isinstance(read.tree, DiceError):
        return ()
    start, end = read.statement.roll_start, read.statement.end
    asides = [(start + low, start + high) for low, high in asides_in(plain(text[start:end]))]
    found: list[Advice] = []
    if read.passed_over:
        found += left_out(text, start, end, [*read.passed_over, *asides])
    found += (Advice(*each) for each in read.others)
    found += list(slips.of_spelling(text, read)) or slips.always_yes(read.tree)
    found += slips.dice_in_groups(text, read.tree)
    found += slips.counts_of_one(read.tree)
    found += _false_averages(text, read)
    if dialect is None and not read.is_english:
        if named := named_form(text, read.statement, read.tree):
            note = (
                f"{named[0]} is written more than once, so it is rolled afresh each time. "
                "If you mean the same dice, give them a name."
            )
            found.append(Advice(note, f"Roll {named[0]} once", named[1]))
        else:
            found += slips.unrelated_given(read.tree)
        found += _other_readings(text, read, read.tree)
    if not read.passed_over:
        found += left_out(text, start, end, asides)
    for low, high in notes:
        found += left_out(text, low, high, [(low, high)])
    return tuple(found)


def _false_averages(text: str, read: Read) -> Iterator[Advice]:
    """The 2 of "2 (d6+1)" is left out like a rule book's average, but it may be a factor."""
    found = _AVERAGE.finditer(plain(text), read.statement.roll_start, read.statement.end)
    for each in islice((f for f in found if f.span(1) in read.passed_over), limits.OTHER_READINGS):
        with suppress(DiceError):
            if (dice := _glanced_at(parse(each[2]))) and abs(dice.mean - int(each[1])) >= 1:
                product = f"{text[: each.end(1)]} *{text[each.end(1) :]}"
                note = f"{each[1]} is not the average of {each[2]}, so it may be meant to multiply."
                yield Advice(note, f"Multiply by {each[1]}", product)


def _other_readings(text: str, read: Read, tree: Node) -> Iterator[Advice]:
    parts = list(parts_of(tree))
    if any(isinstance(part, _OURS_ALONE) for part in parts):
        return
    start, end = read.statement.roll_start, read.statement.end
    flat, bare = plain(text[start:end]), without_asides(plain(text[start:end]))
    roll = "".join(typed if a == b else b for typed, a, b in zip(text[start:end], flat, bare))
    start, end, roll = end - len(roll.lstrip()), start + len(roll.rstrip()), roll.strip()
    constants = {p.name: p.value for p in parts if isinstance(p, Number) and p.name.isidentifier()}
    try:
        others = list(islice(other_readings(roll, constants), limits.OTHER_READINGS))
        seen = [_glanced_at(tree)] if others else []
    except DiceError:
        return  # it has a fault, or cannot stand without the lines above it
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
