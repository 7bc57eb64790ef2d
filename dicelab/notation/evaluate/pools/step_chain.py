"""Pools whose steps are in no usual order, followed through as whole hands of dice."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial, reduce
from typing import TypeVar

from dicelab.errors import DiceError
from dicelab.exact import sums, throw_again
from dicelab.exact.cost import Ways
from dicelab.exact.mixtures import evened, repeat_at_random
from dicelab.exact.pools.hands import Hand, Hands, hands_of, together
from dicelab.exact.tables import ascending, joined, mapped, mixed
from dicelab.notation.tree.steps import (
    Clamp,
    Condition,
    Explode,
    Keep,
    Reroll,
    Step,
    clamp_range,
    kept_ranks,
)

Summary = TypeVar("Summary", bound=Hashable)

NEVER_ENDS = "Every face explodes, so the rolling never ends. Let some face stop it."


def rerolled(die: Ways, reroll: Reroll | None) -> Ways:
    if reroll is None:
        return die
    again = throw_again.reroll_once if reroll.once else throw_again.reroll_until
    return again(die, reroll.on.matches)


def _kept(hand: Hand, keep: Keep) -> Hand:
    skipped, kept = kept_ranks((keep,), len(hand))
    return hand[skipped : skipped + kept]


def _is_per_die(step: Step) -> bool:
    return not isinstance(step, Keep) and not (isinstance(step, Explode) and step.most is not None)


class StepChain:
    """The steps of one pool, with the die that every new throw uses."""

    def __init__(self, die: Ways, steps: Sequence[Step], how_many: Ways) -> None:
        self._die, self._how_many = die, how_many
        self._top = Condition("=", max(die))
        self._becomes = cache(self._after)
        wide = [place for place, step in enumerate(steps) if not _is_per_die(step)]
        first, last = (wide[0], wide[-1] + 1) if wide else (len(steps), len(steps))
        # The steps at either end treat each die alone, which is far cheaper.
        self._lead, self._middle, self._tail = steps[:first], steps[first:last], steps[last:]

    def hands(self) -> Hands:
        return reduce(self._applied, self._tail, self._before_tail())

    def total(self, score: Callable[[int], int]) -> Ways:
        def scored(hands: Hands) -> Ways:
            return ascending(mapped(hands, lambda hand: sum(map(score, hand)), 60))

        if not self._middle:
            return repeat_at_random(scored(self._one_die()), self._how_many)
        if (
            len(self._middle) == 1
            and isinstance(step := self._middle[0], Explode)
            and not self._tail
        ):
            return self._total_with_extras(step, score)
        of_face = cache(lambda face: scored(reduce(self._applied, self._tail, {(face,): 1})))
        totals = (
            (ways, reduce(sums.add, map(of_face, hand), {0: 1}))
            for hand, ways in self._before_tail().items()
        )
        return ascending(mixed(totals) if self._tail else scored(self._before_tail()))

    def _one_die(self) -> Hands:
        return reduce(self._applied, self._lead, {(face,): n for face, n in self._die.items()})

    def _before_tail(self) -> Hands:
        one = self._one_die()
        keep = self._middle[0] if self._middle and isinstance(self._middle[0], Keep) else None
        if all(len(hand) == 1 for hand in one):
            die = {face: ways for (face,), ways in one.items()}
            weights = evened(self._how_many, sum(die.values()))
            window = partial(kept_ranks, (keep,)) if keep else None
            hands = hands_of([die], {(n,): ways for n, ways in weights.items()}, window)
            return reduce(self._applied, self._middle[bool(keep) :], hands)
        # Each die has become several. Those that could never be kept are let go at once.
        kept = slice(None)
        if keep and keep.keeps and keep.dice:
            kept = slice(keep.dice) if keep.highest else slice(-keep.dice, None)
        hands = self._thrown({(): 1}, partial(together, second=one, kept=kept))
        return reduce(self._applied, self._middle, hands)

    def _thrown(
        self, none: dict[Summary, int], add_die: Callable[[dict[Summary, int]], dict[Summary, int]]
    ) -> dict[Summary, int]:
        cases, so_far = [], none
        for dice in range(max(self._how_many) + 1):
            so_far = add_die(so_far) if dice else so_far
            cases += [(self._how_many[dice], so_far)] if dice in self._how_many else []
        return mixed(cases)

    def _applied(self, hands: Hands, step: Step) -> Hands:
        if isinstance(step, Keep):
            return mapped(hands, lambda hand: _kept(hand, step), 30)
        if isinstance(step, Explode) and step.most is not None:
            owing = mapped(hands, lambda hand: (hand, self._owed(step, hand)), 60)
            return self._with_extras(step, owing, lambda h, f: tuple(sorted((*h, f), reverse=True)))
        none: Hands = {(): 1}
        return mixed(
            (ways, reduce(together, (self._becomes(step, face) for face in hand), none))
            for hand, ways in hands.items()
        )

    def _after(self, step: Reroll | Explode | Clamp, face: int) -> Hands:
        """What one die with this face becomes."""
        if isinstance(step, Clamp):
            low, high = clamp_range((step,))
            return {(min(max(face, low), high),): 1}
        if not self._on(step).matches(face):
            return {(face,): 1}
        if isinstance(step, Reroll):
            return {(f,): n for f, n in rerolled(self._die, None if step.once else step).items()}
        hands = together({(face,): 1}, self._extra_dice(step))
        return mapped(hands, lambda hand: (sum(hand),), 10) if step.into_same_die else hands

    def _on(self, step: Reroll | Explode) -> Condition:
        return step.on or self._top

    def _extra_dice(self, step: Explode) -> Hands:
        on, die = self._on(step), rerolled(self._die, step.reroll)
        if not step.once and all(map(on.matches, die)):
            raise DiceError(NEVER_ENDS)
        hands: Hands = {(face - step.penalty,): ways for face, ways in die.items()}
        for _ in range(step.depth - 1):
            after = hands
            hands = mixed(
                (
                    ways,
                    together({(face - step.penalty,): 1}, after if on.matches(face) else {(): 1}),
                )
                for face, ways in die.items()
            )
        return hands

    def _owed(self, step: Explode, hand: Hand) -> int:
        return min(step.most or 0, sum(map(self._on(step).matches, hand)))

    def _total_with_extras(self, step: Explode, score: Callable[[int], int]) -> Ways:
        def join(a: tuple[int, int], b: tuple[int, int]) -> tuple[int, int]:
            return a[0] + b[0], min(step.most or 0, a[1] + b[1])

        one = mapped(self._one_die(), lambda h: (sum(map(score, h)), self._owed(step, h)), 60)
        owing = self._thrown({(0, 0): 1}, lambda so_far: joined(so_far, one, join, 2))
        return ascending(self._with_extras(step, owing, lambda total, f: total + score(f)))

    def _with_extras(
        self,
        step: Explode,
        owing: dict[tuple[Summary, int], int],
        add: Callable[[Summary, int], Summary],
    ) -> dict[Summary, int]:
        """Throw the extra dice that are owed, one at a time, up to the pool's limit."""
        on = self._on(step)

        def throw(case: tuple[Summary, int], face: int) -> tuple[Summary, int]:
            so_far, owed = case
            return (
                (add(so_far, face), owed - 1 + (on.matches(face) and not step.once))
                if owed
                else case
            )

        for _ in range(step.most or 0):
            owing = joined(owing, self._die, throw, 20)
        return mapped(owing, lambda case: case[0], 5)
