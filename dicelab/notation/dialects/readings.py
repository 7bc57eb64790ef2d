"""How other tools read a spelling that means something else here."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dicelab.errors import DiceError
from dicelab.notation.english.read_back import reading
from dicelab.notation.parser.parse import parse
from dicelab.notation.parser.scanner import plain
from dicelab.notation.parser.vocabulary import DIALECTS
from dicelab.notation.tree.nodes import Comparison, Die, Node, Number, Pool, Stretch
from dicelab.notation.tree.steps import Condition, Explode, kept_ranks
from dicelab.notation.tree.walk import pools_in

_MAY_DIFFER = re.compile(r"[x<>/]|cs|rr|d\s*\(")
# Nobody writes these for Roll20.
_NOT_ROLL20 = re.compile(r"[<>=!]=|[≥≤≠]|\s[<>]")
# Changes that may say another tool's meaning in our own spelling.
_RESPELLINGS = (
    (r"([<>])(?!=)", r"\1="),
    (r"(?<=[0-9])x", "!"),
    (r"(?<=[0-9])([<>])(?!=)", r"cs\1="),
    (r"c[sf][<>=]*[0-9]+", ""),
    (r"(?s)\A.*\Z", r"floor(\g<0>)"),
)
_DIGIT_DICE = {66: "(10*d6+d6)", 666: "(100*d6+10*d6+d6)"}


class OtherReading(NamedTuple):
    note: str
    offer: str
    roll: str


def other_readings(roll: str, constants: Mapping[str, int]) -> Iterator[OtherReading]:
    """For one roll in plain notation, with the values of the constants in it.

    >>> [each.roll for each in other_readings("2d6ro<2", {})]
    ['2d6ro<=2']
    """
    tree = parse(roll, constants)
    if _MAY_DIFFER.search(plain(roll)):
        yield from _in_dialects(roll, tree, constants)
    if counting := counting_version(roll, tree):
        note = "This tests the total of the dice, not each die."
        yield OtherReading(note, "Count the dice that pass instead", counting)
    for pool in pools_in(tree):
        if found := _digits(roll, pool) or _idle_explosion(roll, pool) or _whole_pool(roll, pool):
            yield found


def counting_version(text: str, node: Node) -> str | None:
    """The same test made of each die, where that would make sense too.

    >>> counting_version("5d10 >= 8", parse("5d10 >= 8"))
    '5d10cs>= 8'
    """
    match node:
        case Comparison(left=Pool(die=Die() as die, counted=None) as pool, right=Number(value=n)):
            is_a_face = die.has(n) and not die.words
            before = text[: node.at].rstrip()
            if is_a_face and pool.how_many != Number(1) and "(" not in plain(text):
                return f"{before}cs{text[node.at :]}"
    return None


def _in_dialects(roll: str, tree: Node, constants: Mapping[str, int]) -> Iterator[OtherReading]:
    readers: dict[Node, list[str]] = {}
    for dialect in DIALECTS:
        if dialect == "roll20" and _NOT_ROLL20.search(plain(roll)):
            continue
        other = _tree_of(roll, constants, dialect)
        if other and other != tree and not any(map(_asks_for_no_face, pools_in(other))):
            readers.setdefault(other, []).append(dialect)
    for other, dialects in readers.items():
        respelled = (re.sub(old, new, plain(roll)) for old, new in _RESPELLINGS)
        ours = (each for each in respelled if _tree_of(each, constants, None) == other)
        tools = " and ".join(DIALECTS[dialect] for dialect in dialects)
        yield OtherReading(
            f"In {tools} this means something else: {reading(other)}.",
            f"Read it as {DIALECTS[dialects[0]]} does",
            next(ours, f"{dialects[0]}({roll})"),
        )


def _tree_of(roll: str, constants: Mapping[str, int], dialect: str | None) -> Node | None:
    try:
        return parse(roll, constants, dialect)
    except DiceError:
        return None


def _matches_none(on: Condition | None, die: Node) -> bool:
    if on is None or not isinstance(die, Die):
        return False
    nearest = (min(max(on.value, low), high) for low, high, _ in die.faces)
    return not any(map(on.matches, (*nearest, *(end for face in die.faces for end in face[:2]))))


def _asks_for_no_face(pool: Pool) -> bool:
    """Such a reading, as of 3d6x10 or 3d6>11, cannot be what was meant."""
    explosions = [step for step in pool.steps if isinstance(step, Explode)]
    counted = None if any(step.into_same_die for step in explosions) else pool.counted
    return any(_matches_none(on, pool.die) for on in (counted, *(step.on for step in explosions)))


def _with(roll: str, pool: Pool, new: str) -> str:
    return roll[: pool.at] + new + roll[pool.end :]


def _digits(roll: str, pool: Pool) -> OtherReading | None:
    written = plain(roll[pool.at : pool.end])
    for sides, digits in _DIGIT_DICE.items():
        if pool.die == Die((Stretch(1, sides),)) and f"d{sides}" in written:
            is_alone = written in (f"d{sides}", f"1d{sides}")
            new = digits if is_alone else written.replace(f"d{sides}", f"d{digits}")
            return OtherReading(
                f"Here d{sides} has {sides} sides. In many games it is six-sided dice "
                f"read as digits, from {sides // 6} to {sides}.",
                "Read the dice as digits",
                digits[1:-1] if is_alone and written == plain(roll) else _with(roll, pool, new),
            )
    return None


def _idle_explosion(roll: str, pool: Pool) -> OtherReading | None:
    step = pool.explode
    if (
        not (step and step.into_same_die and _matches_none(step.on, pool.die))
        or pool.steps[-1] != step
    ):
        return None
    return OtherReading(
        "Here the comparison names the faces that explode, and no face matches it. In some tools "
        "the top face explodes, and the comparison counts the dice that reach it.",
        "Explode, then count the dice",
        _with(roll, pool, plain(roll[pool.at : pool.end]).replace("!!", "!!cs")),
    )


def _whole_pool(roll: str, pool: Pool) -> OtherReading | None:
    if len(pool.keeps) < 2 or pool.explode or pool.later or not isinstance(pool.how_many, Number):
        return None
    dice = pool.how_many.value
    windows = [kept_ranks((keep,), dice) for keep in pool.keeps]
    skipped = max(skip for skip, _ in windows)
    kept = min(skip + keep for skip, keep in windows) - skipped
    if kept < 1 or (skipped, kept) == kept_ranks(pool.keeps, dice):
        return None
    keeps = f"dh{skipped}kh{kept}" if skipped else f"kh{kept}"
    count, _, rest = plain(roll[pool.at : pool.end]).partition("d")
    rest = re.sub(r"(?:\s*[kd][hl]?\s*[0-9]*){2,}", keeps, rest)
    return OtherReading(
        "Here each keep or drop works on the dice that the last one left. "
        "In some tools each looks at all the dice.",
        "Look at all the dice each time",
        _with(roll, pool, f"{count}d{rest}"),
    )
