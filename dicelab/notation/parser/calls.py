"""Functions of totals and of quotients."""

from dicelab.notation.parser.pools import PoolCall
from dicelab.notation.parser.quotients import rounded
from dicelab.notation.parser.reader import Reader
from dicelab.notation.parser.vocabulary import OF_POOLS, ROUNDINGS, example_of
from dicelab.notation.tree.nodes import Call, Node


def call(reader: Reader, name: str, start: int) -> Node:
    """The call whose name has just been read."""
    arguments = reader.bracketed("(")
    if name in OF_POOLS:
        return PoolCall(reader, name, arguments, start).node()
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
