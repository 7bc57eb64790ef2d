"""Cuts text into rows, and each row into cells: separators, quotes and Markdown's bars."""

import csv
import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from dicelab.paste.cells import Cell, cell_of
from dicelab.paste.dates import SHORT_DATE, without_date_commas
from dicelab.paste.rolls import is_roll, names_dice

_SEPARATORS = "\t;|,"  # the earlier are less often anything else
_UNSEEN = " \u00a0\ufeff\u200b\u200e"
_FILLING = re.compile(rf"[^\s,;{_UNSEEN}]")
_QUOTES = str.maketrans("“”„", '"""')
_QUOTED = re.compile(r'"[^"\n]*"')
_QUOTED_CELL = re.compile(r'(?:^|[\t;,]) *+"')
_WHOLE_CELL = re.compile(r'(?<=[\t;,])"[^"]*+"(?![^\t;,\r\n])|(?<![^\r\n])"[^"]*+"(?=[\t;,])')
_CELLS = re.compile(r"\w *+\| *+\w")  # in a roll, a sign stands on one side of each inner bar
_MARKDOWN_RULE = re.compile(r"^ *+\|[ :]*+---", re.MULTILINE)


class Row(NamedTuple):
    number: int  # the line's, counted from 1
    typed: str
    text: str  # without a CSV file's quotes, or separators at either end
    separator: str
    cells: tuple[Cell, ...]  # empty ones too
    numbers: tuple[Decimal, ...]
    words: tuple[str, ...]


def rows_of(text: str) -> list[Row]:
    """The separator is the one that most lines have. A line without it may use another.

    >>> [[cell.text for cell in row.cells] for row in rows_of('a;1,5\\n"b;c";2\\nd,max(d4,d6)')]
    [['a', '1,5'], ['b;c', '2'], ['d', 'max(d4,d6)']]
    """
    lines = lines_of(text)
    bare = _QUOTED.sub("", "\n".join(lines)).splitlines()
    usual = max(_SEPARATORS, key=lambda mark: mark in text and sum(mark in line for line in bare))
    is_markdown, cell = bool(_MARKDOWN_RULE.search(text)), cache(cell_of)

    @cache  # a log of rolls has the same few lines over and over
    def row_of(line: str) -> Row:
        whole, separator, texts = _cut(line.strip(_UNSEEN), usual, is_markdown)
        cells = _cells(texts, cell)
        numbers = tuple(number for each in cells for number in each.numbers)
        words = tuple(word for each in cells for word in each.words)
        return Row(0, line, trimmed(whole), separator, cells, numbers, words)

    rows = enumerate(map(row_of, lines), 1)
    return [Row(number, *row[1:]) for number, row in rows if row.text]


def lines_of(text: str) -> list[str]:
    """A quoted cell may hold line breaks. Its row is one line, and blank lines keep the count."""
    marked = _WHOLE_CELL.sub(lambda cell: re.sub(r"\r?\n", "\x1f", cell[0]), text)
    rows = ((line.replace("\x1f", " "), *[""] * line.count("\x1f")) for line in marked.splitlines())
    return [line for lines in rows for line in lines]


def trimmed(text: str) -> str:
    """Searched from each end: one pattern for the far end would try every run of spaces."""
    first, last = _FILLING.search(text), _FILLING.search(text[::-1])
    return text[first.start() : len(text) - last.start()] if first and last else ""


def _cells(texts: list[str], cell: Callable[[str], Cell]) -> tuple[Cell, ...]:
    texts = [text.strip().strip(_UNSEEN) for text in texts]
    may_be_short = any(map(str.isdecimal, texts))
    return tuple(
        Cell(text, "date", values=(text,))
        if may_be_short and len(text) > 2 and SHORT_DATE.fullmatch(text)
        else cell(text)
        for text in texts
    )


def _cut(line: str, usual: str, is_markdown: bool) -> tuple[str, str, list[str]]:
    """The line, with tabs between its cells if it had quotes or bars; its separator; its cells."""
    inner = trimmed(line) if "|" in line else ""
    is_in_bars = inner.startswith("|") and inner.endswith("|")
    if is_in_bars and (is_markdown or not _is_absolute_value(inner)):
        cells = [cell.strip() for cell in inner[1:-1].split("|")]
        return "\t".join(cells), "|", cells
    straight = line.translate(_QUOTES)
    outside = _QUOTED.sub('""', straight)
    mark = next((mark for mark in usual + _SEPARATORS if mark in outside), ",")
    # The quotes in d{"Hit", "Miss"} belong to the roll.
    if '"' in outside and _QUOTED_CELL.search(re.split(r"[dD] *+\{", outside)[0]):
        with suppress(csv.Error):
            (cells,) = csv.reader([straight], delimiter=mark, strict=True, skipinitialspace=True)
            if mark in outside or straight.endswith('"'):
                cells = [re.sub(r'^"(.*)"$', r"\1", cell.strip()) for cell in cells]
                return "\t".join(cells), mark, cells
    return line, mark, _outside_brackets(without_date_commas(line), mark)


def _is_absolute_value(text: str) -> bool:
    """As |d6-d6| is. English would pass over the middle bar of |A|2d6|, and read "a 2d6"."""
    return names_dice(text) and is_roll(text) and not _CELLS.search(text)


def _outside_brackets(line: str, mark: str) -> list[str]:
    if "(" not in line and "{" not in line:
        return line.split(mark)
    cells, depth = list[list[str]](), 0
    for piece in line.split(mark):
        if not depth:
            cells.append([])
        cells[-1].append(piece)
        depth = max(0, depth + sum(map(piece.count, "({")) - sum(map(piece.count, ")}")))
    return [mark.join(pieces) for pieces in cells]
