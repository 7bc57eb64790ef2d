"""A duel: every face against every face, or every total against every total by its share."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.questions.duel.outcome import Ties, duel_between
from dicelab.questions.why.building import counted
from dicelab.questions.why.grid import Grid, grid_of
from dicelab.questions.why.pairs import rows_against
from dicelab.questions.why.throws import throws_of
from dicelab.ui.render import pictures
from dicelab.ui.render.markup import Html, big, joined, named, tag
from dicelab.ui.render.numbers import share
from dicelab.ui.why.grids import table
from dicelab.ui.why.panel import Caption, Hand, Panel, face, numeral, written_count

_MARKS = {1: "←", 0: "=", -1: "↑"}
_TIE_OWNERS = {Ties.FIRST: "first", Ties.SECOND: "second"}
_FINEST = 0.25  # per cent of the square's side, under which a step of the staircase is merged
_LABELLED = 4.5  # per cent of the side that a label needs
_COUNTABLE = 10**6


class Side(NamedTuple):
    hand: Hand
    ways: Distribution
    is_counted: bool  # whether the ways are numbers of throws
    grid: Grid | None  # if it is one die, with few enough sides

    @property
    def badge(self) -> Html:
        return named(self.hand.name, self.hand.colour)

    @property
    def style(self) -> str:
        return f"--colour:{self.hand.colour}"


def _side(hand: Hand) -> Side:
    grid = grid_of(hand.tree)
    is_one_die = grid and not grid.down and grid.across.die.sides <= limits.WHY_GRID_SIDES
    is_counted = throws_of(hand.tree) is not None
    return Side(hand, counted(hand.tree, hand.chances), is_counted, grid if is_one_die else None)


def duel_panel(one: Hand, other: Hand, ties: Ties) -> Panel:
    first, second = _side(one), _side(other)
    owners = {1: "first", -1: "second", 0: _TIE_OWNERS.get(ties, "")}
    can_be_lit = max(len(first.ways.ways), len(second.ways.ways)) <= limits.WHY_TOTALS
    if first.grid and second.grid:
        drawn = _faces(first.grid, second.grid, (first.style, second.style), owners)
        note = "Each square is one pair of faces, and all are equally likely. "
        note += "Its arrow points to the winner."
    else:
        drawn = _square(first.ways, second.ways, owners[0], can_be_lit)
        note = "Each row and column is as wide as its total is likely, so chances are areas."
        if _has_counts(first, second):
            drawn = joined(drawn, *_counts(first.ways, second.ways))
            note += " The numbers count pairs of throws, where there is room to."
        drawn = tag("div", drawn, css="square")
    framed = tag(
        "div",
        tag("div", second.badge, css="across"),
        tag("div", first.badge, css="down"),
        tag("div", drawn, css="inside"),
        css="versus",
        style=f"--first:{one.colour};--second:{other.colour}",
    )
    captions = _captions(first, second) if can_be_lit else {}
    return Panel("duel", framed, _verdict(first, second, ties), captions, note)


def _faces(down: Grid, across: Grid, styles: tuple[str, str], owners: dict[int, str]) -> Html:
    def edge(grid: Grid) -> list[tuple[int, Html]]:
        """A die with a bonus shows what each face comes to."""
        [totals] = grid.cells
        if totals == grid.across.faces:
            return [(total, face(grid.across, total)) for total in sorted(totals)]
        return [(total, pictures.face(total, pips=False)) for total in sorted(totals)]

    def cell(mine: int, theirs: int) -> Html:
        result = (mine > theirs) - (mine < theirs)
        spoken = f"{mine} {('ties with', 'beats', 'loses to')[result]} {theirs}"
        marks = {"data_total": str(mine), "data_lit": f"{mine} {theirs}"}
        return tag("td", _MARKS[result], css=f"won {owners[result]}", aria_label=spoken, **marks)

    top = edge(across)
    rows = ((drawn, [cell(mine, theirs) for theirs, _ in top]) for mine, drawn in edge(down))
    return table("Every pair of faces", "", [drawn for _, drawn in top], rows, 2, styles)


def _bands(ways: Distribution) -> list[tuple[int, float, float]]:
    """Each total, with where it starts and how far it goes, in per cent of the square's side."""
    ends = [100 * end / ways.out_of for end in accumulate(ways.ways.values())]
    return [(total, start, end - start) for total, start, end in zip(ways.ways, [0.0, *ends], ends)]


