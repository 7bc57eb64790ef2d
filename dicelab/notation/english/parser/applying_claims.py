"""A claim put to a roll. Whether it is about the total or the dice depends on both."""

import re
from contextlib import nullcontext
from dataclasses import replace
from typing import NamedTuple, NoReturn

from dicelab.notation.english import idioms
from dicelab.notation.english.parser import counting, dice, faces, hands, keeping, lists
from dicelab.notation.english.parser.claims import (
    ALL,
    AT_LEAST_ONE,
    FULL_HOUSE,
    ONE_OF_EACH,
    Alike,
    Claim,
    Count,
    Counts,
    Total,
)
from dicelab.notation.english.parser.faces import FaceSet
from dicelab.notation.english.parser.lexicon import (
    DRAW,
    NUMBER,
    ROLL,
    ROLLED,
    THROWS,
    phrase,
    plural,
)
from dicelab.notation.english.parser.word_reader import Edit, Modifiable, WordReader
from dicelab.notation.english.wording.subjects import in_few_words
from dicelab.notation.tree.nodes import (
    Ask,
    BestRerolls,
    Comparison,
    Definition,
    Draw,
    Face,
    Logic,
    Name,
    Node,
    Number,
    Pool,
    Rule,
    signed_terms,
)
from dicelab.notation.tree.steps import Condition
from dicelab.notation.tree.walk import has_dice, pools_in, replaced

_AROUND_DICE = re.compile(
    rf"(?i)^(?:(?:i|you|we)\s++)?(?:{ROLL}|{DRAW}(?=\s++\S++\s++cards?\b))\s++"
    rf"|\s++(?:is|are)\s++(?:{ROLLED}|drawn|dealt)$"
)
IT, THE_DICE = "it", "the dice"  # the subjects of a clause about dice that were named earlier


class Subject(NamedTuple):
    roll: Node
    typed: str

    @property
    def is_repeated(self) -> bool:
        """Whether it is one throw made again and again, rather than dice thrown together."""
        said_so = phrase(rf"{NUMBER} {THROWS}|.* (?:times|twice)$").match(self.typed.lower())
        return bool(said_so) and isinstance(self.roll, Pool) and self.roll.is_plain

    @property
    def name(self) -> str:
        return _AROUND_DICE.sub("", self.typed)


def applied(reader: WordReader, claim: Claim, subject: Subject, may_count: bool = False) -> Node:
    """With `may_count`, a bare face asks how many dice show it."""
    what = claim.what
    if isinstance(what, Total):
        return _of_the_total(reader, claim, what, subject, may_count)
    if isinstance(draw := subject.roll, Draw) and draw.how_many == Number(1):
        how_many = what.how_many if isinstance(what, Count) else ALL
        if how_many and how_many[1] not in (0, 1):
            reader.fail("Say how many are drawn, as in “draw 2 from a bag of …”.", claim.at)
    if isinstance(what, Counts):
        return _of_several_counts(reader, claim, what, subject)
    if isinstance(what, Alike):
        if not (subject.is_repeated and what.dice):
            return _matching(reader, what, subject.roll, claim.at)
        what = Count(AT_LEAST_ONE, what)
    if isinstance(what.what, Alike) and not subject.is_repeated:
        if what.how_many not in (AT_LEAST_ONE, ("", 1)):
            return _of_several_sets(reader, claim, what, what.what, subject)
        return _matching(reader, what.what, subject.roll, claim.at)
    return _of_a_count(reader, claim, what, subject)


