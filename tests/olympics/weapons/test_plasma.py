"""Plasma torpedoes, which move on every impulse."""

import pytest

from support.skating import contact, refusal, stacked
from wardroom.olympics.damage.lost_guns import mount_guns

NEAR, FAR = "gorn 2220 A, federation 2215 D", "gorn 2230 A, federation 2201 D"
LAUNCH = "1.01 Red launch plasma-s at Blue"


def torpedoes(run):
    return [(each["title"], each["target"]) for each in run.own["seekers"].values()]


@pytest.mark.parametrize(("hexes", "damage"), [(5, 30), (10, 30), (11, 22), (16, 15), (25, 1)])
def test_it_strikes_with_the_warhead_for_the_hexes_flown(hexes, damage):
    run = contact(f"gorn 2230 A, federation 22{30 - hexes:02} D", LAUNCH, "1.27")
    assert (run.when("seeker-hit"), run.facts("damage", "shield", "amount")) == (
        [f"1.{1 + hexes:02}"],
        [(1, damage)],
    )


def test_it_fades_to_nothing():
    run = contact(FAR, "1.01 Red launch plasma-f at Blue", "1.17")
    assert (run.unit("Red.s1", "1.16")["warhead"], run.when("seeker-gone")) == (1, ["1.17"])


def test_movement_example_17_moves_lost_to_snow_count_as_flown_and_do_no_harm():
    run = contact("gorn 2222 A, federation 2219 D", LAUNCH, "1.14", snow=stacked("2219", 5))
    assert (run.when("seeker-hit"), run.facts("seeker-hit", "amount")) == (["1.14"], [(22,)])


def test_it_needs_lock_on_to_launch_and_then_guides_itself():
    assert "no lock-on" in refusal(NEAR, "1.00 Red energy fire control off", LAUNCH)
    run = contact(NEAR, "1.32 Red launch plasma-s at Blue", "2.00 Red energy fire control off", "2.05")
    assert run.facts("seeker-hit", "amount") == [(30,)]


@pytest.mark.parametrize(
    ("ship", "kind", "target", "facing"),
    [
        ("gorn", "s", "2215", "A"),
        ("gorn", "s", "1818", "F"),
        ("gorn", "s", "1822", "E"),
        ("gorn", "s", "2622", "C"),
        ("romulan-king-eagle", "r", "2618", "A"),
    ],
)
def test_a_swivel_launches_three_ways_and_an_r_straight_ahead(ship, kind, target, facing):
    run = contact(
        f"{ship} 2220 A, orion {target} A",
        f"1.00 Red energy arm plasma-{kind} 1",
        f"1.01 Red launch plasma-{kind} at Blue",
    )
    assert run.unit("Red.s1")["facing"] == facing


def test_the_target_must_be_in_the_tubes_arc():
    assert "outside its arc" in refusal("gorn 2220 A, orion 2225 A", LAUNCH)


def test_the_player_may_name_the_tube():
    armed = "1.00 Red energy arm plasma-s 1 enveloping"
    run = contact(FAR, armed, f"{LAUNCH} from right-plasma", f"{LAUNCH} from left-plasma")
    assert [title for title, _ in torpedoes(run)] == ["plasma-S", "enveloping plasma-S"]
    assert "no plasma-s ready in left-side-plasma" in refusal(FAR, f"{LAUNCH} from left-side-plasma")


