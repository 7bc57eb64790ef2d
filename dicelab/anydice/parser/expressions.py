"""Reads the expressions of an AnyDice program."""

from dicelab import limits
from dicelab.anydice.parser.tokens import Cursor, Token, shortened
from dicelab.anydice.parser.tree import (
    Expression,
    FunctionCall,
    Integer,
    Link,
    Listing,
    OperatorChain,
    SequenceItem,
    Unary,
    Variable,
)
from dicelab.errors import DiceError, LimitError

_LOOSEST_FIRST = ("& |", "= != < > <= >=", "+ -", "* /", "^", "@", "d")
_TIGHTNESS = {sign: n for n, signs in enumerate(_LOOSEST_FIRST, 1) for sign in signs.split()}
_UNARY = frozenset("#-+!d")
_STARTERS = _UNARY | {"number", "variable", "(", "{", "["}


def expression(cursor: Cursor, tighter_than: int = 0) -> Expression:
    at = cursor.token.at
    first = _operand(cursor)
    links = []
    while (tightness := _TIGHTNESS.get(cursor.token.kind, 0)) > tighter_than:
        sign = cursor.take()
        cursor.descend()
        links.append(Link(sign.kind, expression(cursor, tightness), sign.at))
        cursor.ascend()
    return OperatorChain(first, tuple(links), at) if links else first


def _operand(cursor: Cursor) -> Expression:
    if cursor.token.kind not in _STARTERS:
        raise _no_operand(cursor)
    token = cursor.take()
    if token.kind == "number":
        return _number(token)
    if token.kind == "variable":
        return Variable(token.text, token.at)
    cursor.descend()
    inner: Expression
    if token.kind in _UNARY:
        inner = _unary(token, cursor)
    elif token.kind == "(":
        inner = expression(cursor)
        cursor.close(token, "an operator such as +, or a ) to close the bracket")
    else:
        inner = _listing(cursor, token) if token.kind == "{" else _call(cursor, token)
    cursor.ascend()
    return inner


def _no_operand(cursor: Cursor) -> DiceError:
    before, found = cursor.previous, cursor.token
    wanted = "the number of sides, as in 2d6" if before.kind == "d" else "a number or a roll"
    if found.kind == "end" or (found.kind == "word" and found.text in ("output", "named")):
        return DiceError(f"Something is missing after “{before.text}”. Add {wanted}.", before.at)
    if found.kind == "word":
        return DiceError(
            f"“{shortened(found.text)}” is not a number or a roll. A variable is written in "
            "capitals, and a function in square brackets, as in [highest 1 of 2d6].",
            found.at,
        )
    return cursor.unexpected(wanted)


def _number(token: Token) -> Integer:
    digits = token.text.lstrip("0") or "0"
    if len(digits) > limits.PROGRAM_DIGITS:
        raise too_many_digits(token.at)
    return Integer(int(digits), token.at, token.end)


def too_many_digits(at: int | None = None) -> LimitError:
    return LimitError(
        f"A number here would pass the limit of {limits.PROGRAM_DIGITS} digits. "
        "Use smaller numbers.",
        "PROGRAM_DIGITS",
        at,
    )


def _unary(sign: Token, cursor: Cursor) -> Expression:
    operand = _operand(cursor)
    if isinstance(operand, Integer) and sign.kind in "+-" and cursor.previous.kind == "number":
        return Integer(-operand.value if sign.kind == "-" else operand.value, sign.at, operand.end)
    return Unary(sign.kind, operand, sign.at)


def _listing(cursor: Cursor, opener: Token) -> Listing:
    items = []
    while cursor.token.kind not in ("}", "end"):
        first = expression(cursor)
        last = expression(cursor) if cursor.takes("..") else None
        times = expression(cursor) if cursor.takes(":") else None
        items.append(SequenceItem(first, last, times))
        if not cursor.takes(","):
            break
    cursor.close(opener, "a comma, or a } to close the sequence")
    return Listing(tuple(items), opener.at)


def _call(cursor: Cursor, opener: Token) -> FunctionCall:
    words, arguments = [], []
    while cursor.token.kind in _STARTERS or cursor.token.kind == "word":
        if cursor.token.kind != "word":
            words.append("?")
            arguments.append(expression(cursor))
        elif cursor.token.text in ("output", "named"):
            break
        else:
            words.append(cursor.take().text)
    cursor.close(opener, "a word, a roll, or a ] to close the call")
    return FunctionCall(" ".join(words), tuple(arguments), opener.at)
