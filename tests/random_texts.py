"""Texts for fuzzing: strung together from pieces, or sound texts with a few slips in them."""

from dicelab import DiceError, simulate
from dicelab.budget import budgeted
from dicelab.questions.odds.results import evaluate
from dicelab.questions.odds.rolls import constants_in, odds, with_constants
from tests.notation.evaluate.test_games import GAMES

NOTATION = [
    *[
        "d",
        "d",
        "d6",
        "d4",
        "2d4",
        "3d3",
        "dF",
        "d%",
        "0",
        "1",
        "2",
        "3",
        "10",
        "(",
        ")",
        "(",
        ")",
        "{",
        "}",
        "[",
        "]",
        ",",
        ";",
        ":",
        "..",
        ".",
        "+",
        "-",
        "*",
        "/",
        "x",
        "!",
        "!!",
        "ro",
        "rr",
        "r",
    ],
    *[
        "k",
        "kh",
        "kl",
        "dh",
        "dl",
        "cs",
        "min",
        "max",
        "abs",
        "<",
        ">",
        "=",
        ">=",
        "!=",
        "≥",
        "−",
        "３",
        "²",
        "é",
    ],
    *"    \n\t",
]
PIECES = [
    *NOTATION,
    *[
        "xo",
        "e",
        "mi",
        "p",
        "f",
        "cf",
        "df",
        "sf",
        "even",
        "s",
        "#",
        "//",
        "/r",
        "[[",
        "]]",
        "[fire]",
        "@a",
        "@{b}",
        "?{c|2}",
        "MOD",
        "fire",
        "damage",
        "t",
        "p",
        "n",
    ],
    *[
        '"',
        '"A"',
        '"B"',
        'd{"A","B"}',
        "“",
        "count(",
        "highest(",
        "lowest(",
        "nth(",
        "most_alike(",
        "longest_run(",
    ],
    *[
        "different(",
        "floor(",
        "ceil(",
        "round(",
        "roll20(",
        "foundry(",
        "\x00",
        "\u2028",
        "\r\n",
        "İ",
        "ß",
    ],
    *[
        " if ",
        " then ",
        " else ",
        " and ",
        " or ",
        " not ",
        "t = d4;",
        "p = 3d3\n",
        "n = 2\n",
        "A: ",
    ],
    *[f"{name}(" for name in ("draw", "together", "only", "without", "sets", "best_set")],
    *["paired(", "best_rerolls(", " given ", " mod ", " is even", " is odd", ' + "A"', "rounds"],
    *["\nstart t = ", "\nrepeat until ", "\nnext t = ", "\nend\n", ";end;", "<=", ":n"],
]
SOUND = [
    *GAMES[2:5],
    *GAMES[6:],
    *[
        "4d6kh3+2",
        "2d6ro<=2",
        "{d4,d6}kh1",
        "(d4)d6!>5cs>3",
        "d{1..3,5:2}",
        "1,2,2,3",
        "3d4kh2!",
        "(2d6)rr<5",
    ],
    *[
        "5d10>8f1",
        "{3d6+1}<3",
        "2d6!p",
        "3d4x2<3",
        "4d4r1xokh2cs>2df",
        "d6/2+d6/d2",
        "2d(1d4)",
        "6d4cs>2-6d4cs1",
    ],
    "t = 2d4; t mod 3 given 3 <= t < 7 given t is odd",
    'n = 2; p = draw(n, d{"A":n,"B":3}); count(p = "A") given sets(p, 2) = 0',
    "p = together(2d3, d4); q = only(p > 1 or p is odd); best_set(without(q, d3), 1) + count(q)",
    "a = 2d3; b = 3d2; t = d3; paired(a > b) - count(a = t or a < highest(b))",
    'p = 2d{"A"+"A","A"+"B","C"}; count(p = "A") - most_alike(without(p, d{"A","B"}))',
    "h = best_rerolls(3d3, 1); A: most_alike(h) = 3; B: h + d2",
    "start t = 3\nrepeat until t <= 0\n  p = d3\n  next t = t - p\nend\nA: t\nB: rounds",
    "start t = d3; start n = 0; repeat until t = 1 or rounds = 3; next t = d3; end; t + n",
    "start t = 0; repeat until t; next t = d3 = 1; end; rounds <= 2 given t = 1",
    "Hit: 7 (2d6) fire damage plus 2 (1d4) cold damage.",
    "/r [[1d8[fire]]] + @prof # note",
    "t = d6; if t != 3 and not t = 1 then ceil(12/(t-3)) else d(t)!",
    'p = 3d{"A":2,"B"}; f = d{"A","B"}; if count(p = f) > 1 then f else "C"',
    'Axe,d12\r\n"Sword, long","2d6+MOD"\r\nDie\t1\t2\t2',
]


def random_text(random, pieces=PIECES, sound=SOUND):
    if random.random() < 0.5:
        return "".join(random.choices(pieces, k=random.randint(1, 9)))
    text = min(random.choices(sound, k=2), key=len)  # the long ones are slow
    for _ in range(random.randint(1, 3)):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 1, 1, 4])
        text = text[:start] + random.choice(["", random.choice(pieces)]) + text[end:]
    return text


def try_text(text, random):
    """Whether the text has a result. Anything but a result or a sound DiceError is raised."""
    dialect = random.choice([None, None, None, "roll20", "foundry"])
    try:
        with budgeted(0.005):
            if random.random() < 0.3:
                return _try_as_a_page_does(text, dialect)
            result = odds(text, dialect=dialect)
            if dialect is None and random.random() < 0.3:
                assert simulate(text, 5, seed=0).ways.keys() <= result.ways.keys()
    except DiceError as error:
        _check(error, text)
        return False
    assert min(result.ways.values()) > 0
    return True


def _try_as_a_page_does(text, dialect):
    if constants := constants_in(text):
        text = with_constants(text, {each.name: each.low for each in constants})
    try:
        results = evaluate(text, dialect=dialect, keep_going=True)
    except DiceError as error:
        _check(error, text)
        return False
    for result in results:
        if result.error:
            _check(result.error, text)
    return any(result.distribution for result in results)


def _check(error, text):
    # A program's mend has no full stop after it, which would be copied with it.
    assert error.message.endswith((".", "?", f"Try: {error.mend}"))
    assert error.position is None or 0 <= error.position <= len(text)
    assert text not in (error.mend, *(offered for _, offered in error.offers))
