"""What the two whys are drawn with: a card for each throw, and strips to compare by length."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from dicelab import limits
from dicelab.notation.writing import simple_parts
from dicelab.ui.render.markup import Html, joined, tag
from dicelab.ui.render.numbers import COUNTABLE, several
from dicelab.ui.render.palette import COLOURS, NEUTRAL
from dicelab.ui.render.pictures import face
from dicelab.ui.render.rolls import Roll

GOOD, BAD, PLAIN = COLOURS[2], COLOURS[4], NEUTRAL
_LABELLED = 0.02  # of the longest strip: what each digit of a label needs


class Piece(NamedTuple):
    length: Fraction | int
    colour: str
    label: str = ""


class Strip(NamedTuple):
    words: str
    pieces: Sequence[Piece]
    verdict: str
    start: Fraction | int = 0


def has_cards(throw: Roll) -> bool:
    chances = throw.chances
    return len(chances.ways) <= limits.BUST_BUTTONS and is_countable(throw)


def is_countable(throw: Roll) -> bool:
    return throw.chances.out_of <= COUNTABLE


def cards(throw: Roll, outcomes: Iterable[tuple[int, str, str]]) -> Html:
    """Each total of the throw, with what it leads to and the colour of that."""
    ways = throw.chances.ways
    has_pips = simple_parts(throw.text) == (1, 6, 0)
    is_even = set(ways.values()) == {1}

    def card(total: int, words: str, colour: str) -> Html:
        count = "" if is_even else tag("span", several(ways[total], "way"), css="note")
        parts = face(total, has_pips), " ", count, " ", tag("strong", words), " "
        return tag("li", *parts, style=f"--colour:{colour}")

    return tag("ul", *(card(*each) for each in outcomes), css="throws large")


def strips(rows: Sequence[Strip]) -> Html:
    """All to one scale."""
    ends = [(row.start, row.start + sum(each.length for each in row.pieces)) for row in rows]
    low = min(start for start, _ in ends)
    span = max(end for _, end in ends) - low or 1

    def drawn(piece: Piece, is_labelled: bool) -> Html:
        style = f"width:{float(piece.length / span):.2%};--colour:{piece.colour}"
        return tag("i", piece.label * is_labelled, style=style)

    def row_of(row: Strip) -> Html:
        gap = f"padding-left:{float((row.start - low) / span):.2%}"
        fits = all(each.length / span >= _LABELLED * len(each.label) for each in row.pieces)
        pieces = (drawn(each, fits) for each in row.pieces if each.length)
        track = tag("div", tag("b", style=gap), *pieces, css="track", aria_hidden="true")
        return tag("li", tag("span", row.words, " "), track, tag("strong", " ", row.verdict, " "))

    return tag("ul", joined(*map(row_of, rows)), css="strips")
