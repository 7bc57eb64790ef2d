"""Functions: of totals, of quotients, and the questions about a pool."""

from dicelab.notation.parser.quotients import rounded
from dicelab.notation.parser.reader import Reader
from dicelab.notation.parser.vocabulary import QUESTIONS, ROUNDINGS
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import Ask, Call, Comparison, Node, Number, Pool

_MIRRORED = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "=": "=", "!=": "!="}
_EXAMPLES = {
    "abs": "abs(d6-d6)",
    "max": "max(d6, d8)",
    "min": "min(d6, d8)",
    "count": "count(6d10 >= 6)",
    "highest": "highest(4d6, 3)",
    "lowest": "lowest(4d6, 3)",
    "nth": "nth(3d6, 2)",
}


def example_of(name: str) -> str:
    return _EXAMPLES.get(name, f"{name}(d6/2)" if name in ROUNDINGS else f"{name}(5d6)")


def call(reader: Reader, name: str, start: int) -> Node:
    """The call whose name has just been read."""
    arguments = reader.bracketed("(")
    if name in QUESTIONS:
        return _ask(reader, name, arguments, start)
    is_single = name not in ("max", "min")
    if (len(arguments) == 1) != is_single:
        takes = "one roll" if is_single else "two rolls or more"
        hint = {"max": " For the highest die, write 2d6kh1.", "min": " For the lowest, 2d6kl1."}
        mend = None
        if not is_single and reader.names.is_pool(arguments[0]):
            end = reader.text.index("(", start)
            mend = reader.with_change(start, end, "highest" if name == "max" else "lowest")
        message = f"{name} takes {takes}, as in {example_of(name)}.{hint.get(name, '')}"
        reader.fail(message, start, mend)
    if name in ROUNDINGS:
        return rounded(name, arguments[0], start)
    return Call(name, tuple(arguments))


def _ask(reader: Reader, name: str, arguments: list[Node], start: int) -> Ask:
    pools, test = arguments, ""
    number: Node = Number(1)
    if name == "count":
        if len(arguments) > 1 or not isinstance(asked := arguments[0], Comparison):
            reader.fail(f"count takes a pool and one comparison, as in {example_of(name)}.", start)
        pools, number, test = [asked.left], asked.right, asked.test
        if not reader.names.is_pool(asked.left):
            pools, number, test = [asked.right], asked.left, _MIRRORED[test]
    elif name in ("highest", "lowest", "nth"):
        pools, number = arguments[:1], _number_of_dice(reader, name, arguments, start)
    if not all(map(reader.names.is_pool, pools)):
        reader.fail(
            f"{name} looks at the dice of a pool, and this is only a total. Give it dice such as "
            f"6d10 or {{d6,d8}}, or a name for them, as in {example_of(name)}.",
            start,
        )
    return Ask(name, tuple(pools), number, test, start, reader.last_end)


def _number_of_dice(reader: Reader, name: str, arguments: list[Node], start: int) -> Node:
    if name != "nth" and (len(arguments) > 2 or (arguments[1:] and isinstance(arguments[1], Pool))):
        other = "max" if name == "highest" else "min"
        reader.fail(
            f"{name} takes one pool and a number of dice, as in {example_of(name)}. "
            f"For the {name} of several rolls, write {other}.",
            start,
            reader.with_change(start, start + len(name), other),
        )
    if name == "nth" and len(arguments) != 2:
        reader.fail(f"nth takes a pool and a rank, as in {example_of(name)}.", start)
    number = arguments[1] if arguments[1:] else Number(1)
    value, least = fixed_value(number), int(name == "nth")
    if value is not None and value < least:
        reader.fail(f"The number in {name} is below {least}. Make it {least} or more.", start)
    return number
