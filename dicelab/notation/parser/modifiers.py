"""What may follow dice: reroll, explode, min and max, keep and drop, count."""

import re
from dataclasses import replace
from typing import Literal

from dicelab import limits
from dicelab.errors import LimitError
from dicelab.notation.parser.reader import Reader
from dicelab.notation.parser.vocabulary import is_modifiers
from dicelab.notation.tree.nodes import Group, Number, Pool
from dicelab.notation.tree.steps import Clamp, Condition, Explode, Keep, Reroll, kept_ranks
from dicelab.notation.tree.walk import with_explosion

ORDER = "Modifiers go in the order reroll, explode, min or max, keep or drop, count"
_KEEPS = {"kh": (True, True), "kl": (True, False), "dh": (False, True), "dl": (False, False)}
_BOUNDS: dict[str, Literal["min", "max"]] = {"min": "min", "max": "max", "mi": "min", "ma": "max"}
# An x with nothing after it to multiply by, or Avrae's e with its faces.
_EXPLODING_LETTER = re.compile(
    r"xo(?![a-z_])|xo(?=k|d[hl]|cs|m[ia])|e(?=[0-9<>=])|x(?=k[hl0-9]|k\b|d[hl](?![a-z])|cs(?![a-z])"
    r"|m(?:in|ax|i|a)[0-9]|\s*+(?:$|[)},;*/<>=≥≤]|(?:then|else|and|or)\b))"
)


def with_modifiers(reader: Reader, pool: Pool) -> Pool:
    """The dice just read, with the modifiers that follow them."""
    if not (starts_modifier(reader) or _exploding_letter(reader)):
        return pool
    reroll = rerolls(reader)
    explode = _explode(reader, pool.at)
    clamps = []
    while found := clamp(reader):
        clamps.append(found)
    may_grow = explode is not None and not explode.into_same_die
    keeps = _keeps(reader, pool.at, fixed_count(pool), may_grow)
    pool = with_explosion(replace(pool, reroll=reroll, clamps=tuple(clamps), keeps=keeps), explode)
    may_explode_kept = keeps and not (explode or clamps or reader.sees("!="))
    if may_explode_kept and (last := _explode(reader, pool.at)):
        pool = replace(pool, later=(last._replace(reroll=reroll),))
    return replace(pool, counted=count(reader))


def with_choosing(reader: Reader, group: Group) -> Group:
    """A group, with the keeps, drops and count that follow it."""
    if starts_modifier(reader) and reader.next in "rm!" and not reader.sees("!="):
        reader.fail("A group can only keep, drop or count. Put this on the dice inside it.")
    keeps = _keeps(reader, group.at, len(group.members), may_grow=False)
    return replace(group, keeps=keeps, counted=count(reader))


def fixed_count(pool: Pool) -> int | None:
    """The number of dice, if it is written as a number. A constant may be moved by a slider."""
    return (
        pool.how_many.value
        if isinstance(pool.how_many, Number) and not pool.how_many.name
        else None
    )


def starts_modifier(reader: Reader) -> bool:
    """After a space, a word such as "radiant" is not one."""
    if reader.next not in ("r", "!", "m", "k", "d", "c"):
        return False
    return reader.next == "!" or reader.touching or is_modifiers(reader.word)


def keep(reader: Reader) -> Keep | None:
    if not starts_modifier(reader):
        return None
    named = next((word for word in _KEEPS if reader.take(word)), None)
    # After a space, a bare d starts another roll, as in "d4 d6".
    if not named and reader.touching and reader.take("d"):
        named = "dl"
    if not (named or reader.take("k")):
        return None
    at = reader.at
    is_given = reader.at_digit or (reader.at_constant and reader.next != "x")
    if (number := reader.constant("") if is_given else 1) < 0:
        reader.fail("The number of dice to keep or drop is negative. Make it 0 or more.", at)
    return Keep(*_KEEPS[named or "kh"], number)


def clamp(reader: Reader) -> Clamp | None:
    if not starts_modifier(reader) or (not reader.touching and reader.match(_CALL)):
        return None
    word = next((word for word in _BOUNDS if reader.take(word)), None)
    if word is None:
        return None
    return Clamp(_BOUNDS[word], reader.constant(f"Give a number, as in 4d6{word}3."))


