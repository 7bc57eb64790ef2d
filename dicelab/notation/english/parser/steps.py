"""What is done to each die: "reroll 1s", "sixes roll again", "treat 1s as 2s", "count 8s"."""

from dataclasses import replace

from dicelab.notation.english.parser.faces import FaceSet, are_on, condition, die_of, faces
from dicelab.notation.english.parser.keeping import dice_left
from dicelab.notation.english.parser.lexicon import (
    AT_ROLL,
    DROP,
    EXPLODE,
    NUMBER,
    REROLL,
    ROLL,
    ROLLED,
    any_of,
)
from dicelab.notation.english.parser.word_reader import Modifiable, WordReader, tentative
from dicelab.notation.tree.nodes import Group, Pool
from dicelab.notation.tree.steps import Clamp, Condition, Explode, Failing, Reroll
from dicelab.notation.tree.walk import with_explosion

Change = Reroll | Explode | Clamp
Scoring = Condition | Failing

_ON = "(?:on|for|if|when|at|with)"
_ONCE = "(?:only |just )?(?:once|one time)(?: only| each)?"
_ONLY_ONCE = rf"(?:,\s*+)?(?:but )?{_ONCE}|\({_ONCE}\)"
_UNTIL = any_of(
    "until (?:it|they) (?:shows?|is|are) something else|until (?:it is|it's|they are|they're) not",
    r"for\s*+ever|indefinitely|infinitely|repeatedly|always|continuously|every time",
)
_AGAIN = f"{ROLL} (?:it |them )?again|(?:are|is) {ROLLED} again"
_AND_ADD = r"(?:,\s*+)?and (?:are |is )?add(?:s|ed|ing)?+(?: it| them| on)?+"
_AND_ADD += f"(?! (?:up|together|{NUMBER}|{AT_ROLL}))"
_EXTRA_DIE = any_of(
    rf"(?:{ROLL}|add) (?:an extra|an additional|another|one more) die(?= (?:{_ON}|\())",
    "throw again and add to the same die",
)
_TOP_FACE = "(?:each |the |its )?(?:top|max(?:imum)?|highest)(?: result| face)?"
_SUCCESS = "(?:success(?:es)?|hits?)"
_THRESHOLD = any_of(
    rf"(?:{_SUCCESS}|succeed(?:s|ing)?|hitting|wound(?:s|ing))(?: (?:{_ON}|are|is)|\s*+(?=[<>=]))",
    "(?:target(?: number)?|tn|difficulty)(?: of| is)?|needing",
)


def step(reader: WordReader, dice: Modifiable, is_later: bool) -> Modifiable | None:
    """Steps take the usual order, reroll then explode then keep, unless this one `is_later`."""
    parts = _reroll, _explosion, _roll_again, _clamp, _count, _failure, _faces_first
    found = next(filter(None, (read(reader, dice) for read in parts)), None)
    if isinstance(found, Scoring):
        is_failure = isinstance(found, Failing)
        if dice.failing if is_failure else dice.counted:
            reader.fail("These dice are counted already. Name all the faces at once.", dice.at)
        return (
            replace(dice, failing=found)
            if isinstance(found, Failing)
            else replace(dice, counted=found)
        )
    return found and changed(reader, dice, found, is_later)


def changed(
    reader: WordReader, dice: Modifiable, new: Change, is_later: bool = False
) -> Modifiable:
    if isinstance(dice, Group):
        pools = [each for each in dice.members if isinstance(each, Pool)]
        if len(pools) < len(dice.members) or (isinstance(new, Explode) and not new.into_same_die):
            reader.fail("Say this of each kind of die, as in “(d6 exploding) + d8”.", dice.at)
        return replace(dice, members=tuple(changed(reader, p, new, is_later) for p in pools))
    reader.check_length(len(dice.steps))
    if (is_later and dice.steps) or (isinstance(new, Clamp) and dice.later):
        return replace(dice, later=(*dice.later, new))
    if isinstance(new, Clamp):
        return replace(dice, clamps=(*dice.clamps, new))
    return _rerolled(reader, dice, new) if isinstance(new, Reroll) else _exploded(reader, dice, new)


