"""The panel that lists the throws behind each bar."""

from collections import defaultdict
from collections.abc import Sequence

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.questions.why.listing import Handful, dropped_places, handfuls_of
from dicelab.questions.why.throws import Throws
from dicelab.ui.render.markup import Html, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.why.bars import bar_row, spacing_of
from dicelab.ui.why.grids import caveats
from dicelab.ui.why.panel import (
    Panel,
    Subject,
    face,
    throws_called,
    written_count,
)


def listing_panel(subject: Subject, throws: Throws) -> Panel:
    handfuls = handfuls_of(throws)
    by_total = defaultdict(list)
    for handful in handfuls:
        by_total[handful.total].append(handful)
    ways = Distribution({t: sum(each.ways for each in found) for t, found in by_total.items()})
    dropped = dropped_places(subject.tree, len(throws.dice))

    def listed(found: Sequence[Handful]) -> Html:
        shown = sorted(found, key=lambda each: -each.ways)[: limits.WHY_HANDFULS]
        rest = sum(each.ways for each in found) - sum(each.ways for each in shown)
        items = [
            tag(
                "li",
                *(
                    tag("s", face(*pair), title="dropped") if place in dropped else face(*pair)
                    for place, pair in enumerate(zip(throws.dice, each.faces))
                ),
                tag("span", several(each.ways, "way")),
            )
            for each in shown
        ]
        items += [tag("li", f"and {several(rest, 'more way')}")] * bool(rest)
        return tag("ul", *items, css="handfuls")

    things = throws_called(throws)
    opening, captions = subject.counted(ways, things, throws.number)
    captions = {total: (said, listed(by_total[total])) for total, (said, _) in captions.items()}
    asked = [each for each in handfuls if subject.asks(each.total)]
    if len(subject.asked_totals) == 1 or len(asked) <= limits.WHY_HANDFULS:
        opening = opening[0], listed(asked)
    spacing = spacing_of([ways])
    axis: Sequence[int] = range(ways.minimum, ways.maximum + 1, spacing)
    if subject.words or len(axis) > limits.WHY_BARS:
        axis = list(ways.ways)
    drawn = bar_row(
        ways, axis, lambda at: subject.tapped(at[0]) | {"role": "button"}, True, subject.label
    )
    sides = " × ".join(written_count(each.sides) for each in throws.dice)
    note = (
        f"There are {sides} = {written_count(throws.number)} {things}, all equally likely. "
        f"The same faces in another order are another way.{caveats(throws)}"
    )
    note += " Those ruled out by what is known are left out." * (ways.out_of < throws.number)
    return Panel("listing", tag("div", drawn, css="steps alone"), opening, captions, note)
