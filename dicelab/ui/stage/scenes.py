"""The scenes that several pages share. Each is for `picture.show_picture`."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab.questions.duel.outcome import Ties
from dicelab.simulation.repeats import joined_lines
from dicelab.simulation.replay import MARGIN_BARS
from dicelab.simulation.trials import Experiment
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.stage.hands import Asked, Contestant, Json
from dicelab.ui.stage.lanes import lanes_on
from dicelab.ui.stage.reel import Rolled, Scene


def piles(
    hands: Sequence[Contestant],
    *comparisons: Comparison,
    asked: Sequence[Asked | None] = (),
    withheld: tuple[int, ...] = (),
    is_one_rule: bool = False,
) -> Scene:
    """Each hand's totals pile up on its bars.

    For each hand that is `asked` something, a line follows the share of its rolls that say yes.
    A hand that is `withheld` is rolled but not shown, so that showing it changes no roll.
    With `is_one_rule` the hands are its lines, and one game settles them all if it can.
    """
    drawn, bins = lanes_on(hands, *comparisons)
    trees = tuple(hand.tree for hand in hands)
    is_game = (is_one_rule or len(trees) == 1) and not withheld and bool(joined_lines(trees))
    events = {lane: each for lane, each in enumerate(asked) if each and not is_game}
    lines = [
        _exact(hands[lane].chances.at_most(high) - hands[lane].chances.at_most(low - 1))
        | {"lane": lane, "asked": words}
        for lane, (low, high, words) in events.items()
    ]
    for lane in withheld:
        drawn[lane] |= {"isWithheld": True, "kinds": [], "order": []}
    source = Rolled(
        Experiment(trees, is_one_game=is_game),
        bins,
        has_trail=bool(events),
        events=tuple((lane, low, high) for lane, (low, high, _) in events.items()),
    )
    return Scene(
        "./piles.js",
        source,
        {"hands": drawn, "isGame": is_game},
        {"lines": lines},
        has_side=bool(events),
        withheld=withheld,
        is_game=is_game,
    )


def _exact(chance: Fraction) -> Json:
    return {"chance": float(chance), "words": percent(chance, 1)}


def duel(hands: Sequence[Contestant], comparison: Comparison, ties: Ties, win: Fraction) -> Scene:
    """Two hands thrown, and the first's share of the wins closing in on its exact chance."""
    drawn, bins = lanes_on(hands, comparison)
    experiment = Experiment(tuple(hand.tree for hand in hands), is_duel=True)
    source = Rolled(experiment, (*bins, MARGIN_BARS), has_trail=True)
    always_tie = len({total for hand in hands for total in hand.chances.ways}) == 1
    rule = Ties.DRAW if always_tie and ties is Ties.AGAIN else ties
    setup = {"hands": drawn, "ties": rule.value}
    return Scene("./duel.js", source, setup, _exact(win), has_side=True)


def hops(hand: Contestant, comparison: Comparison, cutoff: int, reach: bool = False) -> Scene:
    """A token hops until it passes the cut-off or, with `reach`, until it gets there."""
    last_safe = cutoff - reach
    drawn, bins = lanes_on([hand], comparison)
    flag = f"{'Reach' if reach else 'Cut-off'} {cutoff:,}"
    setup = {"hands": drawn, "lastSafe": last_safe, "flag": flag, "pileColour": COLOURS[1]}
    return Scene("./hops.js", Rolled(Experiment((hand.tree,), cutoff=last_safe), bins), setup, {})