def _rerolled(reader: WordReader, pool: Pool, new: Reroll) -> Pool:
    if old := pool.reroll:
        if old.once != new.once:
            reader.fail("Use one kind of reroll: once, or until the face changes.", pool.at)
        new = new._replace(on=old.on._replace(others=(*old.on.others, new.on[:2], *new.on.others)))
        reader.check_length(len(new.on.others))
    later = (
        each._replace(reroll=new) if isinstance(each, Explode) else each for each in pool.later
    )
    return replace(pool, reroll=new, later=tuple(later))


def _exploded(reader: WordReader, pool: Pool, new: Explode) -> Pool:
    if any(isinstance(each, Explode) for each in pool.steps):
        reader.fail("These dice explode already. Name all the faces at once.", pool.at)
    return with_explosion(pool, new._replace(reroll=None))


def _which(reader: WordReader, dice: Modifiable, example: str) -> Condition:
    if not (found := faces(reader)):
        reader.fail(f"Say which faces, as in “{example}”.")
    return condition(reader, found, die_of(dice))


def _reroll(reader: WordReader, dice: Modifiable) -> Change | Scoring | None:
    start = reader.at
    if not reader.eat(REROLL):
        return None
    is_once = reader.eat(_ONCE)
    reader.eat(_ON)
    on = _which(reader, dice, "reroll 1s")
    if reader.eat(_AND_ADD):
        return _exploding(reader, dice, on)._replace(once=bool(is_once))
    return Reroll(on, once=True) if is_once else _how_often(reader, on, start)


def _how_often(reader: WordReader, on: Condition, start: int) -> Reroll:
    if reader.eat(_ONLY_ONCE):
        return Reroll(on, once=True)
    if not reader.eat(_UNTIL):
        note = f"“{reader.said(start)}” is taken to go on until the die shows something else."
        reader.offer(note, ("Reroll only once", reader.last_end, reader.last_end, " once"))
    return Reroll(on, once=False)


def _explosion(reader: WordReader, dice: Modifiable) -> Change | Scoring | None:
    if not (words := reader.eat(f"{_EXTRA_DIE}|{EXPLODE}(?: dice| die)?")):
        return None
    is_rerolled = reader.eat(r"\(rerolled in the same way\)")
    has_penalty = reader.eat(r"\(less 1\)") or words == "penetrating"
    if reader.eat(_ON):
        on = None if reader.eat(_TOP_FACE) else _which(reader, dice, "exploding on 9 or 10")
    else:
        found = None if reader.next == "-" else faces(reader)
        on = found and condition(reader, found, die_of(dice))
    return _exploding(reader, dice, on)._replace(
        into_same_die=words.startswith(("compound", "throw again")),
        penalty=int(bool(has_penalty)),
        reroll=dice.reroll if is_rerolled and isinstance(dice, Pool) else None,
    )


def _roll_again(reader: WordReader, dice: Modifiable) -> Change | Scoring | None:
    start = reader.at
    if not reader.eat(_AGAIN):
        return None
    is_added = reader.eat(_AND_ADD)
    reader.eat(_ON)
    at = reader.at
    on = _which(reader, dice, "roll again on a 6")
    return (
        _exploding(reader, dice, on)
        if is_added
        else _again(reader, dice, on, start, reader.said(at))
    )


def _again(reader: WordReader, dice: Modifiable, on: Condition, start: int, which: str) -> Explode:
    """Only of the top face does "roll again" nearly always mean that the new roll is added."""
    die, end = die_of(dice), reader.last_end
    if not (reader.eat(_AND_ADD) or (die and on.matches(die.highest))):
        reader.ask(
            "Is the new roll added to the old one, or does it replace it?",
            start,
            ("It replaces it", start, end, f"reroll {which}"),
            ("It is added", start, end, f"exploding on {which}"),
        )
    return _exploding(reader, dice, on)


def _exploding(reader: WordReader, dice: Modifiable, on: Condition | None) -> Explode:
    if (die := die_of(dice)) and on == Condition("=", die.highest):
        on = None
    is_once, most = bool(reader.eat(_ONLY_ONCE)), None
    if reader.eat(r"\(at most(?= [\w,]++ in all\))"):
        most = reader.any_number()
        reader.eat(r"in all\)")
        reader.check_length(most or 0)
    reader.eat(_UNTIL)
    return Explode(on, into_same_die=False, once=is_once, most=most)


