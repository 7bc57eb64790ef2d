"""A small drawing of each page's subject, in colours that show on both themes."""

from base64 import b64encode
from collections.abc import Sequence

from dicelab.ui.render.palette import COLOURS, INK, NEUTRAL

_BLUE, _ORANGE, _GREEN, _MAGENTA, _RED = COLOURS[:5]
_WIDTH, _HEIGHT, _FLOOR = 120, 64, 60
_TRIANGLE = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
_PAIRS_OF_PIPS = ((1, -1), (1, 1), (1, 0))


def _words(x: float, y: float, text: str, size: float, colour: str = INK) -> str:
    place = f'x="{x:g}" y="{y + size * 0.35:g}"'
    return f'<text {place} font-size="{size:g}" fill="{colour}">{text}</text>'


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'


def _box(x: float, y: float, width: float, height: float, colour: str, corner: float = 0) -> str:
    size = f'width="{width:g}" height="{height:g}" rx="{corner:g}"'
    return f'<rect x="{x:g}" y="{y:g}" {size} fill="{colour}"/>'


def _line(path: str, colour: str = NEUTRAL, width: float = 2) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def _die(x: float, y: float, size: float, colour: str, face: int | str, turn: int = 0) -> str:
    if isinstance(face, str):
        marks = _words(0, 0, face, size * 0.7)
    else:
        pips = [(way * a, way * b) for a, b in _PAIRS_OF_PIPS[: face // 2] for way in (1, -1)]
        pips += [(0, 0)] * (face % 2)
        marks = "".join(_dot(a * size / 4, b * size / 4, size / 10, INK) for a, b in pips)
    body = _box(-size / 2, -size / 2, size, size, colour, size / 5)
    return f'<g transform="translate({x:g} {y:g}) rotate({turn})">{body}{marks}</g>'


def _bars(left: float, step: float, heights: Sequence[float], unit: float, colour: str) -> str:
    tops = (f"M{left + at * step:g} {_FLOOR}v{-each * unit:g}" for at, each in enumerate(heights))
    return f'<g stroke-linecap="butt">{_line("".join(tops), colour, step * 0.8)}</g>'


def _twins() -> list[str]:
    return [
        _die(18, 14, 19, _BLUE, 3, -8),
        _die(40, 14, 19, _BLUE, 4, 7),
        _die(80, 14, 19, _ORANGE, "1", -7),
        _die(102, 14, 19, _ORANGE, "8", 8),
        _bars(7, 4.4, _TRIANGLE, 5, _BLUE),
        _bars(69, 4.4, _TRIANGLE, 5, _ORANGE),
        _line("M55 39h10M55 45h10"),
    ]


def _duel() -> list[str]:
    return [
        f'<path d="M26 13 46 48H6z" fill="{_BLUE}" stroke="{_BLUE}" stroke-width="4"/>',
        _words(26, 36, "4", 21),
        _words(60, 31, "vs", 16, NEUTRAL),
        _die(95, 32, 35, _ORANGE, 5, 10),
    ]


def _cutoff() -> list[str]:
    return [
        *(_box(4 + 14 * at, 48, 12, 12, NEUTRAL if at < 5 else _ORANGE, 2) for at in range(8)),
        _line("M10 44q14-30 28 0q7-18 14 0q22-46 40-8", _BLUE),
        _line("M73 60V5", _RED),
        f'<path d="M73 4l19 7-19 7z" fill="{_RED}"/>',
        _dot(94, 40, 6, _BLUE),
        _die(16, 13, 17, _BLUE, 3, -10),
    ]


def _tournament() -> list[str]:
    return [
        _line("M76 12q13 4 16 19m-6-3 6 4 3-7M73 54q-13 6-26 0m3 6-4-7 8-2"),
        _line("M28 31q3-15 16-19m-7-2 8 2-4 7"),
        _die(60, 14, 22, _BLUE, "9"),
        _die(90, 48, 22, _ORANGE, "8"),
        _die(30, 48, 22, _GREEN, "7"),
    ]


def _race() -> list[str]:
    squares = [(6 + 19 * across, 4 + 19 * down) for across in range(4) for down in range(3)]
    return [
        *(_box(x, y, 17.5, 17.5, f"{NEUTRAL}55", 3) for x, y in squares),
        _line("M11 50 28 10M19 53 36 13M14 43l8 3M18 34l8 3M21 26l8 3M25 17l8 3", _GREEN),
        _line("M71 13c-26 4 12 24-8 28s-8 8-14 12", _RED, 4),
        _dot(71, 13, 4.5, _RED),
        _die(101, 32, 24, _BLUE, 6, 12),
    ]


def _odds() -> list[str]:
    return [
        _bars(15, 9, _TRIANGLE[:8], 8.5, _BLUE),
        _bars(87, 9, _TRIANGLE[8:], 8.5, _ORANGE),
        _words(101, 16, "%", 22, _ORANGE),
        _die(16, 15, 19, _BLUE, 5, -10),
    ]


def _fair() -> list[str]:
    return [
        _die(22, 34, 31, _MAGENTA, "?", -10),
        _bars(54, 11.5, (21, 26, 18, 24, 20), 1, _BLUE),
        _bars(111.5, 11.5, (53,), 1, _RED),
        _line("M48 33h5m5 0h5m5 0h5m5 0h5m5 0h5m5 0h5m5 0h9"),
    ]


def _workshop() -> list[str]:
    net = {(0, 1): "1", (1, 1): "2", (2, 1): "2", (3, 1): "", (1, 0): "3", (1, 2): "5"}
    return [
        *(_die(20 + 20 * x, 12 + 20 * y, 19, _GREEN, face) for (x, y), face in net.items()),
        f'<path d="M82 33l3-10 20-20 7 7-20 20z" fill="{_ORANGE}"/>',
        f'<path d="M82 33l3-10 7 7z" fill="{INK}"/>',
    ]


def _as_address(parts: Sequence[str]) -> str:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        'font-family="sans-serif" font-weight="700" text-anchor="middle" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(parts)}</svg>'
    )
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


# By the page's name: the source of an image.
PICTURES = {
    draw.__name__.lstrip("_"): _as_address(draw())
    for draw in (_twins, _duel, _cutoff, _tournament, _race, _odds, _fair, _workshop)
}
