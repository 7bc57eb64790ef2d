import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from dicelab.ui.views.odds.gallery.games import ATTACK, FIGHT
from tests.browser.marks import also_on_cloud
from tests.browser.stage import Stage


def pick(page, title, group="Games"):
    page.click(page.app.locator(".st-key-odds_examples button").first)
    page.app.get_by_role("tab", name=group).click()
    page.click(page.app.locator(".st-key-examples button", has_text=title))
    return page


def test_odds(visit):
    page = visit("odds").sees("6 of 36 rolls").draws("totals_0", 12)
    page.slide("Dice").sees("3d6 makes").draws("totals_0", 18)
    page.slide("This total").sees("3d6 makes at least 11 on 108 of 216")
    page.press("More options").press("overlaid").draws("totals_0", 36)
    page.key("Escape")
    page.sees("In force: the charts are overlaid")
    pick(page, "Best of two").sees("Worst of two makes")
    page.type("Your rolls", "**Pool**: 5d10>=8\n2d").sees("Line 2").sees("**Pool** says yes")
    page.press("Count the dice").sees("count each 8, 9 or 10")
    page.unfold("Tables, a worksheet").press("Every total").sees("equally likely ways")
    assert b'"**Pool**","5","0.243"' in page.download("Download all rolls")


@also_on_cloud
def test_a_game_is_chosen_slid_swept_and_edited_by_clicking(visit):
    page = pick(visit("odds"), "An attack against armour")
    page.sees("chance to hit: Normal 55%")
    expect(page.app.locator(".st-key-examples")).to_be_hidden()
    page.slide("Armour").sees("chance to hit: Normal 50%")
    page.unfold("What if a number changes?").sees("overtakes Power attack at Armour")
    page.click(page.app.get_by_text("Open the rule"))
    rule = ATTACK.text.replace("armour = 15", "armour = 16")
    expect(page.app.get_by_label("Your rolls")).to_have_value(rule)
    page.reload()
    page.sees("chance to hit: Normal 50%").sees("in plain words")
    pick(page, "Miss, partial").draws("words_0", 3)


def test_any_of_many_outputs_can_be_drawn(visit):
    program = 'loop N over {1..1170} { output d6 + N named "Plus [N]" }'
    page = visit(f"odds?{urlencode({'rolls': program})}").sees("Over 1,170 outputs")
    page.app.get_by_role("combobox", name="Outputs to draw").fill("Plus 777")
    page.click(page.app.get_by_role("option", name="777. Plus 777"))
    page.sees("Plus 777 100%")


@pytest.mark.parametrize("query", [{}, {"rolls": ATTACK.text}], ids=["as it opens", "a game"])
def test_a_phone_starts_the_charts_on_its_first_screen(visit, query):
    page = visit(f"odds?{urlencode(query)}", width=390, height=844).page
    assert page.locator(".st-key-totals_0 .main-svg").first.bounding_box()["y"] < 800


def test_a_horse_race_waits_for_the_guess_and_runs_to_its_winner(visit):
    page = visit("odds?rolls=abs(d4-d4)&horses=1&finish=2&guess=1&seed=3&open=why")
    stage = Stage(page.sees("wait at the start"))
    expect(stage.button("Roll")).to_be_hidden()
    page.click(page.app.locator(".st-key-guess_options button", has_text="1"))
    stage.press(*["Roll"] * 5)
    expect(stage.caption).to_contain_text("wins! Its chance was")
    expect(page.page).to_have_url(re.compile("rolled=[2-5]"))
    winner = stage.caption.inner_text()
    page.app.locator(".stage .area > div").click(position={"x": 9, "y": 9})
    expect(page.app.locator(".why td.lit")).to_have_text(["0"] * 4)
    expect(Stage(visit(stage.link.replace("guess=1", "guess=0"))).caption).to_have_text(winner)


def test_apply_shows_a_phone_the_answer_or_else_the_typo(visit):
    page = visit("odds", width=390, height=844)
    page.app.get_by_label("Your rolls").fill("3d")
    expect(page.press("Apply").app.get_by_role("alert")).to_be_in_viewport()
    page.app.get_by_label("Your rolls").fill("3d6")
    expect(page.press("Apply").app.locator("h1")).to_be_in_viewport(ratio=1)


def test_a_phone_applies_its_text_and_sees_it_replaced_and_brought_back(visit):
    page = visit("odds?open=writing", width=390, height=844)
    box = page.app.get_by_label("Your rolls")
    box.fill("Mine: d7")
    page.press("Apply").sees("Mine makes").press("Try a short rule")
    expect(box).to_be_in_viewport()
    page.press("Bring back my text")
    expect(box).to_have_value("Mine: d7")


def test_a_question_in_words_then_its_slider_then_back(visit):
    page = visit("odds").type("Your rolls", "chance that two dice make 7")
    page.sees("two dice make exactly 7 on 6 of 36").has(ask="exactly", total="7")
    page.slide("This total").sees("exactly 8 on 5 of 36").has(rolls="two dice", total="8")
    page.undo().sees("exactly 7 on 6 of 36").has(rolls="chance that two dice make 7")
    page.reload().sees("exactly 7 on 6 of 36")
    page.type("Your rolls", "2d6 fire damage with advantage").press("Keep the highest die")
    expect(page.app.locator(".st-key-answer s")).to_have_text("fire damage")


def test_the_attack_leads_to_a_fight_and_back_with_its_sliders(visit):
    page = pick(visit("odds"), "An attack against armour").slide("Armour").shows("Armour", 16)
    page.press("Defeat a monster").sees("Rounds: 8.54 on average").shows("Armour", 16)
    page.slide("Monster's health").press("Let it fight back").sees("“You win”")
    page.shows("Monster's health", 35).shows("Armour", 16).draws("words_0", 2)
    page.reload().sees("“You win”").shows("Armour", 16)
    page.go(-1).sees("Let it fight back").go(-1).sees("chance to hit: Normal 50%")


def test_who_wins_stands_beside_the_rounds_on_the_first_screen(visit):
    page = visit(f"odds?{urlencode({'rolls': FIGHT.text})}").sees("63.2%")
    wins, rounds = (page.app.locator(f".st-key-{key}_0") for key in ("words", "totals"))
    left, right = wins.bounding_box(), rounds.bounding_box()
    assert left["x"] + left["width"] <= right["x"] and left["y"] == right["y"]
    expect(Stage(page).button("Roll")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_phone_picks_a_picture_and_is_shown_the_answer(axe, visit, theme):
    page = visit("odds", width=390, height=844, theme=theme)
    page.click(page.app.locator(".st-key-odds_examples button").first)
    tiles = page.app.locator(".st-key-examples .stButton button:visible")
    expect(tiles.first).to_be_in_viewport()
    drawn = "all => all.map(e => getComputedStyle(e, '::before').backgroundImage)"
    assert len(set(tiles.evaluate_all(drawn)) - {"none"}) == tiles.count() > 10
    assert page.app.locator(".st-key-examples").evaluate("e => e.scrollWidth") <= 390
    assert page.violations(axe, ".st-key-examples") == []
    page.click(tiles.filter(has_text="Sweets from a bag")).sees("6 of 20 draws")
    expect(page.app.locator(".answer")).to_be_in_viewport(ratio=1)
