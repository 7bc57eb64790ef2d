"""A small drawing of each page's subject, in colours that show on both themes."""

from dicelab.ui.render.palette import COLOURS, INK, NEUTRAL
from dicelab.ui.render.sketch import as_address, bars, box, die, dot, line, words

_BLUE, _ORANGE, _GREEN, _MAGENTA, _RED = COLOURS[:5]
_TRIANGLE = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)


def _twins() -> list[str]:
    return [
        die(18, 14, 19, _BLUE, 3, -8),
        die(40, 14, 19, _BLUE, 4, 7),
        die(80, 14, 19, _ORANGE, "1", -7),
        die(102, 14, 19, _ORANGE, "8", 8),
        bars(7, 4.4, _TRIANGLE, 5, _BLUE),
        bars(69, 4.4, _TRIANGLE, 5, _ORANGE),
        line("M55 39h10M55 45h10"),
    ]


def _duel() -> list[str]:
    return [
        f'<path d="M26 13 46 48H6z" fill="{_BLUE}" stroke="{_BLUE}" stroke-width="4"/>',
        words(26, 36, "4", 21),
        words(60, 31, "vs", 16, NEUTRAL),
        die(95, 32, 35, _ORANGE, 5, 10),
    ]


def _cutoff() -> list[str]:
    return [
        *(box(4 + 14 * at, 48, 12, 12, NEUTRAL if at < 5 else _ORANGE, 2) for at in range(8)),
        line("M10 44q14-30 28 0q7-18 14 0q22-46 40-8", _BLUE),
        line("M73 60V5", _RED),
        f'<path d="M73 4l19 7-19 7z" fill="{_RED}"/>',
        dot(94, 40, 6, _BLUE),
        die(16, 13, 17, _BLUE, 3, -10),
    ]


def _tournament() -> list[str]:
    return [
        line("M76 12q13 4 16 19m-6-3 6 4 3-7M73 54q-13 6-26 0m3 6-4-7 8-2"),
        line("M28 31q3-15 16-19m-7-2 8 2-4 7"),
        die(60, 14, 22, _BLUE, "9"),
        die(90, 48, 22, _ORANGE, "8"),
        die(30, 48, 22, _GREEN, "7"),
    ]


def _race() -> list[str]:
    squares = [(6 + 19 * across, 4 + 19 * down) for across in range(4) for down in range(3)]
    return [
        *(box(x, y, 17.5, 17.5, f"{NEUTRAL}55", 3) for x, y in squares),
        line("M11 50 28 10M19 53 36 13M14 43l8 3M18 34l8 3M21 26l8 3M25 17l8 3", _GREEN),
        line("M71 13c-26 4 12 24-8 28s-8 8-14 12", _RED, 4),
        dot(71, 13, 4.5, _RED),
        die(101, 32, 24, _BLUE, 6, 12),
    ]


def _odds() -> list[str]:
    return [
        bars(15, 9, _TRIANGLE[:8], 8.5, _BLUE),
        bars(87, 9, _TRIANGLE[8:], 8.5, _ORANGE),
        words(101, 16, "%", 22, _ORANGE),
        die(16, 15, 19, _BLUE, 5, -10),
    ]


def _fair() -> list[str]:
    return [
        die(22, 34, 31, _MAGENTA, "?", -10),
        bars(54, 11.5, (21, 26, 18, 24, 20), 1, _BLUE),
        bars(111.5, 11.5, (53,), 1, _RED),
        line("M48 33h5m5 0h5m5 0h5m5 0h5m5 0h5m5 0h5m5 0h9"),
    ]


def _workshop() -> list[str]:
    net = {(0, 1): "1", (1, 1): "2", (2, 1): "2", (3, 1): "", (1, 0): "3", (1, 2): "5"}
    return [
        *(die(20 + 20 * x, 12 + 20 * y, 19, _GREEN, face) for (x, y), face in net.items()),
        f'<path d="M82 33l3-10 20-20 7 7-20 20z" fill="{_ORANGE}"/>',
        f'<path d="M82 33l3-10 7 7z" fill="{INK}"/>',
    ]


# By the page's name: the source of an image.
PICTURES = {
    draw.__name__.lstrip("_"): as_address(draw())
    for draw in (_twins, _duel, _cutoff, _tournament, _race, _odds, _fair, _workshop)
}
