"""Shapes for small drawings, as SVG on a sheet of 120 by 64."""

from base64 import b64encode
from collections.abc import Sequence

from dicelab.ui.render.palette import INK, NEUTRAL

_WIDTH, _HEIGHT, _FLOOR = 120, 64, 60
_PAIRS_OF_PIPS = ((1, -1), (1, 1), (1, 0))


def words(x: float, y: float, text: str, size: float, colour: str = INK) -> str:
    place = f'x="{x:g}" y="{y + size * 0.35:g}"'
    return f'<text {place} font-size="{size:g}" fill="{colour}">{text}</text>'


def dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'


def box(x: float, y: float, width: float, height: float, colour: str, corner: float = 0) -> str:
    size = f'width="{width:g}" height="{height:g}" rx="{corner:g}"'
    return f'<rect x="{x:g}" y="{y:g}" {size} fill="{colour}"/>'


def line(path: str, colour: str = NEUTRAL, width: float = 2) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def die(x: float, y: float, size: float, colour: str, face: int | str, turn: int = 0) -> str:
    if isinstance(face, str):
        marks = words(0, 0, face, size * 0.7)
    else:
        pips = [(way * a, way * b) for a, b in _PAIRS_OF_PIPS[: face // 2] for way in (1, -1)]
        pips += [(0, 0)] * (face % 2)
        marks = "".join(dot(a * size / 4, b * size / 4, size / 10, INK) for a, b in pips)
    body = box(-size / 2, -size / 2, size, size, colour, size / 5)
    return f'<g transform="translate({x:g} {y:g}) rotate({turn})">{body}{marks}</g>'


def bars(left: float, step: float, heights: Sequence[float], unit: float, colour: str) -> str:
    tops = (f"M{left + at * step:g} {_FLOOR}v{-each * unit:g}" for at, each in enumerate(heights))
    return f'<g stroke-linecap="butt">{line("".join(tops), colour, step * 0.8)}</g>'


def as_address(parts: Sequence[str]) -> str:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        'font-family="sans-serif" font-weight="700" text-anchor="middle" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(parts)}</svg>'
    )
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
