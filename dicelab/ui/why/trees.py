"""The tree: a chance on each branch, multiplied along the way to each leaf."""

from collections import Counter
from collections.abc import Callable
from math import prod

from dicelab.questions.why.branches import Branch, Fork, Leaf, Tree
from dicelab.questions.why.throws import Throws
from dicelab.ui.render.markup import Html, big, joined, shortened, tag
from dicelab.ui.render.numbers import several, share
from dicelab.ui.why.grids import caveats
from dicelab.ui.why.panel import Caption, Panel, Subject, face, in_runs, sum_line, written_count

_LABEL_AT = 0.6  # of the way along a branch
_BRANCH_LENGTH = 18
_FACTORS_SPELLED = 3
_TERMS_SPELLED = 8
_POWERS = "⁰¹²³⁴"
_ORDINALS = ("1st", "2nd", "3rd", "4th")


def tree_panel(subject: Subject, tree: Tree, throws: Throws) -> Panel:
    def caption(is_wanted: Callable[[int], bool], words: str) -> Caption:
        found = [leaf.ways for leaf in tree.leaves if leaf.ways and is_wanted(leaf.total)]
        # "3 of the 9" would invite a wrong answer where some paths are likelier than others.
        are_even = len({leaf.ways for leaf in tree.leaves}) == 1
        counted = f"{len(found)} of the {len(tree.leaves)} paths"
        paths = tag("strong", counted if are_even else several(len(found), "path"))
        verb = subject.verb(len(found))
        chance = f"{written_count(sum(found))}/{written_count(tree.out_of)}"
        alike = Counter(found).items() if len(found) > _TERMS_SPELLED else [(n, 1) for n in found]
        terms = [
            f"{times} × " * (times > 1) + f"{written_count(n)}/{written_count(tree.out_of)}"
            for n, times in alike
        ]
        working = sum_line(terms, chance)
        result = big(share(sum(found), tree.out_of, 1))
        return joined(paths, f" {verb} {words}: {chance} = ", result), working

    captions = {t: caption(t.__eq__, subject.wording(t)) for t in subject.chances.ways}
    heads = (
        tag(
            "span",
            fork.thrown.name if _are_named(tree) else ordinal,
            style=_at(1, 1, 2 * level + 2),
        )
        for level, (fork, ordinal) in enumerate(zip(tree.forks, _ORDINALS))
    )
    column = 2 * len(tree.forks) + 1
    drawn = tag(
        "div",
        tag("div", *heads, tag("span", "Result and chance", style=_at(1, 1, column)), css="heads"),
        *(part for level in range(len(tree.forks)) for part in _level(subject, tree, level)),
        *(
            _leaf(subject, tree, leaf, _at(row + 2, 1, column))
            for row, leaf in enumerate(tree.leaves)
        ),
        css=f"tree of{len(tree.forks)}",
        style=f"--levels:{len(tree.forks)};--leaves:{len(tree.leaves)}",
    )
    note = "Multiply the chances along a path, and add up the paths that you want."
    if any(fork.thrown.gone for fork in tree.forks):
        note += " Each draw leaves one thing fewer in the bag, so the chances change."
    opening = caption(subject.asks, subject.asked_words)
    return Panel("tree", drawn, opening, captions, note + caveats(throws))


def _are_named(tree: Tree) -> bool:
    return len({fork.thrown.name for fork in tree.forks} - {""}) == len(tree.forks)


def _at(row: int, rows: int, column: int) -> str:
    return f"grid-area:{row}/{column}/span {rows}"


def _level(subject: Subject, tree: Tree, level: int) -> list[Html]:
    fork = tree.forks[level]
    below = prod(len(later.branches) for later in tree.forks[level + 1 :])
    rows, parts = below * len(fork.branches), []
    for top in range(0, len(tree.leaves), rows):
        lines, chances = [], []
        for place in range(len(fork.branches)):
            start = top + place * below
            leaves = tree.leaves[start : start + below]
            branch = leaves[0].path[level]
            marks = subject.lit_by(*(leaf.total for leaf in leaves if leaf.ways))
            end = 100 * (place + 0.5) / len(fork.branches)
            lines.append(tag("line", x1="0", y1="50%", x2="100%", y2=f"{end:.1f}%", **marks))
            where = f"left:{_LABEL_AT:.0%};top:{50 + _LABEL_AT * (end - 50):.1f}%"
            chances.append(tag("span", _chance(fork, branch), style=where, **marks))
            where = _at(start + 2, below, 2 * level + 2)
            parts.append(tag("span", _shown(fork, branch), css="node", style=where, **marks))
        where = _at(top + 2, rows, 2 * level + 1)
        parts.append(tag("div", tag("svg", *lines), *chances, css="fork", style=where))
    return [tag("div", *parts, css="level", aria_hidden="true")]


def _chance(fork: Fork, branch: Branch) -> str:
    return f"{written_count(branch.ways)}/{written_count(fork.out_of)}"


def _words(fork: Fork, branch: Branch) -> str:
    words = fork.thrown.words
    others = [
        number for each in fork.branches if each.faces != branch.faces for number in each.faces
    ]
    if len(others) == 1 < len(branch.faces):
        return f"not {in_runs(others, words)[0]}"
    return ", ".join(in_runs(branch.faces, words)).replace(" to ", " to " if words else "–")


def _shown(fork: Fork, branch: Branch) -> Html:
    if len(branch.faces) == 1:
        return face(fork.thrown, branch.faces[0])
    words = _words(fork, branch)
    return tag("span", shortened(words, _BRANCH_LENGTH), css="several", title=words)


def _leaf(subject: Subject, tree: Tree, leaf: Leaf, where: str) -> Html:
    steps = list(zip(tree.forks, leaf.path))
    factors = [_chance(*step) for step in steps]
    if len(factors) > _FACTORS_SPELLED:
        factors = [
            f"({each}){_POWERS[n]}" if n > 1 else each for each, n in Counter(factors).items()
        ]
    product = " × ".join(factors) + " = "
    chance, label = (
        f"{written_count(leaf.ways)}/{written_count(tree.out_of)}",
        subject.label(leaf.total),
    )
    if not leaf.ways:
        return tag("span", "impossible", css="leaf out", style=where)
    spoken = f"{', then '.join(_words(*step) for step in steps)}: {label}. {product}{chance}"
    return tag(
        "span",
        tag("strong", label),
        tag("span", tag("span", product, css="product"), chance),
        css="leaf",
        style=where,
        role="button",
        aria_label=spoken,
        **subject.tapped(leaf.total),
    )
