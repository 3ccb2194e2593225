"""`wardroom simulate`, as a user runs it."""

import csv
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import wardroom
from support.simulating import report, simulate
from wardroom.bots.estimates import mean, rate
from wardroom.cli.batches import running

EXAMPLE = Path(__file__).parents[2] / "examples" / "my_bot.py"


def test_each_seed_leaves_a_row_and_a_record_that_agree(tmp_path):
    games = report("squadrons", "--bots", "greedy,random", "--seeds", "3-5", "--out", tmp_path / "new")[
        "games"
    ]
    assert [game["seed"] for game in games] == [3, 4, 5]
    for row in games:
        game = wardroom.load((tmp_path / "new" / f"squadrons-{row['seed']}.game").read_bytes())
        assert (game.over, game.scores, game.winners, []) == (
            True,
            row["scores"],
            row["winners"],
            row["points"],
        )


def test_swapping_credits_each_bot_with_its_own_seat():
    totals = report("squadrons", "--bots", "greedy,random", "--seeds", "1-6", "--swap")
    assert [game["bots"]["Red"] for game in totals["games"]] == ["greedy", "random"] * 3
    wins = sum(game["bots"][game["winners"][0]] == "greedy" for game in totals["games"])
    assert totals["bots"][0]["wins"]["value"] == wins / 6 > totals["seats"][0]["wins"]["value"]


def test_jobs_change_no_result():
    flags = ("squadrons", "--bots", "greedy,random,random", "--seeds", "1-5", "--swap")
    assert report(*flags, "--jobs", 2) == report(*flags)


def test_totals_go_to_stdout_and_progress_to_stderr():
    result = simulate("squadrons", "--seeds", "1-2")
    assert "greedy as Red" in result.stdout
    assert "Playing" in result.stderr
    assert "Playing" not in result.stdout


def test_options_and_files_reach_the_game(tmp_path):
    ships, deck = tmp_path / "ships.csv", tmp_path / "deck.csv"
    ships.write_bytes("name,navy,calibre,hits\nÆgir,North,12,5\nBora,South,12,5".encode("utf-16"))
    deck.write_text("card,count\n11in-2,40")
    files = ("--ships-file", ships, "--deck-file", deck, "--out", tmp_path)
    report("squadrons", "--seeds", 7, "--squadrons", "South,North", "--tough-ships", "--no-movement", *files)
    view = wardroom.load((tmp_path / "squadrons-7.game").read_bytes()).view()
    assert (list(view["ships"]), list(view["cards"])) == (["Bora", "Ægir"], ["11in-2"])
    assert (view["options"]["tough_ships"], view["options"]["movement"]) == (True, False)


def test_a_goal_reaches_the_bots_changes_no_rule_and_leads_the_summary(tmp_path):
    (tmp_path / "scorer.py").write_text("""
class Scorer:
    def __init__(self, goal=None, effort=None):
        assert (goal, effort) == ("hockey", 500)
        self.orders = ["place 0113 B puck 0113", "energy speed 20, tractor 1", "tractor puck"]
    def choose(self, view, legal):
        return self.orders.pop(0) if self.orders else view["question"]["default"]
""")
    flags = ("olympics", "--bots", tmp_path / "scorer.py:Scorer", "--goal", "Hockey", "--effort", 500)
    flags += ("--seeds", "1-2", "--out", tmp_path)
    totals = report(*flags)
    (bot,), games = totals["bots"], totals["games"]
    goals = [sum(point["event"] == "hockey" for point in game["points"]) for game in games]
    assert (totals["goal"], bot["forfeits"]) == ("hockey", 0)
    assert bot["events"]["hockey"]["value"] == sum(goals) / 2 > 0
    assert bot["best"]["points"] == goals[bot["best"]["seed"] - 1] == max(goals)
    assert sum(each["value"] for each in bot["events"].values()) == bot["score"]["value"]
    assert wardroom.load((tmp_path / "olympics-1.game").read_bytes()).standard
    words = simulate(*flags).stdout
    assert f"Scorer as Red  hockey {sum(goals) / 2:.2f} (" in words
    assert f"{max(goals)} in hockey, with seed {bot['best']['seed']}" in words


@pytest.mark.parametrize(
    ("flags", "bots"),
    [
        ((), "random"),
        (("--goal", "all-around"), "coach"),
        (("--goal", "slalom", "--bots", "greedy"), "greedy"),
    ],
)
def test_a_goal_brings_in_the_coach(monkeypatch, flags, bots):
    chosen = []
    monkeypatch.setattr(running, "run_batch", lambda game, options, names, flags: chosen.append(names))
    simulate("olympics", *flags)
    assert chosen == [bots]


