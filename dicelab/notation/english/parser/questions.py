"""The shapes of a question: "two dice make 7", "at least one six in four throws"."""

import re
from typing import NamedTuple

from dicelab.notation.english import idioms
from dicelab.notation.english.parser import claims, counting, dice, faces, hands, keeping, lists
from dicelab.notation.english.parser.claims import Alike, Claim, Count, Quantity, Together, Total
from dicelab.notation.english.parser.faces import TEST, Faces
from dicelab.notation.english.parser.lexicon import (
    ADDS_UP_TO,
    ADVANTAGE,
    AT_DICE,
    AT_DRAW,
    AT_ROLL,
    BAG,
    DRAW,
    DRAWN,
    GIVEN,
    HIGH,
    IN,
    IS,
    LOW,
    NUMBER,
    PLURAL_FACES,
    ROLL,
    ROLLED,
    THING,
    any_of,
    phrase,
)
from dicelab.notation.english.parser.listener import Dice, Listener, tentative
from dicelab.notation.english.parser.putting import Subject, put, throws_that_match
from dicelab.notation.english.phrases import spelled
from dicelab.notation.parser.names import key_of
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.nodes import Comparison, Logic, Name, Node, Number, Pool
from dicelab.notation.tree.steps import OPPOSITES, Keep
from dicelab.notation.tree.walk import has_dice, with_keep

OPENING = any_of(
    "(?:what(?:['’]?s| is| are) |find |calculate )?(?:the |my )?"
    "(?:chances?|probability|odds|likelihood)(?: is there)?"
    f"(?: (?:that|of|to|for)|(?= (?:i|you|we|the|{NUMBER}) ))",
    "how likely (?:is it|am i|are you)(?: that| to)?|how likely (?:is|are)",
    "how often (?:do(?:es)?|will|is)",
)
SUPPOSING = f"(?:if|when|suppose) (?=(?:i|you|we) {ROLL})|(?:does|do|will) (?={AT_DICE})"
NOT = any_of("(?:(?:will|do|does) )?not", "(?:wo|do|does)n['’]?t", "fail(?:s|ing)? to")
_GET = (
    "(?:(?:you|i|we)(?: will|['’]ll)? )?"
    f"(?:{ROLL}|get(?:s|ting)?|scor(?:es?|ing)|mak(?:es?|ing)|see(?:ing)?|obtain(?:ing)?"
    f"|(?!{AT_DRAW}){DRAW}(?=.* (?:{BAG}|deck|pack|cards)\\b))"
)
# In the games that have these, a roll that equals one beats it.
_TARGET = "(?:an? )?(?:dc|ac|tn|difficulty|target number)(?: of)?"
_AT_A_NUMBER = r"(?=\s*+[0-9]++(?!\s*+d))"
_BEAT = "(?:to )?(?:beat(?:s|ing)?|exceed(?:s|ing)?)"
_BEATS = {
    rf"(?:(?:{_BEAT}|(?:to )?hit(?:s|ting)?|meets?|vs\.?|versus|against) )?{_TARGET}": ">=",
    "(?:to )?(?:meet(?:s|ing)?(?: or (?:beat|exceed)s?)?|reach(?:es|ing)?)": ">=",
    rf"(?:vs\.?|versus|against){_AT_A_NUMBER}": ">=",
    _BEAT: ">",
}
_MAY_BE_A_ROLL = any_of(
    rf"(?:from )?-?{NUMBER}(?:\s*+(?:{faces.TO})\s*+-?{NUMBER})?", "a number (?:between|from) .*"
)
_NEEDS_NO_VERB = (
    f"{TEST}|between|match(?:es|ing)?|the same|different|even|odd|doubles|{claims.MULTIPLE}"
)
# Enough of a predicate to tell its verb from a description, as in "2d6 makes 7".
AT_PREDICATE = any_of(
    any_of(IS, *_BEATS, "(?:all|both)(?! (?:the )?dice)", TEST, "between")
    + rf"\b\s*+(?:(?:all|both|an?|the|total|of|{IS}|{TEST}|between)\b\s*+)*+"
    + any_of(f"-?{NUMBER}", AT_DICE, *PLURAL_FACES, "even|odd|double|pair|triple|no |same|diff"),
    f"{IS} {claims.MULTIPLE}",
    f"{NOT} {any_of(IS, *_BEATS)}",
    OPENING,
)
_ON_EACH: dict[str, Quantity] = {
    f"on (?:each|both|all)(?: of)?(?: the)? (?={AT_DICE})": claims.ALL,
    f"on (?:either|any)(?: one)? of(?: the)? (?={AT_DICE})": claims.AT_LEAST_ONE,
}
_OF_SOME = f"(?:out )?of(?: the)? (?={AT_DICE}|{AT_DRAW})"
_MEASURES = {"product": "product", "difference": "difference", HIGH: "highest", LOW: "lowest"}
_ENDS_IN_DICE = re.compile(rf"\b(?:{ROLLED}|times|twice|once|together|dice|die|coins?)(\.?\s++)$")


