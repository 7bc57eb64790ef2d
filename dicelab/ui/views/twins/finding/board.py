"""The dice that are tapped, and the bars that follow them.

The browser owns the faces while they are tapped, and reports all of them each time, so a report
that is overtaken loses nothing. It takes the server's faces only when the `id` changes.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex
from typing import Any

import streamlit as st

from dicelab import Attempt, Distribution, limits
from dicelab.search.twins.find import DiceSet
from dicelab.ui.host.mounting import boxed, browser_part

KEY = "twins_board"
_WEB = Path(__file__).parent / "web"


@dataclass
class Board:
    question: Hashable
    dice: DiceSet
    id: str = field(default_factory=lambda: token_hex(6))
    heard: int = 0  # how many taps the dice include

    def take_taps(self) -> bool:
        """Takes in the browser's report. Gives whether it was news."""
        match st.session_state.get(KEY, {}).get("report"):
            case {"id": self.id, "taps": int(taps), "dice": list(dice)} if (
                taps > self.heard and self._has_same_sides(dice)
            ):
                self.dice, self.heard = tuple(map(tuple, dice)), taps
                return True
        return False

    def _has_same_sides(self, dice: list[Any]) -> bool:
        return len(dice) == len(self.dice) and all(
            isinstance(new, list)
            and len(new) == len(old)
            and all(type(face) is int and abs(face) <= limits.NUMBER for face in new)
            for new, old in zip(dice, self.dice)
        )

    def draw(self, **data: object) -> None:
        mount = browser_part("twins", _WEB, "board.js", "board.css")
        data |= {"id": self.id, "heard": self.heard, "dice": self.dice}
        mount(key=KEY, data=boxed(data), on_report_change=lambda: None)


def board_with(question: Hashable, dice: DiceSet) -> Board:
    """The visitor's board, or a new one if anything but a tap has changed the dice."""
    board: Board | None = st.session_state.get(f"{KEY}:last")
    if board is None or (board.question, board.dice) != (question, dice):
        board = st.session_state[f"{KEY}:last"] = Board(question, dice)
    return board


def clear_board() -> None:
    st.session_state.pop(f"{KEY}:last", None)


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