def test_a_goal_must_be_in_play():
    result = simulate("olympics", "--events", "slalom", "--goal", "hockey")
    assert (result.exit_code, result.stderr) == (
        2,
        '--goal takes all-around or slalom in this game, not "hockey".\n',
    )


def test_the_example_bot_wins_and_fills_a_table_and_a_plot(tmp_path, monkeypatch):
    assert len(EXAMPLE.read_text().splitlines()) <= 20
    monkeypatch.chdir(tmp_path)
    Path("=my $bots").mkdir()
    Path("=my $bots/é $_.py").write_bytes(EXAMPLE.read_text().replace("\n", "\r\n").encode("utf-16"))
    name = "=my $bots\\é $_.py:MyBot"
    flags = ("--bots", f"{name}, random", "--seeds", "1-6", "--swap", "--csv", "a.csv", "--plot", "a.svg")
    totals = report("squadrons", *flags)
    assert totals["bots"][0]["forfeits"] == 0
    assert totals["bots"][0]["wins"]["value"] > 0.8
    with Path("a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["bot"] for row in rows[:4]] == [f"'{name}", "random", "random", f"'{name}"]
    assert [(int(row["seed"]), row["seat"], float(row["score"]), row["win"] != "0") for row in rows] == [
        (game["seed"], seat, score, seat in game["winners"])
        for game in totals["games"]
        for seat, score in game["scores"].items()
    ]
    assert ElementTree.parse("a.svg").getroot().tag.endswith("svg")
    assert name in Path("a.svg").read_text("utf-8")


def test_a_table_replaces_no_other_file(tmp_path):
    (tmp_path / "ships.csv").write_text("name,navy")
    result = simulate("squadrons", "--csv", tmp_path / "ships.csv")
    assert (result.exit_code, (tmp_path / "ships.csv").read_text()) == (2, "name,navy")


@pytest.mark.parametrize(
    ("library", "flags", "extra"),
    [("matplotlib", ("--plot", "a.png"), "plot"), ("distributed", ("--scheduler", "anywhere"), "dask")],
)
def test_a_missing_extra_is_named(monkeypatch, library, flags, extra):
    monkeypatch.setitem(sys.modules, library, None)
    result = simulate("squadrons", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"pip install '.[{extra}]'" in result.stderr


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (("--seeds", "many"), "a range such as 1-100"),
        (("--seeds", "9-1"), "from the lower seed"),
        (("--seeds", "0-" + "9" * 30), "limit is 1,000,000"),
        (("--bots", "nelson"), "no bot called"),
        (("--bots", ""), "0 bots for 2 seats"),
        (("--bots", "greedy,random", "--players", "3"), "2 bots for 3 seats"),
        (("--players", "3", "--movement"), "two players only"),
        (("--deck-file", "missing.csv"), "missing.csv"),
        (("--bots", "C:\\no bots\\mine.py:Mine"), "no file C:\\no bots\\mine.py"),
        (("--bots", "C:\\bots\\mine.py"), "names no class"),
        (("--bots", "mine.py"), "names no class"),
        (("--move-seconds", "nan"), "from 0.1 to 86,400"),
        (("--plot", "a.txt"), ".png, .svg or .pdf"),
        (("--csv", "no/such/a.csv"), "no directory"),
        (("--scheduler", " "), "takes an address"),
    ],
)
def test_bad_input_is_refused_before_any_game(flags, reason):
    result = simulate("squadrons", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


def test_intervals_match_worked_values():
    assert rate([1] * 81 + [0] * 182) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert rate([0] * 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert mean([1, 2, 3, 4, 5]) == pytest.approx((3, 1.0368, 4.9632), abs=1e-4)
    for size, t in {2: 12.706, 3: 4.303, 4: 3.182, 12: 2.201, 31: 2.042, 121: 1.980, 5000: 1.960}.items():
        values = [1] + [0] * (size - 1)  # its standard error is 1 / size
        assert (mean(values).high - 1 / size) * size == pytest.approx(t, abs=1e-3)


def test_no_interval_of_points_goes_below_nothing():
    [bot] = report("olympics", "--bots", "greedy", "--turns", 1, "--seeds", "1-3")["bots"]
    rare = [each for each in bot["events"].values() if each["high"] > 2 * each["value"]]
    assert {each["low"] for each in rare} == {0}
    assert mean([0, 0, 0, 1]).low < 0  # as a difference may


def test_a_rate_of_nothing_has_no_minus_sign():
    assert {f"{rate([0] * games).low:.1%}" for games in range(1, 50)} == {"0.0%"}
