"""What a question says after its dice: "make 7", "beats 14", "are both even"."""

from dicelab.notation.english.parser import claims, lists, things, yahtzee
from dicelab.notation.english.parser.applying_claims import Subject, applied
from dicelab.notation.english.parser.claims import Count, Total
from dicelab.notation.english.parser.faces import TEST
from dicelab.notation.english.parser.lexicon import (
    ADDS_UP_TO,
    AT_DICE,
    AT_DRAW,
    BAG,
    CONTENTS,
    DRAW,
    HIGH,
    IS,
    LOW,
    NUMBER,
    PLURAL_FACES,
    ROLL,
    THING,
    any_of,
    phrase,
)
from dicelab.notation.english.parser.word_reader import Modifiable, WordReader, tentative
from dicelab.notation.tree.nodes import Comparison, Logic, Node, Number
from dicelab.notation.tree.steps import OPPOSITES, Keep
from dicelab.notation.tree.walk import has_dice, with_keep

_THE_CHANCE = (
    "(?:what(?:['’]?s| is| are) |find |calculate |work out |determine )?(?:the |my )?"
    "(?:chances?|probability|odds|likelihood)(?: is there)?"
)
OPENING = any_of(
    f"{_THE_CHANCE}(?: (?:that|of|to|for)|(?= (?:i|you|we|the|{NUMBER}) ))",
    "how likely (?:is it|am i|are you)(?: that| to)?|how likely (?:is|are)",
    "how often (?:do(?:es)?|will|is)",
)
NOT = any_of("(?:(?:will|do|does) )?not", "(?:wo|do|does)n['’]?t", "fail(?:s|ing)? to")
GET = (
    "(?:(?:you|i|we)(?: will|['’]ll)? )?"
    f"(?:{ROLL}|get(?:s|ting)?|scor(?:es?|ing)|mak(?:es?|ing)|see(?:ing)?|obtain(?:ing)?"
    f"|(?!{AT_DRAW}){DRAW}(?=.* (?:{BAG}|deck|pack|cards|from {CONTENTS})\\b))"
)
# In the games that have these, a roll that equals one beats it.
_TARGET = "(?:an? )?(?:dc|ac|tn|difficulty|target number)(?: of)?"
_AT_A_NUMBER = r"(?=\s*+[0-9]++(?!\s*+d))"
BEAT = "(?:to )?(?:beat(?:s|ing)?|exceed(?:s|ing)?)"
BEATS = {
    rf"(?:(?:{BEAT}|(?:to )?hit(?:s|ting)?|meets?|vs\.?|versus|against) )?{_TARGET}": ">=",
    "(?:to )?(?:meet(?:s|ing)?(?: or (?:beat|exceed)s?)?|reach(?:es|ing)?)": ">=",
    rf"(?:vs\.?|versus|against){_AT_A_NUMBER}": ">=",
    BEAT: ">",
}
_NEEDS_NO_VERB = (
    f"{TEST}|between|match(?:es|ing)?|the same|different|even|odd|doubles|{claims.MULTIPLE}"
)
# Enough of a predicate to tell its verb from a description, as in "2d6 makes 7".
AT_PREDICATE = any_of(
    any_of(IS, *BEATS, "(?:all|both)(?! (?:the )?dice)", TEST, "between")
    + rf"\b\s*+(?:(?:all|both|an?|the|total|of|{IS}|{TEST}|between)\b\s*+)*+"
    + any_of(f"-?{NUMBER}", AT_DICE, *PLURAL_FACES, "even|odd|double|pair|triple|no |same|diff"),
    f"{IS} {claims.MULTIPLE}",
    f"{NOT} {any_of(IS, *BEATS)}",
    OPENING,
)
_MEASURES = {"product": "product", "difference": "difference", HIGH: "highest", LOW: "lowest"}


def predicate(reader: WordReader, subject: Subject, has_named_dice: bool = False) -> Node | None:
    """What follows the roll that it is about."""
    with reader.after_dice(has_named_dice or (reader.place != "test" and has_dice(subject.roll))):
        return _beats(reader, subject) or _is_so(reader, subject) or _after_a_draw(reader, subject)


@tentative
def _after_a_draw(reader: WordReader, subject: Subject) -> Node | None:
    """As in "draw 2 from a bag of 3 red and 2 blue, both red"."""
    if not (
        phrase(AT_DRAW, is_whole=False).match(subject.typed.lower())
        and reader.eat(r",(?:\s*+and)?|and")
    ):
        return None
    reader.eat(GET)
    claim = claims.claim(reader)
    return applied(reader, claim, subject) if claim and not isinstance(claim.what, Total) else None


@tentative
def _beats(reader: WordReader, subject: Subject) -> Node | None:
    at, is_denied = reader.at, reader.eat(NOT)
    if not (test := reader.eat_one(BEATS)):
        return None
    reader.eat(f"an?{_AT_A_NUMBER}")
    node = Comparison(test, subject.roll, reader.subject(), at)
    reader.subject_typed = subject.name
    return denied(node) if is_denied else node


@tentative
def _is_so(reader: WordReader, subject: Subject) -> Node | None:
    # As in "Two dice are thrown. What is the chance that they make 7?"
    is_opened = reader.eat(
        rf"[,.:]?\s*+(?:{OPENING}|{_THE_CHANCE})(?: (?:it|they|the (?:numbers|{THING})))?"
    )
    subject = (is_opened and _measured(reader, subject)) or subject
    is_denied = bool(reader.eat(f"{NOT}(?= (?:{IS}|{GET}))"))
    is_of_all = bool(reader.eat("(?:will )?(?:all|both|each)"))
    if is_of_all:
        reader.eat("of them")
        things.noun(reader)
    verb = reader.eat(IS)
    got = is_opened and not verb and (reader.eat(GET) or "gets")
    is_denied ^= bool(verb and reader.eat("not(?= (?:all|both|the same|even|odd|between))"))
    # With no verb, "2 more than a die" would be a question about the number 2.
    needs_none = reader.peek(_NEEDS_NO_VERB) and not isinstance(subject.roll, Number)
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
    is_several = not subject.is_repeated and lists.size(reader, subject.roll) != 1
    if isinstance(what, Count) and what.how_many is None and verb and is_several:
        claim = claim._replace(what=what._replace(how_many=claims.ALL))  # "two coins land heads"
    node = applied(reader, claim, subject if is_denied else yahtzee.played(reader, claim, subject))
    return denied(node) if is_denied else node


@tentative
def _measured(reader: WordReader, subject: Subject) -> Subject | None:
    """As in "the product" or "the higher number", of the dice that have been named."""
    at = reader.at
    if not (reader.eat("the|their") and (measure := reader.eat_one(_MEASURES))):
        return None
    reader.eat("number|die|score|roll")
    reader.eat("(?:of|between) (?:them|the (?:two )?(?:numbers|dice|scores))")
    typed = f"the {measure} of {subject.name}"
    if measure in ("product", "difference"):
        return Subject(lists.combined(reader, measure, [subject.roll], at), typed)
    pool = lists.one_pool(reader, [subject.roll], at)
    if isinstance(pool, Modifiable):
        return Subject(with_keep(pool, Keep(True, measure == "highest", 1)), typed)
    return Subject(lists.asked(reader, measure, [pool], at), typed)


def denied(node: Node) -> Node:
    if isinstance(node, Comparison):
        return Comparison(OPPOSITES[node.test], node.left, node.right, node.at)
    return Logic("not", (node,))
