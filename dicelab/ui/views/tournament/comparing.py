"""The counts behind who beats whom."""

from dicelab.ui.controls import show
from dicelab.ui.controls.charts import chart
from dicelab.ui.render import markup
from dicelab.ui.render.charts.win_map import win_map
from dicelab.ui.render.numbers import exactly
from dicelab.ui.render.sentences import name_of
from dicelab.ui.state.page import Page
from dicelab.ui.views.tournament.contest import Contest
from dicelab.ui.views.tournament.picture import hand_of
from dicelab.ui.why import explain


def grid(page: Page, contest: Contest) -> None:
    house = hand_of(contest, contest.reply, "The house's")
    visitors = zip(contest.visitors, ("Your", "Your friend's"))
    explain.duels(page, [(house, hand_of(contest, die, whose)) for die, whose in visitors])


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
