"""What people write in place of AnyDice's spellings, with what to tell them and how to mend it.

A rewrite is tried only where a program has a fault, and is offered only if it removes the fault.
The likelier and more particular ones come first.
"""

import re
from collections.abc import Callable
from difflib import get_close_matches
from fractions import Fraction
from typing import NamedTuple


class Rewrite(NamedTuple):
    pattern: str
    replacement: str | Callable[[re.Match[str]], str] | None  # None where no mend is obvious
    advice: str


_COUNT = r"(?=[\dA-Z_d])(?<![\dA-Z_])(?P<count>\d{1,6}|[A-Z_]{1,30})?"
_POOL = rf"(?P<pool>{_COUNT}(?P<die>d(?:\d{{1,6}}(?!\d)|\{{[^{{}}]*\}}|[A-Z_]+(?![a-z]))))"
_ROLL = r"(?:\w+(?:\{[^{}]*\})?|\([^()]*\))"
_HOW_MANY = r" *(?P<n>\d{1,6})?(?![a-zA-Z])(?(open) *\))"
_KEEP = rf"{_POOL} *(?P<open>\()? *"
_LINE_END = r"(?= *(?:$|named\b|\}))"
_LINE_START = r"(?:^|(?<=[{};]))(?P<indent>[ \t]*)"
_BUILT_IN = (
    rf"(?:(?:highest|lowest|middle) \w+ of {_ROLL}|(?:highest|lowest) of {_ROLL} and {_ROLL}"
    rf"|count {_ROLL} in {_ROLL}|count \{{[^{{}}]*\}} in {_ROLL}"
    rf"|(?:explode|absolute|sort|reverse|maximum of) {_ROLL})"
)
_KEYWORDS = ("output", "named", "function", "result", "loop", "over", "else")
_IN_BRACKETS = "A function is called in square brackets."
_KEEPING = "AnyDice keeps dice with a function, in square brackets."


def _keeping(end: str) -> Callable[[re.Match[str]], str]:
    return lambda match: f"[{end} {match['n'] or 1} of {match['pool']}]"


def _dropping(end_kept: str) -> Callable[[re.Match[str]], str]:
    def rewritten(match: re.Match[str]) -> str:
        count, dropped = match["count"] or "1", int(match["n"] or 1)
        kept = int(count) - dropped if count.isdecimal() else f"{count} - {dropped}"
        return f"[{end_kept} {kept} of {match['pool']}]"

    return rewritten


def _as_fraction(match: re.Match[str]) -> str:
    factor = Fraction(match[1])
    return f"* {factor.numerator} / {factor.denominator}"


def _in_capitals(match: re.Match[str]) -> str:
    """A word is taken for a variable only if the program gives it a value."""
    is_set = re.search(rf"\b{match[0]} *(?::|=|over\b)", match.string, re.IGNORECASE)
    return match[0].upper() if is_set else match[0]


def _nearest_keyword(match: re.Match[str]) -> str:
    return next(iter(get_close_matches(match[0], _KEYWORDS, cutoff=0.75)), match[0])


def _for_each_die(die: str) -> Callable[[re.Match[str]], str]:
    """Rolls the pool's number of a new die, written as a template."""
    return lambda match: (f"{match['count']}d" if match["count"] else "") + match.expand(die)


