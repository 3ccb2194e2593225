"""Several ships on one rink: placement, order of movement, firsts and ties, assists, and the ships' figures."""

import pytest

import wardroom
from support.skating import contact, refusal
from wardroom.olympics.board.hexes import EDGE, distance

STANDARD = {"setup": "standard", "puck": None}


def lots(*rolls):
    return [
        f"1.00 roll order {name} {roll}" for name, roll in zip(("Red", "Blue", "Green"), rolls, strict=False)
    ]


def speeds(*energy):
    return [
        f"1.00 {name} energy speed {each}"
        for name, each in zip(("Red", "Blue", "Green"), energy, strict=False)
    ]


def points(run):
    return [(each["event"], each["unit"]) for each in run.state()["points"]]


def test_1_2_ships_are_placed_in_random_order():
    games = [wardroom.new("olympics", ships=["orion"] * 3, seed=seed) for seed in range(20)]
    assert {tuple(game.waiting) for game in games} == {("Red",), ("Blue",), ("Green",)}


def test_1_2_twelve_hexes_from_those_already_placed():
    first = "0.00 roll order Red 1", "0.00 roll order Blue 2", "0.00 Red place 0110 B"
    assert contact("orion, orion", *first, "0.00 Blue place 0122 B", **STANDARD).hexes() == "0110 0122"
    with pytest.raises(wardroom.RecordError, match="at least 12"):
        contact("orion, orion", *first, "0.00 Blue place 0121 B", **STANDARD)


def test_1_2_the_distance_drops_until_some_hex_is_left():
    placed = [112, 1201, 3101, 4212, 4229, 2030, 130]
    game = wardroom.new("olympics", ships=[*(f"orion {at:04} A" for at in placed), "orion"], seed=1)
    room = {at: min(distance(at, other) for other in placed) for at in EDGE}
    allowed = {int(order.split()[1]) for order in game.legal("Pink")}
    assert max(room.values()) == 11
    assert allowed == {at for at, hexes in room.items() if hexes == 11}


def test_1_2_two_ship_solitaire_has_no_distance_and_places_its_puck():
    run = contact("orion 0110 B, orion 0110 B seat Red", "1.01", setup="standard", puck="0213")
    assert (run.hexes(), run.puck()["hex"], run.game.seats) == ("0110 0110", "0213", ("Red",))


def test_8_1_with_rivals_the_dice_place_the_puck():
    ships = "orion 0110 B, orion 4210 F"
    assert contact(ships, "0.00 roll place puck 3 5", "1.01", **STANDARD).puck()["hex"] == "1820"
    with pytest.raises(wardroom.RecordError, match="Only in solitaire"):
        contact("orion, orion 4210 F", "0.00 Red place 0110 B puck 0213", **STANDARD)


@pytest.mark.parametrize(
    ("types", "lines", "order"),
    [
        ("orion klingon federation", speeds(1, 2, 3), "Red Blue Green"),
        ("orion klingon federation", speeds(1, 1, 1), "Green Blue Red"),
        ("orion orion orion", [*speeds(1, 1, 1), *lots(4, 6, 1)], "Green Red Blue"),
        ("orion orion orion", [*speeds(1, 1, 1), *lots("3 5", "3 2", 6)], "Blue Red Green"),
    ],
    ids=["slower", "worse turn category", "lower die", "a tie is rolled again"],
)
def test_2_2_order_of_movement(types, lines, order):
    run = contact(", ".join(f"{each} 2620 A" for each in types.split()), *lines, "1.32")
    assert [unit for unit, impulse in run.facts("move", "unit", "impulse") if impulse == 32] == order.split()


def test_a_plotted_change_of_speed_is_announced_one_impulse_ahead_and_no_sooner():
    run = contact("orion 2620 A, orion 2820 A", "1.00 Blue energy speed 8, speed 16 from 9", "1.09")
    blue = [run.unit("Blue", moment) for moment in ("1.07", "1.08", "1.09")]
    assert [(each["speed"], each["next_speed"]) for each in blue] == [(8, None), (8, 16), (16, None)]
    assert run.when("speed-change") == ["1.08"]


