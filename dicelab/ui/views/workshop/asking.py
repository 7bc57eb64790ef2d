"""The controls that order dice for a target, and the reading of what is typed in them."""

from dicelab import DiceError, limits, twin_puzzle
from dicelab.errors import whole_number
from dicelab.paste.lists.sides import sides_from
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import widgets
from dicelab.ui.controls.roll_input import one_roll
from dicelab.ui.controls.typed import last_good
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Whole
from dicelab.ui.views.workshop.new_target import follow
from dicelab.ui.views.workshop.order import TARGET_COLOUR, Order, Target, with_sides
from dicelab.ui.views.workshop.settings import COUNT, EACH, HIGH, LOW, OWN, SIZE, TARGET


def typed_target(page: Page) -> Target | None:
    """Draws the box. Gives the target, or the last good one after showing what is wrong."""
    widgets.text_box(page, TARGET, "Roll to match", placeholder="such as two dice, or 2 to 12")
    if not (
        roll := one_roll(page, TARGET, "Roll to match", TARGET_COLOUR, page[TARGET], is_target=True)
    ):
        return None
    target = target_of(roll)
    if roll.text == page[TARGET]:
        follow(page, target)
    return target


def target_of(roll: Roll) -> Target:
    ordinary = computed("Working out the chances", twin_puzzle, roll.text, (1,)).ordinary
    return Target("The target", roll.text, roll.tree, read_back(roll), roll.chances, ordinary)


def owned_dice(page: Page) -> DiceSet | None:
    """Draws the box. Gives the dice, or the last good ones after showing what is wrong."""
    widgets.text_box(page, OWN, "A die that I own", placeholder="none, or such as a six-sided die")
    return last_good(page, OWN, "A die that I own", page[OWN], owned_in)


def owned_in(text: str) -> DiceSet:
    if not text.strip():
        return ()
    puzzle = computed("Reading your die", twin_puzzle, text, (1,))
    if not puzzle.shown or puzzle.shown != puzzle.ordinary:
        raise DiceError("Name the die, as in d6, or list its faces, as in 1, 2, 2, 3.")
    if max(map(len, puzzle.shown)) > limits.PAGE_SIDES:
        raise DiceError(f"This page has a limit of {limits.PAGE_SIDES} sides. Try a smaller die.")
    return puzzle.shown


def order_for(page: Page, target: Target | None, owned: DiceSet | None) -> Order | None:
    """Draws the sliders. They stay through a typo, since one of them may be its mend."""
    sides = last_good(page, EACH, "Sides of each die", page[EACH], sides_in)
    shown = sides or sides_in(EACH.default)
    widgets.value_slider(page, SIZE, "Sides", shown[-1], lambda n: with_sides((n,) * len(shown)))
    widgets.value_slider(
        page, COUNT, "Dice", len(shown), lambda n: with_sides((shown + shown[-1:] * n)[:n])
    )
    if len(set(shown)) > 1:
        widgets.in_force(page, {EACH: f"dice with {', '.join(map(str, shown))} sides"})
    if target and sides and owned is not None:
        return Order(target, sides, page[LOW], page[HIGH], owned)
    return None


def face_options(page: Page, order: Order | None) -> None:
    widgets.number(page, LOW, "Lowest face")
    if order:
        # Until it is moved, it rests on the highest face that could be of use.
        useful = min(order.useful_high, HIGH.default)
        value = useful if order.high == HIGH.default else order.high
        scale = Whole(HIGH, HIGH.default, HIGH.low, HIGH.high, range(order.low, useful + 1))
        widgets.value_slider(page, scale, "Highest face", value, lambda face: {HIGH: face})
    widgets.text_box(page, EACH, "Sides of each die", placeholder="such as 4, 9")


def sides_in(text: str) -> tuple[int, ...]:
    sides = sides_from(text)
    if len(sides) > COUNT.high:
        raise DiceError(f"This page has a limit of {COUNT.high} dice. List fewer.")
    return tuple(
        whole_number(n, "The number of sides on this page", 1, limits.PAGE_SIDES) for n in sides
    )
