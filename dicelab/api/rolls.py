"""What a roll can do."""

from collections.abc import Mapping

from dicelab.anydice.parser.recognise import is_program
from dicelab.budget import budgeted
from dicelab.errors import DiceError, kind_of
from dicelab.exact.distribution import Distribution
from dicelab.notation.advice import Advice as Advice
from dicelab.notation.advice import advice_for
from dicelab.notation.english.read_back import reading
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.parser import statements
from dicelab.notation.parser.parse import last_roll, parse
from dicelab.notation.parser.rules import Constants, checked_dialect
from dicelab.notation.tree.nodes import Node, Rule
from dicelab.questions.odds.constants import Constant as Constant
from dicelab.questions.odds.constants import constants_of, written_in
from dicelab.questions.odds.results import Result as Result
from dicelab.questions.odds.results import as_tree, results_of
from dicelab.simulation.trials import Experiment, run_trials

Roll = str | Distribution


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
    return _chances(roll, _tree(roll, dialect, constants))


@budgeted()
def totals(roll: Roll) -> Distribution:
    """As `odds`, for questions that add or compare the outcomes: words are refused."""
    return roll if isinstance(roll, Distribution) else _chances(roll, tree_of_totals(roll))


def tree_of_totals(roll: Roll) -> Node:
    """For the same questions, where they need the dice themselves."""
    if isinstance(tree := _tree(roll), Rule) and tree.words:
        message = "This roll gives words, which cannot be added or compared. Give it numbers."
        raise DiceError(message, tree.words[0].at).locate(str(roll))
    return tree


@budgeted(1.5)
def evaluate(
    text: str, *, constants: Constants = None, dialect: str | None = None, keep_going: bool = False
) -> list[Result]:
    """A result for each line of a list or a rule that draws, or each `output` of a program.

    The first fault is raised. With `keep_going`, a faulty line gives a result with its `error`.

    >>> [result] = evaluate('t = 2d6; Move: if t >= 10 then "Hit" else "Miss"')
    >>> result.name, result.labels, result.distribution.chance(1)
    ('Move', {1: 'Hit', 2: 'Miss'}, Fraction(1, 6))
    """
    try:
        results = results_of(checked_text(text), constants, dialect)
    except DiceError as error:
        raise error.locate(str(text)) from None
    for result in results:
        if result.error and not keep_going:
            raise result.error
    return results


def read_back(roll: Roll, *, dialect: str | None = None, constants: Constants = None) -> str:
    """
    >>> read_back("2d20kh1 + MOD", constants={"MOD": 3})
    'roll two twenty-sided dice, keep the highest, then add MOD (3)'
    """
    return reading(_tree(roll, dialect, constants))


@budgeted()
def advice_on(roll: Roll) -> tuple[Advice, ...]:
    """What else the roll may have been meant as. A faulty roll has no advice.

    >>> advice_on("6d10cs>=6 - 6d10cs=1")[0].replacement
    'pool = 6d10; count(pool >= 6) - count(pool = 1)'
    """
    if isinstance(roll, Distribution):
        return ()
    try:
        return advice_for(checked_text(roll), last_roll(roll), None)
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
    return run_trials(Experiment((_tree(roll),)), trials, seed).seen[0]


def _tree(roll: Roll, dialect: str | None = None, constants: Constants = None) -> Node:
    if isinstance(roll, Distribution):
        return as_tree(roll)
    try:
        return parse(roll, constants, dialect)
    except DiceError:
        if isinstance(roll, str) and is_program(roll):
            message = "This is an AnyDice program, not one roll. Use the Odds page, or evaluate."
            raise DiceError(message, 0) from None
        raise


def checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise DiceError(f"Give the rolls as text, not {kind_of(text)}.")
    return text


def _chances(text: str, tree: Node) -> Distribution:
    try:
        return chances(tree)
    except DiceError as error:
        raise error.locate(text) from None
