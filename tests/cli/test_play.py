import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from rich.text import Text
from typer.testing import CliRunner

import wardroom
from support import toy
from wardroom.cli.commands.play import _play
from wardroom.cli.main import app

PLACED = ("--ship", "orion 0113 B", "--seed", "1")
SAVED = (*PLACED, "--save", "run.game")
COMMAND = (sys.executable, "-m", "wardroom", "play", "olympics")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")


def play(lines, *flags):
    typed = "".join(f"{line}\n" for line in lines)
    return CliRunner().invoke(app, ["play", "olympics", *flags], input=typed, catch_exceptions=False)


def prose(result):
    return " ".join(result.output.split())


def saved():
    return Path("run.game").read_text("utf-8")


def test_empty_lines_play_a_whole_game():
    result = play([""] * 200, "--seed", "1", "--turns", "1", "--save", "run.game")
    assert result.exit_code == 0
    assert "0.00 Red place 0113 B puck 0113\n1.00 Red energy speed 31" in saved()
    assert wardroom.load(saved()).over
    assert "The game is over" in result.output


def test_a_carried_puck_earns_a_point_and_the_screen_says_so():
    result = play(["", "24", "tractor puck", "ahead 12"], "--seed", "1")
    assert "1.15  Red earns the Hockey point." in result.output
    assert "Red in 1307 facing B: speed 24, 12 moves left, has footing, can turn." in result.output
    assert "Bobsled 0/2 | Slalom 0/4 | Hockey won | Figure skating 0/3 | Ski jumping 0/6" in result.output
    assert "The game stands at 1.16: Red has 1 point. It is not saved." in prose(result)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (["speed 8"], "1.00 Red energy speed 8, "),
        (["speed 8, het 1"], "1.00 Red energy speed 8, het 1\n"),
        (["ENERGY  speed 8 # slow"], "1.00 Red energy speed 8\n"),
        (["8", "ahead", "Right"], "1.04 Red planned route right\n1.08 Red right\n"),
        (["8", "ahead 2, slip left"], "1.12 Red slip left\n"),
        (["8", "coast"], "2.00 waiting energy Red\n"),
        (["8", "# a remark"], "1.01 waiting activity Red\n"),
        (["8", "", "", "", "ahead"], "1.04 Red ahead\n1.04 waiting activity Red\n"),
    ],
)
def test_what_is_typed_becomes_an_order(typed, written):
    play(typed, *SAVED)
    assert written in saved()
    assert "energy speed 8" in saved()


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (["dance"], '! "dance" is not an order'),
        (["left"], "! Red must allocate its energy first"),
        (["40"], "31"),
        ([","], "is not an order"),
        (["x" * 50_000], "! This order is too long"),
        (["[bold]\x1b[2J:smile:"], r'"[bold]\x1b[2J:smile:" is not an order'),
        (["save"], "! Name a file"),
        (["save no/such/folder.game"], "! Not saved in no/such/folder.game"),
    ],
)
def test_a_refusal_loses_nothing(typed, words):
    result = play([*typed, "8"], *SAVED)
    assert words in prose(result).partition("]>")[2]
    assert "\x1b" not in result.output
    assert (result.output.count("\n! "), "1.01 waiting" in saved()) == (1, True)


def test_orders_that_stop_early_say_why():
    result = play(["31", "ahead 2, right, right"], *PLACED)
    assert "! Your orders stopped before `right`. Red cannot turn on 1.05." in prose(result)


def test_a_maneuver_with_no_move_left_does_not_spend_the_turn():
    result = play(["energy speed 0, tac 1", "left"], *SAVED)
    assert "! There is no move left in this turn." in result.output
    assert saved().splitlines()[-1].startswith("1.0")


def test_commands_give_no_order():
    result = play(["help", "legal", "show", "log", "quit", "8"], *SAVED)
    for words in ("Hockey: Carry or shoot", "slip left, slip right", "save FILE", "energy speed 1, "):
        assert words in prose(result)
    assert result.output.count("\n30|") == 2
    assert saved().endswith("1.00 waiting energy Red\n")


