"""Mends for a refused statement that need a look at the whole text, or a second reading."""

import re
from collections.abc import Callable
from itertools import islice

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.notation.english.parser.description import near_miss
from dicelab.notation.english.parser.lexicon import ADVANTAGE, DROP, EXPLODE, KEEP, REROLL, phrase
from dicelab.notation.parser.grammar import Grammar
from dicelab.notation.parser.names import key_of
from dicelab.notation.parser.scanner import plain
from dicelab.notation.parser.statements import Statement, separator_in
from dicelab.notation.parser.vocabulary import DIALECTS, can_be_name
from dicelab.notation.tree.nodes import Node
from dicelab.notation.tree.spelling import notation_of

# The tree of a text in a dialect, or None if it is refused.
Reread = Callable[[str, str | None], Node | None]

_LABEL = re.compile(r"(?:^|(?<=[\n\r;]))[ \t]*+([^\W\d]\w*+)[ \t]*+:([^\n\r;]*+)")
_REPEATS = re.compile(r"\s*+(?:/\w++\s++)?(([0-9]{1,4})#\s*+)([0-9]*+d[0-9%f][^\n\r;#]*+)")
_AVERAGE_OF = phrase(
    r"\s*+(?:what(?:'s| is) )?(?:the )?"
    r"(?:average|mean|expected) (?:(?:value|damage) )?(?:of )?"
)
# Steps that may be typed with no dice, and the dice that they usually go with.
_USUAL_DICE = {
    f"(?:with )?{ADVANTAGE}": ("d20",),
    f"{DROP}|{KEEP}": ("4d6",),
    rf"{REROLL}|{EXPLODE}|\w++ (?:roll again|explode)": ("d6", "2d6"),
    "given": ("2d6",),
    "only the dice|the (?:highest|best) pair": ("5d6",),
}
_MAY_BE_DIALECT = re.compile(r"d[0-9%f)]++\s*+[a-z!<>=]|\}\s*+[a-z<>=]|d[(c]")


def check_not_repeated(text: str, statement: Statement) -> None:
    """To bots 6#4d6 is six rolls. As a number with a note after it, it would always be 6."""
    if "#" not in text or statement.defines:
        return
    if found := _REPEATS.match(plain(text), statement.roll_start):
        before, after = text[: found.start(1)], text[found.end() :]
        times, roll = found[2], text[found.start(3) : found.end()].strip()
        raise DiceError(
            f"{times}# makes a dice bot roll {times} times, each with the same chances. "
            "Choose one of the rolls, or their total.",
            found.start(1),
            offers=(
                ("One of the rolls", before + roll + after),
                ("Their total", f"{before}{times}d({roll}){after}"),
            ),
        )


def label_as_name(reader: Grammar, error: DiceError) -> DiceError | None:
    """The error to give if a line's label is used below as if it were a name for its roll."""
    text, unvalued = reader.typed, {key_of(each.name) for each in reader.unvalued}
    is_cut_short = reader.text.startswith((":", ";"), error.position or 0)
    if not (unvalued or is_cut_short):
        return None
    for label in islice(_LABEL.finditer(plain(text), 0, len(reader.text)), 4 * limits.ROLLS):
        name, (start, end) = text[label.start(1) : label.end(1)], label.span()
        use = re.compile(rf"\b{re.escape(label[1])}\b(?!\s*+:)").search(reader.text, end)
        if use and can_be_name(label[1]) and (is_cut_short or key_of(name) in unvalued):
            roll = text[label.start(2) : end].strip()
            before, after = f"{text[:start]}{name} = {roll}", text[end:]
            ending = separator_in(text)
            drawn = f"Define it, and still draw {name}", f"{before}{ending}{name}: {name}{after}"
            message = (
                f"{name} is only the label of a line. To use that roll here, define it with = "
                "in place of the colon."
            )
            offers = () if roll.lstrip("+-").isdigit() else (drawn,)
            return DiceError(message, use.start(), before + after, offers=offers)
    return None


def in_english(reader: Grammar, error: DiceError, read: Reread) -> DiceError | None:
    """The error to give if a word is misspelt, or a step has no dice, and all else is sound."""
    text, start = reader.text, reader.first
    if error.offers or (reader.is_whole and " " in text.strip()):
        return None
    words = (w for w in re.finditer(r"\b[a-z]{4,}\b(?!\()", text) if not reader.knows(w[0]))
    for word in islice(words, 2 * limits.OTHER_READINGS):
        close = near_miss(word[0], 0.75) if " " in text.strip() else ""
        if close and read(text[: word.start()] + close + text[word.end() :], None):
            typed = reader.typed[word.start() : word.end()]
            message = f"“{typed}” is not understood. The nearest word is “{close}”."
            return DiceError(message, word.start(), reader.with_change(*word.span(), close))
    if (average := _AVERAGE_OF.match(text)) and read(text[average.end() :], None):
        message = "Type the roll alone. Its average is in the summary of its figures."
        return DiceError(message, start, reader.with_change(start, average.end(), ""))
    for step, dice in _USUAL_DICE.items():
        if phrase(step).match(text, start) and read(f"{dice[0]} {text}", None):
            example = f"{dice[0]} {reader.typed[start : len(text)].strip()}"
            offers = tuple((f"With {d}", reader.with_change(start, start, f"{d} ")) for d in dice)
            return DiceError(
                f"Which dice? Put them first, as in “{example}”.", start, offers=offers
            )
    return None


def without_dead_ends(
    error: DiceError, reader: Grammar, leads_on: Callable[[str], bool]
) -> DiceError:
    """English is looser than the notation, so what is offered for it is tried first."""
    start, end = reader.first, len(reader.text)
    before, after = reader.typed[:start], len(reader.typed) - end

    def is_sound(text: str) -> bool:
        return not text.startswith(before) or leads_on(text[start : len(text) - after])

    if reader.is_english:
        error.offers = tuple(each for each in error.offers if is_sound(each.text))
        error.mend = error.mend if error.mend and is_sound(error.mend) else None
    return error


def in_dialects(reader: Grammar, error: DiceError, read: Reread) -> DiceError | None:
    """The error with an offer for each other tool that reads the refused roll."""
    text = reader.text
    if reader.dialect or reader.unvalued or reader.is_english or not _MAY_BE_DIALECT.search(text):
        return None
    rolls: dict[Node, tuple[str, str]] = {}
    for dialect, tool in DIALECTS.items():
        if tree := read(text, dialect):
            ours = notation_of(tree)
            is_sound = ours and ";" not in ours and read(ours, None) == tree
            rolls.setdefault(tree, (tool, ours if is_sound else f"{dialect}({text.strip()})"))
    if not rolls:
        return None
    span = len(text) - len(text.lstrip()), len(text.rstrip())
    offers = [
        (f"Read it as {t} does", reader.with_change(*span, roll)) for t, roll in rolls.values()
    ]
    readings = " ".join(f"{tool} reads it as {roll}." for tool, roll in rolls.values())
    message, mend = f"{error.message} {readings}", error.mend
    if re.search("(?<![a-z])r[<>](?!=)", text):
        # To write ro or rr would leave < and > strict, where Roll20 includes the number.
        message, mend = f"Dice tools disagree about r, and about < and >. {readings}", None
    return DiceError(message, error.position, mend, offers=(*error.offers, *offers))
