"""The panel of a sum building up, one die at a time."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.questions.why.building import Building
from dicelab.questions.why.throws import Throws
from dicelab.ui.render.looks import look_of
from dicelab.ui.render.markup import Html, joined, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.why.bars import bar_row, spacing_of
from dicelab.ui.why.hundred import chance_captions
from dicelab.ui.why.panel import Panel, Subject, numeral, sum_line, written_count

_TAIL = Fraction(1, 2000)
_TERMS = 12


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
        rows += [title, bar_row(step.chances, axis, marks, building.is_counted, numeral)]
    ways: Counter[int] = Counter()
    for total, count in last.chances.ways.items():
        ways[gives[total]] += count
    opening, captions = (
        subject.counted(Distribution(ways)) if building.is_counted else chance_captions(subject)
    )
    if is_fed and is_plain and building.is_counted:
        captions = {t: (said, _last_step(building, t, one)) for t, (said, _) in captions.items()}
        if len(asked := subject.asked_totals) == 1:
            opening = opening[0], captions[asked[0]][1]
    note = f"Each new {one} spreads every bar over the totals that it can lead to."
    note += f" The bonus of {numeral(building.bonus)} is in from the start." * bool(building.bonus)
    note += " The bars are the sum, before the rule is applied." * (not is_plain)
    note += " Some steps are skipped." * (len(steps) < last.parts)
    note += " Each row has its own scale, with the rarest totals left out." * has_gaps
    note += " Neighbouring totals share a bar." * any(
        axis.step > spacing_of([step.chances]) for axis, step in zip(axes, steps)
    )
    drawn = tag("div", *rows, css="steps", style=f"--rows:{len(steps)}")
    return Panel("building", drawn, opening, captions, note)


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
    terms = [f"{n:,} × " * (n > 1) + written_count(before[start]) for start, n in reversed(found)]
    words = f"The last {part} can make {numeral(total)} from each bar that is lit in the row above:"
    return joined(
        tag("p", words), sum_line(terms, written_count(building.steps[-1].chances.ways[total]))
    )


def _axes(rows: Sequence[Distribution]) -> tuple[list[range], bool]:
    """The lowest total of each bar: the same for all rows if they fit, and whether they did not."""
    low, high = min(row.minimum for row in rows), max(row.maximum for row in rows)
    if (high - low) // (spacing := spacing_of(rows)) < limits.WHY_BARS:
        return [range(low, high + 1, spacing)] * len(rows), False
    axes = []
    for row in rows:
        low, high, spacing = row.quantile(_TAIL), row.quantile(1 - _TAIL), spacing_of([row])
        grouped = ceil(((high - low) // spacing + 1) / limits.WHY_BARS)
        axes.append(range(low, high + 1, spacing * grouped))
    return axes, True
