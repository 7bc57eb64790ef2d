"""Phrases that stand for a number: "2 to 12", "the difference of two dice", "half of 8d6"."""

from dicelab.notation.english.parser import (
    counting,
    dice,
    draws,
    hands,
    keeping,
    lists,
    selections,
    steps,
    waiting,
)
from dicelab.notation.english.parser.lexicon import (
    ADVANTAGE,
    AT_DICE,
    AT_ROLL,
    EXPLODE,
    NUMBER_WORD,
    ROLL,
)
from dicelab.notation.english.parser.word_reader import WordReader, tentative
from dicelab.notation.tree.build import added
from dicelab.notation.tree.checks import check_sides
from dicelab.notation.tree.nodes import (
    Die,
    Node,
    Number,
    Pool,
    Product,
    Remainder,
    Stretch,
    Sum,
    Term,
    negated,
)
from dicelab.notation.tree.steps import Explode

_A = r"(?:(?:one|a)[-\s]++)?"
_SCALES = {
    "twice|double": Term("*", Number(2)),
    "thrice|triple": Term("*", Number(3)),
    "quadruple": Term("*", Number(4)),
    f"{_A}half(?: of)?": Term("/", Number(2)),
    f"{_A}third of": Term("/", Number(3)),
    f"{_A}quarter(?: of)?": Term("/", Number(4)),
}


def noun(reader: WordReader) -> Node | None:
    """None if what is next is not English."""
    parts = (
        *(waiting.throws_until, draws.draw, _range, hands.combined, hands.sets, counting.only),
        *(selections.pattern, counting.count, selections.sum_of_best, selections.best),
        *(_remainder, _combination, _scaled, _advantage, _exploding, dice.dice, _plain),
    )
    return next(filter(None, (read(reader) for read in parts)), None)


@tentative
def _range(reader: WordReader) -> Node | None:
    start, is_number = reader.at, reader.eat("(?:an? |any )?(?:random )?(?:whole )?number")
    is_between = reader.eat("from" + "|between" * bool(is_number)) == "between"
    low = reader.signed_amount()
    if low is None or not reader.eat("and" if is_between else "to|through"):
        return None
    # In "d6+1 to 3" it is unclear where the range begins.
    is_in_a_sum = not is_number and reader.text[:start].rstrip().endswith(("+", "-", "*", "/"))
    if is_in_a_sum or (high := reader.signed_amount()) is None:
        return None
    if high < low:
        mend = reader.with_change(start, reader.last_end, f"{high} to {low}")
        reader.fail(f"A range goes from low to high. Write {high} to {low}.", start, mend)
    check_sides(high - low + 1, start)
    return Pool(Number(1), Die((Stretch(low, high),)), at=start, end=reader.last_end)


@tentative
def _combination(reader: WordReader) -> Node | None:
    start = reader.at
    if reader.eat(f"multiply (?={AT_DICE})(?!.* by )"):
        return lists.combined(reader, "product", lists.items(reader, reader.atom()), start)
    reader.eat("the")
    words = reader.eat("(?:absolute )?difference|product|sum|total|result|score")
    if not (words and reader.eat("(?:of|between|on|from)(?: the (?:numbers|faces) on)?")):
        return None
    first = reader.atom()
    if words == "total":  # in a list of rolls, "the total of" belongs to one of them
        return reader.as_total(first)
    if words in ("sum", "result", "score"):
        return reader.as_total(added(lists.items(reader, first, of_dice=True)))
    return lists.combined(reader, words.split()[-1], lists.items(reader, first), start)


@tentative
def _remainder(reader: WordReader) -> Node | None:
    start = reader.at
    if not reader.eat("(?:the )?remainder (?:of|when)"):
        return None
    outside, reader.operands = reader.operands, []
    terms = [Term("+", reader.signed())]
    while sign := reader.eat_one({r"\+|plus": "+", "-|minus": "-"}):
        terms.append(Term(sign, reader.signed()))
    whole = reader.settled(Sum(tuple(terms)) if terms[1:] else terms[0].node)
    reader.operands = outside
    if not reader.eat("(?:(?:is|are) )?divided by"):
        reader.fail("Say what it is divided by, as in “the remainder of 2d6 divided by 3”.")
    return Remainder(whole, reader.atom(), start)


@tentative
def _scaled(reader: WordReader) -> Node | None:
    start, scale = reader.at, reader.eat_one(_SCALES)
    if not (scale and (reader.is_at(AT_ROLL) or reader.at_name)):
        return None
    words, at, roll = reader.said(start), reader.at, reader.signed()
    if bonus := reader.peek(r"(?:[-+]|plus|minus)\s*+[0-9]++(?!\s*+d)"):
        end = reader.at + len(bonus)
        reader.ask(
            f"Does “{words}” cover the {bonus} too?",
            start,
            ("Yes, the whole sum", at, end, f"({reader.said(at, end)})"),
            ("No, only the dice", start, reader.last_end, f"({reader.said(start)})"),
        )
    return Product((Term("*", roll), scale), (start, start))


@tentative
def _advantage(reader: WordReader) -> Node | None:
    start = reader.at
    word = reader.eat(ADVANTAGE)
    reader.eat("on|with|roll(?: of)?")
    if not (word and reader.is_at(rf"{AT_DICE}|\(")):
        return None
    return keeping.with_advantage(reader, reader.atom(), word, start)


@tentative
def _exploding(reader: WordReader) -> Node | None:
    start = reader.at
    count = reader.amount()
    reader.eat("an?")
    if not ((word := reader.eat(EXPLODE)) and reader.is_at(AT_DICE)):
        return None
    one = Pool(Number(1), dice.CUBE) if count is not None and reader.eat("dice") else reader.atom()
    pool = dice.repeated(reader, one, 1 if count is None else count, start)
    if not isinstance(pool, Pool):
        reader.fail("Only dice can explode, as in “exploding d8”.", start)
    explode = Explode(None, word.startswith("compound"), penalty=int(word == "penetrating"))
    return steps.changed(reader, pool, explode)


@tentative
def _plain(reader: WordReader) -> Node | None:
    if reader.eat(f"(?:(?:you|i|we) )?(?:an? |the )?{ROLL}(?: of)? (?={AT_ROLL})"):
        return reader.atom()
    if reader.eat("minus|negative"):
        return negated(reader.atom())
    value = reader.signed_amount() if reader.peek(f"-[0-9]|{NUMBER_WORD}") else None
    return None if value is None else Number(value)
