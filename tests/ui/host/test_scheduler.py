import itertools
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from importlib import import_module
from types import SimpleNamespace

import psutil
import pytest

import dicelab
from dicelab import DiceError, LimitError, gather_twins, limits, odds
from dicelab.budget import budgeted, steps_left
from dicelab.exact.distribution import ways_of
from dicelab.ui.host.workers import pool
from dicelab.ui.host.workers.scheduler import Scheduler, the_scheduler
from dicelab.ui.host.workers.wire import Request
from tests.server import ROOT
from tests.ui.host import jobs
from tests.workers import work_held


@pytest.fixture
def scheduler():
    the_scheduler().cache.clear()
    return the_scheduler()


@pytest.fixture
def visitors(tmp_path):
    with ThreadPoolExecutor(8) as threads:
        yield threads
        (tmp_path / "open").touch()


def unwatched(progress, is_queued):
    pass


def ask(function, *arguments, look=unwatched, of=None, **options):
    with budgeted(limits.PAGE_ANSWERS):
        return (of or the_scheduler()).result(Request(function, arguments, {}, **options), look)


def until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def abandon_once_begun(folder):
    def look(progress, is_queued):
        if (folder / "begun").exists():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ask(jobs.gated, folder, look=look)


def test_a_worker_is_another_process_with_the_same_code_and_no_streamlit():
    own = Scheduler()
    pid, file, has_streamlit = ask(jobs.about, of=own)
    assert (pid != os.getpid(), file, has_streamlit) == (True, dicelab.__file__, False)
    own.pool.close()
    until(lambda: not psutil.pid_exists(pid))
    with pytest.raises(pool.Closed):
        ask(jobs.fail, of=own)


@pytest.mark.parametrize("roll", ["5", "d2", "30d6", "31d6", "30d6ro1", "d{1,5,6}"])
def test_values_come_back_as_they_went(scheduler, roll):
    chances = odds(roll)
    back, fraction = ask(jobs.echo, (chances, Fraction(-3, 10**50)))
    assert list(back.ways.items()) == list(chances.ways.items())
    assert (fraction, back.mean) == (Fraction(-3, 10**50), chances.mean)


def test_mirrored_counts_are_still_held_once(scheduler):
    counts = list(ways_of(ask(odds, "100d6")).values())
    assert counts[100] is counts[-101]


def test_visitors_who_ask_together_share_one_calculation_and_its_best_so_far(tmp_path, visitors):
    def visit(event):
        def look(progress, is_queued):
            if progress.best == 41:
                event.set()

        return ask(jobs.gated, tmp_path, look=look, reports_best=True)

    saw_best = [threading.Event() for _ in range(6)]
    answers = visitors.map(visit, saw_best)
    until(lambda: all(each.is_set() for each in saw_best))
    (tmp_path / "open").touch()
    assert list(answers) == [42] * 6
    assert (tmp_path / "begun").read_text() == "x"


