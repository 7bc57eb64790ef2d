"""A set of dice as SVG sheets, in millimetres, that fit both A4 and Letter paper."""

from cmath import exp, pi
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import NamedTuple

from dicelab.budget import budgeted, room_for
from dicelab.export.nets import SOLIDS, Net, net
from dicelab.questions.arguments import dice_faces

Faces = Sequence[int]

# A4's width and Letter's height, less margins of 10 mm.
WIDTH, HEIGHT = 190, 259
_TOP = 17  # below the title and the instructions
_NETS_A_SHEET = 2
_BYTES_A_FACE = 700  # a sticker's SVG, in pieces and then joined
_LONGEST_EDGE = 40
_STICKER, _STICKERS_A_ROW = 12.5, 15
_CAPTION_HEIGHT = 8
_CUT = 'fill="none" stroke="black" stroke-width="0.35" stroke-linecap="round"'
_FOLD = 'fill="none" stroke="#555" stroke-width="0.25" stroke-dasharray="1.5 1.2"'


class Sheet(NamedTuple):
    title: str
    svg: str


@budgeted(mend="Print fewer dice at once.")
def printable_nets(dice: Iterable[Iterable[int]]) -> list[Sheet]:
    """SVG sheets: nets to cut and fold for 4, 6, 8, 12 and 20 sides, and stickers for the rest.

    >>> [sheet.title for sheet in printable_nets([(1, 2, 2, 3), (1, 3, 5)])]
    ['Cut-and-fold sheet', 'Sticker sheet']
    """
    numbered = list(enumerate(dice_faces(dice), 1))
    room_for(_BYTES_A_FACE * sum(len(faces) for _, faces in numbered))
    solids = [each for each in numbered if len(each[1]) in SOLIDS]
    folded = [solids[i : i + _NETS_A_SHEET] for i in range(0, len(solids), _NETS_A_SHEET)]
    stuck = _sticker_pages([each for each in numbered if each not in solids])
    fold_help = (
        "Cut along solid lines, fold dashed lines away from you, and glue the grey tabs inside."
    )
    stick_help = (
        "Cut these out, and stick one on each face of a fair die or spinner with that many sides."
    )
    return [
        *_titled("Cut-and-fold sheet", fold_help, [_nets_page(page) for page in folded]),
        *_titled("Sticker sheet", stick_help, stuck),
    ]


def _titled(kind: str, instructions: str, pages: list[list[str]]) -> Iterable[Sheet]:
    for number, parts in enumerate(pages, 1):
        title = kind if len(pages) == 1 else f"{kind} {number} of {len(pages)}"
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}mm" height="{HEIGHT}mm" '
            f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="Helvetica, Arial, sans-serif">'
            f"<title>{title}</title><style>@page {{ margin: 10mm }}</style>"
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>'
            f"{_caption(f'dicelab: {title.lower()}', 6, 5.5)}{_caption(instructions, 12, 3.4)}"
            f"{''.join(parts)}</svg>"
        )
        yield Sheet(title, svg)


def _caption(text: str, y: float, size: float = 3.8) -> str:
    return f'<text x="1" y="{y:.2f}" font-size="{size}">{escape(text)}</text>'


def _numeral(face: int, centre: complex, room: float) -> str:
    text = str(face).replace("-", "−")
    size = room * min(1, 1.7 / len(text))
    # Underlined where it would read as another number upside down.
    turned = text[::-1].translate(str.maketrans("69", "96"))
    is_confusable = set(text) <= set("689") and turned != text
    line = ' text-decoration="underline"' * is_confusable
    return (
        f'<text class="face" x="{centre.real:.2f}" y="{centre.imag + 0.35 * size:.2f}" '
        f'font-size="{size:.2f}" font-weight="bold" text-anchor="middle"{line}>{text}</text>'
    )


def _nets_page(dice: Sequence[tuple[int, Faces]]) -> list[str]:
    height = (HEIGHT - _TOP) / _NETS_A_SHEET
    parts = []
    for row, (number, faces) in enumerate(dice):
        top = _TOP + row * height
        note = ": read the face that it lands on" if len(faces) == 4 else ""
        parts.append(_caption(f"Die {number}, {len(faces)} sides{note}", top + 4))
        flat = net(len(faces))
        place = _fitted(flat, complex(WIDTH / 2, top + 3 + height / 2), WIDTH - 4, height - 10)
        parts.append(f'<g class="net">{"".join(_net_parts(flat, faces, place))}</g>')
    return parts


def _fitted(
    flat: Net, centre: complex, width: float, height: float
) -> Callable[[complex], complex]:
    """The map onto the page that turns the net to its largest fit."""
    points = [point for polygon in flat.faces + flat.tabs for point in polygon]

    def fit(turn: complex) -> tuple[float, complex, complex]:
        xs, ys = [(p * turn).real for p in points], [(p * turn).imag for p in points]
        scale = min(width / (max(xs) - min(xs)), height / (max(ys) - min(ys)), _LONGEST_EDGE)
        return scale, turn, complex(max(xs) + min(xs), max(ys) + min(ys)) / 2

    turns = (exp(1j * pi * step / 30) for step in range(30))
    scale, turn, middle = max(map(fit, turns), key=lambda each: round(each[0], 3))
    return lambda point: centre + scale * (point * turn - middle)


def _net_parts(flat: Net, faces: Faces, place: Callable[[complex], complex]) -> Iterable[str]:
    def path(lines: Iterable[Sequence[complex]]) -> str:
        placed = ([place(point) for point in line] for line in lines)
        return " ".join(
            "M" + " ".join(f"{p.real:.3f},{p.imag:.3f}" for p in line) for line in placed
        )

    yield f'<path class="tabs" d="{path(flat.tabs)}" fill="#ddd"/>'
    yield f'<path class="folds" d="{path(flat.folds)}" {_FOLD}/>'
    yield f'<path class="cuts" d="{path(flat.cuts)}" {_CUT}/>'
    # In ascending order, the lowest face ends up opposite the highest, as on bought dice.
    for polygon, face in zip(flat.faces, sorted(faces)):
        centre = place(sum(polygon) / len(polygon))
        yield _numeral(face, centre, 1.15 * abs(place((polygon[0] + polygon[1]) / 2) - centre))


def _sticker_pages(dice: Sequence[tuple[int, Faces]]) -> list[list[str]]:
    pages: list[list[str]] = []
    top = float(HEIGHT)
    for number, faces in dice:
        for start in range(0, len(faces), _STICKERS_A_ROW):
            is_new_page = top + _STICKER + _CAPTION_HEIGHT * (start == 0) > HEIGHT - 1
            if is_new_page:
                pages.append([])
                top = _TOP
            if is_new_page or start == 0:
                pages[-1].append(_caption(f"Die {number}, {len(faces)} sides", top + 6))
                top += _CAPTION_HEIGHT
            for column, face in enumerate(faces[start : start + _STICKERS_A_ROW]):
                left = 1 + column * _STICKER
                box = f'x="{left}" y="{top}" width="{_STICKER}" height="{_STICKER}"'
                centre = complex(left + _STICKER / 2, top + _STICKER / 2)
                pages[-1] += [f"<rect {box} {_CUT}/>", _numeral(face, centre, 0.6 * _STICKER)]
            top += _STICKER
    return pages
