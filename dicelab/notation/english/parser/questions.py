"""Questions that name the result before the dice: "at least one six in four throws"."""

import re
from typing import NamedTuple

from dicelab.notation.english import idioms
from dicelab.notation.english.parser import claims, counting, dice, faces, hands, keeping, yahtzee
from dicelab.notation.english.parser.applying_claims import Subject, applied, throws_that_match
from dicelab.notation.english.parser.claims import Alike, Claim, Count, Counts, Quantity, Total
from dicelab.notation.english.parser.faces import FaceSet
from dicelab.notation.english.parser.lexicon import (
    ADVANTAGE,
    AT_DICE,
    AT_DRAW,
    AT_ROLL,
    DRAWN,
    GIVEN,
    IN,
    IS,
    NUMBER,
    ROLL,
    ROLLED,
    any_of,
    phrase,
)
from dicelab.notation.english.parser.predicates import BEAT, BEATS, GET, NOT, denied
from dicelab.notation.english.parser.word_reader import WordReader, tentative
from dicelab.notation.english.phrases import spelled
from dicelab.notation.parser.names import key_of
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.nodes import Comparison, Name, Node, Number, Pool

SUPPOSING = f"(?:if|when|suppose) (?=(?:i|you|we) {ROLL})|(?:does|do|will) (?={AT_DICE})"
_MAY_BE_A_ROLL = any_of(
    rf"(?:from )?-?{NUMBER}(?:\s*+(?:{faces.TO})\s*+-?{NUMBER})?", "a number (?:between|from) .*"
)
_ON_EACH: dict[str, Quantity] = {
    f"on (?:each|both|all)(?: of)?(?: the)? (?={AT_DICE})": claims.ALL,
    f"on (?:either|any)(?: one)? of(?: the)? (?={AT_DICE})": claims.AT_LEAST_ONE,
}
_OF_SOME = f"(?:out )?of(?: the)? (?={AT_DICE}|{AT_DRAW})"
_ENDS_IN_DICE = re.compile(rf"\b(?:{ROLLED}|times|twice|once|together|dice|die|coins?)(\.?\s++)$")


class _Start(NamedTuple):
    claim: Claim
    link: str  # the words that lead to the dice, or "" if none are named
    is_denied: bool
    is_in_a_row: bool


def question(reader: WordReader, is_opened: bool) -> Node | None:
    """One that names the result before the dice. `is_opened` after "the chance of"."""
    if asked := counting.at_least_one(reader) or _of_some_dice(reader) or _how_many_match(reader):
        return asked
    if not (start := _result_first(reader, is_opened)):
        return None
    reader.draws_implied = _things_named(reader, start.claim)
    subject = _subject(reader) if start.link else usual_dice(reader, start.claim, start.is_in_a_row)
    subject, reader.draws_implied = _with_rethrows(reader, subject), 1
    what = start.claim.what
    subject = subject if start.is_denied else yahtzee.played(reader, start.claim, subject)
    if start.is_in_a_row and not _is_every_throw(what, subject):
        message = "Throws in a row must be all that are made, as in “three sixes in a row”."
        reader.fail(message, start.claim.at)
    # Players of dice pools write "rolling 5+ on 6d6" for the number of dice that do.
    may_count = start.link == "on" and not (is_opened or start.is_denied)
    node = applied(
        reader, start.claim, subject, may_count and bool(re.match("[0-9]++d", subject.typed))
    )
    return denied(node) if start.is_denied else node


def _things_named(reader: WordReader, claim: Claim) -> int:
    """As the two of "two reds" and of "a red and a blue". 0 if there is no telling."""
    match claim.what:
        case Count() if phrase(faces.TEST).match(reader.text, claim.at):
            return 0  # "at least one" is one of several
        case Counts(counts):
            return sum(each.how_many[1] or 1 for each in counts if each.how_many)
        case Count(("" | "=" | ">=", int(count))) | Alike(dice=int(count)) if count:
            return count
        case Total() | Count(how_many=None):
            return 1
    return 2 if reader.text.startswith("both", claim.at) else 0


