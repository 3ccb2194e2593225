"""A batch goes on from its folder, however it was stopped."""

import json
import shutil
import signal
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest

from support.simulating import gated_bot, has_ended, running, simulate, wait_for

FIXTURE = Path(__file__).parents[1] / "fixtures" / "batch-1"


def records(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.game")}


def test_a_batch_stopped_and_then_killed_ends_as_an_unbroken_one(tmp_path):
    bot, gate, waiting = gated_bot(tmp_path, 3)
    flags = ("squadrons", "--bots", f"{bot},random", "--swap", "--seeds", "1-7", "--json", "--out")
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    unbroken = simulate(*flags, whole, "--jobs", 2).stdout

    gate.touch()
    for played, stop in ((2, signal.SIGINT), (4, signal.SIGKILL)):
        with running("wardroom", "simulate", *flags, broken, stdout=PIPE, stderr=DEVNULL) as process:
            (mark,) = wait_for(lambda n=played: len(records(broken)) == n and list(waiting.iterdir()))
            assert "Another batch is being played" in simulate(*flags, broken).stderr
            process.send_signal(stop)
            printed = process.communicate(timeout=60)[0]
        if stop == signal.SIGINT:  # the bot printed too
            assert (process.returncode, json.loads(printed)["games"]) == (
                130,
                json.loads(unbroken)["games"][:2],
            )
        wait_for(lambda pid=int(mark.name): has_ended(pid))
        mark.unlink()
    gate.unlink()

    with (broken / "batch.jsonl").open("a") as ledger:
        ledger.write('{"seed": 5, "sco')
    (broken / "squadrons-2.game").unlink()
    untouched = (broken / "squadrons-1.game").stat().st_mtime_ns
    resumed = simulate(*flags, broken)
    assert "3 of 7 games are played already" in resumed.stderr
    assert (resumed.stdout, records(broken)) == (unbroken, records(whole))
    assert (broken / "squadrons-1.game").stat().st_mtime_ns == untouched
    assert "7 of 7 games" in simulate(*flags, broken).stderr

    with (tmp_path / "gated.py").open("a") as file:
        file.write("# edited")
    assert "differs in its bots' source" in simulate(*flags, broken).stderr


@pytest.fixture
def folder(tmp_path):
    """What `simulate squadrons --bots random --swap --seeds 1 --out` left in the first format."""
    return shutil.copytree(FIXTURE, tmp_path / "batch")


def test_a_stored_batch_goes_on_with_more_seeds(folder):
    result = simulate("squadrons", "--bots", "random", "--swap", "--seeds", "1-2", "--out", folder)
    assert "1 of 2 games are played already" in result.stderr
    assert result.stdout.startswith("2 games")


def test_a_batch_goes_on_under_the_rules_that_it_began_under(tmp_path):
    old, new = shutil.copytree(FIXTURE.with_name("batch-1-olympics"), tmp_path / "old"), tmp_path / "new"
    flags = ("olympics", "--bots", "random", "--turns", 1, "--seeds", "1-2", "--out")
    assert "differs in its settings" in simulate(*flags, old, "--rules", 2).stderr
    assert "1 of 2 games are played already" in simulate(*flags, old).stderr
    simulate(*flags, new)
    assert b"\nrules: 1\n" in records(old)["olympics-2.game"]
    assert b"\nrules: 2\n" in records(new)["olympics-2.game"]


@pytest.mark.parametrize(
    ("flags", "difference"),
    [
        (("--swap", "--bots", "greedy"), "its --bots."),
        (("--swap", "--tough-ships"), "its settings."),
        (("--swap", "--seeds", "2-3"), "its first seats under --swap."),
        ((), "its --swap"),
    ],
)
def test_a_different_batch_is_refused(folder, flags, difference):
    result = simulate("squadrons", "--bots", "random", *flags, "--out", folder)
    assert (result.exit_code, records(folder)) == (2, records(FIXTURE))
    assert f"a different batch, which differs in {difference}" in result.stderr


@pytest.mark.parametrize(
    ("name", "reason"), [("squadrons-1.game", "another game"), ("batch.jsonl", "not a ledger")]
)
def test_nobody_elses_file_is_overwritten(tmp_path, name, reason):
    (tmp_path / name).write_text("mine")
    result = simulate("squadrons", "--seeds", 1, "--out", tmp_path)
    assert (result.exit_code, (tmp_path / name).read_text()) == (2, "mine")
    assert reason in result.stderr
