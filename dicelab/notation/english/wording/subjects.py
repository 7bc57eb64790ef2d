"""A short name for what a line counts, which can be typed in as a roll of its own."""

from dicelab.notation.english.phrases import listed
from dicelab.notation.tree.nodes import Ask, Die, Draw, Node, Number, Pool, Word


def in_few_words(number: Node) -> str:
    """A count of one kind from a bag, however long its story was. Otherwise nothing."""
    match number:
        case Ask("count", (Draw(Number(n), bag),), Word() as kind, "="):
            how = ""
        case Ask("count", (Pool(Number(n), Die() as bag, is_plain=True),), Word() as kind, "="):
            how = " with replacement"
        case _:
            return ""
    held = {each.low: each.times for each in bag.faces}
    if not (bag.words[1:] and all(w.text.isalpha() and w.value in held for w in bag.words)):
        return ""
    contents = listed([f"{held[each.value]} {each.text.lower()}" for each in bag.words])
    kinds = kind.text.lower() + "s" * (not kind.text.endswith(("s", "y", "h", "x")))
    return f"the number of {kinds} in {n} draw{'s' * (n != 1)}{how} from {contents}"
