"""Random games that repeat, each with a slow, obvious solution. Nothing here imports dicelab.

A part of a game is its text, and a function from the values of the names to its chances.
"""

import operator
from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from tests import slow

SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
TESTS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, "!=": operator.ne, ">": operator.gt}


def visits(moves, start):
    """How often each state is moved from, by Gauss-Jordan. Every state must lead to an end."""
    states = list(moves)
    rows = [
        [Fraction(s == t) - moves[s].get(t, 0) for s in states] + [start.get(t, 0)] for t in states
    ]
    for i in range(len(rows)):
        rows[i] = [term / rows[i][i] for term in rows[i]]
        for j, row in enumerate(rows):
            if j != i and row[i]:
                rows[j] = [a - row[i] * b for a, b in zip(row, rows[i])]
    return {state: row[-1] for state, row in zip(states, rows)}


def ends(moves, start):
    """The chance of each end, which is a state with no moves."""
    live = {}
    while more := {
        state: row
        for state, row in moves.items()
        if state not in live and any(t in live or t not in moves for t in row)
    }:
        live |= more
    found = defaultdict(Fraction, start)
    for state, times in visits(live, start).items():
        for target, p in moves[state].items():
            found[target] += times * p
    return {state: p for state, p in found.items() if p and state not in moves}


def endings(moves, start):
    """The chance of each end after 0, 1, 2... moves."""
    while start:
        yield {state: p for state, p in start.items() if state not in moves}
        after = defaultdict(int)
        for state, p in start.items():
            for target, q in moves.get(state, {}).items():
                after[target] += p * q
        start = after


class Part(NamedTuple):
    text: str
    chances: object


def number(value):
    return Part(f"({value})", lambda _: {value: 1})


def name(text):
    return Part(text, lambda env: {env[text]: 1})


def die(sides):
    return Part(f"d{sides}", lambda _: slow.d(sides))


def made(form, function, *parts):
    text = form.format(*(part.text for part in parts))
    return Part(text, lambda env: slow.combine(function, *(part.chances(env) for part in parts)))


def choice(test, yes, no):
    return Part(
        f"(if {test.text} then {yes.text} else {no.text})",
        lambda env: slow.then(test.chances(env), lambda t: (yes if t else no).chances(env)),
    )


def dice(count, sides):
    """Its outcomes are the dice themselves."""
    one = {(face,): p for face, p in slow.d(sides).items()}
    return Part(
        f"({count.text})d{sides}",
        lambda env: slow.then(count.chances(env), lambda n: slow.table(*[one] * n)),
    )


def few(part):
    return made("min(abs({}), 2)", lambda n: min(abs(n), 2), part)


def random_test(rng, names, pools, depth):
    def part():
        return random_part(rng, names, pools, depth)

    sign, kind = rng.choice(list(TESTS)), rng.random()
    if kind < 0.1:
        return made("({} < {} <= {})", lambda a, b, c: int(a < b <= c), part(), part(), part())
    if kind < 0.3:
        word, join = rng.choice([("and", min), ("or", max)])
        tests = [random_test(rng, names, pools, 0) for _ in range(2)]
        return made(f"({{}} {word} {{}})", join, *tests)
    return made(f"({{}} {sign} {{}})", lambda a, b: int(TESTS[sign](a, b)), part(), part())


