import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from records.samples import FIXTURES, SKATING, TYPED
from wardroom.cli.main import app


@pytest.fixture
def replay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(record, *flags):
        (tmp_path / "run.game").write_bytes(record if isinstance(record, bytes) else record.encode())
        return CliRunner().invoke(app, ["replay", "run.game", *flags])

    return run


def test_it_tells_the_game_in_words(replay):
    told = replay(SKATING + "1.01 Red tractor puck\n1.16")
    assert told.exit_code == 0
    assert "  1.12  Red earns the Hockey point.\n" in told.stdout
    assert told.stdout.endswith("The game stands at 1.16: Red has 1 point.\n")


def test_json_is_the_state_at_the_last_moment_named(replay):
    state = json.loads(replay(SKATING + "1.01 Red tractor puck\n1.03", "--json").stdout)
    assert [state[key] for key in ("turn", "impulse", "over", "winners")] == [1, 3, False, []]
    assert (state["scores"], state["snow"], state["points"]) == ({"Red": 0}, {}, [])
    ship = {"hex": "0312", "facing": "B", "speed": 31, "tumbling": False, "internals": 0, "crew": 26}
    assert state["units"]["Red"].items() >= {**ship, "shields": [30, 30, 24, 24, 24, 30]}.items()
    assert state["units"]["puck"].items() >= {"hex": "0312", "held_by": "Red"}.items()


def test_trace_is_a_state_after_every_impulse(replay):
    states = [json.loads(line) for line in replay(TYPED + "2.03", "--trace").stdout.splitlines()]
    moments = [(state["turn"], state["impulse"]) for state in states]
    assert moments == [*((1, impulse) for impulse in range(1, 33)), (2, 1), (2, 2), (2, 3)]
    assert states[-1] == json.loads(replay(TYPED + "2.03", "--json").stdout)


@pytest.mark.parametrize("flags", [[], ["--json"], ["--trace"]])
def test_a_bad_record_exits_2_with_its_file_and_line(replay, flags):
    refused = replay(SKATING + "1.04 Red left\n1.07 Red left", *flags)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert refused.stderr.startswith("run.game, line 7: Red cannot turn on 1.07.")


def test_a_file_that_is_too_large_exits_2(replay):
    refused = replay(b"#" * 3_000_000)
    assert (refused.exit_code, "The limit is 2,000,000 bytes" in refused.stderr) == (2, True)


@pytest.mark.parametrize("name", ["missing.game", "."])
def test_a_file_that_cannot_be_read_exits_2(tmp_path, name):
    refused = CliRunner().invoke(app, ["replay", str(tmp_path / name)])
    assert refused.exit_code == 2
    assert refused.stderr.startswith(f"{tmp_path / name}: ")


def test_it_reads_a_pipe_and_writes_to_a_terminal_without_accents(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    record = (FIXTURES / "format-1-finished.game").read_text("utf-8").encode("utf-16")
    done = subprocess.run(
        [sys.executable, "-m", "wardroom", "replay", "-"], input=record, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"The game is over: Zo? has" in done.stdout
