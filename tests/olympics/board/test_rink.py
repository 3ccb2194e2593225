"""Sections 1, 2, 5 and 11: the rink, the sequence, the wall and poles, and the ships."""

import pytest

import wardroom
from support.skating import FEDERATION, FULL_SHIELDS, assert_refused, play, record


@pytest.mark.parametrize(
    ("start", "ends"),
    [("2515", "2514 2614 2615 2516 2415 2414"), ("2615", "2614 2715 2716 2616 2516 2515")],
)
def test_1_1_even_columns_sit_half_a_hex_lower(start, ends):
    runs = [play("1.00 Red energy speed 31", "1.02", ship=f"orion {start} {way}") for way in "ABCDEF"]
    assert [run.ship()["hex"] for run in runs] == ends.split()


@pytest.mark.parametrize("outside", ["4301", "0131", "0100", "0001"])
def test_1_1_the_rink_is_42_by_30(outside):
    assert_refused(f"ship: Red orion {outside} A", ship=None, rule="1.1", saying="0101 to 4230")


def test_1_1_movement_example_2_one_move_up():
    assert play("1.00 Red energy speed 31", "1.02", ship="orion 1012 A").place() == "1011 A"


def test_1_2_any_edge_hex_with_any_facing():
    places = [order.split()[1:] for order in wardroom.new("olympics", ships=["orion"]).legal("Red")]
    edge = {f"{c:02}{r:02}" for c in range(1, 43) for r in range(1, 31) if c in (1, 42) or r in (1, 30)}
    assert sorted(places) == sorted([at, facing] for at in edge for facing in "ABCDEF")


def test_1_2_a_place_order_comes_before_energy():
    assert play("0.00 Red place 4210 E", "1.01", ship="orion", setup=None).place() == "4210 E"


def test_1_2_a_start_away_from_the_wall_is_refused():
    words = ["cannot start in 0202", "column 01 or 42"]
    assert_refused("ship: Red orion 0202 A", ship=None, setup=None, rule="1.2", saying=words)
    assert_refused("0.00 Red place 0202 A", ship="orion", setup=None, rule="1.2", saying=words)


@pytest.mark.parametrize("maneuver", ["left", "slip left"])
def test_1_3_any_speed_with_both_modes_met_but_no_footing(maneuver):
    run = play("1.00 Red energy speed 31", f"1.02 Red {maneuver}", "1.02 roll ice Red 1")
    assert (run.ship()["hex"], run.ship()["speed"], run.when("ice")) == ("2530", 31, ["1.02"])


def test_1_3_batteries_start_full():
    assert play("1.01").own["batteries"] == "4"


@pytest.mark.parametrize(("shares", "specific", "general"), [("1=20", 20, 0), ("general=20", 0, 10)])
def test_1_4_twenty_free_points_of_reinforcement(shares, specific, general):
    # 8 of upkeep and 30 of movement take all of the cruiser's 38.
    own = play(f"1.00 Red energy speed 30, reinforce {shares}", "1.01", ship=FEDERATION).own
    assert (own["reinforcement"][0], own["general"], own["batteries"]) == (specific, general, "4")


def test_1_4_the_twenty_first_point_is_paid_for():
    assert play("1.00 Red energy speed 30, reinforce 1=21", "1.01", ship=FEDERATION).own["batteries"] == "3"


def test_1_4_the_free_points_buy_nothing_else():
    assert_refused("1.00 Red energy speed 30, tractor 5", ship=FEDERATION, rule="energy", saying="needs 43")


def test_1_4_what_is_not_allocated_is_lost():
    run = play("1.00 Red energy reinforce 1=5", "2.00 Red energy speed 0", "2.01")
    assert (run.own["reinforcement"], run.own["general"]) == ([0] * 6, 0)


def test_1_5_five_turns_and_damage_earns_nothing():
    run = play("1.00 Red energy speed 1", "5.32", ship="orion 2601 A")
    assert (run.state("5.31")["over"], run.game.over) == (False, True)
    assert (run.ship()["shields"][0], run.game.scores, run.game.winners) == (5, {"Red": 0}, ["Red"])
    assert_refused("6.01", rule="1.5", saying="5 turns")


def test_2_1_the_order_of_a_turn():
    run = play(
        "1.01 Red tractor puck",
        "2.00 Red energy speed 1, double left, tractor 3",
        "2.00 snow 0604",
        "2.00 Red rotate puck A",
        "2.32",
        "1.00 snow none",
        puck="2630",
        storms="on",
    )
    kinds = [entry["kind"] for entry in run.game.log("Red") if entry["turn"] == 2]
    steps = ["energy", "storm", "speed", "rotate", "move", "burn"]
    assert list(dict.fromkeys(kind for kind in kinds if kind in steps)) == steps


def test_2_1_energy_is_allocated_once_and_first():
    assert_refused("1.05 Red energy speed 4", rule="2.1", saying="on impulse 00")
    with pytest.raises(wardroom.IllegalOrder, match="allocate its energy first"):
        wardroom.load(record()).apply("Red", "left")


def test_2_1_energy_is_secret():
    game = play("1.00 Red energy speed 4, reinforce 1=7", "1.01").game
    assert game.view(None)["own"] == {}
    assert "energy" not in [entry["kind"] for entry in game.log(None)]


