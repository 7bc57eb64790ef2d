from dicelab.ui.classroom.tour import STOPS
from tests.ui.visit import Visit


def test_every_stop_opens_without_a_problem():
    visit = Visit("twins")
    for number, stop in enumerate(STOPS):
        visit.app.button("tour_next" if number else "tour_start").click()
        assert stop.ask in visit.run().text
        assert not visit.problems
