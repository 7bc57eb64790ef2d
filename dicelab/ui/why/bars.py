"""Panels of small bars: a sum building up, and the throws behind each bar."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil, gcd

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.questions.why.building import Building
from dicelab.questions.why.listing import Handful, dropped_places, handfuls_of
from dicelab.questions.why.throws import Throws
from dicelab.ui.render.looks import look_of
from dicelab.ui.render.markup import Html, joined, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.why.grids import provisos
from dicelab.ui.why.hundred import chance_sayings
from dicelab.ui.why.panel import Panel, Subject, added, face, figure, many, throws_called

_Marks = Callable[[Sequence[int]], dict[str, str]]

_TAIL = Fraction(1, 2000)
_TICKS = 16  # of two digits, that a phone has room for
_DIGITS_ACROSS = 60  # of the counts over the bars
_TERMS = 12
_ALL_TICKED = 6


def building_panel(subject: Subject, building: Building, throws: Throws | None) -> Panel:
    steps, gives = building.steps, building.gives
    before, last = steps[-2:]
    is_small = len(gives) <= limits.WHY_BARS
    is_fed = is_small and before.parts == last.parts - 1
    axes, has_gaps = _axes([step.chances for step in steps])

    def ending(totals: Sequence[int]) -> dict[str, str]:
        results = [gives[total] for total in totals]
        if len(results) == 1 and subject.can_be_lit:
            return subject.tapped(results[0]) | {"role": "button"}
        marks = subject.lit_by(*results) if subject.can_be_lit else {}
        return marks | {"data_asked": "1" * (2 * sum(map(subject.asks, results)) > len(results))}

    def feeding(totals: Sequence[int]) -> dict[str, str]:
        results = [gives[total + more] for total in totals for more in building.last_part.ways]
        is_asked = len(subject.asked_totals) == 1 and any(map(subject.asks, results))
        return subject.lit_by(*results) | {"data_asked": "1" * is_asked}

    is_plain = all(total == result for total, result in gives.items()) and not subject.words
    one, more = _things_added(building, throws)
    rows = []
    for earlier, step, axis in zip([0, *(step.parts for step in steps)], steps, axes):
        marks = (
            ending if step is last else feeding if step is before and is_fed and is_plain else None
        )
        title = tag("span", several(step.parts, one, more))
        rows += [tag("span", "⋮", css="gap", aria_hidden="true")] * (step.parts > earlier + 1)
        rows += [title, _bars(step.chances, axis, marks, building.is_counted, figure)]
    ways: Counter[int] = Counter()
    for total, count in last.chances.ways.items():
        ways[gives[total]] += count
    opening, sayings = (
        subject.counted(Distribution(ways)) if building.is_counted else chance_sayings(subject)
    )
    if is_fed and is_plain and building.is_counted:
        sayings = {t: (said, _last_step(building, t, one)) for t, (said, _) in sayings.items()}
        if len(asked := subject.asked_totals) == 1:
            opening = opening[0], sayings[asked[0]][1]
    note = f"Each new {one} spreads every bar over the totals that it can lead to."
    note += f" The bonus of {figure(building.bonus)} is in from the start." * bool(building.bonus)
    note += " The bars are the sum, before the rule is applied." * (not is_plain)
    note += " Some steps are skipped." * (len(steps) < last.parts)
    note += " Each row has its own scale, with the rarest totals left out." * has_gaps
    note += " Neighbouring totals share a bar." * any(
        axis.step > _spacing([step.chances]) for axis, step in zip(axes, steps)
    )
    drawn = tag("div", *rows, css="steps", style=f"--rows:{len(steps)}")
    return Panel("building", drawn, opening, sayings, note)


def _things_added(building: Building, throws: Throws | None) -> tuple[str, str]:
    if not building.is_die_by_die:
        return "roll", "rolls"
    kinds = {each.die for each in throws.dice} if throws else set()
    forms = {look_of(die).form if die.words else "die" for die in kinds}
    if forms == {"coin"}:
        return "coin", "coins"
    return ("spin", "spins") if forms == {"spinner"} else ("die", "dice")


def _last_step(building: Building, total: int, part: str) -> Html:
    before = building.steps[-2].chances.ways
    found = [
        (total - more, n) for more, n in building.last_part.ways.items() if total - more in before
    ]
    if not 1 < len(found) <= _TERMS:
        return joined()
    terms = [f"{n:,} × " * (n > 1) + many(before[start]) for start, n in reversed(found)]
    words = f"The last {part} can make {figure(total)} from each bar that is lit in the row above:"
    return joined(tag("p", words), added(terms, many(building.steps[-1].chances.ways[total])))


def _spacing(rows: Sequence[Distribution]) -> int:
    return gcd(*(total - rows[0].minimum for row in rows for total in row.ways)) or 1


def _axes(rows: Sequence[Distribution]) -> tuple[list[range], bool]:
    """The lowest total of each bar: the same for all rows if they fit, and whether they did not."""
    low, high = min(row.minimum for row in rows), max(row.maximum for row in rows)
    if (high - low) // (spacing := _spacing(rows)) < limits.WHY_BARS:
        return [range(low, high + 1, spacing)] * len(rows), False
    axes = []
    for row in rows:
        low, high, spacing = row.quantile(_TAIL), row.quantile(1 - _TAIL), _spacing([row])
        grouped = ceil(((high - low) // spacing + 1) / limits.WHY_BARS)
        axes.append(range(low, high + 1, spacing * grouped))
    return axes, True


def _bars(
    row: Distribution,
    axis: Sequence[int],
    marks: _Marks | None,
    is_counted: bool,
    label: Callable[[int], str],
) -> Html:
    width = axis.step if isinstance(axis, range) else 1
    within = defaultdict(list)
    for total in row.ways:
        within[total - (total - axis[0]) % width].append(total)
    heights = [sum(row.ways[total] for total in within[start]) for start in axis]
    tallest = max(heights)
    digits = max(2, len(str(tallest))) if is_counted and tallest < 10**6 else _DIGITS_ACROSS
    has_counts = digits * len(axis) <= _DIGITS_ACROSS
    longest = max(2, *(len(label(start)) for start in axis))
    least = len(axis) * longest / (2 * _TICKS) if len(axis) > _ALL_TICKED else 1
    every = next((n for n in (1, 2, 5, 10, 20) if n >= least), len(axis) // 2)
    bars = []
    for place, (start, height) in enumerate(zip(axis, heights)):
        marked = marks(within[start]) if marks and height else {}
        spoken = label(start) * ("role" in marked)
        bar = tag(
            "i", tag("b", str(height)) if has_counts else "", style=f"height:{height / tallest:.1%}"
        )
        is_round = (start if axis[-1] - axis[0] < len(axis) else place) % every == 0
        is_ticked = is_round and row.minimum <= start <= row.maximum
        tick = tag("small", label(start)) if is_ticked else ""
        bars.append(tag("span", bar if height else "", tick, aria_label=spoken, **marked))
    needed = digits * len(axis) / _DIGITS_ACROSS
    return tag("div", *bars, css="bars" + " crowded" * (needed > 0.5) + " packed" * (needed > 0.75))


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
    opening, sayings = subject.counted(ways, things, throws.number)
    sayings = {total: (said, listed(by_total[total])) for total, (said, _) in sayings.items()}
    asked = [each for each in handfuls if subject.asks(each.total)]
    if len(subject.asked_totals) == 1 or len(asked) <= limits.WHY_HANDFULS:
        opening = opening[0], listed(asked)
    spacing = _spacing([ways])
    axis: Sequence[int] = range(ways.minimum, ways.maximum + 1, spacing)
    if subject.words or len(axis) > limits.WHY_BARS:
        axis = list(ways.ways)
    drawn = _bars(
        ways, axis, lambda at: subject.tapped(at[0]) | {"role": "button"}, True, subject.label
    )
    sides = " × ".join(many(each.sides) for each in throws.dice)
    note = (
        f"There are {sides} = {many(throws.number)} {things}, all equally likely. The same faces "
        f"in another order are another way.{provisos(throws)}"
    )
    note += " Those ruled out by what is known are left out." * (ways.out_of < throws.number)
    return Panel("listing", tag("div", drawn, css="steps alone"), opening, sayings, note)
