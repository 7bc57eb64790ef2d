"""The page's picture: each player's die and bars, the score, and the circle to pick from."""

from dataclasses import replace
from functools import partial
from typing import Any

from dicelab.notation.tree.nodes import Sum, Term
from dicelab.questions.duel.outcome import lead
from dicelab.ui.render import markup
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.sentences import read_back
from dicelab.ui.stage import scenes
from dicelab.ui.stage.hands import Entrant, Json
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.stage.reel import Rolled, Scene, next_seed
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import SEED
from dicelab.ui.views.tournament import wording
from dicelab.ui.views.tournament.contest import Contest, faces
from dicelab.ui.views.tournament.scoring import WINS_NEEDED, FirstToWin, Scored
from dicelab.ui.views.tournament.settings import EACH, FRIEND, OFFER, PICK, PLAY

_HEIGHT = 280  # as in style.css
_FACES_SHOWN = 12  # on a die in the circle


def hand_of(contest: Contest, die: int, whose: str) -> Entrant:
    roll, each = contest.rolls[die], contest.each
    name = f"{whose} {f'{each} × ' if each > 1 else ''}{roll.name}"
    tree = Sum((Term("+", roll.tree),) * each)
    return Entrant(name, roll.colour, tree, contest.result.totals[die])


def show_match(page: Page, contest: Contest, hidden: bool) -> None:
    hands = [hand_of(contest, die, f"{player}:") for die, player in contest.players.items()]
    series = [Series.of(hand.name, hand.colour, hand.chances) for hand in hands]
    bars = compared(series, "Total" if contest.each > 1 else "Number", height=_HEIGHT)
    headings = [
        markup.heading(hand.name, hand.colour, _reading(contest, die))
        for hand, die in zip(hands, contest.players)
    ]
    scene = _scene(page, contest, scenes.piles(hands, bars))
    show_picture(page, scene, Charts(bars, "pair", headings), hidden=hidden)


def _faces_shown(contest: Contest, die: int) -> tuple[int, ...]:
    shown = faces(contest.rolls[die]) or ()
    return shown if len(shown) <= _FACES_SHOWN else ()


def _reading(contest: Contest, die: int) -> str:
    """Words, for a roll whose faces the circle cannot show."""
    return "" if _faces_shown(contest, die) else markup.small(read_back(contest.rolls[die]))


def _scene(page: Page, contest: Contest, piles: Scene) -> Scene:
    assert isinstance(piles.source, Rolled)
    result, is_alone = contest.result, contest.friend is None
    source = (FirstToWin if is_alone else Scored)(piles.source.experiment, piles.source.bars)
    setup = piles.setup | {
        "dice": [
            {"name": roll.name, "colour": roll.colour, "faces": _faces_shown(contest, die)}
            for die, roll in enumerate(contest.rolls)
        ],
        "held": list(contest.players),
        "isOffer": contest.is_house_first,
        "needed": WINS_NEEDED if is_alone else None,
    }
    duels = [contest.house_against(die) for die in contest.visitors]
    exact = {
        "beats": sorted(result.arrows),
        "circle": result.circle,
        "turned": sorted(result.turned),
        "longRun": wording.long_run(contest),
        "isHouseAhead": lead(duels[0]) > 0,
        "houseShares": [float(d.win / (1 - d.tie)) if d.tie < 1 else 0.5 for d in duels],
    }
    on_choice = partial(_chosen, len(contest.rolls), contest.visitors, page[SEED])
    return replace(
        piles,
        script="./match.js",
        source=source,
        setup=setup,
        exact=exact,
        question=tuple(contest.players),
        on_choice=on_choice,
        has_side=True,
    )


def _chosen(dice: int, held: list[int], seed: int, choice: Any) -> Json:
    match choice:
        case [int(visitor), int(die)] if 0 <= visitor < len(held) and 0 <= die < dice:
            # Taking the other visitor's die leaves them this one's.
            picks = [held[visitor] if each == die else each for each in held]
            picks[visitor] = die
            return {PLAY: 0} | {key: pick + 1 for key, pick in zip((PICK, FRIEND), picks)}
        case "offer":
            return {OFFER: True, EACH: 2, SEED: next_seed(seed)}
        case "first":
            return {OFFER: False, EACH: 1, SEED: next_seed(seed)}
    return {}
