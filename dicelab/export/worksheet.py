"""A worksheet and its answer page, as one HTML file that prints on two sheets of A4 or Letter."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from html import escape
from importlib.resources import files
from typing import NamedTuple

from dicelab import limits
from dicelab.exact.distribution import Distribution

_TAIL = Fraction(1, 200)

Columns = Mapping[str, Mapping[str, Fraction]]


class ThrowGrid(NamedTuple):
    """Every throw of two dice: a grid that is blank for the pupil, and filled in as the answer."""

    name: str
    sign: str  # for the corner
    down: Sequence[str]
    across: Sequence[str]
    cells: Sequence[Sequence[str]]


class Worksheet(NamedTuple):
    question: str
    dice: Mapping[str, str | Sequence[Sequence[int]]]  # each contestant, in words or as faces
    guess: str  # what to guess before rolling
    instructions: str
    rolls: int  # how many to make, for each column
    row_title: str
    columns: Columns  # the tally grid: each column's chance of each row
    answer: str
    think: Sequence[tuple[str, str]] = ()  # a question or two for afterwards, with their answers
    grids: Sequence[ThrowGrid] = ()
    track: int = 0  # for a race: each row has so many boxes to cross off, in place of a tally


def columns_by_total(
    rolls: Mapping[str, Distribution], most: int = limits.WORKSHEET_ROWS
) -> Columns:
    """A row for each total or, where those would be too many, for each range of totals.

    >>> columns_by_total({"Coin": Distribution.from_faces([0, 1])})
    {'Coin': {'0': Fraction(1, 2), '1': Fraction(1, 2)}}
    """
    ranges = ranges_of_totals(list(rolls.values()), most)
    return {
        name: {label: roll.at_most(b) - roll.at_most(a - 1) for label, (a, b) in ranges.items()}
        for name, roll in rolls.items()
    }


def ranges_of_totals(rolls: Sequence[Distribution], most: int) -> dict[str, tuple[int, int]]:
    """The first and last total of each, by its label."""
    starts = ends = sorted({total for roll in rolls for total in roll.ways})
    if len(starts) > most:
        low = min(roll.quantile(_TAIL) for roll in rolls)
        high = max(roll.quantile(1 - _TAIL) for roll in rolls)
        width = (high - low) // most + 1
        starts = [starts[0], *range(low + width, high + 1, width)]
        ends = [*(start - 1 for start in starts[1:]), ends[-1]]
    return {f"{a:,}" if a == b else f"{a:,} to {b:,}": (a, b) for a, b in zip(starts, ends)}


def worksheet_html(sheet: Worksheet) -> str:
    style = files(__package__).joinpath("worksheet.css").read_text("utf-8")
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(sheet.question)}'
        f"</title><style>{style}</style>{_questions(sheet)}{_answers(sheet)}</html>"
    )


def _questions(sheet: Worksheet) -> str:
    blank = {name: dict.fromkeys(rows, "") for name, rows in sheet.columns.items()}
    think = "".join(f'<p>{escape(asked)}</p><p class="line"></p>' for asked, _ in sheet.think)
    tally = _track(sheet) if sheet.track else _grid(sheet.row_title, blank, ("Tally", "Count"))
    return (
        '<section><p class="brand">dicelab worksheet <span>Name</span></p>'
        f"<h1>{escape(sheet.question)}</h1>{_contestants(sheet)}"
        f'<h2>Guess</h2><p>{escape(sheet.guess)}</p><p class="line"></p>'
        f"<h2>Roll</h2><p>{escape(sheet.instructions)}</p>"
        f"{tally}{_all_throws(sheet.grids, is_filled=False)}"
        f"{'<h2>Think</h2>' if think else ''}{think}</section>"
    )


def _answers(sheet: Worksheet) -> str:
    tallest = max(max(rows.values()) for rows in sheet.columns.values())

    def cells(chance: Fraction) -> tuple[str, str]:
        bar = f'<i style="width:{float(chance / tallest) * 55:.1f}%"></i>'
        return f"{bar} {_chance_in_words(chance)}", _expected(chance, sheet.rolls)

    filled = {
        name: {row: cells(chance) for row, chance in rows.items()}
        for name, rows in sheet.columns.items()
    }
    think = "".join(f"<h2>{escape(q)}</h2><p>{escape(answer)}</p>" for q, answer in sheet.think)
    return (
        f'<section><p class="brand">dicelab answers</p><h1>{escape(sheet.question)}</h1>'
        f'<p class="answer">{escape(sheet.answer)}</p>{_contestants(sheet)}'
        f"{_grid(sheet.row_title, filled, ('Chance', f'Expected in {sheet.rolls:,}'))}"
        "<p>Real counts wander around the expected ones. Add up the whole class's counts, "
        f"and their shape comes much closer.</p>{_all_throws(sheet.grids, is_filled=True)}"
        f"{think}</section>"
    )


def _track(sheet: Worksheet) -> str:
    steps = "".join(f"<th>{step}</th>" for step in range(1, sheet.track))
    lanes = (
        f"<tr><th>{escape(horse)}</th>{'<td></td>' * sheet.track}</tr>"
        for horse in next(iter(sheet.columns.values()))
    )
    return (
        f'<table class="track"><thead><tr><th class="narrow">{escape(sheet.row_title)}</th>{steps}'
        f'<th class="finish">Finish</th></tr></thead><tbody>{"".join(lanes)}</tbody></table>'
    )


def _all_throws(grids: Sequence[ThrowGrid], is_filled: bool) -> str:
    def drawn(grid: ThrowGrid) -> str:
        head = "".join(f"<th>{escape(face)}</th>" for face in (grid.sign, *grid.across))
        rows = (
            f"<tr><th>{escape(face)}</th>"
            + "".join(f"<td>{escape(cell) if is_filled else ''}</td>" for cell in cells)
            + "</tr>"
            for face, cells in zip(grid.down, grid.cells)
        )
        return (
            f'<table style="--rows:{len(grid.down) + 1}"><caption>{escape(grid.name)}</caption>'
            f"<tr>{head}</tr>{''.join(rows)}</table>"
        )

    if not grids:
        return ""
    words = (
        "Every box is as likely as any other, so the result in the most boxes is the likeliest."
        if is_filled
        else "One die is down the side, and the other along the top. Write each throw's result "
        "in its box. Which result fills the most boxes?"
    )
    return (
        f'<div class="throws"><div><h2>Count</h2><p>{words}</p></div>'
        f"{''.join(map(drawn, grids))}</div>"
    )


def _chance_in_words(chance: Fraction) -> str:
    if chance == 1:
        return "always"
    if chance.denominator <= 1000:
        return f"{chance.numerator} in {chance.denominator}" if chance else "never"
    if not Fraction(1, 1000) <= chance <= Fraction(999, 1000):
        return "under 0.1%" if chance < Fraction(1, 2) else "over 99.9%"
    return f"about {float(chance):.1%}"


def _expected(chance: Fraction, rolls: int) -> str:
    count = chance * rolls
    if count.denominator == 1:
        return str(count)
    return "under 0.1" if count < Fraction(1, 10) else f"about {float(count):.1f}"


def _contestants(sheet: Worksheet) -> str:
    def drawn(dice: str | Sequence[Sequence[int]]) -> str:
        if isinstance(dice, str):
            return escape(dice)
        if sum(map(len, dice)) > limits.SET_FACES:
            return "<br>".join(", ".join(map(str, die)) for die in dice)
        return "<br>".join("".join(f"<kbd>{face}</kbd>" for face in die) for die in dice)

    cards = (f"<p><b>{escape(name)}</b><br>{drawn(dice)}</p>" for name, dice in sheet.dice.items())
    return f'<div class="dice">{"".join(cards)}</div>'


def _grid(
    row_title: str, columns: Mapping[str, Mapping[str, Sequence[str]]], parts: tuple[str, str]
) -> str:
    """Each column has a wide part and a narrow one. Cells are HTML; an empty one is left blank."""
    names = "".join(f'<th colspan="2">{escape(name)}</th>' for name in columns)
    heads = f'<th>{parts[0]}</th><th class="narrow">{parts[1]}</th>' * len(columns)
    rows = []
    for row in next(iter(columns.values())):
        cells = (cell for each in columns.values() for cell in each[row] or ("", ""))
        rows.append(f"<tr><th>{escape(row)}</th>{''.join(f'<td>{c}</td>' for c in cells)}</tr>")
    return (
        f'<table><thead><tr><th rowspan="2" class="narrow">{escape(row_title)}</th>{names}</tr>'
        f"<tr>{heads}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    )
