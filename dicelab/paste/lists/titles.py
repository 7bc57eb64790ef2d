"""Rows that are not rolls: titles, headers, dates, notes and ruled lines."""

import re

from dicelab.notation.parser.scanner import plain
from dicelab.paste.lists.names import WORD, Entry, has_dice, starts_as_roll
from dicelab.paste.lists.rows import ASIDE_MARK, CELL_BREAK, Row, cells_of

TOTAL_NAME = re.compile(
    r"(?:grand |sub-?|column )?(?:totals?|sums?|summe|gesamt|average|avg|mean|median)[.:]?", re.I
)
DETAIL_NAME = re.compile(
    r"(?:author|by|comments?|created|date|exported|generated|notes?|page|printed|records|report"
    r"|rows|source|table|time|title|updated|version|year)(?: \w+)?",
    re.I,
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY, _YEAR = r"[0-3]?[0-9]", r"(?:19|20)[0-9]{2}"
_DATE = (
    rf"{_YEAR}([-/.])[01]?[0-9]\1{_DAY}|{_DAY}([-/.]){_DAY}\2{_YEAR}|{_DAY}/{_DAY}/[0-9]{{2}}"
    rf"|{_DAY}[- ]{_MONTH}[- ]{_YEAR}|{_MONTH} {_DAY}, ?{_YEAR}"
)
_TIME = r"[0-2]?[0-9]:[0-5][0-9](?::[0-9.]{2,9})?(?: ?[ap]m| ?[a-z]{3,4}|z|[-+][0-9:]{2,5})?"
_ENDS_IN_DATE = re.compile(rf"(?:^|[\s:,;])(?:{_DATE})(?:(?:t|,? |,| at ){_TIME})?$")
_ONLY_A_TIME = re.compile(rf"[^0-9]*: {_TIME}")
_NUMBER = re.compile(r"[-+]?[0-9.]+")


def never_a_roll(row: Row) -> str | None:
    """The note for a row that is set aside wherever it stands."""
    text = " ".join(plain(row.text).split())
    if text.startswith(ASIDE_MARK):
        return f"This starts with {ASIDE_MARK}, so it is set aside. Remove that to bring it back."
    if re.fullmatch(r"```\w*", text):
        return "This marks a block of code, so it is set aside."
    if text == "sep=":
        return "This tells a spreadsheet how to split cells, so it is set aside."
    if (_ENDS_IN_DATE.search(text) or _ONLY_A_TIME.fullmatch(text)) and not has_dice(text):
        return "This looks like a date or a time, so it is set aside."
    return None


def not_a_roll(entry: Entry, is_above: bool) -> str | None:
    """The note for a faulty row that was never meant as a roll. `is_above` all the sound ones."""
    text = entry.row.text
    if entry.is_sound or has_dice(text):
        return None
    if re.fullmatch(r"[-=_*~#:+|\s]{3,}", text):
        return "This is a ruled line, so it is set aside."
    if TOTAL_NAME.fullmatch(entry.name):
        return "This looks like a row of totals, so it is set aside."
    if DETAIL_NAME.fullmatch(entry.name) or re.match("#+ ", text):
        return "This looks like a note, so it is set aside."
    is_words = WORD.search(text) or (CELL_BREAK.search(text) and not re.search("[0-9]", text))
    if not is_words or holds_faces(entry):
        return None
    if is_above:
        kind = "a header" if CELL_BREAK.search(text) else "a title"
        return f"This looks like {kind}, so it is set aside."
    # Further down, a name with something after it is more likely a slip than a heading.
    if entry.name and entry.roll and not (entry.in_cells and len(cells_of(text)) > 2):
        return None
    return "There is no roll here, so it is set aside as a heading or a note."


def holds_faces(entry: Entry) -> bool:
    if entry.name:
        cells = cells_of(entry.roll)
        is_slip = starts_as_roll(cells[0]) and re.search("[0-9]", cells[0])
        return bool(is_slip and not WORD.search(cells[0])) or any(map(_NUMBER.fullmatch, cells))
    pieces = re.findall(r"[^\s,;]+", entry.roll)
    is_sum = re.search(r"[(<>=]|[-+*/] ?[0-9]", entry.roll) and not re.search("[ ,;\t]", entry.roll)
    numbers = [bool(_NUMBER.fullmatch(piece)) for piece in pieces]
    return bool(is_sum) or [True, True] in (numbers[:2], numbers[-2:])
