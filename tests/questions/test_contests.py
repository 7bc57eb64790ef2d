from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from dicelab import DiceError, Distribution, odds
from dicelab.questions.duel.margin import margin_of_victory
from dicelab.questions.duel.outcome import duel, fair_bonus
from dicelab.questions.duel.rival import rival_die
from dicelab.questions.duel.variations import duel_map, fair_number_of_dice
from dicelab.questions.tournament import tournament

TIES = ["draw", "first", "second", "again"]


def played(first, second, ties):
    """Every deciding pair of faces, as its margin and its winner."""
    tied = {"first": 1, "second": -1}.get(ties, 0)
    pairs = [(a - b, (a > b) - (a < b) or tied) for a, b in product(first, second)]
    return ([pair for pair in pairs if pair[0]] if ties == "again" else pairs) or pairs


def shares(pairs):
    return [Fraction(sum(winner == w for _, winner in pairs), len(pairs)) for w in (1, 0, -1)]


def three(result):
    return [result.win, result.tie, result.loss]


@pytest.mark.parametrize("ties", TIES)
def test_duels_and_margins_agree_with_playing_every_pair(ties):
    random = Random(1)
    for _ in range(60):
        faces = [random.choices(range(-1, 3), k=random.randint(1, 4)) for _ in "ab"]
        rolls, pairs = list(map(Distribution.from_faces, faces)), played(*faces, ties)
        margin = margin_of_victory(*rolls, ties=ties)
        assert three(duel(*rolls, ties=ties)) == three(margin.duel) == shares(pairs)
        assert margin.distribution == Distribution(Counter(m for m, _ in pairs))
        assert all(margin.winner(m) == winner for m, winner in pairs)


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize("each", [1, 2])
def test_a_tournament_agrees_with_playing_every_pair(ties, each):
    dice = [(3, 3, 6), (2, 3, 5), (1, 4, 4)]
    sums = [list(map(sum, product(die, repeat=each))) for die in dice]
    table = tournament(dice, each=each, ties=ties).table
    assert [list(map(three, row)) for row in table] == [
        [shares(played(a, b, ties)) for b in sums] for a in sums
    ]


def test_two_of_each_turn_the_circle():
    dice = ["3,3,3,3,3,6", "2,2,2,5,5,5", "1,4,4,4,4,4"]
    one, two = tournament(dice), tournament(dice, each=2)
    assert (one.circle, one.best_reply(0), one.turned, one.unbeaten) == ((0, 1, 2), 2, set(), [])
    assert (two.circle, two.best_reply(0), two.turned) == ((0, 2, 1), 1, {(0, 2), (2, 1), (1, 0)})


def test_making_a_duel_fair():
    assert fair_bonus("d6+4", "d6") == (-4, duel("d6", "d6"))
    assert fair_number_of_dice("3d6", "d6", change="second")[:3] == (3, "3d6", duel("3d6", "3d6"))
    assert fair_number_of_dice("5", "d6") is duel_map("5", "d6") is None
    firsts, seconds, table, *_ = duel_map("2d4", "d6", ties="again")
    assert table[firsts.index(3)][seconds.index(2)] == duel("3d4", "2d6", ties="again")


def test_a_rivals_range_follows_the_set():
    die = (2, 3, 4, 6, 7, 8)
    rival = rival_die(die, among=["1,2,5,6,7,9"])
    assert (rival.lowest_face, rival.highest_face, sum(rival.faces)) == (1, 9, 30)
    assert three(rival.duel) == shares(played(rival.faces, die, "draw"))
    assert rival.duel.win > rival.duel.loss
    assert rival_die("d6") == (None, 1, 6, None)


def test_long_fractions_have_a_repr():
    huge = Distribution({1: 7**6000, 2: 1, 3: 7**6000})
    assert "about 0.25" in repr(duel(huge, huge))
    assert "Duel" in repr(tournament([huge, huge]))


def test_a_distribution_may_stand_for_its_roll():
    assert margin_of_victory(odds("30d6"), "30d6") == margin_of_victory("30d6", "30d6")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: duel("d6", "d6", ties="A"), "what a tie means"),
        (lambda: tournament("d6"), "as a list"),
        (lambda: tournament(["d6"]), "at least 2"),
        (lambda: tournament(["d6", "d4"], each=0), "at least 1"),
        (lambda: tournament(["d6", "d4"]).best_reply(2), "place"),
        (lambda: fair_number_of_dice(odds("d6"), "d6"), "notation"),
        (lambda: rival_die("30d6"), "sides"),
        (lambda: rival_die("d6", 1.5), "whole number"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(DiceError, match=cause):
        call()
