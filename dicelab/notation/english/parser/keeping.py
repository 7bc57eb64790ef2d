"""Which dice count: "drop the two lowest", "best 2", "the middle one", "with advantage"."""

import re
from dataclasses import replace
from typing import NamedTuple

from dicelab.notation.english import idioms
from dicelab.notation.english.parser.faces import PLURAL_ENDING
from dicelab.notation.english.parser.lexicon import (
    A_DIE,
    DROP,
    END,
    HIGH,
    KEEP,
    LOW,
    MIDDLE,
    NUMBER,
)
from dicelab.notation.english.parser.word_reader import Modifiable, WordReader, tentative
from dicelab.notation.parser.modifiers import fixed_count
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import BestRerolls, Die, Draw, Group, Node, Number, Pool, Stretch
from dicelab.notation.tree.steps import Explode, Keep, kept_ranks
from dicelab.notation.tree.walk import with_keep

D20 = Die((Stretch(1, 20),))
_ENDS = {HIGH: "highest", LOW: "lowest", MIDDLE: "middle"}
_PASSED = {"(?:second|2nd)-?": 1, "(?:third|3rd)-?": 2, "(?:fourth|4th)-?": 3, "(?:fifth|5th)-?": 4}
_BEFORE_AN_END = rf"(?=\s*+(?:the )?(?:{NUMBER} )?{END}\b)"


class ChosenEnd(NamedTuple):
    end: str  # highest, lowest or middle; "" if it was not said
    dice: int
    passed: int = 0  # so many from that end, as "the second highest" passes one


class Choosing(NamedTuple):
    verb: str
    keeps: bool
    parts: tuple[ChosenEnd, ...]
    at: int
    end: int


@tentative
def choosing(reader: WordReader, may_subtract: bool = False) -> Choosing | None:
    """With `may_subtract`, "minus the lowest" drops it."""
    at = reader.at
    dropping = reader.eat(DROP + f"|(?:minus|less|-){_BEFORE_AN_END}" * may_subtract)
    verb = dropping or reader.eat(f"{KEEP}|(?:sum|add|total|count)(?: up| of)?{_BEFORE_AN_END}")
    reader.eat("only|just")
    if not ((first := _part(reader)) and (verb or first.end)):
        return None
    parts = (first, second) if (second := _other_end(reader, first)) else (first,)
    return Choosing(verb, not dropping, parts, at, reader.last_end)


@tentative
def _other_end(reader: WordReader, first: ChosenEnd) -> ChosenEnd | None:
    second = _part(reader) if reader.eat(r"(?:,\s*+)?(?:and|&)|/|,") else None
    return second if second and {first.end, second.end} == {"highest", "lowest"} else None


def _part(reader: WordReader) -> ChosenEnd | None:
    reader.eat("the")
    passed = reader.eat_one(_PASSED) or 0
    reader.eat("single")
    dice, end = None if passed else reader.amount(), reader.eat_one(_ENDS) or ""
    if dice is None and end and not reader.is_at(f"{NUMBER} times(?! {NUMBER})"):
        dice = reader.amount()
    if (dice is None and not end) or reader.peek(PLURAL_ENDING):  # "drop 1s" is about faces
        return None
    if passed and (dice not in (None, 1) or end not in ("highest", "lowest")):
        return None
    reader.eat(f"{A_DIE}|ones?" if end else "dice|die")
    return ChosenEnd(end, 1 if dice is None else dice, passed)


def chosen(reader: WordReader, dice: Modifiable, how: Choosing) -> Node:
    first = how.parts[0]
    if first.end == "middle":
        return _middle(reader, dice, first.dice, how)
    if not first.end:
        usual, other = ("highest", "lowest") if how.keeps else ("lowest", "highest")
        verb = "keep" if how.keeps else "drop"
        edit = f"{verb.capitalize()} the {other} instead", how.at, how.end
        note = f"“{reader.said(how.at, how.end)}” is taken to {verb} the {usual}."
        reader.offer(note, (*edit, f"{verb} the {other} {first.dice}"))
        return _kept(reader, dice, Keep(how.keeps, how.keeps, first.dice), how)
    if any(part.passed for part in how.parts):
        if not how.keeps or how.parts[1:]:
            reader.fail("Drop dice from the top or the bottom, or keep one in between.", how.at)
        dice = _kept(reader, dice, Keep(False, first.end == "highest", first.passed), how)
    if how.keeps and how.parts[1:]:
        counts = {part.end: part.dice for part in how.parts}
        _kept(reader, dice, Keep(True, True, sum(counts.values())), how)  # are there enough?
        return idioms.both_ends(dice, counts["highest"], counts["lowest"])
    for part in how.parts:
        dice = _kept(reader, dice, Keep(how.keeps, part.end == "highest", part.dice), how)
    return dice


