"""Draws in words: "draw 2 from a bag of 3 red and 2 blue", "five cards", "without replacement"."""

import re

from dicelab.notation.english import idioms
from dicelab.notation.english.parser import dice, things
from dicelab.notation.english.parser.lexicon import (
    A_BAG,
    A_DECK,
    AT_DICE,
    AT_DRAW,
    AT_RANDOM,
    COLOUR,
    CONTENTS,
    DRAW,
    DRAWN,
    GIVEN,
    NUMBER,
    THERE_ARE,
    THING,
    any_of,
    phrase,
)
from dicelab.notation.english.parser.word_reader import WordReader, tentative
from dicelab.notation.parser.faces import weighted_die
from dicelab.notation.parser.pools import drawn
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.checks import check_sides
from dicelab.notation.tree.nodes import Die, Draw, Node, Number, Pool, Stretch, Word

_BACK = "(?: (?:any|them|it|each|one))?(?: one)? back"
_KEPT_OUT = any_of(
    f"without (?:replacement|replacing(?: (?:any|them|it))?|putting{_BACK})|no replacement",
    "(?:and|but) (?:(?:is|are) )?not (?:replaced|put back)",
)
_PUT_BACK = any_of("with replacement", f"(?:putting|and put){_BACK}(?: each time)?")
_ENDS_THE_QUESTION = rf"(?=[\s?.,]*+(?:$|{GIVEN}))"
_HOLDS = "(?:of|with|contain(?:s|ing)|hold(?:s|ing)|has|that (?:has|holds|contains))"
_AT_KIND = rf'(?=(?:{NUMBER}|an?) (?!{AT_DICE})(?:"|{things.KIND}))(?!{NUMBER} (?:\w++ )?{DRAWN})'
_AND, _AND_OR_COMMA = "and ", r"(?:(?:,\s*+)?and |,\s*+)"
_ASKED_OF_CARDS = {
    "rank": any_of(*things.RANKS, "pairs?|kind|straight|full house|ranks?"),
    "suit": any_of(*(f"{suit.lower()}s?" for suit in things.SUITS), "suits?"),
    "colour": "reds?|blacks?|colou?rs?",
}


@tentative
def draw(reader: WordReader) -> Node | None:
    start = reader.at
    if not (reader.has_a_draw and reader.is_at(AT_DRAW)) or dice.is_a_bonus(reader):
        return None
    is_put_back = None
    if bag := _bag_or_deck(reader, start):
        how_many = _then_how_many(reader) or Number(reader.draws_implied)
        if how_many == Number(0) and not reader.draws_implied:
            edits = ((n.capitalize(), start, start, f"{n} draws from ") for n in ("two", "three"))
            reader.ask("How many are drawn?", start, *edits)
    elif found := _how_many(reader):
        how_many, (bag, is_put_back) = found, _source(reader, start)
    else:
        return None
    end, is_put_back = reader.last_end, _manner(reader, is_put_back)
    is_said = is_put_back is not None or reader.is_later(any_of(_KEPT_OUT, _PUT_BACK))
    if not (is_said or how_many == Number(1) or _is_of_cards(reader, start)):
        reader.offer(
            "What is drawn is not put back.", ("Put each back", end, end, " with replacement")
        )
    if is_put_back or (
        is_put_back is None and reader.is_later(rf"(?<!without\s){_PUT_BACK}{_ENDS_THE_QUESTION}")
    ):
        return Pool(how_many, bag, at=start, end=reader.last_end)
    if reader.draws_at - {start} and "putting" not in reader.text:
        reader.offer("Each draw is from a full bag or deck of its own.")
    reader.draws_at.add(start)
    return drawn(how_many, bag, start)


def _is_of_cards(reader: WordReader, start: int) -> bool:
    return bool(re.search(r"\b(?:cards?|deck|pack)\b", reader.text[start : reader.last_end]))


def _how_many(reader: WordReader) -> Node | None:
    reader.eat(f"(?:(?:i|you|we) )?(?:randomly )?{DRAW}(?: out)?")
    reader.eat("an? hand of")
    if reader.eat("as many as"):
        count = reader.atom()
        reader.eat("shows")
        return count
    if reader.at_name:
        return reader.take_name(reader.name)
    number = reader.any_number()
    return (
        None
        if number is None and not reader.eat("an?")
        else Number(1 if number is None else number)
    )


@tentative
def _then_how_many(reader: WordReader) -> Node | None:
    """As in "A bag holds 3 red and 2 blue. Two are drawn"."""
    reader.eat(r"[.,]?\s*+(?:(?:and|if|suppose|then)\b)?")
    has_verb = reader.eat(rf"(?:[^\W\d]++ )?(?:randomly )?{DRAW}(?: out)?")
    how_many = _how_many(reader) if has_verb or reader.peek(f"{NUMBER}|an?") else None
    reader.eat("of (?:them|the(?:se)?)")
    things.noun(reader)
    if not (reader.eat(DRAWN) or has_verb):
        return None
    while reader.eat(f"{AT_RANDOM}|(?:from|out of) (?:it|the \\w++)|out"):
        pass
    return how_many


def _source(reader: WordReader, start: int) -> tuple[Die, bool | None]:
    """The bag, and whether things are put back, if that is said before it."""
    is_of_cards = bool(reader.eat("(?:playing )?cards?"))
    reader.eat(f"{THING}|draws?")
    reader.eat(DRAWN)
    is_put_back = _manner(reader)
    return _drawn_from(reader, start, is_of_cards), is_put_back


