"""What a single row may have meant, with the list rewritten to say so."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from dicelab import limits
from dicelab.errors import Offer
from dicelab.notation.parser.statements import as_an_if
from dicelab.paste.lists.by_columns import with_bonus_cell
from dicelab.paste.lists.names import Entry, named_parts
from dicelab.paste.lists.remarks import Remark, remark, rewritten, setting_aside
from dicelab.paste.rolls import WORD, faces_in, is_roll, names_dice
from dicelab.paste.rows import trimmed

# Each try reads the rest of the line, so their number is bounded.
_BEFORE_A_ROLL = re.compile(r"\s(?=[0-9({\[]|-[0-9]|[dD][0-9%{(fF]|max|min|abs)")


def row_doubts(text: str, entries: Sequence[Entry]) -> Iterator[Remark]:
    entries = [entry for entry in entries if not entry.is_from_columns]
    mends = {e.row.number: mend for e in entries if (mend := _mend(e))}
    all_mended = {number: line for number, (_, line) in mends.items()}
    has_named_cells = any(e.in_cells and not names_dice(e.name) for e in entries)
    for place, entry in enumerate(entries):
        row = entry.row

        def offer(label: str, line: str, number: int = row.number) -> Offer:
            return Offer(label, rewritten(text, {number: line}))

        if row.number in mends:
            note, mended = mends[row.number]
            offers = [offer(f"Write “{_short(mended)}”", mended)]
            if len(mends) > 1:
                offers.append(Offer(f"Mend all {len(mends)} lines", rewritten(text, all_mended)))
            yield remark(row, note, *offers)
        elif several := _one_a_line(entry, entries, has_named_cells):
            note = "This may be several rolls on one line."
            yield remark(row, note, offer("Give each its own line", several))
        elif ":" in entry.name and entry.in_cells and "\t" not in row.text and entry.faces:
            yield remark(row, f"“{_short(entry.name)}” is read as the name. A blank face is 0.")
        elif place == 0 and not entry.is_sound and _is_wordy(entry) and len(entries) > 1:
            yield remark(row, "This may be a title.", setting_aside(text, row))


def _short(text: str) -> str:
    return text if len(text) <= 40 else text[:39] + "…"


def _is_wordy(entry: Entry) -> bool:
    return not entry.name and bool(re.search(r"[^\W\d_]{4}", entry.roll))


def _mend(entry: Entry) -> tuple[str, str] | None:
    """The note, and the line as it would be read."""
    if (line := as_an_if(entry.name, entry.roll)) and is_roll(line):
        return "All before the colon is read as a name, but this may be a condition.", line
    if line := _with_colon(entry):
        return "A name needs a colon before its roll.", line
    if line := _name_then_roll(entry):
        return "A row holds a name, then a roll or its faces, and no other cells.", line
    return None


def _with_colon(entry: Entry) -> str | None:
    """`Sword 2d6` and `Red 4,4,9` with the colon that they lack."""
    line = entry.row.text
    # In "Red 4,4,9" the first cell, "Red 4", passes for a name.
    has_face_in_name = entry.in_cells and _runs_into_faces(entry)
    if not has_face_in_name and (entry.is_sound or (entry.name and not entry.in_cells)):
        return None
    for gap in islice(_BEFORE_A_ROLL.finditer(line), limits.LIST_MENDS_TRIED):
        name, roll = trimmed(line[: gap.start()].rstrip(" -–—|")), line[gap.end() :]
        is_name = WORD.search(name) or re.fullmatch(r"[^\W\d_]|[0-9]+[.)]", name)
        is_die = names_dice(roll) or len(faces_in(roll)) > 1
        if is_name and is_die and not names_dice(name) and entry.name != name and is_roll(roll):
            return f"{name}: {roll}"
    return None


def _runs_into_faces(entry: Entry) -> bool:
    word, _, number = entry.name.rpartition(" ")
    is_numbered = re.search(r"\b(?:die|dice|level|player|row|set|team|no\.?)$", word, re.I)
    is_typed = entry.row.text[len(entry.name) :].startswith(",")
    return bool(word and faces_in(number) and entry.faces and is_typed and not is_numbered)


def _one_a_line(entry: Entry, entries: Sequence[Entry], has_named_cells: bool) -> str | None:
    if sum(each.row is entry.row for each in entries) > 1:
        return None
    if pairs := named_parts(entry.row.text, "\t;,|") or named_parts(entry.row.text, " "):
        return "\n".join(f"{name}: {roll}" for name, roll in pairs)
    cells = [cell.text for cell in entry.row.cells if cell.text]
    if len(cells) < 2 or not all(names_dice(cell) and is_roll(cell) for cell in cells):
        return None
    if entry.is_sound and (not entry.name or has_named_cells or _is_named_after_itself(entry)):
        return None
    return "\n".join(cells)


def _is_named_after_itself(entry: Entry) -> bool:
    return entry.name.lower() in entry.roll.lower()


def _name_then_roll(entry: Entry) -> str | None:
    """For a row whose columns are in another order, or that has columns to spare."""
    if entry.is_sound or (entry.name and not entry.in_cells):
        return None
    cells = [cell.text for cell in entry.row.cells if cell.text]
    rolls = [cell for cell in cells if names_dice(cell)]
    words = [cell for cell in cells if WORD.search(cell) and cell not in rolls]
    if not words or len(rolls) > 1:
        return None
    # A word among the faces may be a face that went wrong, and is not for us to drop.
    middle = cells[cells[0] in words : len(cells) - (cells[-1] in words)]
    roll = rolls[0] if rolls else ", ".join(middle)
    after = cells[cells.index(roll) + 1 :] if rolls else []
    if after and len(faces_in(after[0])) == 1:
        roll = with_bonus_cell(roll, after[0])
    is_die = rolls or len(faces_in(roll)) > 1
    return f"{words[0]}: {roll}" if is_die and is_roll(roll) else None