def _square(down: Distribution, across: Distribution, tie_owner: str, can_be_lit: bool) -> Html:
    rows = list(rows_against(down, across))
    bands, columns = _bands(down), _bands(across)

    def area(css: str, reach: Sequence[int]) -> Html:
        points, drawn_to = ["0 0"], 0.0
        for (_, start, size), ways in zip(bands, reach):
            if start + size - drawn_to >= _FINEST:
                x = 100 * ways / across.out_of
                points += [f"{x:.2f}% {drawn_to:.2f}%", f"{x:.2f}% {start + size:.2f}%"]
                drawn_to = start + size
        outline = ",".join([*points, "0 100%"])
        return tag("i", css=f"area {css}", style=f"clip-path:polygon({outline})")

    def band(css: str, total: int, start: float, size: float) -> Html:
        marks = {"data_lit": str(total) * can_be_lit}
        if css == "band" and can_be_lit:
            marks |= {"data_total": str(total), "role": "button", "aria_label": numeral(total)}
        return tag("span", css=css, style=f"--start:{start:.2f}%;--size:{size:.2f}%", **marks)

    return joined(
        tag("i", css="area won second"),
        area(f"won tie {tie_owner}", [row.wins + row.ties for row in rows]),
        area("won first", [row.wins for row in rows]),
        *(band("column", *each) for each in columns if each[2] >= _FINEST),
        *(band("band", *each) for each in bands if each[2] >= _FINEST),
        *_ticks("top", columns),
        *_ticks("left", bands),
    )


def _ticks(css: str, bands: Sequence[tuple[int, float, float]]) -> list[Html]:
    ticks, free = [], -_LABELLED
    for total, start, size in bands:
        room = _LABELLED * (max(2, len(numeral(total))) / 1.6 if css == "top" else 1)
        if size and (middle := start + size / 2) - room / 2 >= free and middle >= _FINEST:
            ticks.append(tag("small", numeral(total), css=css, style=f"--start:{middle:.1f}%"))
            free = middle + room / 2
    return ticks


def _has_counts(first: Side, second: Side) -> bool:
    sides = (first.ways, second.ways)
    is_few = all(len(side.ways) <= 12 for side in sides)
    most = max(first.ways.ways.values()) * max(second.ways.ways.values())
    return first.is_counted and second.is_counted and is_few and 1 < most < 1000


def _counts(down: Distribution, across: Distribution) -> list[Html]:
    return [
        tag(
            "b",
            str(down.ways[mine] * across.ways[theirs]),
            style=f"top:{top + height / 2:.1f}%;left:{left + width / 2:.1f}%",
            aria_hidden="true",
        )
        for mine, top, height in _bands(down)
        for theirs, left, width in _bands(across)
        if min(height, width) >= _LABELLED
    ]


def _verdict(first: Side, second: Side, ties: Ties) -> Caption:
    pairs = first.ways.out_of * second.ways.out_of
    duel = duel_between(first.ways, second.ways)
    wins, level = (pairs // each.denominator * each.numerator for each in (duel.win, duel.tie))
    losses = pairs - wins - level
    is_counted = first.is_counted and second.is_counted and pairs <= _COUNTABLE
    is_grid = bool(first.grid and second.grid)

    def amount(count: int) -> str:
        return written_count(count) if is_counted else share(count, pairs, 1)

    def line(result: int, css: str, count: int, *words: str) -> Html:
        swatch = tag("span", _MARKS[result] * is_grid, css=f"swatch won {css}", aria_hidden="true")
        return tag("li", swatch, tag("span", *words, tag("strong", amount(count))))

    owner = _TIE_OWNERS.get(ties, "")
    key = tag(
        "ul",
        line(1, "first", wins, f"{first.hand.name} is higher: "),
        line(-1, "second", losses, f"{second.hand.name} is higher: "),
        line(0, f"tie {owner}", level, "Ties: ") if level else "",
        css="key",
        style=f"--first:{first.hand.colour};--second:{second.hand.colour}",
    )
    won, out_of, rule = wins, pairs, ""
    if level and owner:
        won += level * (ties is Ties.FIRST)
        rule = f"Ties go to {(first if ties is Ties.FIRST else second).hand.name}."
    elif ties is Ties.AGAIN and 0 < level < pairs:
        out_of -= level
        rule = "Ties are thrown again, so only the others count."
    count = f"{written_count(won)} of {written_count(out_of)}"
    words = [" wins ", tag("strong", count), " pairs of throws: "] if is_counted else [" wins "]
    sentence = joined(first.badge, *words, big(share(won, out_of, 1)))
    return sentence, joined(key, tag("p", rule))


def _captions(first: Side, second: Side) -> dict[int, Caption]:
    lines: dict[int, list[Html]] = {}
    for side, other in ((first, second), (second, first)):
        out_of = other.ways.out_of
        for row in rows_against(side.ways, other.ways):
            if other.is_counted and out_of <= _COUNTABLE:
                beaten, things = f"{row.wins:,} of {out_of:,}", "face" if other.grid else "throw"
                things += "s" * (out_of > 1)
            else:
                beaten, things = share(row.wins, out_of, 1), "of the throws"
            words = f" with {numeral(row.total)} beats ", tag("strong", beaten)
            line = tag("span", side.badge, *words, f" {things} of {other.hand.name}. ", css="line")
            lines.setdefault(row.total, []).append(line)
    return {total: (joined(*found), joined()) for total, found in lines.items()}
