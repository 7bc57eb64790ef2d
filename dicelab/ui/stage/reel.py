"""A reel is a run of stops: rolls at which the browser can halt, each with the tally so far.

Stops come one after another at first and then ever further apart, as Play speeds up. So one
small reel lasts from the first roll to the ten thousandth.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from dicelab import limits
from dicelab.simulation.record import Record, Throw
from dicelab.simulation.replay import Bars, capacity, replay
from dicelab.simulation.trials import Experiment
from dicelab.ui.stage.hands import Json
from dicelab.ui.stage.throws import dice_data, record_data
from dicelab.ui.state.settings import ROLLED, SEED

OPENING_STOPS = 5  # sent unasked, so that the first press needs no trip to the server

_FEWEST_STOPS = 12
_DICE_WATCHED = 60_000  # in one reel: each costs about as much as a hundred that are only added
_TRAIL = 90  # earlier tallies, from which the line that follows a share is drawn


class Extent(NamedTuple):
    rolls: int  # the last roll that the stage can reach
    stops: int = limits.STAGE_STOPS  # in one reel


class Source(Hashable, Protocol):
    """Where a scene's rolls come from. It is equal for the same question."""

    def extent(self, seed: int) -> Extent: ...

    def stops(self, seed: int, rolls: tuple[int, ...]) -> list[Json]:
        """For each number of rolls: `n`, that number, and whatever the scene's script draws."""


@dataclass(frozen=True)
class Scene:
    script: str  # its address from web/; for another folder, see `mounting.served`
    source: Source | None  # None while there is nothing to roll
    setup: Json  # what the script is told
    exact: Json  # and what it is told only when the answer may be seen
    question: Hashable = None  # whatever else starts the stage again when it changes
    on_choice: Callable[[Any], Mapping[str, Any]] | None = None  # the settings that a tap changes
    has_side: bool = False  # whether it draws in a space of its own, beside the charts
    withheld: tuple[int, ...] = ()  # the panels whose bars may not be seen yet
    is_game: bool = False  # whether one game, in a space of its own, settles every chart


@dataclass(frozen=True)
class Rolled:
    """The trials of an experiment, tallied into bars."""

    experiment: Experiment
    bars: tuple[Bars, ...]
    has_trail: bool = False  # whether the tallies on the way here are drawn too
    # A result, and its totals from low to high. Each adds a tally: below, within and above.
    events: tuple[tuple[int, int, int], ...] = ()

    def extent(self, seed: int) -> Extent:
        _, most, each = capacity(self.experiment)
        stops = min(limits.STAGE_STOPS, max(_FEWEST_STOPS, _DICE_WATCHED // each))
        return Extent(min(ROLLED.high, most), stops)

    def stops(self, seed: int, rolls: tuple[int, ...]) -> list[Json]:
        trail = _spread(0, rolls[0], _TRAIL) if self.has_trail else []
        events = [(result, (low - 1, low, high + 1)) for result, low, high in self.events]
        # Only a stop that follows the one before it is shown slowly, and needs its whole story.
        following = {1, *(roll + 1 for roll in rolls)}
        return [
            {"n": n, "tallies": tallies} | self._thrown(throws, n not in following)
            for n, tallies, throws in replay(self.experiment, seed, self.bars, rolls, trail, events)
        ]

    def _thrown(self, throws: Sequence[Record], is_brief: bool) -> Json:
        if not throws:
            return {}
        if self.experiment.cutoff is None:
            data: Json = {"throws": [record_data(throw, is_brief) for throw in throws]}
            has_story = any(throw.games or throw.discarded for throw in throws)
            return data | {"isBrief": True} if is_brief and has_story else data
        earlier = throws[: -limits.STAGE_HOPS]
        return {
            "throws": [record_data(throw, True) for throw in throws[-limits.STAGE_HOPS :]],
            "earlier": {"throws": len(earlier), "total": sum(each.total for each in earlier)},
        }


def next_seed(seed: int) -> int:
    return (seed + 1) % (SEED.high + 1)


def throw_data(throw: Throw) -> Json:
    return dice_data(throw.dice) | {"total": throw.total}


def stops_between(at: int, goal: int, extent: Extent) -> tuple[int, ...]:
    """
    >>> stops_between(10, 1000, Extent(1002, stops=12))
    (10, 11, 12, 13, 14, 18, 26, 42, 73, 135, 260, 507, 1000, 1001, 1002)
    """
    at, goal = (max(0, min(each, extent.rolls)) for each in (at, goal))
    in_a_row = extent.stops // 3
    spread = _spread(in_a_row, goal - at, extent.stops - in_a_row)
    rolls = {*range(at, at + in_a_row + 1), *(at + ahead for ahead in spread)}
    rolls |= set(range(goal, goal + OPENING_STOPS))
    return tuple(sorted(roll for roll in rolls if 1 <= roll <= extent.rolls))


def _spread(low: int, high: int, count: int) -> list[int]:
    """Up to `count` numbers that grow by the same factor, from `low` to `high`."""
    low = max(1, low)
    if high <= low:
        return []
    return sorted({round(low * (high / low) ** (step / count)) for step in range(count + 1)})


def extent_of(source: Source, seed: int) -> Extent:
    return source.extent(seed)


def stops_of(source: Source, seed: int, rolls: tuple[int, ...]) -> list[Json]:
    return source.stops(seed, rolls)
