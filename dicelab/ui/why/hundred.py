"""What is left to show when the throws cannot be laid out: a hundred rolls, shared out fairly."""

from bisect import bisect_left
from itertools import accumulate

from dicelab.notation.tree.nodes import BestRerolls, Given, Repeat
from dicelab.notation.tree.walk import parts_of
from dicelab.questions.why.building import counted
from dicelab.questions.why.throws import Throws
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import share
from dicelab.ui.why.grids import caveats, key_to, short_labels, table
from dicelab.ui.why.panel import Caption, Panel, Subject, sum_line, throws_called

_SIDE = 10
_TERMS = 8
_NOT_LAID_OUT: dict[type, str] = {
    Given: "Only the throws that fit what is known count.",
    Repeat: "A game goes on until it ends, so it has no fixed set of throws to count.",
    BestRerolls: "The player chooses which dice to throw again, so there is no one set to count.",
}


def chance_captions(subject: Subject) -> tuple[Caption, dict[int, Caption]]:
    """For a roll whose ways are not numbers of throws."""
    ways, out_of = subject.chances.ways, subject.chances.out_of

    def sentence(count: int, words: str) -> Html:
        return joined(f"The chance of {words} is ", big(share(count, out_of, 1)))

    totals = subject.asked_totals
    asked = sum(ways[total] for total in totals)
    few = totals if len(totals) <= _TERMS else []
    terms = [share(ways[total], out_of, 1) for total in few]
    under = [f"for {subject.wording(total)}" for total in few]
    working = sum_line(terms, f"about {share(asked, out_of, 1)}", under)
    each = ways.items() if subject.can_be_lit else ()
    captions = {total: (sentence(n, subject.wording(total)), joined()) for total, n in each}
    return (sentence(asked, subject.asked_words), working), captions


def hundred_panel(subject: Subject, throws: Throws | None) -> Panel:
    chances, squares = subject.chances, _SIDE**2
    totals, reached = list(chances.ways), list(accumulate(chances.ways.values()))
    # Each square takes the total that holds the middle of its hundredth.
    middles = (-(-(2 * at + 1) * chances.out_of // (2 * squares)) for at in range(squares))
    typical = [totals[bisect_left(reached, middle)] for middle in middles]
    marks = short_labels(subject, typical, _SIDE)
    marking = subject.tapped if subject.can_be_lit else subject.lit_by
    cells = [tag("td", marks[total], **marking(total)) for total in typical]
    rows = ((joined(), cells[start : start + _SIDE]) for start in range(0, squares, _SIDE))
    drawn = table("A hundred typical rolls", "", [], rows, max(map(len, marks.values())))
    note = key_to(subject.words, marks) + (
        "These are 100 rolls that come out as near to the chances as 100 can. "
        "A result too rare for a square of its own is missing."
    )
    if throws is None or not throws.dice or throws.test:
        kinds = set(map(type, parts_of(subject.tree)))
        reasons = [reason for kind, reason in _NOT_LAID_OUT.items() if kind in kinds]
        return Panel("hundred", drawn, *chance_captions(subject), " ".join([*reasons, note]))
    things = throws_called(throws)
    opening, captions = subject.counted(counted(subject.tree, chances), things)
    note = (
        f"All {things} are equally likely, but they are too many to draw.{caveats(throws)} {note}"
    )
    return Panel("hundred", drawn, opening, captions, note)
