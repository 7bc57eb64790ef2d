"""The ways for a game to end, together with its number of rounds.

Where the rounds have no greatest value, the first are followed one by one, and the endless rest
become stand-ins that the line cannot tell from them. For a line that is flat by then, any later
round will do. For a straight line, two rounds with the same mean as the rest give its exact mean.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf, log2

from dicelab.budget import hold, limit, spend, steps_left, steps_spent
from dicelab.errors import DiceError
from dicelab.exact.chains.lengths import Lengths, by_label, summed_lengths, with_phases
from dicelab.exact.cost import check_table, steps_for, table_bytes
from dicelab.exact.tables import common_multiple
from dicelab.notation.evaluate.repeats.plain_arithmetic import Values
from dicelab.notation.evaluate.repeats.states import StateSpace
from dicelab.notation.evaluate.repeats.trends import Trend

# What the line reads of the numbers, the rounds, and 1 for a stand-in that it could tell apart.
Ending = tuple[Values, int, int]

_FEWER = "Compare rounds with a smaller number."
# The shares of the limits after which an endless game is followed no further.
_SHARE_OF_STEPS = 1 / 2
_SHARE_OF_SIZE = 1 / 10
# What the rest of the line will take for each ending, beside the arithmetic on its ways.
_STEPS_AN_ENDING = 2_000


class EndlessRounds(DiceError):
    """A line has a different total for every number of rounds, and they have no greatest."""


@dataclass
class Truncation:
    """Allows a game to be cut short once less than this chance remains, and records what was."""

    remainder: Fraction
    fewest: int = 0  # rounds to follow all the same, if the budget allows
    followed: set[int] = field(default_factory=set)  # the rounds listed, for each game
    is_mean_exact: bool = True
    is_rising: bool = True  # whether a longer game never has a lower total


def endings(
    game: StateSpace, labels: Mapping[int, Values], trend: Trend, truncation: Truncation | None
) -> dict[Ending, int]:
    is_endless = bool(game.chain.loops)
    if is_endless and not (trend.is_flat or truncation):
        raise EndlessRounds(
            "This game can last any number of rounds, so its totals cannot all be listed. "
            "Put a cap on them, as in min(rounds, 50)."
        )
    lengths = Lengths(game.chain, labels)
    if is_endless:
        check_table(1, (trend.start - 1) * log2(lengths.sides), _FEWER)
    # A game with a longest length is cut short only for a mean that stand-ins keep exact.
    may_stop = truncation and (is_endless or (truncation.remainder > 1 and trend.slope is not None))
    remainder = inf if trend.is_flat else truncation.remainder if truncation and may_stop else 0
    wanted = truncation.fewest if truncation and not trend.is_flat else 0
    early, is_whole = _first_rounds(game, lengths, trend.start, wanted, remainder)
    if truncation and not trend.is_flat:
        truncation.followed.add(len(early))
    bits = len(early) * log2(lengths.sides)
    table: dict[Ending, int] = {}
    scale = 1
    for rounds in reversed(range(len(early))):
        spend(20 + steps_for(len(early[rounds]), rounds * log2(lengths.sides), scale.bit_length()))
        hold(table_bytes(len(early[rounds]), bits))
        table |= {(label, rounds, 0): ways * scale for label, ways in early[rounds].items()}
        scale *= lengths.sides if rounds else 1
    if is_whole:
        return table
    if truncation:
        truncation.is_mean_exact &= trend.slope is not None
        truncation.is_rising &= trend.slope is not None and trend.slope[0] >= 0
    return _with_stand_ins(game, labels, trend, table, scale, len(early))


def _first_rounds(
    game: StateSpace,
    lengths: Lengths[Values],
    needed: int,
    wanted: int,
    remainder: Fraction | float,
) -> tuple[list[dict[Values, int]], bool]:
    """The endings after 0, 1, 2... rounds, and whether those are all."""
    early: list[dict[Values, int]] = []
    left = out_of = sum(game.start.values())
    last_step = steps_spent() + min(steps_left(), limit("STEPS")) * _SHARE_OF_STEPS
    entries = 0
    for ending in lengths.endings(game.start):
        early.append(ending)
        left, entries = left - sum(ending.values()), entries + len(ending)
        bits = out_of.bit_length()
        spend(60 + steps_for(6, bits, log2(lengths.sides)))
        check_table(entries, bits, _FEWER)
        if not left:
            return early, True
        if remainder and len(early) >= needed:
            is_near = (
                steps_spent() + entries * (_STEPS_AN_ENDING + steps_for(1, bits, bits / 8))
                > last_step
                or table_bytes(entries, bits) > limit("MEGABYTES") * 1e6 * _SHARE_OF_SIZE
                or entries > limit("TOTALS") * _SHARE_OF_SIZE
                or bits > limit("DIGITS")
            )
            is_enough = remainder > 1 or left * (1 / Fraction(remainder)) < out_of
            if is_near or (is_enough and len(early) >= wanted):
                break
        left, out_of = left * lengths.sides, out_of * lengths.sides
    return early, False


def _with_stand_ins(
    game: StateSpace,
    labels: Mapping[int, Values],
    trend: Trend,
    early: dict[Ending, int],
    early_scale: int,
    followed: int,
) -> dict[Ending, int]:
    """The rest are all the games, less those that ended in the rounds that were followed."""
    period = trend.period
    if period == 1:
        chain, flow = game.chain, game.flow
    else:
        chain = with_phases(game.chain, period)
        flow = chain.flow({state * period: ways for state, ways in game.start.items()})
    classes = {end: (labels[end // period], end % period) for end in flow.ends}
    is_sloping = trend.slope is not None and not trend.is_flat
    sums, sums_scale = summed_lengths(chain, flow, classes) if is_sloping else ({}, 1)
    scale = common_multiple(common_multiple(flow.scale, sums_scale), early_scale)
    factor = scale // early_scale
    check_table(len(early), scale.bit_length(), _FEWER)
    spend(steps_for(4 * len(early), early_scale.bit_length(), factor.bit_length()))
    spend(steps_for(4 * len(set(classes.values())), scale.bit_length(), flow.scale.bit_length()))
    rest = {key: n * (scale // flow.scale) for key, n in by_label(flow.ends, classes).items()}
    sums = {key: sums.get(key, 0) * (scale // sums_scale) for key in rest}
    table = {ending: ways * factor for ending, ways in early.items()}
    for (label, rounds, _), ways in table.items():
        rest[label, rounds % period] -= ways
        sums[label, rounds % period] -= ways * rounds
    soonest = {key: followed + (key[1] - followed) % period for key, ways in rest.items() if ways}
    # Each class is split between its soonest round and one `gap` later, so as to keep its mean.
    excess = {key: (sums[key] - rest[key] * n) * is_sloping for key, n in soonest.items()}
    gap = period * (1 + max((n // rest[key] for key, n in excess.items()), default=0))
    table = {ending: ways * gap for ending, ways in table.items()}
    for key, rounds in soonest.items():
        table[key[0], rounds, int(not trend.is_flat)] = rest[key] * gap - excess[key]
        if excess[key]:
            table[key[0], rounds + gap, 1] = excess[key]
    return table
