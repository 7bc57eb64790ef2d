"""One Undo serves every page, and a value that does not fit for a moment is not lost."""

import random

import pytest

from dicelab import limits
from dicelab.ui.state.exchange import Exchange
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import DICE, ROLLED, SEED, PageSpec, Text, Whole
from tests.ui.visit import SPECS, Visit

TOTAL, NOTE = Whole("total", 3, 0, 1000), Text("note")


def small_page():
    spec = PageSpec("small", "small", "", "", None, 0, (DICE, TOTAL, NOTE, ROLLED, SEED))
    return drawn(Page(spec, Exchange(), own_seed=5))


def drawn(page):
    page.begin_drawing()
    page.fit(TOTAL, page[DICE], 6 * page[DICE])
    page.restart_with(ROLLED, page[DICE])
    return page


def act(page, **changes):
    with page.acting():
        page.change(changes)
    return drawn(page)


def is_offered(visit, key):
    return not visit.app.button(key).disabled


def undoes(visit):
    return visit.app.button("undo").help


@pytest.mark.parametrize("name", SPECS)
def test_on_arrival_there_is_nothing_to_undo_or_reset(name):
    visit = Visit(name).run()
    assert not is_offered(visit, "undo")
    assert not is_offered(visit, "reset")


def test_an_example_from_a_menu_is_one_step():
    visit = Visit("odds", rolls="3d8", total=20, rolled=30)
    before = visit.address
    assert visit.menu("examples").click("example_1").address["rolls"] != "3d8"
    assert visit.undo().address == before


@pytest.mark.parametrize("name", [name for name in SPECS if name != "odds"])
def test_every_example_is_one_step_that_says_its_name(name):
    visit = Visit(name)
    examples = visit.app.selectbox(f"{name}_example")
    before, lit = visit.address, examples.value
    for example in [each for each in examples.options if each != lit][:4]:
        assert example in undoes(visit.set("example", example))
        assert visit.undo().address == before
        assert visit.app.selectbox(f"{name}_example").value == lit
        assert not is_offered(visit, "undo")


def test_two_undos_bring_back_each_pile_and_it_is_not_wiped_again():
    visit = Visit("duel", rolled=30)
    first = visit.address
    second = visit.set("a_dice", 3).address
    assert second["rolled"] == "0"
    assert "back to 6" in undoes(visit.set("b_sides", 8))
    assert visit.undo().address == second
    assert visit.undo().run().address == first
    assert visit.told("stage_duel")["at"] == 30
    assert visit.app.number_input("duel_a_dice_typed").value == 9


def test_quick_presses_each_count_and_one_too_many_does_no_harm():
    visit = Visit("duel", rolled=30)
    first = visit.address
    visit.set("a_dice", 3).set("a_dice", 4).send(*[("undo", None)] * 3).run()
    assert visit.address == first
    assert visit.told("reply")["done"] == 3


def test_reset_can_be_undone_and_leaves_guess_first_on():
    visit = Visit("duel", a_dice=3, rolled=30, guess=1)
    before = visit.address
    assert not is_offered(visit, "undo")  # as after a reload
    after = visit.press("reset").address
    assert (after["a_dice"], after["rolled"], after["guess"]) == ("9", "0", "1")
    assert undoes(visit) == "Undo “Reset”"
    assert visit.undo().run().address == before


def test_a_typo_can_be_undone():
    visit = Visit("duel", a_roll="2d6", rolled=30).set("a_roll", "2d")
    assert visit.problems
    assert not visit.undo().problems
    assert (visit.address["a_roll"], visit.address["rolled"]) == ("2d6", "30")


def test_rolling_is_no_step_but_starting_again_is():
    def rest_at(seed, at):
        report = {"id": None, "seed": seed, "at": at, "goal": at, "resting": True}
        return visit.send(("stage_duel", report)).run()

    visit = Visit("duel", seed=7)
    assert not is_offered(rest_at(7, 40), "undo")
    assert undoes(rest_at(8, 0)) == "Undo “Start again”"
    rest_at(8, 5).undo()
    assert (visit.address["seed"], visit.told("stage_duel")["at"]) == ("7", 40)


