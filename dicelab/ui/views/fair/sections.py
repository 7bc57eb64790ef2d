"""What the folds hold."""

from fractions import Fraction

from dicelab import Fairness, Notice, table_csv
from dicelab.ui.controls import show, widgets
from dicelab.ui.render.fairness import hedge, how_often
from dicelab.ui.render.markup import long_number, table, tag
from dicelab.ui.render.numbers import decimal, exactly, several
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.tables import on_page
from dicelab.ui.state.page import Page
from dicelab.ui.views.fair import wording
from dicelab.ui.views.fair.wording import Words


def working(result: Fairness, words: Words) -> None:
    if not result.rolls:
        show.say("Enter some rolls, and the working appears here.")
        return
    fair, often = words.fair.lower(), how_often(result.p_value, result.exact)
    steps = [
        tag(
            "li",
            tag("strong", "Score the unevenness."),
            f" For each {words.result}, take the gap between its count and a fair average, square"
            " it, and divide by that average. Add them up: these rolls score ",
            tag("strong", decimal(result.statistic, 2)),
            ". (This is Pearson's chi-square statistic.)",
        ),
        tag(
            "li",
            tag("strong", f"Try it on {fair}."),
            f" Over all the ways that {several(result.rolls, 'fair roll')} can go, the score is"
            f" at least as high {hedge(result)}",
            tag("strong", often),
            ". (This is the p-value.)",
        ),
        tag(
            "li",
            tag("strong", "Mind what it leaves unsaid."),
            f" It tells what {fair} would do, and cannot tell how likely yours"
            f" {'is' if words == wording.ONE_DIE else 'are'} to be loaded."
            " A fair count stays in the grey band at least 19 times in 20, so among many"
            f" {words.result}s one often strays by luck alone.",
        ),
    ]
    if isinstance(result.p_value, Fraction):
        figure = tag("p", "Counted exactly, it is ", long_number(exactly(result.p_value)))
    else:
        figure = tag("p", wording.estimate_range(result))
    show.html(tag("ol", *steps, css="steps"), figure)


def enough(result: Fairness, notice: Notice, words: Words) -> None:
    power, level = notice.power, notice.level
    show.html(
        tag(
            "p",
            wording.rolls_needed(notice, words),
            f" With that many, this page calls it suspicious {power.numerator} times in"
            f" {power.denominator}, or more often."
            f" So far there {'is' if result.rolls == 1 else 'are'}"
            f" {several(result.rolls, 'roll')}. A smaller bias takes far more: half the bias,"
            " about four times the rolls.",
            css="spaced",
        ),
        tag(
            "p",
            f"“Suspicious” means as uneven as fair dice look at most {how_often(level)}."
            f" So of {level.denominator} fair dice, each tested once, expect about one false alarm."
            " Every extra look at the answer is another chance of one: keep rolling until it looks"
            " odd, and in the end it will.",
        ),
    )


def counts(page: Page, roll: Roll, result: Fairness, words: Words) -> None:
    name = words.result.capitalize()
    show.download("Download the counts (CSV)", lambda: _csv(name, result), "counts.csv")
    rows = (
        [f"{t:,}", f"{times:,}", decimal(result.expected[t], 1), "{:,} to {:,}".format(*band)]
        for (t, times), band in zip(result.counts.items(), result.bands.values())
    )
    shown = on_page(rows, widgets.table_page(page, len(result.counts)))
    show.html(table("Every count", [name, "Seen", "Fair average", "Usually"], shown))
    show.note("The same test in Python:")
    call = f"fairness({dict(result.counts)}, {roll.text!r})"
    show.code(f"from dicelab import fairness\n\nprint(float({call}.p_value))")


def _csv(name: str, result: Fairness) -> bytes:
    rows = (
        [total, times, float(result.expected[total]), *result.bands[total]]
        for total, times in result.counts.items()
    )
    return table_csv([name, "Count", "Fair average", "Usually from", "Usually to"], rows)