def random_part(rng, names, pools, depth):
    def part():
        return random_part(rng, names, pools, depth - 1)

    if depth <= 0:
        leaves = [number(rng.randint(-1, 3)), die(rng.randint(2, 3))]
        return rng.choice(leaves + [name(rng.choice(names))] * 3 if names else leaves)
    kind, by = rng.randrange(11), rng.choice([2, 3, -2])
    if kind == 0:
        return random_test(rng, names, pools, depth - 1)
    if kind == 1:
        return choice(random_test(rng, names, pools, depth - 1), part(), part())
    if kind == 2:
        pick = rng.choice([min, max])
        return made(pick.__name__ + "({}, {})", pick, part(), part())
    if kind == 3:
        return made(f"({{}} / ({by}))", lambda a: a // by, part())
    if kind == 4:
        return made(f"({{}} mod ({by}))", lambda a: a % by, part())
    if kind == 5 and pools:
        pool = name(rng.choice(pools))
        return made("count({} > {})", lambda p, n: sum(f > n for f in p), pool, part())
    if kind == 6:
        return made("({})", sum, dice(few(part()), 2))
    if kind == 7 and names:  # it has a meaning only in its branch
        size = name(rng.choice(names))
        guarded = rng.choice(
            [made("(6 / {})", lambda n: 6 // n, size), made("({})", sum, dice(few(size), 2))]
        )
        return choice(made("({} > 0)", lambda n: int(n > 0), size), guarded, part())
    sign = rng.choice("++--*")
    return made(f"({{}} {sign} {{}})", SIGNS[sign], part(), part())


def with_names(env, definitions):
    """Every way for the definitions to come out, with its chance."""
    cases = [(env, Fraction(1))]
    for key, part in definitions.items():
        cases = [({**e, key: v}, p * q) for e, p in cases for v, q in part.chances(e).items()]
    return cases


class Game(NamedTuple):
    outer: dict
    firsts: dict
    until: Part
    inner: dict
    nexts: dict

    @property
    def text(self):
        def lines(word, parts):
            return [f"{word}{key} = {part.text}" for key, part in parts.items()]

        body = [*lines("", self.inner), *lines("next ", self.nexts)]
        head = [*lines("", self.outer), *lines("start ", self.firsts)]
        return "\n".join([*head, f"repeat until {self.until.text}", *body, "end"])

    def chain(self):
        """The moves and the start. A state is whether the game is over, and every name's value."""

        def tested(env):
            state = tuple((key, env[key]) for key in [*self.outer, *self.firsts])
            return {(bool(over), state): p for over, p in self.until.chances(env).items()}

        def together(cases):
            row = defaultdict(Fraction)
            for env, p in cases:
                for state, q in tested(env).items():
                    row[state] += p * q
            return dict(row)

        start = together(with_names({}, self.outer | self.firsts))
        moves, waiting = {}, list(start)
        for state in waiting:
            if not state[0] and state not in moves:
                later = self.inner | {f"next {key}": part for key, part in self.nexts.items()}
                moves[state] = together(
                    (env | {key: env[f"next {key}"] for key in self.nexts}, p)
                    for env, p in with_names(dict(state[1]), later)
                )
                waiting += moves[state]
        return moves, start


def random_game(rng):
    outer = rng.choice([{}, {}, {"bonus": die(2)}, {"hand": dice(number(2), 2)}])
    numbers = ["x", "y"][: rng.randint(1, 2)]
    names, pools = [*numbers, *outer.keys() & {"bonus"}], [*outer.keys() & {"hand"}]
    firsts = {
        key: random_part(rng, names[len(numbers) :], pools, rng.randrange(2)) for key in numbers
    }
    until = random_test(rng, names, pools, rng.randrange(2))
    inner = {}
    if rng.random() < 0.4:
        inner["pool"], pools = dice(few(name("x")), 3), [*pools, "pool"]
    for key in ["hit", "left"][: rng.randrange(3)]:
        inner[key], names = random_part(rng, names, pools, 1), [*names, key]
    nexts = {}
    for key in numbers[: rng.choice([1, 2, 2, 2])]:
        step = random_part(rng, names, pools, 2)
        nexts[key] = rng.choice(
            [
                made("({} mod 3)", lambda n: n % 3, step),
                made("(({} + {}) mod 3)", lambda a, b: (a + b) % 3, name(key), step),
                made("max({} - abs({}), -1)", lambda a, b: max(a - abs(b), -1), name(key), step),
            ]
        )
    return Game(outer, firsts, until, inner, nexts)


def random_line(rng, game):
    """A roll, and the test after its `given`, if it has one."""
    names = [*game.firsts, *game.outer.keys() & {"bonus"}, *["rounds"] * rng.choice([0, 3, 3])]
    pools = [*game.outer.keys() & {"hand"}]
    roll = random_part(rng, names, pools, rng.randrange(3))
    roll = made("({} + {})", operator.add, roll, name(rng.choice(["x", "rounds"])))
    if rng.random() < 0.3:
        roll = made("({} > {})", lambda a, b: int(a > b), roll, random_part(rng, names, pools, 1))
    return roll, random_test(rng, names, pools, 0) if rng.random() < 0.3 else None
