"""What stands round dice in rule books and chat: commands, notes, averages and damage types."""

import re

from dicelab.notation.parser.reader import Reader
from dicelab.notation.parser.vocabulary import (
    FUNCTIONS,
    KEYWORDS,
    NOTE_SLASHES,
    is_dice,
    is_modifiers,
)

_COMMAND = re.compile(r"\s*+/(?:r|roll|gr|gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll)\b")
# Quoted words come first, so that nothing is blanked inside them.
_ASIDES = re.compile(
    r'"[^"\n]*+"|[@?]\{[^{}\n]*+\}|(\[\[\s*+/[a-z]++|\[\[|\]\]'
    r"|\[(?!\s*+[0-9]*+d[0-9])(?=[^\[\]]*?[^\W\d])[^\[\]]*+\]"
    rf"|&\{{[^{{}}]*+\}}|(?:#|{NOTE_SLASHES})[^\n\r]*+|(?<=[^\W\d]|\))\.\s*+$)"
)
_DICE_IN_BRACKETS = re.compile(r"\(\s*+[0-9]*+\s*+d\s*+[0-9%]")
_DICE = re.compile(r"d\s*+[0-9%{(]|(?<![a-z])df")
_PLAIN_WORDS = re.compile(r"[^\W\d_]{2,}+(?![\w(])|\((?:[^\W\d_]{2,}+ ?)++\)")
# Words that change a roll. To pass over one would give a plausible wrong answer.
_MECHANICS = re.compile(
    r"(?:dis)?adv\w*|(?:drop|keep|kept|reroll|explod|crit|doubl|tripl|halv|multipl|divid|round(?!s)"
    r"|success|high|low|best|wors|max|min(?!ut|or)|averag|modif|bonus|penalt|subtract|add)\w*"
    r"|plus|less|times|twice|half|per|each|every|vs|versus|against|than|over|under|above|below"
    r"|mod|str|dex|con|int|wis|cha|prof|level|even|odd|sf|ms|sa|sd|mt|is|equals"
    # Amounts, what is done to dice, and which of them.
    r"|ones?|twos?|threes?|fours?|fives?|six(?:es)?|sevens?|eights?|nines?|tens?|twent(?:y|ies)"
    r"|(?:dozen|hundred|thousand|million|third|quarter|pair)s?|thrice|squared?|cubed|negative|apiece"
    r"|(?:ignor|discard|remov|implod|penetrat|compound|replac|repeat|reduc|increas|decreas|deduct"
    r"|quadrupl|cancel|choos|resist|vulnerab|empower|inspir|luck)\w*"
    r"|takes?|taking|pick(?:ing)?|count(?:s|ed|ing)|roll(?:s|ed|ing)?|again|aces?|acing"
    r"|open|boon|bane|(?:great|larg|bigg|small)e(?:r|st)|lesser|better|least|most|more|fewer"
    r"|middle|median|top|bottom|except|unless|until|without|only|no"
)


def without_asides(text: str) -> str:
    """Plain text with chat commands, notes and labels blanked, each character in its place.

    >>> without_asides("/r [[d8[fire]]]+1 # note").split()
    ['(', 'd8', ')+1']
    """
    if command := _COMMAND.match(text):
        text = " " * command.end() + text[command.end() :]
    return _ASIDES.sub(_blanked, text) if "d" in text or "#" in text else text


def _blanked(found: re.Match[str]) -> str:
    if not (aside := found[1]):
        return found[0]
    return ("(" if aside.startswith("[[") else " )" if aside == "]]" else "").ljust(len(aside))


def is_printed_average(reader: Reader, start: int) -> bool:
    """Whether the number just read is the 7 of `7 (2d6)`."""
    if found := not reader.touching and bool(reader.match(_DICE_IN_BRACKETS)):
        reader.passed_over.append(reader.since(start))
    return found


def pass_over_words(reader: Reader) -> None:
    """Move past words such as "fire damage" after a roll."""
    start = reader.at
    while not reader.touching and (found := reader.match(_PLAIN_WORDS)):
        if not all(_is_prose(reader, word) for word in found[0].strip("()").split()):
            break
        if not _DICE.search(reader.text, 0, start):
            break
        reader.move_to(found.end())
    if reader.at > start:
        reader.passed_over.append(reader.typed[start : reader.last_end])


def _is_prose(reader: Reader, word: str) -> bool:
    is_notation = word in KEYWORDS or word in FUNCTIONS or is_dice(word) or is_modifiers(word)
    is_factor = word[0] == "x" and word != "xp"
    return not (is_notation or is_factor or reader.knows(word) or _MECHANICS.fullmatch(word))
