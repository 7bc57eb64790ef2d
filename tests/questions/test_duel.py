from fractions import Fraction as F
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicelab import Distribution, duel, odds
from dicelab.questions import tournament
from dicelab.questions.duel.outcome import (
    Duel,
    Ties,
    fair_bonus,
    fairest_rising,
    lead,
    settled,
    win_table,
)

faces = st.lists(st.integers(-4, 9), min_size=1, max_size=6)


def test_known_duels():
    assert duel("9d4", "6d6").win == F(48679795, 84934656)
    assert duel("9d4", "6d6").tie == F(144252007, 2038431744)
    assert duel("5d10", "6d7").win == F(3781171969, 5882450000)
    assert duel("3d6", "3d6") == Duel(F(3527, 7776), F(361, 3888), F(3527, 7776))
    assert duel("1,2,5,6,7,9", "1,3,4,5,8,9") == Duel(F(17, 36), F(3, 36), F(16, 36))


@given(faces, faces)
def test_against_every_pair_of_faces(a, b):
    result = duel(Distribution.from_faces(a), Distribution.from_faces(b))
    margins = [x - y for x in a for y in b]
    counts = [sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins)]
    assert [result.win, result.tie, result.loss] == [F(n, len(margins)) for n in counts]


def test_what_a_tie_means():
    plain = duel("d4", "d2")
    assert [settled(plain, ties).win for ties in Ties] == [F(5, 8), F(7, 8), F(5, 8), F(5, 6)]
    assert settled(plain, Ties.SECOND).loss == F(3, 8)
    assert settled(duel("3", "3"), Ties.AGAIN) == Duel(0, 1, 0)


@given(faces, faces, st.sampled_from(Ties))
def test_no_bonus_is_fairer(a, b, ties):
    first, second = Distribution.from_faces(a), Distribution.from_faces(b)
    bonus, result = fair_bonus(first, second, ties=ties)
    duels = {n: settled(duel(first + n, second), ties) for n in range(-20, 21)}
    assert result == duels[bonus]
    assert abs(lead(result)) == min(abs(lead(each)) for each in duels.values())


@pytest.mark.parametrize("other", ["6d6", "1", "500", "20d3"])
def test_no_number_of_dice_is_fairer(other):
    duels = {n: duel(f"{n}d4", other) for n in range(1, 31)}
    best = fairest_rising(range(1, 31), duels.get, 9)
    assert abs(lead(duels[best])) == min(abs(lead(each)) for each in duels.values())


def table_of(*dice, each=1):
    rolls = [odds(f"{each}d{{{die}}}") for die in dice]
    return win_table(rolls, rolls)


def test_the_three_dice_circle_reverses_with_two_of_each():
    dice = ["3,3,3,3,3,6", "2,2,2,5,5,5", "1,4,4,4,4,4"]
    one, two = table_of(*dice), table_of(*dice, each=2)
    assert [one[i][(i + 1) % 3].win for i in range(3)] == [F(7, 12), F(7, 12), F(25, 36)]
    assert [two[i][(i + 1) % 3].loss for i in range(3)] == [F(85, 144), F(85, 144), F(671, 1296)]
    assert tournament.longest_cycle(tournament.arrows(one)) == (0, 1, 2)
    assert tournament.reversed_arrows(one, two) == {(1, 0), (2, 1), (0, 2)}


def test_a_ladder_has_no_cycle_and_a_top():
    table = table_of("1,2", "2,3", "3,4")
    assert tournament.longest_cycle(tournament.arrows(table)) == ()
    assert tournament.unbeaten(table) == [2]
    assert [tournament.strongest_against(table, i) for i in range(3)] == [2, 2, 1]


@given(st.lists(st.sampled_from([-1, 0, 1]), min_size=15, max_size=15))
def test_the_longest_cycle_against_every_order(results):
    pairs = [(i, j) for i in range(6) for j in range(i)]
    beats = {pair[::result] for pair, result in zip(pairs, results) if result}

    def is_cycle(order):
        return all((a, b) in beats for a, b in zip(order, order[1:] + order[:1]))

    lengths = [n for n in range(3, 7) if any(map(is_cycle, permutations(range(6), n)))]
    found = tournament.longest_cycle(beats)
    assert len(set(found)) == len(found) == max(lengths, default=0)
    assert is_cycle(found)
