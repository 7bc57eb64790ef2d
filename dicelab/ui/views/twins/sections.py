"""The Twin dice page's folded sections."""

import streamlit as st

from dicelab import Distribution, doubles, face_by_face, limits
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import show
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.numbers import counted, decimal
from dicelab.ui.state.page import Page
from dicelab.ui.views.twins.question import OWN_COLOUR, TARGET_COLOUR, TWIN_COLOUR, TwinQuestion
from dicelab.ui.why import explain


def grids(page: Page, question: TwinQuestion, twin: DiceSet) -> None:
    explain.rolls(page, [question.target, explain.hand_from_faces("Twin", TWIN_COLOUR, twin)])


def can_try_every_pair(question: TwinQuestion) -> bool:
    puzzle = question.puzzle
    sides = puzzle.sides[0]
    is_small_pair = puzzle.sides == (sides, sides) and 2 <= sides <= limits.FACE_BY_FACE_SIDES
    is_ordinary = puzzle.ordinary == (tuple(range(1, sides + 1)),) * 2
    return is_small_pair and is_ordinary and puzzle.lowest_face == 1


def every_pair(question: TwinQuestion) -> None:
    puzzle = question.puzzle
    sides = puzzle.sides[0]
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


def differences(question: TwinQuestion, twin: DiceSet) -> None:
    show.say(
        "The totals match, but the single dice do not. That matters in a game where doubles count."
    )
    target, own = question.target, question.puzzle.shown
    both = [*([(target.name, target.colour, own)] if own else []), ("Twin", TWIN_COLOUR, twin)]
    for column, (name, colour, dice) in zip(st.columns(2, gap="medium"), both):
        rows = [
            [f"Die {n}", decimal(Distribution.from_faces(die).mean), f"{die[0]:,} to {die[-1]:,}"]
            for n, die in enumerate(dice, 1)
        ]
        with column:
            show.html(markup.heading(name, colour))
            if len(dice) > 1:
                alike = "Doubles: " if len(dice) == 2 else "All dice alike: "
                show.say(alike, markup.big(counted(*doubles(dice))))
            show.html(markup.table(f"{name}: each die", ["Die", "Average", "Range"], rows))
