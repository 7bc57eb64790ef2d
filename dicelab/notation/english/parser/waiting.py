"""How long something takes: "throws until a six", "roll 2d6 until 7", "rolls to see every face"."""

from dicelab.notation.english import idioms
from dicelab.notation.english.parser import claims, clauses, dice, faces, keeping, lists, questions
from dicelab.notation.english.parser.claims import AT_LEAST_ONE, Alike, Claim, Count, Total
from dicelab.notation.english.parser.faces import FaceSet
from dicelab.notation.english.parser.lexicon import AT_ROLL, NUMBER, REROLL, ROLL, any_of, phrase
from dicelab.notation.english.parser.word_reader import Referents, WordReader, tentative
from dicelab.notation.tree.checks import ordinary_die
from dicelab.notation.tree.nodes import (
    ROUNDS,
    Comparison,
    Definition,
    Draw,
    Last,
    Logic,
    Name,
    Node,
    Number,
    Pool,
    Repeat,
    Rule,
)
from dicelab.notation.tree.walk import has_dice

_THROWS = "(?:throws|rolls|tosses|flips|spins|tries|attempts|goes|turns)"
_NEEDED = "(?:(?:does|will) it take|it takes|(?:are )?needed|(?:do )?(?:i|you|we) need)"
_UNTIL = "(?:until|till)"
_GOAL = f"(?:{_NEEDED} )?(?:{_UNTIL}|to (?:get|roll|throw|toss|flip|see|make|collect))"
_COUNT_THE = "(?:count (?:the )?(?:number of )?|how many |(?:the )?number of )"
_LEAD = any_of(
    f"{_COUNT_THE}?{_THROWS}(?: (?:of|with)(?= .* {_GOAL})|(?= {_GOAL}))",
    f"how many times (?:do|must|will) (?:i|you|we)(?: (?:have|need) to)? {ROLL}(?=.* {_GOAL})",
    f"keep {ROLL}(?=.* {_UNTIL})",
)
_EVERY_FACE = (
    f"(?:all(?: (?:of )?the)?(?: {NUMBER})?|every|each|both) (?:faces?|numbers?|sides?)"
    + "(?: (?:has|have) (?:come up|appeared|shown))?(?! (?:is|are|shows?)\\b)"
)
_AND_SO_ON = rf"(?:,\s*+)?(?:repeatedly )?{_UNTIL}"
_ROLLS_AGAIN = phrase(rf"\b(?:{REROLL}|again)")
_OR_THE_TOTAL = phrase(r"\b(?:and|or) the (?:total|sum)")
_OR_ONE = phrase("s or an?")  # as in "two sixes or a one"
_TWO_GOALS = "This keeps two counts at once. Write it as a rule with repeat."
_WITH = f"(?:with|on|using) (?={AT_ROLL})"


@tentative
def throws_until(reader: WordReader) -> Node | None:
    start, lead = reader.at, reader.eat(_LEAD)
    if not lead:
        return None
    roll = None if reader.peek(_GOAL) else reader.subject()
    if not reader.eat(_GOAL):
        reader.fail("Say when to stop, as in “throws of two dice until a double”.")
    usual = dice.COIN if "toss" in lead or "flip" in lead else dice.CUBE
    return _played(reader, _game(reader, roll, Pool(Number(1), usual, at=start), start))


def until(reader: WordReader, roll: Node, start: int) -> Node | None:
    """After the dice, as in "roll 2d6 until 7"."""
    at = reader.at
    if reader.at_own_comma or not reader.peek(_AND_SO_ON):
        return None
    # After "reroll 1s" it would be about the rerolling.
    if not has_dice(roll) or _ROLLS_AGAIN.search(reader.text, start, at):
        return None
    words = reader.eat(_AND_SO_ON)
    end, roll = reader.last_end, reader.settled(roll)
    instead = f"{', ' * words.startswith(',')}given{' that it is' * reader.at_digit}"
    game = _game(reader, roll, roll, start)
    if not reader.eat(rf"[,.]?\s*+(?:and )?{_COUNT_THE}{_THROWS}(?: {_NEEDED})?"):
        is_once = idioms.goal_of(game) == (idioms.SUCCESSES, 1)
        edit = "Show the last throw", at, end, instead
        reader.offer("This is the number of throws that it takes.", edit if is_once else None)
    return _played(reader, game)


def _played(reader: WordReader, game: Repeat) -> Last:
    return Last(reader.names.hoisted("game", game), ROUNDS)


def _game(reader: WordReader, roll: Node | None, usual: Node, start: int) -> Repeat:
    """If no dice have been named, they may follow the goal, or go without saying."""
    if (sides := _every_face(reader)) is not None:
        said = Pool(Number(1), ordinary_die(sides, start)) if sides else usual
        return _collecting(reader, roll or _dice_after(reader) or said, sides, start)
    at = reader.at
    if (goal := _running_total(reader, roll)) is not None:
        if reader.peek("(?:and|or) (?:it|an?|the throw)"):
            reader.fail(_TWO_GOALS, at)
        return idioms.adding_up(
            _throw(reader, roll or _dice_after(reader) or usual, start), goal, start
        )
    times, is_in_a_row = _how_often(reader) or (1, False)
    several = _several_times(reader, roll)
    claim, times, is_in_a_row = several or (None, times, is_in_a_row)
    if roll is None:
        claim = claim or clauses.hoped_for(reader)
        if claim is None:
            reader.fail("Say when to stop, as in “throws until a six”.")
        roll = _dice_after(reader) or _usual_dice(reader, claim)
        if several and not (is_in_a_row or _is_once_a_throw(reader, claim, roll)):
            claim, times = _in_one_throw(claim, times), 1
    throw, at = _throw(reader, roll, start), reader.at
    with reader.calling("the throw", name := Name(throw.name), throw.node):
        thrown = Referents(name, name, name)
        test = clauses.put_to(reader, claim, thrown) if claim else reader.test_of(thrown)
        if keeping.dice_left(roll) == 1 and _OR_THE_TOTAL.search(reader.text, at, reader.at):
            reader.fail(_TWO_GOALS, at)
        if not isinstance(reader.defined(test), Comparison | Logic | Rule):
            reader.fail("Say what ends the throwing, as in “until it is over 3”.", at)
    return idioms.waiting(throw, test, times, is_in_a_row, start)