def _of_the_total(
    reader: WordReader, claim: Claim, total: Total, subject: Subject, may_count: bool
) -> Node:
    roll = subject.roll
    if total.of == "successes" and not getattr(roll, "counted", None):
        reader.fail("Say what a success is, as in “10 dice hitting on 4+”.", claim.at)
    if total.of == "successes" and total.is_bare and getattr(total.test, "test", "") == "=":
        _offer_at_least(reader, claim)
    if total.of == "natural":
        thrown = [term for _, term in signed_terms(roll) if has_dice(term)]
        if len(thrown) != 1 or not isinstance(thrown[0], Modifiable):
            reader.fail("Which dice show the natural roll? Leave the others out.", claim.at)
        roll = thrown[0]
    is_settled = total.of in ("total", "successes") or reader.is_total(roll)
    if not is_settled and (of_dice := _of_single_dice(reader, claim, total, subject, may_count)):
        return of_dice
    reader.subject_typed = subject.name
    return idioms.tested(roll, total.test)


def _of_single_dice(
    reader: WordReader, claim: Claim, total: Total, subject: Subject, may_count: bool
) -> Node | None:
    """None if the claim is about the total after all."""
    roll, found, at = subject.roll, total.faces, claim.at
    if found and (asked := _of_a_hand(reader, claim, total, found, subject)):
        return asked
    pool = lists.as_dice(reader, lists.as_added(roll), at) if " and " in subject.typed else roll
    is_plain = pool.is_plain if isinstance(pool, Pool) else pool is not roll
    if not (isinstance(pool, Modifiable) and is_plain) or keeping.dice_left(pool) == 1:
        return None
    said, of_total, of_dice = _total_or_dice(reader, claim, total)
    kinds = [pool.die] if isinstance(pool, Pool) else [each.die for each in pools_in(pool)]
    if not (found and any(faces.are_on(found, die) for die in kinds)):
        if subject.is_repeated:
            question = f"Is “{said}” the total of all the throws? If not, say what is thrown."
            reader.ask(question, at, of_total, *_other_dice(reader, found, subject))
        return None
    if subject.is_repeated and total.is_bare:
        return _of_a_count(reader, claim, Count(AT_LEAST_ONE, found), subject)
    if may_count and total.is_bare:
        reader.offer(f"This counts the dice that show {said}.", of_total)
        return counting.counted(reader, pool, found, at)
    if subject.is_repeated or total.is_bare:
        ask_total_or_dice(reader, claim, total)
    reader.offer("This is about the total of the dice.", of_dice)
    return None


def _of_a_hand(
    reader: WordReader, claim: Claim, total: Total, found: FaceSet, subject: Subject
) -> Node | None:
    """For dice that are named or drawn. "A 7 in five cards" is one of them, and not their sum."""
    roll, hand = subject.roll, reader.defined(subject.roll)
    if lists.size(reader, roll) == 1 or not reader.names.is_pool(roll):
        return None
    if not total.is_bare:
        if subject.typed != THE_DICE:
            return None
        reader.offer("This is about each of the dice.", _total_or_dice(reader, claim, total)[1])
        return _of_a_count(reader, claim, Count(ALL, found), subject)
    if isinstance(hand, Draw) and faces.are_on(found, hand.bag):
        _, of_total, _ = _total_or_dice(reader, claim, total)
        reader.offer("This asks for at least one among those drawn.", of_total)
        return _of_a_count(reader, claim, Count(AT_LEAST_ONE, found), subject)
    is_looked_into = isinstance(roll, Name) and roll.at > claim.at  # as in "a six in p"
    is_looked_into |= subject.typed in (IT, THE_DICE)
    die = faces.die_of(hand.pool if isinstance(hand, BestRerolls) else hand)
    if (is_looked_into or isinstance(hand, BestRerolls)) and (not die or faces.are_on(found, die)):
        ask_total_or_dice(reader, claim, total)
    return None


def ask_total_or_dice(reader: WordReader, claim: Claim, total: Total) -> NoReturn:
    said, of_total, of_dice = _total_or_dice(reader, claim, total)
    question = f"Is “{said}” the total of the dice, or what they show one by one?"
    reader.ask(question, claim.at, of_total, of_dice)


