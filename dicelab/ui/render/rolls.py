"""Typed rolls as the pages use them: named and coloured, with their faults and tips in words."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, cast

from dicelab import limits
from dicelab.anydice.parser.recognise import is_program
from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution
from dicelab.notation.advice.gather import advice_for
from dicelab.notation.advice.kinds import Advice, LeftOut, SetAside
from dicelab.notation.evaluate.explosion_caps import cap_chances
from dicelab.notation.parser.parse import last_roll_and_notes
from dicelab.notation.parser.statements import is_rule
from dicelab.notation.tree.nodes import Node
from dicelab.notation.tree.spelling import notation_of
from dicelab.paste.lists.reader import read_list
from dicelab.paste.lists.remarks import Remark
from dicelab.questions.arguments import check_target, totals
from dicelab.questions.odds.results import Result, evaluate
from dicelab.ui.render import markup
from dicelab.ui.render.palette import colours_for

Offers = Sequence[tuple[str, str]]  # a button's label, and the whole text that it gives
Pieces = Sequence[tuple[str, bool]]  # stretches of a text, and whether each was left out

NO_ROLLS = "There are no rolls yet. Type one, such as “two dice”, or pick an example."


class Roll(NamedTuple):
    name: str
    colour: str
    text: str
    tree: Node
    chances: Distribution
    caps: Sequence[Fraction]  # the chance that each kind of exploding die reaches the cap


class Tip(NamedTuple):
    """What else a text may have meant."""

    note: str
    offers: Offers = ()
    left_out: Pieces = ()  # in place of the note, a text to show with parts struck through


class Fault(NamedTuple):
    words: markup.Html
    mend: str | None = None  # the whole text, corrected
    offers: Offers = ()


class Listed(NamedTuple):
    rolls: list[Roll]
    faults: list[Fault]
    tips: list[Tip]


def read_one(text: str, is_target: bool = False) -> tuple[Roll, list[Tip]]:
    """The roll has no name or colour yet."""
    if is_target:
        check_target(text)
    chances, (read, notes) = totals(text), last_roll_and_notes(text)
    tree = cast(Node, read.tree)  # `totals` has raised any fault
    advice = advice_for(text, read, None, notes)
    tips = tips_from(advice, notation_of(tree) if read.is_english else "")
    return Roll("", "", text, tree, chances, cap_chances(tree)), tips


def read_several(text: str) -> Listed:
    """The lines of a list or a rule, or the outputs of a program, that always give a number."""
    if not text.strip():
        return _refused(NO_ROLLS)
    try:
        results = evaluate(text, keep_going=True)
    except DiceError as error:
        return Listed(
            [], [Fault(markup.fault("Your list", text, error), error.mend, error.offers)], []
        )
    if len(results) > limits.ROLLS:
        return _refused(f"There are {len(results):,} rolls, past the limit of {limits.ROLLS}.")
    remarks = remarks_on(text)
    listed = Listed([], [], [Tip(f"Line {r.number}: {r.note}", r.offers) for r in remarks])
    names = distinct_names([result.name for result in results])
    for result, name, colour in zip(results, names, colours_for(names)):
        tree, chances = result.tree, result.distribution
        if tree is None or chances is None or result.labels or result.missing:
            fault = _fault(text, name, result)
            # A remark has seen the whole list, so its offer is the likelier mend.
            has_offer = any(r.number == result.line and r.offers for r in remarks)
            listed.faults.append(Fault(fault.words) if has_offer else fault)
        else:
            listed.rolls.append(Roll(name, colour, result.text, tree, chances, result.caps))
            listed.tips.extend(tips_from(result.advice, result.notation, f"Line {result.line}: "))
    return listed


def _refused(message: str) -> Listed:
    return Listed([], [Fault(markup.joined(message))], [])


def _fault(text: str, name: str, result: Result) -> Fault:
    message = "This roll does not always give a number. Make it give one."
    if result.is_cut_short:
        message = "This game can last any number of rounds. Put a cap on them: min(rounds, 50)."
    error = result.error or DiceError(message)
    where = f"Line {result.line}" if result.line else name
    return Fault(markup.fault(where, text, error), error.mend, error.offers)


def remarks_on(text: str) -> list[Remark]:
    """On the lines of a list that were set aside, or that may not be dice."""
    if is_program(text) or is_rule(text):
        return []
    try:
        _, set_aside, doubts = read_list(text)
    except DiceError:  # `evaluate` reports it
        return []
    return sorted([*set_aside, *doubts], key=lambda remark: remark.number)


def tips_from(advice: Sequence[Advice], notation: str = "", where: str = "") -> list[Tip]:
    """Without the lines that a list sets aside, whose own remarks have more to offer."""
    tips = (
        [Tip(markup.joined(where, "In dice notation: ", markup.tag("code", notation)))]
        if notation
        else []
    )
    for each in advice:
        offers = ((each.offer, each.replacement),) if each.replacement else ()
        if not isinstance(each, SetAside):
            tips.append(
                Tip(where + each.note, offers, each.pieces if isinstance(each, LeftOut) else ())
            )
    return tips


def struck_through(texts: Sequence[Pieces]) -> markup.Html:
    shown = [
        markup.tag(
            "span", *(markup.tag("s", piece) if is_out else piece for piece, is_out in pieces)
        )
        for pieces in texts
    ]
    label = "Read without what is struck through"
    return markup.scrolling(label, markup.tag("span", f"{label}: "), *shown, css="note left-out")


def distinct_names(names: Sequence[str]) -> list[str]:
    """A name that comes again is numbered. There may be thousands, so each is counted once.

    >>> distinct_names(["d6", "d6", "d8", "d6", "d6 (2)", " "])
    ['d6', 'd6 (2)', 'd8', 'd6 (3)', 'd6 (2) (2)', '?']
    """
    times: Counter[str] = Counter()
    for given in names:
        name = markup.shortened(given, limits.NAME_LENGTH).strip() or "?"
        while times[name]:
            times[name] += 1
            name = f"{name} ({times[name]})"
        times[name] = 1
    return list(times)
