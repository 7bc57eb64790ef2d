"""Random rules about pools, each with a twin that plays out every ordered throw.

The twin never sees a tree. A part is its text, and a function of the hands that were thrown.
"""

import operator
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import prod

from dicelab import limits

TESTS = {
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
}


def d(sides):
    return list(range(1, sides + 1))


def evenly(throws):
    throws = list(throws)
    return [(throw, Fraction(1, len(throws))) for throw in throws]


def dice(*faces):
    return evenly(product(*faces))


def kept(throws, ranks):
    return [(sorted(throw, reverse=True)[ranks], chance) for throw, chance in throws]


def either(*cases):
    return [(throw, chance / len(cases)) for case in cases for throw, chance in case]


def exploding_coin():
    chains = [((2,) * n + (1,), Fraction(1, 2 ** (n + 1))) for n in range(limits.EXPLOSIONS + 1)]
    return [*chains, ((2,) * (limits.EXPLOSIONS + 1), chains[-1][1])]


BAG = [1, 1, 2, 3, 3, 3, 5]
THROWN = {
    "d4": dice(d(4)),
    "2d3": dice(*[d(3)] * 2),
    "3d3": dice(*[d(3)] * 3),
    "3d4": dice(*[d(4)] * 3),
    "4d2": dice(*[d(2)] * 4),
    "2d5": dice(*[d(5)] * 2),
    "3dF": dice(*[[-1, 0, 1]] * 3),
    "2d{-3,2,2,90}": dice(*[[-3, 2, 2, 90]] * 2),
    "2d{1,1,2,4}": dice(*[[1, 1, 2, 4]] * 2),
    "4d3kh2": kept(dice(*[d(3)] * 4), slice(2)),
    "3d4kl2": kept(dice(*[d(4)] * 3), slice(1, None)),
    "4d3dh1dl1": kept(dice(*[d(3)] * 4), slice(1, 3)),
    "(d3-1)d3": either(*(dice(*[d(3)] * n) for n in range(3))),
    "(d3)d3dl1": either(*(kept(dice(*[d(3)] * n), slice(-1)) for n in d(3))),
    "2d4rr1": dice(*[[2, 3, 4]] * 2),
    "foundry(3d4kh2min3)": kept(dice(*[[3, 3, 3, 4]] * 3), slice(2)),
    "d2!": exploding_coin(),
    "{d2,d4,d3}": dice(d(2), d(4), d(3)),
    "{d2,d4,d3,d4}kh2": kept(dice(d(2), d(4), d(3), d(4)), slice(2)),
    "{d1+1,3}": dice([2], [3]),
    "draw(3, d{1:2,2,3:3,5})": evenly(permutations(BAG, 3)),
    "draw(4, d4)": evenly(permutations(d(4))),
    "draw(d3-1, d{1:2,2,3:3,5})": either(*(evenly(permutations(BAG, n)) for n in range(3))),
}
NUMBERS = {"1": dice([1]), "2": dice([2]), "3": dice([3]), "d2+0": dice(d(2))}

WORDS = ["Hit", "Luck", "Blank"]
ATTACK = [("Hit", "Hit"), ("Hit", "Luck"), ("Blank",), ("Luck",), ("Hit",)]
DEFENCE = [("Hit",), ("Blank",), ("Blank", "Luck", "Luck")]


def symbol_die(faces):
    return "d{" + ", ".join(" + ".join(f'"{word}"' for word in face) for face in faces) + "}"


def symbols(throws):
    return [([word for face in throw for word in face], chance) for throw, chance in throws]


WITH_SYMBOLS = {
    f"2{symbol_die(ATTACK)}": symbols(dice(ATTACK, ATTACK)),
    f"3{symbol_die(DEFENCE)}": symbols(dice(DEFENCE, DEFENCE, DEFENCE)),
    f"(d2){symbol_die(DEFENCE)}": symbols(either(dice(DEFENCE), dice(DEFENCE, DEFENCE))),
    f"draw(2, {symbol_die(ATTACK)})": symbols(evenly(permutations(ATTACK, 2))),
}


def longest_run(hand):
    return max((n for f in hand for n in d(len(hand)) if {*range(f, f + n)} <= {*hand}), default=0)


def sets(hand, size):
    return [face for face, count in Counter(hand).items() if count >= size]


ANY_FACES = {
    "count": len,
    "most_alike": lambda hand: max(Counter(hand).values(), default=0),
    "different": lambda hand: len(set(hand)),
}
WITH_A_NUMBER = {
    "sets": lambda hand, n: len(sets(hand, n)),
    "best_set": lambda hand, n: max(sets(hand, n), default=0),
    "highest": lambda hand, n: sum(hand[:n]),
    "lowest": lambda hand, n: sum(hand[-n:]),
    "nth": lambda hand, n: sum(hand[n - 1 : n]),
}


