"""Texts that keep their meaning, although their writer may well have had another."""

import re
from collections.abc import Iterator
from itertools import accumulate

from dicelab import limits
from dicelab.notation.advice.kinds import Advice
from dicelab.notation.dialects.prose import BOT_NOTE, without_asides
from dicelab.notation.english.phrases import spelled
from dicelab.notation.parser.rules import Read
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.nodes import Ask, Die, Given, Group, Logic, Name, Node, Number, Pool
from dicelab.notation.tree.walk import body_of, definitions_of, has_dice, needed, parts_of
from dicelab.notation.writing import as_range

_WORD_BEFORE_A_SUM = re.compile(r"\b(minus|times)\s++([0-9]*+d[0-9]++[-+][0-9]++)(?!\S)")
_AND_BETWEEN_DICE = re.compile(r"\s*+[0-9]*+d[0-9]++\s++(and|or)\s++[0-9]*+d[0-9]++\s*+")
_SEVERAL_DICE = re.compile(r"([0-9]{1,2})\s*+d[^(]*+")


def of_spelling(text: str, read: Read) -> Iterator[Advice]:
    start, end = read.statement.roll_start, read.statement.end
    flat = plain(text)
    bare = " " * start + without_asides(flat[start:end])

    def changed(found: re.Match[str], new: str) -> str:
        return text[: found.start()] + new + text[found.end() :]

    if words := as_range(bare):
        note = f"This is a subtraction. Did you mean any number from {words}?"
        yield Advice(
            note, f"Yes, {words}", text[:start] + " " * text[start].isspace() + words + text[end:]
        )
    if found := _WORD_BEFORE_A_SUM.search(bare):
        roll = text[found.start(2) : found.end(2)]
        note = f"“{found[1]}” covers only the first part of {roll}."
        yield Advice(note, "Cover all of it", changed(found, f"{found[1]} ({roll})"))
    if (found := BOT_NOTE.search(flat, start, end)) and "!" not in bare[found.start() :]:
        mark = len(flat[: found.start()].rstrip())
        note = "A ! between spaces starts a note, as it does for dice bots."
        yield Advice(note, "Explode the dice instead", f"{text[:mark]}!{text[found.start() + 1 :]}")
    if found := _AND_BETWEEN_DICE.fullmatch(bare):
        added = text[: found.start(1)] + "+" + text[found.end(1) :]
        note = f"Between rolls, “{found[1]}” always counts as yes."
        if found[1] == "and":
            yield Advice(note, "Add them", added)
        else:
            yield Advice(f"{note} To compare them, give each its own line.")


def dice_in_groups(text: str, tree: Node) -> Iterator[Advice]:
    """To keep from {3d12,2d10} is to choose between two totals, and not among five dice."""
    named = dict(definitions_of(tree))
    parts = list(parts_of(tree))
    asked = [pool for part in parts if isinstance(part, Ask) for pool in part.pools]
    groups = [named.get(each.name) if isinstance(each, Name) else each for each in asked]
    groups += [part for part in parts if isinstance(part, Group) and (part.keeps or part.counted)]
    for group in dict.fromkeys(each for each in groups if isinstance(each, Group)):
        changed, dice = text, len(group.members)
        for pool in reversed(group.members):
            if isinstance(pool, Pool) and not (pool.keeps or pool.counted or pool.later):
                found = _SEVERAL_DICE.fullmatch(plain(text), pool.at, pool.end)
                if found and text[group.at] in "{(" and (count := int(found[1])) > 1:
                    one = text[found.end(1) : pool.end].strip()
                    changed = changed[: pool.at] + ",".join([one] * count) + changed[pool.end :]
                    dice += count - 1
        if changed != text and not (group.keeps or group.counted) and _are_pools(group):
            end = _closing_bracket(plain(text), group.at)
            changed = f"{text[: group.at]}together({text[group.at + 1 : end]}){text[end + 1 :]}"
        if changed != text and len(changed) <= limits.TEXT_LENGTH:
            note = (
                f"This looks at {spelled(len(group.members))} totals, one for each roll in the "
                f"brackets, and not at the {spelled(dice)} dice."
            )
            yield Advice(note, f"Look at the {spelled(dice)} dice", changed)


def _are_pools(group: Group) -> bool:
    return all(isinstance(each, Pool) and not each.counted for each in group.members)


def _closing_bracket(flat: str, opening: int) -> int:
    steps = ((mark in "({") - (mark in ")}") for mark in flat[opening:])
    return opening + [*accumulate(steps), 0].index(0)


def unrelated_given(tree: Node) -> Iterator[Advice]:
    """As in "2d6 given d6 = 6", where the test rolls a die of its own."""
    given, named = body_of(tree), definitions_of(tree)
    if not (isinstance(given, Given) and has_dice(given.test)):
        return
    if not {*needed(named, given.roll)} & {*needed(named, given.test)}:
        yield Advice(
            "The test after given rolls its own dice, so it changes nothing. To test the same "
            "dice, name them, as in t = 2d6; t given t > 6."
        )


def always_yes(tree: Node) -> Iterator[Advice]:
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


def counts_of_one(tree: Node) -> Iterator[Advice]:
    named = dict(definitions_of(tree))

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
