"""A tree in the notation, to show beside English and to offer in place of a dialect."""

from dicelab.notation.tree.modifier_spelling import UnwritableError, with_modifiers
from dicelab.notation.tree.nodes import (
    Ask,
    BestRerolls,
    Call,
    Choice,
    Comparison,
    Definition,
    Die,
    Draw,
    Face,
    Given,
    Group,
    Last,
    Logic,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Product,
    Remainder,
    Repeat,
    Rounded,
    Rule,
    Sides,
    Stretch,
    Sum,
    Symbols,
    Together,
    Without,
    Word,
)
from dicelab.notation.tree.steps import MIRRORED, point_one_way
from dicelab.notation.tree.walk import contains, definitions_in, names_in, parts_of, replaced

# How tightly each kind of part holds together. One that is looser than its place gets brackets.
_TIGHTNESS = {Given: 0, Choice: 0, Logic: 1, Comparison: 2, Sum: 3, Product: 4, Remainder: 4}
_ATOM = 5


def notation_of(tree: Node) -> str:
    """Nothing, if the notation has no way to say it. Names that the text defines are just used.

    >>> from dicelab.notation.parser.parse import parse
    >>> notation_of(parse("best 3 of 4d6, then add 1")), notation_of(parse("2d6 is 7 or 11"))
    ('4d6kh3+1', 'total = 2d6; total == 7 or total == 11')
    """
    chained = [p.definitions[0] for p in parts_of(tree) if isinstance(p, Rule) and _is_a_chain(p)]
    made_up = [d for d in definitions_in(tree) if "#" in d.name and d not in chained]
    # A definition is rolled once, so it cannot be moved out of a die that is rolled many times.
    dice = (part.die for part in parts_of(tree) if isinstance(part, Pool))
    taken = {p.name.casefold() for p in parts_of(tree) if isinstance(p, Name | Number)}
    names = [_name(each.name) for each in made_up]
    if made_up and (any(map(definitions_in, dice)) or len(set(names) - taken) < len(names)):
        return ""
    try:
        lines = [_defined(name, each.node) for name, each in zip(names, made_up)]
        return "; ".join([*lines, _written(tree)])
    except UnwritableError:
        return ""


def _defined(name: str, node: Node) -> str:
    if not isinstance(node, Repeat):
        return f"{name} = {_written(node)}"
    if any("#" in d.name for p in parts_of(node) if isinstance(p, Rule) for d in p.definitions):
        raise UnwritableError  # such a name would be rolled once for the whole game
    starts = [
        f"start {_name(n)} = {first.value if isinstance(first, Number) else _written(first)}"
        for n, first, _ in node.numbers
    ]
    rolls = [_defined(_name(n), roll) for n, roll in node.definitions]
    nexts = [f"next {_name(n)} = {_written(then)}" for n, _, then in node.numbers]
    return "; ".join([*starts, f"repeat until {_written(node.until)}", *rolls, *nexts, "end"])


def _is_a_chain(node: Node) -> bool:
    """Whether it puts one roll between two others, as 6 <= 2d6 <= 8 does."""
    match node:
        case Rule(((name, _),), Logic("and", (Comparison() as low, Comparison() as high))):
            return (
                "#" in name
                and low.left == high.left == Name(name)
                and name not in names_in(low.right) | names_in(high.right)
                and point_one_way([MIRRORED[low.test], high.test])
            )
    return False


def _chain(middle: Node, tests: Node) -> str:
    assert isinstance(tests, Logic)
    low, high = tests.parts
    assert isinstance(low, Comparison) and isinstance(high, Comparison)
    first, second = ("==" if test == "=" else test for test in (MIRRORED[low.test], high.test))
    return (
        f"{_written(low.right, 3)} {first} {_written(middle, 3)} {second} {_written(high.right, 3)}"
    )


def _name(name: str) -> str:
    return name.partition("#")[0].removeprefix("the ").replace(" ", "_")


def _written(node: Node, place: int = 0) -> str:
    if isinstance(node, Rule) and _is_a_chain(node):
        text = _chain(node.definitions[0].node, node.body)
        return f"({text})" if place > _TIGHTNESS[Comparison] else text
    if isinstance(node, Rule):
        return _written(node.body, place)
    text = _bare(node)
    is_loose = _TIGHTNESS.get(type(node), _ATOM) < place or (text[0] == "-" and place > 3)
    return f"({text})" if is_loose else text


