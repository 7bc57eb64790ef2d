"""How to write a roll, a rule or a program, each with something to try."""

from dicelab import read_back
from dicelab.notation.parser.parse import parse
from dicelab.notation.tree.spelling import notation_of
from dicelab.ui.controls import show
from dicelab.ui.host import browser
from dicelab.ui.host.actions import button
from dicelab.ui.render.markup import table, tag
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds.settings import ROLLS, asking

ENGLISH = (
    "two dice", "a twenty-sided die plus 3", "3 coins", "2 to 12", "a die with faces 1, 2, 2 and 3",
    "4d6 drop the lowest", "best 2 of 4d10", "d20 with advantage", "2d6 reroll 1s once",
    "exploding d8", "the number of sixes in 10 dice", "7d10 counting 8 or more", "8d6 halved",
    "the difference of two dice", "two dice make 7", "at least one six in four throws",
    "a double with two dice",
)  # fmt: skip
NOTATION = (
    "d%", "4dF", "d{4:5,9}", "(d4)d6", "{d4,d6,d8}kh2", "4d6rr1", "d6!!", "d10!>=9", "4d6min3",
    "max(d6, d8)",
)  # fmt: skip

_RULES = {
    "bonus = 5": "give a number a name, and a slider",
    "bonus = 5  # Skill, 0 to 10": "choose the slider's label and its range",
    "pool = 6d10": "roll once, and use the same dice wherever the name is written",
    "Damage: d8 + bonus": "draw a line, under the name Damage",
    "if d20 >= 15 then d8 else 0": "choose by a test. Tests join with and, or and not",
    'if d6 = 6 then "Hit" else "Miss"': "have words as results",
    'd{"Skull", "Shield"}': "roll a die with words on it",
    "count(pool >= 6)": "count the dice that pass",
    "highest(pool, 2), lowest(pool)": "add up the best or the worst dice",
    "nth(pool, 2)": "take the second highest die",
    "most_alike(pool)": "find the size of the largest group of equal faces",
    "longest_run(pool)": "find the most faces in a row",
    "different(pool)": "count the different faces",
    "pool given highest(pool) = 6": "leave out the throws that fail a test",
    "6 <= 2d6 <= 8": "test one roll against two ends",
    "d20 mod 3, pool is even": "take a remainder, or test for even or odd",
    'draw(2, d{"Red":3, "Blue":2})': "take from a bag, without putting back",
    "together(3d12, 2d10)": "make one pool of different dice",
    "only(pool <= 5)": "keep the dice that pass",
    "sets(pool, 2), best_set(pool, 2)": "count the faces that show twice or more, or take the best",
    "without(pool, 3d10)": "let each die of the second pool cancel an equal one",
    "paired(pool > 3d10)": "pair two pools off from the highest, and count the wins",
    'd{"Hit" + "Hit", "Blank"}': "put several symbols on one face",
    "best_rerolls(5d6, 2)": "throw any of the dice again, up to twice, with the best choices",
}
_REPEATS = {
    "start health = 20": "give a changing number its first value, and a slider",
    "repeat until health <= 0": "play rounds until the test passes. It comes before each round",
    "next health = health - d6": "say what the number is after a round",
    "end": "close the repeat. Later lines see each number's last value",
    "rounds": "count the rounds that were played",
}
_A_GAME = """\
start health = 20  # Health, 1 to 40
repeat until health <= 0
  next health = health - d6
end
Exactly nothing left: health = 0
Rounds: rounds"""
_A_RULE = """\
prize = 10  # Prize for a double, 0 to 20
pair = 2d6
Gamble: if most_alike(pair) = 2 then pair + prize else pair
Play safe: 2d6 + 2"""
_A_PROGRAM = """\
KEEP: 3
loop N over {3..12} {
  output [highest KEEP of Nd6] named "Best of [N] dice"
}"""


def notation() -> None:
    show.say(
        "Write one roll or question a line, in words. A name goes in front, as in ",
        tag("code", "Sword: two dice plus 3"),
        ". The notation is shorter, and the two mix.",
    )
    rows = ([words, tag("code", notation_of(parse(words)))] for words in ENGLISH)
    show.html(table("Rolls in words", ["Type", "Or, in dice notation"], rows, css="prose"))
    more = ([tag("code", text), read_back(text)] for text in NOTATION)
    show.html(table("More dice notation", ["Type", "To"], more, css="prose"))


def rules(page: Page) -> None:
    show.say("A rule can use one roll twice, choose between rolls, and look for patterns.")
    _offer(page, "rule", _A_RULE, 10)
    _table("Rules", _RULES)
    show.say("A game goes on, round after round, until something happens.")
    _offer(page, "game", _A_GAME, 7)
    _table("Repeats", _REPEATS)


def _table(title: str, meanings: dict[str, str]) -> None:
    rows = ([tag("code", text), meaning] for text, meaning in meanings.items())
    show.html(table(title, ["Type", "To"], rows, css="prose"))


def programs(page: Page) -> None:
    show.say(
        "Paste an AnyDice program into the box just as it is. Each output is worked out exactly, "
        "and a number that is set once, such as ",
        tag("code", "KEEP: 3"),
        ", gets a slider.",
    )
    _offer(page, "program", _A_PROGRAM, 15)
    show.say(
        "Rolls from Roll20, Foundry and rule books can be pasted too. Where those tools read a "
        "roll differently, a note says so. To read everything their way, choose one under "
        "“More options”."
    )


def _offer(page: Page, kind: str, text: str, total: int) -> None:
    """The box is far above, so the page goes there to show what has taken its text's place."""

    def put_in_box() -> None:
        page.change(asking(text, total), f"“Try a short {kind}”")
        browser.scroll_to("box")

    show.code(text)
    button(f"Try a short {kind}", f"odds_try_{kind}", put_in_box)


def way_back(page: Page) -> None:
    """Under the box, since on a phone the heading's Undo is then out of sight."""
    step = page.history.latest
    if step and step.what.startswith("“Try a short") and ROLLS in step.changed:
        button("Bring back my text", "odds_text_back", page.undo, icon=":material/undo:")
