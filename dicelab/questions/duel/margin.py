"""By how much one roll beats another, under each rule for ties."""

from dataclasses import dataclass

from dicelab.budget import budgeted
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.tree.build import minus
from dicelab.questions.arguments import Roll, tree_of_totals
from dicelab.questions.duel.outcome import Duel, Ties, duel_from_margins, settled, tie_rule


@dataclass(frozen=True)
class Margin:
    """The first total less the second, in the throw that decides the duel."""

    distribution: Distribution
    ties: Ties

    def winner(self, margin: int) -> int:
        """1 if this margin is a win for the first roll, -1 if for the second, 0 for a draw."""
        if margin:
            return 1 if margin > 0 else -1
        return {Ties.FIRST: 1, Ties.SECOND: -1}.get(self.ties, 0)

    @property
    def duel(self) -> Duel:
        return settled(duel_from_margins(self.distribution), self.ties)


@budgeted()
def margin_of_victory(first: Roll, second: Roll, *, ties: Ties | str = "draw") -> Margin:
    """The first total less the second, in the throw that decides.

    >>> margin_of_victory("d2+1", "d2", ties="again").distribution
    Distribution({1: 2, 2: 1})
    """
    tree = minus(tree_of_totals(first), tree_of_totals(second))
    rule = tie_rule(ties)
    difference = chances(tree)
    if rule is Ties.AGAIN:
        decided = {margin: ways for margin, ways in difference.ways.items() if margin}
        # Rolls that always tie stay tied, however often they are rolled.
        difference = from_ways(decided) if decided else difference
    return Margin(difference, rule)
