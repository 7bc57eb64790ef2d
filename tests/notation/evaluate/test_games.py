"""Real games' rules, against known answers and against playing out every throw."""

from fractions import Fraction as F

import pytest

from dicelab import odds
from dicelab.questions.odds.results import evaluate
from dicelab.questions.odds.rolls import constants_in
from tests import slow

ATTACK = """\
bonus = 5  # -2 to 15
armour = 15  # 5 to 25
roll = d20
best = 2d20kh1
Normal: if roll = 20 then 2d8+3 else if roll > 1 and roll + bonus >= armour then d8+3 else 0
Advantage: if best = 20 then 2d8+3 else if best > 1 and best + bonus >= armour then d8+3 else 0"""
ABILITY = """\
dice = 4  # 3 to 8
Best three: highest((dice)d6, 3)
Straight 3d6: 3d6"""
SUCCESSES = """\
dice = 6  # 1 to 30
target = 6  # 2 to 10
pool = (dice)d10
Successes less ones: count(pool >= target) - count(pool = 1)"""
MOVE = """\
stat = 1  # -3 to 4
total = 2d6 + stat
Move: if total <= 6 then "Miss" else if total <= 9 then "Partial success" else "Full success\""""
BEST_OF = """\
dice = 3  # 1 to 8
pool = (dice)d6
best = highest(pool)
Action: if best <= 3 then "Failure" else if best <= 5 then "Partial success"
  else if count(pool = 6) = 1 then "Success" else "Critical\""""
WILD = """\
sides = 8  # 4 to 12
bonus = 0  # -4 to 4
With the wild die: max(d(sides)!!, d6!!) + bonus
Trait die alone: d(sides)!! + bonus"""
RISK = """\
attackers = 3  # 1 to 3
defenders = 2  # 1 to 2
attack = (attackers)d6
defence = (defenders)d6
first = highest(attack) > highest(defence)
second = min(attackers, defenders) >= 2 and nth(attack, 2) > nth(defence, 2)
Defenders lost: first + second"""
WOUNDS = """\
attacks = 10  # 1 to 40
to_hit = 3  # 2 to 6
to_wound = 4  # 2 to 6
save = 5  # 2 to 7
hits = count((attacks)d6 >= to_hit)
wounds = count((hits)d6 >= to_wound)
Unsaved wounds: count((wounds)d6 < save)"""
YAHTZEE = """\
dice = 5  # 5 to 10
hand = (dice)d6
alike = most_alike(hand)
run = longest_run(hand)
Best pattern: if alike >= 5 then "Yahtzee" else if run >= 5 then "Large straight"
  else if run = 4 then "Small straight" else if alike = 4 then "Four of a kind"
  else if alike = 3 and different(hand) <= dice - 3 then "Full house"
  else if alike = 3 then "Three of a kind" else "Nothing\""""
SYMBOLS = """\
attack = 3  # 1 to 8
defend = 2  # 1 to 8
skulls = count((attack)d{"Skull":3, "Shield":2, "Blank"} = "Skull")
shields = count((defend)d{"Skull":3, "Shield":2, "Blank"} = "Shield")
Wounds: max(0, skulls - shields)"""
GAMES = [ATTACK, ABILITY, SUCCESSES, MOVE, BEST_OF, WILD, RISK, WOUNDS, YAHTZEE, SYMBOLS]


def by_word(text):
    (result,) = evaluate(text)
    return [(word, result.distribution.chance(total)) for total, word in result.labels.items()]


def test_an_attack_with_criticals():
    damage = odds(
        "bonus = 5\nattack = d20\n"
        "Damage: if attack = 20 then 2d8+3 else if attack + bonus >= 15 then d8+3 else 0"
    )
    assert (damage.mean, damage.chance(0)) == (F(87, 20), F(9, 20))
    normal, advantage = (result.distribution for result in evaluate(ATTACK))
    assert normal == damage
    assert advantage.chance(0) == F(9, 20) ** 2


def test_successes_less_ones():
    assert odds(SUCCESSES).at_least(1) == F(87647, 100000)
    assert round(float(odds("6d10cs>=6 - 6d10cs=1").at_least(1)), 4) == 0.9084
    assert odds(SUCCESSES, constants={"dice": 100}).mean == 40


def test_outcomes_in_words_come_in_the_order_written():
    expected = [("Miss", F(5, 18)), ("Partial success", F(4, 9)), ("Full success", F(5, 18))]
    assert by_word(MOVE) == expected
    assert [p for _, p in by_word(BEST_OF)] == [F(1, 8), F(49, 108), F(25, 72), F(2, 27)]
    assert by_word('d{"Skull":3,"Shield":2,"Blank"}')[1] == ("Shield", F(1, 3))
    assert [p * 7776 for _, p in by_word(YAHTZEE)] == [6, 240, 960, 150, 300, 1200, 4920]


def test_risk():
    assert slow.chances_of(odds(RISK)) == {0: F(2275, 7776), 1: F(2611, 7776), 2: F(2890, 7776)}
    assert odds(RISK, constants={"attackers": 1, "defenders": 1}).chance(1) == F(15, 36)


def test_games_that_plain_notation_can_say_too():
    assert evaluate(ABILITY)[0].distribution == odds("4d6dl1")
    assert evaluate(WILD)[0].distribution == odds("max(d8!, d6!)")
    assert odds(WOUNDS) == odds("10d{0:7,1:2}")
    assert odds(SYMBOLS) == odds("max(0, 3d6cs<=3 - 2d6cs<=2)")


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("most_alike({d6,d6,d8})", "5/8 17/48 1/48"),
        ("most_alike(2d6, d8)", "5/8 17/48 1/48"),
        ("most_alike(5d6)", "5/54 25/36 125/648 25/1296 1/1296"),
        ("longest_run(5d6)", "151/1296 565/1296 95/324 10/81 5/162"),
    ],
)
def test_patterns(text, chances):
    assert slow.chances_of(odds(text)) == dict(enumerate(map(F, chances.split()), 1))


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("most_alike(30d10)", 5.906934778112),
        ("longest_run(20d20)", 5.183126391620),
        ("different(30d20)", 15.707224721141),
    ],
)
def test_large_patterns(text, mean):
    assert float(odds(text).mean) == pytest.approx(mean, abs=1e-12)


@pytest.mark.parametrize("text", GAMES)
def test_every_slider_works_at_both_ends(text):
    for name, _, low, high in constants_in(text):
        assert f"# {low} to {high}" in text
        for value in low, high:
            assert all(each.distribution for each in evaluate(text, constants={name: value}))
