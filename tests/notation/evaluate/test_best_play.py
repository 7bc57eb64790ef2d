"""`best_rerolls`, against a twin that tries every subset of every ordered throw."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from dicelab import DiceError, LimitError, evaluate, odds
from dicelab.budget import budgeted, steps_spent
from dicelab.exact.best_play import Keeps, Policy
from dicelab.notation.evaluate.best_play_policy import policy_for
from dicelab.questions.arguments import tree_of


def mean(chances):
    return sum(total * chance for total, chance in chances.items())


def even_mix(tables):
    mix = Counter()
    for table in tables:
        for total, chance in table.items():
            mix[total] += Fraction(chance, len(tables))
    return dict(mix)


class Twin:
    """`sides` lists a face once for each side, and `results` lists a hand's even outcomes."""

    def __init__(self, sides, dice, results):
        self.sides, self.dice, self.results = sides, dice, results
        self.kept, self.held = cache(self.kept), cache(self.held)

    def kept(self, keep, left):
        throws = product(self.sides, repeat=self.dice - len(keep))
        return even_mix([self.held(keep + throw, left) for throw in throws])

    def held(self, hand, left):
        if not left:
            return even_mix([{total: 1} for total in self.results(hand)])
        return self.kept(self.keep(hand, left), left - 1)

    def keep(self, hand, left):
        highest_first = sorted(hand, reverse=True)
        subsets = [s for size in range(self.dice + 1) for s in combinations(highest_first, size)]
        return max(subsets, key=lambda keep: (mean(self.kept(keep, left - 1)), len(keep), keep))


def alike(hand):
    return max(Counter(hand).values())


def run(hand):
    return max(n for low in hand for n in range(1, 9) if set(range(low, low + n)) <= set(hand))


