"""What pages call, inside a section of their "Why?" fold."""

from collections.abc import Sequence
from itertools import chain, islice, repeat
from pathlib import Path

from dicelab.notation.tree.nodes import Die, Node, Number, Pool, Rule, Stretch, Sum, Term
from dicelab.questions.dice_sets import sum_of
from dicelab.questions.duel.outcome import Ties
from dicelab.ui.host.mounting import Component
from dicelab.ui.host.workers.work import computed
from dicelab.ui.stage.hands import Asked, Contestant, Json
from dicelab.ui.state.page import Page
from dicelab.ui.why.choosing import about_duels, about_rolls
from dicelab.ui.why.panel import Hand

_WHY = Component("why", Path(__file__).with_name("web"), "why.js", "why.css")
_DOING = "Counting the throws"


def rolls(
    page: Page, hands: Sequence[Contestant], asked: Sequence[Asked | None] = (), key: str = "why"
) -> None:
    """Why each hand has its chances. Its asked totals are lit, or else its likeliest."""
    if hands:
        questions = [*islice(chain(asked, repeat(None)), len(hands))]
        _show(page, key, computed(_DOING, about_rolls, [*map(_for_worker, hands)], questions))


def duel(
    page: Page, first: Contestant, second: Contestant, ties: Ties = Ties.DRAW, key: str = "why"
) -> None:
    """Why the first wins as often as it does."""
    duels(page, [(first, second)], ties, key)


def duels(
    page: Page,
    pairs: Sequence[tuple[Contestant, Contestant]],
    ties: Ties = Ties.DRAW,
    key: str = "why",
) -> None:
    """Several duels side by side, which in Present share the screen."""
    if pairs:
        plain = [(_for_worker(first), _for_worker(second)) for first, second in pairs]
        _show(page, key, computed(_DOING, about_duels, plain, Ties(ties)))


def hand_from_faces(name: str, colour: str, dice: Sequence[Sequence[int]]) -> Hand:
    """The sum of dice that are known only by their faces."""
    pools = (Pool(Number(1), Die(tuple(Stretch(face, face) for face in die))) for die in dice)
    tree = Sum(tuple(Term("+", pool) for pool in pools))
    return Hand(name, colour, tree, computed("Adding up", sum_of, [*map(tuple, dice)]))


def _for_worker(hand: Contestant) -> Hand:
    """A worker cannot be sent a page's own class."""
    words = tuple(dict(getattr(hand, "words", ())).items()) or _words_of(hand.tree)
    return Hand(hand.name, hand.colour, hand.tree, hand.chances, words, getattr(hand, "tail", None))


def _words_of(tree: Node) -> tuple[tuple[int, str], ...]:
    return tuple((word.value, word.text) for word in tree.words) if isinstance(tree, Rule) else ()


def _show(page: Page, key: str, data: Json) -> None:
    _WHY.show(f"{page.spec.name}_{key}_panels", data | {"isPresenting": page.is_presenting})
