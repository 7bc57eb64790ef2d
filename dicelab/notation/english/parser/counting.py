"""The dice that pass a test: "the number of sixes in 10 dice", "only the dice over 3"."""

from dataclasses import replace

from dicelab.notation.english import idioms
from dicelab.notation.english.parser import claims, dice, faces, lists
from dicelab.notation.english.parser.faces import TEST, FaceSet, MultiplesOf, Range
from dicelab.notation.english.parser.lexicon import (
    A_PIECE,
    AT_DICE,
    AT_DRAW,
    IN,
    IS,
    NUMBER,
    PIECES,
    ROLL,
    phrase,
)
from dicelab.notation.english.parser.word_reader import Modifiable, WordReader, tentative
from dicelab.notation.parser.modifiers import fixed_count
from dicelab.notation.tree.build import joined_by
from dicelab.notation.tree.nodes import Comparison, Die, Draw, Face, Name, Node, Number, Only, Pool
from dicelab.notation.tree.spelling import notation_of
from dicelab.notation.tree.steps import Condition
from dicelab.notation.tree.walk import has_dice, replaced

_HOW_MANY = "(?:count(?:ing)? (?:the )?)?number of|count of|count(?:ing)?|how many"
_THAT_ARE = "(?:(?:that|which) )?(?:are|show|roll)|showing|on|at(?! least| most)|with"
_AT_A_PATTERN = f"(?:not )?(?:{claims.PARITY}|{claims.MULTIPLE}|between)"
_AT_A_TEST = f"(?:{_AT_A_PATTERN}|{TEST})\\b"
_AT_A_FACE = rf'"|(?!{AT_DICE})-?{NUMBER}(?!\s*+(?:is|plus|minus)\b|\s*+[<>=])'
_THE_FACE = Name("the face#only")


@tentative
def count(reader: WordReader) -> Node | None:
    start = reader.at
    reader.eat("the")
    is_asked = reader.eat(_HOW_MANY)
    if is_asked and (words := reader.eat(f"(?:{PIECES}|successes|hits) {IN}")):
        pool = lists.pool(reader)
        if reader.peek("(?:that|which) are") and reader.is_later("their partners", within=60):
            return _paired(reader, pool, start)
        if test := _test_of_each(reader):
            return number_passing(reader, pool, test, start)
        if words.startswith(("successes", "hits")):
            reader.fail("Say which dice count, as in “7d10 counting 8 or more”.")
        return lists.asked(reader, "size", [pool], start)
    if is_asked and reader.next == '"':
        test = Comparison("=", Face(), reader.quoted_word())
        reader.eat(IN)
        return number_passing(reader, lists.pool(reader), test, start)
    reader.eat(ROLL)
    found = faces.faces(reader)
    if found and (is_asked or found.is_plural) and reader.eat(f"(?:are there |come up )?{IN}"):
        return counted(reader, lists.pool(reader), found, start)
    return None


@tentative
def at_least_one(reader: WordReader) -> Node | None:
    """As in "at least one die in the throw is exactly 6"."""
    start = reader.at
    if not (reader.eat(f"at least one {A_PIECE} in") and reader.at_name):
        return None
    pool = lists.one_pool(reader, [reader.atom()], start)
    reader.eat(IS)
    return Comparison(
        ">=", number_passing(reader, pool, _one_test(reader, "="), start), Number(1), start
    )


def unless_words(reader: WordReader, line: Node) -> Node:
    """Several words have no total, so a line that only draws them counts the first kind."""
    die, start = faces.die_of(reader.defined(line)), reader.first
    is_drawn = phrase(AT_DRAW, is_whole=False).match(reader.text, start)
    if not (is_drawn and die and die.words) or reader.is_defining or lists.size(reader, line) == 1:
        return line
    first, *others = (*die.words, *die.absent)
    first = first.symbols[0] if first.symbols else first
    other = next((each.text for each in others if not each.symbols), "")
    edit = f"Count “{other}”", start, start, f'the number of "{other}" in '
    reader.offer(f"This is the number of “{first.text}”.", edit if other else None)
    return number_passing(reader, line, Comparison("=", Face(), first), start)


def _paired(reader: WordReader, pool: Node, start: int) -> Node:
    reader.eat("(?:that|which) are")
    test = reader.eat_one(faces.TESTS)
    if not (test and reader.eat("their partners in")):
        reader.fail("Say how they compare, as in “that are higher than their partners in 2d6”.")
    other = lists.pool(reader)
    reader.eat(r"\(paired off from the highest\)")
    return lists.asked(reader, "paired", [pool, other], start, test=test)


def counted(reader: WordReader, pool: Node, found: FaceSet, start: int) -> Node:
    if found.words or not isinstance(pool, Modifiable):
        return number_passing(reader, pool, test_for(reader, found, pool), start)
    _check_totals_are_meant(reader, pool, found)
    # Throws are of a die, unless they are to give heads or tails.
    if found.of_coins and isinstance(pool, Pool) and "d" not in reader.text[pool.at : pool.end]:
        pool = replace(pool, die=dice.COIN) if pool.die == dice.CUBE else pool
    return replace(pool, counted=faces.condition(reader, found, faces.die_of(pool)))


