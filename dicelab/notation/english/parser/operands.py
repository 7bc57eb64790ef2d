"""Which dice a step belongs to. It is the last ones, even from beyond a bonus: "3d6+6 drop 1"."""

import re
from collections.abc import Callable

from dicelab.notation.english.parser import dice, hands, keeping, lists, steps
from dicelab.notation.english.parser.lexicon import (
    ADVANTAGE,
    AT_DICE,
    DROP,
    END,
    HIGH,
    JOINER,
    KEEP,
    LOW,
    NOTATION_DICE,
    NUMBER,
    REROLL,
    ROLL,
    ROLLED,
)
from dicelab.notation.english.parser.word_reader import Modifiable, Operand, WordReader, tentative
from dicelab.notation.tree.nodes import Group, Node, Pool, Sum

_NO_STEP = r"(?:add|(?:subtract|multiply)(?! th)|divide|ask|round|plus|minus|is|given|until)\b"
_COMBINATIONS = {
    f"(?:{KEEP} |find )?(?:the |their )?difference(?! (?:of|between))": "difference",
    f"subtract(?:ing)? the {LOW} from the {HIGH}": "difference",
    f"(?:{KEEP} |find )?(?:the |their )?product(?! of)": "product",
    "multiply (?:them|the (?:numbers|scores))(?: together)?(?! by)|multiplied together": "product",
}


def take_step(reader: WordReader) -> bool:
    is_ended = reader.at_own_comma or (reader.place == "test" and reader.peek("then"))
    if is_ended or not (reader.operands and reader.next) or (reader.touching and reader.word):
        return False
    return _step(reader) is not None


@tentative
def _step(reader: WordReader) -> Operand | None:
    before, operand = reader.last_end, reader.operands[-1]
    joiner, is_bracketed = reader.eat(JOINER), reader.eat(r"\((?=\s*+[a-z0-9])")
    reader.eat("with|w/|at|using|where")
    start = reader.at
    if word := reader.eat(rf"{ADVANTAGE}(?:\.(?= \S))?" + r"\s*+\)" * bool(is_bracketed)):
        return _advantage(reader, word, before)
    is_after_a_test = re.search("[<>=]", reader.text[operand.end : before])
    if is_after_a_test and not reader.peek(f"{REROLL}|{KEEP}|{DROP}"):
        return None  # "5d10 >= 8, exploding" is more likely a count than a test of the total
    if isinstance(operand.now, Pool | Sum) and reader.is_total(operand.now) and joiner:
        return None  # "the sum of 4d6 drop 1" goes on with its dice, but not "add them up, drop 1"

    def check() -> None:
        _check_no_other_dice(reader, operand, before, start)

    new = _repeats(reader, operand, before) or _changed(reader, operand.now, joiner, check)
    while new and is_bracketed and not reader.eat(r"\)"):
        new = _changed(reader, new, reader.eat(JOINER), check)
    has_bonus = re.search(
        "[-+*/]|plus|minus", reader.text[operand.steps_end or operand.end : before]
    )
    is_now_counted = getattr(new, "counted", None) != getattr(operand.now, "counted", None)
    if new is None or (has_bonus and is_now_counted):  # the bonus could be for each die
        return None
    check()
    reader.check_size(new)
    operand.now, operand.steps_end = new, reader.last_end
    return operand


def _changed(reader: WordReader, now: Node, joiner: str, check: Callable[[], None]) -> Node | None:
    """`check` asks which dice are meant, before a keep can find too few among the last."""
    start = reader.at
    if isinstance(lists.as_added(now), Sum) and reader.is_at(rf"(?!{_NO_STEP})\w"):
        now = lists.as_dice(reader, lists.as_added(now), start)
    if new := hands.step(reader, now):
        return new
    if not isinstance(now, Modifiable):
        return None
    if word := reader.eat_one(_COMBINATIONS):
        rolls: list[Node] = list(now.members) if isinstance(now, Group) and not now.keeps else [now]
        return lists.combined(reader, word, rolls, start)
    if how := _choosing(reader, now):
        check()
        return keeping.chosen(reader, now, how)
    return steps.step(reader, now, is_later="then" in joiner)


