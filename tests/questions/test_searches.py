import pytest

from dicelab import DiceError, closest_dice, find_circle, find_dice


def test_a_callback_that_cannot_be_called_is_named():
    with pytest.raises(DiceError, match="`on_progress` must be a function"):
        find_dice("2d6", on_progress=1)
    with pytest.raises(DiceError, match="`on_best` must be a function"):
        closest_dice("2d6", (5, 7), 1, 8, on_best="yes")
    with pytest.raises(DiceError, match="`on_best` must be a function"):
        find_circle(3, 6, 1, 6, on_best=[])
