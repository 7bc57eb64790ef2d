"""Reads the statements of an AnyDice program."""

from dicelab.anydice.parser.expressions import expression
from dicelab.anydice.parser.tokens import CLOSERS, Cursor, Token, shortened
from dicelab.anydice.parser.tree import (
    AnyStatement,
    Assign,
    Block,
    Define,
    If,
    IfBranch,
    Loop,
    Program,
    Return,
    SetOption,
    Show,
)
from dicelab.errors import DiceError

POSITION_ORDER = "position order"
FUNCTION_DEPTH = "maximum function depth"
EXPLODE_DEPTH = "explode depth"
SETTINGS = (POSITION_ORDER, FUNCTION_DEPTH, EXPLODE_DEPTH)
HIGHEST_FIRST = "highest first"
ORDERS = (HIGHEST_FIRST, "lowest first")

_NOT_IN_A_FUNCTION = {
    "output": "A function cannot output. Give its answer with result: and output a call to it.",
    "function": "A function cannot be defined inside another. Close the one before with a }.",
    "set": "A function cannot change a setting. Move this line above the function.",
}
_EXAMPLE = "as in function: double X:n { result: 2 * X }"
_OPENERS = {closer: opener for opener, closer in CLOSERS.items()}


def read_program(text: str) -> Program:
    cursor = Cursor(text)
    program = _statements(cursor, in_function=False)
    if cursor.token.kind != "end":
        raise _not_a_statement(cursor)
    return program


def _statements(cursor: Cursor, in_function: bool) -> Block:
    statements = []
    while cursor.token.kind not in ("}", "end"):
        if not cursor.takes(";"):
            statements.append(_statement(cursor, in_function))
    return tuple(statements)


def _block(cursor: Cursor, in_function: bool, wanted: str) -> Block:
    opener = cursor.expect("{", wanted)
    cursor.descend()
    body = _statements(cursor, in_function)
    cursor.ascend()
    cursor.close(opener, "a }")
    return body


def _statement(cursor: Cursor, in_function: bool) -> AnyStatement:
    token = cursor.token
    if cursor.takes("variable"):
        if token.text == "OUTPUT" and cursor.token.kind != ":" and not in_function:
            return _show(cursor, token)
        if not cursor.takes(":"):
            name = shortened(token.text)
            raise DiceError(
                f"{name} stands alone here. Give it a value, as in {name}: 3, "
                "or join it to a roll with an operator such as +.",
                token.at,
            )
        return Assign(token.text, expression(cursor), token.at)
    if in_function and token.kind == "word" and token.text in _NOT_IN_A_FUNCTION:
        raise DiceError(_NOT_IN_A_FUNCTION[token.text], token.at)
    if cursor.takes_word("output"):
        return _show(cursor, token)
    if cursor.takes_word("result"):
        if not in_function:
            raise DiceError("Only a function has a result. Out here, use output.", token.at)
        cursor.expect(":", "a colon, as in result: 3")
        return Return(expression(cursor), token.at)
    if cursor.takes_word("if"):
        return _if(cursor, token, in_function)
    if cursor.takes_word("loop"):
        return _loop(cursor, token, in_function)
    if cursor.takes_word("function"):
        return _define(cursor, token)
    if cursor.takes_word("set"):
        return _setting(cursor, token)
    raise _not_a_statement(cursor)


def _not_a_statement(cursor: Cursor) -> DiceError:
    kind, at = cursor.token.kind, cursor.token.at
    if kind in _OPENERS:
        return DiceError(f"This {kind} closes nothing. Remove it, or add a {_OPENERS[kind]}.", at)
    if cursor.previous is cursor.token:
        return cursor.unexpected("a statement, such as output 2d6 or X: 3")
    if kind == "word":
        return DiceError(
            f"“{shortened(cursor.token.text)}” means nothing to AnyDice here. Remove it, "
            "or make it a comment by putting a backslash on each side.",
            at,
        )
    return cursor.unexpected("an operator such as +, or a new statement such as output 2d6")


def _show(cursor: Cursor, start: Token) -> Show:
    value = expression(cursor)
    if not cursor.takes_word("named"):
        return Show(value, None, start.at)
    return Show(value, cursor.expect("text", 'a name in quotes, as in named "Hit"').text, start.at)


def _if(cursor: Cursor, start: Token, in_function: bool) -> If:
    branches = []
    while True:
        test = expression(cursor)
        wanted = "a { after the condition, as in if X > 3 { result: 1 }"
        branches.append(IfBranch(test, _block(cursor, in_function, wanted)))
        if not cursor.takes_word("else"):
            break
        if not cursor.takes_word("if"):
            branches.append(IfBranch(None, _block(cursor, in_function, "a { or an if after else")))
            break
    return If(tuple(branches), start.at)


def _loop(cursor: Cursor, start: Token, in_function: bool) -> Loop:
    example = "as in loop N over {1..6} { output Nd6 }"
    name = cursor.expect("variable", f"a variable in capitals, {example}").text
    if not cursor.takes_word("over"):
        raise cursor.unexpected(f"the word over, {example}")
    over = expression(cursor)
    return Loop(name, over, _block(cursor, in_function, f"a {{, {example}"), start.at)


def _define(cursor: Cursor, start: Token) -> Define:
    cursor.expect(":", f"a colon, {_EXAMPLE}")
    words, parameters, kinds = [], [], ""
    while cursor.token.kind in ("word", "variable") and cursor.token.text != "output":
        token = cursor.take()
        words.append(token.text if token.kind == "word" else "?")
        if token.kind == "variable":
            parameters.append(token.text)
            kinds += _kind(cursor) if cursor.takes(":") else "?"
    if cursor.token.text == "output":
        raise DiceError(f"This function needs its statements in braces, {_EXAMPLE}", start.at)
    wanted = "a word in small letters (but not d), a parameter in capitals, or a { to begin"
    body = _block(cursor, True, wanted + " the function")
    return Define(" ".join(words), tuple(parameters), kinds, body, start.at)


def _kind(cursor: Cursor) -> str:
    if cursor.token.text not in ("n", "s", "d", "?"):
        raise cursor.unexpected("a type: n for a number, s for a sequence or d for dice")
    return cursor.take().text


def _setting(cursor: Cursor, start: Token) -> SetOption:
    example = 'as in set "explode depth" to 3'
    name = cursor.expect("text", f"a setting in quotes, {example}")
    if name.text not in SETTINGS:
        raise DiceError(f"There is no such setting. Use {_either(SETTINGS)}.", name.at)
    if not cursor.takes_word("to"):
        raise cursor.unexpected(f"the word to, {example}")
    if name.text != POSITION_ORDER:
        return SetOption(name.text, expression(cursor), start.at)
    if cursor.token.text not in ORDERS:
        raise cursor.unexpected(_either(ORDERS))
    return SetOption(name.text, cursor.take().text, start.at)


def _either(choices: tuple[str, ...]) -> str:
    return " or ".join(f'"{choice}"' for choice in choices)
