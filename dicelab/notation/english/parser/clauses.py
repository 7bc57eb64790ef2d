"""Tests of dice that were named earlier in the line: "it is over 6", "one shows a six"."""

from typing import NoReturn

from dicelab.notation.english.parser import claims, faces, keeping, lists, predicates
from dicelab.notation.english.parser.applying_claims import (
    IT,
    THE_DICE,
    Subject,
    applied,
    ask_total_or_dice,
)
from dicelab.notation.english.parser.claims import AT_LEAST_ONE, Alike, Claim, Count, Total
from dicelab.notation.english.parser.lexicon import (
    A_PIECE,
    AT_DICE,
    COLOUR,
    HIGH,
    IS,
    LOW,
    NUMBER,
    THING,
    any_of,
)
from dicelab.notation.english.parser.word_reader import Referents, WordReader, tentative
from dicelab.notation.tree.nodes import Node, Pool

ORDINALS = ("first", "second", "third", "fourth", "fifth")
_ONE = "(?: (?:die|number|throw|roll|coin|toss|score|one))?"
_OF_THEM = "(?: (?:of|between) (?:them|the (?:two )?(?:dice|numbers|scores)))?"
_BEFORE_A_VERB = rf"(?= (?:{IS}|was|were|all|both|match|{predicates.NOT})\b)"
GETS = any_of(
    "(?:(?:i|you|we)(?: have|['’]ve)? )?(?:get(?:s|ting)?|got|see|roll(?:ed)?|throw|toss|flip)",
    "(?:i|you|we) have|there (?:is|are)",
)
COMES_UP = "(?:appears?|com(?:es?|ing) up|turns? up|shows?|(?:is|are) (?:rolled|thrown|drawn))"
_ONLY_THE_WAIT = (
    "Only the number of throws is known here, as in “given that it is over 3”. "
    "To look at the throws themselves, write a rule with repeat."
)
# These begin a test with a subject of its own, as the 3 of "3 is more than d6" does.
_OWN_SUBJECT = any_of(
    f"at least one {A_PIECE} in ",
    r"-?[0-9]++\s*+(?:(?:is|plus|minus)\b|[-*/<>=(]|\+\s*+\w)",
    rf"(?!(?:an?|one|both|{NUMBER}) (?:die|dice|coins?) {IS}){AT_DICE}",
)


def clause(reader: WordReader, thrown: Referents) -> Node | None:
    """None if what is next is a test like any other, which names its own subject."""
    if reader.at_name:
        return None
    at = reader.at
    if subject := _referred_to(reader, thrown):
        if thrown.is_a_wait and reader.said(at).lower() not in (IT, "the result", "the count"):
            reader.fail(_ONLY_THE_WAIT, at)
        test = predicates.predicate(reader, subject, has_named_dice=True)
        return test or reader.fail("Say what it should be, as in “it is over 6”.")
    if reader.is_at(_OWN_SUBJECT):
        return None
    if not (claim := hoped_for(reader)):
        return None
    total = claim.what if isinstance(claim.what, Total) else None
    if thrown.is_a_wait and (not total or total.of or _has_an_article(reader, claim)):
        reader.fail(_ONLY_THE_WAIT, at)
    if thrown.counted and total and not total.of:
        _ask_count_or_total(reader, at, claim.at, " is ")
    return put_to(reader, claim, thrown)


def _has_an_article(reader: WordReader, claim: Claim) -> bool:
    """As "a six" has, which may be a face where plain "6" is a total."""
    return reader.text.startswith(("a ", "an "), claim.at)


def _ask_count_or_total(reader: WordReader, start: int, end: int, verb: str = "") -> NoReturn:
    edits = ((f"The {each}", start, end, f"the {each}{verb}") for each in ("count", "total"))
    reader.ask(
        "Is this about the count that is asked for, or the total of the dice?", start, *edits
    )


