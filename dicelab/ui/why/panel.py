"""What every panel is made of: a hand and its question, marks that light up, and sentences."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby, zip_longest
from typing import NamedTuple

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.tree.nodes import Ask, Node, Word
from dicelab.questions.why.parts import Layer, layers
from dicelab.questions.why.throws import ThrownDie, Throws
from dicelab.ui.render import pictures
from dicelab.ui.render.faces import face_of
from dicelab.ui.render.looks import look_of
from dicelab.ui.render.markup import Html, big, joined, shortened, tag
from dicelab.ui.render.numbers import roughly, share
from dicelab.ui.stage.hands import Asked

Caption = tuple[Html, Html]  # a sentence, and the working under it

_WRITTEN_OUT = 10**12
_TERMS = 12
_LABELLED = 6  # terms
_WORD_LENGTH = 24
_PIPS = range(10)
# Rules rather than a style on each face, since a list of throws has hundreds of them.
PIP_RULES = "".join(f".face.p{number}{{{pictures.pip_style(number)}}}" for number in _PIPS)


class Hand(NamedTuple):
    name: str
    colour: str
    tree: Node
    chances: Distribution
    words: tuple[tuple[int, str], ...] = ()
    tail: int | None = None  # the last total, if it stands for all that are higher too


class Panel(NamedTuple):
    kind: str  # a key of choosing.TITLES
    figure: Html
    opening: Caption
    captions: dict[int, Caption]  # for each total that can be lit; empty if none can
    note: str
    size: str = ""  # "small" if two can stand side by side on a phone, "large" if it needs room


class Subject:
    """A hand, and the totals that are asked about: failing that, Yes or the likeliest."""

    def __init__(self, hand: Hand, asked: Asked | None) -> None:
        self.hand, self.tree, self.chances = hand, hand.tree, hand.chances
        self.words = dict(hand.words)
        if asked is None:
            total = 1 if self.words == {1: "Yes", 0: "No"} else self._likeliest()
            asked = Asked(total, total, self.label(total))
        self.low, self.high, self._words = asked

    def _likeliest(self) -> int:
        """The tail is many totals, so it does not compete."""
        ways = self.chances.ways
        return max(ways, key=lambda total: ways[total] * (total != self.hand.tail))

    def asks(self, total: int) -> bool:
        return self.low <= total <= self.high

    @cached_property
    def asked_totals(self) -> list[int]:
        return list(filter(self.asks, self.chances.ways))

    @property
    def asked_words(self) -> str:
        if self.words and self.low == self.high and self.low in self.words:
            return self.wording(self.low)
        return self._words + self._unit * self._words[-1:].isdigit()

    @cached_property
    def _unit(self) -> str:
        """So that a count of coins reads "2 Heads"."""
        match next(layers(self.tree), None):
            case Layer(Ask(question="count", test="=", number=Word(text=word)) as count, gives):
                if all(gives(total) == total for total in chances(count).ways):
                    return f" {shortened(word, _WORD_LENGTH)}"
        return ""

    @property
    def can_be_lit(self) -> bool:
        return len(self.chances.ways) <= limits.WHY_TOTALS

    def label(self, total: int) -> str:
        if total in self.words:
            return shortened(self.words[total], _WORD_LENGTH)
        return numeral(total) + " or more" * (total == self.hand.tail)

    def wording(self, total: int) -> str:
        return f"“{self.label(total)}”" if total in self.words else self.label(total) + self._unit

    def verb(self, things: int) -> str:
        return ("give" if self.words else "make") + "s" * (things == 1)

    def lit_by(self, *totals: int) -> dict[str, str]:
        """Attributes of something that lights up with any of these totals."""
        listed = " ".join(map(str, dict.fromkeys(totals)))
        return {"data_lit": listed, "data_asked": "1" * any(map(self.asks, totals))}

    def tapped(self, total: int) -> dict[str, str]:
        """Attributes of something that lights its total when it is tapped."""
        return self.lit_by(total) | {"data_total": str(total)}

    def counting(
        self, ways: int, out_of: int, total: int | None = None, of: str = "throws", every: int = 0
    ) -> Html:
        """Such as "6 of 36 throws make 7: 16.7%". With no total, it is about those asked.

        `every` is how many there were before any were ruled out.
        """
        what = self.asked_words if total is None else self.wording(total)
        chance = big(share(ways, out_of, 1))
        if (out := every - out_of) > 0:
            verb = "are" if out > 1 else "is"
            ruled = f"{written_count(out)} of the {written_count(every)} {of} {verb} ruled out; "
            count = tag("strong", f"{written_count(ways)} of the {written_count(out_of)} left")
            return joined(ruled, count, f" {self.verb(ways)} {what}: ", chance)
        if out_of >= _WRITTEN_OUT:
            return joined(f"Of {roughly(out_of)} {of}, ", chance, f" {self.verb(2)} {what}.")
        count = tag("strong", f"{ways:,} of {out_of:,}")
        of = of.removesuffix("s") if out_of == 1 else of
        return joined(count, f" {of} {self.verb(ways)} {what}: ", chance)

    def counted(
        self, ways: Distribution, of: str = "throws", every: int = 0
    ) -> tuple[Caption, dict[int, Caption]]:
        """The opening, and each total's caption, where the ways are numbers of throws."""
        totals = self.asked_totals
        asked = [ways.ways[total] for total in totals]
        working = joined()
        if len(asked) <= _TERMS and 1 < max(asked, default=0) < 10**6:
            under = [f"{self.verb(n)} {self.wording(total)}" for total, n in zip(totals, asked)]
            working = sum_line(
                [*map(written_count, asked)],
                written_count(sum(asked)),
                under * (len(under) <= _LABELLED),
            )
        each = ways.ways.items() if self.can_be_lit else ()
        captions = {t: (self.counting(n, ways.out_of, t, of, every), joined()) for t, n in each}
        return (self.counting(sum(asked), ways.out_of, None, of, every), working), captions