def _with_rethrows(reader: WordReader, subject: Subject) -> Subject:
    """For dice that went without saying, as in "a yahtzee with two rethrows"."""
    if not (reader.is_at(hands.WITH_RETHROWS) and reader.eat("with")):
        return subject
    return subject._replace(roll=hands.step(reader, subject.roll) or subject.roll)


def _subject(reader: WordReader) -> Subject:
    at = reader.at
    if reader.text[:at].endswith("both ") and reader.eat("dice"):
        return Subject(Pool(Number(2), dice.CUBE, at=at), "two dice")
    return Subject(reader.subject(), reader.said(at))


def _is_every_throw(what: object, subject: Subject) -> bool:
    times = what.how_many[1] if isinstance(what, Count) and what.how_many else None
    return times is not None and times == keeping.dice_left(subject.roll)


@tentative
def _result_first(reader: WordReader, is_opened: bool) -> _Start | None:
    is_first = is_opened or not reader.text[: reader.at].strip()
    is_denied = bool(reader.eat(f"(?:(?:you|i|we) )?{NOT}(?= (?:{GET}|{BEAT}|an? |at least))"))
    verb = reader.eat(GET)
    if reader.is_at(f"{AT_DICE}|{AT_DRAW}"):
        return None
    with reader.after_dice(reader.has_a_draw):  # as in "both are red in two draws"
        claim = _beaten(reader) or claims.claim(reader)
    if not claim:
        return None
    reader.eat(f"(?:is |are )?{ROLLED}|{DRAWN}|appear(?:s|ing)?|com(?:es|ing) up")
    is_in_a_row = bool(reader.eat("in a row|in succession"))
    what = claim.what
    if isinstance(what, Total) and what.faces and (how_many := reader.eat_one(_ON_EACH)):
        return _Start(claim._replace(what=Count(how_many, what.faces)), "on", is_denied, False)
    link = reader.eat(f"(?:{IN}|within|using|by|when|if|after)(?: {GET})? (?={AT_ROLL})")
    link = link or _to_a_name(reader) or ""
    is_a_number = isinstance(what, Count) and what.how_many is None
    is_a_number &= reader.text[: claim.end].endswith("s")
    if link and not is_opened and is_a_number:
        return None  # "heads in ten tosses" is their number
    is_a_roll = phrase(_MAY_BE_A_ROLL).fullmatch(reader.text[claim.at : claim.end])
    is_question = is_opened or verb.endswith("ing") or not is_a_roll
    is_last = reader.is_at(rf"(?:with {ADVANTAGE})?[?.,]*+\s*+(?:$|{GIVEN})|{hands.WITH_RETHROWS}")
    is_whole = link or (is_first and is_question and is_last)
    return _Start(claim, link, is_denied, is_in_a_row) if is_whole else None


@tentative
def _to_a_name(reader: WordReader) -> str | None:
    """As in "an ace in hand"."""
    link = reader.eat("in|among")
    meaning = reader.names.meanings.get(key_of(reader.word))
    return link if link and isinstance(meaning, Name) and reader.names.is_pool(meaning) else None


@tentative
def _beaten(reader: WordReader) -> Claim | None:
    """As in "the chance to beat 15"."""
    at, test = reader.at, reader.eat_one(BEATS)
    if not test or (number := reader.signed_amount()) is None:
        return None
    total = Total(Comparison(test, idioms.TESTED, Number(number), at), None, False, "total")
    return Claim(total, at, reader.last_end)


@tentative
def _how_many_of(reader: WordReader) -> Quantity | None:
    how_many = claims.quantity(reader)
    return how_many if how_many and reader.eat(_OF_SOME) else None