@tentative
def _referred_to(reader: WordReader, thrown: Referents) -> Subject | None:
    at = reader.at

    def says(words: str) -> str:
        return reader.eat(f"(?:{words}){_BEFORE_A_VERB}")

    if says("it(?! is not so)|the (?:result|score|roll|throw)"):
        if thrown.counted:
            _ask_count_or_total(reader, at, reader.last_end)
        return Subject(thrown.it, IT)
    if says("the count"):
        return Subject(thrown.counted or thrown.it, "the count")
    if says(f"(?:the|their) (?:total|sum){_OF_THEM}"):
        return Subject(thrown.total, "the total")
    if says(f"they|the (?:{NUMBER} )?(?:die|dice|coins?|numbers|faces|{THING})"):
        return Subject(thrown.dice, THE_DICE)
    if words := says(f"(?:the|their) (?:product|difference){_OF_THEM}"):
        return Subject(lists.combined(reader, words.split()[1], list(thrown.each), at), words)
    for end, synonyms in (("highest", HIGH), ("lowest", LOW)):
        if words := says(f"the {synonyms}{_ONE}{_OF_THEM}"):
            return Subject(
                lists.asked(reader, end, [lists.one_pool(reader, [thrown.dice], at)], at), words
            )
    if words := says(f"the (?:{any_of(*ORDINALS)}|{COLOUR}|[0-9]*+d[0-9]++)(?: {THING}|{_ONE})"):
        return Subject(_one_of(reader, thrown, words.split()[1], at), words)
    return None


def _one_of(reader: WordReader, thrown: Referents, word: str, at: int) -> Node:
    """As in "the first die", "the red die" and "the d8"."""
    if word in ORDINALS:
        found = list(thrown.each[ORDINALS.index(word) :][:1]) if thrown.each[1:] else []
    else:
        pools = ((each, reader.defined(each)) for each in thrown.each)
        found = [
            name
            for name, pool in pools
            if isinstance(pool, Pool) and word in reader.text[pool.at : pool.end].split()
        ]
    if len(found) != 1:
        message = f"There is no telling which is “{reader.said(at)}”. Give each roll a name."
        reader.fail(message, at)
    return found[0]


@tentative
def hoped_for(reader: WordReader) -> Claim | None:
    reader.eat(GETS)
    with reader.after_dice():
        claim = claims.claim(reader)
    reader.eat(rf"{COMES_UP}(?=\s*+(?:$|[,.?)]|(?:and|or|with|on|in)\b))")
    return claim


def put_to(reader: WordReader, claim: Claim, thrown: Referents) -> Node:
    said, what = reader.said(claim.at, claim.end), claim.what
    dice = reader.defined(thrown.dice)
    is_several = reader.names.is_pool(dice) and keeping.dice_left(dice) != 1
    if isinstance(what, Count) and what.how_many == ("", 1) and is_several:
        edit = "Exactly one", claim.at, claim.at, "exactly "
        reader.offer(f"“{said}” is taken to mean at least one.", edit)
        claim = claim._replace(what=what._replace(how_many=AT_LEAST_ONE))
    is_a_match = isinstance(what.what if isinstance(what, Count) else what, Alike)
    if is_a_match and is_several and isinstance(dice, Pool) and isinstance(dice.die, Pool):
        reader.fail("Only each throw's total is known here. Give each throw a name.", claim.at)
    if not isinstance(what, Total):
        return applied(reader, claim, Subject(thrown.dice, THE_DICE))
    if (
        is_several
        and what.faces
        and what.is_bare
        and not what.of
        and _has_an_article(reader, claim)
    ):
        die = faces.die_of(dice)
        if die is None or faces.are_on(what.faces, die):
            ask_total_or_dice(reader, claim, what)
    if what.of == "natural" and not reader.names.is_pool(dice):
        reader.fail("Which dice show the natural roll? Leave the others out.", claim.at)
    roll = {"natural": thrown.natural or thrown.dice, "total": thrown.total}.get(what.of, thrown.it)
    return applied(reader, claim._replace(what=what._replace(of="total")), Subject(roll, IT))
