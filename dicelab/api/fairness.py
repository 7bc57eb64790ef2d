"""Real dice, held against fair ones."""

from collections.abc import Mapping

from dicelab.budget import budgeted
from dicelab.paste.counts.reader import PastedCounts, pasted_counts
from dicelab.questions.arguments import Roll
from dicelab.questions.fairness.bands import Notice, notice
from dicelab.questions.fairness.pearson import Fairness, check_testable, judge
from dicelab.questions.odds.rolls import odds


@budgeted()
def fairness(counts: Mapping[int, int], roll: Roll) -> Fairness:
    """How often fair dice would look at least as uneven as these counts of each total.

    >>> fairness({1: 3, 2: 1}, "d4").p_value
    Fraction(13, 64)
    """
    return judge(counts, odds(roll))


@budgeted()
def rolls_to_notice(roll: Roll, total: int | None = None) -> Notice:
    """About how many rolls show up a total that comes half as often again as it should.

    The total is the likeliest, unless one is given.

    >>> rolls_to_notice("d6").rolls
    280
    """
    check_testable(chances := odds(roll))
    return notice(chances, total)


@budgeted()
def read_counts(text: str, roll: Roll, reading: str | None = None) -> PastedCounts:
    """The counts in pasted text. `reading` is "results", "counts", "pairs" or "numbered".

    >>> pasted = read_counts("3 1 4 1 7", "d4")
    >>> pasted.reading, pasted.counts, pasted.impossible
    ('results', {1: 2, 2: 0, 3: 1, 4: 1}, {'7': 1})
    """
    return pasted_counts(text, tuple(odds(roll).ways), reading)
