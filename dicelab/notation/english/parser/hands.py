"""Pools that are made from others, their sets, and rethrows: "the highest pair", "put together"."""

from dicelab.notation.english.parser import counting, draws, faces, keeping, lists
from dicelab.notation.english.parser.lexicon import (
    A_PIECE,
    HIGH,
    IN,
    NUMBER,
    REROLL,
    THROWS,
    any_of,
)
from dicelab.notation.english.parser.word_reader import Modifiable, WordReader, tentative
from dicelab.notation.parser.outcomes import kind_of_roll
from dicelab.notation.tree.nodes import BestRerolls, Die, Node, Number, Pool, Together, Without

# "The number of doubles in 36 throws" counts throws, and not sets within one.
OF_THROWS = rf"{IN} (?:{NUMBER} {THROWS}\b|[^()]*\b(?:times|twice)\b)"
ONE_PAIR = "A face that shows three times or more counts as one pair."
_SETS = {"pairs?|doubles?|(?:matching )?sets?(?! of)|match(?:es)?": 2, "triples?": 3}
_RETHROW = any_of(REROLL, r"re-?\s*+throw(?:s|ing)?")
WITH_RETHROWS = f"with (?:up to )?(?:{NUMBER}|an?) {_RETHROW}"
_BEST_PLAY = r"(?:,\s*+)?(?:with (?:the )?best (?:choices|play)|played well)"


@tentative
def combined(reader: WordReader) -> Node | None:
    start = reader.at
    if reader.eat("put(?= .* together)"):
        pools = lists.pools(reader)
        if not reader.eat("together"):
            reader.fail("List the dice as in “put 3d12, 2d10 and d8 together”.")
        return together(reader, pools, start)
    if not reader.eat("what is left of"):
        return None
    pool = lists.pool(reader)
    if not reader.eat(f"(?:after|when) each {A_PIECE} of"):
        reader.fail("Go on as in “after each die of 5d6 cancels an equal one”.")
    other = lists.pool(reader)
    reader.eat("cancels an equal one")
    return Without(reader.names.as_symbols(pool), reader.names.as_symbols(other), start)


def together(reader: WordReader, pools: list[Node], at: int) -> Node:
    return Together(tuple(map(reader.names.as_symbols, pools)), at) if pools[1:] else pools[0]


@tentative
def sets(reader: WordReader, pool: Node | None = None) -> Node | None:
    """With no pool, the words go on to name one."""
    start = reader.at
    verb = reader.eat("(?:count|keep|tak)(?:e|ing)?")
    reader.eat("the")
    is_best = reader.eat(HIGH)
    if not (is_best or reader.eat("number of|how many") or (pool and verb.startswith("count"))):
        return None
    if pool and reader.peek("double|triple"):
        return None  # "keep the highest, double" multiplies, even with no comma
    size = _size_of_a_set(reader)
    if size is None or not (pool or (not reader.is_at(OF_THROWS) and reader.eat(f"{IN}|of"))):
        return None
    pools = [pool] if pool else lists.pools(reader)
    reader.eat(r"\(0 if none does\)")
    if not is_best and size == Number(2) and "show" not in reader.text[start : reader.at]:
        reader.offer(ONE_PAIR)
    return lists.asked(reader, "best_set" if is_best else "sets", pools, start, size)


def _size_of_a_set(reader: WordReader) -> Node | None:
    if size := reader.eat_one(_SETS):
        return Number(size)
    if reader.eat(f"sets? of(?= {NUMBER})"):
        return Number(reader.any_number() or 1)
    if not reader.eat("(?:faces?|symbols?) that shows? at least"):
        return None
    if size := reader.eat_one({"once": 1, "twice": 2}):
        return Number(size)
    often = reader.atom()
    reader.eat("times")
    return often


def step(reader: WordReader, pool: Node) -> Node | None:
    """What can be said of any pool, where `steps` has what needs dice that are rolled."""
    if not reader.names.is_pool(pool):
        return None
    new = counting.only(reader, pool) or sets(reader, pool) or _rethrown(reader, pool)
    new = new or draws.without_putting_back(reader, pool)
    if new or (isinstance(pool, Modifiable) and not kind_of_roll(pool, reader.names.kinds).words):
        return new
    return _kept(reader, pool) or _counted(reader, pool)


@tentative
def _kept(reader: WordReader, pool: Node) -> Node | None:
    if not (how := keeping.choosing(reader)) or how.parts[1:]:
        return None
    [(end, count, passed)], size = how.parts, keeping.dice_left(reader.defined(pool))
    if passed or end not in ("highest", "lowest"):
        return None
    if how.keeps:
        return lists.asked(reader, end, [pool], how.at, Number(count))
    if size is None or size < count:
        return None
    other_end = "lowest" if end == "highest" else "highest"
    return lists.asked(reader, other_end, [pool], how.at, Number(size - count))


@tentative
def _counted(reader: WordReader, pool: Node) -> Node | None:
    start = reader.at
    if reader.eat("count them"):
        return lists.asked(reader, "size", [pool], start)
    verb = reader.eat("count(?:ing)?(?: the number of)?|how many(?: are)?|the number of")
    found = faces.faces(reader) if verb else None
    return found and counting.counted(reader, pool, found, start)


@tentative
def _rethrown(reader: WordReader, pool: Node) -> Node | None:
    """As in "with two rethrows" and "rethrow any of them up to twice"."""
    start, is_verb = reader.at, reader.eat(f"{_RETHROW} any(?: of them)?")
    if not (is_verb or reader.text[:start].rstrip().endswith(("with", "and", ","))):
        return None
    reader.eat("up to")
    rethrows = reader.eat_one({"once|an?": 1, "twice": 2}) or reader.amount()
    if rethrows is None or not (reader.eat("times" if is_verb else _RETHROW) or is_verb):
        return None
    if reader.is_at(f"(?:of|on|for)\\b|{NUMBER}"):
        return None  # "one reroll of 1s" leaves no choice
    is_said = reader.eat(_BEST_PLAY)
    match pool:
        case Pool(Number(), Die(), is_plain=True):
            if not is_said:
                reader.offer(
                    "Each time, any of the dice may be thrown again, as best suits the line."
                )

            return reader.names.hoisted("hand", BestRerolls(pool, rethrows, pool.at))
    return reader.fail(
        "Rethrows need plain dice of one kind, as in “5d6 with two rethrows”.", start
    )
