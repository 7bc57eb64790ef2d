"""The dice that a roll picks up, each drawn in its own shape with its top face showing."""

from dicelab import limits
from dicelab.notation.tree.nodes import Die, Number
from dicelab.notation.tree.walk import pools_in
from dicelab.notation.writing import simple_parts
from dicelab.ui.render import pictures
from dicelab.ui.render.faces import face_of, marked_face, wheel
from dicelab.ui.render.looks import look_of
from dicelab.ui.render.markup import Html, heading, joined, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back

_OUTLINES = {
    4: "polygon(50% 0, 100% 100%, 0 100%);padding-top:0.55em",
    8: "polygon(50% 0, 100% 50%, 50% 100%, 0 50%)",
    10: "polygon(50% 0, 100% 45%, 92% 72%, 50% 100%, 8% 72%, 0 45%)",
    12: "polygon(50% 0, 100% 38%, 82% 100%, 18% 100%, 0 38%);padding-top:0.15em",
    20: "polygon(50% 0, 96% 25%, 96% 75%, 50% 100%, 4% 75%, 4% 25%)",
}
_ROUND = "inset(0 round 1em)"


def hand_heading(roll: Roll) -> Html:
    """The picture of a simple roll says it all, so a phone's style may hide its `spoken` words."""
    words = tag("span", read_back(roll), css="note spoken" if simple_parts(roll.text) else "note")
    return heading(roll.name, roll.colour, hand(roll), words)


def hand(roll: Roll) -> Html:
    """Nothing where a picture would mislead, as when the number of dice is itself rolled."""
    counts: dict[Die, int] = {}
    for pool in pools_in(roll.tree):
        if not (isinstance(pool.die, Die) and isinstance(pool.how_many, Number)):
            return joined()
        if pool.how_many.value:
            counts[pool.die] = counts.get(pool.die, 0) + pool.how_many.value
    can_be_drawn = all(
        _is_ordinary(die) or _faces_shown(die) <= limits.HAND_FACES for die in counts
    )
    if not (0 < len(counts) <= limits.HAND_KINDS and can_be_drawn):
        return joined()
    is_few = sum(counts.values()) <= limits.HAND_DICE
    kinds = (_kind(die, count, is_few) for die, count in counts.items())
    _, _, bonus = simple_parts(roll.text) or (0, 0, 0)
    added = tag("strong", f"{'+' if bonus > 0 else '−'} {abs(bonus):,}") if bonus else ""
    return tag("div", *kinds, added, css="dice medium hand", style=f"--colour:{roll.colour}")


def _is_ordinary(die: Die) -> bool:
    return die.is_flat and die.faces[0].low == 1


def _faces_shown(die: Die) -> int:
    look = look_of(die)
    return die.sides if look.form == "die" else len(look.marks)


def _kind(die: Die, count: int, is_few: bool) -> Html:
    """Special faces are the point of a special die, so they are all drawn."""
    times = [tag("strong", f"\u00a0× {count:,}")] * (count > 1)
    look = look_of(die)
    if _is_ordinary(die):
        shape = face_of(die, 2) if look.form == "coin" else _shape(die.sides)
        drawn = [shape] * count if is_few else [shape, *times]
        described = several(die.sides, "side")
    elif look.form == "die" or not look.marks:
        faces = [face for low, high, n in die.faces for face in [*range(low, high + 1)] * n]
        drawn = [*(face_of(die, face) for face in faces), *times]
        described = "faces " + ", ".join(
            look.marks[face].text if look.marks else str(face) for face in faces
        )
    else:
        whole = [wheel(look)] if look.sectors else []
        drawn = [*whole, *(marked_face(mark, look.form) for mark in look.marks.values()), *times]
        described = ", ".join(mark.text for mark in look.marks.values())
    things = several(count, look.form, "dice" if look.form == "die" else f"{look.form}s")
    return tag("div", *drawn, css="die", role="img", aria_label=f"{things} with {described}")


def _shape(sides: int) -> Html:
    if sides == 6:
        return pictures.face(6, pips=True)
    outline = _OUTLINES.get(sides, _ROUND)
    return tag("span", str(sides), css="face", style=f"border-radius:0;clip-path:{outline}")
