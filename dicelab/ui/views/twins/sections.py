"""The Twin dice page's folded sections."""

import streamlit as st

from dicelab import Distribution, doubles
from dicelab.questions.dice_sets import sum_of
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import show
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.numbers import counted, decimal
from dicelab.ui.views.twins.question import TWIN_COLOUR, TwinQuestion


def _both(
    question: TwinQuestion, own: DiceSet | None, twin: DiceSet
) -> list[tuple[str, str, DiceSet]]:
    target = question.target
    return [*([(target.name, target.colour, own)] if own else []), ("Twin", TWIN_COLOUR, twin)]


def grids(question: TwinQuestion, twin: DiceSet) -> None:
    readable = [
        (name, colour, dice)
        for name, colour, dice in _both(question, question.puzzle.ordinary, twin)
        if len(dice) == 2 and max(map(len, dice)) <= pictures.GRID_SIDES
    ]
    if not readable:
        show.say(
            f"Grids are for two dice of up to {pictures.GRID_SIDES} sides. Try a smaller pair."
        )
        return
    likeliest, bonus = question.target.chances.modes[0], question.puzzle.bonus
    show.say(
        f"Each square is one way for the two dice to land. Count the outlined {likeliest}s.",
        f" The target's bonus of {bonus:+,} is counted into its first die." if bonus else "",
    )
    for column, (name, colour, dice) in zip(st.columns(2, gap="medium"), readable):
        chances = sum_of(dice)
        count = markup.small(counted(chances.ways[likeliest], chances.out_of))
        grid = pictures.totals_grid(dice[0], dice[1], colour, likeliest)
        with column:
            show.html(markup.heading(name, colour, count, grid))


def differences(question: TwinQuestion, twin: DiceSet) -> None:
    show.say(
        "The totals match, but the single dice do not. That matters in a game where doubles count."
    )
    both = _both(question, question.puzzle.shown, twin)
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