def test_abandoned_work_gives_back_its_worker_and_caches_nothing(scheduler, tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_GRACE_SECONDS", 0)
    for _ in range(limits.WORKERS + 1):
        abandon_once_begun(tmp_path)
        until(lambda: not scheduler.under_way)
        (tmp_path / "begun").unlink()
    assert (scheduler.cache.bytes, scheduler.under_way) == (0, {})


def test_work_that_is_asked_for_again_in_a_moment_carries_on(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_GRACE_SECONDS", 600)
    abandon_once_begun(tmp_path)
    assert ask(jobs.gated, tmp_path, look=lambda *_, **__: (tmp_path / "open").touch()) == 42
    assert (tmp_path / "begun").read_text() == "x"


def test_a_quick_question_never_waits_for_slow_ones_to_end(tmp_path, visitors, monkeypatch):
    monkeypatch.setattr(limits, "QUICK_MILLISECONDS", 50)
    monkeypatch.setattr(limits, "CALCULATION_SECONDS", 600)
    names, told_to_wait = range(limits.WORKERS + 2), threading.Event()

    def look(progress, is_queued):
        if is_queued:
            told_to_wait.set()

    slow = [visitors.submit(ask, jobs.gated, tmp_path, name, look=look) for name in names]
    until(lambda: all((tmp_path / f"begun{name}").exists() for name in names))
    assert [ask(jobs.echo, (tmp_path, n))[1] for n in range(3)] == [0, 1, 2]
    until(told_to_wait.is_set)
    assert not any(each.done() for each in slow)
    (tmp_path / "open").touch()
    assert [each.result() for each in slow] == [42] * len(names)


@pytest.mark.parametrize("function", [jobs.endless, jobs.one_endless_operation])
def test_work_that_never_looks_up_is_ended_at_its_time(scheduler, monkeypatch, function):
    monkeypatch.setattr(limits, "CALCULATION_SECONDS", 0.3)
    with pytest.raises(LimitError, match=r"limit of 0\.3 seconds\. Use fewer"):
        ask(function)
    assert scheduler.cache.bytes
    assert ask(jobs.echo, 1) == 1


def test_time_is_the_processors_and_not_the_clocks(scheduler, monkeypatch):
    monkeypatch.setattr(limits, "CALCULATION_SECONDS", 0.3)
    ask(jobs.echo, 1)
    looks, released = itertools.count(), threading.Event()

    def look(progress, is_queued):
        if next(looks) == 12:
            released.set()

    with ThreadPoolExecutor() as threads, work_held(os.getpid()):
        answer = threads.submit(ask, jobs.echo, 2, look=look)
        until(released.is_set)
        assert not answer.done()
    assert answer.result() == 2


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ((jobs.hog,), "220 MB of memory"),
        ((jobs.load_library, 900), "220 MB"),
        ((jobs.use, 900), "220 MB"),
        ((jobs.give, 130), "120 MB"),
    ],
)
def test_too_much_memory_is_refused(scheduler, call, cause):
    with pytest.raises(LimitError, match=f"limit of {cause}"):
        ask(*call)
    assert ask(jobs.use, 100) == 10**8


def test_a_large_job_waits_for_the_room_that_another_has(scheduler, tmp_path, visitors):
    def look(progress, is_queued):
        if is_queued:
            (tmp_path / "open").touch()

    first = visitors.submit(ask, jobs.gated, tmp_path)
    until((tmp_path / "begun").exists)
    assert ask(jobs.use, 100, look=look) == 10**8
    assert first.result() == 42


@pytest.fixture
def crowded(tmp_path, visitors, monkeypatch):
    """A scheduler with new workers, in which a long job has all but a little of the memory."""
    monkeypatch.setattr(limits, "CALCULATION_SECONDS", 600)
    own = Scheduler()
    visitors.submit(ask, jobs.gated, tmp_path, of=own)
    until((tmp_path / "begun").exists)
    yield own
    own.pool.close()


def test_an_everyday_search_does_not_wait_for_room(crowded):
    def look(progress, is_queued):
        assert not is_queued

    assert ask(jobs.multiply_matrices, look=look, of=crowded) == 400
    assert ask(gather_twins, "3d12", look=look, of=crowded) == gather_twins("3d12")


@pytest.mark.parametrize("failure", [jobs.die, jobs.fail])
def test_a_job_that_fails_in_little_room_is_tried_with_more(crowded, tmp_path, failure):
    def look(progress, is_queued):
        if is_queued:
            (tmp_path / "open").touch()

    assert ask(jobs.use_or, failure, look=look, of=crowded) == 10**8


@pytest.mark.parametrize("failure", [jobs.die, jobs.fail])
def test_a_job_that_fails_on_a_full_server_is_tried_after_freeing_memory(
    scheduler, monkeypatch, failure
):
    def free_memory():
        limits.SERVER_MEGABYTES = 10**6

    monkeypatch.setattr(limits, "SERVER_MEGABYTES", 0)
    monkeypatch.setattr(scheduler.pool, "_free_memory", free_memory)
    assert ask(jobs.use_or, failure) == 10**8


def test_a_worker_is_replaced_after_a_fault():
    own = Scheduler()
    try:
        first, *_ = ask(jobs.about, of=own)
        with pytest.raises(RuntimeError):
            ask(jobs.fail, of=own)
        until(lambda: not psutil.pid_exists(first))
    finally:
        own.pool.close()


def test_a_worker_cannot_import_streamlit(scheduler):
    with pytest.raises(RuntimeError, match="ModuleNotFoundError"):
        ask(import_module, "dicelab.ui.host.workers.work")


def test_options_are_passed_on_and_tell_calls_apart(scheduler):
    with budgeted(limits.PAGE_ANSWERS):
        calls = (Request(int, ("11",), {"base": base}) for base in (2, 3))
        assert [scheduler.result(call, unwatched) for call in calls] == [3, 4]


