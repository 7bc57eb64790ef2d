"""Finds the rows of numbers in pasted text, among its titles, headers and labels."""

import re
import unicodedata
from collections import Counter
from decimal import Decimal
from typing import NamedTuple

_DATE = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"
_TOKEN = re.compile(
    rf"(?P<date>(?<![\d.-])(?:{_DATE})(?![\d.-])(?:[ T]\d\d?:\d\d(?::\d\d)?)?"
    r"|(?<![\d:])\d\d?:(?:\d\d:\d\d|0\d)(?![\d:]))"
    r"|(?P<number>-?\d(?:\.\d++)?[eE][-+]?\d\d?\b"
    r"|(?:(?<![\w-])-)?(?:(?<!\d\.)\d++\.\d++(?!\.\d)|\d++(?!\.\d++(?:\w| ?%))))"
    r"(?:'?s\b|x\b|(?!\w| ?%))"
    r"|(?P<word>\d++(?:[.,]\d++)? ?%|\w+)"
)
_THOUSANDS = re.compile(r"(?<![\d.])(?<!\d,)[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})?(?!\d|\1\d)")
_QUOTED_THOUSANDS = re.compile(r'(?<=")\d{1,3}(?:[,.\' ]\d{3})+(?=")')
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(\d+),(\d+)(?!\d|,\d)")
_SIGNS = str.maketrans({"−": "-", "–": "-", "’": "'", "“": '"', "”": '"'})
_PIPS = str.maketrans({face: f" {pips} " for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)})
_SUMS = {"total", "totals", "sum", "all", "n", "mean", "average"}


class Line(NamedTuple):
    text: str
    numbers: list[Decimal]
    words: list[str]
    is_labelled: bool  # any words come before all the numbers


class Sheet(NamedTuple):
    rows: list[list[Decimal]]
    words: set[str]  # in small letters, from everywhere
    ignored: list[str]

    @property
    def numbers(self) -> list[Decimal]:
        return [number for row in self.rows for number in row]


def cleaned(text: str) -> str:
    """Plain digits, spaces and signs, without marks that cannot be seen."""
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS | _PIPS)
    text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return re.sub(r"(?<=\d)[xX_](?=\d)", " × ", text)


def regrouped(text: str) -> str:
    """The text as a spreadsheet may mean it, where 3,246 is one number and so is 12,0."""
    for pattern in (_QUOTED_THOUSANDS, _THOUSANDS):
        text = pattern.sub(lambda found: re.sub(r"\D", "", found[0]), text)
    has_other_separator = any(mark in text for mark in ';\t|"')
    return _DECIMAL_COMMA.sub(
        lambda found: (
            f"{found[1]}.{found[2]}" if has_other_separator or found[2] == "00" else found[0]
        ),
        text,
    )


def sheet_of(text: str) -> Sheet:
    lines = [line for line in map(_line, text.splitlines()) if line.numbers or line.words]
    data = _data_places(lines)
    ignored = []
    for place, line in enumerate(lines):
        ignored += line.words if place in data else [line.text]
    words = {word.lower() for line in lines for word in line.words}
    return Sheet([lines[p].numbers for p in sorted(data)], words, list(dict.fromkeys(ignored)))


def _line(text: str) -> Line:
    numbers, words, is_labelled = list[Decimal](), [], True
    for token in _TOKEN.finditer(text):
        if token["number"]:
            numbers.append(Decimal(token["number"]))
        else:
            words.append(token[0])
            is_labelled = is_labelled and (not numbers or token[0].lower() in _SUMS)
    text = text.strip(' \t,;|"')
    is_comment = text.startswith(("#", "//")) and words
    return Line(text, [] if is_comment else numbers, words, is_labelled)


def _data_places(lines: list[Line]) -> set[int]:
    """A title or a footer may hold numbers too. It lies outside the run of lines that are
    plainly data: bare numbers, a label before a row of them, or lines that are alike."""
    numeric = {place: line for place, line in enumerate(lines) if line.numbers}
    # Under a single row, a long "Total" line is the counts themselves.
    while len(numeric) > 1 and _is_sum(footer := numeric[max(numeric)]):
        if len(numeric) == 2 and len(footer.numbers) > 1:
            break
        numeric.popitem()
    wordings = Counter((tuple(line.words), len(line.numbers)) for line in numeric.values())
    plain = [
        place
        for place, line in numeric.items()
        if not line.words
        or (line.is_labelled and len(line.numbers) > 2)
        or wordings[tuple(line.words), len(line.numbers)] > 1
    ]
    if not plain:
        widths = Counter(len(line.numbers) for line in numeric.values())
        usual = max(widths, key=lambda width: (widths[width], width), default=0)
        plain = [place for place, line in numeric.items() if len(line.numbers) == usual]
    if not plain:
        return set()
    first, last = plain[0], plain[-1]
    # Among rows that each have a name or a note, one that is worded differently is still a row.
    if numeric[first].words:
        while first - 1 in numeric and _are_alike(numeric[first - 1], numeric[first]):
            first -= 1
    while last + 1 in numeric and len(numeric[last + 1].numbers) == len(numeric[last].numbers):
        if not numeric[last].words and not numeric[last + 1].text[:1].isdigit():
            break
        last += 1
    return {place for place in numeric if first <= place <= last}


def _is_sum(line: Line) -> bool:
    return line.is_labelled and bool(line.words) and line.words[-1].lower() in _SUMS


def _are_alike(a: Line, b: Line) -> bool:
    return (len(a.numbers), len(a.words)) == (len(b.numbers), len(b.words))
