"""The questions about a pool, in words: "the highest die of p", "the number of dice in p"."""

from dicelab.notation.english.phrases import spelled, times
from dicelab.notation.english.wording.claims import compared
from dicelab.notation.english.wording.pools import passing, pool_item, pool_list
from dicelab.notation.english.wording.speaker import PLURALS, Speaker, plain_number
from dicelab.notation.tree.nodes import Ask, Only

_RANKS = {1: "highest", 2: "second highest", 3: "third highest", 4: "fourth highest"}
_AGAINST = {
    ">": "higher than",
    "<": "lower than",
    ">=": "no lower than",
    "<=": "no higher than",
    "=": "equal to",
    "!=": "not equal to",
}


def answer(say: Speaker, ask: Ask) -> str:
    first, number = ask.pools[0], plain_number(ask.number)
    die = say.piece(first)
    dice, face = PLURALS[die], "symbol" if die == "symbol" else "face"
    if ask.question == "size" and isinstance(first, Only) and not ask.pools[1:]:
        return f"the number of {passing(say, first)}"
    if ask.question == "paired":
        one, other = (pool_item(say, pool) for pool in ask.pools)
        partners = f"their partners in {other} (paired off from the highest)"
        return f"the number of {dice} in {one} that are {_AGAINST[ask.test]} {partners}"
    pools = pool_list(say, ask.pools)
    match ask.question:
        case "most_alike":
            return f"the size of the largest group of equal {face}s in {pools}"
        case "longest_run":
            return f"the length of the longest run of consecutive faces in {pools}"
        case "different":
            return f"the number of different {face}s in {pools}"
        case "size":
            return f"the number of {dice} in {pools}"
        case "count":
            return f"the number of {dice} in {pools} that are {compared(say, ask.test, ask.number)}"
        case "sets" | "best_set":
            often = f"{say.item(ask.number)} times" if number is None else times(number)
            if ask.question == "sets":
                return f"the number of {face}s that show at least {often} in {pools}"
            return f"the highest face that shows at least {often} in {pools} (0 if none does)"
        case "nth":
            rank = _RANKS.get(number or 0)
            which = f"{rank} {die}" if rank else f"{die} ranked {say.item(ask.number)} from the top"
            return f"the {which} of {pools}"
    assert ask.question in ("highest", "lowest"), ask.question
    if number == 1:
        return f"the {ask.question} {die} of {pools}"
    count = say.item(ask.number) if number is None else spelled(number)
    return f"the sum of the {ask.question} {count} {dice} of {pools}"
