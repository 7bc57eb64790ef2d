"""Functions for tests to send to workers, which cannot import a test's own module."""

import os
import sys

import numpy as np

import dicelab
from dicelab import DiceError, LimitError, limits
from dicelab.budget import budgeted, checkpoint, spend


def gated(folder, name="", on_best=None):
    """Notes that it has begun, and works until there is a file called `open`."""
    with (folder / f"begun{name}").open("a") as file:
        file.write("x")
    if on_best:
        on_best(41)
    while not (folder / "open").exists():
        checkpoint()
    return 42


def fold(name):
    """Four fifths of an answer's work. Says whether there was room, and which call this was."""
    try:
        with budgeted():
            spend(0.8 * limits.STEPS)
    except LimitError:
        return False, os.urandom(8)
    return True, os.urandom(8)


def refuse():
    raise DiceError("No.", 3, os.urandom(8).hex())


def endless():
    while True:
        pass


def one_endless_operation():
    return 7 ** (7**10)


def hog():
    kept = []
    while True:
        kept.append(b"x" * 10**6)


def load_library(megabytes):
    """As an import may, it raises something else when it runs out of memory."""
    kept = []
    try:
        kept.extend(bytes(10**6) for _ in range(megabytes))
    except MemoryError:
        raise SystemError("error return without exception set") from None
    return len(kept)


def use(megabytes):
    return len(b"x" * (megabytes * 10**6))


def use_or(failure):
    try:
        return use(100)
    except MemoryError:
        return failure()


def multiply_matrices():
    return (np.ones((400, 400)) @ np.ones((400, 400))).max()


def give(megabytes):
    return b"x" * (megabytes * 10**6)


def die():
    os._exit(9)


def fail():
    return {}["a secret"]


def echo(value):
    print("This must not get into the pipe.")
    return value


def about():
    return os.getpid(), dicelab.__file__, bool(sys.modules.get("streamlit"))
