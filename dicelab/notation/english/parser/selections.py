"""Nouns that choose among the dice of a pool: "the best 2 of 4d10", "the longest run in 5d6"."""

from dicelab.notation.english.parser import keeping, lists
from dicelab.notation.english.parser.lexicon import (
    A_PIECE,
    AT_DICE,
    BONUS,
    IN,
    NUMBER,
    PIECES,
    SIDED,
)
from dicelab.notation.english.parser.word_reader import Modifiable, WordReader, tentative
from dicelab.notation.tree.nodes import Call, Node, Number, Sum, Term

_OF = f" (?:{IN}|of)"
_FACES = "(?:faces|numbers|values|symbols|colou?rs|suits)"
_PATTERNS = {
    f"(?:size of the )?largest (?:group of equal (?:faces|symbols)|set|group){_OF}": "most_alike",
    f"(?:length of the )?longest (?:run|straight)(?: of consecutive faces)?{_OF}": "longest_run",
    f"(?:number of|how many) (?:different|distinct) {_FACES}{_OF}": "different",
}


@tentative
def pattern(reader: WordReader) -> Node | None:
    start = reader.at
    reader.eat("the")
    if question := reader.eat_one(_PATTERNS):
        return lists.asked(reader, question, lists.pools(reader), start)
    if not reader.eat(f"{A_PIECE} ranked"):
        return None
    rank = reader.atom()
    reader.eat("from the top of")
    return lists.asked(reader, "nth", [lists.pool(reader)], start, rank)


@tentative
def sum_of_best(reader: WordReader) -> Node | None:
    """The read-back's wording, in which any roll may say how many, and there may be fewer dice."""
    start = reader.at
    if not (words := reader.eat("the sum of the (?:highest|lowest)")):
        return None
    if reader.peek(f"(?:[0-9,]++|{NUMBER}) {PIECES} of"):
        number: Node = Number(reader.any_number() or 0)
    elif reader.at_name or reader.is_at(rf"\(|the |one (?:{NUMBER}{SIDED}|fudge|coin)"):
        number = reader.atom()
    else:
        return None
    reader.eat(f"{PIECES} of")
    return lists.asked(reader, words.split()[-1], lists.pools(reader), start, number)


@tentative
def best(reader: WordReader) -> Node | None:
    if reader.is_at(r"\w++\(") or not (how := keeping.choosing(reader)):
        return None
    is_before_dice = how.parts[0].end and reader.is_at(r"(?<=\s)(?:[0-9]*+d[0-9%]|\()")
    if not (reader.eat("(?:out )?of|from|in|on|among|between") or is_before_dice):
        return None
    at, (end, dice_kept, passed) = reader.at, how.parts[0]
    rolls = _rolls(reader)
    is_from_an_end = how.keeps and len(how.parts) == 1 and end in ("highest", "lowest")
    is_of_a_die = reader.text[: how.end].endswith(("die", "item", "card"))
    if is_from_an_end and dice_kept == 1 and rolls[1:] and not passed:
        if is_of_a_die:
            pools = [lists.one_pool(reader, [each], at) for each in rolls]
            return lists.asked(reader, end, pools, how.at)
        _check_no_bonus(reader, at)
        return Call("max" if end == "highest" else "min", tuple(rolls))
    pool = lists.one_pool(reader, rolls, at)
    # A question about a pool, unlike a keep, can be put to a name, and to too few dice.
    may_be_too_few = is_of_a_die and (keeping.dice_left(pool) or 0) <= max(passed, 1)
    if (
        is_from_an_end
        and (end == "highest" or not passed)
        and (not isinstance(pool, Modifiable) or may_be_too_few)
    ):
        question, number = ("nth", passed + 1) if passed else (end, dice_kept)
        return lists.asked(reader, question, [pool], how.at, Number(number))
    if not isinstance(pool, Modifiable):
        reader.fail(
            "Of named or drawn dice, take the highest or lowest, as in “best 3 of pool”.", how.at
        )
    if dice_kept == 1 and reader.text.startswith(("max", "min"), how.at):
        reader.offer(f"This takes the {end} die, and not the {end} total that is possible.")
    return keeping.chosen(reader, pool, how)


def _rolls(reader: WordReader) -> list[Node]:
    """A list whose first roll may have a bonus: "d6+1 and d8"."""
    first = reader.atom()
    if reader.peek(rf"{BONUS}(?=\s*+(?:,|and|or)\s*+{AT_DICE})"):
        sign = reader.eat("[-+]")
        first = Sum((Term("+", first), Term(sign, Number(reader.number("")))))
    return lists.items(reader, first)


def _check_no_bonus(reader: WordReader, start: int) -> None:
    if reader.touching and (bonus := reader.peek(BONUS)):
        last, end = max(reader.text.rfind(" ", start, reader.at) + 1, start), reader.at + len(bonus)
        reader.ask(
            f"Is the {bonus} for the last roll alone, or for whichever is taken?",
            reader.at,
            ("For the last roll", last, end, f"({reader.said(last, end)})"),
            ("For whichever is taken", reader.at, end, f", {bonus}"),
        )
