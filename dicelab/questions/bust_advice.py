"""What to say about busts that a throw cannot make. They are often meant as faces."""

from collections.abc import Sequence

from dicelab.errors import DiceError
from dicelab.notation.advice.kinds import Advice
from dicelab.notation.dialects.prose import without_asides
from dicelab.notation.english.phrases import listed
from dicelab.notation.parser.parse import last_roll, parse
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.nodes import Die, Draw, Given, Number, Pool, Rule
from dicelab.notation.tree.walk import contains, pools_in
from dicelab.questions.arguments import Roll

_MOST_NAMED = 20
_POOL_NAMES = "pqstuv"


def bust_advice(throw: Roll, impossible: Sequence[int]) -> tuple[Advice, ...]:
    """The replacement is a throw to use with the same busts.

    >>> bust_advice("2d6", [1])[0].replacement
    'p = 2d6; if count(p = 1) > 0 then 1 else p'
    """
    if not impossible:
        return ()
    named, others = impossible[:_MOST_NAMED], len(impossible) - _MOST_NAMED
    numbers = [f"{total:,}" for total in named]
    numbers += [f"{others:,} more of the busts"] if others > 0 else []
    note = (
        f"This throw never totals {listed(numbers, 'or')}, so it never busts that way. "
        "Busts are totals of the whole throw, not faces of its dice."
    )
    offer = _busting_on_faces(throw, named) if isinstance(throw, str) else None
    return (Advice(note, *offer) if offer else Advice(note),)


def _busting_on_faces(text: str, busts: Sequence[int]) -> tuple[str, str] | None:
    """A label, and the rule that gives a bust's number as its total whenever a die shows it."""
    read = last_roll(text)
    if isinstance(read.tree, DiceError | Rule | Given):
        return None
    if contains(read.tree, Draw):
        return None  # what is drawn would be left out of “any die”
    pools = sorted(pools_in(read.tree), key=lambda pool: pool.at)
    if len(pools) > len(_POOL_NAMES) or not all(map(_is_simple, pools)):
        return None
    named = list(zip(_POOL_NAMES, pools))
    cases = {
        face: " + ".join(counts)
        for face in busts
        if (counts := [f"count({name} = {face})" for name, pool in named if _has_face(pool, face)])
    }
    if not cases:
        return None
    start, end = read.statement.roll_start, read.statement.end
    total = " " * start + without_asides(plain(text)[start:end])
    for name, pool in reversed(named):
        total = f"{total[: pool.at]} {name} {total[pool.end :]}"
    total = named[0][0] if isinstance(read.tree, Pool) else " ".join(total.split())
    rule = "".join(f"{name} = {text[pool.at : pool.end]}; " for name, pool in named)
    rule += "".join(f"if {count} > 0 then {face} else " for face, count in cases.items()) + total
    try:
        parse(rule)
    except DiceError:  # such as a rule book's "8 (2d6 + 1)", whose brackets need their dice
        return None
    return f"Bust when any die shows {listed([str(face) for face in cases], 'or')}", rule


def _is_simple(pool: Pool) -> bool:
    """With modifiers, it is unclear whether a die that is rerolled or dropped should bust."""
    return pool.is_plain and isinstance(pool.how_many, Number) and isinstance(pool.die, Die)


def _has_face(pool: Pool, face: int) -> bool:
    return isinstance(pool.die, Die) and pool.die.has(face)
