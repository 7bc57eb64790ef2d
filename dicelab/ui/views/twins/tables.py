"""The page's own tables."""

from dicelab import Blocks
from dicelab.search.twins.factors import Factor
from dicelab.search.twins.find import DiceSet
from dicelab.ui.render.markup import Html, joined, table, tag


def blocks_table(blocks: Blocks, dice: DiceSet) -> Html:
    rows: list[list[str]] = [
        [_polynomial(factor, blocks.stride), *("●" * each[i] or "–" for each in blocks.shares)]
        for i, factor in enumerate(blocks.factors)
    ]
    rows.append(["Then start the faces at", *(str(die[0]) for die in dice)])
    if max(blocks.repeats) > 1:
        rows.append(["and repeat each face", *(f"{times}×" for times in blocks.repeats)])
    headers = ["Building block", *(f"Die {n}" for n in range(1, len(dice) + 1))]
    return table("Which die got each building block", headers, rows)


def _polynomial(factor: Factor, stride: int) -> Html:
    parts: list[str] = []
    for place, coefficient in enumerate(factor.coefficients):
        if coefficient:
            power = place * stride
            parts += [(" + " if coefficient > 0 else " − ") if parts else ""]
            parts += [str(abs(coefficient)) if abs(coefficient) > 1 or not power else ""]
            parts += ["x" if power else "", tag("sup", str(power)) if power > 1 else ""]
    return joined(*parts)
