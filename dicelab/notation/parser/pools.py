"""Functions that make a pool, and those that ask a question about one."""

from dicelab.errors import DiceError
from dicelab.notation.parser.reader import Reader
from dicelab.notation.parser.vocabulary import example_of
from dicelab.notation.tree.checks import check_count
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import (
    Ask,
    BestRerolls,
    Combined,
    Comparison,
    Die,
    Draw,
    Face,
    Group,
    Logic,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Remainder,
    Rule,
    Together,
    Without,
)
from dicelab.notation.tree.steps import MIRRORED
from dicelab.notation.tree.walk import body_of, children, contains, has_dice, parts_of, replaced

_ONE = Number(1)
_TAKES = {
    "count": "a pool and a test",
    "only": "a test of one die of a pool",
    "nth": "a pool and a rank",
    "sets": "a pool and the size of a set",
    "best_set": "a pool and the size of a set",
    "paired": "two pools with a comparison between them",
    "draw": "a number and a bag, which is written as one die",
    "together": "two pools or more",
    "without": "two pools",
    "best_rerolls": "plain dice of one kind and a fixed number of rethrows",
}


class PoolCall:
    """One call, whose arguments have just been read."""

    def __init__(self, reader: Reader, name: str, arguments: list[Node], start: int) -> None:
        self._reader, self._name, self._arguments, self._start = reader, name, arguments, start

    def node(self) -> Node:
        match self._name, self._arguments:
            case "count", [asked]:
                return self._count(asked)
            case "only", [test] if _is_a_test(test):
                return self._only(test)
            case "highest" | "lowest", [pool, *numbers]:
                self._check_not_several_rolls(numbers)
                return self._ask([pool], self._number([*numbers, _ONE][0], least=0))
            case "nth" | "sets" | "best_set", [pool, number]:
                return self._ask([pool], self._number(number, least=1))
            case "most_alike" | "longest_run" | "different", pools:
                return self._ask(pools)
            case "paired", [Comparison() as pairs]:
                return self._ask([pairs.left, pairs.right], test=pairs.test)
            case "together", [_, _, *_] as pools:
                return Together(tuple(map(self._pool, pools)), self._start)
            case "without", [pool, other]:
                return Without(self._pool(pool), self._pool(other), self._start)
            case "draw", [how_many, bag] if die := self._reader.names.one_die(bag):
                return drawn(how_many, die, self._start)
            case "best_rerolls", [Pool(Number(), Die(), is_plain=True) as pool, number] if (
                rethrows := fixed_value(self._number(number, least=0))
            ) is not None:
                if pool.how_many == Number(0):
                    return pool
                return self._reader.names.hoisted("hand", BestRerolls(pool, rethrows, self._start))
        message = f"{self._name} takes {_TAKES[self._name]}, as in {example_of(self._name)}."
        raise DiceError(message, self._start)

    def _pool(self, node: Node) -> Node:
        if not self._reader.names.is_pool(node):
            self._reader.fail(
                f"{self._name} looks at the dice of a pool, and this is only a total. Give it dice "
                f"such as 6d10 or {{d6,d8}}, or a name for them, as in {example_of(self._name)}.",
                self._start,
            )
        return self._reader.names.as_symbols(node)

    def _ask(
        self, pools: list[Node], number: Node = _ONE, test: str = "", question: str = ""
    ) -> Ask:
        asked, end = tuple(map(self._pool, pools)), self._reader.last_end
        return Ask(question or self._name, asked, number, test, self._start, end)

    def _number(self, number: Node, least: int) -> Node:
        if (value := fixed_value(number)) is not None and value < least:
            message = f"The number in {self._name} is below {least}. Make it {least} or more."
            self._reader.fail(message, self._start)
        return number

    def _check_not_several_rolls(self, numbers: list[Node]) -> None:
        if len(numbers) > 1 or (numbers and isinstance(numbers[0], Pool)):
            name, start = self._name, self._start
            other = "max" if name == "highest" else "min"
            self._reader.fail(
                f"{name} takes one pool and a number of dice, as in {example_of(name)}. "
                f"For the {name} of several rolls, write {other}.",
                start,
                self._reader.with_change(start, start + len(name), other),
            )

    def _count(self, asked: Node) -> Ask:
        is_pool = self._reader.names.is_pool
        if isinstance(asked, Comparison):
            if is_pool(asked.left):
                return self._ask([asked.left], asked.right, asked.test)
            if is_pool(asked.right) and not contains(asked, Remainder):
                return self._ask([asked.right], asked.left, MIRRORED[asked.test])
        return self._ask([self._only(asked) if _is_a_test(asked) else asked], question="size")

    def _only(self, test: Node) -> Only:
        """The test is about the first pool in it that is more than one die, or else the first."""
        test, middles = _unchained(test)
        found = [*middles, *self._pools_in(test)]
        pool = next(
            (each for each in found if not self._reader.names.one_die(each)), (*found, test)[0]
        )
        looked_at = self._pool(pool)
        is_repeated = not isinstance(pool, Name) and found.count(pool) > 1 + 2 * bool(middles)
        test = _with_face(test, pool)
        if is_repeated or has_dice(test):
            self._reader.fail(
                f"The test in {self._name} rolls dice in more than one place. Give them names "
                f"first, as in p = 5d6; {self._name}(p = 1 or p = 5).",
                self._start,
            )
        return Only(looked_at, test, self._start)

    def _pools_in(self, test: Node) -> list[Node]:
        if self._reader.names.is_pool(test):
            return [test]
        inside = () if isinstance(test, Ask | Pool | Group) else children(test)
        return [pool for part in inside for pool in self._pools_in(part)]


def drawn(how_many: Node, bag: Die, at: int) -> Draw:
    if (taken := fixed_value(how_many)) is not None:
        check_count(taken, taken, at)
        if taken > bag.sides:
            raise DiceError(
                f"This draws {taken:,} from a bag that holds {bag.sides:,}. "
                "Draw fewer, or put more in the bag.",
                at,
            )
    return Draw(how_many, bag, at)


def _is_a_test(node: Node) -> bool:
    return isinstance(body_of(node), Comparison | Logic)


def _unchained(test: Node) -> tuple[Node, list[Node]]:
    """In 2 <= 5d6 <= 4 the middle has a made-up name, which must give way to the dice."""
    if not isinstance(test, Rule) or len(test.definitions) != 1:
        return test, []
    [(name, middle)] = test.definitions
    return replaced(test.body, {Name(name): middle}), [middle]


def _with_face(test: Node, pool: Node) -> Node:
    """A question inside the test, such as highest(p), is still about the whole pool."""
    whole: dict[Node, Node] = {
        part: part for part in parts_of(test) if isinstance(part, Ask | Combined | Group)
    }
    return replaced(test, {**whole, pool: Face()})
