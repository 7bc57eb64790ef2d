"""A browser that lags sends old values back. They must not undo what the visitor did."""

from dicelab.ui.state.exchange import EARLY_RECEIPT, RECEIPT
from tests.ui.visit import Visit

OPENING = "Board-game dice"


def lagging(visit, key, old_value):
    """As a browser that has heard nothing since the page opened."""
    for box in visit.app.number_input:
        if box.key in (EARLY_RECEIPT, RECEIPT):  # a slow run has both
            box.set_value(0)
    visit.app.get_by_key(f"{visit.name}_{key}").set_value(old_value)
    return visit


def test_a_second_move_does_not_choose_the_example_that_was_lit():
    visit = Visit("twins").set("dice", 3)
    address = lagging(visit, "example", OPENING).set("sides", 4).address
    assert (address["dice"], address["sides"]) == ("3", "4")


def test_a_box_does_not_pull_back_the_slider_that_it_follows():
    visit = Visit("cutoff", trials=10).set("cutoff", 13)
    for cutoff, old in ((14, 12), (15, 12), (11, 13)):
        lagging(visit, "cutoff_typed", old).set("cutoff", cutoff)
        assert visit.address["cutoff"] == str(cutoff)
    assert visit.app.number_input("cutoff_cutoff_typed").value == 11


def test_buttons_and_menus_are_not_choices_of_old_values():
    visit = Visit("twins", open="roll").set("sides", 8)
    assert lagging(visit, "example", OPENING).press("present").address["sides"] == "8"
    assert lagging(visit, "example", OPENING).menu("options").address["sides"] == "8"


def test_an_old_value_can_be_chosen_again():
    assert Visit("twins").set("sides", 8).set("example", OPENING).address["sides"] == "6"


def test_an_old_value_is_a_choice_only_once_the_new_one_was_heard():
    visit = Visit("cutoff", trials=10).set("cutoff", 13)
    assert lagging(visit, "cutoff_typed", 12).run().address["cutoff"] == "13"
    assert visit.set("cutoff_typed", 12).address["cutoff"] == "12"


def test_a_new_value_is_a_choice_even_from_a_browser_that_lags():
    visit = Visit("cutoff", trials=10).set("cutoff", 13)
    assert lagging(visit, "cutoff_typed", 40).run().address["cutoff"] == "40"


def test_a_run_without_a_receipt_does_not_make_an_old_value_a_choice():
    visit = Visit("cutoff", trials=10).set("cutoff", 13).run()
    assert lagging(visit, "cutoff_typed", 12).run().address["cutoff"] == "13"
