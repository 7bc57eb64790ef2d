"""Which words are the notation's own, and which can be names."""

import re

# The functions that make a pool or ask about one, each with the arguments of an example.
OF_POOLS = {
    "count": "6d10 >= 6",
    "highest": "4d6, 3",
    "lowest": "4d6, 3",
    "nth": "3d6, 2",
    "most_alike": "5d6",
    "longest_run": "5d6",
    "different": "5d6",
    "sets": "10d10, 2",
    "best_set": "10d10, 2",
    "paired": "3d6 > 2d6",
    "only": "5d6 >= 4",
    "together": "3d12, 2d10",
    "without": "6d6, 5d6",
    "draw": "5, d{1..13:4}",
    "best_rerolls": "5d6, 2",
}
_OF_TOTALS = {"max": "d6, d8", "min": "d6, d8", "abs": "d6-d6"}
ROUNDINGS = ("floor", "ceil", "round")
DIALECTS = {"roll20": "Roll20", "foundry": "Foundry"}
KEYWORDS = ("if", "then", "else", "and", "or", "not")
FUNCTIONS = (*_OF_TOTALS, *OF_POOLS, *ROUNDINGS, *DIALECTS)

WORD = re.compile(r"[^\W\d]\w*+")
# Other tools mark a value from the character sheet, or one to ask for: @prof, @{str}, ?{Bonus|2}.
NAME = re.compile(r"[^\W\d]\w*+|@[^\W\d]\w*+(?:\.\w++)*+|[@?]\{[^{}\n]*+\}")
# What starts a note. In "d6 // 2" the mark is a programmer's division, which must not vanish.
NOTE_SLASHES = r"(?:(?<![^\n\r])//|(?<!\S)//(?![ \t]*+(?:\(|[0-9]++(?!\w| *+(?:to\b|\.\.)))))"

_DICE = re.compile(
    r"d(?:[0-9].*|f(?:[0-9]|k[hl]?|d[hlf]?|r[or]?|c[sf]?|min|max|abs|m[ia]?|xo?)*+)?"
)
_MODIFIERS = re.compile(r"(?:[0-9]|k[hl]?|d[hlf]?|r[or]?|c[sf]?|min|max|abs|m[ia]?|xo?)++")


def example_of(function: str) -> str:
    return f"{function}({(_OF_TOTALS | OF_POOLS).get(function, 'd6/2')})"


def is_dice(word: str) -> bool:
    """
    >>> [is_dice(word) for word in ("d", "d6kh1", "dfx2", "dex")]
    [True, True, True, False]
    """
    return bool(_DICE.fullmatch(word))


def is_modifiers(word: str) -> bool:
    return bool(_MODIFIERS.fullmatch(word))


def can_be_name(word: str) -> bool:
    """A function's word may be a name too, since a call always has brackets."""
    is_spelled = word[:1].isalpha() or word[:1] in ("_", "@", "?")
    return is_spelled and not is_dice(word) and word not in KEYWORDS


def bare_name(typed: str) -> str:
    """A name as a definition would spell it.

    >>> bare_name("@abilities.str.mod"), bare_name("?{Attack bonus|2}"), bare_name("@d6")
    ('abilities_str_mod', 'Attack_bonus', '_d6')
    """
    inside = typed[1:].partition("|")[0] if typed[:1] == "?" else typed
    name = "_".join(re.findall(r"\w+", inside))
    return name if can_be_name(name.lower()) else f"_{name}"
