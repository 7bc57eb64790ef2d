"""Dice, and grids of their faces, drawn in HTML and CSS."""

from collections.abc import Sequence

from dicelab.questions.dice_sets import addition_grid, winner_grid
from dicelab.ui.render.markup import Html, joined, scrolling, tag
from dicelab.ui.render.palette import COLOURS

Faces = Sequence[int]

GRID_SIDES = 12
# Places on a three-by-three grid, counted from the top left.
_PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"]


def face(number: int, pips: bool) -> Html:
    if not pips:
        return tag("span", str(number).replace("-", "−"), css="face")
    return tag("span", css="face", style=pip_style(number), role="img", aria_label=str(number))


def pip_style(number: int) -> str:
    spots = (f"{19 + 31 * (int(at) % 3)}% {19 + 31 * (int(at) // 3)}%" for at in _PIPS[number])
    layers = "".join(f"var(--pip) {spot}/21% 21% no-repeat," for spot in spots)
    return f"background:{layers}var(--colour)"


def _have_pips(faces: Faces) -> bool:
    return all(0 <= number < len(_PIPS) for number in faces)


def dice(each: Sequence[Faces], colour: str) -> Html:
    """Every face of each die. Pips are used only if all the faces can have them."""
    count = sum(map(len, each))
    pips = count <= 48 and all(map(_have_pips, each))
    rows = (
        tag("div", *(face(n, pips) for n in die), css="die", role="img", aria_label=_described(die))
        for die in each
    )
    size = "large" if count <= 16 else "medium" if count <= 48 else "tiny"
    drawn = tag("div", *rows, css=f"dice {size}", style=f"--colour:{colour}")
    return scrolling("The dice", drawn, css="tray") if size == "tiny" else drawn


def _described(die: Faces) -> str:
    return f"A die with faces {', '.join(map(str, die))}"


def totals_grid(first: Faces, second: Faces, colour: str, marked: int) -> Html:
    def cell(total: int) -> Html:
        shade = f"--colour:{COLOURS[(total - marked + 2) % len(COLOURS)]}"
        return tag("td", str(total), css="marked" if total == marked else "", style=shade)

    cells = [[cell(total) for total in row] for row in addition_grid(first, second)]
    return _grid("+", (first, colour), (second, colour), cells)


def winners_grid(first: tuple[Faces, str], second: tuple[Faces, str]) -> Html:
    """An arrow points to the winning face: left to the row's, or up to the column's."""
    cell = {
        1: tag("td", "←", style=f"--colour:{first[1]}", aria_label="row wins"),
        -1: tag("td", "↑", style=f"--colour:{second[1]}", aria_label="column wins"),
        0: tag("td", "=", aria_label="tie"),
    }
    cells = [[cell[result] for result in row] for row in winner_grid(first[0], second[0])]
    return _grid("vs", first, second, cells)


def _grid(
    corner: str, down: tuple[Faces, str], across: tuple[Faces, str], cells: list[list[Html]]
) -> Html:
    pips = _have_pips([*down[0], *across[0]])

    def header(number: int, colour: str, scope: str) -> Html:
        spoken = tag("span", str(number), css="unseen") if pips else ""
        return tag("th", face(number, pips), spoken, scope=scope, style=f"--colour:{colour}")

    top = tag("tr", tag("td", corner), *(header(n, across[1], "col") for n in across[0]))
    rows = (tag("tr", header(n, down[1], "row"), *row) for n, row in zip(down[0], cells))
    size = "large" if len(across[0]) <= 7 else "medium"
    return scrolling("Every pair of faces", tag("table", joined(top, *rows), css=f"grid {size}"))