def _throw(reader: WordReader, roll: Node, start: int) -> Definition:
    if not has_dice(roll):
        reader.fail("A named roll keeps its value. Put dice here, to throw each time.", start)
    if isinstance(roll, Draw) and roll.how_many == Number(1):
        reader.fail(
            "Each try starts with a full bag, so say “with replacement” before the until. "
            "Draws that stay out need a rule with repeat.",
            start,
        )
    return Definition(f"the throw#at {start}", lists.as_dice(reader, roll, start))


@tentative
def _running_total(reader: WordReader, roll: Node | None) -> int | None:
    """What it must reach. Of several dice, "the total" is more often that of one throw."""
    at, words = reader.at, reader.eat("the (?:running )?(?:total|sum)")
    verb = words and reader.eat("is|reaches")
    is_running = "running" in words or verb == "reaches" or not roll or keeping.dice_left(roll) == 1
    if verb and is_running and reader.peek("exactly|precisely"):
        reader.fail("A running total may jump past a number. Say “reaches”, or use repeat.")
    match claims.test_of(reader, idioms.TOTAL, False) if verb and is_running else None:
        case Comparison(">=" | "=" | ">" as test, idioms.TOTAL, Number(goal)):
            if "running" not in words:
                edit = "The total of one throw", at, at + len(words), "the throw"
                reader.offer("This adds up the throws.", edit if roll and verb == "is" else None)
            return goal + (test == ">")
    return None


def _dice_after(reader: WordReader) -> Node | None:
    return reader.subject() if reader.eat(_WITH) else None


@tentative
def _how_often(reader: WordReader) -> tuple[int, bool] | None:
    """The read-back's "until, twice in a row, the throw is 7"."""
    if not reader.eat(","):
        return None
    times = reader.eat_one({"once": 1, "twice": 2}) or reader.amount()
    words = reader.eat("(?:times )?in (?:all|a row),")
    return (times, "row" in words) if times and words else None


@tentative
def _several_times(reader: WordReader, roll: Node | None) -> tuple[Claim, int, bool] | None:
    """As in "three sixes in a row": what one throw should show, and how often."""
    if reader.is_at(f"{NUMBER} is\\b"):
        return None  # "until 6 is at most 3" does not wait for six low throws
    match claim := clauses.hoped_for(reader):
        case Claim(Count(("" | ">=" | "=", int(times)), what)) if times > 1:
            if _OR_ONE.search(reader.text, claim.at, claim.end):
                reader.fail(_TWO_GOALS, claim.at)
            once = claim._replace(what=Count(AT_LEAST_ONE, what))
            is_in_a_row = bool(reader.eat("in a row|in succession"))
            if roll is None or is_in_a_row or _is_once_a_throw(reader, once, roll):
                return once, times, is_in_a_row
    return None


def _is_once_a_throw(reader: WordReader, claim: Claim, roll: Node) -> bool:
    """If so, "two sixes" must come from different throws."""
    what = claim.what
    is_of_a_match = isinstance(what, Count) and isinstance(what.what, Alike)
    is_said = reader.text[: claim.end].endswith(("twice", "times"))
    return is_of_a_match or is_said or keeping.dice_left(roll) == 1


def _in_one_throw(claim: Claim, times: int) -> Claim:
    assert isinstance(claim.what, Count)
    return claim._replace(what=claim.what._replace(how_many=(">=", times)))


def _usual_dice(reader: WordReader, claim: Claim) -> Node:
    match claim.what:
        case Count(_, Alike() as alike):
            claim = claim._replace(what=alike)
        case Count(claims.ALL):
            pass  # "both sixes" is not about one die
        case Count(None, FaceSet(parts=(_, _, *_))):
            reader.fail("To wait for them all, say “until every face”.", claim.at)
        case Count(_, FaceSet(of_coins=True)):
            return Pool(Number(1), dice.COIN, at=claim.at)
        case Count(_, FaceSet(words=()) as found) | Total(faces=FaceSet() as found, of=""):
            if faces.are_on(found, dice.CUBE):
                return Pool(Number(1), dice.CUBE, at=claim.at)
    return questions.usual_dice(reader, claim).roll


@tentative
def _every_face(reader: WordReader) -> int | None:
    """How many faces were said, or 0."""
    reader.eat(f"{clauses.GETS}(?: seen)?")
    if not (words := reader.peek(_EVERY_FACE)):
        return None
    end = reader.at + len(words)
    reader.eat("all(?: (?:of )?the)?")
    sides = 2 if reader.eat("both") else reader.any_number()
    reader.move_to(end)
    return sides or 0


def _collecting(reader: WordReader, roll: Node, sides: int, start: int) -> Repeat:
    die = reader.names.one_die(roll) if has_dice(roll) else None
    if die is None or not die.is_flat:
        reader.fail(
            "To wait for every face, throw one die whose faces all differ, such as d6.", start
        )
    if sides not in (0, die.sides):
        reader.fail(f"This die has {die.sides:,} faces, not {sides:,}. Say “every face”.", start)
    return idioms.collecting(die.sides, start)
