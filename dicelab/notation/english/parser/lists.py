"""Several rolls at once: "a, b and c", and the dice in them taken together or one by one."""

from collections.abc import Sequence
from dataclasses import replace

from dicelab.notation.english.parser import keeping
from dicelab.notation.english.parser.lexicon import AT_DICE, NUMBER, any_of
from dicelab.notation.english.parser.word_reader import WordReader, tentative
from dicelab.notation.tree.build import added, minus, multiplied
from dicelab.notation.tree.nodes import Ask, Call, Group, Node, Number, Pool, Sum, Together
from dicelab.notation.tree.walk import children

_AT_ITEM = any_of(rf'-?{NUMBER}|[("]|the (?:total|sum)\b', AT_DICE)


def items(reader: WordReader, first: Node, of_dice: bool = False) -> list[Node]:
    """The rest of "a, b and c". Dice may be listed with no "and", or with several."""
    found, start = [first], AT_DICE if of_dice else _AT_ITEM
    while True:
        is_last = _separator(reader, rf"(?:,\s*+)?(?:and|&{'|or' * (not of_dice)})", start)
        after_comma = start if reader.may_be_in_a_list else AT_DICE
        if not is_last and (reader.at_own_comma or not _separator(reader, ",", after_comma)):
            return found
        found.append(reader.atom())
        if is_last and not of_dice:
            return found


@tentative
def _separator(reader: WordReader, words: str, before: str) -> str | None:
    said = reader.eat(words)
    return said if said and (reader.is_at(before) or reader.at_name) else None


def spread(reader: WordReader, node: Node) -> list[Node]:
    """Each die on its own, if the roll is so many dice that were not called a total."""
    match node:
        case Pool(how_many=Number(value=count), keeps=(), later=(), explode=None, counted=None):
            if count > 1 and not (node.failing or reader.is_total(node)):
                reader.check_length(count)
                reader.check_size(node, count)
                return [replace(node, how_many=Number(1))] * count
    return [node]


def as_group(reader: WordReader, rolls: list[Node], at: int) -> Group:
    return Group(tuple(die for each in rolls for die in spread(reader, each)), at=at)


def as_dice(reader: WordReader, node: Node, at: int) -> Node:
    """A sum of dice as one pool, for a step that looks at them all."""
    is_added = isinstance(node, Sum) and all(sign == "+" for sign, _ in node.terms)
    is_dice = is_added and all(isinstance(each, Pool) for each in children(node))
    return as_group(reader, list(children(node)), at) if is_dice else node


def as_added(node: Node) -> Node:
    """Keeps and the like are said of rolled dice, and so of "2d6 and d8 together" as of a sum."""
    is_rolled = isinstance(node, Together) and all(isinstance(p, Pool) for p in node.pools)
    return added(list(children(node))) if is_rolled else node


def one_pool(reader: WordReader, rolls: list[Node], at: int) -> Node:
    if rolls[1:]:
        return as_group(reader, rolls, at)
    found = as_dice(reader, rolls[0], at)
    if not reader.names.is_pool(found):
        reader.fail("Which dice? This looks at each of them, so name them, as in “three d20”.", at)
    return found


def pool(reader: WordReader) -> Node:
    at = reader.at
    return one_pool(reader, items(reader, reader.atom(), of_dice=True), at)


def pools(reader: WordReader) -> list[Node]:
    at = reader.at
    return [one_pool(reader, [each], at) for each in items(reader, reader.atom())]


def size(reader: WordReader, dice: Node) -> int | None:
    """How many there are to ask about, if that is always the same."""
    dice = reader.names.as_symbols(dice)
    if not isinstance(dice := reader.defined(dice), Together):
        return keeping.dice_left(dice)
    sizes = [size(reader, each) for each in dice.pools]
    return None if None in sizes else sum(filter(None, sizes))


def asked(
    reader: WordReader,
    question: str,
    of: Sequence[Node],
    at: int,
    number: Node | None = None,
    test: str = "",
) -> Ask:
    seen = tuple(map(reader.names.as_symbols, of))
    return Ask(question, seen, number or Number(1), test, at, reader.last_end)


def combined(reader: WordReader, word: str, rolls: list[Node], at: int) -> Node:
    """The product of some dice, or the difference of two."""
    parts = rolls if rolls[1:] else spread(reader, rolls[0])
    if word == "product" and parts[1:]:
        return multiplied(parts, at)
    if len(parts) != 2:
        needs = "two dice or more" if word == "product" else "just two dice, or two rolls"
        reader.fail(f"This needs {needs}, as in “the {word} of two dice”.", at)
    return Call("abs", (minus(parts[0], parts[1]),))
