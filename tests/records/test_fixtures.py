"""Records of format 1 must play the same for ever. Add fixtures; never change these."""

import pytest
from typer.testing import CliRunner

import wardroom
from records.samples import FIXTURES
from wardroom.cli.main import app

FINISHED, UNFINISHED = (FIXTURES / f"format-1-{state}.game" for state in ("finished", "unfinished"))
CONTACT = [FIXTURES / f"contact-1-{state}.game" for state in ("finished", "unfinished")]


def figures(unit, *names):
    return [unit[name] for name in names]


def points(view):
    return [(point["turn"], point["impulse"], point["event"]) for point in view["points"]]


@pytest.mark.parametrize("seed", ["seed: 1", "seed: 2", ""])
def test_the_finished_game_whatever_its_seed(seed):
    game = wardroom.load(FINISHED.read_text("utf-8").replace("seed: 1", seed))
    view = game.view()
    ship = view["units"]["Zoë"]
    assert (game.over, game.scores, game.winners) == (True, {"Zoë": 3}, ["Zoë"])
    assert points(view) == [(1, 15, "hockey"), (3, 32, "ski-jumping"), (4, 32, "figure-skating")]
    assert figures(ship, "hex", "facing", "speed", "internals", "crew") == ["4230", "C", 9, 16, 19]
    assert ship["shields"] == [0, 25, 14, 19, 14, 29]
    assert figures(ship["boxes"], "left-warp", "centre-hull", "cargo", "bridge") == [11, 0, 3, 0]
    assert figures(view["units"]["puck"], "hex", "held_by") == ["3730", None]


def test_the_unfinished_game_stops_at_its_open_decision():
    game = wardroom.load(UNFINISHED.read_bytes())
    view = game.view("Red")
    assert (game.over, game.waiting, view["question"]["name"]) == (False, ["Red"], "activity")
    assert (view["turn"], view["impulse"], points(view)) == (2, 10, [(1, 15, "hockey")])
    assert figures(view["units"]["Red"], "hex", "facing", "speed", "het_bonuses") == ["2315", "E", 20, 1]
    assert figures(view["units"]["puck"], "hex", "held_by") == ["2316", "Red"]
    game.apply("Red", "route ahead 6")
    assert game.view()["units"]["Red"]["speed"] == 14, "the secret change of speed was kept"


@pytest.mark.parametrize("seed", ["seed: 1", "seed: 2"])
def test_the_finished_contact_game_whatever_its_seed(seed):
    game = wardroom.load(CONTACT[0].read_text("utf-8").replace("seed: 1", seed))
    view = game.view()
    assert (game.scores, game.winners) == ({"Zoë": 1, "Red": 0, "Green": 0}, ["Zoë"])
    assert points(view) == [(1, 32, "figure-skating")]
    assert figures(view["units"]["Zoë"], "hex", "shields", "internals") == [
        "1418",
        [30, 10, 24, 24, 12, 30],
        3,
    ]
    assert [view["units"][name]["hex"] for name in ("Red", "Blue", "Green", "puck")] == [
        "2628",
        "3215",
        "1008",
        "2618",
    ]


def test_the_unfinished_contact_game_keeps_its_plans_and_why_a_player_was_woken():
    game = wardroom.load(CONTACT[1].read_bytes())
    view = game.view("Red")
    assert (game.waiting, view["question"]["name"]) == (["Red"], "reserve")
    assert view["plans"]["Red"] == {
        "orders": "orders wake hit, fire disruptor within 3 at Zoë, bid 2, defend",
        "route": "route coast",
    }
    assert view["own"]["Red"]["woken"] == ["You have been hit for 8."]
    assert (view["units"]["puck"]["held_by"], view["units"]["Red.s1"]["target"]) == ("Zoë", "Zoë")


@pytest.mark.parametrize("path", [FINISHED, UNFINISHED, *CONTACT], ids=lambda path: path.stem)
def test_it_is_saved_again_as_it_was(path):
    assert wardroom.load(path.read_bytes()).record() == path.read_text("utf-8")


def test_the_online_game_ends_by_resigning_and_its_dice_check_out():
    path = FIXTURES / "online-1-resigned.game"
    assert wardroom.load(path.read_bytes()).winners == ["Red"]
    assert CliRunner().invoke(app, ["verify", str(path)]).exit_code == 0
