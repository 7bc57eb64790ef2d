"""A text's constants: their values, a range worth trying, and the writing of new values."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dicelab.anydice.parser import constants as in_programs
from dicelab.anydice.parser.recognise import is_program
from dicelab.errors import DiceError
from dicelab.notation.parser.names import key_of
from dicelab.notation.parser.rules import checked_constants
from dicelab.notation.parser.scanner import plain
from dicelab.notation.parser.statements import STATED_RANGE, is_rule, with_definition
from dicelab.notation.tree.nodes import (
    Ask,
    BestRerolls,
    Choice,
    Die,
    Draw,
    Logic,
    Node,
    Number,
    Pool,
    Remainder,
    Repeat,
    Sum,
)
from dicelab.notation.tree.walk import children, definitions_of, parts_of
from dicelab.paste.lists.reader import as_statements
from dicelab.questions.odds.texts import read_text

_NUMBER = re.compile(r"(?:[-+]\s*)*[0-9]+")


class Constant(NamedTuple):
    name: str
    value: int | None  # None for a word in a number's place that has no value yet
    low: int
    high: int


def constants_of(text: str, dialect: str | None = None) -> list[Constant]:
    """
    >>> [tuple(each) for each in constants_of("armour = 15 # 5 to 25\\nd20 + MOD >= armour")]
    [('armour', 15, 5, 25), ('MOD', None, -5, 10)]
    """
    if is_program(text):
        found = in_programs.program_constants(text)
        return [_ranged(each.name, each.value, _in_program(text, each.name)) for each in found]
    drawn, reader = read_text(text, None, dialect)
    trees = [each.read.tree for each in drawn if not isinstance(each.read.tree, DiceError)]
    if not trees or any(value is None for _, value in reader.names.undefined.values()):
        trial = {name: 1 for name, _ in reader.names.undefined.values()}
        trees = [
            t
            for d in read_text(text, trial, dialect)[0]
            if not isinstance(t := d.read.tree, DiceError)
        ]
    uses = [use for tree in trees for use in _uses(tree)]
    constants = []
    for key, statement in reader.numbers.items():
        number = reader.constants[key]
        stated = STATED_RANGE.match(plain(text), statement.end)
        ranges = [(int(stated[2]), int(stated[3]))] if stated else _ranges(text, number.name, uses)
        constants.append(_ranged(number.name, number.value, ranges))
    for name, value in reader.names.undefined.values():
        constants.append(_ranged(name, value, _ranges(text, name, uses)))
    return constants


def has_guessed_range(text: str, constant: Constant, dialect: str | None) -> bool:
    """False for a range that the text states, and for a switch between 0 and 1."""
    if (constant.low, constant.high) == (0, 1):
        return False
    if is_program(text):
        return True
    statement = read_text(text, None, dialect)[1].numbers.get(key_of(constant.name))
    return not (statement and STATED_RANGE.match(plain(text), statement.end))


def written_in(text: str, values: Mapping[str, int], dialect: str | None = None) -> str:
    """
    >>> written_in("n = 2; (n)d6 + MOD", {"n": 3, "mod": -1})
    'MOD = -1; n = 3; (n)d6 + MOD'
    """
    if is_program(text):
        return in_programs.with_constants(text, values)
    _, reader = read_text(text, values, dialect)
    reader.check_constants()
    given = {key_of(name): value for name, value in checked_constants(values).items()}
    flat = plain(text)
    for key, statement in reversed(reader.numbers.items()):
        if key in given and (old := _NUMBER.search(flat, statement.roll_start, statement.end)):
            stretch = flat[statement.roll_start : statement.end]
            start, end = old.span() if "(" not in stretch else (statement.roll_start, statement.end)
            text = f"{text[:start]}{given[key]}{text[end:]}"
    if given and not is_rule(text):
        text = as_statements(text)
    for key, (name, _) in reversed(reader.names.undefined.items()):
        text = with_definition(text, 0, f"{name} = {given[key]}") if key in given else text
    return text


def _ranged(name: str, value: int | None, ranges: list[tuple[int, int]]) -> Constant:
    """The first range that is given, or one round the value; either way with the value in it."""
    now = value or 0
    usual = min(0, 2 * now), max(10, 2 * now)
    low, high = sorted(ranges[0]) if ranges else usual
    return Constant(
        name, value, min(low, now if value is not None else low), max(high, now, low + 1)
    )


def _ranges(
    text: str, name: str, uses: list[tuple[int, Number, tuple[int, int]]]
) -> list[tuple[int, int]]:
    # The tree does not say which constant gave a die its sides or weights, or the rethrows.
    word, flat = re.escape(name.lower()), plain(text)
    if re.search(rf"(?<![a-z])d\s*\(?\s*{word}\b", flat):
        return [(2, 20)]
    if re.search(rf":\s*{word}\s*[,}}]", flat):
        return []  # the usual range, which starts at 0
    if re.search(rf"best_rerolls\s*\([^;\n]{{0,200}},\s*{word}\s*\)", flat):
        return [(0, 3)]
    return [
        found for _, number, found in sorted(uses, key=lambda use: use[0]) if number.name == name
    ]


def _in_program(text: str, name: str) -> list[tuple[int, int]]:
    sides = re.search(rf"d\s*{name}\b", text)
    return [(2, 20)] if sides else []


def _uses(tree: Node) -> Iterator[tuple[int, Number, tuple[int, int]]]:
    """Each number that its place suggests a range for. The surest places have the lowest rank."""
    named = dict(definitions_of(tree))
    for part in parts_of(tree):
        match part:
            case Repeat(numbers=numbers):
                for first in (each.first for each in numbers if isinstance(each.first, Number)):
                    yield -1, first, (min(1, 2 * first.value), max(10, 2 * first.value))
            case BestRerolls(pool=Pool(how_many=Number() as number)):
                yield -1, number, (1, 6)  # more are slow
            case Draw(how_many=Number(value=taken) as number, bag=bag):
                yield -1, number, (1, min(bag.sides, max(10, 2 * taken)))
            case Remainder(right=Number(value=divisor) as number):
                yield 0, number, (1, max(10, 2 * divisor))
            case Pool(how_many=Number(value=dice) as number):
                yield 0, number, (1, max(10, 2 * dice))
            case Ask(question="count", number=Number() as number, pools=(pool,)):
                die = getattr(named.get(getattr(pool, "name", ""), pool), "die", None)
                if isinstance(die, Die) and die.is_flat:
                    yield 1, number, (die.faces[0].low, die.faces[0].high)
            case Ask(number=Number(value=dice) as number):
                yield 0, number, (1, max(6, 2 * dice))
            case Choice(tests=tests) | Logic(parts=tests):
                yield from ((2, test, (0, 1)) for test in tests if isinstance(test, Number))
            case Sum():
                for term in children(part):
                    if isinstance(term, Number):
                        yield 3, term, (min(-5, 2 * term.value), max(10, 2 * term.value))