def dice_left(dice: Node) -> int | None:
    """How many there are after the keeps so far, if that is always the same."""
    if isinstance(dice, Group):
        return kept_ranks(dice.keeps, len(dice.members))[1]
    if isinstance(dice, Draw):
        return fixed_value(dice.how_many)
    if isinstance(dice, BestRerolls):
        return dice_left(dice.pool)
    if not isinstance(dice, Pool) or (count := fixed_count(dice)) is None:
        return None
    if any(isinstance(step, Explode) and not step.into_same_die for step in dice.steps):
        return None
    return kept_ranks(tuple(step for step in dice.steps if isinstance(step, Keep)), count)[1]


def _kept(reader: WordReader, dice: Modifiable, keep: Keep, how: Choosing) -> Modifiable:
    left = dice_left(dice)
    # The dialects allow what is refused here, so their read-backs must be accepted.
    is_read_back = reader.text[: how.at + 8].endswith((", keep the", ", drop the"))
    if left == 1 and not (dice.keeps or is_read_back):
        reader.fail("There is only one die to choose from. Roll more, as in 2d20.", how.at)
    if left is not None and keep.dice > left:
        fault = f"This cannot {'keep' if keep.keeps else 'drop'} {keep.dice:,} dice of {left:,}."
        if not is_read_back:
            reader.fail(f"{fault} Roll more.", how.at)
        reader.offer(f"{fault} It takes all that there are.")
    return with_keep(dice, keep)


def _middle(reader: WordReader, dice: Modifiable, count: int, how: Choosing) -> Node:
    if (left := dice_left(dice)) is None:
        reader.fail(
            "The number of dice varies, so they have no middle. Drop from each end.", how.at
        )
    if left <= count:
        reader.fail(f"The middle {count:,} of {left:,} leaves no choice. Roll more dice.", how.at)
    each_side, is_uneven = divmod(left - count, 2)
    if is_uneven:
        reader.ask(
            f"{left:,} dice have no middle {count:,}, since one side would have more. Which do you "
            "mean? Say how many of the highest to drop, and how many of the lowest.",
            how.at,
        )
    if not how.keeps:
        return idioms.both_ends(dice, each_side, each_side)
    return with_keep(with_keep(dice, Keep(False, True, each_side)), Keep(False, False, each_side))


def with_advantage(
    reader: WordReader, dice: Node, word: str, start: int, steps: str = "", bonus: str = ""
) -> Node:
    """The phrase runs from `start` to here. `steps` and `bonus` stand between dice and word."""
    is_high = not word.startswith("dis")
    keep = Keep(True, is_high, 1)
    if not isinstance(dice, Pool) or dice.keeps or dice.later or dice.counted:
        reader.fail("Advantage goes with plain dice, as in “d20 with advantage”.", start)
    if dice.how_many == Number(1) and dice.explode:
        return Pool(Number(2), dice, keeps=(keep,), at=dice.at, end=dice.end)
    # 2d20 is the two dice of an advantage, written out.
    if dice.how_many == Number(1) or (dice.how_many, dice.die) == (Number(2), D20):
        return replace(dice, how_many=Number(2), keeps=(keep,))
    typed = reader.said(dice.at, dice.end)
    better, worse = ("highest", "lowest") if is_high else ("lowest", "highest")
    options = {
        "Roll them all twice": f"{f'({typed}{steps})' if steps else typed} twice, keep the {better}"
    }
    if (count := fixed_count(dice)) and (written := re.match(NUMBER, typed.lower())):
        more = f"{count + 1}{typed[written.end() :]}"
        options[f"Roll one more, drop the {worse}"] = f"{more}{steps} drop the {worse}"
    if count == 2:
        options[f"Keep the {better} die"] = f"{typed}{steps} keep the {better}"
    return reader.ask(
        f"Games differ about {'' if is_high else 'dis'}advantage on several dice. Is the whole "
        "roll made twice, or is there one more die?",
        start,
        *((label, start, reader.last_end, f"({new}){bonus}") for label, new in options.items()),
    )
