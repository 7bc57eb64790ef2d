"""A small drawing for each example, in colours that show on both themes."""

from collections.abc import Sequence

from dicelab.ui.render.palette import COLOURS, INK, NEUTRAL
from dicelab.ui.render.sketch import as_address, box, die, dot, line, words
from dicelab.ui.render.symbols import symbol_for

_BLUE, _ORANGE, _GREEN, _MAGENTA, _RED = COLOURS[:5]
_YELLOW, _PINK, _BROWN = COLOURS[8], COLOURS[10], COLOURS[11]
_FADED, _PAPER = f"{NEUTRAL}88", "#e9edf2"


def _drawn(*parts: str) -> str:
    return as_address(parts)


def _shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}" fill-rule="evenodd"/>'


def _placed(x: float, y: float, *parts: str, scale: float = 1, turn: int = 0) -> str:
    moves = f"translate({x:g} {y:g}) rotate({turn}) scale({scale:g})"
    return f'<g transform="{moves}">{"".join(parts)}</g>'


def _symbol(x: float, y: float, size: float, word: str, colour: str = INK) -> str:
    return _placed(
        x - size / 2, y - size / 2, _shape(symbol_for(word) or "", colour), scale=size / 24
    )


def _marked_die(x: float, colour: str, *symbols: str) -> str:
    """One symbol fills the face, and two share its diagonal."""
    size, places = (32, [0]) if len(symbols) == 1 else (22, [-9, 9])
    marks = (_symbol(x + at, 32 + at, size, word) for at, word in zip(places, symbols))
    return die(x, 32, 46, colour, "") + "".join(marks)


def _many_sided(x: float, colour: str, face: str, scale: float = 1) -> str:
    outline = _shape("M0-26 23-13V13L0 26-23 13V-13z", colour)
    return _placed(x, 32, outline, words(0, 0, face, 24), scale=scale)


def _row(
    faces: Sequence[int | str], colours: Sequence[str], y: float = 32, step: float = 40
) -> str:
    step = min(step, 120 / len(faces))
    left = 60 - step * (len(faces) - 1) / 2
    each = enumerate(zip(faces, colours))
    return "".join(die(left + at * step, y, 0.88 * step, c, face) for at, (face, c) in each)


def _coin(x: float, radius: float, word: str) -> str:
    return dot(x, 32, radius, _YELLOW) + _symbol(x, 32, 1.2 * radius, word)


def _card(x: float, y: float, turn: int, rank: str) -> str:
    face = words(-6, -14, rank, 16), _symbol(1, 8, 18, "heart", _RED)
    edge = box(-18, -26, 36, 52, NEUTRAL, 5), box(-16.5, -24.5, 33, 49, _PAPER, 4)
    return _placed(x, y, *edge, *face, turn=turn)


def _health(x: float, y: float, width: float, left: float, colour: str) -> str:
    return box(x, y, width, 9, _FADED, 4) + box(x, y, width * left, 9, colour, 4)


def _again(x: float) -> str:
    return _placed(x, 32, line("M13 7A15 15 0 1 1 12-9m1-9v10h-10", NEUTRAL, 4))


def _monster(x: float, y: float) -> str:
    body = _shape("M-19 20V-6l-2-16 11 7q10-4 20 0l11-7-2 16v26z", _GREEN)
    return _placed(
        x, y, body, dot(-8, -3, 4, INK), dot(8, -3, 4, INK), line("M-10 12l5-4 5 4 5-4 5 4", INK)
    )


def _lanes(*steps: int) -> str:
    lanes = (
        line(f"M10 {11 + 21 * at}h{18 * far}", colour, 6)
        + dot(10 + 18 * far, 11 + 21 * at, 8, colour)
        for at, (far, colour) in enumerate(zip(steps, (_BLUE, _ORANGE, _GREEN)))
    )
    flag = (box(102 + 8 * (at % 2), 8 * at, 8, 8, NEUTRAL) for at in range(8))
    return "".join((*lanes, *flag))


def _army(x: float, y: float, colour: str) -> str:
    return dot(x, y - 8, 6, colour) + _shape(f"M{x - 9:g} {y + 14:g}l5-18h8l5 18z", colour)


