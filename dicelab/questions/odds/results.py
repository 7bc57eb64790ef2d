"""Everything that a text draws: a list's rolls, a rule's lines or a program's outputs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from dicelab.anydice.as_rolls import rolls_of
from dicelab.anydice.interpreter.program import run_program
from dicelab.anydice.parser.recognise import is_program
from dicelab.budget import budgeted
from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution
from dicelab.exact.reprs import record_repr
from dicelab.notation.advice.gather import advice_for
from dicelab.notation.advice.kinds import Advice, LeftOut
from dicelab.notation.english.read_back import reading
from dicelab.notation.evaluate.chances import chances_together
from dicelab.notation.evaluate.explosion_caps import cap_chances
from dicelab.notation.evaluate.repeats.endless import Truncated, truncated
from dicelab.notation.evaluate.repeats.game_cache import caching_games
from dicelab.notation.evaluate.repeats.round_counts import EndlessRounds
from dicelab.notation.parser.rules import Constants, checked_dialect
from dicelab.notation.parser.statements import Statement
from dicelab.notation.tree.nodes import Node, Rule
from dicelab.notation.tree.spelling import notation_of
from dicelab.notation.tree.walk import is_yes_or_no
from dicelab.questions.arguments import as_tree, checked_text
from dicelab.questions.odds.texts import OutputLine, read_text


@dataclass(frozen=True)
class Result:
    """One line that draws, or one `output`.

    A game that can last any number of rounds is not followed for ever, so a line that reads its
    `rounds` may be cut short. The longest games are then `missing` from the distribution.
    """

    name: str
    distribution: Distribution | None  # given that there is a result; None if there never is
    missing: Fraction = Fraction()  # the chance of no result
    labels: Mapping[int, str] = field(default_factory=dict)  # if its totals stand for words
    is_yes_or_no: bool = False
    reading: str = ""
    error: DiceError | None = None
    advice: tuple[Advice, ...] = ()
    caps: tuple[Fraction, ...] = ()  # each kind of exploding die's chance of reaching the cap
    text: str = ""
    line: int = 0
    parsed: Node | None = field(default=None, compare=False, repr=False)
    notation: str = ""  # of a roll in English, where the notation can say it
    is_cut_short: bool = False
    missing_from: int | None = None  # no total that was cut is below this, where that is known
    _mean: Fraction | None = field(default=None, repr=False)  # of a line that is cut short

    __repr__ = record_repr

    @property
    def mean(self) -> Fraction | None:
        """The exact mean, even of a line that is cut short. Words have none.

        Nor has a line that is cut short and is no straight line in `rounds`, such as their square.
        """
        if self.labels or self.is_cut_short:
            return None if self.labels else self._mean
        return self.distribution.mean if self.distribution else None

    @property
    def tree(self) -> Node | None:
        """What to roll in a simulation."""
        return as_tree(self.distribution) if self.distribution and not self.parsed else self.parsed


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


@caching_games()
def results_of(
    text: str,
    constants: Constants,
    dialect: str | None,
    explained: bool = True,
    means_only: bool = False,
) -> list[Result]:
    """A faulty line has its error. Unless `explained`, there are no readings, advice or caps.

    With `means_only`, a line that must be cut short is cut at once, and may have no distribution.
    """
    dialect = checked_dialect(dialect)
    if is_program(text):
        outputs = run_program(text, constants)
        rolls = dict(enumerate(rolls_of(text, constants) if explained else ()))
        return [Result(*output, parsed=rolls.get(place)) for place, output in enumerate(outputs)]
    drawn, reader = read_text(text, constants, dialect)
    trees = [each.read.tree for each in drawn]
    sound = [tree for tree in trees if not isinstance(tree, DiceError)]
    if len(sound) == len(trees):
        reader.check_constants()
    worked = iter(chances_together(sound))
    results = []
    for each, tree in zip(drawn, trees):
        outcome: Distribution | Truncated | DiceError
        outcome = tree if isinstance(tree, DiceError) else next(worked)
        result = Result(each.name, None, text=each.text, line=each.line)
        if isinstance(outcome, EndlessRounds) and isinstance(tree, Rule):
            outcome = _followed(tree, means_only)
        if isinstance(outcome, DiceError):
            results.append(replace(result, error=_placed(outcome, each).locate(text)))
        elif not isinstance(tree, DiceError):
            result = _answered(result, tree, outcome)
            results.append(_explained(result, tree, text, each, dialect) if explained else result)
    return results


def _placed(error: DiceError, drawn: OutputLine) -> DiceError:
    if error.position is None or not drawn.is_in_place:
        error.position = drawn.read.statement.start
    return error


def _followed(rule: Rule, means_only: bool) -> Truncated | DiceError:
    try:
        return truncated(rule, means_only)
    except DiceError as error:
        return error.with_traceback(None)


def _answered(result: Result, tree: Node, outcome: Distribution | Truncated) -> Result:
    if isinstance(outcome, Truncated):
        result = replace(
            result,
            missing=outcome.missing,
            is_cut_short=outcome.missing > 0,
            missing_from=outcome.missing_from,
            _mean=outcome.mean,
        )
    labels = {word.value: word.text for word in tree.words} if isinstance(tree, Rule) else {}
    return replace(
        result,
        distribution=outcome.distribution if isinstance(outcome, Truncated) else outcome,
        labels=labels,
        is_yes_or_no=is_yes_or_no(tree),
        parsed=tree,
    )


def advice_about(text: str, drawn: OutputLine, dialect: str | None) -> tuple[Advice, ...]:
    if drawn.is_in_place:
        advice = advice_for(text, drawn.read, dialect, drawn.notes)
    else:  # an offer would have to rewrite a text that the roll is not in
        own = advice_for(
            drawn.text, drawn.read._replace(statement=Statement(0, 0, len(drawn.text))), dialect
        )
        advice = tuple(each if isinstance(each, LeftOut) else Advice(each.note) for each in own)
    return (*advice, *drawn.set_aside)


def _explained(
    result: Result, tree: Node, text: str, drawn: OutputLine, dialect: str | None
) -> Result:
    return replace(
        result,
        reading=reading(tree),
        advice=advice_about(text, drawn, dialect),
        caps=tuple(cap_chances(tree)),
        notation=notation_of(tree) if drawn.read.is_english else "",
    )
