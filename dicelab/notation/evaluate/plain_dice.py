"""The separate dice of a roll that only adds them up."""

from dicelab import limits
from dicelab.notation.tree.nodes import Die, Node, Number, Pool, signed_terms


def plain_dice(node: Node) -> tuple[tuple[int, ...], ...] | None:
    """The faces of each die, if the roll only adds up a few plain dice. A bonus joins the first."""
    dice: list[list[int]] = []
    bonus = 0
    for sign, term in signed_terms(node):
        match term:
            case Number():
                bonus += sign * term.value
            case Pool(how_many=Number(value=count), die=Die() as die, is_plain=True) if (
                len(dice) + count <= limits.SEARCH_DICE and die.sides <= limits.SEARCH_SIDES
            ):
                faces = [sign * f for a, b, times in die.faces for f in [*range(a, b + 1)] * times]
                dice += [sorted(faces)] * count
            case _:
                return None
    if not dice:
        return None
    return (tuple(face + bonus for face in dice[0]), *map(tuple, dice[1:]))
