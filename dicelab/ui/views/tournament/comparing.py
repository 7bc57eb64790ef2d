"""Who beats whom: the two dice's charts, the circle, and the counts behind them."""

import streamlit as st

from dicelab import duel
from dicelab.ui.controls import show
from dicelab.ui.controls.charts import chart, side_by_side
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.charts.win_map import win_map
from dicelab.ui.render.circle import circle
from dicelab.ui.render.numbers import counted, exactly
from dicelab.ui.render.sentences import name_of, read_back
from dicelab.ui.views.tournament import wording
from dicelab.ui.views.tournament.contest import Contest, faces

_GRID_SIDES = 20


def pair_and_circle(contest: Contest, credit: str) -> None:
    rolls, result = contest.rolls, contest.result
    roles = {contest.picked: "your pick", contest.reply: "the house’s pick"}
    pair, whole_set = st.columns([7, 3], gap="medium")
    with pair:
        series = [Series.of(rolls[i].name, rolls[i].colour, result.totals[i]) for i in roles]
        headings = [_heading(contest, place, role, not credit) for place, role in roles.items()]
        side_by_side(compared(series), "pair", headings)
    with whole_set:
        contestants = [(roll.name, roll.colour) for roll in rolls]
        story = wording.circle_sentence(contest.names, result.circle)
        story += wording.reversals(contest.names, result.turned, contest.each)
        picture = circle(contestants, result.arrows, result.circle, result.turned)
        show.html(picture, markup.tag("p", story, " ", markup.small(credit)))


def _heading(contest: Contest, place: int, role: str, is_typed: bool) -> markup.Html:
    roll = contest.rolls[place]
    words = f"{role}, {contest.each} added up" if contest.each > 1 else role
    words += f". {read_back(roll)}" if is_typed else ""
    drawn = pictures.dice([die], roll.colour) if (die := faces(roll)) else ""
    return markup.heading(roll.name, roll.colour, markup.small(words), drawn)


def grid(contest: Contest) -> None:
    mine, yours = contest.rolls[contest.reply], contest.rolls[contest.picked]
    down, across = faces(mine), faces(yours)
    if not down or not across or max(len(down), len(across)) > _GRID_SIDES:
        show.say(
            f"Grids are drawn for dice of up to {_GRID_SIDES} sides. The table has the chances."
        )
        return
    squares, result = len(down) * len(across), duel(mine.chances, yours.chances)
    wins, losses = (
        counted(int(p * squares), squares, "squares") for p in (result.win, result.loss)
    )
    start = "With one of each, " if contest.each > 1 else ""
    show.say(
        start, name_of(mine), f" (←) wins {wins}, and ", name_of(yours), f" (↑) wins {losses}."
    )
    show.html(pictures.winners_grid((down, mine.colour), (across, yours.colour)))


def win_table(contest: Contest) -> None:
    names, table = contest.names, contest.result.table
    show.say(
        "The chance that the die on the left rolls higher. It beats the other, shown in blue, when "
        "it wins more often than it loses. With ties, that can be under 50%."
    )
    marked = contest.reply, contest.picked
    chart(win_map(table, ("This die", names), ("Against", names), marked), "table", "The win table")
    rows = (
        [name_of(roll), *(markup.long_number(exactly(each.win)) for each in row)]
        for roll, row in zip(contest.rolls, table)
    )
    headers = ["Wins against", *map(name_of, contest.rolls)]
    show.html(markup.table("Exact chances of winning", headers, rows))
