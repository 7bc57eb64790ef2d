"""Worksheets and their answers, as HTML files that print on A4 or Letter."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from html import escape
from importlib.resources import files
from typing import NamedTuple

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.questions.fairness.bands import usual_band

_TAIL = Fraction(1, 200)

Columns = Mapping[str, Mapping[str, Fraction]]
Faces = Sequence[Sequence[int | None]]  # of each die in a set. None is for the pupil to fill in


class ThrowGrid(NamedTuple):
    """Every throw of two dice: a grid that is blank for the pupil, and filled in as the answer."""

    name: str
    sign: str  # for the corner
    down: Sequence[str]
    across: Sequence[str]
    cells: Sequence[Sequence[str]]


class Tally(NamedTuple):
    """A table of real results: blank for the pupil, and with their chances as the answer."""

    row_title: str
    columns: Columns  # each column's chance of each row
    rolls: int  # how many to make, for each column
    track: int = 0  # for a race: each row has so many boxes to cross off, in place of a tally
    has_usual_counts: bool = False  # whether the answer says how far a count may wander


class Worksheet(NamedTuple):
    question: str
    dice: Mapping[str, str | Faces]  # each contestant, in words or as faces
    guess: str  # what to guess before rolling
    instructions: str
    tally: Tally | None  # without one, there is an empty box to work in
    answer: str
    think: Sequence[tuple[str, str]] = ()  # a question or two for afterwards, with their answers
    grids: Sequence[ThrowGrid] = ()
    solution: Mapping[str, Faces] = {}  # dice that only the answer shows
    remark: str = ""  # small print under the answer


class Part(NamedTuple):
    """One worksheet of a lesson, for all the steps that share it."""

    steps: str  # such as "Steps 1 to 3"
    name: str
    sheet: Worksheet | str  # or why there is none
    notes: Sequence[str] = ()  # for the teacher, so they go with the answers


def blank_dice(sides: Sequence[int]) -> Faces:
    return [[None] * each for each in sides]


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
    """The worksheet, and its answers on a second page."""
    answers = _answers(sheet, "dicelab answers") + _notes([sheet.remark] * bool(sheet.remark))
    return _document(sheet.question, (_questions(sheet, "dicelab worksheet"), answers))


def lesson_worksheets_html(lesson: str, parts: Sequence[Part]) -> str:
    """A page for each worksheet. A line about a missing one shares a page with its neighbour."""
    pages: list[str] = []
    opening = ""  # the lines that come before any worksheet
    for part in parts:
        if not isinstance(part.sheet, str):
            pages.append(_questions(part.sheet, lesson, _step_line(part, part.sheet)))
        elif pages:
            pages[-1] += _missing(part.steps, part.sheet)
        else:
            opening += _missing(part.steps, part.sheet)
    first, *rest = pages or [""]
    return _document(f"{lesson}: worksheets", [opening + first, *rest])


def lesson_answers_html(lesson: str, parts: Sequence[Part]) -> str:
    """The answers follow each other down the page, since nobody writes on them."""

    def answered(part: Part) -> str:
        if isinstance(part.sheet, str):
            return _missing(part.steps, part.sheet)
        return _answers(part.sheet, f"{lesson} · Answers", _step_line(part, part.sheet))

    sections = (answered(part) + _notes(part.notes) for part in parts)
    return _document(f"{lesson}: answers", sections, css="compact")


def _document(title: str, sections: Iterable[str], css: str = "paged") -> str:
    style = files(__package__).joinpath("worksheet.css").read_text("utf-8")
    body = "".join(f"<section>{each}</section>" for each in sections)
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        f'<style>{style}</style><body class="{css}">{body}</body></html>'
    )


def _step_line(part: Part, sheet: Worksheet) -> str:
    name = "" if part.name == sheet.question else part.name
    return f'<p class="step"><b>{escape(part.steps)}</b> {escape(name)}</p>'


def _missing(steps: str, reason: str) -> str:
    return f'<p class="missing"><b>{escape(steps)}: no worksheet.</b> {escape(reason)}</p>'


def _notes(notes: Sequence[str]) -> str:
    lines = "".join(f"<li>{escape(note)}</li>" for note in notes)
    return f'<ul class="notes">{lines}</ul>' if lines else ""


def _questions(sheet: Worksheet, source: str, step_line: str = "") -> str:
    think = "".join(f'<p>{escape(asked)}</p><p class="line"></p>' for asked, _ in sheet.think)
    room = _blank_tally(sheet.tally) if sheet.tally else '<div class="working"></div>'
    return (
        f'<p class="brand">{escape(source)} <span>Name</span></p>{step_line}'
        f"<h1>{escape(sheet.question)}</h1>{_contestants(sheet.dice)}"
        f'<h2>Guess</h2><p>{escape(sheet.guess)}</p><p class="line"></p>'
        f"<h2>{'Roll' if sheet.tally else 'Try'}</h2><p>{escape(sheet.instructions)}</p>"
        f"{room}{_all_throws(sheet.grids, is_filled=False)}"
        f"{'<h2>Think</h2>' if think else ''}{think}"
    )


def _answers(sheet: Worksheet, source: str, step_line: str = "") -> str:
    think = "".join(f"<h2>{escape(q)}</h2><p>{escape(answer)}</p>" for q, answer in sheet.think)
    given = {name: dice for name, dice in sheet.dice.items() if not _is_blank(dice)}
    return (
        f'<p class="brand">{escape(source)}</p>{step_line}<h1>{escape(sheet.question)}</h1>'
        f"{_contestants(given)}<h2>{escape(sheet.guess)}</h2>"
        f'<p class="answer">{escape(sheet.answer)}</p>{_contestants(sheet.solution)}'
        f"{_filled_tally(sheet.tally) if sheet.tally else ''}"
        f"{_all_throws(sheet.grids, is_filled=True)}{think}"
    )


def _blank_tally(tally: Tally) -> str:
    if tally.track:
        return _track(tally)
    blank = {name: dict.fromkeys(rows, ("", "")) for name, rows in tally.columns.items()}
    return _table(tally.row_title, blank, ("Tally", "Count"))


def _filled_tally(tally: Tally) -> str:
    longest_bar = 55 if len(tally.columns) < 3 else 20  # per cent of its cell
    tallest = max(max(rows.values()) for rows in tally.columns.values())
    heads = ["Chance", f"Expected in {tally.rolls:,}"] + ["Usual count"] * tally.has_usual_counts

    def cells(chance: Fraction) -> list[str]:
        bar = f'<i style="width:{float(chance / tallest) * longest_bar:.1f}%"></i>'
        usual = [_usual(chance, tally.rolls)] if tally.has_usual_counts else []
        return [f"{bar} {_chance_in_words(chance)}", _expected(chance, tally.rolls), *usual]

    filled = {
        name: {row: cells(chance) for row, chance in rows.items()}
        for name, rows in tally.columns.items()
    }
    return (
        f"{_table(tally.row_title, filled, heads)}"
        "<p>Real counts wander around the expected ones. Add up the whole class's counts, "
        "and their shape comes much closer.</p>"
    )


def _track(tally: Tally) -> str:
    steps = "".join(f"<th>{step}</th>" for step in range(1, tally.track))
    lanes = (
        f"<tr><th>{escape(horse)}</th>{'<td></td>' * tally.track}</tr>"
        for horse in next(iter(tally.columns.values()))
    )
    return (
        f'<table class="track"><thead><tr><th class="narrow">{escape(tally.row_title)}</th>{steps}'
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


def _usual(chance: Fraction, rolls: int) -> str:
    low, high = usual_band(rolls, chance)
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"


def _is_blank(dice: str | Faces) -> bool:
    return not isinstance(dice, str) and any(None in die for die in dice)


def _contestants(contestants: Mapping[str, str | Faces]) -> str:
    def box(face: int | None) -> str:
        return '<kbd class="blank"></kbd>' if face is None else f"<kbd>{face}</kbd>"

    def drawn(dice: str | Faces) -> str:
        if isinstance(dice, str):
            return escape(dice)
        if sum(map(len, dice)) <= limits.SET_FACES:
            return "<br>".join("".join(map(box, die)) for die in dice)
        if _is_blank(dice):
            return "Too many faces for a box each. List them below."
        return "".join(f"<small>{', '.join(map(str, die))}</small>" for die in dice)

    cards = (f"<p><b>{escape(name)}</b><br>{drawn(dice)}</p>" for name, dice in contestants.items())
    return f'<div class="dice">{"".join(cards)}</div>'


def _table(
    row_title: str, columns: Mapping[str, Mapping[str, Sequence[str]]], parts: Sequence[str]
) -> str:
    """Each column has a wide part, and then narrow ones. Cells are HTML."""
    wide, *narrow = parts
    names = "".join(f'<th colspan="{len(parts)}">{escape(name)}</th>' for name in columns)
    heads = f"<th>{wide}</th>" + "".join(f'<th class="narrow">{part}</th>' for part in narrow)
    rows = []
    for row in next(iter(columns.values())):
        cells = "".join(f"<td>{cell}</td>" for each in columns.values() for cell in each[row])
        rows.append(f"<tr><th>{escape(row)}</th>{cells}</tr>")
    return (
        f'<table><thead><tr><th rowspan="2" class="narrow">{escape(row_title)}</th>{names}</tr>'
        f"<tr>{heads * len(columns)}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    )
