"""A bot that fails loses its own game and nothing more."""

import re
import tempfile
from pathlib import Path

import pytest

import wardroom
from support.simulating import report, simulate
from wardroom.bots.simulation import worker

# Each fault, with its cause and a part of the report. The bot commits the next one in each game.
FAULTS = [
    ("1 / 0", "crash", "ZeroDivisionError"),
    ("sys.exit(0)", "crash", "SystemExit"),
    ("raise KeyboardInterrupt", "crash", "KeyboardInterrupt"),
    ("input()", "crash", "EOFError"),
    ("return self.choose(view, legal)", "crash", "RecursionError"),
    ("return 'break off'", "illegal", "the range must have stayed long"),
    ("return 'surrender'", "illegal", "is not an order"),
    ("return None", "illegal", "returned None"),
    ("os._exit(3)", "crash", "exit status 3"),
    ("re.match('(a+)+$', 'a' * 99 + 'b')", "stall", "more than 2 seconds"),
    ("pass", None, None),
]


def test_every_fault_forfeits_with_its_record_and_the_batch_goes_on(tmp_path):
    cases = "".join(f"        if self.game == {n}: {fault}\n" for n, (fault, *_) in enumerate(FAULTS))
    (tmp_path / "faulty.py").write_text(f"""import os, re, sys
from pathlib import Path
class Faulty:
    def __init__(self):
        self.game = len(list(Path(__file__).parent.glob("*.begun")))
        Path(__file__).with_name(f"{{self.game}}.begun").touch()
    def choose(self, view, legal):
        if view["turn"] < 4: return "pass"
{cases}        return "pass"
""")
    bots, seeds = f"greedy,{tmp_path / 'faulty.py'}:Faulty", f"1-{len(FAULTS)}"
    totals = report("squadrons", "--bots", bots, "--seeds", seeds, "--move-seconds", 2, "--out", tmp_path)
    *lost, finished = totals["games"]
    assert (finished["forfeit"], [bot["forfeits"] for bot in totals["bots"]]) == (None, [0, len(lost)])
    for line, (row, (fault, cause, words)) in enumerate(zip(lost, FAULTS, strict=False), 9):
        forfeit = row["forfeit"]
        assert (forfeit["seat"], forfeit["moment"], forfeit["cause"]) == ("Blue", "4", cause)
        assert words in forfeit["reason"]
        if cause != "illegal" and "_exit" not in fault:
            assert f'faulty.py", line {line}' in forfeit["traceback"]
            assert "referee" not in forfeit["traceback"]
        assert (tmp_path / f"squadrons-{row['seed']}.game").read_text() == forfeit["record"]
        game = wardroom.load(forfeit["record"])
        assert (game.waiting, game.view()["turn"], game.scores) == (["Blue"], 4, row["scores"])
        assert row["winners"] == ["Red"]


def test_endless_orders_forfeit_and_the_record_is_kept_with_no_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "bot.py").write_text("""
class Ditherer:
    def choose(self, view, legal):
        return "orders none"
""")
    result = simulate(
        "olympics", "--ships", "orion,gorn", "--bots", f"random,{tmp_path}/bot.py:Ditherer", "--seeds", 5
    )
    assert result.exit_code == 0
    assert re.search(
        "Seed 5, 0.00: .*Ditherer forfeits as Blue. It gave 200 orders without moving", result.stderr
    )
    assert "1 game ended in a forfeit: seed 5." in result.stdout
    record = Path(re.search("The record so far is (.*)", result.stderr)[1])
    assert wardroom.load(record.read_bytes()).waiting == ["Blue"]
    assert not list(tmp_path.glob("wardroom-*"))


def test_a_bot_that_wrecks_what_it_is_given_changes_no_game(tmp_path):
    (tmp_path / "bot.py").write_text("""
from wardroom import bots
def wreck(value):
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            wreck(each)
        if not isinstance(value, tuple):
            value.clear()
class Vandal:
    def choose(self, view, legal):
        order = bots.make("olympics", "random").choose(view, legal)
        for each in legal:
            each.verb, each.args = "tumble", ()
        wreck([view, legal])
        return order
""")
    records = []
    for name, bots in (("plain", "random"), ("wrecked", f"{tmp_path}/bot.py:Vandal")):
        report("olympics", "--bots", bots, "--turns", 2, "--seeds", "1-2", "--out", tmp_path / name)
        records.append([path.read_text() for path in sorted((tmp_path / name).glob("*.game"))])
    assert records[0] == records[1] != []


def test_a_process_killed_from_outside_is_not_held_against_its_bot(tmp_path):
    (tmp_path / "bot.py").write_text("""
import os, pathlib
class Unlucky:
    def choose(self, view, legal):
        if not (mark := pathlib.Path(__file__ + ".killed")).exists():
            mark.touch()
            os.kill(os.getpid(), 9)
        return "pass"
""")
    (row,) = report("squadrons", "--bots", f"{tmp_path}/bot.py:Unlucky,greedy", "--seeds", 1)["games"]
    assert (tmp_path / "bot.py.killed").exists()
    assert row["forfeit"] is None


def test_a_built_in_bot_has_no_clock(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("""
import time
from wardroom.bots.chance import RandomBot
choose, delays = RandomBot.choose, [0.6]
RandomBot.choose = lambda *args: time.sleep(delays.pop() if delays else 0) or choose(*args)
""")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert (
        report("squadrons", "--bots", "random", "--seeds", 1, "--move-seconds", 0.1)["bots"][0]["forfeits"]
        == 0
    )


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("class Other:\n def choose(self, view, legal): pass", "has no class Mine. It has Other."),
        ("class Mine: pass", "has no method `choose(view, legal)`"),
        ("\nclass Mine(:", 'bot.py", line 2'),
        ("import no_such_library", "No module named 'no_such_library'"),
        ("while True: pass", "could not be imported: it took more than 0.3 seconds"),
    ],
)
def test_a_bot_that_cannot_load_is_refused_and_claims_no_folder(tmp_path, monkeypatch, source, reason):
    monkeypatch.setattr(worker, "START_SECONDS", 0.3 if "while" in source else 60)
    (tmp_path / "bot.py").write_text(source)
    result = simulate(
        "squadrons", "--bots", f"{tmp_path}/bot.py:Mine", "--move-seconds", 0.1, "--out", tmp_path
    )
    assert (result.exit_code, result.stdout, (tmp_path / "batch.jsonl").read_text()) == (2, "", "")
    assert reason in result.stderr
