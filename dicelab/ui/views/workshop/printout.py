"""The Workshop's worksheets: blank dice to number, whose faces are on the answer page."""

from dicelab.export.worksheet import Faces, Worksheet, blank_dice
from dicelab.search.twins.find import DiceSet
from dicelab.ui.classroom.worksheets import named_roll, plain_text
from dicelab.ui.render.sentences import dice_in_words, die_or_dice
from dicelab.ui.state.page import Page
from dicelab.ui.views.workshop import asking, circles, settings, wording
from dicelab.ui.views.workshop.closest import closest_to
from dicelab.ui.views.workshop.dragging import shape_in
from dicelab.ui.views.workshop.exact import matching_sets
from dicelab.ui.views.workshop.order import Order, Target
from dicelab.ui.views.workshop.result import not_owned
from dicelab.ui.views.workshop.settings import DISTINCT, DRAG, EACH, HIGH, JOB, KEEP, LOW, OWN

_NEW = "Your numbers"


def worksheet(page: Page) -> Worksheet:
    return {"exact": _exact, "closest": _closest, "circle": _circle}[page[JOB]](page)


def _exact(page: Page) -> Worksheet:
    order = _order(page, _typed_target(page), page[OWN])._replace(distinct=page[DISTINCT])
    found, sets, number = matching_sets(page, order)
    answer = plain_text(wording.sets_found(order, len(sets), not found.cut_short))
    guess = "Can they give every total just the same chance as the target?"
    dice = sets[number - 1] if sets else ()
    return _designing(page, order, guess, f"{answer} {found.reason or ''}".strip(), dice)


def _closest(page: Page) -> Worksheet:
    target = _dragged_target(page) if page[DRAG] else _typed_target(page)
    order = _order(page, target, page[OWN] if page[KEEP] else "")
    found = closest_to(order, _draw_nothing)
    answer = plain_text(wording.how_close(order, found))
    proof = plain_text(wording.closeness_proof(order, found))
    aside = f", {wording.targets_own(order)} aside" if order.own_dice else ""
    guess = f"How close can their chances come to the target's{aside}?"
    return _designing(page, order, guess, f"{answer} {proof}", found.dice)


def _typed_target(page: Page) -> Target:
    return asking.target_of(named_roll(page[settings.TARGET], "", is_target=True))


def _dragged_target(page: Page) -> Target:
    target = shape_in(page[settings.BARS], page[settings.FIRST])
    shape = target.chances
    ways = (str(shape.ways.get(total, 0)) for total in range(shape.minimum, shape.maximum + 1))
    words = (
        f"Of {shape.out_of:,} rolls, the totals from {shape.minimum:,} to {shape.maximum:,} "
        f"should get this many: {', '.join(ways)}."
    )
    return target._replace(words=words)


def _order(page: Page, target: Target, owned: str) -> Order:
    return Order(target, asking.sides_in(page[EACH]), page[LOW], page[HIGH], asking.owned_in(owned))


def _designing(page: Page, order: Order, guess: str, answer: str, found: DiceSet) -> Worksheet:
    dice: dict[str, str | Faces] = {order.target.name: order.target.words}
    if order.owned:
        dice[f"Your own {die_or_dice(order.owned)}"] = order.owned
    if new_sides := order.sides[len(order.owned) :]:
        dice[_NEW] = blank_dice(new_sides)
    new = not_owned(found, order.owned)
    return Worksheet(
        question=page.spec.question,
        dice=dice,
        guess=f"You may number {wording.ordered(order).removesuffix(',')}. {guess}",
        instructions="Choose some numbers, and count the ways to make each total. "
        "Change them until you can do no better, and then write them on the blank faces.",
        tally=None,
        answer=answer,
        solution={"One answer": new} if new else {},
    )


def _circle(page: Page) -> Worksheet:
    search = page[settings.DICE], page[settings.SIDES], page[settings.BOTTOM], page[settings.TOP]
    count, sides, low, high = search
    found = circles.strongest_circle(search, _draw_nothing)
    return Worksheet(
        question=page.spec.question,
        dice={name: blank_dice([sides]) for name in circles.NAMES[:count]},
        guess=f"You may number {dice_in_words([sides] * count)} from {low:,} to {high:,}. "
        "Can each beat the next more than half the time, and the last beat the first?",
        instructions="Choose some numbers. For each die and the next, draw a grid of all the "
        "throws, and count the wins. A tie is not a win.",
        tally=None,
        answer=plain_text(wording.circle_verdict(found, *search)),
        solution={name: [die] for name, die in zip(circles.NAMES, found.dice)},
    )


def _draw_nothing(_: object) -> None:
    """Stands in for the page's picture of the best so far, so that both share one search."""
