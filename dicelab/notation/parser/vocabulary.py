"""Which words are the notation's own, and which can be names."""

import re

QUESTIONS = ("count", "highest", "lowest", "nth", "most_alike", "longest_run", "different")
ROUNDINGS = ("floor", "ceil", "round")
DIALECTS = {"roll20": "Roll20", "foundry": "Foundry"}
KEYWORDS = ("if", "then", "else", "and", "or", "not")
FUNCTIONS = ("max", "min", "abs", *QUESTIONS, *ROUNDINGS, *DIALECTS)

WORD = re.compile(r"[^\W\d]\w*+")
# Other tools mark a value from the character sheet, or one to ask for: @prof, @{str}, ?{Bonus|2}.
NAME = re.compile(r"[^\W\d]\w*+|@[^\W\d]\w*+(?:\.\w++)*+|[@?]\{[^{}\n]*+\}")
# What starts a note. In "d6 // 2" the mark is a programmer's division, which must not vanish.
NOTE_SLASHES = r"(?:(?<![^\n\r])//|(?<!\S)//(?![ \t]*+(?:\(|[0-9]++(?!\w| *+(?:to\b|\.\.)))))"

_DICE = re.compile(
    r"d(?:[0-9].*|f(?:[0-9]|k[hl]?|d[hlf]?|r[or]?|c[sf]?|min|max|abs|m[ia]?|xo?)*+)?"
)
_MODIFIERS = re.compile(r"(?:[0-9]|k[hl]?|d[hlf]?|r[or]?|c[sf]?|min|max|abs|m[ia]?|xo?)++")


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
