"""The coach's process and its queue, with jobs that stand in for thinking."""

import asyncio
import os
import signal
import sys
from functools import partial
from pathlib import Path

import pytest

from support import coach_jobs
from wardroom.server.coach import thinker as module
from wardroom.server.coach.thinker import CoachError, Rank, Thinker


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(coach_jobs.__file__).parents[1]), prepend=os.pathsep)

    def run(test):
        async def with_thinker():
            thinker = Thinker("squadrons")
            try:
                await asyncio.wait_for(test(thinker), 60)
            finally:
                await thinker.close()

        asyncio.run(with_thinker())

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


def test_a_coach_that_cannot_start_says_so(run, monkeypatch):
    monkeypatch.setattr(module, "WORKER", (sys.executable, "-c", ""))

    async def test(thinker):
        with pytest.raises(CoachError, match="could not start"):
            await thinker.ask(coach_jobs.identity, Rank.FIRST)

    run(test)
