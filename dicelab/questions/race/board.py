"""A board's rules: where a throw leads."""

from collections.abc import Mapping
from dataclasses import dataclass

from dicelab import limits
from dicelab.errors import DiceError, bounded_number, kind_of, whole_number

OVERSHOOTS = ("pass", "stay", "bounce")


@dataclass(frozen=True)
class Board:
    """Squares from 0, the start, to the goal. No move goes below 0."""

    goal: int
    jumps: Mapping[int, int]
    overshoot: str

    def landing(self, square: int, thrown: int) -> int:
        """Where a throw from this square lands, before any jump."""
        over = square + thrown - self.goal
        if over <= 0:
            return max(square + thrown, 0)
        if self.overshoot == "bounce":
            return max(self.goal - over, 0)
        return self.goal if self.overshoot == "pass" else square

    def chain(self, square: int) -> tuple[int, ...]:
        """The squares that a token landing here jumps to, in order."""
        path = {square: None}
        while square in self.jumps:
            if (square := self.jumps[square]) in path:
                circle = [*list(path)[list(path).index(square) :], square]
                raise DiceError(
                    f"The jumps {' → '.join(map(str, circle))} go round for ever. "
                    "Remove one of them."
                )
            path[square] = None
        return tuple(path)[1:]


def checked_board(goal: int, jumps: Mapping[int, int] | None, overshoot: str) -> Board:
    goal = whole_number(goal, "The goal", 1, limits.SQUARES)
    if not isinstance(overshoot, str) or overshoot not in OVERSHOOTS:
        raise DiceError('An overshoot must be "pass", "stay" or "bounce". Choose one of them.')
    if jumps is not None and not isinstance(jumps, Mapping):
        raise DiceError(
            f"The jumps must map each square to where it leads, not be {kind_of(jumps)}. "
            "Write them like {4: 14, 16: 6}."
        )
    board = Board(goal, dict(sorted(_jump(*j, goal) for j in (jumps or {}).items())), overshoot)
    jump_ends(board)
    return board


def jump_ends(board: Board) -> dict[int, int]:
    """Where each jump's chain ends. Each jump is followed once, and a circle is refused."""
    ends: dict[int, int] = {}
    for start in board.jumps:
        path, square = set(), start
        while square in board.jumps and square not in ends:
            if square in path:
                board.chain(start)  # raises, and names the circle
            path.add(square)
            square = board.jumps[square]
        ends |= dict.fromkeys(path, ends.get(square, square))
    return ends


def _jump(source: object, target: object, goal: int) -> tuple[int, int]:
    start = bounded_number(source, "The square a jump starts on")
    end = bounded_number(target, f"The end of the jump from {start}")
    if not 0 < start < goal:
        raise DiceError(
            f"A jump cannot start on {start}: it must start after 0 and before the goal, {goal}. "
            "Move it or remove it."
        )
    if not 0 <= end <= goal:
        raise DiceError(
            f"The jump from {start} leads off the board, to {end}. End it on 0 to {goal}."
        )
    if start == end:
        raise DiceError(f"The jump from {start} leads to itself. End it elsewhere, or remove it.")
    return start, end
