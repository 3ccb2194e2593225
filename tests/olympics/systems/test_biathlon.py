"""Rule 7.7. The event's figures are read from the course, so that tuning them changes no test."""

import pytest

import wardroom
from support.skating import Run, contact, play, record, refusal
from wardroom.core.replay import follow
from wardroom.olympics.board.hexes import EDGE, label, neighbour, read_hex, run_from
from wardroom.olympics.events.course import biathlon

EVENT = biathlon()
ON = {"biathlon": "on"}


def range_with(ships, damage):
    """The target is about to pass through 2620, and each ship has done `damage` to it."""
    game = wardroom.load(record(*(f"ship: {each}" for each in ships), ship=None, **ON))
    follow(game, "1.00")
    target = game._state.seekers["target"]
    target.hex, target.facing = 2621, 0
    game._state.tallies |= {(EVENT.id, name): amount for name, amount in damage.items()}
    return game


def shot(name, die):
    """At range 0, a phaser-1 does 9 on a 1 and 4 on a 6."""
    return f"1.01 {name} fire phaser-1 1 at target\n1.01 roll fire {name} {die}\n"


@pytest.mark.parametrize("seed", range(4))
def test_each_turn_one_crosses_from_wall_to_wall_at_speed_32(seed):
    run = play("2.01", seed=seed, snow="2115 1208 3020", **ON)
    first = run.log("target")[0]
    start, way = read_hex(first["hex"]), "ABCDEF".index(first["facing"])
    hexes = run_from(start, way)
    assert (run.when("target"), start in EDGE, hexes[1]) == (["1.00", "2.00"], True, neighbour(start, way))
    assert EVENT.shortest_run <= len(hexes) <= 32
    moves = [(each["impulse"], each["hex"]) for each in run.log("move") if each["turn"] == 1]
    assert moves == list(enumerate(map(label, hexes[1:]), 1))
    assert (run.when("seeker-gone"), run.points) == ([f"1.{len(hexes):02}"], [])


def test_it_is_off_unless_asked_for():
    assert play("1.01").log("target") == []


@pytest.mark.parametrize(("short", "points"), [(4, [("1.01", "biathlon")]), (5, [])])
def test_the_damage_adds_up(short, points):
    game = range_with(["federation 2620 A"], {"Red": EVENT.least - short})
    follow(game, shot("Red", 6))
    assert (Run(game).points, "target" in game.view()["units"]) == (points, not points)


def test_each_ship_has_its_own_total():
    game = range_with(["federation 2620 A"] * 2, dict.fromkeys(("Red", "Blue"), EVENT.least - 5))
    follow(game, shot("Red", 6) + shot("Blue", 6))
    assert Run(game).progress("biathlon")["counts"] == dict.fromkeys(("Red", "Blue"), EVENT.least - 1)
    assert Run(game).points == []


@pytest.mark.parametrize(("die", "winner"), [(1, "Blue"), (6, "Red")])
def test_in_one_impulse_the_higher_total_wins_and_then_the_first_mover(die, winner):
    game = range_with(
        ["federation 2620 A", "klingon 2620 A"], dict.fromkeys(("Blue", "Red"), EVENT.least - 1)
    )
    follow(game, shot("Red", 6) + shot("Blue", die))
    assert [each["unit"] for each in game.view()["points"]] == [winner]


@pytest.mark.parametrize(("die", "damage"), [(2, 8), (3, 0)])
def test_heavy_weapons_add_2_to_the_die(die, damage):
    game = range_with(["federation 2623 A"], {})
    follow(game, f"1.01 Red fire photon 1 at target\n1.01 roll fire Red {die}")
    assert Run(game).facts("fire", "amount") == [(damage,)]


@pytest.mark.parametrize(
    ("order", "words"), [("tractor target", "no beam can hold"), ("launch drone at target", "another ship")]
)
def test_beams_and_seekers_do_not_touch_it(order, words):
    with pytest.raises(wardroom.RecordError, match=words):
        follow(range_with(["klingon 2620 A"], {}), f"1.01 Red {order}")


def test_9_4_a_tie_break_has_none():
    assert contact("gorn 2620 A, gorn 0530 A", "2.01", turns=1, **ON).when("target") == ["1.00"]
    assert "no target on the rink" in refusal(
        "gorn 2620 A, gorn 0530 A", "2.01 Red fire all at target", turns=1, **ON
    )
