"""The coach as a player and an adviser, at small efforts."""

import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import wardroom
from conformance.players import PLAYERS
from conformance.secrecy import twin_of
from support.skating import FEDERATION, record
from wardroom import bots
from wardroom.bots.advice import Cancelled
from wardroom.bots.olympics.coach.advising import advise
from wardroom.games import definition

ROOT = Path(__file__).parents[3]
FLEET = [each["id"] for each in definition("olympics").catalog({})["ships"] if each["tournament"]]


def coach(effort=20_000, goal=None):
    return bots.make("olympics", "coach", goal=goal, effort=effort)


def order_of(game, seat, bot):
    return bot.choose(json.loads(json.dumps(game.view(seat))), game.legal(seat))


def positions(game, **players):
    """Plays the game, and yields before each order. A seat with no bot gives the default."""
    while not game.over:
        yield (seat := game.waiting[0])
        bot = players.get(seat)
        game.apply(seat, order_of(game, seat, bot) if bot else game.view(seat)["question"]["default"])


def played(game, **players):
    list(positions(game, **players))
    return game


def solitaire(bot, ship="orion", **options):
    return played(wardroom.new("olympics", ships=[ship], **{"seed": 1} | options), Red=bot)


def events_of(game, seat="Red"):
    return [each["event"] for each in game.view()["points"] if each["seat"] == seat]


def advice_for(game, effort=50_000, **options):
    return advise(game.view("Red"), game.legal("Red"), effort=effort, **options)


def test_it_beats_the_1998_record():
    assert solitaire(coach(300_000)).scores["Red"] > 11


@pytest.mark.parametrize("goal", ["bobsled", "slalom", "hockey", "figure-skating", "ski-jumping"])
def test_it_goes_for_its_goal(goal):
    assert goal in events_of(solitaire(coach(goal=goal), turns=2, snow="2016"))


@pytest.mark.parametrize("ship", FLEET)
def test_it_flies_every_ship(ship):
    assert solitaire(coach(), ship, turns=1).scores["Red"] >= 1


@pytest.mark.parametrize(
    ("options", "event"),
    [
        ({"events": ["none"], "own_events": ["luge gates 1023-1026 1420-1423"]}, "luge"),
        ({"events": ["none"], "own_events": ["twirl most facing-changes 7"]}, "twirl"),
        ({"events": ["none"], "own_events": ["polo nets 0820-0824"]}, "polo"),
        ({"events": ["none"], "biathlon": True}, "biathlon"),
        ({"ship": "stinger-2", "fighters_only": True}, "figure-skating"),
    ],
)
def test_it_plays_other_events_and_options(options, event):
    assert event in events_of(solitaire(coach(), turns=2, **options))


def test_it_takes_an_ice_risk_when_nothing_else_scores_and_then_thinks_again():
    """It has just turned, so it has no footing, and only a slip on its last move can reach the gate."""
    lines = ("1.00 Red energy speed 8", "1.28 Red left", "1.32 waiting move Red")
    game = wardroom.load(
        record(*lines, ship=FEDERATION, turns=1, events="none", event="luge gates 2424-2426")
    )
    advice = advice_for(game, cut_short=True)
    assert advice.order == "route slip left"
    assert advice.expected == pytest.approx(0.5, abs=0.06)
    assert "rolls hold 50% of the time" in advice.reason


def test_its_path_and_its_reason_come_true():
    game = wardroom.new("olympics", ships=["orion 0116 B"], puck="0315", storms=False, turns=1, seed=1)
    game.apply("Red", advice_for(game).order)
    advice = advice_for(game)
    game.apply("Red", advice.order)
    moves = [
        facts["hex"] for _, _, kind, facts, _ in game._state.log if kind == "move" and facts["unit"] == "Red"
    ]
    assert [int(each) for each in advice.path] == list(dict.fromkeys([116, *moves]))
    assert advice.expected == pytest.approx(game.scores["Red"], abs=0.2)
    assert len(events_of(game)) >= 2
    assert all(event.replace("-", " ") in advice.reason for event in events_of(game))


def test_cores_change_nothing_and_effort_is_kept_to():
    game = wardroom.new("olympics", ships=["orion 0116 B"], puck="0315", seed=1)
    advice = advice_for(game, 600_000)
    assert advice == advice_for(game, 600_000, threads=3)
    assert 500_000 < advice.positions < 630_000


def test_thinking_can_be_cancelled():
    game, asked = wardroom.new("olympics", ships=["orion"], seed=1), []
    with pytest.raises(Cancelled):
        advice_for(game, stop=lambda: asked.append(1) or len(asked) == 3)
    assert len(asked) == 3


@pytest.mark.parametrize(
    ("ships", "effort"),
    [(["orion"], 3000), (["kzinti", "gorn"], 3000), (["kzinti 1020 B", "gorn 2015 E"], 400_000)],
)
def test_the_seed_and_a_rivals_secrets_change_no_order(ships, effort):
    game, bot, rng = (
        wardroom.new("olympics", ships=ships, turns=2, tiebreak="shared", setup="free", seed=3),
        coach(effort),
        random.Random(0),
    )
    compared = 0
    for seat in positions(game, Red=bot, Blue=bots.make("olympics", "greedy")):
        if seat == "Red" and compared < 8:
            twin = twin_of(rng, game, seat)
            assert twin.record() != game.record()
            assert order_of(twin, seat, bot) == order_of(game, seat, bot)
            compared += 1
        if compared == 8:
            break
    assert compared >= 5


@pytest.mark.parametrize(("start", "means"), [("1012", "check"), ("1009", "auction")])
def test_it_takes_a_rivals_puck(start, means):
    lines = (
        "1.00 Red energy speed 16, tractor 5",
        "1.00 Blue energy speed 0, tractor 1",
        "1.01 Blue tractor puck",
    )
    ships = f"Red federation {start} A\nship: Blue federation 1007 D"
    game = wardroom.load(record(*lines, ship=ships, puck="1007", turns=1, tiebreak="shared", seed=1))
    kinds = {entry["kind"] for entry in played(game, Red=coach()).log()}
    assert means in kinds
    assert game.view()["units"]["puck"]["held_by"] != "Blue"


def test_its_advice_is_legal_in_any_position():
    """Random orders lead it into positions that it would never choose."""
    for seed in (2, 40, 88):
        rng = random.Random(seed)
        player = PLAYERS[("olympics", "olympics-contact", "olympics-fleet")[seed % 3]]
        game = wardroom.new("olympics", seed=seed, **player.options(rng, 2))
        while not game.over and game.view()["turn"] < 3:
            seat = game.waiting[0]
            view, legal = game.view(seat), game.legal(seat)
            game.apply(
                seat, rng.choice(legal) if rng.random() < 0.35 else advise(view, legal, effort=2000).order
            )
        assert game.view()["turn"] >= 2


def test_making_one_does_not_import_numba():
    script = "import sys, wardroom.bots as b; b.make('olympics', 'coach'); sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("effort", [0, -1, 10**12, 1.5, "3", True])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(wardroom.WardroomError, match="number of positions"):
        coach(effort)


def test_the_best_games_score_what_the_manual_says():
    manual = (ROOT / "docs/develop/coach.md").read_text("utf-8")
    claims = re.findall(r"\[(\d+)\]\(\.\./\.\./(examples/games/(.+?)\.game)\)", manual)
    assert len(claims) == 6
    for points, path, goal in claims:
        game = wardroom.load((ROOT / path).read_bytes())
        assert (game.over, game.standard) == (True, True)
        assert sum(goal in ("all-around", each) for each in events_of(game)) == int(points)
