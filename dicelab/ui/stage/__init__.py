"""The stage, on which Python rolls the dice and the browser plays them back.

| Module | Its job |
| --- | --- |
| `scenes`, `matches`, `loaded_die`, `boards` | what each kind of scene is told |
| `hands`, `bars` | the dice to draw, and the bars that rolls pile up in |
| `reel` | which rolls are sent, and in what form |
| `player` | keeps the browser, the page's `rolled` and `seed`, and the link in step |
| `web/` | the playing and the drawing; `stage.js` says what a scene's script provides |
"""

from dicelab.ui.stage.boards import board_game
from dicelab.ui.stage.hands import Hand
from dicelab.ui.stage.loaded_die import CALL, loaded
from dicelab.ui.stage.matches import OFFER, PLAY, match
from dicelab.ui.stage.player import show_stage
from dicelab.ui.stage.reel import Scene
from dicelab.ui.stage.scenes import duel, hops, piles

__all__ = [
    "CALL",
    "OFFER",
    "PLAY",
    "Hand",
    "Scene",
    "board_game",
    "duel",
    "hops",
    "loaded",
    "match",
    "piles",
    "show_stage",
]
