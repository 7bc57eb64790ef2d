"""Polynomials, written out. A long one says how much of it is left out."""

from itertools import pairwise

from dicelab.ui.render.markup import Html, joined, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.views.twins.blocks.dealing import Terms


def term(power: int, coefficient: int) -> Html:
    """Without its sign."""
    number = f"{abs(coefficient):,}" if abs(coefficient) != 1 or not power else ""
    raised = tag("sup", str(power).replace("-", "−")) if power not in (0, 1) else ""
    return joined(number, tag("i", "x") if power else "", raised)


def written(terms: Terms, most: int = 12) -> Html:
    """
    >>> import re
    >>> plain = lambda *arguments: re.sub("<.*?>", "", written(*arguments))
    >>> plain(((0, 1), (1, -1), (2, 3))), plain(tuple((n, 1) for n in range(1, 7)), 4)
    ('1 − x + 3x2', 'x + x2 + … + x6')
    >>> plain(tuple((n, n) for n in range(1, 7)), 4)
    'x + 2x2 + … 3 more terms … + 6x6'
    """
    signed = [joined(" + " if n > 0 else " − ", term(power, n)) for power, n in terms[1:]]
    if len(terms) > most:
        steps = {(b[0] - a[0], a[1], b[1]) for a, b in pairwise(terms)}
        # A run that starts at 1 needs x² too, to show its pattern.
        first = signed[: 1 + (not terms[0][0]) if len(steps) == 1 else most // 2 - 1]
        left_out = several(len(signed) - len(first) - 1, "more term")
        gap = " + …" if len(steps) == 1 else f" + … {left_out} …"
        signed = [*first, joined(gap), signed[-1]]
    return joined(term(*terms[0]), *signed)