@pytest.mark.parametrize(
    "call",
    [(jobs.use, 100), (jobs.load_library, 100), (jobs.give, 10), (jobs.echo, bytes(3 * 10**7))],
)
def test_a_full_server_says_so_and_still_answers_small_questions(scheduler, monkeypatch, call):
    with monkeypatch.context() as patch:
        patch.setattr(limits, "SERVER_MEGABYTES", 0)
        with pytest.raises(DiceError, match="more memory than the server has free"):
            ask(*call)
        assert ask(jobs.echo, 1) == 1
    assert ask(*call)


def test_a_dead_worker_gives_a_message_and_is_replaced(scheduler):
    for _ in range(limits.WORKERS + 1):
        with pytest.raises(DiceError, match=r"has stopped\. Reload the page"):
            ask(jobs.die)
    assert not scheduler.cache.bytes
    assert ask(jobs.echo, 1) == 1


def test_a_worker_that_died_while_idle_costs_nobody_an_answer(scheduler):
    psutil.Process(ask(jobs.about)[0]).kill()
    until(lambda: not all(each.is_alive for each in scheduler.pool._processes))
    assert ask(jobs.echo, 1) == 1


def test_an_unexpected_error_comes_with_the_workers_traceback(scheduler):
    with pytest.raises(RuntimeError, match=r"(?s)Traceback.*in fail.*a secret"):
        ask(jobs.fail)
    with pytest.raises(Exception, match="local object"):
        ask(lambda: 1)
    assert not scheduler.cache.bytes


def test_workers_end_when_the_server_is_killed(tmp_path):
    program = f"""
from pathlib import Path
from tests.ui.host.jobs import *
from dicelab.ui.host.workers.scheduler import Request, the_scheduler
request = Request(gated, (Path({str(tmp_path)!r}),), {{}})
with budgeted(3):
    the_scheduler().result(request, lambda *_, **__: None)
"""
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT) as server:
        until((tmp_path / "begun").exists)
        workers = psutil.Process(server.pid).children()
        server.kill()

    def has_ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert workers
    until(lambda: all(map(has_ended, workers)))


def page(keys, calls):
    """A page of folds that each take four fifths of an answer. Gives those that had room."""
    with budgeted(3):
        found = [the_scheduler().result(Request(jobs.fold, (key,), {}), unwatched) for key in keys]
        calls |= {call for _, call in found}
        return "".join(key for key, (had_room, _) in zip(keys, found) if had_room), steps_left()


def test_the_budget_runs_out_in_the_same_place_whatever_is_cached(scheduler):
    orders = [*map("".join, itertools.permutations("abcd"))]
    after_others = [page(keys, set()) for keys in orders]
    for keys, found in zip(orders, after_others):
        scheduler.cache.clear()
        assert found == page(keys, set())
        assert found[0] == keys[:3]


def test_a_page_that_ran_out_is_not_worked_out_again(scheduler):
    calls = set()
    assert page("abcde", calls) == page("abcde", calls)
    assert len(calls) == 5


def test_a_refusal_is_kept_whole(scheduler):
    mends = set()
    for _ in range(2):
        with pytest.raises(DiceError) as caught:
            ask(jobs.refuse)
        assert vars(caught.value) == vars(DiceError("No.", 3, caught.value.mend))
        mends.add(caught.value.mend)
    assert len(mends) == 1 and None not in mends


@pytest.mark.parametrize(
    ("system", "library", "trims"),
    [("linux", "glibc", [0]), ("linux", "", []), ("darwin", None, []), ("win32", None, [])],
)
def test_freed_memory_is_handed_back_only_with_glibc(
    scheduler, monkeypatch, system, library, trims
):
    module, asked = import_module(Scheduler.__module__), []
    libc = SimpleNamespace(malloc_trim=asked.append)
    libc_ver = None if library is None else lambda: (library, "")  # off Linux, a call would fail
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(module, "platform", SimpleNamespace(libc_ver=libc_ver))
    monkeypatch.setattr(module, "ctypes", SimpleNamespace(CDLL=lambda name: libc))
    ask(jobs.echo, 1)
    scheduler._free_memory()
    assert (scheduler.cache.bytes, asked) == (0, trims)
