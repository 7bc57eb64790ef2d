"""Puts the game into the page's picture."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import streamlit as st

from dicelab import LimitError
from dicelab.notation.evaluate.best_play import rethrown_in
from dicelab.notation.tree.nodes import Number, Rule
from dicelab.ui.controls import show
from dicelab.ui.host.mounting import served
from dicelab.ui.host.workers.work import computed
from dicelab.ui.stage.hands import hand_data
from dicelab.ui.stage.reel import Scene
from dicelab.ui.views.odds.drawn import Drawn
from dicelab.ui.views.odds.rethrows.advice import advice_for, is_playable

_HERE = Path(__file__).parent
_TOO_LARGE = (
    "These are too many dice, sides or rethrows to play by hand. Roll still shows the best play."
)


def with_game(piles: Scene, rolls: Sequence[Drawn]) -> Scene:
    """`piles` is the scene of these rolls, in their order. It stays as it is if none rethrows."""
    games, has_choices = [], False
    for lane, roll in sorted(enumerate(rolls), key=lambda each: each[1].place):
        rule = roll.hand.tree
        if not (isinstance(rule, Rule) and (found := rethrown_in(rule))):
            continue
        _, rethrown = found
        has_choices |= rethrown.rethrows > 0 and rethrown.pool.how_many != Number(0)
        if is_playable(rethrown):
            with suppress(LimitError):
                advice = computed("Weighing every keep", advice_for, rule, rethrown)
                hand = hand_data(roll.hand._replace(tree=rethrown.pool))
                is_named = roll.name != " ".join(roll.result.text.split())
                games.append(advice | {"lane": lane, "hand": hand, "isNamed": is_named})
    if not games:
        if has_choices:
            show.note(_TOO_LARGE)
        return piles
    st.html(_HERE / "picture.css")
    script = served("rethrows", _HERE / "web") + "scene.js"
    # The game takes the room of the line that follows how often a roll says yes.
    setup = piles.setup | {"games": games}
    return replace(piles, script=script, setup=setup, exact={"lines": []}, has_side=False)
