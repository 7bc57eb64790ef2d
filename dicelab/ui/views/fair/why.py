"""The reason that can be counted: a hundred fair dice, with those as uneven as yours marked."""

from collections.abc import Sequence

from dicelab import Fairness
from dicelab.ui.controls import show, widgets
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.fairness import hedge, how_often
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.reel import next_seed
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.fair.charts import FAIR_COLOUR, SEEN_COLOUR, UNUSUAL_COLOUR
from dicelab.ui.views.fair.settings import CROWD
from dicelab.ui.views.fair.simulated_dice import CROWD_SIZE, Thrown, fair_crowd
from dicelab.ui.views.fair.wording import ONE_DIE, Words

_MOST_BARS = 24  # in a chart the size of a stamp


def hundred_fair_dice(page: Page, roll: Roll, result: Fairness, words: Words) -> None:
    if not result.rolls:
        show.say("Enter some rolls, and fair dice are thrown here just as often, to compare.")
        return
    seen, ways = tuple(result.counts.values()), tuple(roll.chances.ways.values())
    crowd = computed("Throwing fair dice", fair_crowd, seen, ways, page[CROWD])
    show.html(_count(crowd, result, words), _picture(seen, crowd), _exact_figure(result, words))
    again: Changes = {CROWD: next_seed(page[CROWD])}
    widgets.button(page, "crowd", "Throw them all again", again, icon=":material/casino:")


def _count(crowd: Sequence[Thrown], result: Fairness, words: Words) -> Html:
    marked = sum(each.is_as_uneven for each in crowd)
    dice = "fair dice" if words == ONE_DIE else "sets of fair dice"
    often = "once" if result.rolls == 1 else several(result.rolls, "time")
    counted = big(f"{marked or 'None'} of the {CROWD_SIZE}")
    return tag(
        "p",
        f"The computer threw {CROWD_SIZE} {dice}, {often} each. ",
        tag("span", counted, " came out at least as uneven as yours.", css="weight"),
        css="answer",
    )


def _exact_figure(result: Fairness, words: Words) -> Html:
    often = tag("strong", how_often(result.p_value, result.exact))
    over = "Counting every way that the rolls can go" if result.exact else "Over far more throws"
    how = f"{over}, it is {hedge(result)}"
    grouped = f" Neighbouring {words.result}s share a bar." * (len(result.counts) > _MOST_BARS)
    simulated = "These throws are simulated, so the count varies. "
    return tag("p", simulated, how, often, ".", grouped)


def _picture(seen: Sequence[int], crowd: Sequence[Thrown]) -> Html:
    yours, theirs = _grouped(seen), [_grouped(each.counts) for each in crowd]
    top = max(map(max, [yours, *theirs]))
    marked = sum(each.is_as_uneven for each in crowd)
    stamps = (
        tag("span", _bars(bars, top), css="uneven" if each.is_as_uneven else "")
        for bars, each in zip(theirs, crowd)
    )
    described = f"{CROWD_SIZE} small bar charts, of which {marked} marked"
    key = joined("From the most even to the most uneven. ", tag("b", "In a box", css="uneven"))
    return tag(
        "div",
        tag("figure", tag("span", _bars(yours, top)), tag("figcaption", "Yours"), css="yours"),
        tag(
            "figure",
            tag("div", *stamps, role="img", aria_label=described),
            tag("figcaption", key, " if at least as uneven as yours."),
        ),
        css="crowd",
        style=f"--yours:{SEEN_COLOUR};--fair:{FAIR_COLOUR};--uneven:{UNUSUAL_COLOUR}",
    )


def _grouped(counts: Sequence[int]) -> list[int]:
    width = -(-len(counts) // _MOST_BARS)
    return [sum(counts[start : start + width]) for start in range(0, len(counts), width)]


def _bars(counts: Sequence[int], top: int) -> Html:
    """One element cut to the shape of the bars, since a page holds a hundred of them."""
    step = 100 / len(counts)
    corners = (
        f"{(place + side) * step:.3g}% {100 - 100 * height / top:.3g}%"
        for place, times in enumerate(counts)
        for side, height in ((0.08, 0), (0.08, times), (0.92, times), (0.92, 0))
    )
    return tag("i", style=f"clip-path:polygon({','.join(corners)})")
