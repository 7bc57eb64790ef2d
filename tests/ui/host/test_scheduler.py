import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicelab import limits
from dicelab.budget import budgeted, checkpoint, spend, steps_left
from dicelab.errors import DiceError, LimitError
from dicelab.ui.host.workers import scheduler as scheduling
from dicelab.ui.host.workers.scheduler import Scheduler


def unwatched(progress, is_queued):
    pass


def test_visitors_who_ask_together_share_one_calculation_and_its_best_so_far():
    scheduler, calls, saw_best = Scheduler(), [], [threading.Event() for _ in range(6)]

    def slow(progress):
        calls.append(1)
        progress.best = 41
        while not all(each.is_set() for each in saw_best):
            checkpoint()
        return 42

    def ask(event):
        with budgeted(3):
            return scheduler.result("key", slow, lambda at, is_queued: at.best and event.set())

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(ask, saw_best)) == [42] * 6
    assert calls == [1]


def test_abandoned_work_gives_back_its_turn_and_caches_nothing(monkeypatch):
    def abandon(progress, is_queued):
        assert not is_queued
        raise KeyboardInterrupt

    def endless(progress):
        while True:
            checkpoint()

    monkeypatch.setattr(scheduling, "_HEAVY", 0)
    scheduler = Scheduler()
    for _ in range(limits.HEAVY_JOBS + 1):
        with pytest.raises(KeyboardInterrupt):
            scheduler.result("key", endless, abandon)
    assert (scheduler.cache.bytes, scheduler.under_way) == (0, {})


def test_a_long_job_rests_only_while_someone_else_is_drawing(monkeypatch):
    scheduler, rests, clock = Scheduler(), [], itertools.count()
    monkeypatch.setattr(scheduling, "sleep", rests.append)
    monkeypatch.setattr(scheduling, "monotonic", lambda: next(clock))
    monkeypatch.setattr(scheduling, "thread_time", lambda: next(clock))
    with scheduler.turn_to_draw():
        scheduler.result("mine", lambda _: checkpoint(), unwatched)
        assert not rests
        with ThreadPoolExecutor() as pool:
            pool.submit(scheduler.result, "theirs", lambda _: checkpoint(), unwatched).result()
    assert len(rests) == scheduling._RESTS_A_SLICE
    assert not scheduler.drawing and not scheduler.in_long_jobs


def page(scheduler, keys, calls):
    """A page of folds that each take four fifths of an answer. Gives those that had room."""

    def fold(progress):
        calls.append(1)
        try:
            with budgeted():
                spend(0.8 * limits.STEPS)
        except LimitError:
            return False
        return True

    with budgeted(3):
        return "".join(key for key in keys if scheduler.result(key, fold, unwatched)), steps_left()


def test_the_budget_runs_out_in_the_same_place_whatever_is_cached():
    scheduler = Scheduler()
    for keys in map("".join, itertools.permutations("abcd")):
        assert page(scheduler, keys, []) == page(Scheduler(), keys, [])
        assert page(scheduler, keys, [])[0] == keys[:3]


def test_a_page_that_ran_out_is_not_worked_out_again():
    scheduler, calls = Scheduler(), []
    assert page(scheduler, "abcde", calls) == page(scheduler, "abcde", calls)
    assert len(calls) == 5


def test_a_refusal_is_kept_whole():
    scheduler, calls = Scheduler(), []

    def refuse(progress):
        calls.append(1)
        raise DiceError("No.", 3, "mended")

    for _ in range(2):
        with budgeted(3), pytest.raises(DiceError) as caught:
            scheduler.result("key", refuse, unwatched)
        assert vars(caught.value) == vars(DiceError("No.", 3, "mended"))
    assert calls == [1]


@pytest.mark.parametrize("turns_long", [False, True])
def test_a_page_waits_for_a_light_one_until_it_ends_or_turns_long(monkeypatch, turns_long):
    monkeypatch.setattr(scheduling, "_LONGEST_TURN", 600)
    scheduler, has_begun = Scheduler(), threading.Event()

    def draw():
        with scheduler.turn_to_draw():
            has_begun.set()

    with scheduler.turn_to_draw():
        threading.Thread(target=draw, daemon=True).start()
        assert not has_begun.wait(0.1)
        if turns_long:
            scheduler.begin_long_job()
            assert has_begun.wait(60)
    assert has_begun.wait(60)


def test_a_page_is_still_being_served_while_its_messages_go_out(monkeypatch):
    scheduler = Scheduler()
    monkeypatch.setattr(scheduling, "monotonic", lambda: 5)
    assert not scheduler.is_serving_someone
    with scheduler.turn_to_draw():
        pass
    assert scheduler.is_serving_someone
    monkeypatch.setattr(scheduling, "monotonic", lambda: 5 + 2 * scheduling._SENDING)
    assert not scheduler.is_serving_someone


def test_a_page_leaves_room_for_taps_but_is_drawn_in_the_end(monkeypatch):
    scheduler, rests = Scheduler(), []
    monkeypatch.setattr(scheduling, "sleep", rests.append)
    monkeypatch.setattr(scheduling, "monotonic", lambda: 5)
    with scheduler.turn_to_draw():
        assert not rests
    scheduler.note_tap()
    with scheduler.turn_to_draw():
        assert len(rests) == scheduling._RESTS_A_PAGE


def test_pages_are_drawn_in_the_order_of_their_coming(monkeypatch):
    monkeypatch.setattr(scheduling, "_LONGEST_TURN", 600)
    scheduler, drawn = Scheduler(), []

    def draw(number):
        with scheduler.turn_to_draw():
            drawn.append(number)

    with ThreadPoolExecutor(20) as pool, scheduler.turn_to_draw():
        for number in range(20):
            pool.submit(draw, number)
            while len(scheduler.queued) <= number:
                threading.Event().wait(0.001)
    assert drawn == list(range(20))
