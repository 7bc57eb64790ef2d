"""Dice, drawn in HTML and CSS."""

from collections.abc import Sequence

from dicelab.ui.render.markup import Html, scrolling, tag

Faces = Sequence[int]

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
