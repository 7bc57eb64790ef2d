"""Leaves out of a repeat what cannot change a line, so that its states are few and finite."""

from collections.abc import Callable
from dataclasses import replace

from dicelab.notation.evaluate.repeats.plain_arithmetic import is_counter, simplified_rule
from dicelab.notation.evaluate.repeats.trends import Interval, trend_of
from dicelab.notation.tree.build import plus
from dicelab.notation.tree.nodes import (
    ROUNDS,
    Changing,
    Choice,
    Comparison,
    Definition,
    Group,
    Last,
    Name,
    Node,
    Number,
    Repeat,
    Rule,
)
from dicelab.notation.tree.walk import names_in, needed, parts_of

# The rounds that were played, as counted by the chain and by no changing number.
PLAYED = "#rounds"


def trimmed(
    game: Name, repeat: Repeat, rest: Rule, span_of: Callable[[Node], Interval]
) -> tuple[Repeat, Rule]:
    """The repeat with only the numbers that the test or the `rest` of the line rests on.

    The rest reads `PLAYED` in place of `ROUNDS`, unless the round must count them all itself.
    """
    read = {part.number for part in parts_of(rest) if isinstance(part, Last) and part.game == game}
    if any(number.name == ROUNDS and not is_counter(number) for number in repeat.numbers):
        return _with_only(repeat, read), rest
    repeat = _with_only(repeat, read - {ROUNDS})
    if any(number.name == ROUNDS for number in repeat.numbers):
        if (wrapped := _wrapped(repeat, needed(rest.definitions, repeat), span_of)) is None:
            return repeat, rest
        repeat = wrapped
    rounds, played = Last(game, ROUNDS), Last(game, PLAYED)
    return repeat, simplified_rule(rest, lambda part: played if part == rounds else None)


def _with_only(repeat: Repeat, read: set[str]) -> Repeat:
    numbers = {number.name: number for number in repeat.numbers}
    kept = list((read | names_in(repeat.until)) & numbers.keys())
    for name in kept:
        part = plus(numbers[name].first, numbers[name].next)
        used = names_in(Rule(needed(repeat.definitions, part), part))
        kept += (used & numbers.keys()) - set(kept)
    changing = tuple(number for number in repeat.numbers if number.name in kept)
    definitions = needed(repeat.definitions, plus(*(number.next for number in changing)))
    return replace(repeat, numbers=changing, definitions=definitions)


def _wrapped(
    repeat: Repeat, outer: tuple[Definition, ...], span_of: Callable[[Node], Interval]
) -> Repeat | None:
    """With a count of rounds that goes round in a circle, if the game cannot tell the difference.

    A game that only asks whether `rounds = 0`, or whether `rounds is even`, needs few values.
    """
    others = (number.next for number in repeat.numbers if number.name != ROUNDS)
    whole = Rule((*outer, *repeat.definitions), Group((repeat.until, *others)))
    trend = trend_of(whole, Name(ROUNDS), span_of)
    if not trend.is_flat:
        return None
    is_last = Comparison("=", Name(ROUNDS), Number(trend.start + trend.period - 1))

    def wrapping(number: Changing) -> Changing:
        return number._replace(next=Choice((is_last,), (Number(trend.start), number.next)))

    numbers = tuple(wrapping(each) if each.name == ROUNDS else each for each in repeat.numbers)
    return replace(repeat, numbers=numbers)
