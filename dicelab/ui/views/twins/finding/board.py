"""The dice that are tapped, and the bars that follow them.

The browser sends all the faces after each tap, and shows its own until the server has them.
"""

from pathlib import Path
from typing import Any
from zlib import crc32

from dicelab import Attempt, Distribution, limits
from dicelab.search.twins.find import DiceSet
from dicelab.ui.host.mounting import Component
from dicelab.ui.state.page import Page
from dicelab.ui.views.twins.finding.own_dice import as_text
from dicelab.ui.views.twins.settings import FACES

_BOARD = Component("twins", Path(__file__).with_name("web"), "board.js", "board.css")


def show_board(page: Page, question: object, dice: DiceSet, **data: object) -> None:
    puzzle = crc32(repr(question).encode())  # so that a late tap cannot answer another question

    def take_faces(sent: object) -> None:
        match sent:
            case {"puzzle": meant, "dice": list(new)} if meant == puzzle and _fits(new, dice):
                page.change({FACES: as_text(tuple(map(tuple, new)))}, what="your last taps")

    _BOARD.show("twins_board", data | {"puzzle": puzzle, "dice": dice}, take_faces)


def _fits(tapped: list[Any], dice: DiceSet) -> bool:
    return len(tapped) == len(dice) and all(
        isinstance(new, list)
        and len(new) == len(old)
        and all(type(face) is int and abs(face) <= limits.NUMBER for face in new)
        for new, old in zip(tapped, dice)
    )


def bars_of(attempt: Attempt, target: Distribution) -> list[dict[str, object]] | None:
    """A bar for each total, as shares of the tallest. None if they are too many to tell apart."""
    own = attempt.distribution
    low, high = min(own.minimum, target.minimum), max(own.maximum, target.maximum)
    if high - low >= limits.CHART_BARS:
        return None
    # The outline keeps its height from tap to tap, unless a bar would pass the top.
    top = max(1.3 * target.chance(target.modes[0]), float(own.chance(own.modes[0])))
    states = (
        dict.fromkeys(attempt.matching, "right")
        | dict.fromkeys(attempt.too_often, "over")
        | dict.fromkeys(attempt.too_seldom, "under")
    )
    return [
        {
            "total": total,
            "ways": own.ways.get(total, 0),
            "height": own.chance(total) / top,
            "outline": target.chance(total) / top,
            "state": states.get(total, "empty"),
        }
        for total in range(low, high + 1)
    ]