_DICE = (
    Rewrite(
        rf"{_KEEP}(?i:kl|(?:keep )?(?:the )?(?:lowest|worst)){_HOW_MANY}",
        _keeping("lowest"),
        _KEEPING,
    ),
    Rewrite(
        rf"{_KEEP}(?i:kh?|(?:keep )?(?:the )?(?:highest|best)|keep){_HOW_MANY}",
        _keeping("highest"),
        _KEEPING,
    ),
    Rewrite(
        rf"{_KEEP}(?i:dh|drop (?:the )?(?:highest|higher|high)){_HOW_MANY}",
        _dropping("lowest"),
        "AnyDice drops the highest dice by keeping the lowest.",
    ),
    Rewrite(
        rf"{_KEEP}(?:D(?=\d)|(?i:dl|drop(?: the)?(?: lowest| lower| low)?)){_HOW_MANY}",
        _dropping("highest"),
        "AnyDice drops the lowest dice by keeping the highest.",
    ),
    Rewrite(
        r"\b1?(d\d+) *(?i:(?:with )?(?:advantage|adv|avd))\b",
        r"[highest 1 of 2\1]",
        "Advantage is the higher of two dice.",
    ),
    Rewrite(
        r"\b1?(d\d+) *(?i:(?:with )?(?:disadvantage|disadv|dis))\b",
        r"[lowest 1 of 2\1]",
        "Disadvantage is the lower of two dice.",
    ),
    *[
        Rewrite(pattern, _for_each_die(r"[explode \g<die>]"), "A die explodes in square brackets.")
        for pattern in (
            rf"{_POOL}(?:!!?(?![=<>\d])|x(?! *[\w(])| explod(?:e|ing)\b)",
            rf"(?<!\[)\bexplode {_POOL}(?![])])",
        )
    ],
    Rewrite(
        rf"{_POOL} *cs *(?P<test>[<>]?=|[<>]) *(?P<n>\d+)",
        _for_each_die(r"(\g<die> \g<test> \g<n>)"),
        "AnyDice counts successes by rolling a die that is itself a comparison.",
    ),
    Rewrite(
        rf"{_POOL} *(?:r[ro]?[<>=]*\d+|reroll\b)",
        None,
        "AnyDice has no reroll sign. To reroll for ever, leave the faces out, as in 4d{2..6}. "
        "To reroll once: function: reroll R:n { if R = 1 { result: d6 } result: R } "
        "output 4d[reroll d6]",
    ),
    Rewrite(r"(?<![a-z])d[Ff](?![A-Za-z_])", "d{-1, 0, 1}", "A Fate die is written by its faces."),
    Rewrite(r"d%", "d100", "A percentile die is d100."),
    Rewrite(
        r"(?<![A-Za-z_])(\d*)[DwW](?=\d)(?!\d+ *:)", r"\1d", "Dice are written with a small d."
    ),
    Rewrite(
        rf"\b(\d+) *# *({_ROLL})",
        r"\1d(\2)",
        "A # does not repeat a roll. To add up so many rolls, use a d.",
    ),
    Rewrite(r'\blegacy *"([^"]*)"', r"\1", "The word legacy and its quotes are not needed."),
    Rewrite(
        r"\blegacy\b",
        None,
        "AnyDice's old legacy notation is not read. Write the roll in today's, "
        "as in output [count {7..10} in 20d10].",
    ),
)

_CALLS = (
    Rewrite(rf"\{{ *({_BUILT_IN}) *\}}|\( *({_BUILT_IN}) *\)", r"[\1\2]", _IN_BRACKETS),
    Rewrite(rf"(?<![\[\w])({_BUILT_IN})", r"[\1]", _IN_BRACKETS),
    Rewrite(r"\b(absolute|explode|sort|reverse) *\[", r"[\1 ", _IN_BRACKETS),
    Rewrite(r"\b(highest|lowest|middle) (\d+) *\[", r"[\1 \2 of ", _IN_BRACKETS),
    Rewrite(r"\[ *(highest|lowest) of ([^][]*) or ", r"[\1 of \2 and ", "Join the two with and."),
    Rewrite(
        r"\[ *(highest|lowest|middle)(?: +(?:of|in|from)\b| +(?=\d+d)) *",
        r"[\1 1 of ",
        "Say how many dice to keep, or give two rolls, as in [highest of d6 and d8].",
    ),
    Rewrite(r"\[ *(highest|lowest|middle) (\w+) (?:in|from) ", r"[\1 \2 of ", "The word is of."),
    Rewrite(r"\bmax *\(([^(),]+), *([^(),]+)\)", r"[highest of \1 and \2]", _IN_BRACKETS),
    Rewrite(r"\bmin *\(([^(),]+), *([^(),]+)\)", r"[lowest of \1 and \2]", _IN_BRACKETS),
    Rewrite(r"\babs *\(([^()]+)\)", r"[absolute \1]", _IN_BRACKETS),
    Rewrite(
        r"\b(?:round|floor|ceil) *\(",
        None,
        "AnyDice has no rounding functions: / always rounds toward zero. "
        "To round a half up, add 1 first, as in (d6 + 1) / 2.",
    ),
    Rewrite(r"\[ *count +(\d+(?: *, *\d+)+)", r"[count {\1}", "Several numbers go in braces."),
    Rewrite(
        rf"(\{{[^{{}}]*\}}) +(?:on|in) +({_ROLL})",
        r"[count \1 in \2]",
        "To count the dice that show these faces, use count.",
    ),
    Rewrite(r"\[ *roll +([^][]+)\]", r"\1", "Dice roll without being told to."),
    Rewrite(
        r"\[((?:[^][a-ce-z]|\[[^][]*\])+)\]",
        r"(\1)",
        "Square brackets call a function. To group a roll, use round ones.",
    ),
)

