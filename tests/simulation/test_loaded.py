from fractions import Fraction
from itertools import product
from math import prod

from dicelab.notation.evaluate.chances import chances
from dicelab.simulation.loaded import Loading, loading, suspicion


def test_any_face_of_either_die_may_be_the_heavy_one():
    secrets = {loading(6, 2, seed)[2:] for seed in range(200)}
    assert secrets == set(product(range(2), range(1, 7)))


def test_only_the_loaded_die_is_uneven():
    secret = Loading(sides=6, weight=3, place=1, face=4)
    assert [chances(secret.roll(die)).chance(4) for die in (0, 1)] == [
        Fraction(1, 6),
        Fraction(3, 8),
    ]


def test_suspicion_follows_from_the_chance_of_what_was_seen():
    counts = [[1, 5, 2, 0], [2, 3, 1, 2]]

    def chance_of_counts(secret):
        return prod(
            chances(secret.roll(die)).chance(face) ** count
            for die in (0, 1)
            for face, count in enumerate(counts[die], 1)
        )

    odds = [sum(chance_of_counts(Loading(4, 3, die, f)) for f in range(1, 5)) for die in (0, 1)]
    assert suspicion(counts, 3) == [each / sum(odds) for each in odds]
