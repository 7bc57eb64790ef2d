"""The results that get bars, each in its colour."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from dicelab import Distribution, Result
from dicelab.export.worksheet import Columns, columns_by_total
from dicelab.notation.tree.nodes import Repeat
from dicelab.questions.odds.tails import gathered, total_label
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.markup import Html, named
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.palette import colours_for
from dicelab.ui.stage.hands import Entrant
from dicelab.ui.views.odds.counting import Cases, has
from dicelab.ui.views.odds.reading import Reading


class Drawn(NamedTuple):
    place: int  # among all the text's results, from 0
    result: Result
    chances: Distribution
    colour: str
    tail: int | None = None  # the last total, if it stands for all that are higher too
    cases: Cases | None = None  # that its chances are counted in, if they are few

    @property
    def name(self) -> str:
        return self.result.name

    @property
    def badge(self) -> Html:
        return named(self.name, self.colour)

    @property
    def words(self) -> dict[int, str]:
        """What to call each total. Empty for a roll of numbers."""
        return {1: "Yes", 0: "No"} if self.result.is_yes_or_no else dict(self.result.labels)

    @property
    def chances_by_word(self) -> dict[str, Fraction]:
        return {word: self.chances.chance(total) for total, word in self.words.items()}

    @property
    def leading(self) -> tuple[int, ...]:
        """The words that the answer is about: yes, a game's first of two, or else the likeliest."""
        if self.result.is_yes_or_no:
            return (1,)
        is_duel = len(self.words) == 2 and has(self.result, Repeat)
        return (next(iter(self.words)),) if is_duel else self.chances.modes

    @property
    def modes(self) -> tuple[int, ...]:
        """The likeliest totals. A tail is many totals, so it is not among them."""
        ways = {total: n for total, n in self.chances.ways.items() if total != self.tail}
        return Distribution(ways).modes if ways else self.chances.modes

    def label(self, total: int) -> str:
        return self.words.get(total, total_label(total, self.tail))

    def knows(self, ask: str, total: int) -> bool:
        """Within the tail, only a bound on the chance is known."""
        return self.tail is None or total < self.tail + (ask == "at_least")

    def chance_in_words(self, ask: str, total: int) -> str:
        if self.knows(ask, total):
            return percent(chance_asked(self.chances, ask, total), 1)
        rest = self.chances.chance(self.chances.maximum)
        return (
            f"{percent(1 - rest, 1)} or more" if ask == "at_most" else f"{percent(rest, 1)} or less"
        )

    def commonest_words(self, most: int, of: "Drawn | None" = None) -> dict[str, Fraction]:
        """So many chances at most, of which the last may gather the rarest words.

        Rolls that share a table all take the commonest words `of` one of them.
        """
        chances, ranking = self.chances_by_word, (of or self).chances_by_word
        if len(chances) <= most:
            return chances
        kept = sorted(ranking, key=ranking.__getitem__, reverse=True)[: most - 1]
        common = {word: chance for word, chance in chances.items() if word in kept}
        return common | {"Any other": 1 - sum(common.values(), Fraction())}

    @property
    def series(self) -> Series:
        return Series.of(self.name, self.colour, self.chances)

    def series_to(self, last: int) -> Series:
        """A count with no greatest value has no bar for its tail, nor any past `last`."""
        ways = self.chances.ways
        if self.tail is not None:
            ways = {t: n for t, n in ways.items() if t <= min(last, self.tail - 1)}
        series = Series(self.name, self.colour, ways, self.chances.out_of)
        series.has_every_total = not self.result.is_cut_short
        return series

    @property
    def hand(self) -> Entrant:
        tree = self.result.tree
        assert tree is not None
        return Entrant(self.name, self.colour, tree, self.chances, tuple(self.words.items()))


def drawn_from(reading: Reading, places: Sequence[int]) -> list[Drawn]:
    """An output that never gives a result has nothing to draw."""
    results = [reading.results[place] for place in places]
    rolls = []
    for place, result, colour in zip(places, results, colours_for([r.name for r in results])):
        if found := gathered(result):
            cases = reading.cases.get(result.name)
            chances = _out_of(found.chances, cases.number) if cases else found.chances
            rolls.append(Drawn(place, result, chances, colour, found.tail, cases))
    return rolls


def _out_of(chances: Distribution, number: int) -> Distribution:
    """So that the bars and tables count the same cases as the sentence does."""
    if chances.out_of == number:
        return chances
    return Distribution({total: n * number // chances.out_of for total, n in chances.ways.items()})


def with_totals(rolls: Sequence[Drawn]) -> list[Drawn]:
    return [roll for roll in rolls if not roll.words]


def like_the_first(rolls: Sequence[Drawn]) -> list[Drawn]:
    """Those that give totals, if the first does, or else the same words."""
    words = set(rolls[0].words.values())
    return [roll for roll in rolls if set(roll.words.values()) == words]


def columns_of(rolls: Sequence[Drawn], most: int) -> Columns:
    """The chances of rolls of numbers, in so many shared rows at most."""
    columns = columns_by_total({roll.name: roll.chances for roll in rolls}, most)
    if all(roll.tail is None for roll in rolls):
        return columns
    *rows, last = columns[rolls[0].name]
    rows.append(f"{last.partition(' to ')[0]} or more")
    return {name: dict(zip(rows, column.values())) for name, column in columns.items()}


def chance_asked(chances: Distribution, ask: str, total: int) -> Fraction:
    if ask == "exactly":
        return chances.chance(total)
    return chances.at_least(total) if ask == "at_least" else chances.at_most(total)


def figures_of(
    rolls: Sequence[Distribution | None], ask: str, total: int
) -> list[tuple[Fraction, float, int, int, Fraction] | None]:
    return [
        (r.mean, r.standard_deviation, r.minimum, r.maximum, chance_asked(r, ask, total))
        if r
        else None
        for r in rolls
    ]
