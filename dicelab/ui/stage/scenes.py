"""The scenes that several pages share."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab.exact.distribution import Distribution
from dicelab.questions.duel.outcome import Ties
from dicelab.simulation.replay import DUEL_BARS
from dicelab.simulation.trials import Experiment
from dicelab.ui.render.numbers import percent
from dicelab.ui.stage.bars import axis_data, bars_for, can_share, outline
from dicelab.ui.stage.hands import Contestant, Entrant, hand_data
from dicelab.ui.stage.reel import Rolled, Scene


def piles(hands: Sequence[Contestant]) -> Scene:
    """Each hand's totals pile up over its exact outline, on one axis if they are near enough."""
    numbered = [hand.chances for hand in hands if not _words(hand)]
    shared = bars_for(numbered) if numbered else ()
    is_shared = can_share(shared, numbered)
    bars, lanes = [], []
    for hand in hands:
        if words := _words(hand):
            own, alike = tuple(sorted({*words, *hand.chances.ways})), [hand.chances]
        elif is_shared:
            own, alike = shared, numbered
        else:
            own, alike = bars_for([hand.chances]), [hand.chances]
        bars.append(own)
        lanes.append(hand_data(hand) | {"axis": axis_data(own, alike, words)})
    source = Rolled(Experiment(tuple(hand.tree for hand in hands)), tuple(bars))
    outlines = [outline(hand.chances, each) for hand, each in zip(hands, bars)]
    return Scene("./piles.js", source, {"hands": lanes}, {"outlines": outlines})


def _words(hand: Contestant) -> dict[int, str]:
    return dict(hand.words) if isinstance(hand, Entrant) else {}


def duel(first: Contestant, second: Contestant, ties: Ties, win: Fraction) -> Scene:
    """Two hands thrown, and the first's share of the wins closing in on its exact chance."""
    source = Rolled(Experiment((first.tree, second.tree), is_duel=True), DUEL_BARS, has_trail=True)
    always_tie = len({*first.chances.ways, *second.chances.ways}) == 1
    rule = Ties.DRAW if always_tie and ties is Ties.AGAIN else ties
    setup = {"hands": [hand_data(first), hand_data(second)], "ties": rule.value}
    return Scene("./duel.js", source, setup, {"win": float(win), "words": percent(win, 1)})


def hops(hand: Contestant, cutoff: int, final: Distribution, reach: bool = False) -> Scene:
    """A token hops until it passes the cut-off or, with `reach`, until it gets there."""
    last_safe = cutoff - reach
    bars = bars_for([final])
    source = Rolled(Experiment((hand.tree,), cutoff=last_safe), (bars,))
    setup = {
        "hand": hand_data(hand),
        "axis": axis_data(bars, [final], {}),
        "lastSafe": last_safe,
        "flag": f"{'Reach' if reach else 'Cut-off'} {cutoff:,}",
    }
    return Scene("./hops.js", source, setup, {"outline": outline(final, bars)})
