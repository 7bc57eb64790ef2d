"""The answer beside the guess. The pause and the flourish are in guess.css."""

from fractions import Fraction

from dicelab.ui.classroom.questions import Amount, Question
from dicelab.ui.render.markup import Html, tag

_SPARKS = 14


def reveal(question: Question, guess: int) -> Html:
    is_right = question.is_right(guess)
    sparks = [tag("i", style=f"--turn:{place / _SPARKS:.3f}turn") for place in range(_SPARKS)]
    truth = _card("The answer", question.written_answer(), "truth", *(sparks if is_right else ()))
    words = tag("p", tag("strong", question.verdict(guess)), " ", question.answer)
    ruler = [_ruler(question, guess)] if isinstance(question, Amount) else []
    return tag(
        "div",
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