TWO_OR_ONE = _drawn(
    die(18, 20, 28, _BLUE, 4, -8), die(42, 45, 28, _BLUE, 6, 8), _many_sided(93, _ORANGE, "10")
)
QUESTION = _drawn(
    _shape("M22 4h76q8 0 8 8v30q0 8-8 8H48L32 63V50H22q-8 0-8-8V12q0-8 8-8z", _FADED),
    die(44, 27, 32, _BLUE, 6),
    words(82, 27, "?", 38, _ORANGE),
)
DIFFERENCE = _drawn(
    die(24, 32, 40, _BLUE, 5), line("M52 32h16", NEUTRAL, 4), die(96, 32, 40, _ORANGE, 2)
)
DE_MERE = _drawn(
    die(20, 32, 34, _BLUE, 6, -8), die(74, 19, 30, _ORANGE, 6, 8), die(100, 45, 30, _ORANGE, 6, -8)
)
CLUE = _drawn(die(34, 32, 44, _BLUE, 6, -8), die(88, 32, 44, _FADED, "?", 8))
ALL_FACES = _drawn(
    _row((1, 2, 3), [_GREEN] * 3, 16, 32), _row((4, 5, 6), (_GREEN, _FADED, _GREEN), 48, 32)
)
COIN = _drawn(_coin(60, 28, "profile"))
COINS = _drawn(_coin(21, 19, "profile"), _coin(60, 19, "crown"), _coin(99, 19, "profile"))
SPINNER = _drawn(
    dot(60, 32, 30, _RED),
    _shape("M60 32V62A30 30 0 0 1 34 17z", _BLUE),
    _shape("M60 32 34 17A30 30 0 0 1 60 2z", _YELLOW),
    line("M60 32l18-13", INK, 4),
    dot(60, 32, 5, INK),
)
SWEETS = _drawn(
    _shape("M28 4h36l-8 13c26 20 22 45-10 45S10 37 36 17z", _BROWN),
    *(dot(x, y, 7, colour) for x, y, colour in ((36, 48, _RED), (55, 49, _BLUE), (46, 34, _RED))),
    _placed(98, 26, dot(0, 0, 11, _RED), _shape("M0 0-20-9v18L20-9v18z", _RED), turn=-30),
)
CARDS = _drawn(_card(34, 34, -16, "7"), _card(60, 29, 0, "7"), _card(86, 34, 16, "A"))
HORSES = _drawn(_lanes(2, 4, 3))
DIFFERENCES = _drawn(_lanes(4, 2, 1))

BATTLE = _drawn(_row((6, 4, 1), [_RED] * 3, 16, 32), _row((5, 4), [_BLUE] * 2, 48, 32))
WAR = _drawn(
    *(_army(x, y, _RED) for x, y in ((12, 16), (34, 16), (12, 48), (34, 48), (54, 32))),
    *(_army(x, y, _BLUE) for x, y in ((108, 16), (108, 48), (86, 32))),
)
PATTERNS = _drawn(_row((3, 3, 3), [_BLUE] * 3, 16, 32), _row((5, 5), [_ORANGE] * 2, 48, 32))
RETHROWS = _drawn(*(die(x, y, 28, _GREEN, 6) for x in (18, 50) for y in (16, 48)), _again(94))
CRAPS = _drawn(
    box(4, 2, 112, 60, _GREEN, 14), die(39, 34, 34, _PAPER, 3, -14), die(82, 30, 34, _PAPER, 4, 12)
)
PIG = _drawn(
    _shape("M14 4l20 8-16 14zM66 4l-20 8 16 14z", _PINK),
    dot(40, 35, 26, _PINK),
    box(27, 34, 26, 18, _MAGENTA, 9),
    *(dot(x, y, 3, INK) for x, y in ((30, 26), (50, 26), (35, 43), (45, 43))),
    die(95, 36, 34, _BLUE, 1, 10),
)

ATTACK = _drawn(_many_sided(32, _BLUE, "20"), _symbol(90, 32, 50, "shield", _ORANGE))
MONSTER = _drawn(
    _symbol(26, 28, 42, "sword", _BLUE), _monster(84, 26), _health(56, 53, 56, 0.4, _RED)
)
FIGHT = _drawn(
    _symbol(28, 25, 42, "sword", _BLUE),
    _monster(92, 26),
    _health(4, 53, 50, 0.7, _BLUE),
    _health(66, 53, 50, 0.4, _RED),
)
WOUNDS = _drawn(
    _symbol(20, 32, 36, "sword", _BLUE),
    _symbol(60, 32, 34, "heart", _RED),
    _symbol(100, 32, 36, "shield", _ORANGE),
)
SKULLS = _drawn(_marked_die(32, _RED, "skull"), _marked_die(88, _BLUE, "shield"))
CANCELLING = _drawn(
    _marked_die(32, _GREEN, "sword", "star"), _marked_die(88, _MAGENTA, "shield", "skull")
)

ABILITY = _drawn(_row((6, 5, 4, 1), [_BLUE] * 3 + [_FADED], 46), words(46, 14, "15", 26, NEUTRAL))
SUCCESSES = _drawn(
    _many_sided(20, _GREEN, "9", 0.8),
    _many_sided(60, _GREEN, "7", 0.8),
    _many_sided(100, _RED, "1", 0.8),
)
MOVE = _drawn(_row(("6", "9", "10"), (_RED, _YELLOW, _GREEN)))
HANDFUL = _drawn(
    die(17, 38, 28, _FADED, 2), die(60, 30, 46, _ORANGE, 6), die(103, 38, 28, _FADED, 4)
)
WILD_DIE = _drawn(
    _shape("M32 3 60 32 32 61 4 32z", _BLUE), words(32, 32, "8", 26), die(92, 32, 40, _RED, 6, 10)
)

BEST_OF_TWO = _drawn(_many_sided(34, _BLUE, "17"), _many_sided(88, _FADED, "4", 0.85))
DROP_LOWEST = _drawn(_row((5, 3, 6, 2), [_BLUE] * 3 + [_FADED]), line("M92 50l26-36", _RED, 4))
EXPLODING = _drawn(die(36, 32, 44, _ORANGE, 6, -8), _again(90))
COUNTING = _drawn(_row((5, 2, 6), (_GREEN, _FADED, _GREEN)))
FUDGE = _drawn(_row(("+", "", "−"), (_GREEN, _FADED, _RED)))
