from dicelab import duel
from dicelab.questions.tournament import bait, strongest_against

DICE = ["d{3,3,3,3,3,6}", "d{2,2,2,5,5,5}", "d{1,4,4,4,4,4}"]


def test_the_bait_beats_its_obvious_reply_with_two_dice_each():
    single, double = ([[duel(n + a, n + b) for b in DICE] for a in DICE] for n in "12")
    house = bait(single, double)
    reply = strongest_against(single, house)
    assert single[house][reply].win < 0.5 < double[house][reply].win
    assert double[house][reply].win == max(each.win for row in double for each in row)