def _total_or_dice(reader: WordReader, claim: Claim, total: Total) -> tuple[str, Edit, Edit]:
    """The claim's words, and how to say each thing that they could mean."""
    said = re.sub("(?i)^an? (?:number )?", "", reader.said(claim.at, claim.end))
    span = claim.at, claim.end
    of_total = "Ask about the total", *span, f"a total of {said}"
    if reader.text[: claim.at].rstrip().endswith(" are"):
        return said, of_total, ("Ask about every die", *span, f"all {said}")
    is_compared = not total.is_bare and not said.lower().startswith(("even", "odd"))
    one = f"at least one result {said}" if is_compared else f"at least one {said}"
    return said, of_total, ("Ask about at least one die", *span, one)


def _other_dice(reader: WordReader, found: FaceSet | None, subject: Subject) -> list[Edit]:
    if not (found and phrase(f"{NUMBER} {THROWS}").fullmatch(subject.typed.lower())):
        return []
    end = reader.last_end
    return [(f"Each is of {each}", end, end, f" of {each}") for each in dice.able_to_show(found)]


def _of_a_count(reader: WordReader, claim: Claim, count: Count, subject: Subject) -> Node:
    pool = lists.one_pool(reader, [subject.roll], claim.at)
    said, in_all = reader.said(claim.at, claim.end), lists.size(reader, pool)
    if count.how_many is None and in_all != 1:
        reader.ask(
            f"How many {said}?",
            claim.at,
            ("At least one", claim.at, claim.end, f"at least one {said.removesuffix('s')}"),
            ("All of them", claim.at, claim.end, f"all {said}"),
        )
    test, times = count.how_many or ALL
    times = _all_of(reader, pool, claim.at) if times is None else times
    if not test and times != in_all:
        _offer_at_least(reader, claim)
    thrown = reader.defined(pool) if subject.typed == THE_DICE else pool
    if isinstance(thrown, Modifiable) and thrown.keeps:
        reader.offer("This looks only at the dice that are kept.")
    is_the_one = (
        in_all == times == 1 and test in ("", "=", ">=") and not isinstance(pool, Modifiable)
    )
    if is_the_one and isinstance(count.what, FaceSet):
        wanted = counting.test_for(reader, count.what, pool)
        if isinstance(wanted, Comparison) or isinstance(pool, Name):
            return replaced(wanted, {Face(): pool})
    if isinstance(count.what, Alike):
        counted: Node = throws_that_match(reader, count.what, subject, claim.at)
    else:
        counted = counting.counted(reader, pool, count.what, claim.at)
        face = re.sub("^an? ", "", reader.said(count.what.at, claim.end).lower())
        face = plural(face) if face.isalnum() and not face.endswith("s") else face
        reader.subject_typed = in_few_words(counted) or f"the number of {face} in {subject.name}"
    return Comparison(test or "=", counted, Number(times), claim.at)


def _offer_at_least(reader: WordReader, claim: Claim) -> None:
    said = reader.said(claim.at, claim.end)
    often = re.search(rf"\b(?:once|twice|{NUMBER}\s++times)$", said.lower())
    at = claim.at + (often.start() if often else 0)
    edit = "At least that many", at, at, "at least "
    reader.offer(f"“{said}” is taken to mean exactly that many.", edit)


def _of_several_counts(reader: WordReader, claim: Claim, both: Counts, subject: Subject) -> Node:
    pool, name = lists.one_pool(reader, [subject.roll], claim.at), Name("the dice#together")
    tests, seen = [], list[Node]()
    for how_many, found in both.counts:
        assert how_many and isinstance(found, FaceSet)
        # Counted on the pool itself, the faces are checked against its dice.
        match counting.counted(reader, pool, found, claim.at):
            case Pool(counted=Condition("=", value, ())) as counted if Number(value) not in seen:
                pool, face = replace(counted, counted=None), Number(value)
                shown = Ask("count", (name,), face, "=", claim.at)
            case Ask("count", (pool,), number, "=") as asked if number not in seen:
                shown = replace(asked, pools=(name,))
            case _:
                reader.fail("Name each face once, as in “two sixes and a five”.", found.at)
        seen.append(shown.number)
        tests.append(Comparison(how_many[0], shown, Number(how_many[1] or 0), claim.at))
    every = Logic("and", tuple(tests))
    if isinstance(pool, Name):
        return replaced(every, {name: pool})
    return Rule((Definition(name.name, pool),), every)