def _bare(node: Node) -> str:
    match node:
        case Number():
            return node.name if node.name.isidentifier() else str(node.value)
        case Word():
            return "+".join(f'"{symbol.text}"' for symbol in node.symbols or [node])
        case Name():
            return _name(node.name)
        case Last():
            return _name(node.number)
        case Pool() | Group():
            return _dice(node)
        case Draw():
            return f"draw({_written(node.how_many)}, d{_die(node.bag)})"
        case Together():
            return f"together({', '.join(map(_written, node.pools))})"
        case Without():
            return f"without({_written(node.pool)}, {_written(node.other)})"
        case Only():
            return f"only({_test_of_one_die(node)})"
        case Symbols():
            return _written(node.pool)
        case BestRerolls():
            return f"best_rerolls({_written(node.pool)}, {node.rethrows})"
        case Given():
            return f"{_written(node.roll)} given {_written(node.test)}"
        case Remainder():
            return f"{_written(node.left, 4)} mod {_written(node.right, _ATOM)}"
        case Sum():
            # A leading minus holds tighter than a division, and -a/b rounds the other way.
            places = [4 + (node.terms[0].sign == "-"), *[4] * len(node.terms)]
            terms = (sign + _written(term, at) for (sign, term), at in zip(node.terms, places))
            return "".join(terms).removeprefix("+")
        case Product():
            return "".join(sign + _written(term, _ATOM) for sign, term in node.terms)[1:]
        case Comparison():
            # At the start of a statement, a name before = would be defined.
            is_named = isinstance(node.left, Name | Number | Last) or isinstance(node.right, Name)
            test = "==" if node.test == "=" and is_named else node.test
            return f"{_written(node.left, 3)} {test} {_written(node.right, 3)}"
        case Logic(word="not"):
            return f"not {_written(node.parts[0], 2)}"
        case Logic():
            return f" {node.word} ".join(_written(part, 2) for part in node.parts)
        case Choice():
            cases = zip(node.tests, node.outcomes)
            written = [f"if {_written(t, 1)} then {_written(o, 1)}" for t, o in cases]
            return " else ".join([*written, _written(node.outcomes[-1], 1)])
        case Call():
            return f"{node.name}({', '.join(map(_written, node.arguments))})"
        case Rounded():
            return f"{node.how}({_written(node.written)})"
        case Ask():
            return _asked(node)
    raise UnwritableError


def _is_one_comparison(test: Node) -> bool:
    return isinstance(test, Comparison) and Face() in (test.left, test.right)


def _test_of_one_die(only: Only) -> str:
    """Dice that have no name can be written only once in it."""
    pool = only.pool.pool if isinstance(only.pool, Symbols) else only.pool
    if not isinstance(pool, Name) and sum(part == Face() for part in parts_of(only.test)) > 1:
        chain = Rule((Definition("#", pool),), replaced(only.test, {Face(): Name("#")}))
        if not _is_a_chain(chain):
            raise UnwritableError
        return _written(chain)
    inner: dict[Node, Node] = {p: p for p in parts_of(only.test) if isinstance(p, Only)}
    return _written(replaced(only.test, {**inner, Face(): pool}))


def _asked(ask: Ask) -> str:
    pools = ", ".join(map(_written, ask.pools))
    if ask.question == "size":
        only = ask.pools[0]
        is_tested = isinstance(only, Only) and not _is_one_comparison(only.test)
        return f"count({_test_of_one_die(only) if is_tested and isinstance(only, Only) else pools})"
    if ask.question == "paired":
        return f"paired({f' {ask.test} '.join(map(_written, ask.pools))})"
    if ask.question in ("sets", "best_set") and len(ask.pools) == 1:
        return f"{ask.question}({pools}, {_written(ask.number)})"
    if ask.question in ("most_alike", "longest_run", "different"):
        return f"{ask.question}({pools})"
    if len(ask.pools) > 1:
        raise UnwritableError
    if ask.question == "count":
        return f"count({pools} {ask.test} {_written(ask.number, 3)})"
    if ask.question != "nth" and ask.number == Number(1) and not getattr(ask.number, "name", ""):
        return f"{ask.question}({pools})"
    # Dice in this place would be taken for a second pool.
    number = _written(ask.number) + "+0" * isinstance(ask.number, Pool)
    return f"{ask.question}({pools}, {number})"


def _dice(node: Pool | Group) -> str:
    if isinstance(node, Pool):
        text = f"{_count(node.how_many)}d{_die(node.die)}"
    elif len(node.members) < 2 and (node.keeps or node.counted):
        raise UnwritableError
    elif all(isinstance(member, Number | Word) for member in node.members):
        raise UnwritableError  # it would be read as a list of faces
    else:
        text = "{" + ",".join(map(_written, node.members)) + "}"
    return with_modifiers(text, node)


def _count(how_many: Node) -> str:
    if isinstance(how_many, Number) and not how_many.name:
        return "" if how_many.value == 1 else str(how_many.value)
    return f"({_written(how_many)})"


def _die(die: Node) -> str:
    match die:
        case Die(faces=faces, words=words) if words:
            return "{" + ",".join(_written(w) + _times(f) for w, f in zip(words, faces)) + "}"
        case Die(faces=((1, sides, 1),)):
            return str(sides)
        case Die(faces=((-1, 1, 1),)):
            return "F"
        case Die(is_coin=True):
            return "{0,1}"
        case Die(faces=faces):
            ranges = (f"{f.low}{f'..{f.high}' * (f.high > f.low)}{_times(f)}" for f in faces)
            return "{" + ",".join(ranges) + "}"
        case Sides(count=Name() as name):
            return f"({_written(name)})"
    if contains(die, Pool) and not isinstance(die, Sides):
        return f"({_written(die)})"
    raise UnwritableError


def _times(face: Stretch) -> str:
    return f":{face.times}" * (face.times > 1)
