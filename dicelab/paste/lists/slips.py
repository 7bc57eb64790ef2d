"""Tells a roll with a slip in it, which gets an error, from a row that was never a roll."""

import re

from dicelab.errors import DiceError
from dicelab.notation.parser.scanner import plain
from dicelab.paste.headings import says
from dicelab.paste.lists.names import Entry
from dicelab.paste.rolls import WORD, as_english, is_roll, names_dice, starts_as_roll

_NUMBER = re.compile(r"[-+]?[0-9.]+")
_HEADING_WORDS = 4
_STUTTERED_DIE = re.compile(r"(?<![a-z])dd++[0-9]")


def is_meant_as_roll(entry: Entry) -> bool:
    if entry.is_sound or names_dice(entry.row.text) or _STUTTERED_DIE.search(plain(entry.roll)):
        return True
    if says(entry.name, "total", "note") or re.match("#+ ", entry.row.text):
        return False
    if not entry.in_cells and as_english(entry.roll):
        return True
    # A roll in words may have a cell of its own.
    in_words = (c.text for c in entry.row.cells[1:] if c.words and not re.search("[0-9]", c.text))
    if any(map(is_roll, in_words)):
        return True
    pieces = re.findall(r"[^\s,;]+", entry.roll)
    if not entry.name:
        numbers = [bool(_NUMBER.fullmatch(piece)) for piece in pieces]
        is_sum = len(pieces) == 1 and re.search(r"[(<>=]|[-+*/][0-9]", entry.roll)
        return bool(is_sum) or [True, True] in (numbers[:2], numbers[-2:])
    first, *rest = (cell.strip() for cell in re.split("[\t;,]", entry.roll))
    is_one_word = len(pieces) == 1 and not entry.in_cells  # such as "Axe: dl2"
    is_garbled = is_one_word or (starts_as_roll(first) and not WORD.search(first))
    return bool(is_garbled and re.search("[0-9]", first)) or any(map(_NUMBER.fullmatch, rest))


def is_heading_in_words(entry: Entry, below: Entry | None) -> bool:
    """Such as "Two dice" above named rolls, faces or 2d6 itself, and "Die" above any roll."""
    text = entry.row.text
    is_short = len(text.split()) <= _HEADING_WORDS
    if entry.name or not (below and is_short) or names_dice(text) or not as_english(text):
        return False
    is_one_word = text.istitle() and " " not in text and text != "Coin"
    is_vague = (
        text[0].isupper() and isinstance(as_english(text), DiceError) and " with " not in text
    )
    is_its_label = names_dice(below.roll) and as_english(f"roll {below.roll}") == as_english(text)
    return bool(below.name or below.faces) or is_one_word or is_vague or is_its_label


def uses_a_label(entry: Entry, labels: set[str]) -> bool:
    """Such as count(pool >= 6) below "pool: 6d10". The notation will say how to define it."""
    words = set(re.findall(r"\w++", plain(entry.roll)))
    return bool(words & labels) and bool(re.search("[-+*/<>=(]", entry.roll))


def stays_a_line(entry: Entry, is_above: bool) -> bool:
    """`is_above` all the rows that are meant as rolls."""
    row = entry.row
    if is_meant_as_roll(entry):
        return True
    if says(entry.name, "total", "note") or re.match("#+ ", row.text):
        return False
    filled = sum(bool(cell.text) for cell in row.cells)
    if not (WORD.search(row.text) or (filled > 1 and not row.numbers)):
        return True
    # Further down, a name with something after it is more likely a slip than a heading.
    return bool(not is_above and entry.name and entry.roll and not (entry.in_cells and filled > 2))
