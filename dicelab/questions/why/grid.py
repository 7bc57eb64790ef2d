"""Every throw of one die or two, in rows and columns."""

from collections import Counter
from collections.abc import Callable
from itertools import product
from operator import add, mul, sub
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import spend
from dicelab.notation.tree.nodes import Node
from dicelab.questions.why.throws import ThrownDie, Throws, throws_of

GridPlace = tuple[int, int]  # its row and its column

_SIGNS = {"+": add, "−": sub, "×": mul}


class Grid(NamedTuple):
    down: ThrownDie | None  # None for one die, which has one row
    across: ThrownDie
    cells: list[list[int]]
    sign: str  # what joins the two faces, if it is plain arithmetic
    ruled_out: frozenset[GridPlace] = frozenset()  # by the test after `given`
    impossible: frozenset[GridPlace] = frozenset()  # the same thing drawn twice

    @property
    def ways(self) -> Counter[int]:
        """How many of the cells that count have each result."""
        gaps = self.ruled_out | self.impossible
        rows = enumerate(self.cells)
        return Counter(
            total for y, row in rows for x, total in enumerate(row) if (y, x) not in gaps
        )


def grid_of(tree: Node, most_sides: int = limits.WHY_GRID_SIDES) -> Grid | None:
    """None unless the roll throws one die or two, with few enough sides, and every cell counts.

    >>> from dicelab.notation.parser.parse import parse
    >>> grid = grid_of(parse("d2 * d3"))
    >>> grid.sign, grid.across.labels, grid.cells
    ('×', ['1', '2', '3'], [[1, 2, 3], [2, 4, 6]])
    """
    throws = throws_of(tree)
    if throws is None or any(each.gone for each in throws.dice):
        return None
    return grid_of_throws(throws, most_sides)


def grid_of_throws(throws: Throws, most_sides: int = limits.WHY_GRID_SIDES) -> Grid | None:
    """The same, but cells may be ruled out or impossible."""
    match throws.dice:
        case [die] if die.die.sides <= limits.WHY_FINE_SIDES:
            spend(throws.steps * throws.number)
            out = frozenset((0, x) for x, face in enumerate(die.faces) if throws.rules_out((face,)))
            return Grid(None, die, [[throws.result((face,)) for face in die.faces]], "", out)
        case [down, across] if max(down.die.sides, across.die.sides) <= most_sides:
            rows, columns = down.faces, across.faces

            def table(result: Callable[[int, int], int]) -> list[list[int]]:
                return [[result(a, b) for b in columns] for a in rows]

            spend(throws.steps * throws.number)
            cells = table(lambda a, b: throws.result((a, b)))
            signs = (sign for sign, join in _SIGNS.items() if table(join) == cells)
            twice = frozenset((at, at) for at in range(len(rows)) if across.gone)
            out = frozenset(
                (y, x)
                for (y, a), (x, b) in product(enumerate(rows), enumerate(columns))
                if (y, x) not in twice and throws.rules_out((a, b))
            )
            return Grid(down, across, cells, next(signs, ""), out, twice)
    return None
