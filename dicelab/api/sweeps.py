"""How a text's results change with one of its constants."""

from collections.abc import Iterable
from itertools import islice

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError, LimitError, whole_number
from dicelab.notation.english.phrases import listed
from dicelab.notation.parser.names import key_of
from dicelab.notation.parser.rules import Constants, checked_constants, checked_dialect
from dicelab.questions.arguments import checked_text
from dicelab.questions.odds.constants import Constant, constants_of
from dicelab.questions.sweep import ASKS, Asked, Sweep, swept


@budgeted(1.5, "Sweep fewer values, or make the rolls smaller.")
def sweep(
    text: str,
    constant: str,
    *,
    values: Iterable[int] | None = None,
    ask: str | None = None,
    total: int | None = None,
    constants: Constants = None,
    dialect: str | None = None,
    only: Iterable[int] | None = None,
) -> Sweep:
    """Each roll's mean at each value of a constant, or with `ask` its chance of a total.

    Without `values`, the constant's own range is swept, in even steps if it is long. `only`
    picks some of the results that `evaluate` gives, by their places from 0.

    >>> sweep("n = 1; Dice: (n)d6; Flat: 10", "n").crossings
    (Crossing(value=3, ahead='Dice', behind='Flat'),)
    """
    known = constants_of(checked_text(text), checked_dialect(dialect))
    found = next((c for c in known if key_of(c.name) == key_of(str(constant))), None)
    if found is None:
        has = listed([each.name for each in known]) or "none"
        raise DiceError(f"The text has no constant called {constant}. It has {has}.")
    if ask is not None and (not isinstance(ask, str) or ask not in ASKS):
        raise DiceError(
            'Ask for "at_least", "at_most" or "exactly", or leave ask out for the mean.'
        )
    asked = None if ask is None else Asked(ask, whole_number(total, "The total asked about"))
    others = {
        k: n for k, n in checked_constants(constants).items() if key_of(k) != key_of(found.name)
    }
    return swept(text, found.name, _values(found, values), asked, others, dialect, _places(only))


def _places(only: Iterable[int] | None) -> set[int] | None:
    if only is None:
        return None
    if not isinstance(only, Iterable):
        raise DiceError("Give the places of the results to sweep, as in only=[0, 2].")
    return {whole_number(place, "A result's place", 0) for place in only}


def _values(constant: Constant, values: Iterable[int] | None) -> list[int]:
    if values is None:
        step = -(-(constant.high - constant.low) // (limits.SWEEP_VALUES - 1))
        return list(range(constant.low, constant.high + 1, step))
    given = list(islice(values, limits.SWEEP_VALUES + 1)) if isinstance(values, Iterable) else []
    if not given:
        raise DiceError("Give the values as whole numbers, as in range(1, 11).")
    if len(given) > limits.SWEEP_VALUES:
        raise LimitError(
            f"A sweep is limited to {limits.SWEEP_VALUES} values. Use fewer, or longer steps.",
            "SWEEP_VALUES",
        )
    return sorted({whole_number(n, "A value", -limits.NUMBER, limits.NUMBER) for n in given})
