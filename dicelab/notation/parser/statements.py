"""Cuts a text into statements: definitions, and rolls with or without a label."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dicelab.notation.parser.scanner import plain
from dicelab.notation.parser.vocabulary import NOTE_SLASHES, WORD, can_be_name

_BREAKS = "\n\r\v\f\x1c-\x1e\x85\u2028\u2029"
_PIECES = re.compile(
    rf'"[^"{_BREAKS}]*+"|(?P<note>(?:#(?![0-9]++[^:{_BREAKS}]*+:)|{NOTE_SLASHES})[^{_BREAKS}]*+)'
    rf"|[(\[{{]|[)\]}}]|[;:,|\t{_BREAKS}]"
)
# A constant's note, as in "armour = 15  # 5 to 25".
STATED_RANGE = re.compile(r"[ \t]*+(#|//)[^0-9\n\r]*?(-?[0-9]{1,9}) *(?:to|\.\.) *(-?[0-9]{1,9})")
_DEFINITION = re.compile(r"\s*+(@?[^\W\d][\w.]*+)\s*+=(?!\s*+=)")
_DEFINED = re.compile(r"\b(\w++)\s*+=")
_DICE = re.compile(r"(?<![a-z])d[0-9%{(]")
_GOES_ON = re.compile(r"\s*+(?:then|else|and|or)\b(?!\s*+[:=])")
_OTHERWISE = re.compile(r";\s*+otherwise\s*+,")
_CALLED = re.compile(r"\band call that [\w ]++$")
_UNFINISHED = re.compile(r"(?:\b(?:if|then|else|and|or|not)|[-+*/=<>({])$")
_RULE_WORDS = re.compile(r'(?:^|:)(?>[^:]*?\bif\b)[^:]*\bthen\b|d\s*+\{\s*+"')
_FIRST_CELL = re.compile(r"\s*+([^\W\d][\w ']*+)[\t,](?!\s*+=)")
# What would pass for the label in "t > 3 ? d6 : 0" and in "if t > 3: d6 else: 0".
_OTHER_CHOICE = re.compile(r"(?:if\b([^:]*+):(.*)\belse|([^<>=?]*+[<>=][^?]*+)\?(.+))", re.I)
# The lines of a repeat. Each group is named after its role.
_ROLES = re.compile(
    r"(?:(?P<start>start)|(?P<next>next))\s++(?P<name>[^\W\d]\w*+(?: \w++){0,3})\s*+=(?!\s*+=)"
    r"|(?P<repeat>repeat)(?:\s++(?:until|while)\b|(?=\s*+:?$|\s++\w++\s++times\b))"
    r"|(?P<end>end)(?:\s++repeat)?$"
)
_REPEAT_UNTIL = re.compile(r"\brepeat\s++until\b")


class Statement(NamedTuple):
    start: int
    roll_start: int
    end: int
    label: str = ""
    defines: str = ""
    role: str = ""  # in a repeat: start, repeat, next or end

    @property
    def is_drawn(self) -> bool:
        return not (self.defines or self.role)


def is_rule(text: str) -> bool:
    """Whether the text has a definition, a condition or a die of words."""
    return bool(_RULE_WORDS.search(plain(text))) or has_definition(text)


def has_definition(text: str) -> bool:
    flat = plain(text)
    return ("=" in flat or "repeat" in flat) and not all(s.is_drawn for s in statements_in(text))


def statements_in(text: str) -> list[Statement]:
    """
    >>> [(s.defines, s.label) for s in statements_in("t = d6; Hit: t = 6\\n# a note")]
    [('t', ''), ('', 'Hit')]
    """
    flat = plain(text)
    found = []
    for start, colon, end in _spans(flat):
        stretch = flat[start:end]
        if stretch.strip():
            start, end = end - len(stretch.lstrip()), start + len(stretch.rstrip().rstrip(",\t"))
            found.append(_statement(text, flat, start, colon, max(start, end)))
    return _with_roles(text, flat, found) if "repeat" in flat or "next" in flat else found


def _with_roles(text: str, flat: str, statements: list[Statement]) -> list[Statement]:
    """start, next and end can be ordinary names too, so a repeat must show two kinds of line."""
    found, roles = [], set()
    for each in statements:
        line = _ROLES.match(flat, each.start, each.end)
        is_labelled = each.label and each.roll_start < each.end
        if (
            line
            and not is_labelled
            and (not line["name"] or all(map(can_be_name, line["name"].split())))
        ):
            roles.add(role := next(r for r in ("start", "repeat", "next", "end") if line[r]))
            end = max(line.end(), each.end - (flat[each.end - 1] == ":"))
            name = text[line.start("name") : line.end("name")]
            each = Statement(each.start, line.end(), end, defines=name, role=role)
        found.append(each)
    return found if len(roles) > 1 and roles & {"repeat", "next"} else statements


def notes_in(text: str) -> list[tuple[int, int]]:
    """The stretches that start with # or //, and that `statements_in` passes over."""
    return [piece.span() for piece in _PIECES.finditer(plain(text)) if piece["note"]]