@tentative
def _choosing(reader: WordReader, now: Modifiable) -> keeping.Choosing | None:
    if reader.peek("(?:min|max)(?:imum)?"):
        return None  # "3d6 max" may be the greatest total
    # The "low" of "d20 - low" is a constant.
    how = keeping.choosing(reader, may_subtract=keeping.dice_left(now) != 1)
    reader.eat(f"of (?:them|these|those|the (?:dice|rolls|{NUMBER}))")
    has_own_dice = reader.is_at(rf"(?:out )?(?:of|from|for|among)\b|{NOTATION_DICE}")
    return how if how and not has_own_dice and (how.verb or not now.keeps) else None


@tentative
def _times(reader: WordReader) -> int | None:
    reader.eat(f"{ROLL}|(?:is |are )?{ROLLED}")
    if times := reader.eat_one({"twice": 2, "thrice": 3}):
        return times
    count = reader.amount()
    return count if reader.eat(rf"times(?!\s*+(?:{NUMBER}|{AT_DICE}|\())") else None


def _repeats(reader: WordReader, operand: Operand, before: int) -> Node | None:
    start = reader.at
    if (count := _times(reader)) is None:
        return None
    words, end = reader.said(start), reader.last_end
    typed, has_bonus = (
        reader.said(operand.start, before),
        re.search("[-+*/]", reader.text[operand.end : before]),
    )
    # Players write "d20 twice" for the better of two, and teachers "a die twice" for their total.
    is_plain = dice.is_one_die(operand.now) and not re.search(NOTATION_DICE, typed.lower())
    says_what_for = reader.peek(rf"{JOINER}\(?(?:{KEEP}|drop|count(?:ing)?|add|sum|{END})")
    whole = f"({typed}) {words}" if has_bonus else f"{typed} {words}"
    if has_bonus and says_what_for:
        edit = "Yes, all of it", operand.start, end, whole
        reader.ask(f"Is all of {typed} rolled again? Put brackets round what is.", start, edit)
    if has_bonus or not (says_what_for or is_plain):
        reader.ask(
            f"“{words}” is not dice notation on its own. What is done with the rolls?",
            start,
            ("Add them up", operand.start, end, f"{whole}, add them up"),
            ("Keep the highest", operand.start, end, f"{whole}, keep the highest"),
        )
    return dice.repeated(reader, operand.now, count, operand.start)


def _advantage(reader: WordReader, word: str, before: int) -> Operand:
    """Among several dice it is the d20's, as in "d20 + d4 with advantage"."""
    twenties = [
        each
        for each in reader.operands
        if isinstance(each.now, Pool) and each.now.die == keeping.D20 and not each.now.keeps
    ]
    operand = (twenties or reader.operands)[-1]
    if len(twenties) != 1:
        _check_no_other_dice(reader, operand, before, before)
    if not twenties and "d20" in reader.text[: operand.start]:
        reader.ask(f"Which die has the {word}? Put “with {word}” straight after it.", before)
    end = operand.steps_end or operand.end
    between = reader.typed[operand.end : end], reader.typed[end:before]
    operand.now = keeping.with_advantage(reader, operand.now, word, operand.start, *between)
    return operand


def _check_no_other_dice(reader: WordReader, operand: Operand, before: int, start: int) -> None:
    """Does the step of "2d6 + 2d8 drop lowest" look at two dice, or at four?"""
    others = [
        each
        for each in reader.operands
        if each is not operand
        and isinstance(each.now, Pool)
        and each.now.is_plain
        and not re.search("[<>=]", reader.text[each.end : operand.start])
    ]
    if not others or operand.now is not operand.read:
        return
    last, step, end = reader.said(operand.start, operand.end), reader.said(before), reader.last_end
    bonus, whole = reader.typed[operand.end : before], reader.said(others[0].start, operand.end)
    edits = [(f"Only {last}", operand.start, end, f"({last} {step}){bonus}")]
    if len(whole.split("+")) == len(reader.operands) and not re.search(r"[-*/(]", whole):
        edits.append(("All the dice", others[0].start, end, f"(({whole}) {step}){bonus}"))
    question = f"Is “{reader.said(start)}” about {last} alone, or about all the dice?"
    reader.ask(question, start, *edits)
