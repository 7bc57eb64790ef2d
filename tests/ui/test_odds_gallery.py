"""The gallery's rules that repeat, draw and choose, and how the page answers such lines."""

import re
from fractions import Fraction
from itertools import product
from zlib import crc32

import pytest

from dicelab import constants_in, evaluate, with_constants
from dicelab.ui.views.odds.gallery import classroom, games
from dicelab.ui.views.odds.gallery.examples import EXAMPLES, RULES, SEQUELS
from tests.ui.test_odds_page import csv_rows, pick, printed, sliders
from tests.ui.visit import Visit, all_folds

UNTIL_SIX = "start die = 0\nrepeat until die = 6\n  next die = d6\nend\n"
MISS = Fraction(5, 6)


def lines(game, **constants):
    return evaluate(game.text, constants=constants)


def first_chance(result):
    """Of yes, or of the first word."""
    return result.distribution.chance(min(result.labels, default=1))


def big_numbers(visit):
    return re.findall(r'class="big">([^<]*)', visit.html)


def test_the_rules_give_their_known_answers():
    assert lines(classroom.CLUE)[0].distribution.at_least(10) == Fraction(5, 11)
    assert lines(classroom.ALL_FACES)[0].mean == Fraction(147, 10)
    assert [*map(first_chance, lines(classroom.CARDS))] == [
        Fraction(18472, 54145),
        Fraction(2053, 4165),
    ]
    assert [each.distribution.chance(2) for each in lines(classroom.SWEETS)] == [
        Fraction(3, 5) * Fraction(2, 4),
        Fraction(3, 5) ** 2,
    ]
    assert [*map(first_chance, lines(games.RETHROWS))] == [
        Fraction(347897, 7558272),
        Fraction(319695199, 1224440064),
    ]
    bet, throws = lines(games.CRAPS)
    assert (first_chance(bet), throws.mean) == (Fraction(244, 495), Fraction(557, 165))
    assert lines(games.PIG)[0].mean == Fraction(30599639, 3779136)
    wins = lines(games.FIGHT), lines(games.WAR), lines(games.WAR, attackers=30, defenders=30)
    known = [0.6320191068769881, 0.7239699784664874, 0.6761136326317075]
    assert [float(first_chance(each[0])) for each in wins] == pytest.approx(known, abs=1e-15)


def test_the_monster_falls_to_the_attacks_own_damage():
    values = {"bonus": 2, "armour": 11, "sides": 6, "extra": 1}
    damage = lines(games.ATTACK, **values)[0].distribution
    rounds = {}
    for health in range(1, 31):
        later = sum(damage.chance(hit) * rounds.get(health - hit, 0) for hit in damage.ways if hit)
        rounds[health] = (1 + later) / damage.at_least(1)
    assert lines(games.MONSTER, **values)[0].mean == rounds[30]


def test_symbols_cancel_as_the_story_says():
    good, bad = ["w", "ww", "w*", "*", "**", ""], ["s", "ss", "sk", "k", "k", ""]
    throws = ["".join(each) for each in product(good, good, good, bad, bad)]
    won = [(t.count("w") > t.count("s"), t.count("*") > t.count("k")) for t in throws]
    assert [*map(first_chance, lines(games.CANCELLING))] == [
        Fraction(sum(success for success, _ in won), 6**5),
        Fraction(won.count((True, True)), 6**5),
    ]


def test_a_released_rule_keeps_its_text_since_links_hold_it():
    released = [classroom.COINS, classroom.DE_MERE, games.ATTACK, games.ABILITY, games.SUCCESSES]
    released += [games.MOVE, games.HANDFUL, games.WILD_DIE, games.BATTLE, games.WOUNDS]
    released += [games.PATTERNS, games.SKULLS]
    assert set(released) <= set(RULES)
    assert crc32("".join(each.text for each in released).encode()) == 1573616945


def test_every_example_has_a_picture_of_its_own():
    assert len({each.picture for each in EXAMPLES}) == len(EXAMPLES)


