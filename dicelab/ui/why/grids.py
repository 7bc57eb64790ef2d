"""The panel with a cell for each throw of one die or two, and the table that others share."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, starmap

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.questions.why.grid import Grid, GridPlace
from dicelab.questions.why.throws import ThrownDie, Throws
from dicelab.ui.render.faces import marked_face
from dicelab.ui.render.looks import look_of
from dicelab.ui.render.markup import Html, tag
from dicelab.ui.why.panel import (
    Panel,
    Subject,
    face,
    throws_called,
)

_LETTERS_ACROSS = 44  # that a phone has room for
_LARGE = 12  # sides
_RULED_OUT = "ruled out"


def table(
    label: str,
    corner: str,
    across: Sequence[Html],
    rows: Iterable[tuple[Html, Sequence[Html]]],
    letters: int,
    styles: tuple[str, str] = ("", ""),
) -> Html:
    """`letters` is the length of the longest cell, and `styles` are the rows' and the columns'."""
    top = (tag("th", each, scope="col", style=styles[1]) for each in across)
    head = tag("tr", tag("td", corner, css="corner"), *top) if across else ""
    body = [
        tag("tr", tag("th", first, scope="row", style=styles[0]) if first else "", *cells)
        for first, cells in rows
    ]
    columns = len(across) + 1 if across else len(body)
    sizes = f"--columns:{columns};--rows:{len(body) + bool(across)};--letters:{letters}"
    drawn = tag("table", head, *body, css="grid", role="grid", aria_label=label, style=sizes)
    return tag("div", drawn, css="scrolls")


def grid_panel(subject: Subject, grid: Grid, throws: Throws) -> Panel:
    ways, things = Distribution(grid.ways), throws_called(throws)
    if grid.down is None:
        part = "slice" if look_of(grid.across.die).form == "spinner" else "face"
        part = "draw" if grid.across.is_drawn else part
        opening, captions = subject.counted(ways, f"{part}s", throws.number)
        note = f"Each {part} is as likely as any other, so count them.{_gaps(grid, 'crossed')}"
        return Panel("grid", _row(subject, grid), opening, captions, note + caveats(throws))
    down, across = grid.down, grid.across
    count = f"{down.die.sides} × {across.sides} = {throws.number:,}".replace(" ", "\u00a0")
    each = things[:-1] if throws.number == 1 else f"{things}, all equally likely"
    note = f"{_edges(down, across)}: {count} {each}.{caveats(throws)}"
    words = subject.counted(ways, things, throws.number)
    if max(down.die.sides, across.die.sides) > limits.WHY_GRID_SIDES:
        note = f"Each tiny square is one {things[:-1]}. {note}{_gaps(grid, 'striped')}"
        return Panel("grid", _fine(subject, down, grid), *words, note)
    struck = sorted({grid.cells[y][x] for y, x in grid.ruled_out})
    marks = short_labels(subject, [*ways.ways, *struck], across.die.sides)
    shades = {total: "odd" * (rank % 2) for rank, total in enumerate(ways.ways)}

    def cell(at: GridPlace, total: int) -> Html:
        if at in grid.impossible:
            return tag("td", css="never", aria_label="impossible")
        if at in grid.ruled_out:
            spoken = f"{subject.label(total)}, {_RULED_OUT}"
            return tag("td", marks[total], css="out", aria_label=spoken)
        spoken = subject.label(total) * (marks[total] != subject.label(total))
        return tag(
            "td", marks[total], css=shades[total], aria_label=spoken, **subject.tapped(total)
        )

    (side, side_key), (top, top_key) = _edge(down), _edge(across)
    rows = (
        (first, [cell((y, x), total) for x, total in enumerate(row)])
        for y, (first, row) in enumerate(zip(side, grid.cells))
    )
    letters = max(map(len, marks.values()))
    drawn = table("Every throw", grid.sign, top, rows, letters)
    is_small = (across.die.sides + 1) * max(2, letters) <= _LETTERS_ACROSS / 2
    size = "small" if is_small else "large" * (across.die.sides > _LARGE)
    key = "".join(dict.fromkeys([side_key, top_key, key_to(subject.words, marks)]))
    return Panel("grid", drawn, *words, key + note + _gaps(grid, "crossed"), size)


def _gaps(grid: Grid, look: str) -> str:
    twice = " The diagonal is empty, because the same thing cannot be drawn twice."
    out = f" The {look} ones are ruled out by what is known, so they are not counted."
    return twice * bool(grid.impossible) + out * bool(grid.ruled_out)


def _edge(thrown: ThrownDie) -> tuple[list[Html], str]:
    """The faces, with words cut to their first letters, and the key to those."""
    look = look_of(thrown.die)
    cut = {n: mark.text for n, mark in look.marks.items() if thrown.words and not mark.symbol}
    if look.form == "coin" and max(map(len, cut.values()), default=0) <= len("heads"):
        cut = {}
    cut = _first_letters(cut)

    def drawn(number: int) -> Html:
        if number not in cut:
            return face(thrown, number)
        short = marked_face(look.marks[number]._replace(text=cut[number]), look.form)
        return tag("span", short, role="img", aria_label=thrown.words[number])

    return [*map(drawn, thrown.faces)], key_to(thrown.words, cut)


def _fine(subject: Subject, down: ThrownDie, grid: Grid) -> Html:
    """One path for all the squares of a total, since there can be thousands."""
    strokes, across = defaultdict(list), grid.across
    gaps, kind_of = grid.ruled_out | grid.impossible, int if subject.can_be_lit else subject.asks
    for y, row in enumerate(grid.cells):
        x = 0
        kinds = [None if (y, at) in gaps else kind_of(total) for at, total in enumerate(row)]
        for kind, run in groupby(kinds):
            length = len([*run])
            if kind is not None:  # a gap lets the stripes behind it show
                strokes[kind].append(f"M{x} {y}h{length}")
            x += length
    paths = []
    for rank, (kind, found) in enumerate(sorted(strokes.items())):
        marks = {"data_asked": "1" * bool(kind)}
        if subject.can_be_lit:
            marks = subject.tapped(kind) | {"role": "button", "aria_label": subject.label(kind)}
        paths.append(tag("path", d="".join(found), css="odd" * (rank % 2), **marks))
    wide, high = across.die.sides, down.die.sides
    return tag(
        "div",
        *(
            tag("div", face(die, die.faces[0]), "…", face(die, die.faces[-1]), css=css)
            for css, die in (("across", across), ("side", down))
        ),
        tag("svg", *paths, viewBox=f"0 -0.5 {wide} {high}", preserveAspectRatio="none"),
        css="fine" + " sifted" * bool(grid.ruled_out),
    )


def caveats(throws: Throws) -> str:
    spares = " Every die is thrown, even where it turns out not to count."
    rerolled = " Faces that would be thrown again are left out."
    return spares * throws.has_spares + rerolled * throws.leaves_out_faces


def _edges(down: ThrownDie, across: ThrownDie) -> str:
    if down.name and across.name and down.name != across.name:
        return f"“{down.name}” is down the side and “{across.name}” along the top"
    return "The first is down the side and the second along the top"


def short_labels(subject: Subject, totals: Iterable[int], columns: int) -> dict[int, str]:
    """Words are cut to fit a cell, as long as they can still be told apart."""
    if not subject.words:
        return {total: str(total).replace("-", "−") for total in totals}
    whole = {total: subject.label(total) for total in totals}
    fits = max(map(len, whole.values())) * columns <= _LETTERS_ACROSS
    return whole if fits else _first_letters(whole)


def _first_letters(words: dict[int, str]) -> dict[int, str]:
    lengths = range(1, max(map(len, words.values()), default=0))
    cuts = ({number: word[:length] for number, word in words.items()} for length in lengths)
    return next((cut for cut in cuts if len({*cut.values()}) == len(cut)), words)


def key_to(words: dict[int, str], marks: dict[int, str]) -> str:
    cut = [f"{marks[n]} is “{word}”" for n, word in words.items() if marks.get(n, word) != word]
    return f"{', '.join(cut)}. " * bool(cut)


def _row(subject: Subject, grid: Grid) -> Html:
    die, [results] = grid.across, grid.cells
    labels = [subject.label(total) for total in results]
    is_told = labels != die.labels

    def cell(place: int, number: int) -> Html:
        shown = face(die, number), labels[place] * is_told
        if (0, place) in grid.ruled_out:
            return tag("span", *shown, tag("span", _RULED_OUT, css="unseen"), css="one out")
        return tag("span", *shown, css="one", role="button", **subject.tapped(results[place]))

    cells = starmap(cell, enumerate(die.faces))
    sides = len(results)
    across = sides if sides <= 10 else 6 if sides == 12 else 10
    style = "" if die.words or subject.words else f"--across:{across}"
    return tag("div", *cells, css="row" + " long" * (sides > _LARGE), style=style)
