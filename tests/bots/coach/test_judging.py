"""Designed events as the bots play them, and the verdict on a rink."""

import json
import pickle

import pytest
from typer.testing import CliRunner

import wardroom
from support.coach_jobs import finish
from wardroom import bots
from wardroom.bots.advice import Cancelled
from wardroom.bots.batch import play
from wardroom.bots.olympics.coach.tasks import playable
from wardroom.bots.olympics.judging.trials import play_trial, trials_for
from wardroom.bots.olympics.judging.verdict import judge, sum_up
from wardroom.cli.main import app

HAIRPIN = "gates 1404-1407 2009-2012 1414-1417 in order"


def rink(*lines, **options):
    return {"events": [], "own_events": list(lines), "turns": 1, "storms": False} | options


@pytest.mark.parametrize("bot", ["coach", "greedy"])
@pytest.mark.parametrize(
    "line",
    [
        "gates 1010-1013 0612-0615 1411-1414 in order",
        "most hexes-moved 14 within 0508-1618",
        "most sideslips 5 within 0508-1618",
    ],
)
def test_a_bot_goes_for_each_kind(bot, line):
    line = line if bot == "coach" else line.replace("1010-1013 0612-0615", "0612-0615 1010-1013")
    game = wardroom.new("olympics", ships=["orion"], seed=1, **rink(f"x {line}"))
    play(game, {"Red": bots.make("olympics", bot, effort=30_000)})
    assert game.scores == {"Red": 1}


def test_the_coach_hunts_a_target_with_one_volley():
    game = wardroom.new("olympics", ships=["orion"], seed=1, **rink("x targets 15", turns=3))
    play(game, {"Red": bots.make("olympics", "coach", effort=20_000)})
    assert game.scores["Red"] >= 2
    assert "fire all at target" in next(
        line for line in game.record().splitlines() if "planned route" in line
    )


def test_of_too_many_events_the_coach_takes_the_nearest():
    lines = [f"e{column} gates {column:02}12-{column:02}14" for column in (41, 3, 5, 7, 9, 11, 13, 15)]
    game = wardroom.new("olympics", ships=["orion 0113 B"], **rink(*lines, events=["bobsled", "ski-jumping"]))
    state = game._state
    chosen = playable(state, state.ships["Red"], state.setup.course.events)
    assert [each.id for each in chosen] == ["bobsled", *(line.split()[0] for line in lines[1:])]


@pytest.mark.parametrize(
    ("line", "options", "words"),
    [
        ("gates 0210-0212 3310-3312", {}, "at least 32 moves"),
        ("gates 0210-0212 2010-2012 0610-0612 in order", {}, "at least 33 moves"),
        ("most moves-lost 2", {}, "No snow"),
        ("most moves-lost 2 within 0101-0505", {"snow": "3020"}, "No snow lies or can fall in its area"),
        ("most sideslips 17", {}, "at most 16"),
        ("gates 0210-0212 3210-3212", {}, None),
        ("gates 0210-0212 2010-2012 0610-0612", {}, None),
        ("most moves-lost 2", {"storms": True}, None),
        ("most hexes-moved 31", {}, None),
    ],
)
def test_what_cannot_be_won_is_told_without_play(line, options, words):
    warnings = sum_up(rink(f"x {line}", **options), [])["warnings"]
    assert [(each["kind"], words in each["text"]) for each in warnings] == [("impossible", True)] * bool(
        words
    )


def test_the_verdict_counts_points_and_visits_and_warns():
    options = rink(f"luge {HAIRPIN}", "stroll most hexes-moved 3", "dizzy most facing-changes 40")
    verdict = json.loads(json.dumps(finish(judge(options, seeds=1, effort=20_000))))
    luge, stroll, dizzy = verdict["events"]
    assert [each["alone"]["won"] for each in (luge, stroll, dizzy)] == [1, 1, 0]
    assert (verdict["games"], luge["cruising"]) == (5, {"won": 0, "turns": 1})
    assert luge["heat"].keys() & {"2009", "2010", "2011", "2012"}
    assert 20 < sum(verdict["heat"].values()) <= 32
    assert [(each["event"], each["kind"]) for each in verdict["warnings"]] == [
        ("stroll", "no-effort"),
        ("dizzy", "never-won"),
    ]
    assert f"had {dizzy['best']} of the 40 facing changes" in verdict["warnings"][1]["text"]


def test_a_trial_can_be_sent_and_cancelled():
    trial = pickle.loads(pickle.dumps(trials_for({"turns": 200, "ships": ["gorn", "orion"]})[0]))
    assert trial.options == {"turns": 5, "ships": ["Red gorn"]}
    with pytest.raises(Cancelled):
        play_trial(trial, lambda: True)


def test_the_commands_take_a_rink_file(tmp_path):
    def run(*words):
        return CliRunner().invoke(app, list(map(str, words)), input="quit\n")

    path, saved = tmp_path / "luge.game", tmp_path / "saved.game"
    path.write_text(f"game: olympics\nturns: 1\nevents: none\nevent: luge {HAIRPIN}\nsnow: 3020\n")
    judged = run("judge", path, "--games", 1, "--effort", 20_000).stdout
    assert ["Luge", "1/1", "100%", "1/1", "100%", "0/1", "0%"] in map(str.split, judged.splitlines())
    shown = run("play", "olympics", "--rink", path, "--turns", 2, "--event", "x targets 4", "--save", saved)
    assert "L3" in shown.stdout
    view = wardroom.load(saved.read_text()).view()
    assert (list(view["progress"]), view["options"]["turns"]) == (["luge", "x"], 2)
    assert "snow: 3020" in saved.read_text()
    path.write_text("game: olympics\nevent: luge gates 1023")
    for words in (["judge"], ["play", "olympics", "--rink"], ["simulate", "olympics", "--rink"]):
        refused = run(*words, path)
        assert (refused.exit_code, refused.stderr.startswith(f"{path}, line 2: ")) == (2, True)