def test_the_attack_gives_the_chance_to_hit_and_hands_on_its_sliders():
    visit = pick(Visit("odds"), games.ATTACK.title).set("number_armour", 18)
    assert "The chance to hit: Normal 40%" in visit.text
    assert "The chance that the damage is at least 9: " in visit.set("total", 9).text
    assert games.MONSTER.story in visit.click("sequel_0").text
    visit.set("number_monster", 12).click("sequel_0")
    assert games.FIGHT.story in visit.text and not visit.problems
    carried = {"Armour": 18, "Monster's health": 12, "Your health": 30}
    assert sliders(visit).items() >= carried.items()


def test_a_sequel_has_the_ranges_of_the_sliders_that_it_takes_over():
    for game, sequels in SEQUELS.items():
        for sequel in sequels.values():
            own = {name: ends for name, _, *ends in constants_in(sequel.text)}
            assert all(own[name] == ends for name, _, *ends in constants_in(game.text))


def test_a_game_says_who_wins_and_then_how_long_it_takes():
    visit = pick(Visit("odds"), games.WAR.title)
    assert "The war: “Attacker wins”, a chance of 72.4%. Battles: 7.08 on average" in visit.text
    assert len(big_numbers(visit)) == 3
    assert [hand["name"] for hand in visit.told("stage_odds")["setup"]["hands"]] == [
        "The war",
        "Battles",
    ]
    assert (
        "“Attacker wins”, a chance of 67.6%"
        in visit.set("number_attackers", 30).set("number_defenders", 30).text
    )
    assert visit.set("edit", True).text.count("Play rounds until") == 1


def test_more_figures_than_three_are_not_all_big():
    visit = Visit("odds", rolls=UNTIL_SIX + "A: rounds\nB: rounds + 1\nC: rounds < 3", total=3)
    assert big_numbers(visit) == ["30.6%", "6", "7"]


def test_a_counter_in_the_gallery_has_no_slider_but_a_typed_one_has():
    assert list(sliders(pick(Visit("odds"), games.PIG.title))) == ["Stop at", "This score"]
    visit = Visit("odds", rolls=UNTIL_SIX + "Rounds: rounds").set("number_die", 6)
    assert visit.address["rolls"].startswith("start die = 6\n")
    assert "Rounds: 0 on average" in visit.text


def test_too_many_sweets_are_refused_in_words_and_the_slider_comes_back():
    visit = pick(Visit("odds"), classroom.SWEETS.title).set("number_taken", 6)
    (problem,) = visit.problems
    assert problem.startswith("This draws 6 from a bag that holds 5.")
    assert not visit.set("number_red", 4).problems
    assert "Keeping them, 12 of 12 draws" in visit.set("number_taken", 2).set("number_blue", 0).text


@pytest.mark.parametrize(
    ("rolls", "said"),
    [
        (classroom.CLUE.text, "With the clue, 5 of the 11 throws that are left: 45.5%"),
        (classroom.CLUE.text, "With no clue, 6 of 36 throws: 16.7%"),
        ("t = 2d6; t given t > 6", "at least 10: 6 of the 21 throws that are left, or 28.6%"),
        ("t = 8d6; Big: t given t < 30", "Big, in the throws that are left, "),
        ("Two: draw(2, d6)", "Two makes at least 10 on 4 of 30 draws: 13.3%"),
        (games.RETHROWS.text, "With the best choices: A Yahtzee happens with a chance of 4.6%"),
        ("Sum: best_rerolls(2d6, 1)", "Sum, with the best choices for its average, makes at least"),
        (UNTIL_SIX + "Long: rounds given rounds > 2", "Long, in the games that are left: 8 on av"),
    ],
)
def test_the_answer_says_what_it_counts_and_takes_for_granted(rolls, said):
    visit = Visit("odds", rolls=rolls, total=10, open=all_folds("odds"))
    assert said in visit.text and not visit.problems


