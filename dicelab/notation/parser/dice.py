"""Dice and groups of them: what follows a d, and what stands in braces."""

import re
from dataclasses import replace

from dicelab.notation.dialects import bots, foundry, roll20
from dicelab.notation.parser import faces, modifiers
from dicelab.notation.parser.quotients import rounded
from dicelab.notation.parser.reader import Reader
from dicelab.notation.tree.checks import check_count, ordinary_die
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import (
    Definition,
    Die,
    Group,
    Name,
    Node,
    Number,
    Pool,
    Rule,
    Sides,
    Stretch,
    Word,
)
from dicelab.notation.tree.steps import Explode
from dicelab.notation.tree.walk import has_dice, names_in, parts_of

_NO_SIDES = "Say how many sides after the d, as in d6, d%, dF or d{1,2,2,3}."
_UNQUOTED = re.compile(r"(?:\s*+[^\W\d][\w ]*+(?::\s*+[0-9]++)?\s*+[,;}])++(?<=\})")


def dice(reader: Reader, how_many: Node, start: int) -> Node:
    """The pool whose d has just been read."""
    if reader.dialect:
        how_many = rounded("round", how_many, start)
    if _has_constant(how_many) and not isinstance(how_many, Number):
        value = fixed_value(how_many)
        written = reader.since(start)[:-1]
        name = written[1:-1] if written.startswith("(") else written
        how_many = how_many if value is None else Number(value, name)
    if isinstance(how_many, Number):
        check_count(how_many.value, how_many.value, start)
    die, rolled_sides = _die(reader), None
    if reader.dialect and not isinstance(die, Die | Sides):
        rolled_sides = Definition(f"the number of sides#{reader.last_end}", die)
        die = Sides(Name(rolled_sides.name), start)
    read = {"roll20": roll20.with_modifiers, "foundry": foundry.with_modifiers}
    pool = read.get(reader.dialect or "", bots.with_modifiers)(
        reader, Pool(how_many, die, at=start)
    )
    on_top = any(isinstance(step, Explode) and not step.on for step in pool.steps)
    if on_top and not isinstance(die, Sides) and names_in(die):
        reader.fail("This die's top face is not fixed. Say which faces explode, as in !>=6.", start)
    pool = replace(pool, end=reader.last_end)
    return Rule((rolled_sides,), pool) if rolled_sides else pool


def group(reader: Reader, members: list[Node], start: int) -> Node:
    """The group whose closing bracket has just been read."""
    plain = Group(tuple(members), at=start)
    if reader.dialect == "roll20":
        return roll20.with_group_modifiers(reader, plain)
    if reader.dialect == "foundry":
        return foundry.with_group_modifiers(reader, plain)
    if len(members) == 1 and modifiers.starts_modifier(reader) and reader.next in "kdc":
        reader.fail("List different dice with commas, as in {d4,d6}kh1, or write 4d6kh3.", start)
    chosen = modifiers.with_choosing(reader, plain)
    are_faces = all(isinstance(m, Word) or (isinstance(m, Number) and not m.name) for m in members)
    if chosen == plain and are_faces:
        mend = reader.with_change(start, start, "d")
        reader.fail("For a die with these faces, put d before the brace: d{1,2,3}.", start, mend)
    return chosen


def _has_constant(node: Node) -> bool:
    return any(isinstance(part, Number) and part.name for part in parts_of(node))


def _die(reader: Reader) -> Node:
    start = reader.at
    if reader.take("%"):
        return Die((Stretch(1, 100),))
    if reader.at_constant and reader.next != "(" and reader.name != "f":
        return _sided(reader, reader.take_name(reader.name), start)
    if reader.take("f"):
        return Die((Stretch(-1, 1),))
    if reader.dialect == "foundry" and reader.take("c"):
        return Die((Stretch(0, 1),))
    if reader.take("{"):
        return _listed_die(reader)
    if reader.next == "(":
        return _sided(reader, reader.single(), start)
    if reader.next == "=" and reader.since(0) == "d":
        reader.fail("d means a die, so it cannot be a name. Choose another.", reader.last_end - 1)
    if not reader.at_digit:
        is_bare = (
            reader.text[reader.last_end - 2 : reader.last_end - 1].isdigit() and not reader.word
        )
        mend = reader.with_change(reader.last_end, reader.last_end, "6") if is_bare else None
        reader.fail(_NO_SIDES, mend=mend)
    return ordinary_die(reader.number(""), start)


def _sided(reader: Reader, node: Node, start: int) -> Node:
    """A roll used as a die, or a number of sides that comes from names."""
    if reader.dialect:
        node = rounded("round", node, start)
    if has_dice(node):
        return node
    if (sides := fixed_value(node)) is None:
        return Sides(node, start)
    if not (reader.dialect or _has_constant(node)):
        reader.fail(
            "This could be a number of sides or a die with one face. "
            "Write d6 for six sides, or d{6} for the one face.",
            start,
        )
    return ordinary_die(sides, start)


def _listed_die(reader: Reader) -> Die:
    if bare := reader.match(_UNQUOTED):
        typed = reader.typed[reader.at : bare.end()]
        quoted = re.sub(r"[^\W\d](?:[\w ]*\w)?", r'"\g<0>"', typed)
        mend = reader.with_change(reader.at, bare.end(), quoted)
        reader.fail('Faces that are words go in quotes, as in d{"Hit","Miss"}.', mend=mend)
    if reader.next != '"':
        return faces.faces_until(reader, "}")
    words, stretches = [], []
    while not reader.take("}"):
        if reader.next != '"':
            reader.fail('List only words in quotes, and close the list with }: d{"Hit":2,"Miss"}.')
        symbols = [reader.quoted_word()]
        while reader.take("+"):
            if reader.next != '"':
                reader.fail('A symbol in quotes is missing here, as in d{"Hit" + "Luck", "Blank"}.')
            symbols.append(reader.quoted_word())
        words.append(word := reader.names.face(symbols))
        stretches.append(Stretch(word.value, word.value, faces.times_shown(reader, word.at)))
        _ = reader.take(",") or reader.take(";")
    return faces.weighted_die(stretches, words, words[0].at)
