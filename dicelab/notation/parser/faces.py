"""Lists of faces, inside d{...} or typed alone."""

import re

from dicelab.errors import DiceError
from dicelab.notation.parser.scanner import Scanner
from dicelab.notation.tree.checks import check_sides
from dicelab.notation.tree.nodes import Die, Stretch, Word

_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_LIST_CHARACTERS = re.compile(r"[\s(\[{]*+[-+0-9\s,;.:]*+[\s)\]},;]*+")
_ARITHMETIC = re.compile(r"[\s(]*[-+\s]*[0-9.]+(?:\s*[-+][-+\s]*[0-9.]+)*[\s)]*")
_SPACED_SIGN = re.compile(r"[\s(]*-?[0-9]+(?:\s+-[0-9]+)+[\s)]*")
_THOUSANDS = re.compile(r"(?<=[0-9])(?<![0-9]{4})[, \u00a0\u202f\u2009][0-9]{3}(?![0-9])")
_NO_FACE = "A face is missing here. List whole numbers, as in d{1,2,2,3}; a blank face is 0."


def lone_die(scanner: Scanner) -> Die | None:
    """The die, if the whole text is a list of faces and not a sum of numbers."""
    text = scanner.text
    if "d" in text or not any(map(str.isdigit, text)):
        return None
    text = " ".join(text.split())
    if not _LIST_CHARACTERS.fullmatch(text):
        return None
    if _SPACED_SIGN.fullmatch(text):
        scanner.fail(
            "This could be a list of faces or a subtraction. Put commas between faces, "
            "or a space after each minus sign."
        )
    if ".." not in text and _ARITHMETIC.fullmatch(text):
        return None
    closing = _BRACKETS.get(scanner.next, "")
    if closing:
        scanner.take(scanner.next)
    die = faces_until(scanner, closing)
    while scanner.take(",") or scanner.take(";"):
        pass
    return die


def faces_until(scanner: Scanner, closing: str) -> Die:
    """Read faces, and the bracket that closes them, if there is one."""
    start = scanner.at
    stretches = [_stretch(scanner, closing)]
    gaps: list[tuple[int, str]] = []
    while True:
        after_face = scanner.last_end
        while scanner.take(",") or scanner.take(";"):
            pass
        if scanner.next == closing:
            break
        if not scanner.next:
            mend = scanner.with_change(after_face, after_face, closing)
            scanner.fail(f"The list of faces is not closed. Add {closing} at its end.", mend=mend)
        gaps.append((after_face, _separator(scanner, after_face)))
        stretches.append(_stretch(scanner, closing))
    _check_separators(scanner, gaps)
    if closing:
        scanner.take(closing)
    check_sides(sum(high - low + 1 for low, high, _ in stretches), start)
    return weighted_die(stretches, [], start)


def weighted_die(stretches: list[Stretch], words: list[Word], at: int) -> Die:
    """A constant can make a weight 0, as a slider empties one colour from a bag."""
    if not any(times for _, _, times in stretches):
        raise DiceError("Every face appears 0 times, so nothing is left. Add at least one.", at)
    return Die(
        tuple(each for each in stretches if each.times),
        tuple(word for word, each in zip(words, stretches) if each.times),
        absent=tuple(word for word, each in zip(words, stretches) if not each.times),
    )


def _separator(scanner: Scanner, start: int) -> str:
    """The kind of gap that was just passed: a comma, a semicolon, a tab or a space."""
    gap = scanner.text[start : scanner.at]
    if not gap:
        scanner.fail("Put a comma between faces. For a range, write 1..6.")
    marks = re.findall("[,;]", gap) or re.findall("\t", gap.splitlines()[0])
    if len(marks) > 1:
        scanner.fail(_NO_FACE, start + gap.index(marks[0]) + 1)
    return marks[0] if marks else " "


def _check_separators(scanner: Scanner, gaps: list[tuple[int, str]]) -> None:
    """A spreadsheet's 1,500 or 1,5 must not pass for two faces."""
    kinds = [kind for _, kind in gaps]
    strongest = next((kind for kind in ";\t, " if kind in kinds), "")
    for at, kind in gaps:
        thousands = _THOUSANDS.match(scanner.text, at)
        if thousands and (kind != strongest or thousands[0][1] == "0"):
            scanner.fail(
                "Write thousands without a comma or space, as in 1000: those separate faces.", at
            )
        if kind == "," and strongest != ",":
            other = "semicolons" if strongest == ";" else "tabs"
            scanner.fail(f"This mixes commas and {other}. Use one kind, and whole numbers.", at)


def _stretch(scanner: Scanner, closing: str) -> Stretch:
    start = scanner.at
    low = high = scanner.signed_number(_NO_FACE)
    if scanner.take("..") or scanner.take("…"):
        high = scanner.signed_number("A range needs its last face, as in d{0..9}.")
        if high < low:
            mend = scanner.with_change(start, scanner.last_end, f"{high}..{low}")
            scanner.fail(f"A range goes from low to high. Write {high}..{low}.", start, mend)
    return Stretch(low, high, times_shown(scanner, start) if closing == "}" else 1)


def times_shown(scanner: Scanner, start: int) -> int:
    """How often the face just read is on the die."""
    if not scanner.take(":"):
        return 1
    times, is_constant = scanner.weight("Say how many times the face appears, as in d{4:5,9}.")
    if not (times or is_constant):
        scanner.fail("A face cannot appear 0 times. Leave it out.", start)
    return times
