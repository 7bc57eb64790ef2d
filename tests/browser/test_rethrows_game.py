import random
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from dicelab.notation.evaluate.best_play_policy import policy_for
from dicelab.questions.arguments import tree_of
from tests.browser.stage import Stage

YAHTZEE = "hand = best_rerolls(5d6, 2)\nFive alike: most_alike(hand) = 5\nTotal: hand"


class Table:
    def __init__(self, visit, rolls=YAHTZEE, **options):
        self.driver = visit("odds?" + urlencode({"rolls": rolls}), **options)
        self.stage = Stage(self.driver)
        self.root = self.stage.root.locator(".table")
        self.go, self.dice, self.said = map(self.root.locator, (".go", ".die", ".said"))
        self.driver.page.emulate_media(reduced_motion="reduce")
        expect(self.go).to_be_visible()

    def load(self, *faces, sides=6):
        """The next dice will show these faces, and no press comes too soon after the last."""
        script = """shares => {
          Math.random = () => (new Error().stack.includes("rethrows/") ? shares.shift() : 0.5);
          const now = performance.now.bind(performance);
          performance.now = () => now() + 1000;
        }"""
        self.driver.app.evaluate(script, [(face - 0.5) / sides for face in faces])

    def throw(self, *faces, keeping=(), sides=6):
        for die in keeping:
            self.dice.nth(die).click()
        self.load(*faces, sides=sides)
        self.go.click()
        return self

    def says(self, words):
        expect(self.said).to_contain_text(words)
        return self

    def shows(self, *faces):
        for die, face in enumerate(faces):
            expect(self.dice.nth(die)).to_have_accessible_name(f"Die {die + 1}: {face}")
        return self

    def boxes(self):
        parts = [self.go, *self.dice.all(), self.stage.button("Roll")]
        return [part.bounding_box() for part in parts]


@pytest.mark.parametrize(("width", "height", "theme"), [(1280, 720, "light"), (390, 844, "dark")])
def test_a_game_is_judged_in_the_browser_and_nothing_moves(visit, axe, width, height, theme):
    table = Table(visit, width=width, height=height, theme=theme)
    boxes = table.boxes()
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes[:-1])
    expect(table.stage.root.locator(".main")).to_have_text(["Throw"])
    table.driver.app.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    table.throw(4, 4, 2, 4, 1).shows(4, 4, 2, 4, 1).says("2 rethrows left")
    table.throw(4, 4, 6, keeping=[0, 1]).shows(4, 4, 4, 4, 6)
    table.says("Earlier you had 1 2 4 4 4 and kept 4 4 (2.9%).")
    table.says("It was best to keep 4 4 4 (9.3% for Five alike).")
    table.throw(4, keeping=[2, 3]).says("4 4 4 4 6 and kept 4 4 4 4.✓ That was best (16.7%")
    table.says("You got it! 1 of your 2 choices was best.")
    expect(table.stage.root.locator(".marker")).to_have_text("You: Yes")
    assert table.boxes() == boxes
    assert table.driver.violations(axe, ".st-key-picture") == []


def test_by_keyboard_for_another_line_and_keeping_every_die(visit):
    table = Table(visit).throw(1, 1, 1, 1, 2)
    table.root.get_by_label("Play for").select_option("Total")
    table.throw(6, 6, 5, 5, 4).dice.first.focus()
    for key in ["Space", "Tab"] * 5:
        table.driver.page.keyboard.press(key)
    expect(table.root.get_by_role("button", pressed=True)).to_have_count(5)
    expect(table.go).to_have_text("Keep them all")
    table.load()
    table.driver.page.keyboard.press("Enter")
    expect(table.root.get_by_role("status")).to_contain_text(
        "kept them all (average 26). It was best to keep 5 5 6 6 (average 26.25). "
        "You have 6, 6, 5, 5, 4."
    )
    table.says("You scored 26. Your choice was not the best.").root.get_by_label(
        "Play for"
    ).select_option("Five alike")
    table.shows(1, 1, 1, 1, 2).says("2 rethrows left")


def test_the_game_waits_through_the_best_play_and_a_reload(visit):
    table = Table(visit).throw(3, 3, 1, 2, 6)
    table.dice.first.click()
    table.stage.speed("Fast").press("Roll").rests_at(1)
    expect(table.go).to_have_text("Back to your game")
    table.stage.press("Play")
    expect(table.stage.count).not_to_have_text("1 roll")
    table.go.click()
    expect(table.stage.button("Play")).to_be_visible()
    expect(table.go).to_have_text("Throw 4 again")
    table.driver.settled().reload()
    table.shows(3, 3, 1, 2, 6)
    expect(table.go).to_have_text("Throw 4 again")


def test_a_double_click_throws_once_and_words_stay_text(visit):
    table = Table(visit, 'p = best_rerolls(2d{"<b>A</b>", "B"}, 2); count(p = "<b>A</b>")')
    table.load(1, 2, sides=2)
    table.go.evaluate("go => (go.click(), go.click())")
    table.says("2 rethrows left").throw(1, 1, sides=2).says("keep <b>A</b> (average 1.75)")


def test_the_browser_names_the_keeps_that_python_does(visit):
    text, rng = "p = best_rerolls(4d9, 3); most_alike(p) * 5 + longest_run(p) * p", random.Random(1)
    table, policy = Table(visit, text), policy_for(tree_of(text))
    for _ in range(3):
        table.throw(*(hand := rng.choices(range(1, 10), k=4)), sides=9)
        for left in (3, 2, 1):
            best = r"\s".join(map(str, sorted(policy.keep(hand, left)))) or "none"
            table.throw(*(following := rng.choices(range(1, 10), k=4)), sides=9)
            said = "them all" if len(policy.keep(hand, left)) == 4 else best
            expect(table.said).to_have_text(re.compile(rf"to keep {said} \(|kept {said}\.✓"))
            hand = following
