"""The page's two typed lists: the throws that bust, and a board's snakes and ladders."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from unicodedata import category, normalize

from dicelab import DiceError
from dicelab.ui.render.markup import shortened

# No leading zero, so that 1,000 is not taken for 1 and 0.
_NUMBER = r"(?<![\d.])-?(?!0\d)\d{1,18}(?!\.?\d)"
# A dash with a space before it and none after is a minus sign.
_THROWS = re.compile(rf"({_NUMBER})(?:(?: *to *|\.\. ?| - |- ?)(-?\d{{1,18}})(?!\.?\d))?")
_JUMP = re.compile(
    r"(?<![\w.-])(\d{1,9})(?: *(?:to|[-=]?>|[:=→]|[,;]+) *| - |-| +)(\d{1,9})(?!\.?\d)"
)
_FILLER = re.compile(r"\b(?:and|or|from|to|start|end|(?:snake|ladder|chute)s?)\b|[,;:.(){}\[\]•]")
_ASCII = str.maketrans("−–—‐‑\t|“”\"'", "-----      ")


def read_busts(text: str, totals: Iterable[int]) -> tuple[int, ...]:
    """Those of a throw's totals that the text lists.

    >>> read_busts("1, 4 to 9", range(1, 7))
    (1, 4, 5, 6)
    """
    ordered, found, done = sorted(totals), list[int](), 0
    for low, high in _spans(text):
        end = bisect_right(ordered, high)
        found += ordered[max(done, bisect_left(ordered, low)) : end]
        done = max(done, end)
    return tuple(found)


def impossible_busts(text: str, totals: Iterable[int]) -> list[int]:
    """The listed numbers that are not totals. A range counts, by its ends, only if it holds none.

    >>> impossible_busts("1, 7, 11 to 15, 20 to 30", range(2, 13))
    [1, 20, 30]
    """
    ordered = sorted(totals)
    empty = (s for s in _spans(text) if bisect_left(ordered, s[0]) == bisect_right(ordered, s[1]))
    return sorted({end for span in empty for end in span})


def _spans(text: str) -> list[list[int]]:
    pairs = _found(_THROWS, text, "List whole numbers, such as 1, 2 or 1 to 5.")
    return sorted(sorted((int(first), int(last or first))) for first, last in pairs)


def read_jumps(text: str) -> dict[int, int]:
    """
    >>> read_jumps("Ladder: 4 to 14, 16:6")
    {4: 14, 16: 6}
    """
    jumps: dict[int, int] = {}
    for first, last in _found(_JUMP, text, "Give each one two squares, such as 4 to 14, 16 to 6."):
        start, end = int(first), int(last)
        if jumps.setdefault(start, end) != end:
            raise DiceError(
                f"Square {start} leads both to {jumps[start]} and to {end}. Remove one of them."
            )
    return jumps


def written_jumps(jumps: Mapping[int, int]) -> str:
    return ",".join(f"{start}:{end}" for start, end in sorted(jumps.items()))


def spelled_out(text: str) -> str:
    """The short form that taps write, made easier to read. What a visitor typed is left alone.

    >>> spelled_out("4:14,16:6"), spelled_out("4:14; 16:6")
    ('4 to 14, 16 to 6', '4:14; 16:6')
    """
    is_short = re.fullmatch(r"\d+:\d+(?:,\d+:\d+)*", text)
    return text.replace(":", " to ").replace(",", ", ") if is_short else text


def _found(pattern: re.Pattern[str], text: str, mend: str) -> list[tuple[str, str]]:
    """Every match. Anything else in the text, but for punctuation and small words, is refused."""
    seen = "".join(each for each in normalize("NFKC", text) if category(each) != "Cf")
    plain = re.sub(r"(?<=\d)\.0\b", "", re.sub(" +", " ", seen.lower().translate(_ASCII)))
    if strays := _FILLER.sub(" ", pattern.sub(" ", plain)).split():
        raise DiceError(f"“{shortened(strays[0], 30)}” cannot be read here. {mend}")
    return pattern.findall(plain)