@tentative
def _clamp(reader: WordReader, dice: Modifiable) -> Change | Scoring | None:
    found = faces(reader) if reader.eat("(?:treat|count)(?:ing)?") else None
    return _treated(reader, dice, found) if found and reader.eat("as") else None


def _treated(reader: WordReader, dice: Modifiable, found: FaceSet) -> Clamp | None:
    new, die = faces(reader), die_of(dice)
    match new:
        case FaceSet(parts=(Condition("=", value),), words=()):
            on = condition(reader, found, die)
        case _:
            return None
    if die and on.test == "=" and not on.others:
        on = on._replace(test={die.lowest: "<=", die.highest: ">="}.get(on.value, "="))
    floors = Condition("<", value), Condition("<=", value - 1), Condition("<=", value)
    ceilings = Condition(">", value), Condition(">=", value + 1), Condition(">=", value)
    if on not in floors + ceilings:
        reader.fail(
            "Faces can be raised to a floor, as in “treat 1s and 2s as 3s”, or lowered to a "
            "ceiling. For other changes list them, as in “a die with faces 6, 2, 3, 4, 5 and 6”.",
            found.at,
        )
    return Clamp("min" if on in floors else "max", value)


@tentative
def _count(reader: WordReader, dice: Modifiable) -> Change | Scoring | None:
    verb = reader.eat("count(?:s|ing)?(?: the number of| how many(?: are)?)?|how many(?: are)?")
    is_threshold = reader.eat(_THRESHOLD)
    if not (found := faces(reader) if verb or is_threshold else None) or found.words:
        return None
    reader.eat(f"as (?:a )?{_SUCCESS}")
    die, first = die_of(dice), found.parts[0]
    test, face = first[:2] if isinstance(first, Condition) else ("", 0)
    if is_threshold and (dice_left(dice) == 1 or (die and not are_on(found, die))):
        return None  # a number for the total to reach
    if is_threshold and test == "=" and len(found.parts) == 1 and not (die and face == die.lowest):
        return Condition(">=", face)  # a hit "on 4s" is one on 4 or more
    return condition(reader, found, die)


@tentative
def _failure(reader: WordReader, dice: Modifiable) -> Change | Scoring | None:
    verb = reader.eat("(?:take away|subtract|minus) (?:1|one) for|score|subtract(?= each)")
    if not (found := faces(reader) if verb else None) or found.words:
        return None
    on = condition(reader, found, die_of(dice))
    if verb == "score":
        return Failing(on, "minus one") if reader.eat("as -1") else None
    if verb == "subtract":
        return Failing(on, "minus face") if reader.eat("instead") else None
    return Failing(on, "one less")


@tentative
def _faces_first(reader: WordReader, dice: Modifiable) -> Change | Scoring | None:
    """As in "sixes explode"."""
    start, is_dropped = reader.at, reader.eat(DROP)
    if reader.next == "-" or not (found := faces(reader)):
        return None
    which = reader.said(found.at)

    def on() -> Condition:
        return condition(reader, found, die_of(dice))

    if is_dropped and found.is_plural:
        question = f"Are the {which} rolled again? If they count as nothing, list the die's faces."
        reader.ask(question, start, ("Roll them again", start, reader.last_end, f"reroll {which}"))
    if is_dropped:
        return None
    if reader.eat(f"(?:are |is |gets? ){'?' * found.is_plural}{REROLL}"):
        return _how_often(reader, on(), start)
    if word := reader.eat(EXPLODE):
        return _exploding(reader, dice, on())._replace(into_same_die=word.startswith("compound"))
    if reader.eat(_AGAIN):
        return _again(reader, dice, on(), start, which)
    if reader.eat(f"(?:is an?|are|counts? as(?: an?)?|as) {_SUCCESS}|succeeds?|to succeed"):
        return on()
    if reader.eat("counts? as|(?:are|is) treated as|becomes?"):
        return _treated(reader, dice, found)
    if dice.counted and reader.eat(
        f"(?:cancel|subtract)s?(?: an?| one)?(?: {_SUCCESS})?(?! [0-9])"
    ):
        return Failing(on(), "one less")
    return None
