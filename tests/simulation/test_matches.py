from dicelab import duel, limits
from dicelab.notation.parser.parse import parse
from dicelab.questions.tournament import bait, strongest_against
from dicelab.simulation.games import WINS_NEEDED, match_length
from dicelab.simulation.trials import Experiment, run_trials

DICE = ["d{3,3,3,3,3,6}", "d{2,2,2,5,5,5}", "d{1,4,4,4,4,4}"]


def test_a_match_ends_on_the_winning_throw():
    rolls = parse("d4"), parse("d4")

    def best_score(throws, seed):
        margins = run_trials(Experiment(rolls, is_duel=True), throws, seed).seen[2]
        return throws * max(margins.at_least(1), margins.at_most(-1))

    for seed in range(20):
        length = match_length(*rolls, seed)
        assert best_score(length - 1, seed) + 1 == best_score(length, seed) == WINS_NEEDED


def test_endless_ties_are_cut_short():
    assert match_length(parse("3"), parse("3"), 1) == limits.MATCH_THROWS


def test_the_bait_beats_its_obvious_reply_with_two_dice_each():
    single, double = ([[duel(n + a, n + b) for b in DICE] for a in DICE] for n in "12")
    house = bait(single, double)
    reply = strongest_against(single, house)
    assert single[house][reply].win < 0.5 < double[house][reply].win
    assert double[house][reply].win == max(each.win for row in double for each in row)