def test_2_2_movement_then_damage_then_tractors_however_the_lines_are_written():
    run = play("1.00 Red energy speed 31", "1.02 Red tractor puck", ship="orion 2501 B", puck="2902")
    kinds = [entry["kind"] for entry in run.game.log("Red") if entry["impulse"] == 2]
    assert kinds == ["move", "wall", "damage", "grab"]


def test_2_2_one_maneuver_an_impulse():
    lines = "1.00 Red energy speed 16", "1.04 Red left", "1.04 Red slip left"
    assert_refused(*lines, rule="2.2", saying="one an impulse")


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("2601 A", "2601"),
        ("2630 D", "2630"),
        ("2501 B", "2601"),
        ("2501 F", "2401"),
        ("2630 C", "2730"),
        ("2630 E", "2530"),
        ("0110 F", "0109"),
        ("0110 E", "0111"),
        ("4210 B", "4209"),
        ("4210 C", "4211"),
        ("0101 F", "0101"),
        ("4201 B", "4201"),
        ("0130 E", "0130"),
        ("4230 C", "4230"),
    ],
)
def test_5_1_and_5_2_a_rebound_costs_five_and_keeps_speed_and_facing(start, end):
    ship = play("1.00 Red energy speed 31", "1.02", ship=f"orion {start}").ship()
    assert (ship["hex"], ship["facing"], ship["speed"]) == (end, start[-1], 31)
    assert ship["shields"] == [25, 30, 24, 24, 24, 30]


def test_5_1_a_rebound_counts_as_the_move_attempted():
    lines = "1.00 Red energy speed 16", "1.04 Red slip right"
    ship = play(*lines, ship="orion 4220 A").ship()
    assert (ship["hex"], ship["shields"][1], ship["can_slip"], ship["footing"]) == ("4218", 25, False, False)
    run = play("1.00 Red energy speed 16", "1.04 Red right", "1.06", ship="orion 4220 A")
    assert [(run.ship(at)["turn_count"], run.ship(at)["footing"]) for at in ("1.04", "1.06")] == [
        (1, False),
        (2, True),
    ]


def test_5_2_staying_put_enters_no_hex():
    lines = "1.00 Red energy speed 31", "1.02 Red bump A 1"
    assert_refused(*lines, ship="orion 2601 A", puck="2601", rule="8.2", saying="enters the hex")


def test_5_3_a_puck_that_hits_the_wall_rebounds_and_is_lost():
    run = play("1.00 Red energy speed 31", "1.01 Red tractor puck", "1.09", ship="orion 2503 B", puck="2501")
    assert (run.puck()["hex"], run.puck("1.02")["held_by"], run.puck()["glide"]) == ("2601", None, None)


def test_5_3_a_carrier_that_hits_the_wall_tows_by_its_real_step():
    run = play("1.00 Red energy speed 31", "1.01 Red tractor puck", "1.02", ship="orion 4210 B", puck="4110")
    assert (run.ship()["hex"], run.puck()["hex"], run.puck()["held_by"]) == ("4209", "4109", "Red")


@pytest.mark.parametrize(
    ("start", "speed", "order", "shield"),
    [
        ("2020 A", "31", "ahead", 1),
        ("1920 A", "31", "right", 1),
        ("1920 A", "31", "slip right", 2),
        ("2120 A", "31", "slip left", 6),
        ("2018 A", "31 reverse", "ahead", 4),
    ],
)
def test_5_4_a_pole_does_two_to_the_shield_that_faces_it(start, speed, order, shield):
    ship = play(
        f"1.00 Red energy speed {speed}", f"1.02 Red {order}", ship=f"orion {start}", ice="off"
    ).ship()
    assert ship["hex"] == "2019"
    assert ship["shields"] == [full - 2 * (number == shield) for number, full in enumerate(FULL_SHIELDS, 1)]


@pytest.mark.parametrize(
    ("name", "figures", "boxes"),
    [
        (
            "orion",
            ("2/3", "A", 6, 2, 26, True),
            {"left-warp": 12, "right-warp": 12, "impulse": 3, "tractor": 4, "cargo": 6, "centre-hull": 6},
        ),
        (
            "federation",
            ("1", "D", 5, 1, 45, False),
            {"left-warp": 15, "right-warp": 15, "impulse": 4, "reactor": 4, "tractor": 3, "photon": 4},
        ),
    ],
)
def test_11_the_ships(name, figures, boxes):
    run = play("1.01", ship=f"{name} 2630 A")
    sheet = run.state()["sheets"][name]
    fields = "move_cost", "turn_category", "breakdown", "het_bonuses", "crew", "doubles"
    assert tuple(sheet[field] for field in fields) == figures
    assert sheet["shields"] == FULL_SHIELDS
    assert run.ship()["boxes"].items() >= (boxes | {"battery": 4}).items()
    assert sheet["sourced"]
    assert sheet["reconstructed"]


def test_11_the_records_of_1998():
    assert wardroom.games.definition("olympics").catalog({})["records_1998"] == {
        "all-around": 11,
        "bobsled": 3,
        "slalom": 4,
        "hockey": 5,
        "figure-skating": 5,
        "ski-jumping": 5,
    }
