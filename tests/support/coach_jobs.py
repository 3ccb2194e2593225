"""Jobs for the coach's process, which must be able to import them, and a way to run work without it."""

import os
import stat
import time

from wardroom.bots.advice import Cancelled
from wardroom.bots.work import Progress


def note(diary, name, stop):
    with diary.open("a") as file:
        file.write(name)


def until_stopped(diary, name, stop):
    note(diary, name, stop)
    while not stop():
        time.sleep(0.005)
    note(diary, ".", stop)
    raise Cancelled


def identity(stop):
    print("A stray line.", flush=True)
    return os.getpid(), os.nice(0)


def fail(stop):
    raise KeyError("a secret")


def die(stop):
    os._exit(1)


def finish(work):
    """Runs a task here and now."""
    result = None
    while True:
        try:
            step = work.send(result)
        except StopIteration as end:
            return end.value
        result = None if isinstance(step, Progress) else step(lambda: False)


def has_a_pipe_for_input(stop):
    return stat.S_ISFIFO(os.fstat(0).st_mode) or stat.S_ISSOCK(os.fstat(0).st_mode)
