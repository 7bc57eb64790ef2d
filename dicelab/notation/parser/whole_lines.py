"""Where `given`, best play and repeats may stand, since each is about a whole line."""

from collections.abc import Sequence

from dicelab.errors import DiceError
from dicelab.notation.tree.nodes import (
    BestRerolls,
    Definition,
    Given,
    Node,
    Pool,
    Repeat,
    Rule,
    Word,
)
from dicelab.notation.tree.walk import body_of, names_in, needed, parts_of


def whole_line(definitions: Sequence[Definition], node: Node, words: tuple[Word, ...]) -> Node:
    """A line's roll, under the definitions that it needs."""
    if isinstance(node, Rule) and isinstance(node.body, Given):
        definitions, node = (*definitions, *node.definitions), node.body
    return Rule(tuple(definitions), node, words) if definitions or words else node


def check_line(line: Node) -> None:
    if isinstance(line, Rule) and (
        whole := {name: n for name, n in line.definitions if isinstance(n, BestRerolls | Repeat)}
    ):
        _check_not_a_die(line, whole)
        _check_best_play(list(whole.values()), line.body, line.words)


def check_part(node: Node, definitions: Sequence[Definition], repeat_at: int | None) -> None:
    """For a definition, or a line of the repeat that starts at this place."""
    body = body_of(node)
    if isinstance(body, Given) and names_in(node):
        raise DiceError(
            "given rules out whole throws, so it goes at the end of a line that is drawn, "
            "as in t = 2d6; t + 1 given t > 6.",
            body.at,
        )
    if repeat_at is None:
        return
    for _, used in needed(definitions, node):
        if isinstance(used, BestRerolls):
            message = "best_rerolls plays for one line, so a repeat cannot use it. Take it out."
            raise DiceError(message, used.at)
        if isinstance(used, Repeat) and used.at > repeat_at:
            raise DiceError("A repeat cannot be inside another. Move this one above.", used.at)


def _check_not_a_die(line: Node, whole: dict[str, BestRerolls | Repeat]) -> None:
    """It would be played once, where a die is thrown afresh each time."""
    for pool in (part for part in parts_of(line) if isinstance(part, Pool)):
        for name in names_in(pool.die) & whole.keys():
            if pool.at <= whole[name].at < pool.end:
                message = "This is played once in a line, so it cannot be a die. Give it a name."
                raise DiceError(message, whole[name].at)


def _check_best_play(
    whole: list[BestRerolls | Repeat], body: Node, words: tuple[Word, ...]
) -> None:
    hands = [each for each in whole if isinstance(each, BestRerolls)]
    if hands and (len(whole) > 1 or isinstance(body, Given)):
        raise DiceError(
            "best_rerolls plays for its line, so the line cannot also have a given, a repeat or "
            "a second best_rerolls. To look at one hand twice, give it a name.",
            hands[-1].at,
        )
    if hands and words:
        raise DiceError(
            "best_rerolls needs something to aim for, and words have no average. "
            "Make the line a score, or a test such as most_alike(hand) = 5.",
            hands[0].at,
        )