def above_variety(hand):
    return sum(face > len(set(hand)) for face in hand)


def ordered(faces):
    return sorted(faces, reverse=True)


class RandomRule:
    def __init__(self, rng, has_symbols=False):
        self.rng, self.has_symbols = rng, has_symbols
        self.thrown, self.names, lines = [], [], []
        for name in "abc"[: rng.choice([0, 1, 1, 2, 2, 3])]:
            text, hand = self.pool(rng.choice([0, 0, 1]), is_new=True)
            lines.append(f"{name} = {text}")
            self.names.append((name, hand))
        parts = [self.number(2) for _ in range(rng.randint(1, 3))]
        weights = rng.choice([(1, 1, 1), (1, -1, 2), (1, 100, 10_000)])
        body = " + ".join(f"({weight}) * ({text})" for weight, (text, _) in zip(weights, parts))
        self.text = "; ".join([*lines, body])
        self.value = lambda env: sum(w * value(env) for w, (_, value) in zip(weights, parts))

    def size(self):
        return prod(map(len, self.thrown))

    def chances(self):
        found = Counter()
        for case in product(*(hands.items() for hands in self.thrown)):
            found[self.value([hand for hand, _ in case])] += prod(chance for _, chance in case)
        return dict(found)

    def throw(self, choices):
        text, hands, place = self.rng.choice(list(choices)), Counter(), len(self.thrown)
        for throw, chance in choices[text]:
            hands[tuple(ordered(throw))] += chance
        self.thrown.append(hands)
        return text, lambda env: env[place]

    def pool(self, depth, is_new=False):
        rng = self.rng
        kind = rng.choice(["one", "one", "together", "without", "only"]) if depth else "one"
        if kind == "one":
            if self.names and not is_new and rng.random() < 0.8:
                return rng.choice(self.names)
            return self.throw(WITH_SYMBOLS if self.has_symbols else THROWN)
        if kind == "only":
            test, hand = self.tested(depth - 1)
            return f"only({test})", hand
        (a, first), (b, second) = self.pool(depth - 1), self.pool(depth - 1)
        if kind == "together":
            return f"together({a}, {b})", lambda env: ordered([*first(env), *second(env)])
        left = lambda env: Counter(first(env)) - Counter(second(env))  # noqa: E731
        return f"without({a}, {b})", lambda env: ordered(left(env).elements())

    def tested(self, depth):
        """A test of one die, and the dice that pass it."""
        rng = self.rng
        text, hand = self.pool(depth)
        sign = rng.choice(["=", "!="] if self.has_symbols else list(TESTS))
        if self.has_symbols:
            word = rng.choice(WORDS[:2])
            other, value = f'"{word}"', lambda env: word
        elif self.names and rng.random() < 0.3:
            name, named = rng.choice(self.names)
            other, value = rng.choice(
                [
                    (f"highest({name})", lambda env: sum(named(env)[:1])),
                    (f"count({name} > different({name}))", lambda env: above_variety(named(env))),
                ]
            )
        else:
            number = rng.randint(0, 4)
            other, value = number, lambda env: number
        test, or_odd = f"{text} {sign} {other}", False
        if text in dict(self.names) and not self.has_symbols and rng.random() < 0.4:
            test, or_odd = f"{test} or {text} mod 2 = 1", True
        return test, lambda env: [
            face for face in hand(env) if TESTS[sign](face, value(env)) or (or_odd and face % 2)
        ]

    def number(self, depth):
        rng = self.rng
        kinds = ["any", "any", "count", "count", "sets"]
        kinds += [] if self.has_symbols else ["paired", "paired", "total", "run", *WITH_A_NUMBER]
        kind = rng.choice(kinds)
        if kind == "count":
            test, passing = self.tested(depth - 1)
            return f"count({test})", lambda env: len(passing(env))
        text, hand = self.pool(depth - (kind == "paired"))
        if kind == "paired":
            (other, second), sign = self.pool(depth - 1), rng.choice(list(TESTS))
            return f"paired({text} {sign} {other})", lambda env: sum(
                map(TESTS[sign], hand(env), second(env))
            )
        if kind == "total":
            return text, lambda env: sum(hand(env))
        if kind == "run":
            return f"longest_run({text})", lambda env: longest_run(hand(env))
        if kind == "any":
            name = rng.choice(list(ANY_FACES))
            return f"{name}({text})", lambda env: ANY_FACES[name](hand(env))
        rolled, number = self.throw(NUMBERS)
        return f"{kind}({text}, {rolled})", lambda env: WITH_A_NUMBER[kind](hand(env), *number(env))
