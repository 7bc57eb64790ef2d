"""The run that the Cut-off page asks about, and the folded sections on it."""

from collections.abc import Sequence

from dicelab import (
    Distribution,
    LastStep,
    Run,
    chance_of_landing,
    landings_on,
    last_steps,
    limits,
    roll_until,
    settling,
    throw_counts,
)
from dicelab.questions.cutoff.details import lattice
from dicelab.simulation.trials import Experiment
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import chart, side_by_side
from dicelab.ui.controls.simulating import simulated, simulation_controls
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup, tables
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.markup import Html, table
from dicelab.ui.render.numbers import decimal, exactly, percent, several, share
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.tables import fraction, on_page
from dicelab.ui.state.page import Page
from dicelab.ui.views.cutoff import charts, settings, wording
from dicelab.ui.views.cutoff.settings import OVER, SQUARE, STEPS

_FEWEST_SQUARES, _BEYOND = 30, 10


def run_of(throw: Distribution, cutoff: int, reach: bool) -> Run:
    return computed("Following every run", roll_until, throw, cutoff, reach=reach)


def why(page: Page, run: Run) -> None:
    final = run.final
    rule = f"Every run ends with one step: a total of {run.last_going:,} or less, plus a throw."
    if run.throw.maximum <= limits.CHART_STACKED_FACES:
        steps = computed("Finding the steps", last_steps, run, tuple(final.ways))
        show.say(rule, " ", wording.steps_counted(steps))
        chart(
            charts.last_steps(steps, final.out_of), "steps", "The steps that reach each final total"
        )
    else:
        show.say(rule, " A final total's chance is that of all the steps that reach it.")
    if not page.is_presenting or run.throw.maximum > limits.CHART_STACKED_FACES:
        _listed_steps(page, run)


def _listed_steps(page: Page, run: Run) -> None:
    final, cutoff = run.final, run.cutoff
    first, last = final.minimum - cutoff, final.maximum - cutoff
    page.fit(OVER, first, last)
    widgets.slider(page, OVER, "List the steps that overshoot by", within=(first, last))
    total = cutoff + page[OVER]
    reaching = computed("Finding the steps", last_steps, run, (total,))[total]
    show.say(
        f"{total:,} is reached by {several(len(reaching), 'step')}, ",
        f"with {percent(final.chance(total))} in all.",
    )
    if reaching:
        page_of_steps = widgets.table_page(page, len(reaching), STEPS)
        show.html(_steps_table(reaching, final.out_of, page_of_steps))


def throws(run: Run) -> None:
    show.answer(
        "The average number of throws is ", markup.big(decimal(run.expected_throws, 2)), "."
    )
    counts = computed("Counting throws", throw_counts, run)
    if counts.ways:
        series = Series("Number of throws", COLOURS[0], counts.ways, counts.out_of)
        side_by_side(compared([series], "Throws"), "throws", [markup.joined()])
    if counts.longer:
        longer = f"runs of more than {counts.followed:,} throws"
        show.note(
            "A throw can be zero, so a run has no longest length. ",
            wording.left_out(counts.longer, counts.out_of, longer),
        )


def overshoots(run: Run) -> None:
    show.say(
        "The overshoot is how far past the cut-off you stop. As the cut-off grows, "
        "each overshoot's chance settles at a limit, drawn dotted."
    )
    found = computed("Moving the cut-off", settling, run)
    chart(
        charts.settling(found), "settling", "Each overshoot's chance settles as the cut-off grows"
    )
    rows = (
        [f"{over:,}", percent(run.final.chance(run.cutoff + over)), _limit(found.limit, over)]
        for over in found.history
    )
    show.html(markup.table("Overshoots", ["Over by", f"At cut-off {run.cutoff:,}", "Limit"], rows))
    if len(found.history) < len(found.limit.ways):
        show.note(f"{len(found.history)} of the {len(found.limit.ways):,} overshoots are shown.")
    if (step := lattice(run)) > 1:
        show.note(
            f"Every throw is a multiple of {step:,}, so the cut-off moves in steps of {step:,}."
        )


def _limit(limit: Distribution, over: int) -> str:
    fraction = f"{limit.ways[over]}/{limit.out_of} = " if limit.out_of < 10**6 else ""
    return fraction + percent(limit.chance(over))


def rule_of_thumb(page: Page, run: Run) -> None:
    first_stop = "the cut-off itself" if run.reach else "the cut-off + 1"
    show.say(f"People say: “The likeliest total is {first_stop}.”")
    show.answer(wording.rule_of_thumb_answer(run))
    widgets.button(
        page, "counter_example", "See it fail: two dice, cut-off 12", settings.COUNTER_EXAMPLE
    )


def fractions(page: Page, run: Run) -> None:
    show.html(tables.every_total(run.final, widgets.table_page(page, len(run.final.ways))))
    show.say("The average number of throws, exactly:")
    show.code(exactly(run.expected_throws), height="content" if run.cutoff < 200 else 150)


def simulation(page: Page, throw: Roll, run: Run) -> None:
    """More runs than anyone would watch pile up, as figures."""
    simulation_controls(page, "Runs to simulate")
    tally, runs, note = simulated(page, Experiment((throw.tree,), cutoff=run.last_going))
    show.html(tables.summary({"Exact": run.final, "Simulated": tally.seen[0]}))
    show.note(wording.simulated_runs(runs, tally.mean_throws), " ", note)


def _steps_table(steps: Sequence[LastStep], out_of: int, page: int) -> Html:
    rows = (
        [f"{before:,}", f"{throw:,}", share(ways, out_of), fraction(ways, out_of)]
        for before, throw, ways in on_page(steps, page)
    )
    return table("Last steps", ["Total before", "Last throw", "Chance", "Exact fraction"], rows)


def landing(page: Page, throw: Distribution) -> None:
    widgets.slider(page, SQUARE, "Square")
    square = page[SQUARE]
    chance = computed("Following every run", chance_of_landing, throw, square)
    show.answer(
        f"Starting from 0, you land exactly on {square:,} with a chance of ",
        markup.big(percent(chance)),
        ".",
    )
    show.note(
        "As on a board, you keep throwing until you land on it or jump over it. "
        "The cut-off plays no part."
    )
    found = computed("Following every run", landings_on, throw, _squares_drawn(square, throw))
    chart(charts.landings(found, square), "landing", "The chance of landing on each square")
    show.note("The exact chance: ", markup.long_number(exactly(chance)))


def _squares_drawn(square: int, throw: Distribution) -> range:
    """The first few throws' worth, or those leading up to a far square."""
    last = max(_FEWEST_SQUARES, square + _BEYOND, min(3 * throw.maximum, limits.CHART_BARS))
    return range(1 if last <= limits.CHART_BARS else last - _FEWEST_SQUARES, last + 1)
