"""The race in screen order: the guess, the favourite, the track, and why."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from math import lcm
from pathlib import Path

import streamlit as st

from dicelab import DiceError, Distribution
from dicelab.questions.horse_race import HorseRace, horse_race
from dicelab.questions.why.throws import throws_of
from dicelab.ui.classroom.presenter.presenter import ask_audience
from dicelab.ui.classroom.questions import Choice, RealRolls, pile_of
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.host.mounting import served
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import tables
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared, named_bars
from dicelab.ui.render.markup import big, heading, small
from dicelab.ui.render.numbers import COUNTABLE, decimal, of_all, several, share
from dicelab.ui.render.sentences import some
from dicelab.ui.stage.hands import Asked
from dicelab.ui.stage.player import show_stage
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Values
from dicelab.ui.views.odds import wording
from dicelab.ui.views.odds.drawn import Drawn
from dicelab.ui.views.odds.horses.scene import horse_name, race_scene, written
from dicelab.ui.views.odds.settings import FINISH, HORSES, ROLLS

_ROOM_FOR_WHY = 60
_NO_FAVOURITE = "All equal"


class Meeting:
    """One roll's race, with its exact chances."""

    def __init__(self, roll: Drawn, finish: int) -> None:
        self.roll, self.finish = roll, finish
        self.race: HorseRace = computed("Working out the race", horse_race, roll.chances, finish)
        self.what = "result" if roll.words else "total"
        self.is_even = len(self.race.favourites) == len(self.race.wins) > 1
        self.by_label = {roll.label(total): chance for total, chance in self.race.wins.items()}

    @property
    def rules(self) -> str:
        return (
            f"Each throw moves the horse of that {self.what} one step. "
            f"The first to take {several(self.finish, 'step')} wins."
        )

    def verdict(self) -> tuple[str, str, str]:
        """A sentence in three parts, of which the second is the chance."""
        favourites = self.race.favourites
        chance = written(self.race.wins[favourites[0]])
        races = of_all(chance, "races.")
        if self.is_even:
            return "There is no favourite: each horse wins ", chance, races
        if len(self.race.wins) == 1:
            return "There is only one horse, so it wins ", chance, races
        names = some([horse_name(self.roll, total) for total in favourites])
        verb = "is the favourite. It moves" if len(favourites) == 1 else "lead. Each moves"
        return f"{names} {verb} on {self._moving(favourites[0])}, and wins ", chance, races

    def _moving(self, total: int) -> str:
        """The throws that move a horse: a count, where they are few and equally likely."""
        ways, out_of = self.roll.chances.ways[total], self.roll.chances.out_of
        throws = throws_of(self.roll.hand.tree) if out_of <= COUNTABLE else None
        if throws and throws.number == out_of:
            return f"{ways:,} of {several(out_of, 'throw')}"
        chance = share(ways, out_of, 1)
        return chance + of_all(chance, "throws")


def show_race(page: Page, meeting: Meeting) -> bool:
    """Gives whether the answer may be shown."""
    roll = meeting.roll
    about = f"{wording.about([roll])} {meeting.rules}"
    is_shown = ask_audience(page, about, _question(meeting), partial(_real_races, meeting))
    if is_shown:
        before, chance, after = meeting.verdict()
        show.answer(before, big(chance), after)
    folder = served("horses", Path(__file__).with_name("web"))
    spare = 12 if page.is_presenting or layout.is_embedded() else _ROOM_FOR_WHY
    show_stage(page, race_scene(folder, roll, meeting.finish, meeting.race, spare), not is_shown)
    return is_shown


def called_off(page: Page, error: DiceError) -> None:
    show.problem(error.message)
    with st.container(horizontal=True):
        widgets.button(page, "to_bars", "Show the bars instead", {HORSES: False}, type="primary")
        usual: Values = {ROLLS: "2d6", FINISH: FINISH.default}
        widgets.button(page, "usual_race", "Race two ordinary dice", usual)


def favourite(meeting: Meeting) -> Asked:
    total = meeting.race.favourites[0]
    return Asked(total, total, meeting.roll.label(total))


def _question(meeting: Meeting) -> Choice:
    totals = list(meeting.race.wins)
    right = [len(totals)] if meeting.is_even else map(totals.index, meeting.race.favourites)
    return Choice(
        "Which horse is likeliest to win?",
        (*meeting.by_label, _NO_FAVOURITE),
        tuple(right),
        "".join(meeting.verdict()),
        (meeting.roll.hand.tree, meeting.finish),
    )


def _real_races(meeting: Meeting) -> RealRolls:
    pile = pile_of("Winners", meeting.roll.colour, meeting.by_label)
    return RealRolls("Run a race with real dice, and tap the horse that won.", (pile,))


def long_track(meeting: Meeting) -> None:
    roll, race = meeting.roll, meeting.race
    reason = (
        "Every horse moves as often as any other, so the length of the track makes no difference."
        if len(race.favourites) == len(race.wins)
        else "One lucky throw can win a race of one step. A longer race needs luck again and "
        "again, so the longer the track, the more it favours the horses that move most often."
    )
    throws = decimal(race.mean_throws, 1)
    show.say(reason, f" This race takes {throws} throw{'s' * (throws != '1')} on average.")
    after = f"First to {several(meeting.finish, 'step')}"
    winners = Distribution(_in_ways(race.wins))
    pairs = {"One throw": roll.chances, after: winners}
    if roll.words:
        series = [
            (name, roll.colour, {roll.label(n): each.chance(n) for n in race.wins})
            for name, each in pairs.items()
        ]
        bars = named_bars(series, "Horse")
    else:
        bars = compared(
            [Series.of(name, roll.colour, each) for name, each in pairs.items()], "Horse"
        )
    notes = ("Which horse moves?", "Which horse wins?")
    headings = [heading(name, roll.colour, small(note)) for name, note in zip(pairs, notes)]
    side_by_side(bars._replace(subject="Each horse's chance"), "track", headings)


def _in_ways(chances: Mapping[int, Fraction]) -> dict[int, int]:
    out_of = lcm(*(chance.denominator for chance in chances.values()))
    return {total: int(chance * out_of) for total, chance in chances.items()}


def exact_chances(meeting: Meeting) -> None:
    show.html(tables.exact_chances(meeting.roll.badge, meeting.by_label))