def test_a_saved_game_goes_on_where_it_stopped():
    play(["20", "ahead 3", "right", "coast"], *PLACED, "--save", "whole.game")
    play(["20", "ahead 3"], *SAVED)
    play(["right", "coast"], "--load", "run.game", "--save", "./run.game")
    assert saved() == Path("whole.game").read_text("utf-8")
    assert sorted(path.name for path in Path().iterdir()) == ["run.game", "whole.game"]


def test_a_narrow_terminal_does_not_rewrap_the_rink(monkeypatch):
    wide = play([], *PLACED).output
    monkeypatch.setenv("COLUMNS", "40")
    [last_row] = [line for line in wide.splitlines() if line.startswith("30|")]
    assert last_row in play([], *PLACED).output


def test_saving_can_begin_in_the_middle():
    play(["20", "save run.game", "coast"], *PLACED)
    assert saved().endswith("2.00 waiting energy Red\n")


def test_another_file_is_never_overwritten():
    play(["8"], *PLACED, "--save", "other.game")
    Path("run.game").write_text("my notes")
    for flags in (SAVED, ("--load", "other.game", "--save", "run.game")):
        result = play(["8"], *flags)
        assert (result.exit_code, result.stdout) == (2, "")
        assert result.stderr.startswith("run.game: It exists and holds something else.")
    assert "! Not saved in run.game" in play(["save run.game", "8"], *PLACED).output
    assert saved() == "my notes"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--ship", "galleon"], "must be andromedan"),
        (["--turns", "0"], "from 1 to 200"),
        (["--seed", "-1"], "A seed is a whole number"),
        (["--load", "missing.game"], "missing.game: "),
        (["--load", "bad.game"], "bad.game, line 2: "),
        (["--load", "bad.game", "--seed", "1"], "its own settings"),
        (["--load", "toy.game"], "Use `wardroom play toy`"),
        (["--save", "no/such/folder.game"], "folder.game: "),
        (["--save", "."], "holds something else"),
    ],
)
def test_a_bad_start_exits_2(flags, words):
    Path("bad.game").write_text("game: olympics\nship: Red")
    Path("toy.game").write_text("game: toy")
    with toy.installed():
        result = play([], *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_pipe_with_odd_bytes_and_a_terminal_without_accents():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    command = [*COMMAND, "--ship", "Zoë orion 0113 B"]
    done = subprocess.run(command, input=b"\xff\xfe\r\n8\r\n", capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"13|@B" in done.stdout
    assert b"stands at 1.01: Zo? has" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_each_order_is_saved_until_the_file_changes_and_ctrl_c_is_clean():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    hear_ctrl_c = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen([*COMMAND, *SAVED], encoding="utf-8", bufsize=1, **pipes, **hear_ctrl_c) as process:
        process.stdin.write("8\n")
        next(line for line in process.stdout if line.startswith("Turn 1 of 5, impulse 1."))
        assert "1.01 waiting" in saved()
        Path("run.game").write_text("my notes")
        process.stdin.write("coast\n")
        next(line for line in process.stdout if line.startswith("! Not saved in run.game"))
        process.send_signal(signal.SIGINT)
        assert (process.wait(10), process.stderr.read()) == (130, "")
        assert "It is not saved." in process.stdout.read()
    assert saved() == "my notes"


class ToyScreen:
    @property
    def accounts(self):
        return {}

    options = property(lambda _: {"turns": 1})

    def draw(self, view, ascii_only):
        return Text(f"{view['seat']} sees {view['hidden']} hidden")

    def hint(self, view, legal):
        return ""

    def menu(self, view, legal):
        return None

    def default(self, view):
        return view["question"]["default"]

    def order_for(self, typed, view):
        return typed

    def left_undone(self, given):
        return None


def test_the_loop_plays_another_game_with_two_seats(monkeypatch):
    monkeypatch.setitem(sys.modules, "wardroom.cli.terminal.screens.toy", SimpleNamespace(SCREEN=ToyScreen()))
    with toy.installed(), CliRunner().isolation("\nhide 2\n" + "\n" * 40) as (out, *_):
        _play("toy", None, None, "none", seed=1)
        sys.stdout.flush()
        shown = out.getvalue().decode()
    assert "Blue sees 0 hidden\nBlue must decide: hide." in shown
    assert "The game is over: Red has 1 point and Blue has 0 points. Red won." in shown
