"""The Duel page's folded sections that ask what other rolls would do."""

from itertools import groupby

import streamlit as st

from dicelab import (
    Duel,
    fair_bonus,
)
from dicelab.notation.english.read_back import listed
from dicelab.questions.duel import variations
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import chart
from dicelab.ui.controls.single_roll import is_typed
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup
from dicelab.ui.render.charts.win_map import win_map
from dicelab.ui.render.numbers import percent, several
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import BONUS, RollSettings, Values
from dicelab.ui.views.duel.match import Match, fairest_dice, nearby_duels
from dicelab.ui.views.duel.settings import PLAYER_A, PLAYER_B
from dicelab.ui.views.duel.wording import TIE_RULES

_NO_COUNT = "This needs a roll that begins with a number of dice, such as 3d6."


def suggestions(page: Page, match: Match) -> None:
    show.say(
        "Any one of these changes brings the duel as near to even as it can. ",
        TIE_RULES[match.ties],
    )
    bonus, duel = computed(
        "Trying bonuses", fair_bonus, match.first.chances, match.second.chances, ties=match.ties
    )
    players = ((PLAYER_A, match.first, bonus), (PLAYER_B, match.second, -bonus))
    for column, (player, roll, extra) in zip(st.columns(2, gap="medium"), players):
        with column:
            show.html(markup.heading(roll.name, roll.colour))
            label = f"Add {extra:,} to the total" if extra > 0 else f"Take {-extra:,} off the total"
            changes = _with_bonus(page, player, roll.text, extra) if extra else None
            _offer(
                page, f"fair_{player.bonus}", label, changes, duel, "No bonus would make it fairer."
            )
            with show.errors_as_messages():
                _number_of_dice(page, match, player, roll.text)


def _with_bonus(page: Page, player: RollSettings, text: str, extra: int) -> Values:
    """On the slider if it reaches that far, and typed if not."""
    assert player.bonus
    bonus = page[player.bonus] + extra
    if not is_typed(page, player) and BONUS.low <= bonus <= BONUS.high:
        return {player.bonus: bonus}
    return {player.typed: variations.with_bonus(text, extra)}


def _number_of_dice(page: Page, match: Match, player: RollSettings, text: str) -> None:
    question = (match.first.text, match.second.text, player is PLAYER_A, match.ties)
    fair = computed("Trying numbers of dice", fairest_dice, *question)
    if fair is None:
        show.note(f"No number of dice is suggested. {_NO_COUNT}")
        return
    now, (best, changed, duel, tried, left_out) = variations.number_of_dice(text), fair
    changes: Values = {player.typed: changed} if is_typed(page, player) else {player.dice: best}
    otherwise = f"No number of dice from {tried[0]:,} to {tried[-1]:,} would make it fairer."
    label = f"Roll {several(best, 'die', 'dice')}"
    _offer(page, f"fair_{player.dice}", label, changes if best != now else None, duel, otherwise)
    if best != now and (left_out or best in (tried[0], tried[-1])):
        show.note(f"That is the best from {tried[0]:,} to {tried[-1]:,} dice.")
    if left_out:
        show.note(f"The limits of work kept {_numbers(left_out)} dice from being tried.")


def _numbers(counts: list[int]) -> str:
    """
    >>> _numbers([1, 2, 3, 9])
    '1 to 3 and 9'
    """
    runs = ([n for _, n in run] for _, run in groupby(enumerate(counts), lambda e: e[1] - e[0]))
    return listed([f"{run[0]:,} to {run[-1]:,}" if run[1:] else f"{run[0]:,}" for run in runs])


def _offer(
    page: Page, name: str, label: str, changes: Values | None, duel: Duel, otherwise: str
) -> None:
    if changes is None:
        show.say(otherwise)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        widgets.button(page, name, label, changes, width=190)
        show.say(f"A would win {percent(duel.win)}, and B {percent(duel.loss)}.")


def heat_map(match: Match) -> None:
    texts = (match.first.text, match.second.text)
    nearby = computed("Trying numbers of dice", nearby_duels, *texts, match.ties)
    if nearby is None:
        show.say(_NO_COUNT)
        return
    rows, columns, table, *left_out = nearby
    mine, theirs = (variations.number_of_dice(text) or 0 for text in texts)
    show.say(
        "A's chance of winning: blue where A is ahead, orange where B is. This duel is boxed. ",
        TIE_RULES[match.ties],
    )
    axes = ("A's dice", [str(n) for n in rows]), ("B's dice", [str(n) for n in columns])
    figure = win_map(table, *axes, marked=(rows.index(mine), columns.index(theirs)))
    chart(figure, "map", "A's chance of winning, by both players' numbers of dice")
    for player, counts in zip("AB", left_out):
        if counts:
            show.note(f"The limits of work keep {_numbers(counts)} dice for {player} off the map.")
