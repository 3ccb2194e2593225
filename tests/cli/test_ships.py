"""`wardroom ships`, and the flags that set up an Olympics."""

import json

import pytest
from typer.testing import CliRunner

import wardroom
from wardroom.cli.main import app
from wardroom.olympics.fleet.sheets import built_in
from wardroom.olympics.setup.options import Options

EVERY_SETTING = [
    *(
        "--turns=1",
        "--no-ice",
        "--no-storms",
        "--snowballs=anywhere",
        "--no-spins",
        "--glide=3",
        "--setup=free",
    ),
    *("--tiebreak=die", "--periods=2", "--start-distance=5", "--reinforcement=7", "--craft-points=half"),
    *(
        "--biathlon",
        "--events=hockey,slalom",
        "--event=luge gates 1023-1026",
        "--budget=200",
        "--empires=gorn",
    ),
]


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), input="quit\n")


def saved(tmp_path, *flags):
    result = run("play", "olympics", "--save", tmp_path / "a.game", *flags)
    assert result.exit_code == 0, result.stderr
    return (tmp_path / "a.game").read_text("utf-8")


def test_the_fleet_is_listed():
    assert set(built_in()) <= set(run("ships").stdout.split())
    assert [each["id"] for each in json.loads(run("ships", "--json").stdout)] == list(built_in())
    assert json.loads(run("ships", "Gorn", "--json").stdout)["crew"] == 48


def test_a_ship_is_written_out_edited_checked_and_flown(tmp_path):
    path = tmp_path / "mine.toml"
    assert run("ships", "gorn", "--out", path).exit_code == 0
    assert path.read_text("utf-8") == run("ships", "gorn").stdout
    path.write_text(path.read_text("utf-8").replace("crew = 48", "crew = 7"), "utf-16")
    assert "exists already" in run("ships", "gorn", "--out", path).stderr
    assert "good ship file" in run("ships", "--check", path).stdout
    assert wardroom.load(saved(tmp_path, "--ship-file", path)).view()["units"]["Red"]["crew"] == 7


@pytest.mark.parametrize(
    "command", ["ships --check", "play olympics --ship-file", "simulate olympics --ship-file"]
)
def test_a_mistake_is_named_by_file_and_line(tmp_path, command):
    path = tmp_path / "mine.toml"
    path.write_text('id = "mine"\nnmae = "Mine"\n')
    result = run(*command.split(), path)
    assert result.exit_code == 2
    assert result.stderr.startswith(f'{path}, line 2: There is no key "nmae" in the file. Did you mean name?')


@pytest.mark.parametrize("words", ["galleon", "--out x", "gorn --check x", "--check no-such-file"])
def test_wrong_uses_are_refused(words):
    result = run("ships", *words.split())
    assert (result.exit_code, result.stdout, bool(result.stderr)) == (2, "", True)


def test_every_setting_has_a_flag_in_both_commands(tmp_path):
    options = wardroom.load(saved(tmp_path, *EVERY_SETTING)).view()["options"]
    assert [name for name, value in Options()._asdict().items() if options[name] == value] == [
        "fighters_only"
    ]
    assert run("simulate", "olympics", *EVERY_SETTING, "--seeds=1", "--out", tmp_path).exit_code == 0
    assert wardroom.load((tmp_path / "olympics-1.game").read_bytes()).view()["options"] == options


@pytest.mark.parametrize(
    ("flags", "ships"),
    [
        (
            ["--ship=wyn-shark with photon, fusion, gorn", "--bots=none"],
            ["Red wyn-shark with photon fusion", "Blue gorn"],
        ),
        (["--fighters-only"], ["Red stinger-2"]),
        (["--empires=lyran"], ["Red lyran"]),
        (["--budget=125"], ["Red tholian-ca"]),
    ],
)
def test_the_ships_follow_from_the_flags(tmp_path, flags, ships):
    lines = saved(tmp_path, *flags).splitlines()
    assert [line.removeprefix("ship: ") for line in lines if line.startswith("ship: ")] == ships


def test_the_help_lists_the_commands_that_are_built_late():
    assert {"serve", "replay", "ships", "play", "simulate"} <= set(run("--help").stdout.split())


@pytest.mark.parametrize("command", [["ships"], ["play", "olympics", "--ship"]])
@pytest.mark.parametrize(
    ("word", "advice"),
    [("wyn", "mean wyn-aux or wyn-shark?"), ("Klingn", "mean klingon?"), ("mine.toml", "--ship-file FILE")],
)
def test_a_near_miss_for_a_ship_is_pointed_the_right_way(command, word, advice):
    result = run(*command, word)
    assert result.exit_code == 2
    assert advice in result.stderr