class _Start(NamedTuple):
    claim: Claim
    link: str  # the words that lead to the dice, or "" if none are named
    is_denied: bool
    is_in_a_row: bool


def question(reader: Listener, is_opened: bool) -> Node | None:
    """One that names the result before the dice. `is_opened` after "the chance of"."""
    if asked := counting.at_least_one(reader) or _of_some_dice(reader) or _how_many_match(reader):
        return asked
    if not (start := _result_first(reader, is_opened)):
        return None
    reader.draws_implied = _things_named(reader, start.claim)
    subject = _subject(reader) if start.link else usual_dice(reader, start.claim, start.is_in_a_row)
    reader.draws_implied = 1
    what = start.claim.what
    if start.is_in_a_row and not _is_every_throw(what, subject):
        message = "Throws in a row must be all that are made, as in “three sixes in a row”."
        reader.fail(message, start.claim.at)
    # Players of dice pools write "rolling 5+ on 6d6" for the number of dice that do.
    may_count = start.link == "on" and not (is_opened or start.is_denied)
    node = put(
        reader, start.claim, subject, may_count and bool(re.match("[0-9]++d", subject.typed))
    )
    return _denied(node) if start.is_denied else node


def _things_named(reader: Listener, claim: Claim) -> int:
    """As the two of "two reds" and of "a red and a blue"."""
    match claim.what:
        case Together(counts):
            return sum(each.how_many[1] or 1 for each in counts if each.how_many)
        case Count(("" | "=", int(count))) | Alike(dice=int(count)) if count:
            return count
    return 2 if reader.text.startswith("both", claim.at) else 1


def _subject(reader: Listener) -> Subject:
    at = reader.at
    if reader.text[:at].endswith("both ") and reader.say("dice"):
        return Subject(Pool(Number(2), dice.CUBE, at=at), "two dice")
    return Subject(reader.subject(), reader.said(at))


def _is_every_throw(what: object, subject: Subject) -> bool:
    times = what.how_many[1] if isinstance(what, Count) and what.how_many else None
    return times is not None and times == keeping.dice_left(subject.roll)


def _denied(node: Node) -> Node:
    if isinstance(node, Comparison):
        return Comparison(OPPOSITES[node.test], node.left, node.right, node.at)
    return Logic("not", (node,))


@tentative
def _result_first(reader: Listener, is_opened: bool) -> _Start | None:
    is_first = is_opened or not reader.text[: reader.at].strip()
    is_denied = bool(reader.say(f"(?:(?:you|i|we) )?{NOT}(?= (?:{_GET}|{_BEAT}|an? |at least))"))
    verb = reader.say(_GET)
    if reader.is_at(f"{AT_DICE}|{AT_DRAW}"):
        return None
    with reader.after_dice(reader.has_a_draw):  # as in "both are red in two draws"
        claim = _beaten(reader) or claims.claim(reader)
    if not claim:
        return None
    reader.say(f"(?:is |are )?{ROLLED}|{DRAWN}|appear(?:s|ing)?|com(?:es|ing) up")
    is_in_a_row = bool(reader.say("in a row|in succession"))
    what = claim.what
    if isinstance(what, Total) and what.faces and (how_many := reader.say_one(_ON_EACH)):
        return _Start(claim._replace(what=Count(how_many, what.faces)), "on", is_denied, False)
    link = reader.say(f"(?:{IN}|within|using|by|when|if|after)(?: {_GET})? (?={AT_ROLL})")
    link = link or _to_a_name(reader) or ""
    if link and not is_opened and isinstance(what, Count) and what.how_many is None:
        return None  # "heads in ten tosses" is their number
    is_a_roll = phrase(_MAY_BE_A_ROLL).fullmatch(reader.text[claim.at : claim.end])
    is_question = is_opened or verb.endswith("ing") or not is_a_roll
    is_last = reader.is_at(rf"(?:with {ADVANTAGE})?[?.,]*+\s*+(?:$|{GIVEN})")
    is_whole = link or (is_first and is_question and is_last)
    return _Start(claim, link, is_denied, is_in_a_row) if is_whole else None