def sole_statement(text: str) -> Statement:
    """A text without definitions as one roll, in which line ends are spaces."""
    found = statements_in(text) if ":" in plain(text) else []
    if len(found) == 1 and WORD.match(found[0].label) and ":" in text[: found[0].roll_start]:
        return found[0]
    return Statement(0, 0, len(text))


def as_an_if(label: str, roll: str) -> str | None:
    """The condition in this notation, if the label is really its first two parts.

    >>> as_an_if("d20 > 10 ? d6", "0")
    'if d20 > 10 then d6 else 0'
    """
    if not (found := _OTHER_CHOICE.fullmatch(label)):
        return None
    test, outcome = (part.strip() for part in found.groups() if part is not None)
    return f"if {test} then {outcome} else {roll.strip()}"


def with_definition(text: str, at: int, definition: str) -> str:
    """The text with a definition before the statement that starts here."""
    return f"{text[:at]}{definition}{separator_in(text)}{text[at:]}"


def separator_in(text: str) -> str:
    """What to put before another statement. A text of one line stays one line."""
    return "\n" if len(text.strip().splitlines()) > 1 else "; "


def _spans(flat: str) -> Iterator[tuple[int, int, int]]:
    """Each statement's start, its last colon outside brackets or -1, and its end."""
    start, colon, comma, depth, end = 0, -1, -1, 0, None
    names = set(_DEFINED.findall(flat))
    for piece in _PIECES.finditer(flat + "\n"):
        mark, at = piece[0], piece.start()
        if piece["note"]:
            end = at
        elif mark in "([{":
            depth += 1
        elif mark in ")]}":
            depth = max(0, depth - 1)
        elif mark in ",|\t":
            comma = comma if depth else at
        elif mark == ":":
            if not depth and comma > colon >= 0 and _is_a_roll(flat[colon + 1 : comma], names):
                yield start, colon, comma  # as in "Sword: 2d6, Axe: d12"
                start = comma + 1
            colon = colon if depth else at
        elif mark[0] != '"' and not (mark == ";" and (depth or _is_in_a_sentence(flat, at))):
            end = at if end is None else end
            if mark == ";" or at == len(flat) or not _runs_on(flat, start, end, at):
                yield start, colon, end
                start, colon, depth = at + 1, -1, 0
            end = None


def _is_in_a_sentence(flat: str, semicolon: int) -> bool:
    """As in the read-back's "if a, b; otherwise, c" and "a, and call that b; c"."""
    is_named = _CALLED.search(flat, max(0, semicolon - 60), semicolon)
    return bool(is_named or _OTHERWISE.match(flat, semicolon))


def _is_a_roll(text: str, names: set[str]) -> bool:
    """As against part of a long label, such as the 3 of "Level: 3, Sword: 2d6"."""
    return bool(_DICE.search(text)) or not names.isdisjoint(WORD.findall(text))


def _runs_on(flat: str, start: int, end: int, line_end: int) -> bool:
    """A long rule may break its line beside then, else, and or or, or after an operator."""
    so_far = flat[start:end].rstrip()
    if not so_far:
        return False
    if _GOES_ON.match(flat, line_end):
        return True
    following = flat[line_end:].lstrip().partition("\n")[0]
    is_new = not following or _DEFINITION.match(following) or ":" in following
    is_new = is_new or bool(_ROLES.match(following.rstrip()) and _REPEAT_UNTIL.search(flat))
    return bool(_UNFINISHED.search(so_far[-6:])) and not is_new


def _statement(text: str, flat: str, start: int, colon: int, end: int) -> Statement:
    if colon >= 0:
        return Statement(start, colon + 1, max(end, colon + 1), " ".join(text[start:colon].split()))
    is_csv_note = flat[start:end] in ("sep=", "sep=|")  # a spreadsheet's sep=, or sep=;
    if (named := _DEFINITION.match(flat, start, end)) and can_be_name(named[1]) and not is_csv_note:
        return Statement(start, named.end(), end, defines=text[named.start(1) : named.end(1)])
    cell = _FIRST_CELL.match(flat, start, end)
    if (
        cell
        and can_be_name(cell[1].split()[0])
        and flat[cell.end() : end].strip()[:1] not in "+-*/"
    ):
        return Statement(start, cell.end(), end, text[cell.start(1) : cell.end(1)].strip())
    return Statement(start, start, end)