def number_passing(reader: WordReader, pool: Node, test: Node, start: int) -> Node:
    """In the simplest form that the tree has for it."""
    match test:
        case Comparison(sign, Face(), Number(value, name="")) if isinstance(pool, Modifiable):
            return replace(pool, counted=Condition(sign, value))
        case Comparison(sign, Face(), other):
            return lists.asked(reader, "count", [pool], start, other, sign)
    return lists.asked(reader, "size", [_only(reader, pool, test, start)], start)


def test_for(reader: WordReader, found: FaceSet, pool: Node) -> Node:
    """That a `Face` of this pool is one of those found."""
    if found.words:
        if len(found.words) < len(found.parts):
            reader.fail("This mixes words and numbers. Name one kind of face.", found.at)
        return joined_by("or", [Comparison("=", Face(), word, found.at) for word in found.words])
    is_made_up = isinstance(pool, Name) and "#" in pool.name
    if is_made_up or isinstance(pool, Draw):
        faces.check_on(reader, found, faces.die_of(reader.defined(pool)))
    return joined_by("or", [_test_of(part, found.at) for part in found.parts])


def test_of_condition(on: Condition, at: int) -> Node:
    return joined_by("or", [_test_of(each, at) for each in on.alternatives])


def _test_of(part: Condition | Range | MultiplesOf, at: int) -> Node:
    match part:
        case Range(low, high):
            return idioms.between(low, high, Face())
        case MultiplesOf(of):
            return idioms.leaves(Face(), Number(of), 0, at)
        case Condition("remainder", value):
            return idioms.leaves(Face(), Number(2), value, at)
    return Comparison(part.test, Face(), Number(part.value), at)


def _test_of_each(reader: WordReader) -> Node | None:
    """As in "that are 1 or 5" and "over 3"."""
    if reader.eat(r"for which(?= \()"):
        with reader.calling("the face", _THE_FACE):
            return replaced(reader.atom(), {_THE_FACE: Face()})
    start, words = reader.at, reader.eat(_THAT_ARE)
    if not (words or reader.is_at(_AT_A_TEST)):
        return None
    tests, joiner = [_one_test(reader, ">=" if words in ("on", "at") else "=")], ""
    while more := reader.eat(f"(?:{joiner or 'and|or'})(?= (?:{_AT_A_TEST}|{_AT_A_FACE}))"):
        joiner = more
        tests.append(_one_test(reader, "="))
        reader.check_length(len(tests))
    # No die shows two numbers, so "that are 1 and 2" lists them.
    is_a_list = all(isinstance(t, Comparison) and (t.test, t.left) == ("=", Face()) for t in tests)
    is_a_list &= "exactly" not in reader.said(start)
    return joined_by("or" if is_a_list else joiner, tests)


def _one_test(reader: WordReader, usual: str) -> Node:
    at = reader.at
    if reader.peek(_AT_A_PATTERN) and not reader.at_name:
        test = claims.test_of(reader, Face(), takes_any_roll=False)
        return test or reader.fail("Give a range as in “between 2 and 4”.", at)
    sign = reader.eat_one(faces.TESTS)
    other = faces.word(reader) or reader.atom()
    if sign == "!=":
        named = (other, *map(Number, faces.more_numbers(reader, "or|and")))
        return claims.none_of([Comparison("=", Face(), each, at) for each in named])
    return Comparison(sign or faces.open_end(reader) or usual, Face(), other, at)


def _only(reader: WordReader, pool: Node, test: Node, at: int) -> Only:
    if has_dice(test):
        reader.fail("This test of each die rolls more dice. Give those a name first.", at)
    return Only(reader.names.as_symbols(pool), test, at)


@tentative
def only(reader: WordReader, pool: Node | None = None) -> Node | None:
    """With no pool, the words name one, before the test or after it."""
    start = reader.at
    if not reader.eat("(?:(?:keep|tak|us)(?:e|ing)? )?(?:only|just)"):
        return None
    if reader.eat(f"(?:the )?(?:{PIECES}|those)"):
        pool = pool or (lists.pool(reader) if reader.eat("in|of|from") else None)
        test = _test_of_each(reader) or reader.fail("Say which, as in “only the dice over 3”.")
        if not (pool or reader.eat("in|of|from|among")):
            reader.fail("Of which dice? Name them, as in “5d6, only the dice over 3”.", start)
        return _only(reader, pool or lists.pool(reader), test, start)
    found = faces.faces(reader)
    if not (found and _are_faces(found) and (pool or reader.eat("in|of|from|among"))):
        return None
    pool = pool or lists.pool(reader)
    return _only(reader, pool, test_for(reader, found, pool), start)


def _are_faces(found: FaceSet) -> bool:
    """As against the number of dice in "keep only 3"."""
    return found.is_plural or bool(found.parts[1:]) or found.parts[0][0] != "="


def _check_totals_are_meant(reader: WordReader, pool: Modifiable, found: FaceSet) -> None:
    """Is "a six in three throws of two dice" a face, or what the two add up to?"""
    if not (isinstance(pool, Pool) and isinstance(throw := pool.die, Pool) and throw.is_plain):
        return
    throws, each = fixed_count(pool), fixed_count(throw)
    if (
        throws
        and each
        and not reader.text.startswith(("total", "sum"), found.at)
        and isinstance(throw.die, Die)
        and faces.are_on(found, throw.die)
    ):
        one_by_one = notation_of(Pool(Number(throws * each), throw.die))
        reader.ask(
            "Is that what one die shows, or the total of a throw?",
            found.at,
            ("What one die shows", pool.at, pool.end, one_by_one),
            ("The total of a throw", found.at, found.at, "total of "),
        )
