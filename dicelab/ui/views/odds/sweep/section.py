"""What if a number changes? A chart across its range, or a table against a second number."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import cycle

import streamlit as st

from dicelab import (
    Constant,
    DiceError,
    Sweep,
    SweepLine,
    limits,
    percent_cell,
    table_csv,
    with_roll,
)
from dicelab.questions.sweep.figures import is_closing
from dicelab.questions.sweep.tables import SweepTable
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import chart
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import Html, joined, literal, named, shortened, table, tag
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import distinct_names
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.odds import wording
from dicelab.ui.views.odds.charts import sweep_lines
from dicelab.ui.views.odds.drawn import Drawn, with_totals
from dicelab.ui.views.odds.overview import has_many, measure_choice
from dicelab.ui.views.odds.reading import ANY_PLAIN_ROLL, Reading
from dicelab.ui.views.odds.settings import AGAINST, ASK, MEASURE, SWEPT, TOTAL
from dicelab.ui.views.odds.sliders import SCALES, label_of, plain_roll
from dicelab.ui.views.odds.sweep.calculations import (
    SweepQuestion,
    swept,
    swept_against,
    without_values,
)
from dicelab.ui.views.odds.sweep.two_way import Side, chosen_table, show_table

_PLACEHOLDER = re.compile(r"\[([A-Z_]+)\]")
_NOTHING = "-"  # which no constant can be called
_LINES_BESIDE = 2  # a table of more needs the whole width, under its chart


def what_if(page: Page, reading: Reading, rolls: Sequence[Drawn]) -> None:
    text, constants, values = _with_numbers(reading)
    if not (constants and rolls):
        show.say(
            "Nothing here has a slider yet. Pick one of the game rules, or give a number a name: "
            "put n = 3 on a line of its own (N: 3 in an AnyDice program), and use it in a roll."
        )
        return
    labels = {each.name: label_of(each, text) for each in constants}
    constant = next((each for each in constants if each.name == page[SWEPT]), constants[0])
    others = [each for each in constants if each is not constant]
    against = next((each for each in others if each.name == page[AGAINST]), None)
    columns = against.name if against else ""

    def to_rows(name: str) -> Changes:
        """To pick the number of the columns is to turn the table round."""
        return {SWEPT: name, AGAINST: constant.name if name == columns else columns}

    first_row, second_row = (st.container(horizontal=True, gap="medium") for _ in range(2))
    with first_row:
        widgets.segments(
            page, SWEPT, "Try every value of", labels, constant.name, to_rows, as_pills=True
        )
        if not against:
            _measure_choice(page, rolls)
    with second_row:
        _against_choice(page, {each.name: labels[each.name] for each in others}, columns)
    asked = (page[ASK], page[TOTAL]) if page[MEASURE] == "chance" else None
    title = _chance_title(reading, *asked) if asked and with_totals(rolls) else ""
    now = {each.name: values[each.name] if each.value is None else each.value for each in constants}
    only = tuple(roll.place for roll in rolls) if has_many(reading) else None
    question = SweepQuestion(text, reading.dialect, constant, values, asked, only)
    if against:
        steady = computed("Reading the rule", without_values, question, against)
        try:
            both = computed("Trying every pair of values", swept_against, *steady)
            with second_row:
                chosen = chosen_table(page, _with_plain_names(both.tables))
        except DiceError:
            with first_row:  # the other measure may have an answer
                _measure_choice(page, rolls)
            raise
        if _is_measured(chosen) or not any(map(_is_measured, both.tables)):
            with first_row:
                _measure_choice(page, rolls)
        down = Side(labels[constant.name], both.values, now[constant.name])
        show_table(chosen, down, Side(labels[columns], both.against_values, now[columns]), title)
    elif (found := computed("Trying every value", swept, question)).lines:
        _show(found, labels[constant.name], now[constant.name], title, rolls)


def _measure_choice(page: Page, rolls: Sequence[Drawn]) -> None:
    """Words, and yes or no, only have chances. So beside them it says which rolls it is for."""
    totals = with_totals(rolls)
    if len(totals) == len(rolls):
        measure_choice(page, "measure")
    elif totals:
        which = f"“{literal(shortened(totals[0].name, 30))}”" if len(totals) == 1 else "totals"
        measure_choice(page, "measure", f"Show {which} as")


def _is_measured(table: SweepTable) -> bool:
    return table.is_asked or not table.is_chance


def _chance_title(reading: Reading, ask: str, total: int) -> str:
    counted = wording.counted_in(reading)
    if counted and counted.at_least_one and (ask, total) == ("at_least", 1):
        return f"Chance {counted.at_least_one}"
    return f"Chance of {wording.question(ask, total)}"


def _with_numbers(reading: Reading) -> tuple[str, list[Constant], dict[str, int]]:
    """A plain list has no constants, so the three sliders of its plain roll become some."""
    roll = plain_roll(reading.rolls) if reading.is_list and not reading.constants else None
    if roll is None:
        return reading.rolls, reading.constants, reading.stand_ins
    constants = [
        Constant(str(scale), None, min(scale.everyday[0], part), max(scale.everyday[-1], part))
        for scale, part in zip(SCALES, roll.parts.values())
    ]
    return with_roll(reading.rolls, roll.place, ANY_PLAIN_ROLL), constants, roll.parts


def _against_choice(page: Page, others: dict[str, str], chosen: str) -> None:
    def changes(name: str) -> Changes:
        return {AGAINST: name * (name in others)}

    if others:
        options = {_NOTHING: "Nothing"} | others
        label, value = "In a table against", chosen or _NOTHING
        widgets.segments(page, AGAINST, label, options, value, changes, as_pills=True)


def _show(found: Sweep, label: str, now: int, asked: str, rolls: Sequence[Drawn]) -> None:
    found, colours = _readable(found, _colours(found, rolls))
    for part in _by_kind(found):
        is_chance = part.lines[0].is_chance
        title = (asked or "Chance") if is_chance else "Average"
        show.html(_overtaking(part, label, colours))
        fits = len(part.lines) <= _LINES_BESIDE
        first, second = st.columns([3, 2], gap="medium") if fits else [st.container()] * 2
        with first:
            figure = sweep_lines(part, colours, label, title, now)
            chart(figure, f"sweep_{'chance' if is_chance else 'mean'}", f"{title}, by {label}")
        with second:
            show.html(_table(part, label, title, colours))
    with second:
        show.download("Save the table (CSV)", partial(_csv, found, label), "sweep.csv")


def _by_kind(found: Sweep) -> list[Sweep]:
    """Chances and averages cannot share a chart. One in which a line overtakes comes first."""
    parts = []
    for is_chance in dict.fromkeys(line.is_chance for line in found.lines):
        lines = {line.name: line for line in found.lines if line.is_chance == is_chance}
        crossings = tuple(each for each in found.crossings if each.ahead in lines)
        parts.append(found._replace(lines=tuple(lines.values()), crossings=crossings))
    return sorted(parts, key=lambda part: not part.crossings)


def _table(found: Sweep, label: str, title: str, colours: dict[str, str]) -> Html:
    headers = [label, *(named(line.name, colours[line.name]) for line in found.lines)]
    rows = (
        [f"{value:,}", *(_written(line, line.figures[at]) for line in found.lines)]
        for at, value in enumerate(found.values)
    )
    return table(f"{title}, by {label}, as a table", headers, rows, css="swept")


def _colours(found: Sweep, rolls: Sequence[Drawn]) -> dict[str, str]:
    """A roll keeps the colour of its bars."""
    names = [line.name for line in found.lines]
    own = {roll.name: roll.colour for roll in rolls if roll.name in names}
    left = [roll for roll in rolls if roll.name not in own]
    for name in names:
        # The line "[N]d6" belongs to the bars "3d6".
        pattern = re.sub(r"\\\[[A-Z_]+\\\]", "-?[0-9]++", re.escape(name))
        if name == ANY_PLAIN_ROLL and left:  # the only roll whose name has changed
            own[name] = left.pop(0).colour
        elif name not in own and (alike := [r for r in left if re.fullmatch(pattern, r.name)]):
            own[name] = left.pop(left.index(alike[0])).colour
    spare = cycle([colour for colour in COLOURS if colour not in own.values()] or COLOURS)
    return {name: own.get(name) or next(spare) for name in names}


def _plain_names(names: Iterable[str]) -> list[str]:
    """A program's label "[N]d6" becomes "Nd6", and the roll that the sliders change is named."""
    plain = (_PLACEHOLDER.sub(r"\1", name) for name in names)
    return distinct_names(
        ["The sliders' roll" if each == ANY_PLAIN_ROLL else each for each in plain]
    )


