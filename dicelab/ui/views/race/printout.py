"""The worksheets of Games: when to stop, and how long a board takes."""

from collections.abc import Iterable
from fractions import Fraction

from dicelab.export.worksheet import Worksheet
from dicelab.ui.classroom.worksheets import named_roll, plain_text
from dicelab.ui.controls.single_roll import roll_text
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.numbers import exactly
from dicelab.ui.render.sentences import read_back, some, some_totals
from dicelab.ui.state.page import Page
from dicelab.ui.views.race import settings
from dicelab.ui.views.race.board import wording as board_wording
from dicelab.ui.views.race.board.entries import Entry
from dicelab.ui.views.race.board.jumps import Jumps, jumps_in
from dicelab.ui.views.race.board.screen import entries_of
from dicelab.ui.views.race.settings import BUST, GAME, GOAL, JUMPS, QUESTIONS, STOP, VERSUS
from dicelab.ui.views.race.stopping import wording as turn_wording
from dicelab.ui.views.race.stopping.calculations import stakes_of
from dicelab.ui.views.race.stopping.screen import plans_for
from dicelab.ui.views.race.typed_lists import read_busts

_TURNS, _GAMES = 10, 3
_MOST_LISTED = 60  # busts, snakes or ladders
_LONGEST_FRACTION = 300  # characters
_PAST_THE_GOAL = {
    "pass": "A throw past the goal wins.",
    "stay": "On a throw past the goal, stay put.",
    "bounce": "A throw past the goal bounces back.",
}


def worksheet(page: Page) -> Worksheet:
    return _board(page) if page[GAME] == "board" else _stopping(page)


def _stopping(page: Page) -> Worksheet:
    throw = named_roll(roll_text(page, settings.TURN_THROW), "Each throw")
    busts = read_busts(page[BUST], throw.chances.ways)
    stakes = computed("Following every turn", stakes_of, throw.chances, busts)
    plans, _ = plans_for(throw, busts, page[STOP], stakes.best)
    means = {f"stopping at {plan.stop_at:,}": plan.mean for plan in plans}
    return Worksheet(
        question=QUESTIONS["stop"],
        dice={
            throw.name: read_back(throw),
            "Throws that bust": some_totals(busts, _MOST_LISTED) if busts else "None",
        },
        guess="Throw as often as you dare, and add up the points. If you bust, the turn scores "
        "nothing. At how many points should you stop, to score the most on average?",
        instructions=f"Play {_TURNS} turns, stopping at your number, and write down each score. "
        "Then do the same with another number. Which has the higher average?",
        tally=None,
        answer=plain_text(turn_wording.answer(plans, stakes)),
        remark=_fractions(means.items()),
    )


def _board(page: Page) -> Worksheet:
    throw = other = named_roll(roll_text(page, settings.A_THROW), "")
    if page[VERSUS] == "dice":
        other = named_roll(roll_text(page, settings.B_THROW), "")
    jumps = jumps_in(page[JUMPS], page[GOAL])
    entries = entries_of(page, throw, other, jumps)
    is_alone = len(entries) == 1
    names = ["Each throw"] if is_alone else [each.throw.name for each in entries]
    means = [("" if is_alone else each.throw.name, each.length.expected_throws) for each in entries]
    answer = plain_text(board_wording.answer(entries))
    if is_alone and page[VERSUS] != "none":
        answer += f" {board_wording.NO_COMPARISON}"
    return Worksheet(
        question=QUESTIONS["board"],
        dice=dict(zip(names, map(_moving, entries))) | _snakes_and_ladders(jumps),
        guess=f"Start on 0, and move on by each throw. The goal is square {page[GOAL]:,}. "
        "How many throws does it take to get there, on average?",
        instructions=f"Play {_GAMES} games{'' if is_alone else ' each way'}. Write down the "
        "square that you are on after each throw, and then count the throws.",
        tally=None,
        answer=answer,
        remark=_fractions(means),
    )


def _moving(entry: Entry) -> str:
    return f"{read_back(entry.throw)} {_PAST_THE_GOAL[entry.board.overshoot]}"


def _snakes_and_ladders(jumps: Jumps) -> dict[str, str]:
    kinds: dict[str, list[str]] = {"Ladders": [], "Snakes": []}
    for start, end in jumps.on.items():
        kinds["Ladders" if end > start else "Snakes"].append(f"{start} to {end}")
    return {kind: some(each, _MOST_LISTED) for kind, each in kinds.items() if each}


def _fractions(means: Iterable[tuple[str, Fraction | None]]) -> str:
    """The averages in full, where they are not whole and would fit in a line or two."""
    written = ((name, exactly(mean)) for name, mean in means if mean and mean.denominator > 1)
    return " ".join(
        f"The exact average{f' for {name}' * bool(name)} is {fraction}."
        for name, fraction in written
        if len(fraction) <= _LONGEST_FRACTION
    )
