"""The steps through "none", beside the chance of no hit shrinking throw by throw."""

from fractions import Fraction

from dicelab import limits
from dicelab.questions.why.building import steps_shown
from dicelab.questions.why.complement import Misses, Try
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import exactly, percent, several
from dicelab.ui.why.panel import Panel, Subject, face, in_runs

_WRITTEN_OUT = 10**7
_PLAIN_FRACTION = 100  # up to here, 4/6 is easier to see on the die than 2/3
_RUNS = 6
_FACTORS = 6
_KINDS = 4


def misses_panel(subject: Subject, misses: Misses) -> Panel | None:
    """None if the tries are too many and various to follow."""
    if len(misses.tries) > _KINDS:
        return None
    none, throws = misses.none_after(misses.throws), misses.throws
    thing = _thing(misses.tries[0])
    product = joined(
        *(joined(" × " * bool(at), _power(each)) for at, each in enumerate(misses.tries))
    )
    if len(misses.tries) == 1 and throws <= _FACTORS and not misses.tries[0].is_drawn:
        spelled = joined(" × ".join([_miss(misses.tries[0])] * throws), " = ", product)
    else:
        spelled = product
    every = f"Both {thing}s miss" if throws == 2 else f"All {throws:,} {thing}s miss"
    steps = [
        tag("li", *map(_one_try, misses.tries)),
        tag(
            "li",
            f"{every}:",
            tag("p", spelled, *_result(none), css="sum"),
        ),
    ]
    answer, what = none, "No hit"
    if not misses.asks_for_none:
        answer, what = 1 - none, "At least one hit"
        fraction, said = _result(answer)
        working = tag("p", "1 − ", product, fraction, tag("strong", said), css="sum")
        steps.append(tag("li", "Anything else has at least one hit:", working))
    sentence = joined(f"{what} in {throws:,} {thing}s: ", big(percent(answer, 1)))
    shown = steps_shown(throws)
    note = "Each throw turns a share of what is left into hits"
    note += ", so the gain is smaller every time." if len(misses.tries) == 1 else "."
    if misses.tries[0].is_drawn:
        note = "Nothing is put back, so each miss leaves one miss fewer, among one thing fewer."
    note += f" Some {thing}s are skipped here." * (len(shown) < throws)
    return Panel("none", _strips(misses, shown), (sentence, tag("ol", *steps)), {}, note)


def _thing(each: Try) -> str:
    return "draw" if each.is_drawn else "throw"


def _miss(each: Try) -> str:
    if each.is_drawn or each.shows.out_of <= _PLAIN_FRACTION:
        return f"{each.misses}/{each.shows.out_of}"
    return exactly(each.miss) if _is_short(each.miss) else percent(each.miss)


def _power(each: Try) -> Html:
    if each.is_drawn:
        factors = [f"{each.misses - n}/{each.shows.out_of - n}" for n in range(each.times)]
        if len(factors) > _FACTORS:
            factors[2:-1] = ["…"]
        return joined(" × ".join(factors))
    if each.times == 1:
        return joined(_miss(each))
    raised = tag("span", " to the power ", css="unseen"), tag("sup", f"{each.times:,}")
    return joined(f"({_miss(each)})", *raised)


def _is_short(chance: Fraction) -> bool:
    return chance.denominator <= _WRITTEN_OUT


def _result(chance: Fraction) -> tuple[str, str]:
    """The fraction is left out where the chance is written as "1 in 46,656" anyway."""
    said = percent(chance, 1)
    has_fraction = _is_short(chance) and said.endswith("%")
    return f" = {exactly(chance)} = " if has_fraction else " = ", said


def _what_hits(each: Try) -> str:
    runs = in_runs(each.hits, each.thrown.words if each.thrown else {})
    named, least = " or ".join(runs), min(each.hits)
    if each.counts_successes:
        is_open_ended = each.hits == {total for total in each.shows.ways if total >= least}
        at_least = f"at least {several(least, 'success', 'successes')}"
        named = at_least if is_open_ended else f"a count of {named}"
    elif not each.thrown:
        named = f"a total of {named}"
    return f"Call {named} a hit. " if len(runs) <= _RUNS else ""


def _one_try(each: Try) -> Html:
    thrown = each.thrown
    one = "The first draw" if each.is_drawn else "One throw"
    words = joined(_what_hits(each), f"{one} misses with chance ", tag("strong", _miss(each)), ".")
    if thrown and thrown.die.sides <= limits.WHY_GRID_SIDES:
        drawn = [(face(thrown, number), number in each.hits) for number in thrown.faces]
    elif each.shows.out_of <= _PLAIN_FRACTION:
        drawn = [(tag("i"), way >= each.misses) for way in range(each.shows.out_of)]
    else:
        return tag("p", words)
    faces = (tag("span", shown, css="hit" if is_hit else "miss") for shown, is_hit in drawn)
    return joined(tag("p", words), tag("div", *faces, css="tries", aria_hidden="true"))


def _strips(misses: Misses, shown: list[int]) -> Html:
    rows = []
    for before, throws in zip([0, *shown], shown):
        earlier, none = 1 - misses.none_after(throws - 1), misses.none_after(throws)
        sizes = {"old": earlier, "new": 1 - none - earlier, "none": none}
        pieces = (
            tag("i", css=css, style=f"width:{float(size):.2%}") for css, size in sizes.items()
        )
        rows += [tag("span", "⋮", css="gap", aria_hidden="true")] * (throws > before + 1)
        rows += [
            tag("span", several(throws, _thing(misses.tries[0]))),
            tag("b", percent(1 - none, 1)),
        ]
        rows += [tag("div", *pieces, css="strip"), tag("b", percent(none, 1))]
    key = tag("div", tag("span", "At least one hit"), tag("span", "No hit yet"), css="ends")
    return tag("div", tag("span", "After"), key, *rows, css="strips")