D3 = 1, 2, 3
LINES = {
    "p": lambda p: [sum(p)],
    "-p": lambda p: [-sum(p)],
    "p >= 6": lambda p: [int(sum(p) >= 6)],
    "p mod 3": lambda p: [sum(p) % 3],
    "most_alike(p)": lambda p: [alike(p)],
    "longest_run(p) >= 2": lambda p: [int(run(p) >= 2)],
    "different(p) * lowest(p)": lambda p: [len(set(p)) * min(p)],
    "count(p = 1 or p = 4)": lambda p: [p.count(1) + p.count(4)],
    "sets(p, 2) * 3 - highest(p)": lambda p: [3 * sum(p.count(f) > 1 for f in set(p)) - max(p)],
    "only(p <= 2)": lambda p: [sum(f for f in p if f <= 2)],
    "m = most_alike(p); if m >= 2 then p + m else 0": lambda p: [
        (sum(p) + alike(p)) * (alike(p) >= 2)
    ],
    # The other dice are thrown afterwards, so the choices cannot depend on them.
    "p == 2d3": lambda p: [int(sum(p) == a + b) for a in D3 for b in D3],
    "t = d3; count(p = t) * t": lambda p: [p.count(t) * t for t in D3],
    "if p > 4 then d3 else 2": lambda p: D3 if sum(p) > 4 else [2],
    "most_alike(p, 1d3)": lambda p: [alike((*p, other)) for other in D3],
    "q = 1d3; paired(p > q) - count(p > 2)": lambda p: [
        (max(p) > q) - sum(f > 2 for f in p) for q in D3
    ],
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("line", LINES)
def test_chances_and_keeps_are_the_twins(line, seed):
    rng = random.Random(f"{line} {seed}")
    dice, rethrows = rng.randint(1, 4), rng.randint(0, 3)
    sides = rng.choices(range(-1, 6), k=rng.randint(2, 3 if dice == 4 else 5))
    text = f"p = best_rerolls({dice}d{{{', '.join(map(str, sides))}}}, {rethrows}); {line}"
    twin, found = Twin(sides, dice, LINES[line]), odds(text)
    assert {total: found.chance(total) for total in found.ways} == twin.kept((), rethrows), text
    policy = policy_for(tree_of(text))
    for hand, left in product(product(set(sides), repeat=dice), range(1, rethrows + 1)):
        assert policy.keep(hand, left) == twin.keep(hand, left), (text, hand, left)


@pytest.mark.parametrize("seed", range(20))
def test_any_payoffs_are_played_as_the_twin_plays_them(seed):
    """There are few different payoffs, so many keeps tie."""
    rng = random.Random(seed)
    sides, dice, rethrows = sorted(rng.choices(range(5), k=4)), rng.randint(0, 3), rng.randint(1, 3)
    keeps = Keeps(dict(Counter(sides)), dice)
    payoffs = [rng.randint(-1, 1) for _ in keeps.hands]
    policy = Policy(keeps, rethrows, payoffs)
    payoff_of = dict(zip(keeps.hands, payoffs))
    twin = Twin(sides, dice, lambda hand: [payoff_of[tuple(sorted(hand, reverse=True))]])
    ways, found = policy.final_ways(), Counter()
    for payoff, count in zip(payoffs, ways):
        found[payoff] += Fraction(count, sum(ways))
    assert +found == twin.kept((), rethrows)
    for left in range(1, rethrows + 1):
        worths = [Fraction(each, policy.throws_left(left)) for each in policy.worths[left]]
        assert worths == [mean(twin.kept(keep, left - 1)) for keep in keeps.all]
        for hand in keeps.hands:
            assert policy.keep(hand, left) == twin.keep(hand, left)
            # So a player who keeps every die may as well stop.
            assert policy.keep(hand, left) != hand or policy.keep(hand, left - 1) == hand


def test_yahtzee_with_each_line_played_for_on_its_own():
    rule = "p = best_rerolls(5d6, 2)\nA: most_alike(p) = 5\nB: longest_run(p) = 5\nC: p"
    assert [result.distribution.mean for result in evaluate(rule)] == [
        Fraction(347897, 7558272),
        Fraction(319695199, 1224440064),
        Fraction(70, 3),
    ]


def test_ties_go_to_the_most_dice_and_then_the_highest():
    five_alike = policy_for(tree_of("most_alike(best_rerolls(5d6, 2)) = 5"))
    assert five_alike.keep([2, 5, 2, 5, 1], 2) == (5, 5)
    assert five_alike.keep([1, 2, 3, 4, 6], 1) == (6,)  # as good as keeping none
    assert five_alike.keep([1, 2, 3, 4, 6], 0) == (6, 4, 3, 2, 1)


def test_words_and_symbols():
    missed = Fraction(2, 3) ** 3
    assert odds('count(best_rerolls(4d{"Hit", "Miss": 2}, 2) = "Hit")').mean == 4 * (1 - missed)
    # One hit is kept at the last choice, where it ties, and is worth less than a throw before.
    symbols = 'p = best_rerolls(2d{"Hit" + "Hit", "Hit", "Blank"}, 2); count(p = "Hit")'
    assert odds(symbols).mean == 2 * Fraction(14, 9)


@pytest.mark.parametrize(("pool", "mean_of_one"), [("6d6", Fraction(14, 3)), ("5d10", "149/20")])
def test_larger_pools_fit_the_budget(pool, mean_of_one):
    assert odds(f"best_rerolls({pool}, 2)").mean == int(pool[0]) * Fraction(mean_of_one)


@pytest.mark.parametrize(
    "pool",
    ["10d10, 2", "6d20, 1", "30d6, 2", "2d100000, 1", "10000d2, 1", "9999d9999, 2", "8d10, 50"],
)
def test_a_pool_that_is_too_large_is_refused_before_the_work(pool):
    with budgeted():
        with pytest.raises(LimitError, match="fewer dice, sides or rethrows") as refusal:
            odds(f"1 + best_rerolls({pool})")
        assert steps_spent() < 1_000_000
    assert refusal.value.position == 4


def test_a_fault_in_any_hand_is_reported_where_it_is():
    text = "p = best_rerolls(2d6, 1); 12 / (p - 2)"
    with pytest.raises(DiceError, match="zero") as fault:
        odds(text)
    assert fault.value.position == text.index("/")