def _with_plain_names(tables: Sequence[SweepTable]) -> list[SweepTable]:
    names = _plain_names(each.name for each in tables)
    return [each._replace(name=name) for each, name in zip(tables, names)]


def _readable(found: Sweep, colours: dict[str, str]) -> tuple[Sweep, dict[str, str]]:
    new = dict(zip(colours, _plain_names(colours)))
    lines = tuple(line._replace(name=new[line.name]) for line in found.lines)
    crossings = tuple(c._replace(ahead=new[c.ahead], behind=new[c.behind]) for c in found.crossings)
    renamed = found._replace(lines=lines, crossings=crossings)
    return renamed, {new[name]: colour for name, colour in colours.items()}


def _overtaking(found: Sweep, label: str, colours: dict[str, str]) -> Html:
    def badge(name: str) -> Html:
        return named(name, colours[name])

    is_every_value = found.values[-1] - found.values[0] < len(found.values)
    when = "at" if is_every_value else "by"
    sentences = [
        joined(badge(ahead), " overtakes ", badge(behind), f" {when} ", _stressed(label, value))
        for value, ahead, behind in found.crossings[: limits.CROSSINGS_SHOWN]
    ]
    if more := len(found.crossings[limits.CROSSINGS_SHOWN :]):
        sentences.append(joined(f"The chart and the table show {more:,} more."))
    if not sentences and len(found.lines) > 1:
        ends = f"{found.values[0]:,} to {found.values[-1]:,}"
        ends += "" if is_every_value else f", in steps of {found.values[1] - found.values[0]:,}"
        further = " A gap is still closing there, so one may later." * is_closing(found.lines)
        sentences.append(joined(f"None overtakes another as “{label}” goes from {ends}.{further}"))
    return joined(*(tag("p", each, css="overtakes") for each in sentences))


def _stressed(label: str, value: int) -> Html:
    return joined(tag("strong", f"{label} = {value:,}"), ".")


def _written(line: SweepLine, figure: Fraction | None) -> str:
    if figure is None:
        return "no answer"
    return percent(figure, 1) if line.is_chance else decimal(figure, 2)


def _csv(found: Sweep, label: str) -> bytes:
    def cell(line: SweepLine, at: int) -> object:
        if (figure := line.figures[at]) is None:
            return None
        return percent_cell(figure) if line.is_chance else float(figure)

    headers = (f"{line.name} ({'%' if line.is_chance else 'mean'})" for line in found.lines)
    rows = (
        [value, *(cell(line, at) for line in found.lines)] for at, value in enumerate(found.values)
    )
    return table_csv([label, *headers], rows)
