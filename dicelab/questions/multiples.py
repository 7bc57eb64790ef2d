"""Words for multiples, as in Fizz Buzz."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted, hold, limit, paced, spend
from dicelab.errors import DiceError, LimitError, is_list, kind_of, whole_number
from dicelab.exact.cost import ratio
from dicelab.exact.distribution import Distribution
from dicelab.exact.reprs import record_repr
from dicelab.questions.arguments import Roll, checked_list, held, totals


@dataclass(frozen=True, repr=False)
class Multiples:
    words: dict[int, str]  # for every total; "" where no rule applies
    labels: list[str]  # those that occur: single words in rule order, joined ones, then ""
    chances: list[dict[str, Fraction]]  # for each roll, of every label

    __repr__ = record_repr


class Labelling(NamedTuple):
    words: dict[int, str]  # for every total; "" where no rule applies
    labels: list[str]  # those that occur: single words in rule order, joined ones, then ""
    ways: list[Counter[str]]  # for each roll

    def __repr__(self) -> str:
        return record_repr(self)


@budgeted(2)
def multiples(*rolls: Roll, rules: Mapping[str, int]) -> Multiples:
    """The chance of each word, where a total gets the words of all the rules that divide it.

    >>> multiples("d6", rules={"Fizz": 3}).chances
    [{'Fizz': Fraction(1, 3), '': Fraction(2, 3)}]
    """
    if not isinstance(rules, Mapping):
        raise DiceError('Give the rules as words with their divisors, as in {"Fizz": 3}.')
    each = [held(totals(roll)) for roll in checked_list(rolls, "rolls", 1, limits.ROLLS)]
    found = labelling(each, list(rules.items()))
    shares = [
        {label: ratio(counts[label], roll.out_of) for label in found.labels}
        for counts, roll in zip(found.ways, each)
    ]
    return Multiples(found.words, found.labels, shares)


@budgeted(mend="Use fewer rules or fewer numbers.")
def label_multiples(numbers: Iterable[int], rules: Mapping[str, int]) -> list[str]:
    """For each number, the words of all the rules that divide it, in rule order, or the number.

    >>> label_multiples([20, 21, 22], {"Fizz": 3, "Buzz": 5, "Bazz": 7})
    ['Buzz', 'FizzBazz', '22']
    """
    if not is_list(numbers):
        raise DiceError(f"Give the numbers as a list, such as [3, 4, 5], not {kind_of(numbers)}.")
    if not isinstance(rules, Mapping):
        raise DiceError(
            f'Give the rules as words with divisors, such as {{"Fizz": 3}}, not {kind_of(rules)}.'
        )
    label_of = _labeller(rules)
    whole = (
        whole_number(number, "A number to label") for number in paced(numbers, 25 + len(rules))
    )
    # By way of Decimal, because str() refuses integers of over 4,300 digits.
    return [label_of(n) or str(n if n.bit_length() < 64 else Decimal(n)) for n in whole]


def _labeller(rules: Mapping[str, int]) -> Callable[[int], str]:
    """What gives a number the words of the rules that divide it, or "" if none does."""
    divisors = {}
    for word, divisor in rules.items():
        if not isinstance(word, str):
            raise DiceError(
                f'A rule starts with its word, as in {{"Fizz": 3}}, not {kind_of(word)}.'
            )
        if not word.strip():
            raise DiceError("A rule has no word. Give each divisor one, as in Fizz = 3.")
        divisors[word] = whole_number(divisor, f"The divisor for {word}")
        if not divisors[word]:
            raise DiceError(f"The divisor for {word} is 0, which divides nothing. Choose another.")
    labels: dict[str, str] = {}  # so that numbers with the same label share one string

    def label_of(number: int) -> str:
        label = "".join(word for word, divisor in divisors.items() if number % divisor == 0)
        if label not in labels:
            hold(100 + len(label))
        return labels.setdefault(label, label)

    return label_of


@budgeted(mend="Use fewer rules or smaller rolls.")
def labelling(rolls: Sequence[Distribution], rules: Sequence[tuple[str, int]]) -> Labelling:
    totals, most = list({total for roll in rolls for total in roll.ways}), limit("LABELS")
    label_of = _labeller(dict(rules))
    spend(10 * sum(len(roll.ways) for roll in rolls) + len(totals) * len(rules))
    words: dict[int, str] = {}
    labels = set()
    for total in paced(totals):
        words[total] = label_of(total)
        labels.add(words[total])
        if len(labels) > most:
            raise LimitError(
                f"These rules make more than the limit of {most} labels. Use fewer.", "LABELS"
            )
    ways: list[Counter[str]] = [Counter() for _ in rolls]
    for counter, roll in zip(ways, rolls):
        for total, count in roll.ways.items():
            counter[words[total]] += count
    place = {word: i for i, (word, _) in enumerate(rules)}
    ordered = sorted(labels, key=lambda label: (not label, place.get(label, len(place)), label))
    return Labelling(words, ordered, ways)