_SIGNS = (
    *[
        Rewrite(pattern, sign, f"AnyDice writes this as “{sign}”.")
        for pattern, sign in (
            ("===?", "="),
            ("<>", "!="),
            ("=>", ">="),
            ("=<", "<="),
            (r"&&|\band\b", "&"),
            (r"\|\||\bor\b", "|"),
            (r"\*\*", "^"),
            (r"\.{3,}", ".."),
            (r"\bel(?:se)?if\b", "else if"),
            (r"\breturn\b:?|\bresult\b(?: *=| (?! *:))", "result:"),
            (r"\bset *:", "set"),
            (r"\b(?:print|output *:)(?![a-z])", "output"),
        )
    ],
    Rewrite(r"\b[a-z]{3,9}\b", _nearest_keyword, "A word here is misspelt."),
    Rewrite(r"\bnot +(\w+|\([^()]*\))", r"!\1", "AnyDice writes not as “!”."),
    Rewrite(r"\bthen\b *", "", "An if has no then: its statements go in braces."),
    Rewrite(r"(?i:\b(?:vs\.? *)?(?:dc|vs)\.?) *(?=\d)", ">= ", "To reach a number, use >=."),
    Rewrite(
        r"(?<=[\d)\]]) *[xX] *(?=[\d(])",
        " * ",
        "To multiply, use *. To add up so many rolls instead, use d, as in 6d(3d6).",
    ),
    Rewrite(
        r"\* *(\d{0,9}\.\d{1,9})",
        _as_fraction,
        "AnyDice has only whole numbers. Multiply and then divide, which rounds toward zero.",
    ),
    Rewrite(
        r"\d*\.\d+",
        None,
        "AnyDice has only whole numbers. Multiply and then divide, as in d6 * 3 / 2 for 1.5 "
        "times, or work in tenths throughout.",
    ),
    Rewrite(r"%", None, "AnyDice has no % sign. The remainder of A / B is A - A / B * B."),
    Rewrite(r"\{ *\.\.|\.\. *\}", None, "A range needs both of its ends, as in {1..6}."),
    Rewrite(r"(\{[^][{}()]*)[])]", r"\1}", "A sequence that opens with { closes with }."),
)

_STATEMENTS = (
    Rewrite(
        r"(?://|--|;(?= *[a-z])|^[ \t]*#|(?<=[\w)\]}\"] )#(?= +[A-Za-z][a-z]))"
        r" *([^\n\\]*?) *(?=\r?$)",
        r"\\ \1 \\",
        "A comment stands between backslashes.",
    ),
    Rewrite(r"\boutput +(?=output\b)|(?<=[-+*/] )output +", "", "One output is enough here."),
    Rewrite(
        r"\b[Oo]utput[ \t]*(?:\r?\n\s*(?=[Oo]utput\b)|\s*\Z)",
        "",
        "This output has nothing after it. Give it a roll, or remove it.",
    ),
    Rewrite(
        r" *(?:[-+*/^,.]|[<>]=?|=)(?=\s*(?:\Z|[Oo]utput\b|named\b|\)))",
        "",
        "Nothing comes after this sign. Finish the roll, or remove the sign.",
    ),
    Rewrite(r"\b[Oo]utput +([A-Z_]+ *:)", r"\1", "Setting a variable takes no output."),
    Rewrite(
        r"(?<=[\d)\]]) +if\b[^{}\n]*$",
        None,
        "An if cannot follow a roll. Put it in a function: "
        "function: check R:n { if R < 9 { result: 0 } result: R } output [check 2d6]",
    ),
    Rewrite(r"\bnamed +'?([^\"'\r\n{}]*[^\"'\s{}])'?", r'named "\1"', "A name goes in quotes."),
    Rewrite(rf'(?<=[\w)\]}}]) *("[^"\n]*"){_LINE_END}', r" named \1", "A name comes after named."),
    Rewrite(
        rf"{_LINE_START}([A-Z_]+) *=(?!=)",
        r"\g<indent>\2:",
        "A variable is given its value with a colon.",
    ),
    Rewrite(
        r"\b[A-Z_]+\d+\b",
        None,
        "A variable's name has only capitals and underscores, and no digits: try ROLL_A.",
    ),
    Rewrite(
        r"\b(?!(?:[Oo]utput|result|function|named|d)\b)[A-Za-z_]*[a-z][A-Za-z_]*\b",
        _in_capitals,
        "A variable is written all in capitals.",
    ),
    Rewrite(
        r"\b[a-ce-z](?=d\d)",
        None,
        "The number of dice must be a number, or a variable in capitals: N: 3 output Nd6.",
    ),
    Rewrite(
        r"^([ \t]*)(?i:(?:roll|dice|die|calculate|/r|/roll):? *)?(?=[\d(\[{]|d\d)",
        r"\1output ",
        "To see a roll, put output before it.",
    ),
    Rewrite(
        r"(?<![\w])(\d+) *(?=[(\[])",
        r"\1 * ",
        "To multiply, use *. To add up so many rolls instead, use d, as in 3d(d6 + 1).",
    ),
    Rewrite(r"(?<=[\d)\]]) +(?=\d)", " + ", "Two rolls need a sign between them, such as +."),
)

REWRITES = _DICE + _CALLS + _SIGNS + _STATEMENTS
