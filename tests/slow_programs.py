"""AnyDice programs by the definition: walk the tree, list every throw, and add up Fractions.

It shares only the parser with the product. It remembers nothing and has no fast paths.
"""

import operator
from collections import ChainMap, Counter
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from dicelab.anydice.parser import tree
from dicelab.anydice.parser.parse import parse_program


class Unanswered(Exception):
    """There are too many throws to list, or a condition has no result."""


class Pool(NamedTuple):
    chances: dict  # of one die, given that it has a result
    count: int = 1
    sure: Fraction = Fraction(1)


NOTHING = Pool({}, 0, Fraction(0))
OPERATIONS = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul},
    "/": lambda a, b: int(Fraction(a, b)) if b else 0,
    "^": lambda a, b: int(Fraction(a) ** b) if a or b >= 0 else 0,
    "&": lambda a, b: bool(a and b),
    "|": lambda a, b: bool(a or b),
}
TESTS = {"=": "eq", "!=": "ne", "<": "lt", ">": "gt", "<=": "le", ">=": "ge"}
TESTS = {sign: getattr(operator, name) for sign, name in TESTS.items()}


def number(value):
    return sum(value) if isinstance(value, list) else value


def listed(value):
    return value if isinstance(value, list) else [value]


def pool(value):
    return value if isinstance(value, Pool) else Pool({number(value): Fraction(1)})


def die(faces):
    chances = {face: Fraction(n, len(faces)) for face, n in Counter(faces).items()}
    return Pool(chances) if faces else NOTHING