@tentative
def _to_a_name(reader: Listener) -> str | None:
    """As in "an ace in hand"."""
    link = reader.say("in|among")
    meaning = reader.names.meanings.get(key_of(reader.word))
    return link if link and isinstance(meaning, Name) and reader.names.is_pool(meaning) else None


@tentative
def _beaten(reader: Listener) -> Claim | None:
    """As in "the chance to beat 15"."""
    at, test = reader.at, reader.say_one(_BEATS)
    if not test or (number := reader.signed_amount()) is None:
        return None
    total = Total(Comparison(test, idioms.TESTED, Number(number), at), None, False, "total")
    return Claim(total, at, reader.last_end)


@tentative
def _how_many_of(reader: Listener) -> Quantity | None:
    how_many = claims.quantity(reader)
    return how_many if how_many and reader.say(_OF_SOME) else None


def _of_some_dice(reader: Listener) -> Node | None:
    """As in "at least one of two dice shows a six"."""
    start = reader.at
    if not (how_many := _how_many_of(reader)):
        return None
    subject = _subject(reader)
    reader.say(IS)
    if not (found := faces.faces(reader, is_hoped_for=True)):
        reader.fail("Say what they should show, as in “at least one of two dice shows a six”.")
    return put(reader, Claim(Count(how_many, found), start, reader.last_end), subject)


@tentative
def _how_many_match(reader: Listener) -> Node | None:
    """As in "how many doubles in 36 throws"."""
    start = reader.at
    alike = claims.alike(reader) if reader.say("how many|(?:the )?number of") else None
    if not (alike and alike.dice and (alike.face or reader.is_at(hands.OF_THROWS))):
        return None
    if not reader.say(f"{IN} (?={AT_DICE})"):
        return None
    return throws_that_match(reader, alike, _subject(reader), start)


def usual_dice(reader: Listener, claim: Claim, is_in_a_row: bool = False) -> Subject:
    """For a question that names none, where hardly anyone would mean others."""
    at = claim.at
    _check_line_above(reader)
    usual, is_asked = ["one die", "two dice"], bool(reader.text[:at].strip())
    match claim.what:
        case Count(what=Faces(words=(_, *_))) | Together((Count(what=Faces(words=(_, *_))), *_)):
            example = f"{reader.said(at, claim.end)} from a bag of 3 red and 2 blue"
            reader.ask(f"From what? Add it, as in “{example}”.", at)
        case Total() if reader.say(f"with(?= {ADVANTAGE})"):
            one = Pool(Number(1), keeping.D20, at=at)
            word = reader.say(ADVANTAGE)
            return Subject(keeping.with_advantage(reader, one, word, at), f"d20 with {word}")
        case Total(of="natural"):
            return Subject(Pool(Number(1), keeping.D20, at=at), "d20")
        case Total(faces=Faces() as found, is_bare=True, of="") if is_asked and faces.are_on(
            found, dice.CUBE
        ):
            return Subject(Pool(Number(1), dice.CUBE, at=at), "a die")
        case Total(faces=Faces() as found):
            usual = dice.able_to_show(found) or usual
        case Alike(dice=2 | 5 as count):  # a double, or a Yahtzee
            return Subject(Pool(Number(count), dice.CUBE, at=at), f"{spelled(count)} dice")
        case Count((_, int(times)), Faces(of_coins=of_coins)) if is_in_a_row:
            die, throws = (dice.COIN, "tosses") if of_coins else (dice.CUBE, "throws")
            return Subject(
                dice.repeated(reader, Pool(Number(1), die), times, at), f"{spelled(times)} {throws}"
            )
        case Count(what=Faces(of_coins=True)) | Together((Count(what=Faces(of_coins=True)), *_)):
            if phrase("(?:an? )?(?:head|tail)s?").fullmatch(reader.text[at : claim.end]):
                return Subject(Pool(Number(1), dice.COIN, at=at), "a coin")
            usual = ["two coins", "three coins"]
        case Alike(dice=int(count)) | Count(how_many=(_, int(count))) if count > 2:
            usual = [f"{spelled(count)} dice", f"{spelled(2 * count)} dice"]
        case Alike() | Count() | Together():
            usual = ["two dice", "three dice"]
    edits = [(f"With {each}", claim.end, claim.end, f" with {each}") for each in usual]
    example = f"{reader.said(at, claim.end)} with {usual[-1]}"
    return reader.ask(f"With what? Add it, as in “{example}”.", at, *edits)


