"""Yahtzee's patterns "in three throws", which may be one turn that keeps dice between throws."""

from dicelab.notation.english.parser import dice
from dicelab.notation.english.parser.applying_claims import Subject
from dicelab.notation.english.parser.claims import AT_LEAST_ONE, Alike, Claim, Count
from dicelab.notation.english.parser.lexicon import NUMBER, phrase
from dicelab.notation.english.parser.word_reader import WordReader
from dicelab.notation.english.phrases import spelled
from dicelab.notation.tree.nodes import BestRerolls, Number, Pool

_FIVE_DICE = Pool(Number(5), dice.CUBE)
_THROWS = "(?:throws|rolls|tries|attempts|goes)"
_IN_A_TURN = f"(?:in|within|after) (?=(?:two|three|2|3) {_THROWS}\\b(?! (?:of|with)\\b))"


def played(reader: WordReader, claim: Claim, subject: Subject) -> Subject:
    """The dice after the best rethrows, if that is what is meant. The other meaning is offered."""
    what, roll = claim.what, subject.roll
    pattern = what.what if isinstance(what, Count) and what.how_many == AT_LEAST_ONE else what
    if not (isinstance(pattern, Alike) and pattern.dice in (4, 5) and isinstance(roll, Pool)):
        return subject
    said = reader.said(claim.at, claim.end)
    if roll == _FIVE_DICE and not subject.is_repeated and reader.eat(_IN_A_TURN):
        throws = reader.any_number() or 1
        reader.eat(_THROWS)
    elif subject.is_repeated and roll.die in (dice.CUBE, _FIVE_DICE):
        throws = roll.how_many.value if isinstance(roll.how_many, Number) else 0
        if throws not in (2, 3):
            return subject
        # Dice alike "in three throws" are separate tries, as a double in three throws is.
        is_bare = phrase(f"{NUMBER} {_THROWS}").fullmatch(subject.typed.lower())
        if pattern.question == "most_alike" or pattern is not what or not is_bare:
            _offer_the_turn(reader, claim, roll, throws)
            return subject
    else:
        return subject
    afresh = f"{said} in {spelled(throws)} throws of five dice"
    reader.offer(
        "As in Yahtzee, the best dice are kept between throws.",
        ("Keep nothing", min(claim.at, roll.at), reader.last_end, afresh),
    )
    turn = BestRerolls(Pool(Number(5), dice.CUBE, at=roll.at), throws - 1, roll.at)
    return Subject(reader.names.hoisted("hand", turn), "five dice")


def _offer_the_turn(reader: WordReader, claim: Claim, throws: Pool, times: int) -> None:
    rethrows = "one rethrow" if times == 2 else "two rethrows"
    turn = f"{reader.said(claim.at, claim.end)} in five dice with {rethrows}"
    reader.offer(
        "Every die is thrown afresh each time, and none is kept.",
        ("Keep dice, as in Yahtzee", min(claim.at, throws.at), reader.last_end, turn),
    )
