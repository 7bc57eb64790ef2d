"""What a roll can do."""

from collections.abc import Mapping

from dicelab.anydice.parser.recognise import is_program
from dicelab.budget import budgeted
from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution
from dicelab.notation.advice.gather import advice_for
from dicelab.notation.advice.kinds import Advice
from dicelab.notation.english.read_back import reading
from dicelab.notation.evaluate.repeats.round_counts import EndlessRounds
from dicelab.notation.parser import statements
from dicelab.notation.parser.parse import last_roll_and_notes
from dicelab.notation.parser.rules import Constants, checked_dialect
from dicelab.questions.arguments import Roll, checked_text, located_chances, tree_of
from dicelab.questions.odds.constants import Constant, constants_of, written_in
from dicelab.simulation.trials import Experiment, run_trials


@budgeted()
def odds(roll: Roll, *, dialect: str | None = None, constants: Constants = None) -> Distribution:
    """The exact chances of a roll, or of a rule's last statement.

    >>> odds("4d6kh3").chance(18)
    Fraction(7, 432)
    >>> odds("5d10>8", dialect="roll20").mean
    Fraction(3, 2)
    """
    checked_dialect(dialect)
    if isinstance(roll, Distribution):
        return roll
    try:
        return located_chances(roll, tree_of(roll, dialect, constants))
    except EndlessRounds as error:
        message = f"{error.message} Or use evaluate, which follows it far and gives its exact mean."
        raise DiceError(message, error.position).locate(roll) from None


def read_back(roll: Roll, *, dialect: str | None = None, constants: Constants = None) -> str:
    """
    >>> read_back("2d20kh1 + MOD", constants={"MOD": 3})
    'roll two twenty-sided dice, keep the highest, then add MOD (3)'
    """
    return reading(tree_of(roll, dialect, constants))


@budgeted()
def advice_on(roll: Roll) -> tuple[Advice, ...]:
    """What else the roll may have been meant as. A faulty roll has no advice.

    >>> advice_on("6d10cs>=6 - 6d10cs=1")[0].replacement
    'pool = 6d10; count(pool >= 6) - count(pool = 1)'
    """
    if isinstance(roll, Distribution):
        return ()
    try:
        read, notes = last_roll_and_notes(checked_text(roll))
        return advice_for(roll, read, None, notes)
    except DiceError:
        return ()


def constants_in(text: str, *, dialect: str | None = None) -> list[Constant]:
    """The constants of a list, a rule or a program. A text that cannot be read has none."""
    text, dialect = checked_text(text), checked_dialect(dialect)
    try:
        return constants_of(text, dialect)
    except DiceError:
        return []


def with_constants(text: str, values: Mapping[str, int], *, dialect: str | None = None) -> str:
    """The text with these values written in.

    >>> with_constants("bonus = 5; d20 + bonus", {"bonus": 7})
    'bonus = 7; d20 + bonus'
    """
    return written_in(checked_text(text), values, dialect)


def is_rule(text: str) -> bool:
    """Whether the text has definitions, conditions or words, and so is not a plain list."""
    return not is_program(checked_text(text)) and statements.is_rule(text)


def simulate(roll: Roll, trials: int, seed: int | None = None) -> Distribution:
    """Really roll the dice, and count the totals seen.

    >>> simulate("2d6", 1000, seed=1).out_of
    1000
    """
    return run_trials(Experiment((tree_of(roll),)), trials, seed).seen[0]
