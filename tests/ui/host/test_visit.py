"""What belongs to one visitor: their seed, their typos, their reset."""

import pytest

from dicelab.ui.catalogue import PAGES
from dicelab.ui.controls import heading
from dicelab.ui.host import navigation
from tests.ui.visit import Visit, all_folds

IN_THE_MENU = pytest.mark.parametrize("name", [spec.name for spec in PAGES if spec.group])


def test_each_new_visitor_has_a_seed_of_their_own_on_every_page():
    visits = [Visit("duel", a_dice=2) for _ in range(4)]
    seeds = [visit.address["seed"] for visit in visits]
    assert len(set(seeds)) > 2 and "1" not in seeds
    assert visits[0].go("cutoff").address["seed"] == seeds[0]


@pytest.mark.parametrize(("link", "seed"), [("v=1", "1"), ("rolled=5", "1"), ("seed=9", "9")])
def test_a_link_rolls_the_same_for_everybody(link, seed):
    assert Visit("duel", link).address["seed"] == seed


def test_a_typo_keeps_the_last_good_answer_and_what_was_asked_of_it():
    visit = Visit("cutoff", roll="2d6", square=20, over=3, rolled=7, trials=10, open="landing,why")
    before, answer = visit.address, visit.bars("finals_0")
    (problem,) = visit.set("roll", "2d").problems
    assert "how many sides" in problem and "last good answer" in problem
    assert visit.bars("finals_0") == answer
    assert visit.set("roll", "2d6").address == before
    assert not visit.problems


@pytest.mark.parametrize(
    ("name", "asked"), [("odds", {"total": 25}), ("tournament", {"pick": 3})], ids=str
)
@pytest.mark.parametrize("typo", ["d4\nd6\n5d", "d4\nd6\n5d\nd8 8", ""])
def test_a_typo_in_a_list_does_not_reset_what_was_asked(name, asked, typo):
    visit = Visit(name, rolls="d4\nd6\n5d6", open=all_folds(name), **asked)
    before = visit.address
    assert visit.set("rolls", typo).problems
    assert visit.set("rolls", "d4\nd6\n5d6").address == before


def test_a_hidden_option_says_that_it_is_in_force_and_can_be_undone():
    visit = Visit("twins", target="d6+d8", each="4, 12")
    assert "In force: target d6+d8; sides 4, 12." in visit.text
    assert "In force" not in visit.click("undo_target").text
    assert (visit.address["target"], visit.address["each"]) == ("", "")


@IN_THE_MENU
def test_reset_gives_the_page_as_it_opens(name):
    visit = Visit(name, sides=8, a_dice=2, rolls="d4\nd8", each=2, open=all_folds(name))
    visit.app.button("reset").click()
    assert visit.run().address | {"seed": ""} == Visit(name).address | {"seed": ""}


@IN_THE_MENU
def test_no_page_stacks_more_than_four_folds(name):
    assert len(Visit(name).app.expander) <= 4


def test_presenting_follows_the_visit_and_hides_the_folds():
    visit = Visit("duel")
    visit.app.button("present").click()
    assert visit.run().go("odds").address["present"] == "1"
    assert not visit.app.expander
    visit.app.button("present").click()
    assert "present" not in visit.run().go("duel").address
    assert visit.app.expander


def test_a_slider_gains_a_stop_for_a_value_beyond_its_everyday_range():
    visit = Visit("duel", a_sides=100)
    assert visit.app.select_slider("duel_a_sides").options[-2:] == ["20", "100"]
    assert visit.set("a_sides_typed", 37).app.select_slider("duel_a_sides").value == 37


def test_a_button_can_lead_to_another_page_with_settings(monkeypatch):
    def with_button(*arguments, **options):
        navigation.link_button("Go", "odds", {"rolls": "d4\n" * 200, "total": 3}, "duel_go")
        return begin(*arguments, **options)

    begin = heading.begin
    monkeypatch.setattr(heading, "begin", with_button)
    visit = Visit("duel", present=1)
    seed, address = visit.address["seed"], visit.click("go").address
    assert visit.app.text_area("odds_rolls").value == "d4\n" * 200
    assert (address["total"], address["present"], address["seed"]) == ("3", "1", seed)


def test_the_address_of_the_page_that_was_left_is_not_taken_for_a_link():
    visit = Visit("tournament", each=2)
    before, left = visit.address, visit.go("workshop").address
    visit.go("tournament").app.query_params.update(left)
    visit._turn_to("workshop")  # as Streamlit does after a late reply for that page
    assert not visit.run().problems
    assert (visit.name, visit.address) == ("tournament", before)
