"""What every keep is worth, so that the browser can judge a choice without asking the server."""

from fractions import Fraction
from math import comb
from zlib import crc32

from dicelab import limits
from dicelab.budget import budgeted, spend
from dicelab.exact.cost import ratio
from dicelab.notation.evaluate.best_play import best_play
from dicelab.notation.evaluate.chances import ways_for
from dicelab.notation.tree.nodes import BestRerolls, Die, Number, Rule
from dicelab.notation.tree.walk import is_yes_or_no
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.stage.hands import Json

_STEPS_TO_WORD = 400


def advice_for(rule: Rule, rethrown: BestRerolls) -> Json:
    """Keeps are numbered as in `Keeps`.

    A worth is sent as its rank among all the worths, so that the browser compares them exactly.
    `ranks` and `best` have a list for each number of rethrows left, from 1. To keep every die ends
    the game, so such a keep is worth its payoff.
    """
    with budgeted(2):
        policy, cases, results, scale = best_play(rule, ways_for)
        keeps, lefts = policy.keeps, range(1, policy.rethrows + 1)
        out_of = policy.throws_left(policy.rethrows)
        finals = [payoff * out_of for payoff in policy.payoffs]
        worths = []
        for left in lefts:
            earlier = policy.throws_left(policy.rethrows - left)
            worths.append([each * earlier for each in policy.worths[left][: keeps.first_hand]])
        in_order = sorted(set(finals).union(*worths))
        spend(_STEPS_TO_WORD * len(in_order))
        means = [ratio(each, out_of * scale) for each in in_order]
    rank = {worth: place for place, worth in enumerate(in_order)}
    is_chance = is_yes_or_no(rule)
    names = _names_of_faces(rethrown)
    advice = {
        "dice": keeps.dice,
        "faces": list(keeps.die),
        "names": [names.get(face, f"{face:,}".replace("-", "−")) for face in keeps.die],
        "shares": [ways / keeps.sides for ways in keeps.die.values()],
        "isChance": is_chance,
        "worths": [_written(mean, is_chance) for mean in means],
        "ranks": [[rank[worth] for worth in each] for each in worths],
        "finalRanks": [rank[worth] for worth in finals],
        "best": [policy.choices[left] for left in lefts],
        # None where the line has other dice still to throw.
        "totals": [min(results[case]) if len(results[case]) == 1 else None for case in cases],
    }
    return advice | {"id": crc32(ascii(advice).encode())}


def is_playable(rethrown: BestRerolls) -> bool:
    """Whether there is a choice to make, among dice that fit on a phone."""
    match rethrown.pool.how_many, rethrown.pool.die:
        case Number(value=dice), Die() as die if 0 < dice <= limits.RETHROW_GAME_DICE:
            faces = sum(high - low + 1 for low, high, _ in set(die.faces))
            sent = comb(faces + dice, dice) * rethrown.rethrows
            return 0 < sent <= limits.RETHROW_GAME_KEEPS
    return False


def _written(mean: Fraction, is_chance: bool) -> str:
    return percent(mean, 1) if is_chance else decimal(mean, 2)


def _names_of_faces(rethrown: BestRerolls) -> dict[int, str]:
    die = rethrown.pool.die
    assert isinstance(die, Die)
    return {1: "Heads", 0: "Tails"} if die.is_coin else {w.value: w.text for w in die.words}
