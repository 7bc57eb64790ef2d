"""Words for multiples, as in Fizz Buzz."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import afford, budgeted, limit, paced, spend
from dicelab.errors import DiceError, LimitError, kind_of, whole_number
from dicelab.exact.distribution import Distribution
from dicelab.exact.reprs import record_repr
from dicelab.questions.arguments import (
    Roll,
    listed,
    totals,
)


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
    each = [totals(roll) for roll in listed(rolls, "rolls", 1, limits.ROLLS)]
    found = labelling(each, list(rules.items()))
    shares = [
        {label: Fraction(counts[label], roll.out_of) for label in found.labels}
        for counts, roll in zip(found.ways, each)
    ]
    return Multiples(found.words, found.labels, shares)


@budgeted(mend="Use fewer rules or fewer numbers.")
def label_multiples(numbers: Iterable[int], rules: Mapping[str, int]) -> list[str]:
    """For each number, the words of all the rules that divide it, in rule order, or the number.

    >>> label_multiples([20, 21, 22], {"Fizz": 3, "Buzz": 5, "Bazz": 7})
    ['Buzz', 'FizzBazz', '22']
    """
    if not isinstance(numbers, Iterable) or isinstance(numbers, str | bytes):
        raise DiceError(f"Give the numbers as a list, such as [3, 4, 5], not {kind_of(numbers)}.")
    if not isinstance(rules, Mapping):
        raise DiceError(
            f'Give the rules as words with divisors, such as {{"Fizz": 3}}, not {kind_of(rules)}.'
        )
    whole = [whole_number(number, "A number to label") for number in paced(numbers, 25)]
    # By way of Decimal, because str() refuses integers of over 4,300 digits.
    return [words or str(Decimal(n)) for n, words in zip(whole, _words_for(whole, rules))]


def _words_for(numbers: Sequence[int], rules: Mapping[str, int]) -> Iterator[str]:
    """As `label_multiples`, with "" where no rule applies."""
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
    afford(len(numbers) * len(rules))
    each = divisors.items()
    return ("".join(w for w, d in each if n % d == 0) for n in paced(numbers, len(rules)))


@budgeted(mend="Use fewer rules or smaller rolls.")
def labelling(rolls: Sequence[Distribution], rules: Sequence[tuple[str, int]]) -> Labelling:
    totals, most = list({total for roll in rolls for total in roll.ways}), limit("LABELS")
    spend(10 * sum(len(roll.ways) for roll in rolls))
    words: dict[int, str] = {}
    labels: dict[str, str] = {}  # so that totals with the same label share one string
    for total, label in zip(totals, _words_for(totals, dict(rules))):
        words[total] = labels.setdefault(label, label)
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