def test_folds_presenting_and_the_tour_are_no_steps_and_undo_leaves_them():
    visit = Visit("duel").menu("class").press("tour_start").press("tour_next").go("duel")
    assert not is_offered(visit.press("present"), "undo")
    address = visit.set("a_dice", 3).press("present").undo().address
    assert address["a_dice"] == "9"
    assert "present" not in address
    with (page := visit.app.session_state["page"]).acting():
        page.change({"open": ("margin",)})
    assert page.history.latest is None


def test_each_page_has_its_own_steps():
    visit = Visit("duel").set("a_dice", 3).go("cutoff")
    assert not is_offered(visit, "undo")
    assert visit.go("duel").undo().address["a_dice"] == "9"


def test_a_link_that_replaces_the_visitors_work_can_be_undone():
    visit = Visit("duel").set("a_dice", 3).go("cutoff").go("duel", "a_dice=5")
    assert visit.undo().address["a_dice"] == "3"


def test_work_that_undo_brought_back_is_not_lost_to_the_next_link():
    visit = Visit("duel").set("a_dice", 3).go("duel", "a_dice=5").undo().go("duel", "a_dice=6")
    assert visit.undo().address["a_dice"] == "3"


def test_work_that_a_reload_brought_back_is_not_lost_to_the_tour():
    counts = "1:5,2:8,3:1,4:1,5:1,6:9"
    visit = Visit("fair", v=1, counts=counts, source="own", tour=11)
    assert visit.press("tour_back").press("tour_next").address["counts"] != counts
    assert visit.undo().address["counts"] == counts


def test_a_new_question_has_new_luck_and_undo_brings_back_the_old():
    visit = Visit("duel", seed=5, rolled=20)
    assert visit.set("a_dice", 3).set("a_dice", 4).address["seed"] == "6"
    assert visit.undo().undo().address.items() >= {"seed": "5", "rolled": "20"}.items()


def test_rolls_are_not_lost_to_a_link():
    page = act(small_page(), rolled=20)
    page.follow({"dice": "3"})
    drawn(page).undo()
    assert drawn(page)[ROLLED] == 20


def test_undo_brings_back_a_total_that_was_chosen_for_another_roll():
    visit = Visit("odds").set("rolls", "8d6").set("total", 10).set("rolls", "3d6").set("total", 9)
    assert "8d6 makes at least 10 " in visit.undo().undo().text
    assert "8d6 makes at least 28 " in visit.undo().text


def test_rolls_made_since_a_step_that_kept_the_pile_are_kept():
    page = act(act(act(small_page(), rolled=10), total=5), rolled=50)
    page.undo()
    assert (drawn(page)[TOTAL], page[ROLLED]) == (3, 50)


def test_undo_retraces_any_walk():
    chance = random.Random(1)
    for _ in range(50):
        page, trail = act(small_page(), rolled=20), []
        for _ in range(30):
            if trail and chance.random() < 0.4:
                page.undo()
                assert drawn(page).values == trail.pop()
                continue
            key, before = chance.choice(["dice", "total", "seed"]), dict(page.values)
            low, high = (page[DICE], 6 * page[DICE]) if key == "total" else (1, 9)
            if act(page, **{key: chance.randint(low, high)})[key] != before[key]:
                trail.append(before)


@pytest.mark.parametrize("length", [1, limits.UNDO_CHARACTERS // 10, 2 * limits.UNDO_CHARACTERS])
def test_the_history_is_bounded(length):
    page, steps = small_page(), 0
    for number in range(limits.UNDO_STEPS + 10):
        act(page, note="ab"[number % 2] * length)
    while page.history.latest:
        page.undo()
        steps += 1
    assert steps == max(1, min(limits.UNDO_STEPS, limits.UNDO_CHARACTERS // length))


def test_a_value_comes_back_when_its_range_grows_again():
    page = act(act(small_page(), dice=4), total=20)
    assert [act(page, dice=dice).values[TOTAL] for dice in (3, 1, 4)] == [3, 1, 20]


def test_a_value_that_was_chosen_meanwhile_stays():
    page = act(act(act(small_page(), dice=4), total=20), dice=1)
    assert act(act(page, total=5), dice=4)[TOTAL] == 5


def test_this_total_comes_back_on_odds():
    visit = Visit("odds", rolls="3d6", total=17)
    assert visit.set("rolls", "d6").address["total"] != "17"
    assert visit.set("rolls", "3d6").address["total"] == "17"
