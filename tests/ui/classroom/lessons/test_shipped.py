import pytest

from dicelab.ui.classroom.lessons.playing import SHIPPED
from dicelab.ui.state.links import values_from
from dicelab.ui.views.fair.examples import EXAMPLES as FAIR_EXAMPLES
from dicelab.ui.views.odds.gallery.examples import EXAMPLES, game_of
from tests.ui.visit import Visit


@pytest.mark.parametrize("present", [0, 1])
@pytest.mark.parametrize("name", ["chance", "fair"])
def test_every_step_opens_as_it_was_written(name, present):
    visit = Visit("twins", lesson=name, present=present)
    for number, step in enumerate(SHIPPED[name].steps, 1):
        while visit.address["tour"] != str(number):  # Present shows a guess's picture first
            visit.press("tour_next")
        assert visit.name == step.page and step.name in visit.text
        assert visit.address.items() >= step.settings.items()
        assert not (visit.problems or values_from(step.spec, step.settings)[1])
        assert ('class="asked"' in visit.html) == ("guess" in step.settings)


def test_the_steps_are_examples_that_their_pages_know():
    listed = {example.settings["rolls"] for example in EXAMPLES}
    for step in SHIPPED["chance"].steps:
        assert step.settings["rolls"] in listed or game_of(step.settings["rolls"])
    counted = [step.settings for step in SHIPPED["fair"].steps if "counts" in step.settings]
    known = {example.changes["counts"] for example in FAIR_EXAMPLES.values()}
    assert all(each["counts"] in known or each["source"] == "own" for each in counted)
