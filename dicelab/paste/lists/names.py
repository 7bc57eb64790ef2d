"""Where a row's name ends and its roll begins."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from dicelab.notation.parser.parse import uses_english
from dicelab.notation.parser.scanner import plain
from dicelab.paste.rolls import (
    WORD,
    faces_in,
    is_roll,
    names_dice,
    starts_as_roll,
    without_zero_decimals,
)
from dicelab.paste.rows import Row, trimmed

ROW_NUMBER = re.compile(r"[0-9]{1,4}(?:\.0)?[\t;,] *+")
_SETS_THE_SCENE = re.compile(r"(?:if|when|suppose|given|i|you|we|roll\w*|throw\w*) \w+ \w")
_LOOSE_WORD = re.compile(r"(?:^|\s)[^\W\d_]{3}")
_UNFINISHED_ROLL = re.compile(r"(?<![a-z])d[0-9]++ *+[-+*/] *+$")
_EMPTY_CELL = re.compile(r"([\t;,]) *\1")
_MARKS = re.compile(r'd\s*+\{|[{}:"]')


class Entry(NamedTuple):
    """One roll of a list, with what its neighbours need to know about it."""

    row: Row
    name: str  # "" if it has none
    roll: str
    is_sound: bool
    in_cells: bool = False  # the name came from a spreadsheet's cell, not from before a colon
    is_from_columns: bool = False  # the row has other cells, which are left out

    @property
    def faces(self) -> list[int]:
        return faces_in(self.roll)

    def with_roll(self, roll: str) -> str:
        return f"{self.name}: {roll}" if self.name else roll


def entries_in(row: Row) -> list[Entry]:
    """Usually one. `Sword: 2d6, Axe: d12` is two, and `Level: 3, Sword: 2d6` one long name."""
    pairs = named_parts(row.text, "\t;,|")
    kinds = {names_dice(roll) or len(faces_in(roll)) > 1 for _, roll in pairs}
    if len(kinds) == 1:
        return [entry_of(row, name, roll) for name, roll in pairs]
    return [entry_of(row, *_named(row.text))]


def named_parts(line: str, separators: str) -> list[tuple[str, str]]:
    """The names and rolls, if the line is several of `name: roll` with these between them."""
    colons = list(colons_in(line))
    if len(colons) < 2:
        return []
    names, rolls = [line[: colons[0]]], []
    for start, end in pairwise(colons):
        between = line[start + 1 : end].rstrip()
        cut = max(map(between.rfind, separators))
        roll, name = trimmed(between[: max(cut, 0)]), between[cut + 1 :]
        if not is_roll(roll):
            return []
        names.append(name.strip())
        rolls.append(roll)
    return list(zip(names, [*rolls, trimmed(line[colons[-1] + 1 :])]))


def entry_of(row: Row, name: str, roll: str, in_cells: bool = False) -> Entry:
    roll = without_zero_decimals(roll)
    return Entry(row, " ".join(name.split()), roll, is_roll(roll), in_cells)


def _named(line: str) -> tuple[str, str, bool]:
    """The name stops at the last colon outside braces, or after a spreadsheet's first cell."""
    colon = max(colons_in(line), default=-1)
    if colon < 0 and (number := ROW_NUMBER.match(line)) and not is_roll(line):
        rest = line[number.end() :]
        cut = _first_cell_end(rest)
        if cut >= 0 and (WORD.search(rest[:cut]) or rest[0].isupper()):
            line = rest
    cut = colon if colon >= 0 else _first_cell_end(line)
    if cut < 0:
        return "", line, False
    # A name may run on: a colon inside the first cell, or two columns of words.
    rest = line[cut + 1 :]
    more = _first_cell_end(rest)
    if more >= 0 and WORD.search(rest[:more]) and not names_dice(rest[:more]):
        after = trimmed(rest[more + 1 :])
        if is_roll(after) and (colon >= 0 or names_dice(after)):
            cut += more + 1
    roll = trimmed(line[cut + 1 :])
    if _EMPTY_CELL.match(line, cut) and "d" not in plain(roll):
        roll = f",{roll}"  # the first face is missing, and the parser will say so
    return line[:cut], roll, cut != colon


def colons_in(line: str) -> Iterator[int]:
    """Those outside a list of faces and outside quoted words."""
    marks = list(_MARKS.finditer(plain(line)))
    closing = sum((mark[0] == "}") - mark[0].endswith("{") for mark in marks)
    quotes_left = line.count('"')
    in_die = in_quotes = False
    for mark in marks:
        closing -= (mark[0] == "}") - mark[0].endswith("{")
        in_die = mark[0][0] == "d" or (in_die and mark[0] != "}")
        if mark[0] == '"':
            quotes_left -= 1
            # After a digit it means inches.
            is_opening = quotes_left > 0 and not line[mark.start() - 1 : mark.start()].isdigit()
            in_quotes = not in_quotes and is_opening
        elif mark[0] == ":" and not (closing > 0 or in_die or in_quotes):
            yield mark.start()


def _first_cell_end(line: str) -> int:
    if not re.search("[\t;,]", line):
        return -1
    is_whole = is_roll(line)
    for cut in (line.find(mark) for mark in "\t;,"):
        if cut <= 0:
            continue
        # "Sword", a tab and "+2d6" would also read as a sum with a constant.
        is_words = line[cut] == "\t" and line[:cut].replace(" ", "").isalpha()
        if (
            is_whole
            and not _is_a_row_after_all(line, cut)
            and not (is_words and WORD.search(line[:cut]) and not names_dice(line[:cut]))
        ):
            continue
        if _is_name(line[:cut], line[cut + 1 :]):
            return cut
    return -1


def _is_a_row_after_all(line: str, cut: int) -> bool:
    """`Two dice,+1d4` and `Take 10,d12` happen to be English too, but a sentence has no tabs,
    and does not go on after a comma with nothing but notation."""
    rest = line[cut + 1 :]
    is_notation = (
        names_dice(rest) and " and " not in rest and is_roll(rest) and not uses_english(rest)
    )
    return (is_notation or line[cut] == "\t") and uses_english(line)


def _is_name(cell: str, rest: str) -> bool:
    if _UNFINISHED_ROLL.search(plain(cell)):
        return False
    is_closed = all(cell.count(a) <= cell.count(b) for a, b in ("()", "{}", "[]"))
    if not starts_as_roll(cell) and not is_roll(cell):
        return is_closed or is_roll(trimmed(rest))
    roll = trimmed(rest)
    if not (is_closed and is_roll(roll)):
        return False
    is_question = roll.endswith("?") or plain(roll).startswith(("what is", "find the"))
    if is_question and _SETS_THE_SCENE.match(plain(cell).strip()):
        return False  # one sentence, whose own error should be shown
    if not names_dice(cell):
        return names_dice(roll) or bool(WORD.search(cell))
    if _LOOSE_WORD.search(cell):
        return True
    # A die named D20. With a space after the comma, "d6, d8" is two rolls typed on one line.
    return is_roll(cell) and (len(faces_in(roll)) > 1 or (names_dice(roll) and rest[0] != " "))
