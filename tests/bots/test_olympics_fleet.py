"""`greedy` with every ship's weapons, against seekers, in the biathlon and under the scenario's settings."""

import json
from collections import Counter

import pytest
from typer.testing import CliRunner

import wardroom
from bots.test_olympics_greedy import GREEDY, kinds, order_of
from support.skating import record
from wardroom.bots.batch import play
from wardroom.bots.olympics.biathlon import Keenness
from wardroom.bots.olympics.greedy import Greedy
from wardroom.cli.main import app
from wardroom.olympics.fleet.sheets import sheet

PLASMA = {"plasma-s", "plasma-f"}
MAIN_WEAPONS = {
    "orion": {"phaser-1", "phaser-g"},
    "federation": {"photon"},
    "klingon": {"disruptor", "drone", "scatter-pack"},
    "kzinti": {"disruptor", "drone", "scatter-pack"},
    "gorn": PLASMA,
    "romulan-firehawk": PLASMA,
    "romulan-kr": PLASMA,
    "romulan-king-eagle": {"plasma-r", "plasma-f"},
    "tholian": {"disruptor", "web-caster"},
    "neo-tholian": {"disruptor", "web-caster"},
    "hydran": {"hellbore", "fusion", "fighter", "fighter-fusion"},
    "lyran": {"disruptor", "esg"},
    "ldr": {"disruptor", "esg"},
    "wyn-aux": {"drone"},
    "wyn-shark": {"disruptor", "drone"},
    "isc": {"ppd", "plasma-g"},
    "andromedan": {"tr-heavy", "tr-light", "displacement"},
    "seltorian": {"particle-cannon", "web-breaker"},
}


def face(red, blue, *lines, blue_says=(), **settings):
    """Blue gives each of `blue_says` as soon as it is legal, and otherwise goes straight."""
    settings = {"seed": 1, "turns": 1, "tiebreak": "shared", "storms": "off", "puck": "0101"} | settings
    game = wardroom.load(record(*lines, ship=f"Red {red}\nship: Blue {blue}", **settings))
    script = list(blue_says)
    while not game.over:
        if (seat := game.waiting[0]) == "Red":
            game.apply(seat, order_of(game, seat))
        else:
            is_due = script and script[0] in game.legal(seat)
            game.apply(seat, script.pop(0) if is_due else game.view(seat)["question"]["default"])
    return game


def used(game):
    """The weapons that the log shows at work, and what Red's orders launched."""
    fired = {each.get("weapon") for each in game.log() if each.get("unit", "").startswith("Red")}
    orders = [line.split()[2:] for line in game.record().splitlines() if line.split()[1:2] == ["Red"]]
    others = {"uim": "uim", "pulse": "ppd", "esg-hit": "esg"}
    return (
        fired
        | {words[1] for words in orders if words[0] == "launch"}
        | set(map(others.get, kinds(game, "Red")))
    )


@pytest.mark.parametrize("ship", MAIN_WEAPONS)
def test_it_uses_its_main_weapons_on_a_rival_that_comes_at_it(ship):
    mounted = Counter(sheet(ship).weapon_of(gun) for gun in sheet(ship).guns)
    arming = "".join(f", arm {kind.id} {guns}" for kind, guns in mounted.items() if kind.arming_modes)
    lines = f"1.00 Red energy speed 0{arming}", "1.00 Blue energy speed 12"
    game = face(f"{ship} 2624 A", "gorn 2612 D", *lines)
    assert MAIN_WEAPONS[ship] - used(game) == set()


@pytest.mark.parametrize("ship", MAIN_WEAPONS)
def test_it_shoots_down_a_drone_and_weakens_plasma(ship):
    lines = ["1.00 Red energy speed 0"]
    game = face(f"{ship} 2624 A", "wyn-shark 2612 D", *lines, blue_says=["launch drone at Red"])
    assert (kinds(game, "Blue")["launch"], kinds(game)["seeker-hit"]) == (1, 0)
    game = face(f"{ship} 2624 A", "gorn 2614 D", *lines, blue_says=["launch plasma-s at Red"])
    (hit,) = (each for each in game.log() if each["kind"] == "seeker-hit" and each["unit"] == "Blue.s1")
    assert hit["amount"] <= 30 - 4


def test_in_a_fight_it_overloads_by_uim():
    lines = ["1.00 Red energy speed 0", "1.00 Blue energy speed 0", "1.32"]
    game = face("klingon 2624 A", "gorn 2620 D", *lines, tiebreak="gloves", periods=4)
    assert "uim" in used(game)


def test_in_a_fight_it_stops_and_hides_behind_a_weasel():
    lines = ["1.00 Red energy speed 16, weasel 1", "1.00 Blue energy speed 0", "1.32"]
    says = ["launch plasma-s at Red"] * 2
    game = face("federation 2630 A", "gorn 2601 D", *lines, blue_says=says, tiebreak="gloves", periods=4)
    assert "weasel" in used(game)
    assert kinds(game)["weasel-hit"]


def test_in_a_fight_it_cloaks_while_its_plasma_reloads():
    lines = ["1.00 Red energy arm plasma-r 1", "1.00 Blue energy speed 0", "1.01 Red launch plasma-r at Blue"]
    lines += ["1.01 Red launch plasma-f at Blue"] * 2
    game = face("romulan-king-eagle 2630 A", "gorn 2601 D", *lines, tiebreak="gloves", periods=4)
    assert kinds(game, "Red")["cloaked"]


def test_chasing_the_target_brings_more_points_than_passing_it_and_ignoring_it_none():
    points = Counter()
    for keenness in Keenness:
        for seed in range(2):
            game = wardroom.new("olympics", ships=["federation"], biathlon=True, events=[], seed=seed)
            play(game, {"Red": Greedy(0, keenness)})
            points[keenness] += game.scores["Red"]
    assert 0 == points[Keenness.IGNORES] < points[Keenness.PASSES] < points[Keenness.CHASES]


@pytest.mark.parametrize(
    "options",
    [
        {"ships": ["stinger-2", "stinger-1", "shuttle"], "fighters_only": True},
        {"ships": ["seltorian"], "events": ["figure-skating"]},
        {"ships": ["andromedan", "isc"], "events": [], "own_events": ["luge gates 2010-2020"]},
        {"ships": ["tholian"], "events": [], "own_events": ["spin most facing-changes 2"]},
    ],
)
def test_it_scores_under_other_settings(options):
    game = wardroom.new("olympics", turns=2, tiebreak="shared", seed=1, **options)
    play(game, dict.fromkeys(game.seats, GREEDY))
    assert sum(game.scores.values()) >= 1


def test_with_no_events_it_goes_for_its_rival():
    game = face("federation 1010 C", "gorn 2420 A", events="none")
    assert kinds(game, "Red")["fire"]


def test_its_fighters_race_for_half_points_and_simulate_adds_them_up():
    flags = (
        "--ships hydran,gorn --bots greedy --craft-points half --events figure-skating --turns 2 --seeds 2"
    )
    result = CliRunner().invoke(app, ["simulate", "olympics", *flags.split(), "--tiebreak=shared", "--json"])
    totals = json.loads(result.stdout)
    points = [each for each in totals["games"][0]["points"] if each["seat"] == "Red"]
    assert {each["worth"] for each in points if each["unit"] != "Red"} == {0.5}
    assert totals["seats"][0]["score"]["value"] == sum(each["worth"] for each in points)
