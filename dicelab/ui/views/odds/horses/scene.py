"""The race on the stage."""

from dataclasses import dataclass
from fractions import Fraction

from dicelab.notation.tree.nodes import Node
from dicelab.questions.horse_race import HorseRace, played_horse_race
from dicelab.ui.render.numbers import brief_percent, percent
from dicelab.ui.stage.hands import Json, hand_data
from dicelab.ui.stage.reel import Extent, Scene, throw_data
from dicelab.ui.views.odds.drawn import Drawn


@dataclass(frozen=True)
class _Race:
    throw: Node
    totals: tuple[int, ...]
    finish: int

    def extent(self, seed: int) -> Extent:
        return Extent(len(played_horse_race(self.throw, self.finish, seed)))

    def stops(self, seed: int, rolls: tuple[int, ...]) -> list[Json]:
        steps, stops = [0] * len(self.totals), []
        for number, throw in enumerate(played_horse_race(self.throw, self.finish, seed), 1):
            horse = self.totals.index(throw.total)
            steps[horse] += 1
            if number in rolls:
                told = {"throws": [throw_data(throw)], "horse": horse, "steps": steps.copy()}
                stops.append({"n": number} | told)
        return stops


def race_scene(folder: str, roll: Drawn, finish: int, race: HorseRace, spare: int) -> Scene:
    """`folder` is the address of web/, and `spare` the height to leave on the screen below."""
    totals = tuple(race.wins)
    horses = [
        {"total": total, "label": roll.label(total), "name": horse_name(roll, total)}
        for total in totals
    ]
    best = max(race.wins.values())
    chances = [
        {"share": float(chance / best), "words": written(chance), "brief": brief_percent(chance)}
        for chance in race.wins.values()
    ]
    setup = {"hand": hand_data(roll.hand), "horses": horses, "finish": finish, "spare": spare}
    source = _Race(roll.hand.tree, totals, finish)
    return Scene(f"{folder}track.js", source, setup, {"chances": chances})


def horse_name(roll: Drawn, total: int) -> str:
    return roll.words.get(total) or f"Horse {total:,}"


def written(chance: Fraction) -> str:
    return percent(chance, 1)
