"""The words that several parts of the grammar share, as patterns. A space is any white space."""

import re
from functools import lru_cache

from dicelab.notation.parser.vocabulary import FUNCTIONS, KEYWORDS, is_dice, is_modifiers


def any_of(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


@lru_cache(maxsize=1024)
def phrase(pattern: str, is_whole: bool = True) -> re.Pattern[str]:
    """If it `is_whole`, it does not end inside a word."""
    spaced = pattern.replace(" ", r"\s++")
    return re.compile(f"(?:{spaced})" + r"(?:(?<![^\W\d])|(?![^\W\d]))" * is_whole)


_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_SMALL += " fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_UNIT = any_of(*_SMALL.split()[1:10])

SIDED = r"\s*+-?\s*+(?:sided|faced)"
# "twenty six-sided dice" are twenty dice, and "twenty six dice" are 26.
_UNDER_100 = any_of(
    rf"{any_of(*_TENS.split())}(?:-{_UNIT}\b| {_UNIT}\b(?!{SIDED}))?",
    *sorted(_SMALL.split(), key=len, reverse=True),
)
NUMBER_WORD = any_of(f"(?:(?:a|{_UNDER_100}) )?{any_of(*_MULTIPLES)}", _UNDER_100)
NUMBER = rf"(?:[0-9]++|{NUMBER_WORD}\b)"


def value_of(words: str) -> int:
    """
    >>> [value_of(each) for each in ("six", "twenty-one", "a dozen", "two hundred")]
    [6, 21, 12, 200]
    """
    parts = re.findall("[a-z]+", words)
    count = sum(_VALUES.get(part, 0) for part in parts)
    return (count or 1) * _MULTIPLES[parts[-1]] if parts[-1] in _MULTIPLES else count


def plural(face: str) -> str:
    return {"six": "sixes", "twenty": "twenties"}.get(face, f"{face}s")


PLURAL_FACES = {plural(word): n for word, n in _VALUES.items() if n <= 20}

COLOUR = "(?:red|blue|green|white|black|yellow)"
ADJECTIVE = any_of(
    "fair|ordinary|standard|normal|regular|plain|unbiased|single|extra|other|separate", COLOUR
)
THROWS = "(?:throws?|rolls?|toss(?:es)?|flips?|spins?|tries|attempts|goes)"
NOTATION_DICE = r"[0-9]*+\s*+d(?:\s*+[0-9%{(]|f\b)"
_HOW_MANY = any_of(
    r"(?:an? )?(?:pair|couple) of", r"(?:an?|the|another)\b|[0-9]++(?:,[0-9]{3})++", NUMBER
)
_KIND = any_of(
    f"{NUMBER}{SIDED}",
    r"(?:die|dice|number cubes?|coins?|spinners?|fudge|fate|percentile)\b",
    NOTATION_DICE,
)
AT_DICE = any_of(
    rf"(?:{_HOW_MANY}\s*+)?(?:{ADJECTIVE} )*+{_KIND}", rf"{NUMBER} {THROWS}\b", r"as many\b"
)

BAG = "(?:bag|urn|box|jar|hat|drawer|bowl|pot)"
THING = (
    "(?:(?:ball|marble|sweet|counter|token|bead|sock|ticket|chip|tile|item|card)s?|cand(?:y|ies))"
)
DRAW = any_of(
    "(?:draw|deal|pull|pick|select)(?:s|ing)?", "(?:tak|choos|remov)(?:es?|ing)", "grabs?"
)
A_BAG = f"(?:an?|the) {BAG}"
A_DECK = (
    "(?:an?|the)(?: (?:standard|ordinary|normal|full|(?:well-)?shuffled|52-card))*+ (?:deck|pack)"
)
DRAWN = (
    "(?:(?:is|are) )?(?:randomly )?(?:drawn|dealt|picked|pulled|taken|chosen|selected|removed)"
    "(?: out)?"
)
# None of these changes a chance.
AT_RANDOM = any_of(
    "at random|randomly|without looking|in succession|simultaneously|at once|at the same time",
    "one (?:after (?:the other|another)|at a time|by one)",
)
_NO_DIE = (
    rf"(?!(?:dice|dies?|coins?|spinners?|cubes?|sided|faced|fudge|fate|percentile|and|{THROWS})\b)"
    r"[^\W\d_]{3,}+"
)
# The start of a list such as "3 red and 2 blue", which needs no bag around it.
CONTENTS = (
    rf"{NUMBER} {_NO_DIE}(?: {_NO_DIE})?(?:,|,? and) (?:{NUMBER}|an?) {_NO_DIE}(?! (?:dice|die)\b)"
)
THERE_ARE = f"(?:(?:in {A_BAG},? )?there are|(?:i|you|we) have)(?=.*\\b(?:{DRAW}|{DRAWN})\\b)"
_A_SOURCE = rf"(?:{A_BAG}|{A_DECK}|{CONTENTS})\b"
_SO_MANY = f"(?:(?:(?:i|you|we) )?(?:randomly )?{DRAW}(?: out)? )?(?:an? hand of )?(?:{NUMBER}|an?)"
_HOW = f"(?:,? (?:{AT_RANDOM}|with(?:out)? replacement))*+,?"
AT_DRAW = any_of(
    rf"{A_BAG} (?:of|with|contain|hold|has|that)",
    rf"(?:{THERE_ARE} |(?<=from\s))(?={CONTENTS})",
    rf"{A_DECK} of (?:52|(?:playing )?cards)\b|an? deck\b",
    rf"{_SO_MANY} (?:playing )?cards?\b",
    rf"{_SO_MANY}(?: {THING}| draws?)?(?: {DRAWN})?{_HOW} (?:from|out of) {_A_SOURCE}",
    rf"(?:(?:i|you|we) )?(?:draw|deal)(?:s|ing)? (?:as many as|\S++(?: {THING})? from)\b",
)

HIGH = "(?:high(?:est|er)?|best|better|top|(?:larg|bigg|great)e(?:st|r)|max(?:imum)?)"
LOW = "(?:low(?:est|er)?|worst|worse|bottom|small(?:est|er)|lesser|min(?:imum)?)"
MIDDLE = "(?:middle|median|mid)"
END = any_of(HIGH, LOW, MIDDLE)
KEEP = "(?:keep(?:s|ing)?|tak(?:es?|ing)|pick(?:s|ing)?|choos(?:e|ing)|us(?:e|ing)|select(?:ing)?)"
DROP = any_of(
    "drop(?:s|ping)?|discard(?:s|ing)?|remov(?:es?|ing)|ignor(?:es?|ing)|exclud(?:e|ing)",
    "(?:throw|take) (?:away|out)|leave out|except|without",
)
REROLL = r"(?:re-?\s*+roll(?:s|ing|ed)?)"
EXPLODE = r"(?:explod(?:es?|ing)|aces?|acing|open-?\s*+ended|compound(?:s|ing)?|penetrating)"
ADVANTAGE = "(?:(?:dis-?)?adv(?:antage)?|dis(?:ad)?)"
ROLL = "(?:roll(?:s|ing)?|throw(?:s|ing)?|toss(?:es|ing)?|flip(?:s|ping)?|spin(?:s|ning)?)"
ROLLED = "(?:rolled|thrown|tossed|flipped|spun)"
A_DIE = "(?:die|dice|rolls?|results?|values?|numbers?|scores?|items?|cards?)"
A_PIECE, PIECES = "(?:die|item|symbol|card)", "(?:dice|items|symbols|cards)"
GIVEN = "(?:given(?: that)?|(?:knowing|provided) that|if (?:i|you|we) know(?: that)?)"
IN = f"(?:in|on|from|among|amongst|out of|with|when {ROLL}|{ROLLED} (?:in|on|with))"
ADDS_UP_TO = any_of(
    "is|equal(?:s|l?ing)?(?: to)?|total(?:s|l?ing)?|mak(?:es?|ing)|scor(?:es?|ing)",
    "(?:sum(?:s|ming)?|add(?:s|ing)?)(?: up)? to|com(?:es?|ing) to",
)
IS = "(?:will |to )?" + any_of(
    ADDS_UP_TO,
    "are|be(?:ing)?|giv(?:es?|ing)|has|have|having|contains?",
    "(?:get(?:t(?=i))?|roll|show)(?:s|ing)?|land(?:s|ing)?(?: on)?|com(?:es?|ing) up",
)
BONUS = r"[-+]\s*+[0-9]++(?!\s*+d)"
# What may join a step or an action to the one before it.
JOINER = r"(?:,\s*+)?(?:(?:and|but)\b\s*+)?(?:then\b\s*+)?(?:,\s*+)?"
# Where a roll in words may begin.
AT_ROLL = any_of(AT_DICE, AT_DRAW, r"\(|the ", rf"(?:{NUMBER} )?(?:{END}|{EXPLODE})\b")
AT_ENGLISH = phrase(
    rf"\s*+(?:{ROLL} )?(?:{AT_DICE}|{AT_DRAW}|(?:the )?(?:{END}|{EXPLODE}|half) \w)", is_whole=False
)
# A text with no dice in the notation is no roll unless it has one of these.
MAY_NAME_DICE = phrase(
    r"\b"
    + any_of(
        "dice|dies?|cubes?|coins?|spinners?|percentile|sided|faced|to|through|between|heads?|tails?",
        "doubles?|pairs?|eyes|kind|yahtzee|row|nat|natural|chances?|probability|odds|likel\\w++|often|[a-z]++ing",
        f"{THROWS}|{BAG}|cards?|deck|pack|(?:from|are|have) {CONTENTS}",
    )
)

# The grammar has a use for these, so they are never left out as description.
GRAMMAR_WORDS = any_of(
    *(NUMBER_WORD, *PLURAL_FACES, HIGH, LOW, "middle|median", DROP, REROLL, EXPLODE, ADVANTAGE),
    r"(?:drop|keep|kept|choos|ignor|discard|remov|reroll|explod|penetrat|compound|(?:dis)?adv)\w*",
    r"(?:add|subtract|deduct|reduc|increas|decreas|cancel|multipl|divid|round(?!s))\w*",
    r"(?:doubl|tripl|quadrupl|halv|success)\w*|(?:dozen|hundred|thousand|million)s",
    "takes?|taking|pick(?:ing)?|count(?:s|ed|ing)|roll(?:s|ed|ing)?|again|until|only|no|never",
    "plus|minus|less|times|twice|thrice|half|(?:third|quarter|pair)s?|squared?|negative",
    "difference|product|each|every|vs|versus|against|than|over|under|above|below|even|odd",
    "match(?:es|ing)?|same|alike|is|equals|least|most|more|fewer",
)
# With no bracket after them these describe, as in "d4 sets of armour".
_ALSO_ORDINARY = ("draw", "sets", "paired", "together")
# Words for the rules of one game or tool, each with what to tell its writer.
GAME_WORDS = {
    r"str|dex|con|int|wis|cha|prof|level|mod|modif\w*|bonus\w*|penalt\w*": (
        "Is it a number to add? Then write + before it, and it gets a slider."
    ),
    r"per|apiece|repeat\w*": "How many dice are there in all? Write that number.",
    r"averag\w*": "Type the roll alone. Its average is in the summary of its figures.",
    "ie": "To explode the dice, put it straight after them, as in 2d6 ie + 3.",
    any_of(
        r"(?:crit|resist|vulnerab|empower|inspir|luck|implod|replac|maximi|minimi)\w*",
        "boon|bane|cubed|unless|open|sf|ms|sa|sd|mt",
    ): "What does it do to the dice? Say that, as in “doubled”, “reroll 1s” or “plus d4”.",
}


def is_description(words: str) -> bool:
    """Whether none of these words could change a roll, so that they may be left out.

    >>> [is_description(each) for each in ("fire damage", "fire damage doubled", "str")]
    [True, False, False]
    """
    for word in words.split():
        is_function = word in FUNCTIONS and word not in _ALSO_ORDINARY
        is_notation = word in KEYWORDS or is_function or is_dice(word) or is_modifiers(word)
        is_factor = word[0] == "x" and word != "xp"
        is_known = any(phrase(each).fullmatch(word) for each in (GRAMMAR_WORDS, *GAME_WORDS))
        if is_notation or is_factor or is_known:
            return False
    return True