def _check_line_above(reader: Listener) -> None:
    """A textbook's "Two dice are thrown." may stand on a line of its own."""
    start = len(reader.text) - len(reader.text.lstrip())
    if above := _ENDS_IN_DICE.search(plain(reader.typed[:start])[-80:]):
        edit = "Yes, join the two lines", start - len(above[1]), start, ". "
        reader.ask("Is this about the dice on the line above? If not, name its own.", start, edit)


def predicate(reader: Listener, subject: Subject, has_named_dice: bool = False) -> Node | None:
    """What follows the roll that it is about."""
    with reader.after_dice(has_named_dice or (reader.place != "test" and has_dice(subject.roll))):
        return _beats(reader, subject) or _is_so(reader, subject) or _after_a_draw(reader, subject)


@tentative
def _after_a_draw(reader: Listener, subject: Subject) -> Node | None:
    """As in "draw 2 from a bag of 3 red and 2 blue, both red"."""
    if not (
        phrase(AT_DRAW, is_whole=False).match(subject.typed.lower())
        and reader.say(r",(?:\s*+and)?|and")
    ):
        return None
    reader.say(_GET)
    claim = claims.claim(reader)
    return put(reader, claim, subject) if claim and not isinstance(claim.what, Total) else None


@tentative
def _beats(reader: Listener, subject: Subject) -> Node | None:
    at, is_denied = reader.at, reader.say(NOT)
    if not (test := reader.say_one(_BEATS)):
        return None
    reader.say(f"an?{_AT_A_NUMBER}")
    node = Comparison(test, subject.roll, reader.subject(), at)
    reader.subject_typed = subject.name
    return _denied(node) if is_denied else node


@tentative
def _is_so(reader: Listener, subject: Subject) -> Node | None:
    # As in "Two dice are thrown. What is the chance that they make 7?"
    is_opened = reader.say(rf"[,.:]?\s*+{OPENING}(?: (?:it|they|the (?:numbers|{THING})))?")
    subject = (is_opened and _measured(reader, subject)) or subject
    is_denied = bool(reader.say(f"{NOT}(?= (?:{IS}|{_GET}))"))
    is_of_all = bool(reader.say("(?:will )?(?:all|both|each)"))
    verb = reader.say(IS)
    got = is_opened and not verb and (reader.say(_GET) or "gets")
    is_denied ^= bool(verb and reader.say("not(?= (?:all|both|the same|even|odd|between))"))
    # With no verb, "2 more than a die" would be a question about the number 2.
    needs_none = reader.hears(_NEEDS_NO_VERB) and not isinstance(subject.roll, Number)
    if not (verb or got or is_of_all or needs_none):
        return None
    if not (claim := claims.claim(reader, is_after_dice=True, is_of_all=is_of_all)):
        return None
    what = claim.what
    if (
        isinstance(what, Total)
        and not (what.of or got)
        and phrase(f"(?:will |to )?{ADDS_UP_TO}|").fullmatch(verb)
    ):
        claim = claim._replace(what=what._replace(of="total"))
    if isinstance(what, Count) and what.how_many is None and verb and not subject.is_repeated:
        claim = claim._replace(what=what._replace(how_many=claims.ALL))  # "two coins land heads"
    node = put(reader, claim, subject)
    return _denied(node) if is_denied else node


@tentative
def _measured(reader: Listener, subject: Subject) -> Subject | None:
    """As in "the product" or "the higher number", of the dice that have been named."""
    at = reader.at
    if not (reader.say("the|their") and (measure := reader.say_one(_MEASURES))):
        return None
    reader.say("number|die|score|roll")
    reader.say("(?:of|between) (?:them|the (?:two )?(?:numbers|dice|scores))")
    typed = f"the {measure} of {subject.name}"
    if measure in ("product", "difference"):
        return Subject(lists.combined(reader, measure, [subject.roll], at), typed)
    pool = lists.one_pool(reader, [subject.roll], at)
    if isinstance(pool, Dice):
        return Subject(with_keep(pool, Keep(True, measure == "highest", 1)), typed)
    return Subject(lists.asked(reader, measure, [pool], at), typed)
