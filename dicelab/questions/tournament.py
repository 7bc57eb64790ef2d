"""Who beats whom among several rolls, and whether that goes round in a circle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from dicelab import limits
from dicelab.budget import budgeted, paced
from dicelab.errors import DiceError, whole_number
from dicelab.exact.distribution import Distribution
from dicelab.notation.evaluate.chances import chances_together
from dicelab.notation.tree.nodes import Node, Number, Pool
from dicelab.questions.arguments import RollOrFaces, as_roll, checked_list, tree_of_totals
from dicelab.questions.duel.outcome import COMPARING, Duel, Ties, lead, round_robin, tie_rule

DuelTable = Sequence[Sequence[Duel]]
Arrow = tuple[int, int]  # the winner's place in the table, then the loser's


@dataclass(frozen=True)
class Tournament:
    """Every roll against every other. Rolls are known by their places in the list, from 0."""

    totals: list[Distribution]  # with so many of each added up
    table: list[list[Duel]]  # the row's roll against the column's
    arrows: set[Arrow]
    circle: tuple[int, ...]  # a longest one, or () if there is none
    unbeaten: list[int]
    turned: set[Arrow]  # the arrows that point the other way with one of each

    def best_reply(self, picked: int) -> int:
        """The other roll with the greatest lead over this one, even if that is no lead at all."""
        place = whole_number(picked, "The place of the roll picked", 0, len(self.table) - 1)
        return strongest_against(self.table, place)


@budgeted(3)
def tournament(
    rolls: Iterable[RollOrFaces], *, each: int = 1, ties: Ties | str = "draw"
) -> Tournament:
    """Every roll against every other, with so many of each added up.

    >>> tournament(["3,3,3,3,3,6", "2,2,2,5,5,5", "1,4,4,4,4,4"]).circle
    (0, 1, 2)
    """
    trees = [
        tree_of_totals(as_roll(roll)) for roll in checked_list(rolls, "rolls", 2, limits.ROLLS)
    ]
    each, rule = whole_number(each, "The number of each", 1, limits.DICE), tie_rule(ties)
    sums = _added_up(trees, each)
    singles = _added_up(trees, 1) if each > 1 else []
    with budgeted(COMPARING):
        table = round_robin(sums, rule)
        beats, turned = arrows(table), reversed_arrows(round_robin(singles, rule), table)
        return Tournament(sums, table, beats, longest_cycle(beats), unbeaten(table), turned)


def _added_up(rolls: Sequence[Node], each: int) -> list[Distribution]:
    totals = []
    for result in chances_together(Pool(Number(each), roll) for roll in rolls):
        if isinstance(result, DiceError):
            raise result
        totals.append(result)
    return totals


def arrows(table: DuelTable) -> set[Arrow]:
    """A roll beats another when it wins more often than it loses, even if under half the time."""
    return {(i, j) for i, row in enumerate(table) for j, duel in enumerate(row) if lead(duel) > 0}


def reversed_arrows(before: DuelTable, after: DuelTable) -> set[Arrow]:
    return arrows(after) & {(loser, winner) for winner, loser in arrows(before)}


def strongest_against(table: DuelTable, picked: int) -> int:
    """The other roll with the greatest lead over the picked one, even if that is no lead at all."""
    return max((i for i in range(len(table)) if i != picked), key=lambda i: lead(table[i][picked]))


def bait(single: DuelTable, played: DuelTable) -> int:
    """The die to pick first: the one that does best, as played, against its obvious reply.

    The obvious reply is the die that beats it when one of each is rolled.
    """
    return max(
        range(len(single)), key=lambda die: lead(played[die][strongest_against(single, die)])
    )


def unbeaten(table: DuelTable) -> list[int]:
    return sorted(set(range(len(table))) - {loser for _, loser in arrows(table)})


def longest_cycle(beats: set[Arrow]) -> tuple[int, ...]:
    """A longest circle in which each beats the next and the last beats the first; () if none.

    >>> longest_cycle({(0, 2), (2, 1), (1, 0), (3, 0)})
    (0, 2, 1)
    """
    ordered = sorted(beats)
    longest: tuple[int, ...] = ()
    # Paths start at their smallest member. One path stands for all with its members and end.
    paths: list[tuple[int, ...]] = [arrow for arrow in ordered if arrow[0] < arrow[1]]
    while paths:
        longest = next((path for path in paths if (path[-1], path[0]) in beats), longest)
        longer: dict[tuple[frozenset[int], int], tuple[int, ...]] = {}
        for path in paced(paths, 2 * len(ordered)):
            for winner, loser in ordered:
                if winner == path[-1] and loser > path[0] and loser not in path:
                    longer.setdefault((frozenset(path), loser), (*path, loser))
        paths = list(longer.values())
    return longest
