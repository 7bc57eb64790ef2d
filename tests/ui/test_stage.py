"""The stage's side of the talk with the browser."""

import pytest

from dicelab.ui.host.workers.scheduler import the_scheduler
from tests.ui.visit import Visit

SLIDERS = {"twins": "sides", "duel": "a_sides", "cutoff": "sides", "odds": "sides"}


def told(visit):
    return visit.told(f"stage_{visit.name}")


def report(visit, **news):
    last = told(visit)
    usual = {"id": last["id"], "seed": last["seed"], "goal": 0}
    return visit.send((f"stage_{visit.name}", usual | news)).run()


def stop_at(visit, rolls):
    return next(stop for stop in told(visit)["stops"] if stop["n"] == rolls)


@pytest.mark.parametrize("name", SLIDERS)
def test_a_rest_goes_into_the_link_until_the_question_changes(name):
    visit = report(Visit(name), at=0, goal=10_000)
    played, same = stop_at(visit, 10_000), told(visit)["id"]
    assert visit.address["rolled"] == "0"
    assert report(visit, at=10_000, resting=True).address["rolled"] == "10000"
    assert told(visit.run())["id"] == same
    assert stop_at(Visit(name, **visit.address), 10_000) == played
    assert visit.set(SLIDERS[name], 8).address["rolled"] == "0"
    assert told(visit)["id"] != same


def test_a_reel_is_sent_once():
    visit = report(Visit("twins"), at=0, goal=10_000)
    assert len(told(visit)["stops"]) > 200
    assert len(told(visit.run())["stops"]) < 10


def test_playing_leaves_no_reel_in_the_cache():
    the_scheduler().cache.clear()
    visit = Visit("twins")
    held = the_scheduler().cache.bytes
    for at in (0, 7, 31):
        assert len(told(report(visit, at=at, goal=10_000))["stops"]) > 200
    assert the_scheduler().cache.bytes == held


def test_starting_again_rolls_afresh():
    visit = Visit("twins", seed=2**32 - 1, rolled=50)
    assert {"seed": "0", "rolled": "0"}.items() <= report(visit, at=0, seed=0).address.items()


@pytest.mark.parametrize(
    "news", [{"id": "an earlier question"}, {"at": "9"}, {"goal": None}, {"seed": -1}]
)
def test_a_late_or_garbled_report_changes_nothing(news):
    visit = report(Visit("twins").set("sides", 8), at=5, resting=True)
    report(visit, **{"at": 9, "resting": True} | news)
    assert visit.address["rolled"] == "5"


@pytest.mark.parametrize(("at", "rolled"), [(-4, "0"), (10**30, "1000000")])
def test_a_count_out_of_range_is_brought_within_it(at, rolled):
    assert report(Visit("twins"), at=at, goal=10**400, resting=True).address["rolled"] == rolled


def test_a_link_to_too_many_heavy_runs_is_bounded_and_says_so():
    stage = told(Visit("cutoff", roll="d6", cutoff=5000, rolled=999_999, trials=1))
    assert stage["at"] == stage["most"] < 50_000 < stage["asked"]
