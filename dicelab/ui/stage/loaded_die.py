"""The game in which one of two dice is loaded, and the visitor rolls until they dare to say."""

from functools import partial
from typing import Any

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.simulation.loaded import Loading, loading, suspicion
from dicelab.ui.render.numbers import several, whole_percent
from dicelab.ui.render.palette import colours_for
from dicelab.ui.stage.bars import axis_data, outline
from dicelab.ui.stage.hands import Entrant, Json, hand_data
from dicelab.ui.stage.reel import Scene, Suspects, next_seed
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import ROLLED, SEED, Whole

CALL = Whole("call", 0, 0, 2)  # the die that the visitor says is loaded, counted from 1

_NAMES = ("Blue", "Orange")


def loaded(page: Page, sides: int = 6, weight: int = 2) -> Scene:
    """For a page with the setting `CALL`. One face comes `weight` times as often as each other."""
    source = Suspects(sides, weight)
    page.restart_with(CALL, source)
    secret = loading(sides, weight, page[SEED])
    fair = Distribution(secret.weights(1 - secret.place))
    bars = tuple(fair.ways)
    hands = [
        hand_data(Entrant(name, colour, secret.roll(1 - secret.place), fair))
        | {"axis": axis_data(bars, [fair], {})}
        for name, colour in zip(_NAMES, colours_for(_NAMES))
    ]
    truths = [Distribution(secret.weights(place)) if page[CALL] else fair for place in (0, 1)]
    setup = {
        "hands": hands,
        "outlines": [outline(chances, bars) for chances in truths],
        "verdict": _verdict(page, source, secret) if page[CALL] else None,
    }
    return Scene("./loaded.js", source, setup, {}, on_choice=partial(_chosen, page[SEED]))


def _verdict(page: Page, source: Suspects, secret: Loading) -> Json:
    name, rolls = _NAMES[secret.place], min(page[ROLLED], limits.LOADED_DIE_ROLLS)
    evidence = "With no rolls, it was a coin toss."
    if rolls:
        (stop,) = source.stops(page[SEED], (rolls,))
        chance = whole_percent(suspicion(stop["tallies"], secret.weight)[secret.place])
        evidence = f"Going by {several(rolls, 'roll')} alone, the chance of that was {chance}."
    often = "twice" if secret.weight == 2 else f"{secret.weight} times"
    return {
        "headline": f"{'Right!' if page[CALL] - 1 == secret.place else 'No:'} {name} is loaded.",
        "why": f"{evidence} Its {secret.face} comes up {often} as often as any other face.",
    }


def _chosen(seed: int, choice: Any) -> Json:
    if choice in (0, 1):
        return {CALL: int(choice) + 1}
    return {CALL: 0, ROLLED: 0, SEED: next_seed(seed)}
