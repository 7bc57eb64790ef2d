"""The game in which one of two dice is loaded, and the visitor rolls until they dare to say."""

from functools import partial
from typing import Any

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.simulation.loaded import Loading, loading, suspicion
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.charts.frame import chance_axis
from dicelab.ui.render.markup import heading, small
from dicelab.ui.render.numbers import several, whole_percent
from dicelab.ui.render.palette import colours_for
from dicelab.ui.stage.hands import Entrant, Json
from dicelab.ui.stage.lanes import lanes_on
from dicelab.ui.stage.loaded_die_rolls import Suspects
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.stage.reel import Scene, next_seed
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import ROLLED, SEED, Whole

CALL = Whole("call", 0, 0, 2)  # the die that the visitor says is loaded, counted from 1

_NAMES = ("Blue", "Orange")


def show_loaded_die(page: Page, sides: int = 6, weight: int = 2) -> None:
    """For a page with the setting `CALL`. One face comes `weight` times as often as each other.

    Until the call, both dice stand on a fair die's bars, and the browser is told nothing else.
    """
    secret = loading(sides, weight, page[SEED])
    fair = 1 - secret.place
    truths = [Distribution(secret.weights(place if page[CALL] else fair)) for place in (0, 1)]
    hands = [
        Entrant(name, colour, secret.roll(fair), chances)
        for name, colour, chances in zip(_NAMES, colours_for(_NAMES), truths)
    ]
    bars = compared([Series.of(hand.name, hand.colour, hand.chances) for hand in hands], "Face")
    for figure in bars.figures:
        figure["data"][0].pop("text", None)  # the piles would run into the labels
        # There is room for a loaded face, whether or not it is shown.
        figure["layout"]["yaxis"] = chance_axis("Chance", 1.4 * weight / (sides + weight - 1))
    drawn, bins = lanes_on(hands, bars)
    source = Suspects(sides, weight, bins)
    page.restart_with(CALL, source)
    setup = {"hands": drawn, "verdict": _verdict(page, source, secret) if page[CALL] else None}
    chosen = partial(_chosen, page[SEED])
    scene = Scene("./loaded.js", source, setup, {}, on_choice=chosen, has_side=True)
    key = small("over its true chances" if page[CALL] else "over a fair die’s bars")
    headings = [heading(hand.name, hand.colour, key) for hand in hands]
    show_picture(page, scene, Charts(bars, "suspects", headings))


def _verdict(page: Page, source: Suspects, secret: Loading) -> Json:
    name, rolls = _NAMES[secret.place], min(page[ROLLED], limits.LOADED_DIE_ROLLS)
    evidence = "With no rolls, it was a coin toss."
    if rolls:
        (stop,) = source.stops(page[SEED], (rolls,))
        faces = [tally[1:-1] for tally in stop["tallies"]]  # the end bins are off the chart
        chance = whole_percent(suspicion(faces, secret.weight)[secret.place])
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
