"""The coach's process and its queue, with jobs that stand in for thinking."""

import asyncio
import os
import signal
import sys
from functools import partial
from pathlib import Path

import psutil
import pytest
import uvloop

from support import coach_jobs
from wardroom.server.coach import thinker as module
from wardroom.server.coach.thinker import CoachError, Rank, Thinker


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(coach_jobs.__file__).parents[1]), prepend=os.pathsep)

    def run(test, loop_factory=None, **settings):
        async def with_thinker():
            thinker = Thinker("squadrons", **settings)
            try:
                await asyncio.wait_for(test(thinker), 60)
            finally:
                await thinker.close()

        with asyncio.Runner(loop_factory=loop_factory) as runner:
            runner.run(with_thinker())

    return run


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


def test_jobs_take_turns_and_a_deep_one_gives_way_or_is_called_off(run, tmp_path):
    diary = tmp_path / "diary"
    diary.touch()

    async def test(thinker):
        async def ask(name, rank, times=1, job=coach_jobs.note):
            for _ in range(times):
                await thinker.ask(partial(job, diary, name), rank)

        deep = asyncio.create_task(ask("d", Rank.SPARE, job=coach_jobs.until_stopped))
        await until(lambda: diary.read_text() == "d")
        await asyncio.gather(ask("a", Rank.TURN, 2), ask("b", Rank.TURN, 2), ask("h", Rank.FIRST))
        await until(lambda: diary.read_text().endswith("d"))
        deep.cancel()
        await until(lambda: diary.read_text().endswith("."))
        await ask("z", Rank.SPARE)
        assert diary.read_text() == "d.hababd.z"

    run(test)


def test_a_process_that_dies_is_replaced_and_a_failing_job_tells_no_secret(run, caplog):
    async def test(thinker):
        first, niceness = await thinker.ask(coach_jobs.identity, Rank.TURN)
        assert niceness == min(19, os.nice(0) + 5)
        with pytest.raises(CoachError, match="failed"):
            await thinker.ask(coach_jobs.fail, Rank.TURN)
        os.kill(first, signal.SIGKILL)
        assert (await thinker.ask(coach_jobs.identity, Rank.TURN))[0] != first
        with pytest.raises(CoachError, match="keeps ending"):
            await thinker.ask(coach_jobs.die, Rank.TURN)

    run(test)
    assert "KeyError at coach_jobs.py" in caplog.text
    assert "secret" not in caplog.text


async def refuse(*_, **__):
    raise ValueError("unexpected kwargs")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda patch: patch(module, "WORKER", (sys.executable, "-c", "")), "could not start"),
        (lambda patch: patch(module, "START_SECONDS", 0), "could not start"),
        (lambda patch: patch(asyncio, "create_subprocess_exec", refuse), "failed"),
    ],
    ids=["it ends", "it hangs", "an error that nobody foresaw"],
)
def test_a_coach_that_cannot_start_says_so_until_it_can(run, monkeypatch, spoil, words):
    async def test(thinker):
        with monkeypatch.context() as broken:
            spoil(broken.setattr)
            with pytest.raises(CoachError, match=words):
                await thinker.ask(coach_jobs.identity, Rank.FIRST)
        assert words in thinker.failure
        await thinker.ask(coach_jobs.identity, Rank.FIRST)
        assert thinker.failure is None

    run(test)


def test_it_starts_under_uvloop_and_no_thread_waits_on_its_standard_input(run):
    async def test(thinker):
        assert await thinker.ask(coach_jobs.has_a_pipe_for_input, Rank.FIRST) is False

    run(test, uvloop.new_event_loop)


def test_an_idle_process_may_end_and_the_next_job_starts_another(run):
    async def test(thinker):
        first, _ = await thinker.ask(coach_jobs.identity, Rank.TURN)
        await until(lambda: not psutil.pid_exists(first))
        assert (await thinker.ask(coach_jobs.identity, Rank.TURN))[0] != first
        assert thinker.failure is None

    run(test, idle_seconds=0.01)