def _of_several_sets(
    reader: WordReader, claim: Claim, count: Count, alike: Alike, subject: Subject
) -> Node:
    """As in "two pairs in five dice"."""
    pool, (test, times) = lists.one_pool(reader, [subject.roll], claim.at), count.how_many or ALL
    is_a_set = alike.question == "most_alike" and not alike.face
    if (
        not (is_a_set and alike.dice)
        or times is None
        or (times * alike.dice > (lists.size(reader, pool) or times * alike.dice))
    ):
        reader.fail("Say how often the dice are thrown, as in “in 10 throws”.", claim.at)
    if not test:
        _offer_at_least(reader, claim)
    if alike.dice == 2 and times and (lists.size(reader, pool) or 0) > 2 * times:
        reader.offer(hands.ONE_PAIR)
    sets = lists.asked(reader, "sets", [pool], claim.at, Number(alike.dice))
    return Comparison(test or "=", sets, Number(times), claim.at)


def _all_of(reader: WordReader, pool: Node, at: int) -> int:
    if (count := lists.size(reader, pool)) is None:
        reader.fail("Say how many dice must match, as in “at least 3 sixes”.", at)
    return count


def _matching(reader: WordReader, alike: Alike, roll: Node, at: int) -> Node:
    pool = lists.one_pool(reader, [roll], at)
    count = Number(alike.dice or _all_of(reader, pool, at))
    if alike.question == FULL_HOUSE:
        return _full_house(reader, pool, at)
    if alike.question == ONE_OF_EACH:
        die = faces.die_of(reader.defined(pool))
        if not (die and len(die.words) == count.value):
            reader.fail("Draw as many as there are kinds, or write “all different”.", at)
        alike = alike._replace(question="different")
    if alike.face:
        return Comparison(">=", counting.counted(reader, pool, alike.face, at), count, at)
    if alike.question == "longest_run" and faces.die_of(reader.defined(pool)) == idioms.DECK:
        reader.offer("An ace is low only, so 10, jack, queen, king, ace is no run.")
    return Comparison(">=", lists.asked(reader, alike.question, [pool], at), count, at)


def _full_house(reader: WordReader, pool: Node, at: int) -> Node:
    """Three of one face and two of another. The three are one of the two pairs."""
    name = pool if isinstance(pool, Name) else Name("the dice#house")
    with nullcontext() if name is pool else reader.calling("the dice", name, pool):
        three = Comparison(">=", lists.asked(reader, "most_alike", [name], at), Number(3), at)
        pairs = Comparison(">=", lists.asked(reader, "sets", [name], at, Number(2)), Number(2), at)
    both = Logic("and", (three, pairs))
    return both if name is pool else Rule((Definition(name.name, pool),), both)


def throws_that_match(reader: WordReader, alike: Alike, subject: Subject, at: int) -> Pool:
    """Each throw is of several dice, as in "a double six in 24 throws"."""
    if not (isinstance(throws := subject.roll, Pool) and subject.is_repeated):
        reader.fail("Say how often the dice are thrown, as in “in 10 throws”.", at)
    is_named = isinstance(throws.die, Pool)
    throw = throws.die if is_named else Pool(Number(alike.among or alike.dice or 2), throws.die)
    for face in (1, 6):  # only their doubles make these totals, and totals are easier to picture
        is_this = alike.dice == 2 and alike.face and alike.face.parts == (Condition("=", face),)
        if is_this and throw == Pool(Number(2), dice.CUBE):
            return replace(throws, die=throw, counted=Condition("=", 2 * face))
    return replace(throws, die=_matching(reader, alike, throw, at), counted=Condition("=", 1))
