"""Tells an AnyDice program from a roll, a rule or a list."""

import re

from dicelab import limits

_COMMENT = re.compile(r'\\[^\\]*\\|("[^"\n]*")')
_RULE_NAMED_OUTPUT = re.compile(r"(?:^|;)[ \t]*(?i:output)[ \t]*=", re.MULTILINE)
_STATEMENT = re.compile(
    r"""(?: (?:^|[{};\\\r])[^\w\r\n"“#{};\\]* | (?<=[0-9A-Z\])"])[^\S\n]+ )
        (?:output|Output|OUTPUT)(?![A-Za-z_])
        # In a list, a roll's name may have the word in it, and ends with a colon.
        (?![\w \t%'-]{0,80}(?:\([^()\n]{0,80}\)[ \t]*)?:)
        # In a table, the word is in a cell, and only other words follow it there.
        (?!(?:[ ][A-Za-z]?[a-z]{2,20}){0,9}[ ]{0,80}(?:[,|]|;.)|(?:[ ][a-z]{2,20}){1,9}\t)
        (?!(?<=Output)\t(?!.{0,200}\bnamed\b)|(?<=[;\t]Output)\r?$)
    | \bfunction\s*:[^{}=]{0,400}\{[^}]{0,2000}\bresult\s*:
    | \[(?:explode\ +\d*d\d|(?:highest|lowest|middle)\ +\d+\ +of\ +\d*d\d|count\ +\{)
    | [\d}\]]@\d*d\d
    | \bloop\s+[A-Z_]+\s+over\b
    | \bset\s*"[^"\n]*"\s*to\b
    """,
    re.VERBOSE | re.MULTILINE,
)


def is_program(text: str) -> bool:
    """Whether the text has an `output` statement, or something else that only AnyDice has.

    >>> is_program("output 2d6"), is_program("Output: 2d6"), is_program("output = 2d6")
    (True, False, False)
    """
    start = text[: 2 * limits.PROGRAM_LENGTH]  # a regex search blocks all other threads
    bare = _COMMENT.sub(lambda match: '""' if match[1] else ";", start)
    return bool(_STATEMENT.search(bare)) and not _RULE_NAMED_OUTPUT.search(bare)
