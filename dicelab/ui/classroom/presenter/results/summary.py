"""The closing screen as HTML: a headline, and a row for each question."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from dicelab import Fairness
from dicelab.ui.classroom.presenter.results.tally import Tally
from dicelab.ui.classroom.questions import Amount, Choice, Pile
from dicelab.ui.render.fairness import hedge, how_often
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import decimal, several

_MOST_PILES = 3  # side by side in one row
_LABEL_LETTERS = 42  # so many fit under the piles of a row that also has guesses


def headline(tallies: Sequence[Tally]) -> Html:
    closed = [each for each in tallies if not each.is_open]
    choices = [each for each in closed if isinstance(each.poll.question, Choice)]
    amounts = [each for each in closed if isinstance(each.poll.question, Amount)]
    done = []
    if guesses := sum(len(each.guesses) for each in choices):
        right = sum(each.right_guesses for each in choices)
        done.append(joined("got ", big(f"{right:,} of {guesses:,}"), " answers right"))
    if guesses := sum(len(each.guesses) for each in amounts):
        close = sum(map(_close_guesses, amounts))
        done.append(joined("came close with ", big(f"{close:,} of {guesses:,}"), " estimates"))
    if rolls := sum(each.rolls for each in tallies):
        done.append(joined("made ", big(several(rolls, "real roll"))))
    if not done:
        return joined("The guesses are in, and the answers are still hidden.")
    *others, last = done
    return joined("The class ", Html(", ".join(others)), " and " * bool(others), last, ".")


def _close_guesses(tally: Tally) -> int:
    question = tally.poll.question
    assert isinstance(question, Amount)
    return sum(map(question.is_close, tally.guesses.values()))


def rows(tallies: Sequence[Tally], first: int = 1) -> Html:
    """The questions are numbered from `first`."""
    is_alone = len(tallies) == 1
    css = "results" + " alone" * is_alone + " with-rolls" * any(each.rolls for each in tallies)
    items = (_row(each, number, is_alone) for number, each in enumerate(tallies, first))
    return tag("ol", *items, css=css, style=f"--rows:{len(tallies)}")


def _row(tally: Tally, number: int, is_alone: bool) -> Html:
    poll = tally.poll
    words = poll.question.words if poll.question else poll.title
    asked = tag(
        "div",
        tag("h2", words, title=words),
        tag("p", poll.about, css="note", title=poll.about),
        css="asked",
    )
    return tag(
        "li",
        tag("span", str(number), css="number"),
        asked,
        tag("div", _guesses(tally), css="guesses"),
        tag("div", *_piles(tally, is_alone), css="piles"),
    )


def _guesses(tally: Tally) -> Html:
    question, guesses = tally.poll.question, list(tally.guesses.values())
    if question is None:
        return _verdict(tally.verdict) if tally.verdict else joined()
    if tally.is_open:
        count = big(several(len(guesses), "guess", "guesses"))
        return joined(tag("p", count), tag("p", "Still open, so the answer is hidden."))
    answer = tag("p", "Answer: ", tag("b", question.written_answer()), css="truth")
    if not guesses:
        return joined(answer, tag("p", "Nobody guessed.", css="note"))
    if isinstance(question, Choice):
        score = tag("p", big(f"{tally.right_guesses:,} of {len(guesses):,}"), " right")
        share = Fraction(tally.right_guesses, len(guesses))
        meter = tag("div", css="meter", style=f"--share:{_css(share)}")
        return joined(tag("div", score, meter, css="score"), answer)
    score = tag("p", big(f"{_close_guesses(tally):,} of {len(guesses):,}"), " close")
    middle = f"Middle guess: {decimal(tally.middle_guess, 1)}{question.unit}"
    return joined(
        tag("div", score, _spread(question, guesses), css="score"),
        tag("div", answer, tag("p", middle), css="beside"),
    )


def _verdict(result: Fairness) -> Html:
    often = big(how_often(result.p_value, result.exact))
    return tag("p", f"Fair dice would look at least this uneven {hedge(result)}", often, ".")


def _css(share: Fraction) -> str:
    return f"{float(share):.1%}"


def _spread(question: Amount, guesses: Sequence[int]) -> Html:
    """A mark for each guess, as tall as it was common, and a line at the answer."""

    def at(value: Fraction | int) -> str:
        return f"--at:{_css(Fraction(value - question.low, question.high - question.low))}"

    times = Counter(guesses)
    most = max(times.values())
    marks = (
        tag(
            "i",
            css="close" * question.is_close(guess),
            style=f"{at(guess)};--share:{_css(Fraction(count, most))}",
        )
        for guess, count in times.items()
    )
    low, high = (tag("span", question.written(end)) for end in (question.low, question.high))
    scale = tag("div", *marks, tag("b", style=at(question.exact)))
    return tag("div", low, scale, high, css="spread", aria_hidden="true")


def _piles(tally: Tally, is_alone: bool) -> list[Html]:
    if tally.is_open:  # the exact chances would give the answer away
        return [tag("p", several(tally.rolls, "real roll"))] if tally.rolls else []
    rolled = [each for each in zip(tally.poll.rolls.piles, tally.counts) if any(each[1])]
    if not rolled:
        return []
    shown, more = rolled[:_MOST_PILES], len(rolled) - _MOST_PILES
    top = max(max(*pile.chances, Fraction(max(times), sum(times))) for pile, times in shown)
    letters = _LABEL_LETTERS * (2 if is_alone else 1) // len(shown)
    figures = [_pile(pile, times, top, letters) for pile, times in shown]
    return figures + [tag("p", f"{more} more in the CSV", css="note")] * (more > 0)


def _pile(pile: Pile, times: Sequence[int], top: Fraction, letters: int) -> Html:
    """Each outcome's share of the real rolls, over its exact chance. `top` is the full height."""
    rolls, outcomes = sum(times), pile.outcomes
    is_labelled = len(outcomes) <= 3 or len(outcomes) * (max(map(len, outcomes)) + 1) <= letters
    bars = (
        tag(
            "i",
            style=f"--exact:{_css(chance / top)};--real:{_css(Fraction(count, rolls) / top)}",
            title=f"{outcome}: {count:,}, and {decimal(chance * rolls, 1)} expected",
            data_count=f"{count:,}" * is_labelled,
        )
        for outcome, count, chance in zip(outcomes, times, pile.chances)
    )
    labels = outcomes if is_labelled else (outcomes[0], outcomes[-1])
    caption = f"{pile.name} ({rolls:,})"
    described = ", ".join(f"{outcome}: {count:,}" for outcome, count in zip(outcomes, times))
    return tag(
        "figure",
        tag("figcaption", caption, title=caption),
        tag("div", *bars, css="bars", role="img", aria_label=described),
        tag(
            "div",
            *(tag("span", each) for each in labels),
            css="labels" + " ends" * (not is_labelled),
        ),
        style=f"--colour:{pile.colour}",
    )


def key(tallies: Sequence[Tally]) -> str:
    """Explains whatever these rows draw."""
    closed = [each for each in tallies if not each.is_open]
    has_rolls = any(each.rolls for each in closed)
    has_amounts = any(each.guesses and isinstance(each.poll.question, Amount) for each in closed)
    return (
        "Real rolls are in colour, exact chances in grey. " * has_rolls
        + "Close is within a tenth of the scale." * has_amounts
    )
