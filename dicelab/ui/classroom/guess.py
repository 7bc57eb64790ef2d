"""Guess first: a page asks its question, takes a guess, and only then shows the answer.

A guess is the visitor's own, and not in the link. The pause and the flourish are in guess.css.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from zlib import crc32

import streamlit as st

from dicelab.ui.classroom.questions import Amount, Choice, Question
from dicelab.ui.controls import layout, show
from dicelab.ui.host.actions import button
from dicelab.ui.render import markup
from dicelab.ui.render.markup import Html, tag
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import GUESS
from dicelab.ui.state.steps import ASKING, these_steps

_SPARKS = 14
_LINES = 4  # so few sentences about the dice each have a line
_STYLE = f"<style>{Path(__file__).with_name('guess.css').read_text('utf-8')}</style>"


def guess_first(page: Page, question: Question, about: str = "") -> bool:
    """Whether the answer may be shown. If not, the question stands in its place."""
    key, steps = _key(page), these_steps()
    steps.has_question = GUESS in page.spec.fields

    def take(guess: int | None) -> None:
        st.session_state[key] = question, guess

    if not page[GUESS]:
        st.session_state.pop(key, None)
        return True
    asked, guess = st.session_state.get(key, (None, None))
    if asked != question and steps.is_past_guess:
        take(None)
        return True
    if asked == question and guess is None and steps.wanted != ASKING:  # it was skipped
        return True
    steps.is_asking = True
    st.html(_STYLE)
    with layout.audience(), st.container(key="guess", gap="xsmall"):
        if asked == question and guess is not None:
            show.html(reveal(question, guess))
            return True
        st.session_state.pop(key, None)
        steps.give_away = partial(take, None)
        words = tag("p", question.words, css="asked", role="status")
        lines = about.replace(". ", ".\n") if about.count(". ") < _LINES else about
        show.html(words, tag("p", lines, css="about"))
        # A new question gets new widgets, so a late tap on the old ones cannot answer it.
        _ask(question, f"guess_{crc32(repr((key, question)).encode()):x}", take)
    return False


def forget_guess(page: Page) -> None:
    st.session_state.pop(_key(page), None)


def _key(page: Page) -> str:
    return f"{page.spec.name}:guessed"


def _ask(question: Question, name: str, take: Callable[[int], None]) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="guess_options"):
        match question:
            case Choice():
                for place, option in enumerate(question.options):
                    label = markup.literal(option)
                    button(label, f"{name}_{place}", partial(take, place), width="stretch")
            case Amount(low=low, high=high, step=step):
                middle = low + (high - low) // step // 2 * step
                unit = question.unit.replace("%", "%%")
                st.slider("Your guess", low, high, middle, step, format=f"%d{unit}", key=name)
                button("Reveal the answer", f"{name}_reveal", lambda: take(st.session_state[name]))


def reveal(question: Question, guess: int) -> Html:
    is_right = question.is_right(guess)
    sparks = [tag("i", style=f"--turn:{place / _SPARKS:.3f}turn") for place in range(_SPARKS)]
    truth = _card("The answer", question.written_answer(), "truth", *(sparks if is_right else ()))
    said = tag("span", question.answer, css="said")
    words = tag("p", tag("strong", question.verdict(guess)), " ", said)
    ruler = [_ruler(question, guess)] if isinstance(question, Amount) else []
    return tag(
        "div",
        tag("p", question.words, css="asked"),
        _card("Your guess", question.written(guess), "guessed"),
        truth,
        tag("div", words, *ruler, css="verdict"),
        css="reveal right" if is_right else "reveal",
        role="status",
    )


def _card(label: str, value: str, css: str, *more: Html) -> Html:
    return tag("div", tag("span", label), " ", tag("strong", value), *more, css=f"card {css}")


def _ruler(question: Amount, guess: int) -> Html:
    """The answer's mark sets off from the guess, and slides to where it belongs."""

    def place(value: Fraction) -> str:
        share = (value - question.low) / (question.high - question.low)
        return f"{min(1.0, max(0.0, float(share))):.1%}"

    marks = tag("div", tag("b", css="guessed"), tag("b", css="truth"))
    low, high = (tag("span", question.written(end)) for end in (question.low, question.high))
    style = f"--guess:{place(Fraction(guess))};--truth-at:{place(question.exact)}"
    return tag("div", low, marks, high, css="ruler", style=style, aria_hidden="true")
