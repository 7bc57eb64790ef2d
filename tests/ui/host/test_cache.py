import gc
import tracemalloc
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from dicelab import limits, odds
from dicelab.questions.cutoff.run import Run, roll_until
from dicelab.search.twins.gather import Gathered, gather
from dicelab.simulation.trials import TrialCounts
from dicelab.ui.catalogue import PAGES
from dicelab.ui.host.workers.cache import Cache, bytes_held, exact_key
from dicelab.ui.host.workers.scheduler import the_scheduler
from dicelab.ui.render.charts.axis import Series
from tests.ui.visit import Visit, all_folds


def test_the_cache_drops_the_least_recently_used_to_stay_within_its_bytes():
    cache = Cache(35_000)
    for key in "abc":
        cache.put(key, bytes(10_000), 10_000)
    assert cache.get("a")
    cache.put("d", bytes(10_000), 10_000)
    cache.put("huge", bytes(40_000), 40_000)
    assert 30_000 < cache.bytes <= 35_000
    assert [key for key in ("a", "b", "c", "d", "huge") if cache.get(key)] == ["a", "c", "d"]


def test_sizes_match_what_python_allocates():
    odds("3d20ro1")
    tracemalloc.start()
    answer = [odds("300d20ro1"), [tuple(range(n)) for n in range(500)]]
    allocated = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert bytes_held(answer) == pytest.approx(allocated, rel=0.15)


def test_keys_tell_apart_what_equality_does_not():
    class Pair(NamedTuple):
        first: int
        second: int

    plain, doubled = odds("d6"), odds("(d12+1)/2")
    for one, other in [
        (plain, doubled),
        (((plain,),), ((doubled,),)),
        (1, True),
        (Pair(1, 2), (1, 2)),
    ]:
        assert one == other
        assert exact_key(one) != exact_key(other)
    assert exact_key(roll_until(plain, 3)) != exact_key(roll_until(doubled, 3))
    assert exact_key(roll_until(plain, 3)) == exact_key(roll_until(odds("7-d6"), 3))


def test_a_die_with_the_same_chances_does_not_lend_its_counts():
    for roll in ("(d12+1)/2", "d{1..6:10}", "d6"):
        assert "Fizz 33.33%" in Visit("odds", rolls=roll, open="multiples").text


# All are a d6 or 2d6 to `==`, with other counts.
ALIKE = [
    "d6",
    "(d12+1)/2",
    "d{1..6:10}",
    "7-d6",
    "2d6",
    "(d12+1)/2+d6",
    "d{1,2,2,3,3,4}+d{1,3,4,5,6,8}",
]
QUESTIONS = {
    "twins": lambda roll: {"target": roll},
    "duel": lambda roll: {"a_roll": roll, "b_roll": "d8", "trials": 10},
    "cutoff": lambda roll: {"roll": roll, "cutoff": 4, "trials": 10},
    "odds": lambda roll: {"rolls": roll},
    "tournament": lambda roll: {"rolls": f"{roll}\nd8"},
    "fair": lambda roll: {"roll": roll, "entry": "paste", "pasted": "2 3 4 4 6 6 6"},
    "race": lambda roll: {"game": "board", "a_roll": roll, "goal": 12, "jumps": "9:2"},
    "workshop": lambda roll: {"target": roll, "own": ""},
}


def on_screen(name, roll):
    visit = Visit(name, **QUESTIONS[name](roll), rolled=5, open=all_folds(name))
    return visit.html, [chart.proto.spec for chart in visit.app.get("plotly_chart")]


@pytest.mark.parametrize("name", QUESTIONS)
@settings(max_examples=3, derandomize=True, deadline=None)
@given(
    others=some.lists(
        some.tuples(some.sampled_from(list(QUESTIONS)), some.sampled_from(ALIKE)), max_size=2
    ),
    rolls=some.permutations(ALIKE),
)
def test_a_page_after_other_questions_equals_it_on_a_fresh_server(name, others, rolls):
    for question in [*others, *((name, roll) for roll in rolls[1:3])]:
        on_screen(*question)
    afterwards = on_screen(name, rolls[0])
    the_scheduler().cache.clear()
    assert afterwards == on_screen(name, rolls[0])


@pytest.mark.parametrize("spec", [spec for spec in PAGES if spec.group], ids=lambda spec: spec.name)
def test_a_session_holds_no_answer_that_the_cache_has_dropped(spec, fresh_server):
    def answers():
        gc.collect()
        return sum(type(each) in (Gathered, Run, TrialCounts, Series) for each in gc.get_objects())

    before = answers()
    visit = Visit(spec.name, sides=8, rolled=10, open=all_folds(spec.name))
    the_scheduler().cache.clear()
    assert answers() == before
    assert visit.text


def test_the_largest_search_fits_in_the_cache():
    found = gather(odds("2d120"), (120, 120), -1000, None)
    assert "limit" in found.cut_short
    assert bytes_held(found) < limits.CACHE_MEGABYTES * 10**6 * 2 / 3