@pytest.mark.parametrize(("rolls", "first"), [((1, 2), "Red"), ((2, 1), "Blue")])
def test_7_3_of_two_that_finish_in_one_impulse_the_first_to_move_scores(rolls, first):
    """With every other move a slip, each zigzags due east."""
    zigzag = ["slip right", "ahead"] * 13
    routes = [f"1.02 {name} route ahead, {', '.join(zigzag)}, ahead" for name in ("Red", "Blue")]
    run = contact("orion 0515 B, orion 0515 B", *speeds(31, 31), *lots(*rolls), *routes, "1.29")
    assert (run.hexes(), points(run)) == ("3314 3314", [("bobsled", first)])


@pytest.mark.parametrize(
    ("red", "blue", "winner"),
    [
        (["1.05 Red het D"], ["1.04 Blue het D"], "Blue"),
        (["1.05 Red het D", "1.30 Red tac left"], ["1.04 Blue het D"], "Red"),
    ],
    ids=["a tie goes to the earlier last change", "most wins"],
)
def test_7_5_figure_skating(red, blue, winner):
    lines = *speeds("0, het 1, tac 1", "0, het 1"), *red, *blue, "1.32"
    assert points(contact("orion 0228 A, orion 0428 A", *lines, ice="off")) == [("figure-skating", winner)]


@pytest.mark.parametrize(("red", "blue", "winner"), [(12, 16, "Blue"), (16, 12, "Red"), (9, 8, "Red")])
def test_7_6_ski_jumping_a_tie_goes_to_the_earlier_last_loss(red, blue, winner):
    run = contact("orion 2620 A, orion 2620 A", *speeds(red, blue), "1.32", snow="2618")
    assert points(run) == [("ski-jumping", winner)]


def test_7_4_the_last_ship_to_touch_the_puck_scores_and_a_rival_gets_no_assist():
    lines = (
        *speeds(16, 0),
        "1.02 Red bump B 0",
        "1.03 Blue tractor puck",
        "2.00 Blue energy speed 8, tractor 1",
        "2.04",
    )
    (point,) = contact("orion 1007 B, orion 1108 B", *lines, puck="1107").state()["points"]
    assert (point["seat"], point["assist"]) == ("Blue", None)


@pytest.mark.parametrize("between", [(), ("1.03 Green tractor puck", "1.03 Green release puck A 0")])
def test_7_4_the_previous_ship_of_the_same_seat_is_credited_with_an_assist(between):
    passing = "1.01 Blue tractor puck", "1.02 Blue release puck A 0", *between
    ships = "orion 1007 B, orion 1108 A seat Red, orion 1106 A"
    run = contact(ships, *speeds(8), *passing, "1.04 Red bump B 8", "1.08", puck="1107")
    assert [(each["unit"], each["assist"]) for each in run.state()["points"]] == [("Red", "Blue")]
    assert run.state()["scores"] == {"Red": 1, "Green": 0}


def test_a_held_puck_cannot_be_bumped():
    lines = *speeds(16), "1.01 Blue tractor puck", "1.02 Red bump A 5"
    assert "lies loose" in refusal("orion 2220 A, orion 2218 A", *lines, puck="2219")


@pytest.mark.parametrize(
    ("ship", "figures", "power", "weapons"),
    [
        (
            "klingon",
            ("B", 5, 47),
            (30, 5, 4, 3),
            {"disruptor": 4, "phaser-1": 5, "phaser-2": 4, "rack-b": 2, "anti-drone": 1},
        ),
        (
            "kzinti",
            ("C", 5, 44),
            (30, 3, 5, 5),
            {"disruptor": 4, "phaser-1": 4, "phaser-3": 8, "rack-b": 2, "rack-c": 2},
        ),
    ],
)
def test_11_the_klingon_and_the_kzinti(ship, figures, power, weapons):
    sheet = wardroom.new("olympics", ships=[ship]).view()["sheets"][ship]

    def boxes(field, ending):
        return sum(each["boxes"] for each in sheet["systems"] if each.get(field, "").endswith(ending))

    assert (sheet["shields"], sheet["move_cost"]) == ([30, 30, 24, 24, 24, 30], "1")
    assert (sheet["turn_category"], sheet["breakdown"], sheet["crew"]) == figures
    assert tuple(boxes("id", each) for each in ("warp", "impulse", "reactor", "battery")) == power
    assert {kind: boxes("kind", kind) for kind in weapons} == weapons
    assert boxes("group", "weapons") == sum(weapons.values())
