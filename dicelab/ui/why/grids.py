"""Panels with a cell for each throw: of one die or two, or of a die that explodes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from dicelab.exact.distribution import Distribution
from dicelab.notation.tree.nodes import Die, Stretch
from dicelab.questions.why.grid import Grid
from dicelab.questions.why.ladder import Ladder
from dicelab.questions.why.throws import Thrown, Throws
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import percent
from dicelab.ui.why.panel import Panel, Saying, Subject, added, face, many

_LETTERS_ACROSS = 44  # that a phone has room for
_LADDER_ROWS = 3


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
    ways = Distribution(Counter(chain(*grid.cells)))
    if grid.down is None:
        opening, sayings = subject.counted(ways, "faces")
        note = "Each face is as likely as any other, so count them."
        return Panel("grid", _row(subject, grid), opening, sayings, note + provisos(throws))
    down, across = grid.down, grid.across
    marks = short_labels(subject, ways.ways, across.die.sides)
    shades = {total: "odd" * (rank % 2) for rank, total in enumerate(ways.ways)}

    def cell(total: int) -> Html:
        spoken = subject.label(total) * (marks[total] != subject.label(total))
        return tag(
            "td", marks[total], css=shades[total], aria_label=spoken, **subject.tapped(total)
        )

    rows = ((face(down, f), [*map(cell, row)]) for f, row in zip(down.faces, grid.cells))
    top = [face(across, number) for number in across.faces]
    letters = max(map(len, marks.values()))
    drawn = table("Every throw", grid.sign, top, rows, letters)
    note = (
        f"{_edges(down, across)}: {down.die.sides} × {across.die.sides} = {throws.number} "
        f"throws, all equally likely.{provisos(throws)}"
    )
    width = (across.die.sides + 1) * max(2, letters)
    is_small = not across.words and width <= _LETTERS_ACROSS / 2
    size = "small" if is_small else "large" * (across.die.sides > 12)
    return Panel("grid", drawn, *subject.counted(ways), key_to(subject, marks) + note, size)


def provisos(throws: Throws) -> str:
    spares = " Every die is thrown, even where it turns out not to count."
    rerolled = " Faces that would be thrown again are left out."
    return spares * throws.has_spares + rerolled * throws.leaves_out_faces


def _edges(down: Thrown, across: Thrown) -> str:
    if down.name and across.name and down.name != across.name:
        return f"“{down.name}” is down the side and “{across.name}” along the top"
    return "The first is down the side and the second along the top"


def short_labels(subject: Subject, totals: Iterable[int], columns: int) -> dict[int, str]:
    """Words are cut to fit a cell, as long as they can still be told apart."""
    if not subject.words:
        return {total: str(total).replace("-", "−") for total in totals}
    whole = {total: subject.label(total) for total in totals}
    longest = max(map(len, whole.values()))
    if longest * columns <= _LETTERS_ACROSS:
        return whole
    cuts = ({t: word[:length] for t, word in whole.items()} for length in range(1, longest))
    return next((cut for cut in cuts if len({*cut.values()}) == len(cut)), whole)


def key_to(subject: Subject, marks: dict[int, str]) -> str:
    cut = {mark: subject.label(total) for total, mark in marks.items() if total in subject.words}
    return "".join(f"{mark} is “{word}”. " for mark, word in cut.items() if mark != word)


def _row(subject: Subject, grid: Grid) -> Html:
    die, [results] = grid.across, grid.cells
    labels = [subject.label(total) for total in results]
    is_told = labels != die.labels
    cells = (
        tag(
            "span", face(die, f), label * is_told, css="one", role="button", **subject.tapped(total)
        )
        for f, total, label in zip(die.faces, results, labels)
    )
    return tag("div", *cells, css="row" + " long" * (len(results) > 12))


def ladder_panel(subject: Subject, ladder: Ladder) -> Panel:
    sides = ladder.sides
    die = Thrown(Die((Stretch(1, sides),)), "", 0)
    top = face(die, sides)
    marks = short_labels(subject, chain(*ladder.rows[:_LADDER_ROWS]), sides)
    rows = (
        (
            tag("span", *[top] * tops, "then" if tops else "at once", css="tops"),
            [
                *(tag("td", marks[total], **subject.tapped(total)) for total in row),
                tag("td", f"1/{many(sides ** (tops + 1))}", css="each"),
            ],
        )
        for tops, row in enumerate(ladder.rows[:_LADDER_ROWS])
    )
    across = [*(face(die, number) for number in range(1, sides)), joined("each")]
    drawn = table("The first throws", "", across, rows, max(4, len(f"1/{sides**_LADDER_ROWS:,}")))

    def saying(low: int, high: int, words: str) -> Saying:
        found = [sum(low <= total <= high for total in row) for row in ladder.rows]
        chance = subject.chances.at_most(high) - subject.chances.at_most(low - 1)
        sentence = joined(f"The chance of {words} is ", big(percent(chance, 1)))
        if sum(found) == 1:
            throws = found.index(1) + 1
            steps = " × ".join([f"1/{sides}"] * throws) + f" = 1/{many(sides**throws)}"
            return sentence, tag("p", steps * (throws > 1), css="sum")
        # Once every later throw counts too, they are together the chance of getting that far.
        full = [count == len(row) for count, row in zip(found, ladder.rows)]
        onward = next((tops for tops in range(len(full)) if all(full[tops:])), len(full))
        terms = [f"{n}/{many(sides ** (tops + 1))}" for tops, n in enumerate(found[:onward]) if n]
        under = [f"row {tops + 1}" for tops, n in enumerate(found[:onward]) if n]
        if 0 < onward < len(full):
            terms.append(f"1/{many(sides**onward)}")
            under.append(f"from row {onward + 1} on")
        return sentence, added(terms, percent(chance, 1), under)

    sayings = {
        total: saying(total, total, subject.wording(total)) for total in subject.chances.ways
    }
    note = (
        f"Each {sides} is thrown again and added, so each row is {sides} times rarer than the one "
        f"above. The first {_LADDER_ROWS} rows are shown."
    )
    opening = saying(subject.low, subject.high, subject.asked_words)
    return Panel("ladder", tag("div", drawn, css="ladder"), opening, sayings, note)
