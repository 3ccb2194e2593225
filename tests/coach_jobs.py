"""Jobs for the coach's process, which must be able to import them."""

import os
import time

from wardroom.bots.advice import Cancelled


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
