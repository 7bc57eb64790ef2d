"""Arithmetic on the total so far, from left to right: "add 3", "then halve it", "rounded up"."""

import re

from dicelab.notation.english import idioms
from dicelab.notation.english.parser.lexicon import JOINER, any_of
from dicelab.notation.english.parser.word_reader import WordReader, tentative
from dicelab.notation.parser.quotients import rounded
from dicelab.notation.tree.nodes import Call, Node, Number, Pool, Product, Remainder, Sum, Term

_IT = "(?: (?:it|that|the (?:total|result|sum)))?"
_THEM = "(?:them|the (?:dice|results|rest|remaining dice))"
_ADDED_UP = any_of(
    f"(?:add(?:ed)?|sum(?:med)?|total)(?: {_THEM})?(?: all)? (?:up|together)",
    f"(?:add|sum|total) {_THEM}|summed|in total",
)
_ROUNDINGS = {
    f"round(?:ed|ing)?{_IT} down": "floor",
    f"round(?:ed|ing)?{_IT} up": "ceil",
    f"round(?:ed|ing)?{_IT} (?:to (?:the )?)?nearest(?: whole number)?": "round",
}
_REMAINDER = any_of(
    "(?:(?:take|keep|find) )?(?:the )?remainder (?:after|on|when) divid(?:ing|ed) by",
    "mod(?:ulo)?(?= [0-9])",
)
_BOUNDS = {
    "(?:with |to )?(?:a )?min(?:imum)?(?: of| total)?(?= -?[0-9])": "max",
    "(?:with |to )?(?:a )?max(?:imum)?(?: of| total)?(?= -?[0-9])": "min",
}
_FACTORS = {
    f"halved?{_IT}|(?:cut )?in half|half damage": Term("/", Number(2)),
    f"doubled|double{_IT}(?! (?:the )?dice)": Term("*", Number(2)),
    f"tripled|triple{_IT}": Term("*", Number(3)),
}
_SIGNS = {
    r"add(?:ing)?|plus|\+": "+",
    "subtract(?:ing)?|take away|deduct|minus|-": "-",
    # After a comma, x4 is more likely a table's next column.
    rf"multipl(?:y|ied){_IT} by|times|\*|(?<!,)(?<!,\s)x": "*",
    f"divided?{_IT} by|/": "/",
}


@tentative
def action(reader: WordReader, node: Node) -> Node | None:
    start = reader.at
    if reader.at_own_comma or (reader.touching and reader.is_at("[a-z]{2}")):
        return None
    is_bracketed = reader.eat(r"\((?=[a-z\s0-9]++\))")
    reader.eat(JOINER)
    new = _acted_on(reader, node, reader.last_end if is_bracketed else start)
    return new if not is_bracketed or reader.eat(r"\)") else None


def _acted_on(reader: WordReader, node: Node, at: int) -> Node | None:
    at_end = reader.last_end
    if reader.eat(_ADDED_UP):
        return reader.as_total(reader.settled(node))
    if how := reader.eat_one(_ROUNDINGS):
        return _rounded(reader, node, how, at)
    if reader.eat("ignore any minus sign"):
        return Call("abs", (reader.settled(node),))
    if reader.eat(_REMAINDER):
        return Remainder(reader.settled(node), reader.atom(), at)
    if reader.eat(f"squared|square{_IT}"):
        return idioms.squared(reader.settled(node), at)
    if function := reader.eat_one(_BOUNDS):
        return _bounded(reader, reader.settled(node), function, at)
    if factor := reader.eat_one(_FACTORS):
        if isinstance(node, Sum) and len(reader.operands) > 1 and reader.operands[-1].end == at_end:
            last = reader.operands[-1].start
            edit = "Only the last dice", last, reader.last_end, f"({reader.said(last)})"
            reader.offer(f"“{reader.said(at)}” covers the whole sum.", edit)
        return _joined(reader.settled(node), factor, at)
    if sign := reader.eat_one(_SIGNS):
        return _joined(node, Term(sign, reader.product() if sign in "+-" else reader.signed()), at)
    return None


def _rounded(reader: WordReader, node: Node, how: str, at: int) -> Node:
    """A division rounds down anyway. The tree says so only if a later rounding could undo it."""
    is_as_usual = isinstance(node, Product) and node.terms[-1].sign == "/"
    is_as_usual &= reader.said(at).lower().endswith("rounding down")
    if is_as_usual and not re.search("round(?!ing down)", reader.text[reader.at :]):
        return node
    return rounded(how, reader.settled(node), at)


def _bounded(reader: WordReader, node: Node, function: str, at: int) -> Node:
    if (bound := reader.signed_amount()) is None:
        reader.fail("Give a plain number, as in “minimum 1”.")
    if isinstance(node, Pool) and node.how_many != Number(1):
        each = f"treat anything {'below' if function == 'max' else 'above'} {bound} as {bound}"
        edit = "Each die instead", at, reader.last_end, f" {each}"
        reader.offer("This holds the total, and not each die.", edit)
    return Call(function, (node, Number(bound)))


def _joined(node: Node, term: Term, at: int) -> Node:
    if term.sign in "+-":
        return Sum((*(node.terms if isinstance(node, Sum) else [Term("+", node)]), term))
    if isinstance(node, Product):
        return Product((*node.terms, term), (*node.signs_at, at))
    return Product((Term("*", node), term), (at, at))