def throws_called(throws: Throws) -> str:
    return "draws" if all(each.is_drawn for each in throws.dice) else "throws"


def numeral(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def written_count(number: int) -> str:
    return f"{number:,}" if number < _WRITTEN_OUT else f"about {roughly(number)}"


def sum_line(terms: Sequence[str], result: str, under: Sequence[str] = ()) -> Html:
    """A sum, with what each term counts written under it. Nothing if it is too long to follow."""
    if not 1 < len(terms) <= _TERMS:
        return joined()
    pieces: list[Html] = []
    for term, words in zip_longest(terms, under):
        part = tag("span", term, " ", tag("small", words) if words else "")
        pieces.append(tag("span", " + " * bool(pieces), part, css="term"))
    return tag("p", *pieces, tag("strong", f" = {result}", css="term"), css="sum added")


def face(thrown: ThrownDie, number: int) -> Html:
    die = thrown.die
    if look_of(die).marks or look_of(die).form == "coin":
        return face_of(die, number)
    if die.sides <= 6 and all(low in _PIPS and high in _PIPS for low, high, _ in die.faces):
        return tag("span", css=f"face p{number}", role="img", aria_label=str(number))
    return pictures.face(number, pips=False)


def in_runs(numbers: Iterable[int], words: dict[int, str]) -> list[str]:
    """
    >>> in_runs([1, 2, 3, 5, 7, 8], {})
    ['1 to 3', '5', '7', '8']
    """
    ranked = sorted(numbers)
    if words:
        return [shortened(words[number], _WORD_LENGTH) for number in ranked]
    found: list[str] = []
    for _, places in groupby(enumerate(ranked), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in places]
        found += [f"{numeral(run[0])} to {numeral(run[-1])}"] if len(run) > 2 else map(numeral, run)
    return found
