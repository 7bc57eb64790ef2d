"""Seeded AnyDice programs: sound ones, and ones that are damaged on purpose."""

import random
from functools import lru_cache

from dicelab.anydice.interpreter.program import run_program
from dicelab.budget import raised_limits
from dicelab.errors import DiceError

COMPARISONS = ["=", "!=", "<", ">", "<=", ">="]
SIGNS = [*"++--*/&|", *COMPARISONS]
SCRAPS = [
    *'()[]{}:,;"\\#@^!d-+*/=<>.%xX_ \n\r\t\0–×“”…\u200b\u00a0２é٣²\ud800🎲',
    *[
        "output",
        "Output",
        "named",
        "function:",
        "result:",
        "if",
        "else",
        "loop",
        "over",
        "set",
        "to",
        "legacy",
        "and",
        "of",
        "in",
    ],
    *[
        "highest",
        "lowest",
        "explode",
        "count",
        "kh3",
        "dl1",
        "cs>=3",
        "r1",
        "adv",
        "dF",
        "..",
        "...",
        ":n",
        ":s",
        ":d",
        "==",
        "//",
        "0",
        "1.5",
    ],
    *["99999", "9" * 20, "9" * 120, '"explode depth"', "d{}", "{1..99999999}", "(" * 120],
]


class Writer:
    """Writes programs small enough for brute force. Names in `plain` never hold dice."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.functions = []

    def pick(self, *choices):
        choice = self.random.choice(choices)
        return choice() if callable(choice) else choice

    def number(self):
        return str(self.random.randint(-1, 4))

    def sequence(self):
        n = self.number
        return self.pick(f"{{{n()}..{n()}}}", f"{{{n()}, {n()}:2, {n()}}}", f"{{{n()}, {n()}}}")

    def pool(self):
        count = self.pick("", "2", "3", "3", "4", self.number)
        return f"({count}d{self.pick('2', '3', '4', '5', self.sequence, self.number)})"

    def plain(self, names, depth=2):
        if not depth:
            return self.pick(self.number, self.sequence, *names, *names)
        a, b, pick = self.plain(names, depth - 1), self.plain(names, 0), self.pick
        return pick(
            f"({a} {pick(*SIGNS)} {b})",
            f"({b} {pick(*COMPARISONS)} {self.number()})",
            f"({pick(self.number, self.sequence)}@{b})",
            f"({pick(*'#!-')}{b})",
            f"[count {pick(self.number, self.sequence)} in {b}]",
            f"[{b} contains {self.number()}]",
            f"[{pick('sort', 'reverse')} {{{a}, {b}}}]",
            a,
        )

    def anything(self, names, depth=2):
        if not depth:
            return self.pick(self.pool, self.pool, lambda: self.plain(names, 1))

        def inner():
            return self.anything(names, depth - 1)

        pick, ends = self.pick, self.pick("highest", "lowest")
        return pick(
            lambda: f"({inner()} {pick(*SIGNS)} {inner()})",
            lambda: f"({self.anything(names, 0)} ^ {self.number()})",
            lambda: f"({pick('2', '-2', 'd2', '(d3 - 2)')}d{self.anything(names, 0)})",
            lambda: f"({pick(self.number, self.sequence)}@{inner()})",
            lambda: f"({pick(*'#!-')}{inner()})",
            lambda: f"[{pick(ends, 'middle')} {pick(self.number, 'd2')} of {inner()}]",
            lambda: f"[{ends} of {inner()} and {pick(inner, self.number)}]",
            lambda: f"[{ends} {self.number()} of {self.pool()} and d3]",
            lambda: f"[count {pick(self.sequence, '2d2')} in {inner()}]",
            lambda: f"[{inner()} contains {pick(self.number, 'd2')}]",
            lambda: f"[{pick('absolute', 'explode', 'maximum of', 'sort')} {inner()}]",
            *[lambda: self.call(lambda: self.anything(names, 0))] * 4,
            inner,
        )

    def call(self, argument):
        if not self.functions:
            return argument()
        name, parameters = self.random.choice(self.functions)
        return f"[{name} {' with '.join(argument() for _ in parameters)}]"

    def statement(self, names, depth=1):
        def result():
            call = self.call(lambda: self.pick("d2", self.plain(names, 0)))
            value = self.pick(self.plain(names), self.plain(names), "d{}", "d2 + G", f"1 + {call}")
            return f"result: {value}"

        def block():
            return "{ " + self.statement(names, depth - 1) + " }"

        def condition():
            return f"if {self.plain(names, 1)} + 0 {block()}"

        def assignment():
            return f"{self.pick('G', 'H')}: {self.plain(names, 1)}"

        if not depth:
            return self.pick(result, result, assignment)
        return self.pick(
            condition,
            lambda: f"{condition()} else {condition()} else {block()}",
            lambda: f"loop H over {self.sequence()} {block()}",
            assignment,
        )

    def function(self, name):
        parameters = self.pick(["A"], ["A"], ["A", "B"])
        self.functions.append((name, parameters))
        head = " with ".join(f"{each}:{self.pick(*'nss')}" for each in parameters)
        names = [*parameters, *parameters, self.pick("G", "H")]
        body = [self.statement(names) for _ in range(self.random.randrange(3))]
        body += [f"result: {self.plain(names)}"] * self.pick(0, 1, 1, 1)
        return f"function: {name} {head} {{\n  " + "\n  ".join(body) + "\n}"

    def program(self):
        lines = ['G: 2 H: {1, 3} set "maximum function depth" to 3']
        lines += [self.function(name) for name in ["one", "two"][: self.random.randrange(3)]]
        for _ in range(self.random.randint(1, 2)):
            output = f"output {self.anything(['G', 'H'], self.pick(1, 1, 2))}"
            change = self.pick(
                "G: 3", 'set "position order" to "lowest first"', 'set "explode depth" to 1'
            )
            lines += self.pick([output], [output], [output, change, output])
        return "\n".join(lines)

    def damaged(self, text):
        for _ in range(self.pick(1, 1, 1, 2, 3)):
            start = self.random.randrange(len(text) + 1)
            end = start + self.pick(0, 0, 1, 1, 2, 9)
            text = text[:start] + self.pick("", text[start:end] * 2, *SCRAPS) + text[end:]
        return text


@lru_cache(1)
def sound_text(seed):
    writer = Writer(seed)
    return f"output {writer.anything([], 1)}" if seed % 4 else writer.program()


def fuzz(seed):
    """Runs one text, and says how it ended. Any error but a sound DiceError is raised."""
    text = sound_text(seed // 10)
    if seed % 10:
        text = Writer(seed).damaged(text)
    try:
        with raised_limits(steps=50_000):
            outputs = run_program(text)
    except DiceError as error:
        assert error.message and 0 <= error.position <= len(text), text
        assert error.mend != text, text
        return "mended" if error.mend else "refused"
    for output in outputs:
        assert 0 <= output.missing <= 1, text
        assert (output.distribution is None) == (output.missing == 1), text
    return "answered"
