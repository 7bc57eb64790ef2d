"""Which parts of a roll give words, and the check that no arithmetic is done on them."""

from collections.abc import Iterable
from typing import NamedTuple

from dicelab.errors import DiceError
from dicelab.notation.english.phrases import listed
from dicelab.notation.tree.nodes import (
    Ask,
    BestRerolls,
    Choice,
    Comparison,
    Die,
    Draw,
    Face,
    Given,
    Group,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Repeat,
    Rule,
    Symbols,
    Together,
    Without,
    Word,
)
from dicelab.notation.tree.walk import children

_ARITHMETIC = (
    'Words cannot be used as numbers. Test for one, as in face = "Hit", '
    'or count them, as in count(pool = "Hit").'
)
_FACE = "#face"  # where the kind of the die that a test looks at is kept, among the names


class OutcomeKind(NamedTuple):
    words: tuple[Word, ...] = ()  # none, for numbers
    is_many: bool = False  # several dice with words, which have no total
    at: int = 0


def kind_of_roll(node: Node, named: dict[str, OutcomeKind]) -> OutcomeKind:
    match node:
        case Word():
            return OutcomeKind((node,), at=node.at)
        case Die():
            return OutcomeKind(
                _distinct((*node.words, *node.absent)), at=node.words[0].at if node.words else 0
            )
        case Name():
            return named.get(node.name, OutcomeKind())._replace(at=node.at)
        case Face():
            return named[_FACE]
        case Only():
            pool = kind_of_roll(node.pool, named)
            _numbers([kind_of_roll(node.test, named | {_FACE: pool._replace(is_many=False)})])
            return OutcomeKind(pool.words, bool(pool.words), node.at)
        case Rule():
            for name, defined in node.definitions:
                named = named | {name: kind_of_roll(defined, named)}
            return kind_of_roll(node.body, named)
        case Repeat():
            for name, defined in node.definitions:
                named = named | {name: kind_of_roll(defined, named)}
            values = [value for _, first, then in node.numbers for value in (first, then)]
            _numbers([kind_of_roll(part, named) for part in (node.until, *values)])
            return OutcomeKind()
    kinds = [kind_of_roll(child, named) for child in children(node)]
    if not any(kind.words for kind in kinds):
        return OutcomeKind()
    match node:
        case Pool(is_plain=True):
            _numbers(kinds[:1])
            return OutcomeKind(single(kinds[1]).words, node.how_many != Number(1), node.at)
        case Draw():
            _numbers(kinds[:1])
            return OutcomeKind(kinds[1].words, node.how_many != Number(1), node.at)
        case BestRerolls():
            return kinds[0]
        case Together() | Without():
            return OutcomeKind(_alike(kinds).words, True, node.at)
        case Symbols():
            symbols = (symbol for word in kinds[0].words for symbol in word.symbols or [word])
            return OutcomeKind(_distinct(symbols), True, kinds[0].at)
        case Given():
            _numbers(kinds[1:])
            return kinds[0]
        case Group(keeps=(), counted=None):
            return OutcomeKind(_alike(map(single, kinds)).words, True, node.at)
        case Choice():
            _numbers(kinds[: len(node.tests)])
            return _alike(map(single, kinds[len(node.tests) :]))
        case Comparison():
            _check_test(node.test, single(kinds[0]), single(kinds[1]), node.at)
        case Ask(question="count"):
            _check_test(node.test, kinds[0], single(kinds[1]), node.at)
        case Ask(question="most_alike" | "different" | "size" | "sets"):
            _numbers(kinds[-1:])
            _alike(kinds[:-1])
        case _:
            _numbers(kinds)
    return OutcomeKind()


def single(kind: OutcomeKind) -> OutcomeKind:
    if kind.is_many:
        raise DiceError(
            "Several dice with words have no total. Ask about them, as in "
            f'count(pool = "{(kind.words[0].symbols or kind.words)[0].text}").',
            kind.at,
        )
    return kind


def _distinct(words: Iterable[Word]) -> tuple[Word, ...]:
    return tuple(sorted(set(words), key=lambda word: word.value))


def _numbers(kinds: list[OutcomeKind]) -> None:
    for kind in kinds:
        if kind.words:
            raise DiceError(_ARITHMETIC, kind.at)


def _alike(kinds: Iterable[OutcomeKind]) -> OutcomeKind:
    together = list(kinds)
    worded = [kind for kind in together if kind.words]
    if worded and len(worded) < len(together):
        message = 'This mixes words and numbers. Use one kind, as in "Hit" and "Miss", or d8 and 0.'
        raise DiceError(message, worded[0].at)
    words = _distinct(word for kind in worded for word in kind.words)
    return OutcomeKind(words, at=worded[0].at) if worded else OutcomeKind()


def _check_test(test: str, left: OutcomeKind, right: OutcomeKind, at: int) -> None:
    _alike([left, right])
    if test not in ("=", "!="):
        raise DiceError("Words have no order. Compare them with = or !=.", at)
    for faces, words in ((left.words, right.words), (right.words, left.words)):
        if len(words) == 1 and any(words[0] in face.symbols for face in faces):
            raise DiceError(
                f'"{words[0].text}" shares a face with other symbols here. '
                f'Count it, as in count(die = "{words[0].text}") >= 1.',
                at,
            )
    if not set(left.words) & set(right.words):
        known = listed([f'"{word.text}"' for word in left.words[:12]], "or")
        raise DiceError(f'"{right.words[0].text}" never comes up here. Write {known}.', right.at)
