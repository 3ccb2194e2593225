"""`wardroom simulate`, as a user runs it."""

import json

import pytest
from typer.testing import CliRunner

import wardroom
from wardroom.bots.estimates import mean, rate
from wardroom.cli.main import app


def simulate(*flags):
    return CliRunner().invoke(app, ["simulate", *map(str, flags)])


def report(*flags):
    result = simulate(*flags, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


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


def test_the_olympics_play_too():
    (row,) = report("olympics", "--bots", "random", "--ships", "orion", "--seeds", 1, "--turns", 1)["games"]
    assert (list(row["scores"]), row["turns"]) == (["Red"], 1)


def test_a_batch_may_be_repeated_but_overwrites_no_other_game(tmp_path):
    flags = ("squadrons", "--seeds", 1, "--out", tmp_path)
    assert report(*flags) == report(*flags)
    kept = (tmp_path / "squadrons-1.game").read_bytes()
    refused = simulate(*flags, "--bots", "random")
    assert (refused.exit_code, (tmp_path / "squadrons-1.game").read_bytes()) == (2, kept)
    assert "a different batch" in refused.stderr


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
    ],
)
def test_bad_input_is_refused_before_any_game(flags, reason):
    result = simulate("squadrons", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


def test_intervals_match_worked_values():
    assert rate([1] * 81 + [0] * 182) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert rate([0] * 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert mean([1, 2, 3, 4, 5]) == pytest.approx((3, 1.6141, 4.3859), abs=1e-4)
