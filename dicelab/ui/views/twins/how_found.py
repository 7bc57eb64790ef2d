"""How twins are found, in two ways that a curious teenager can follow."""

import streamlit as st

from dicelab import Blocks, building_blocks, face_by_face, limits
from dicelab.search.twins.factors import Factor
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import show
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.markup import Html, joined, table, tag
from dicelab.ui.views.twins.question import OWN_COLOUR, TARGET_COLOUR, TWIN_COLOUR, TwinQuestion


def both_ways(question: TwinQuestion, twin: DiceSet | None) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.header("Face by face", anchor=False)
        _face_by_face(question)
    with right:
        st.header("By building blocks", anchor=False)
        _by_blocks(question, twin)


def _face_by_face(question: TwinQuestion) -> None:
    puzzle = question.puzzle
    sides = puzzle.sides[0]
    is_small_pair = puzzle.sides == (sides, sides) and 2 <= sides <= limits.FACE_BY_FACE_SIDES
    is_ordinary = puzzle.ordinary == (tuple(range(1, sides + 1)),) * 2
    if not (is_small_pair and is_ordinary and puzzle.lowest_face == 1):
        show.say(
            "Trying every pair only works for two ordinary dice of up to "
            f"{limits.FACE_BY_FACE_SIDES} sides. "
            "Choose “Board-game dice” above to watch it work."
        )
        return
    funnel = computed("Trying every pair", face_by_face, sides)
    show.say("The lowest total, 2, comes up in just one way. So each die has exactly one 1.")
    show.say(
        "A total of 3 comes up in two ways, so a die has at most two 2s; likewise three 3s, "
        f"and so on. The highest total, {2 * sides}, comes up in one way, so each die has its top "
        "face once. The smallest die that obeys all this is:"
    )
    show.html(pictures.dice([funnel.smallest_die], OWN_COLOUR))
    top = funnel.smallest_die[-1]
    show.say(
        f"The two top faces add up to {2 * sides}, and each is at least {top}. "
        f"So no face is above {funnel.largest_face}. That leaves few enough to try them all:"
    )
    stages = {
        f"Ways to put 2 to {funnel.largest_face} on the faces beside the 1": funnel.labellings,
        "Different dice, since the order of faces does not matter": funnel.dice,
        "Pairs of those dice, each one tried": funnel.pairs,
        "Different pairs with the right totals": len(funnel.matches),
    }
    show.html(
        markup.table("The funnel", ["Step", "Count"], ([k, f"{n:,}"] for k, n in stages.items()))
    )
    for pair in funnel.matches:
        show.html(pictures.dice(pair, TARGET_COLOUR if pair == puzzle.ordinary else TWIN_COLOUR))


def _by_blocks(question: TwinQuestion, twin: DiceSet | None) -> None:
    show.say(
        "Write a die as a sum with a power of x for each face: faces 1, 2, 2 become x + 2x². "
        "Multiplying two of these adds the powers, just as rolling two dice adds the faces. "
        "So dice match the target exactly when they multiply to the same thing."
    )
    show.say(
        "As a number splits into primes, the target splits into building blocks. The search deals "
        "them out in every way that gives each die the right number of faces, and no negative "
        "number of any face. Each ● is one copy of a block."
    )
    target = question.target
    for name, colour, dice in (
        (target.name, target.colour, question.puzzle.ordinary),
        ("Twin", TWIN_COLOUR, twin),
    ):
        if dice:
            blocks = computed("Splitting into blocks", building_blocks, target.chances, dice)
            show.html(markup.named(name, colour), _blocks_table(blocks, dice))


def _blocks_table(blocks: Blocks, dice: DiceSet) -> Html:
    rows: list[list[str]] = [
        [_polynomial(factor, blocks.stride), *("●" * each[i] or "–" for each in blocks.shares)]
        for i, factor in enumerate(blocks.factors)
    ]
    rows.append(["Then start the faces at", *(str(die[0]) for die in dice)])
    if max(blocks.repeats) > 1:
        rows.append(["and repeat each face", *(f"{times}×" for times in blocks.repeats)])
    headers = ["Building block", *(f"Die {n}" for n in range(1, len(dice) + 1))]
    return table("Which die got each building block", headers, rows)


def _polynomial(factor: Factor, stride: int) -> Html:
    parts: list[str] = []
    for place, coefficient in enumerate(factor.coefficients):
        if coefficient:
            power = place * stride
            parts += [(" + " if coefficient > 0 else " − ") if parts else ""]
            parts += [str(abs(coefficient)) if abs(coefficient) > 1 or not power else ""]
            parts += ["x" if power else "", tag("sup", str(power)) if power > 1 else ""]
    return joined(*parts)