class Slow:
    def __init__(self):
        self.settings = {"maximum function depth": 10, "explode depth": 2}
        self.descending = True
        self.functions, self.outputs, self.work = {}, [], 0

    def hands(self, dice):
        self.work += len(dice.chances) ** dice.count
        if self.work > 20_000:
            raise Unanswered
        found = Counter()
        for throw in product(dice.chances, repeat=dice.count):
            hand = tuple(sorted(throw, reverse=self.descending))
            found[hand] += prod(dice.chances[face] for face in throw)
        order = sorted(found, reverse=self.descending and dice.count > 1)
        return [(list(hand), found[hand]) for hand in order]

    def totals(self, dice):
        found = Counter()
        for hand, chance in self.hands(dice) if dice.chances else []:
            found[sum(hand)] += chance
        return dict(sorted(found.items()))

    def each(self, body, kinds, values):
        """Calls the body for every total or hand, the first argument varying fastest."""
        cases, sure, is_rolled = [], Fraction(1), False
        for kind, value in zip(kinds, values):
            if isinstance(value, Pool) and kind in "ns":
                if not value.chances:
                    return NOTHING
                cases.append(self.hands(value) if kind == "s" else self.totals(value).items())
                sure, is_rolled = sure * value.sure**value.count, True
            else:
                fitted = {"n": number, "s": listed, "d": pool}.get(kind, lambda same: same)
                cases.append([(fitted(value), 1)])
        if not is_rolled:
            return body(*[case[0][0] for case in cases])
        chances, kept = Counter(), 0
        for run in product(*cases[::-1]):
            weight = prod(chance for _, chance in run)
            result = pool(body(*[value for value, _ in run[::-1]]))
            kept += weight * result.sure**result.count if result.chances else 0
            for total, chance in self.totals(result).items():
                chances[total] += weight * chance
        given = sum(chances.values())
        return (
            Pool({t: c / given for t, c in chances.items()}, 1, sure * kept) if given else NOTHING
        )

    def operate(self, sign, a, b):
        if sign == "d":
            return self.roll(a, b)
        if sign == "@":
            return self.at(listed(a), b)
        if isinstance(a, Pool) or isinstance(b, Pool):
            if sign in "+-|" and (pool(a).chances or pool(b).chances):
                a, b = (pool(x) if pool(x).chances else pool(0) for x in (a, b))
            return self.each(lambda x, y: self.operate(sign, x, y), "nn", [a, b])
        if sign in OPERATIONS:
            return int(OPERATIONS[sign](number(a), number(b)))
        if type(a) is type(b):
            return int(TESTS[sign](a, b))
        return sum(TESTS[sign](x, y) for x in listed(a) for y in listed(b))

    def roll(self, count, sides):
        if isinstance(count, Pool):
            rolled = self.each(lambda n: self.roll(n, sides), "n", [count])
            return rolled if rolled.chances else rolled._replace(count=1)
        if isinstance(sides, int):
            sides = [face * (1 if sides > 0 else -1) for face in range(1, abs(sides) + 1)] or [0]
        sides, count = die(sides) if isinstance(sides, list) else sides, number(count)
        if count == 1 or not sides.chances:
            return sides
        chances = {t if count > 0 else -t: c for t, c in self.totals(sides).items()}
        return Pool(chances, abs(count), sides.sure**sides.count) if count else pool(0)

    def at(self, places, source):
        if isinstance(source, Pool):
            if not source.chances and source.count and 1 not in places:
                return pool(0)
            return self.each(lambda hand: self.at(places, hand), "s", [source])
        if isinstance(source, int):
            digits = [int(digit) * (-1 if source < 0 else 1) for digit in str(abs(source))]
            source = digits if self.descending else digits[::-1]
        return sum(source[place - 1] for place in places if 1 <= place <= len(source))

    def unary(self, sign, value):
        if sign == "#":
            is_number = isinstance(value, int)
            size = len(str(abs(value))) if is_number else len(value)
            return value.count if isinstance(value, Pool) else size
        if sign == "-" and isinstance(value, Pool):
            return value._replace(chances={-face: c for face, c in value.chances.items()})
        if sign == "!":
            return self.each(lambda n: int(n == 0), "n", [value])
        return self.roll(1, value) if sign == "d" else -number(value)

    def explode(self, dice, depth):
        if not depth or not dice.chances:
            return self.each(lambda total: total, "n", [dice])
        top, rest = max(self.totals(dice)), self.explode(dice, depth - 1)._replace(sure=1)
        return self.each(lambda n: self.operate("+", n, rest) if n == top else n, "n", [dice])

    def keep(self, end, wanted, *pools):
        def kept(*hands):
            faces = sorted([face for hand in hands for face in hand], reverse=True)
            n = max(0, min(wanted, len(faces)))
            skip = {"highest": 0, "lowest": len(faces) - n, "middle": (len(faces) - n) // 2}[end]
            return sum(faces[skip : skip + n])

        if not (pools := [each for each in pools if each.chances]):
            return NOTHING
        return self.each(kept, "s" * len(pools), pools)

    def built_in(self, signature):
        first = signature.split()[0]
        return {
            "absolute ?": (abs, "n"),
            "? contains ?": (lambda s, n: int(n in s), "sn"),
            "count ? in ?": (lambda a, b: sum(x == y for x in a for y in b), "ss"),
            "explode ?": (lambda d: self.explode(d, self.settings["explode depth"]), "d"),
            "highest of ? and ?": (max, "nn"),
            "lowest of ? and ?": (min, "nn"),
            "maximum of ?": (lambda d: max(self.totals(d), default=0), "d"),
            "reverse ?": (lambda s: s[::-1], "s"),
            "sort ?": (lambda s: sorted(s, reverse=self.descending), "s"),
        }.get(signature, (lambda *given: self.keep(first, *given), "nddd"))

    def call(self, signature, values, scope):
        if len(scope.maps) > self.settings["maximum function depth"]:
            return NOTHING
        if signature not in self.functions:
            return self.each(*self.built_in(signature), values)
        function, inner = self.functions[signature], scope.new_child()

        def run(*arguments):
            inner.update(zip(function.parameters, arguments))
            result = self.block(function.body, inner)
            return NOTHING if result is None else result

        return self.each(run, function.kinds, values)

    def value(self, node, scope):
        match node:
            case tree.Integer():
                return node.value
            case tree.Variable():
                return scope[node.name]
            case tree.Unary():
                return self.unary(node.sign, self.value(node.operand, scope))
            case tree.OperatorChain():
                so_far = self.value(node.first, scope)
                for sign, operand, _ in node.links:
                    so_far = self.operate(sign, so_far, self.value(operand, scope))
                return so_far
            case tree.FunctionCall():
                values = [self.value(each, scope) for each in node.arguments]
                return self.call(node.signature, values, scope)
        numbers = []
        for item in node.items:
            first, last, times = (part and self.value(part, scope) for part in item)
            part = listed(first) if last is None else list(range(first, last + 1))
            numbers += part * (1 if times is None else times)
        return numbers

    def block(self, statements, scope):
        for node in statements:
            if (result := self.statement(node, scope)) is not None:
                return result
        return None

    def statement(self, node, scope):
        match node:
            case tree.Return():
                return self.value(node.value, scope)
            case tree.Assign():
                scope[node.name] = self.value(node.value, scope)
            case tree.Define():
                self.functions[node.signature] = node
            case tree.SetOption(name="position order"):
                self.descending = node.value == "highest first"
            case tree.SetOption():
                self.settings[node.name] = self.value(node.value, scope)
            case tree.If():
                for test, body in node.branches:
                    if isinstance(answer := self.value(test, scope) if test else 1, Pool):
                        raise Unanswered
                    if answer:
                        return self.block(body, scope)
            case tree.Loop():
                for each in self.value(node.over, scope):
                    scope[node.name] = each
                    if (result := self.block(node.body, scope)) is not None:
                        return result
            case tree.Show():
                value = self.value(node.value, scope)
                dice = die(value) if isinstance(value, list) else pool(value)
                missing = 1 - dice.sure**dice.count if dice.chances else 1
                self.outputs.append((self.totals(dice), missing))
        return None


def slow_outputs(text):
    """For each output, the chance of each total given a result, and the chance of none."""
    slow = Slow()
    slow.block(parse_program(text), ChainMap())
    return slow.outputs
