"""What leads up to a result on the stage: discarded throws, and a game's rounds."""

import re
from itertools import pairwise
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from dicelab import evaluate
from dicelab.simulation.trials import Experiment, rolled_batches
from dicelab.ui.views.odds.gallery.games import FIGHT
from tests.browser.stage import Stage
from tests.simulation.test_rules import SIXES, WAR

BOTH_LINES = WAR + "Won: defenders = 0\nLength: rounds"
# Lists each text as it is written on a canvas.
LISTEN = """() => {
  const write = CanvasRenderingContext2D.prototype.fillText;
  window.written = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    written.push(text);
    write.call(this, text, ...rest);
  };
}"""


def opened(visit, rule, **options):
    return Stage(visit("odds?" + urlencode({"rolls": rule, "seed": 4}), clock=True, **options))


def first_trial(rule):
    trees = tuple(result.tree for result in evaluate(rule))
    (batch,) = rolled_batches(Experiment(trees, is_one_game=True), 1, 4, [1])
    return batch.watched[1][0]


def written_in_a_roll(stage, pattern, seconds):
    """The different texts that fit the pattern, in the order of their first showing."""
    with stage.driver.with_time_stopped() as clock:
        stage.page.evaluate(LISTEN)
        stage.press("Roll")
        for _ in range(10 * seconds):
            clock.fast_forward(100)
    texts = stage.page.evaluate("[...new Set(written)]")
    return [text for text in texts if re.fullmatch(pattern, text)]


@pytest.mark.parametrize(("width", "motion"), [(1280, "no-preference"), (390, "reduce")])
def test_one_game_is_played_round_by_round_and_settles_both_lines(visit, width, motion):
    stage = opened(visit, BOTH_LINES, width=width)
    stage.page.emulate_media(reduced_motion=motion)
    picture = stage.page.locator(".st-key-picture")
    size = picture.bounding_box()["height"]
    rounds, _, (attackers, defenders) = first_trial(BOTH_LINES).games[0].rounds[-1]
    titles = written_in_a_roll(stage, r"Round \d+", 13)
    assert titles == [f"Round {number}" for number in range(1, rounds + 1)]
    expect(stage.rests_at(1).caption).to_have_text(
        f"Won: {'No' if defenders else 'Yes'}. Length: {rounds}. "
        f"After {rounds} rounds: attackers {attackers}, defenders {defenders}."
    )
    assert picture.bounding_box()["height"] == size

    stage.speed("Fast")
    assert len(set(written_in_a_roll(stage, r"Round \d+", 1)) - {f"Round {rounds}"}) <= 1
    stage.press("+1,000 games").rests_at(1002)


def test_a_long_game_says_how_many_rounds_it_leaves_out(visit):
    rule = SIXES.format("d100 = 1") + " > 50"
    rounds = first_trial(rule).games[0].rounds[-1].number
    texts = written_in_a_roll(opened(visit, rule), r"Round \d+|\d+ not shown", 15)
    assert texts[29:32] == ["Round 30", f"Round {rounds - 9}", f"{rounds - 40} not shown"]
    assert texts[-1] == f"Round {rounds}"


def test_throws_that_fail_the_test_are_counted_as_they_are_discarded(visit):
    rule = "t = 3d6; t given t >= 17"
    stage, count = opened(visit, rule), first_trial(rule).discarded
    assert count > 4
    counts = written_in_a_roll(stage, r"\d+ discarded", 7)
    assert counts == [f"{each} discarded" for each in range(count - 4, count + 1)]
    expect(stage.rests_at(1).caption).to_contain_text(f"{count} throws discarded first.")


def test_cards_are_turned_over_and_show_their_ranks(visit):
    rule = "draw(13, d{1..13:4})"
    faces = {die.face for die in first_trial(rule).dice}
    pictured = {rank for face, rank in zip((1, 11, 12, 13), "AJQK") if face in faces}
    assert set(written_in_a_roll(opened(visit, rule), "[AJQK]", 2)) == pictured != set()


def test_a_fight_names_whom_the_dice_hit_and_for_how_much(visit):
    values = [each.values for each in first_trial(FIGHT.text).games[0].rounds]
    losses = {old - new for pair in pairwise(values) for old, new in zip(*pair)} - {0}
    texts = written_in_a_roll(opened(visit, FIGHT.text), r"→ .*|\(.*\)", 6)
    assert set(texts) == {"→ you", "→ monster", *(f"(−{loss})" for loss in losses)}