def test_a_count_with_no_greatest_value_is_exact_everywhere(capsys):
    visit = Visit("odds", rolls=UNTIL_SIX + "Throws: rounds", total=10, open=all_folds("odds"))
    assert "Throws: 6 on average, and at least 10 with a chance of 19.4%" in visit.text
    assert "no result" not in visit.text.lower() and "Maximum no limit" in visit.text
    assert "3 11.57% 69.44% 42.13% 25/216" in visit.text
    bars = visit.bars("totals_0")
    assert bars == {n: float(MISS ** (n - 1) / 6) for n in range(1, 31)}
    assert f"Not drawn: over 30, a chance of {float(MISS**30):.2%}" in visit.text
    assert printed(visit, capsys) == [f"Throws {MISS**9} 6"]
    *rows, last = csv_rows(visit.download("odds.csv"))[1:]
    assert rows[2][-1] == "25 out of 216" and last[1] == f"{len(rows) + 1} or more"
    assert Fraction(*(int(cell) for cell in last[5:7])) == MISS ** len(rows)
    assert re.search(r">\d+ or more<", visit.download("odds-worksheet.html").decode())


def test_a_total_in_the_tail_is_never_called_impossible():
    visit = Visit("odds", rolls=UNTIL_SIX + "Throws: rounds\nDie: d100", total=95)
    assert re.search("at least 95 with a chance of 1 in [^.]*(\\.\\d million)? or less", visit.text)


def test_games_that_are_left_out_are_said_to_be():
    visit = Visit("odds", rolls=UNTIL_SIX + "Prize: 10 - rounds", open="table")
    assert "The chances for Prize leave out the longest games" in visit.text
    assert "Prize: 4 on average" in visit.text and "no result" not in visit.text
    assert csv_rows(visit.download("odds.csv"))[-1][1].startswith("The longest games")


def test_a_class_can_guess_at_a_chance_of_thousands_of_digits():
    assert "What is the chance" in Visit("odds", rolls="6000d6kh3", total=18, guess=1).text


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("start n = 20\nrepeat until n <= 0\nnext n = n - d6\nend\nrounds", (1, 40)),
        ("start n = 0\nrepeat until n >= 9\nnext n = n + d6\nend\nrounds", (0, 10)),
        ('n = 3; count(draw(2, d{"Red": n, "Blue":4}) = "Red") + n', (0, 10)),
        ("n = 3; draw(n, d6)", (1, 6)),
        ("n = 2; best_rerolls(3d6, n)", (0, 3)),
        ("n = 5; best_rerolls((n)d6, 1)", (1, 6)),
        ("n = 3; d20 mod n", (1, 10)),
    ],
)
def test_a_slider_with_no_stated_range_gets_one_that_works(text, ends):
    (constant,) = constants_in(text)
    assert (constant.low, constant.high) == ends
    for value in ends:
        moved = with_constants(text, {"n": value})
        assert constants_in(moved)[0].value == value and evaluate(moved)[0].distribution


def test_a_count_with_no_greatest_value_has_no_full_range_and_its_tail_is_no_mode():
    visit = Visit("odds", rolls="throws until a six", ask="exactly", total="76")
    assert "Drawn from" in visit.text
    assert "full range" not in visit.text
    assert (
        "Likeliest 1 " in Visit("odds", rolls="throws of d1000 until 1", open="summary").text + " "
    )


def test_a_fault_in_a_repeat_is_reported_once():
    rule = "start x = 3\nrepeat until x <= 0\n  next x = x - \nend\nA: rounds\nB: x"
    visit = Visit("odds", rolls=rule)
    assert visit.text.count("is missing") == 1
    assert "rests on a fault" not in visit.text


def test_an_example_can_be_chosen_just_as_the_stage_reports():
    visit = Visit("odds").menu("examples")
    place = [each.title for each in EXAMPLES].index("Craps")
    visit.send(("stage_odds", {}), (f"odds_example_{place}", None)).run()
    assert not visit.problems
    assert "You win" in visit.text