def test_only_phasers_hurt_it_and_two_damage_take_one_off():
    shot = "1.04 Blue fire phaser-1 1 at Red.s1", "1.04 roll fire Blue 1"
    assert contact(NEAR, LAUNCH, *shot, "1.06").facts("seeker-hit", "amount") == [(30 - 7 // 2,)]
    assert "cannot fire at plasma" in refusal(NEAR, LAUNCH, "1.04 Blue fire photon 1 at Red.s1")
    assert "cannot tractor" in refusal(NEAR, LAUNCH, "1.04 Blue tractor Red.s1")


def test_5_4_each_pole_takes_one_off():
    run = contact("gorn 0618 A, orion 0610 D", LAUNCH, "1.09")
    assert run.facts("seeker-hit", "amount") == [(28,)]


def test_combat_example_13_an_enveloping_hit_of_22():
    """A plasma-S that has flown 16 hexes is 2 x 15, and general reinforcement takes 8."""
    lines = (
        "1.00 Red energy arm plasma-s 1 enveloping",
        "1.00 Blue energy reinforce general=16",
        LAUNCH,
        "1.17",
    )
    run = contact("gorn 2230 A, federation 2214 D", *lines)
    assert run.facts("damage", "shield", "amount") == [(1, 4), (2, 4), (3, 4), (4, 3), (5, 3), (6, 4)]


def test_an_enveloping_hit_comes_before_other_seekers_and_its_internals_are_one_volley():
    lines = "1.00 Red energy arm plasma-s 1 enveloping", f"{LAUNCH} from right-plasma", LAUNCH
    run = contact(
        NEAR, *lines, "1.06 roll damage Blue 2 2", worn={"Blue": {"shields": (40, 9, 9, 30, 30, 30)}}
    )
    assert run.facts("damage", "amount") == [(10,)] * 6 + [(30,)]
    assert [run.unit("Blue")["boxes"][each] for each in ("bridge", "flag-bridge")] == [1, 1]


def test_a_shotgun_throws_an_f_at_each_different_target():
    ships = f"{FAR}, orion 2202 D, orion 2203 D"
    armed, order = "1.00 Red energy arm plasma-s 1 shotgun", f"{LAUNCH} and Green"
    run = contact(ships, armed, order)
    assert (torpedoes(run), run.loads("left-plasma")) == (
        [("plasma-F", "Blue"), ("plasma-F", "Green")],
        ["empty"],
    )
    assert "only a shotgun load" in refusal(ships, order)
    assert "all different" in refusal(ships, armed, f"{LAUNCH} and Blue")


@pytest.mark.parametrize(
    ("ship", "kind", "most"), [("romulan-king-eagle", "r", 5), ("gorn", "s", 3), ("isc", "g", 2)]
)
def test_how_many_a_shotgun_gives(ship, kind, most):
    ships, armed = f"{ship} 2230 A, hydran-lm 2210 D", f"1.00 Red energy arm plasma-{kind} 1 shotgun"
    craft = [f"1.{1 + 2 * each:02} Blue launch fighter" for each in range(5)]
    targets = ["Blue", *(f"Blue.s{each}" for each in range(1, 6))]
    orders = [
        f"1.10 Red launch plasma-{kind} at {' and '.join(targets[:count])}" for count in (most, most + 1)
    ]
    assert len(torpedoes(contact(ships, armed, *craft, orders[0], budget=200))) == most
    assert "shotgun" in refusal(ships, armed, *craft, orders[1], budget=200)


def test_a_pseudo_torpedo_does_nothing_and_leaves_the_load():
    run = contact(NEAR, "1.00 Red energy arm plasma-s 1 enveloping", f"{LAUNCH} pseudo", "1.06")
    assert (run.log("damage"), run.loads("left-plasma")) == ([], ["enveloping"])
    assert (run.unit("Red.s1", "1.05")["warhead"], "pseudo" in run.log("seeker-gone")[0]["text"]) == (
        30,
        True,
    )


def test_each_tube_has_one_pseudo_torpedo_in_a_game():
    used = f"{LAUNCH} pseudo", f"{LAUNCH} pseudo", "1.02 Red launch plasma-s at Blue"
    assert "no pseudo-torpedo left" in refusal(FAR, *used, "2.01 Red launch plasma-s at Blue pseudo")


def test_a_big_tube_throws_a_quick_f_in_its_second_turn_for_two_batteries():
    lines = LAUNCH, "2.00 Red energy arm plasma-s 1"
    assert "second turn" in refusal(FAR, *lines, "2.01 Red launch plasma-s at Blue quick")
    run = contact(FAR, *lines, "3.01 Red launch plasma-s at Blue quick")
    assert (torpedoes(run), run.own["batteries"]) == ([("plasma-F", "Blue")], "2")
    assert run.loads("left-plasma") == ["empty"]


def test_a_bolt_does_half_of_a_plain_load_and_is_never_in_fire_all():
    lines = "1.01 Red fire plasma-s 2 at Blue", "1.01 roll fire Red 4 5"
    run = contact(NEAR, "1.00 Red energy arm plasma-s 2 enveloping", *lines)
    assert (run.facts("damage", "shield", "amount"), run.loads("left-plasma")) == ([(1, 15)], ["empty"])
    assert contact(NEAR, "1.01 Red fire all at Blue").loads("left-plasma") == ["armed"]


def test_a_bolt_in_the_same_hex_feeds_back_a_quarter():
    lines = "1.00 Red energy speed 31", "1.02 Red fire plasma-s 1 at Blue", "1.02 roll fire Red 1"
    assert contact("gorn 2220 A, orion 2219 D", *lines).facts("feedback", "amount") == [(7,)]


def test_a_d_rack_has_four_torpedoes_one_a_turn_and_no_pseudo():
    ships, order = "wyn-shark 2220 A with plasma-d phaser-1, orion 2201 D", "Red launch plasma-d at Blue"
    assert "no plasma-d ready" in refusal(ships, f"1.01 {order}", f"1.32 {order}")
    assert "no plasma-d ready" in refusal(ships, *(f"{turn}.01 {order}" for turn in range(1, 6)))
    assert "no pseudo" in refusal(ships, f"1.01 {order} pseudo")


def test_a_repaired_tube_brings_no_new_pseudo_torpedo():
    ship = contact(NEAR, "1.00").game._state.ships["Red"]
    mount = next(each.id for each in ship.sheet.systems.values() if each.kind == "plasma-s")
    mount_guns(ship, mount, 1)
    assert (ship.guns[-1].system, ship.guns[-1].spent, ship.guns[-1].stage) == (mount, 1, 0)
