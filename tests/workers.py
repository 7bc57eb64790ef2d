"""Finds a server's worker processes, and holds their work for as long as a test likes."""

from contextlib import contextmanager, suppress
from threading import Event, Thread

import psutil


def workers_of(server_pid):
    found = []
    for child in psutil.Process(server_pid).children():
        with suppress(psutil.Error):
            if "dicelab.ui.host.workers.child" in child.cmdline():
                found.append(child)
    return found


@contextmanager
def work_held(server_pid):
    """Within this, no calculation gets on, so any that is not cached shows its progress bar.

    A search's own ten seconds are by the clock, and go on passing once it has begun.
    """
    held, is_over = set(), Event()

    def hold():
        for worker in set(workers_of(server_pid)) - held:
            with suppress(psutil.Error):
                worker.suspend()
                held.add(worker)

    def hold_newcomers():
        while not is_over.wait(0.02):
            hold()

    hold()
    (watcher := Thread(target=hold_newcomers)).start()
    try:
        yield
    finally:
        is_over.set()
        watcher.join()
        for worker in held:
            with suppress(psutil.Error):
                worker.resume()


def memory_of(server_pid):
    """The resident bytes of the server and its workers together."""
    total = 0
    for process in [psutil.Process(server_pid), *workers_of(server_pid)]:
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def seconds_of(server_pid):
    """The processor time of the server and its workers together, those that have ended too."""
    server = psutil.Process(server_pid)
    return sum(sum(process.cpu_times()[:4]) for process in [server, *workers_of(server_pid)])