_CALL = re.compile(r"m(?:ax|in)\([^()]*,")


def condition(reader: Reader, example: str) -> Condition:
    test = reader.test() or "="
    return Condition(test, reader.constant(f"Say which faces, as in {example}."))


def names_faces(reader: Reader) -> bool:
    """Whether a condition touches the modifier just read. A bot's >> or << is a count."""
    if reader.sees(">>") or reader.sees("<<"):
        return False
    return reader.touching and (reader.at_digit or reader.next in tuple("<>=≥≤≠("))


def rerolls(reader: Reader) -> Reroll | None:
    if reader.next != "r" or not starts_modifier(reader):
        return None
    word = next((word for word in ("ro", "rr") if reader.take(word)), None)
    if word is None:
        reader.fail(
            "Dice tools disagree about r. Write ro to reroll once, "
            "or rr to reroll until it no longer matches."
        )
    example = f"2d6{word}1 or 2d6{word}<=2"
    on = condition(reader, example)
    while word == "rr" and reader.take(word):
        on = either(reader, on, condition(reader, example))
    return Reroll(on, once=word == "ro")


def either(reader: Reader, first: Condition, second: Condition) -> Condition:
    """The faces of two rerolls. Every throw is put to each test, so their number is limited."""
    if len(first.others) + 1 >= limits.NESTING:
        message = f"This is past the limit of {limits.NESTING} rerolls. Use a range, such as <=5."
        raise LimitError(message, "NESTING", reader.last_end - 1)
    return first._replace(others=(*first.others, second[:2]))


def _keeps(reader: Reader, start: int, dice: int | None, may_grow: bool) -> tuple[Keep, ...]:
    keeps: list[Keep] = []
    while True:
        at = reader.at
        if not (found := keep(reader)):
            return tuple(keeps)
        keeps.append(found)
        if dice is None:
            continue
        number, written = found.dice, reader.since(at)
        if written.rstrip("0123456789") == "d" and number >= dice:
            reader.fail(
                f"This cannot drop {number:,} dice of {dice:,}. To roll for the number of "
                f"dice, write ({reader.since(start, at)})d{number}.",
                at,
                reader.with_change(start, at, f"({reader.typed[start:at]})"),
            )
        if number > dice and not may_grow:
            verb = "keep" if found.keeps else "drop"
            reader.fail(f"This cannot {verb} {number:,} dice of {dice:,}. Roll more.", at)
        dice = dice if may_grow else kept_ranks((found,), dice)[1]


def count(reader: Reader) -> Condition | None:
    is_counted = starts_modifier(reader) and reader.take("cs")
    counted = condition(reader, "7d6cs>=5") if is_counted else None
    if starts_modifier(reader) and not reader.sees("!=") and reader.next != "d":
        reader.fail(f"{ORDER}, with one reroll, explode or count at most. Move or remove this.")
    return counted


def _exploding_letter(reader: Reader) -> str:
    found = reader.match(_EXPLODING_LETTER) if reader.touching else None
    return found[0] if found else ""


def _explode(reader: Reader, start: int) -> Explode | None:
    at = reader.at
    if letter := _exploding_letter(reader):
        reader.take(letter)
        on = condition(reader, f"d10{letter}>=9") if names_faces(reader) else None
        return Explode(on, into_same_die=False, once=letter == "xo")
    if (reader.sees("!=") and not reader.touching) or not reader.take("!"):
        return None
    into_same_die = not (reader.sees("!=") and not reader.touching) and reader.take("!")
    penalty = int(reader.touching and reader.take("p"))
    if not names_faces(reader):
        return Explode(None, into_same_die, penalty=penalty)
    is_ambiguous = reader.next == "=" and not reader.sees("==") and not penalty
    if is_ambiguous:
        dice, unequal = reader.since(start), reader.since(start, reader.last_end - 1)
        reader.take("=")
        face = reader.number("") if reader.at_digit else 4
        reader.fail(
            f"This could mean two things. Write {dice}{face} to explode on {face}, "
            f"or {unequal} != {face} to test that the total is not {face}.",
            at,
        )
    return Explode(condition(reader, "d10!>=9"), into_same_die, penalty=penalty)