def _of_some_dice(reader: WordReader) -> Node | None:
    """As in "at least one of two dice shows a six"."""
    start = reader.at
    if not (how_many := _how_many_of(reader)):
        return None
    subject = _subject(reader)
    reader.eat(IS)
    if not (found := faces.faces(reader, is_hoped_for=True)):
        reader.fail("Say what they should show, as in “at least one of two dice shows a six”.")
    return applied(reader, Claim(Count(how_many, found), start, reader.last_end), subject)


@tentative
def _how_many_match(reader: WordReader) -> Node | None:
    """As in "how many doubles in 36 throws"."""
    start = reader.at
    alike = claims.alike(reader) if reader.eat("how many|(?:the )?number of") else None
    if not (alike and alike.dice and (alike.face or reader.is_at(hands.OF_THROWS))):
        return None
    if not reader.eat(f"{IN} (?={AT_DICE})"):
        return None
    return throws_that_match(reader, alike, _subject(reader), start)


def usual_dice(reader: WordReader, claim: Claim, is_in_a_row: bool = False) -> Subject:
    """For a question that names none, where hardly anyone would mean others."""
    at = claim.at
    _check_line_above(reader)
    usual, is_asked = ["one die", "two dice"], bool(reader.text[:at].strip())
    match claim.what:
        case Count(what=FaceSet(words=(_, *_))) | Counts((Count(what=FaceSet(words=(_, *_))), *_)):
            example = f"{reader.said(at, claim.end)} from a bag of 3 red and 2 blue"
            reader.ask(f"From what? Add it, as in “{example}”.", at)
        case Total() if reader.eat(f"with(?= {ADVANTAGE})"):
            one = Pool(Number(1), keeping.D20, at=at)
            word = reader.eat(ADVANTAGE)
            return Subject(keeping.with_advantage(reader, one, word, at), f"d20 with {word}")
        case Total(of="natural"):
            return Subject(Pool(Number(1), keeping.D20, at=at), "d20")
        case Total(faces=FaceSet() as found, is_bare=True, of="") if is_asked and faces.are_on(
            found, dice.CUBE
        ):
            return Subject(Pool(Number(1), dice.CUBE, at=at), "a die")
        case Total(faces=FaceSet() as found):
            usual = dice.able_to_show(found) or usual
        case Alike(among=int(count)) | Alike(dice=2 | 5 as count):  # a double, or one of Yahtzee's
            return Subject(Pool(Number(count), dice.CUBE, at=at), f"{spelled(count)} dice")
        case Count((_, int(times)), FaceSet(of_coins=of_coins)) if is_in_a_row:
            die, throws = (dice.COIN, "tosses") if of_coins else (dice.CUBE, "throws")
            return Subject(
                dice.repeated(reader, Pool(Number(1), die), times, at), f"{spelled(times)} {throws}"
            )
        case Count(what=FaceSet(of_coins=True)) | Counts((Count(what=FaceSet(of_coins=True)), *_)):
            if phrase("(?:an? )?(?:head|tail)s?").fullmatch(reader.text[at : claim.end]):
                return Subject(Pool(Number(1), dice.COIN, at=at), "a coin")
            usual = ["two coins", "three coins"]
        case Alike(dice=int(count)) | Count(how_many=(_, int(count))) if count > 2:
            usual = [f"{spelled(count)} dice", f"{spelled(2 * count)} dice"]
        case Alike() | Count() | Counts():
            usual = ["two dice", "three dice"]
    edits = [(f"With {each}", claim.end, claim.end, f" with {each}") for each in usual]
    example = f"{reader.said(at, claim.end)} with {usual[-1]}"
    return reader.ask(f"With what? Add it, as in “{example}”.", at, *edits)


def _check_line_above(reader: WordReader) -> None:
    """A textbook's "Two dice are thrown." may stand on a line of its own."""
    start = reader.first
    if above := _ENDS_IN_DICE.search(plain(reader.typed[:start])[-80:]):
        edit = "Yes, join the two lines", start - len(above[1]), start, ". "
        reader.ask("Is this about the dice on the line above? If not, name its own.", start, edit)