def _drawn_from(reader: WordReader, start: int, is_of_cards: bool) -> Die:
    has_source = reader.eat(r"(?:,\s*+)?(?:from|out of)")
    if bag := _bag_or_deck(reader, start):
        return bag
    if is_of_cards and not has_source:
        return _deck(reader, start)
    if not (has_source and (bag := reader.names.one_die(reader.atom()))):
        example = "“draw 2 from a bag of 3 red and 2 blue” or “draw 3 from d20”"
        reader.fail(f"Say what is drawn from, which is a bag or one die, as in {example}.", start)
    return bag


def _bag_or_deck(reader: WordReader, start: int) -> Die | None:
    if reader.eat(f"{A_DECK}(?: of(?: 52)?(?: playing)? cards| of 52)?"):
        return _deck(reader, start)
    if reader.peek(f"{A_BAG}|(?:{THERE_ARE} )?{CONTENTS}"):
        return _bag(reader)
    return None


def _bag(reader: WordReader) -> Die:
    start = reader.at
    if not (reader.eat(f"{A_BAG} {_HOLDS}|{THERE_ARE}") or reader.peek(CONTENTS)):
        reader.fail("Say what is in it, as in “a bag of 3 red and 2 blue”.")
    if reader.eat(f"(?:the )?numbers|(?:(?:{NUMBER} )?{THING} )?numbered") or not reader.is_at(
        _AT_KIND
    ):
        return dice.listed(reader)
    words, stretches = list[Word](), list[Stretch]()
    joiner, in_all = "", _in_all(reader)
    # After the "and", a comma leads on to the question.
    while not words or (
        joiner := reader.eat((_AND if "and" in joiner else _AND_OR_COMMA) + _AT_KIND)
    ):
        times = 1 if reader.eat("an?(?! (?:dozen|hundred|thousand))") else reader.any_number()
        at = reader.at
        is_quoted = reader.next == '"'
        word = (
            dice.face_word(reader)
            if is_quoted
            else things.word_for(reader, reader.eat(r"\w++"), at)
        )
        if not things.noun(reader):
            reader.eat(f"ones?(?! {things.KIND})")
        if word in words:
            reader.fail(f"The bag has “{word.text}” twice. List each kind once.", at)
        words.append(word)
        stretches.append(Stretch(word.value, word.value, times or 0))
    reader.eat(f"in {A_BAG}")
    listed = sum(each.times for each in stretches)
    if in_all not in (None, listed):
        reader.fail(f"The bag holds {in_all:,}, but {listed:,} are listed. List every kind.", start)
    check_sides(listed, start)
    return weighted_die(stretches, words, start)


def _in_all(reader: WordReader) -> int | None:
    """The 10 of "10 balls, 3 red and 7 blue", which is not one more kind."""
    if not reader.is_at(rf"{NUMBER} (?:{THING},\s*+|\w+s,\s*+(?={NUMBER} {COLOUR})){_AT_KIND}"):
        return None
    in_all = reader.any_number()
    reader.eat(r"\w++,")
    return in_all


def _deck(reader: WordReader, start: int) -> Die:
    """A bag's things have one feature each, so cards keep the one that is asked about."""
    if reader.eat(r"\(ace 1, jack 11, queen 12, king 13\)"):
        return idioms.DECK
    text = plain(reader.typed) if reader.is_defining else reader.text
    asked = [by for by, words in _ASKED_OF_CARDS.items() if phrase(rf"\b{words}").search(text)]
    if asked[1:]:
        reader.fail(things.ONE_FEATURE, start)
    if asked in ([], ["rank"]):
        return idioms.DECK
    kinds = things.SUITS if asked == ["suit"] else ("Red", "Black")
    words = tuple(reader.names.word(each, start) for each in kinds)
    return Die(tuple(Stretch(w.value, w.value, 52 // len(words)) for w in words), words)


def _manner(reader: WordReader, is_put_back: bool | None = None) -> bool | None:
    """As in "at random, without replacement". Whether things are put back, if that is said."""
    while True:
        at = reader.at
        if reader.eat(rf"(?:,\s*+)?{AT_RANDOM}"):
            continue
        said = reader.eat_one({rf"(?:,\s*+)?{_KEPT_OUT}": False, rf"(?:,\s*+)?{_PUT_BACK}": True})
        if said is None:
            return is_put_back
        if is_put_back not in (None, said):
            reader.fail("Are they put back or not? Say just one of those.", at)
        is_put_back = said


def after_a_question(reader: WordReader) -> None:
    """As in "both red, with replacement". The draw has looked ahead, and knows it already."""
    if reader.next and reader.has_a_draw:
        at = reader.at
        if _manner(reader) and not reader.is_at(_ENDS_THE_QUESTION):
            reader.fail(
                "Say this straight after the bag, as in “from a deck with replacement”.", at
            )


def without_putting_back(reader: WordReader, pool: Node) -> Draw | None:
    """As in "3d6 without replacement"."""
    if not (isinstance(pool, Pool) and pool.is_plain and isinstance(pool.die, Die)):
        return None
    return drawn(pool.how_many, pool.die, pool.at) if reader.eat(_KEPT_OUT) else None
