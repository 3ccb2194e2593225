"""Direct fire: arcs, the shield that is hit, lock-on, energy, the delay, and volleys.

Red is in 2220. From there 2219 is A, 2320 B, 2321 C, 2221 D, 2121 E and 2120 F.
"""

import pytest

from support.skating import contact, refusal
from wardroom.olympics.fleet.sheets import sheet
from wardroom.olympics.weapons.base import Gun

FACE_OFF = "federation 2220 A, orion 2218 D"
DOWN = (0,) * 6
# A hex on every row and shield boundary around 2220, by its bearing from A.
RING = dict(
    zip(
        range(0, 360, 30),
        (2218, 2319, 2419, 2420, 2421, 2322, 2222, 2122, 2021, 2020, 2019, 2119),
        strict=True,
    )
)


def shield_hit(ships, *lines, moment="1.02", worn=None):
    """The shield of Blue's that a turret phaser of Red's hits."""
    shot = f"{moment} Red fire turret-phaser 1 at Blue", f"{moment} roll fire Red 1"
    return contact(ships, *lines, *shot, worn=worn).log("fire")[0]["shield"]


@pytest.mark.parametrize(
    ("ship", "mount", "bearings"),
    [
        ("federation", "photon", {300, 330, 0, 30, 60}),
        ("federation", "forward-phaser", {270, 300, 330, 0, 30, 60, 90}),
        ("federation", "left-phaser", {180, 240, 270, 300, 330, 0}),
        ("federation", "right-phaser", {0, 30, 60, 90, 120, 180}),
        ("federation", "turret-phaser", set(RING)),
        ("orion", "rear-phaser", {120, 150, 180, 210, 240}),
        ("orion", "left-mount", {180, 210, 240, 270, 300, 330, 0}),
        ("klingon", "boom-phaser", set(RING) - {150, 210}),
        ("klingon", "left-wing-phaser", {240, 270, 300, 330, 0, 60, 120, 150, 180}),
        ("klingon", "right-wing-phaser", {0, 30, 60, 90, 120, 180, 210, 240, 300}),
        ("klingon", "left-waist-phaser", {180, 210, 240, 270, 300}),
        ("kzinti", "right-disruptor", {300, 330, 0, 30, 60, 90, 120}),
        ("kzinti", "right-rear-phaser", {60, 90, 120, 150, 180}),
    ],
)
def test_arcs_include_their_edges(ship, mount, bearings):
    for bearing, at in RING.items():
        attempt = f"{ship} 2220 A, orion {at} A", f"1.01 Red fire {mount} 1 at Blue"
        if bearing in bearings:
            assert len(contact(*attempt).log("fire")) == 1
        else:
            assert "outside its arc" in refusal(*attempt)


def test_arcs_turn_with_the_ship():
    assert contact("federation 2220 D, orion 2222 A", "1.01 Red fire photon 1 at Blue").log("fire")
    assert "arc" in refusal("federation 2220 D, orion 2218 A", "1.01 Red fire photon 1 at Blue")


@pytest.mark.parametrize(("facing", "shield"), list(zip("ABCDEF", (4, 3, 2, 1, 6, 5), strict=True)))
def test_the_line_between_centres_picks_the_shield(facing, shield):
    assert shield_hit(f"federation 2220 A, orion 2315 {facing}") == shield


@pytest.mark.parametrize(
    ("red", "blue", "shield"),
    [(0, 8, 2), (8, 0, 1), (4, 8, 2), (8, 4, 1)],
    ids=["only the target moves", "only the firer", "the target first", "the firer first"],
)
def test_on_a_boundary_whoever_moves_next_is_imagined_one_hex_on(red, blue, shield):
    """Red lies on Blue's line between shields 1 and 2, and both face A."""
    speeds = f"1.00 Red energy speed {red}", f"1.00 Blue energy speed {blue}"
    assert shield_hit("federation 2319 A, orion 2220 A", *speeds) == shield


def test_on_a_boundary_both_are_imagined_if_they_move_together():
    """Blue goes to 2219 and Red to 2218, dead ahead of it. Moving Blue alone would show shield 2."""
    speeds = "1.00 Red energy speed 8", "1.00 Blue energy speed 8"
    assert shield_hit("federation 2319 F, orion 2220 A", *speeds) == 1


@pytest.mark.parametrize(("front", "shield"), [(30, 1), (29, 2)])
def test_on_a_boundary_that_stays_tied_the_stronger_shield_is_hit(front, shield):
    worn = {"Blue": {"shields": (front, 30, 24, 24, 24, 30)}}
    assert shield_hit("federation 2319 A, orion 2220 A", worn=worn) == shield


def test_a_dropped_shield_is_never_the_stronger():
    assert shield_hit("federation 2319 A, orion 2220 A", worn={"Blue": {"dropped": (9, 0, 0, 0, 0, 0)}}) == 2


def exchange(ships, red, blue, moment):
    """The shields that Red and Blue show each other."""
    lines = f"1.00 Red energy speed {red}", f"1.00 Blue energy speed {blue}"
    shots = [
        line
        for name, other in (("Red", "Blue"), ("Blue", "Red"))
        for line in (f"{moment} {name} fire turret-phaser 1 at {other}", f"{moment} roll fire {name} 6")
    ]
    run = contact(ships, *lines, "1.00 roll order Red 1", "1.00 roll order Blue 2", *shots)
    assert len(set(run.hexes().split())) == 1
    return dict(run.facts("fire", "target", "shield"))


def test_same_hex_combat_example_18_both_enter_together():
    assert exchange("federation 1011 A, federation 1111 F", 8, 8, "1.04") == {"Red": 2, "Blue": 6}


def test_same_hex_the_later_arrival_is_put_back():
    assert exchange("federation 1010 A, federation 1111 F", 0, 8, "1.04") == {"Red": 3, "Blue": 1}


def test_same_hex_in_one_impulse_the_slower_ship_is_first_in():
    assert exchange("federation 1011 A, federation 1111 F", 9, 8, "1.04") == {"Red": 1, "Blue": 5}


@pytest.mark.parametrize("speed", [0, 8])
def test_same_hex_ships_side_by_side_are_not_each_behind_the_other(speed):
    assert exchange("federation 1011 A, federation 1011 A", speed, speed, "1.04") == {"Red": 4, "Blue": 1}


def test_combat_example_9_no_lock_on_doubles_the_range_and_the_scanner_adds():
    """Effective range 9 is the first at which a phaser-1 does 3 on a 1."""
    worn = {"Red": {"sensor": 4, "scanner": 3}}
    shot = "1.01 Red fire phaser-1 1 at Blue", "1.01 roll fire Red 1"
    runs = [
        contact("federation 2220 A, orion 2217 D", f"1.00 roll lock Red {die}", *shot, worn=worn)
        for die in (6, 5)
    ]
    assert [(run.ship()["lock_on"], run.log("fire")[0]["amount"]) for run in runs] == [(False, 3), (True, 4)]


def test_a_disruptor_hits_by_effective_range_and_damages_by_true_range():
    armed = "1.00 Red energy arm disruptor 2"
    lines = "1.00 roll lock Red 6", "1.01 Red fire disruptor 2 at Blue", "1.01 roll fire Red 4 5"
    run = contact("klingon 2220 A, orion 2218 D", armed, *lines, worn={"Red": {"sensor": 4, "scanner": 3}})
    assert run.facts("fire", "amount") == [(4,)]


def test_nothing_fires_without_fire_control_or_in_a_tumble_or_after_a_breakdown():
    shot = "Red fire turret-phaser 1 at Blue"
    assert "fire control" in refusal(FACE_OFF, "1.00 Red energy fire control off", f"1.01 {shot}")
    assert "tumbling" in refusal(FACE_OFF, "1.00 Red energy speed 16", "1.02 Red tumble", f"1.03 {shot}")
    broken = "1.00 Red energy het 1", "1.02 Red het B", "1.02 roll breakdown Red 6"
    settings = {"ice": "off", "worn": {"Red": {"het_bonuses": 0}}}
    assert "breakdown" in refusal(FACE_OFF, *broken, "1.02 roll damage Red 7 7", f"1.10 {shot}", **settings)
    assert contact(FACE_OFF, *broken, "1.02 roll damage Red 7 7", f"1.11 {shot}", **settings).log("fire")


def test_combat_example_11_two_phasers_at_range_five():
    run = contact(
        "federation 2220 A, orion 2215 D", "1.01 Red fire phaser-1 2 at Blue", "1.01 roll fire Red 5 6"
    )
    assert (run.unit("Blue")["shields"][0], run.log("fire")[0]["dice"]) == (25, [5, 6])


def test_combat_example_6_the_capacitor_fires_each_phaser_once():
    guns = (Gun("turret-phaser"),) * 5 + (Gun("defence-phaser"),) * 11
    run = contact(FACE_OFF, "1.01", worn={"Red": {"guns": guns}})
    assert run.own["capacitor"] == "10 1/2"


def test_the_capacitor_starts_full_keeps_its_charge_and_takes_no_more_than_it_holds():
    lines = (
        "1.01 Red fire phaser-1 2 at Blue, phaser-1 1 at Blue low, phaser-3 1 at Blue",
        "1.01 roll fire Red 6 6 6 6",
    )
    assert contact(FACE_OFF, "1.01").own["capacitor"] == "9"
    assert contact(FACE_OFF, *lines, "2.01").own["capacitor"] == "6"
    assert contact(FACE_OFF, *lines, "2.00 Red energy capacitor 2").own["capacitor"] == "8"
    assert contact(FACE_OFF, *lines, "2.00 Red energy capacitor 7").own["capacitor"] == "9"


def test_batteries_fire_a_counted_phaser_when_the_capacitor_is_empty():
    worn = {"Red": {"capacitor_room": sheet("federation").capacitor_size(sheet("federation").guns)}}
    assert contact(FACE_OFF, "1.01 Red fire phaser-1 3 at Blue", worn=worn).own["batteries"] == "1"
    assert "lacks the energy" in refusal(FACE_OFF, "1.01 Red fire phaser-1 5 at Blue", worn=worn)
    assert "lacks the energy" in refusal(FACE_OFF, "1.01 Red fire phaser-1 all at Blue", worn=worn)


@pytest.mark.parametrize(
    ("first", "too_soon", "again"),
    [("1.29", "2.04", "2.05"), ("1.25", "1.32", "2.01"), ("1.01", "1.32", "2.01")],
)
def test_combat_example_8_once_a_turn_and_eight_impulses_apart(first, too_soon, again):
    ships, shot = "federation 2220 A, orion 2205 D", "Red fire turret-phaser 2 at Blue"
    assert "has fired" in refusal(ships, f"{first} {shot}", f"{too_soon} {shot}")
    assert contact(ships, f"{first} {shot}", f"{again} {shot}").when("fire") == [first, again]


def test_a_phaser_g_has_four_shots_a_turn_for_one_energy():
    ships = "orion 2220 A, orion 2210 D"
    lines = "1.01 Red fire phaser-g 3 at Blue", "1.02 Red fire phaser-g 1 at Blue"
    assert contact(ships, *lines).own["capacitor"] == "10"
    assert "has fired" in refusal(ships, *lines, "1.20 Red fire phaser-g 1 at Blue")


def test_fire_is_simultaneous_so_a_weapon_that_is_lost_still_fires():
    run = contact(
        "orion 2220 A, federation 2218 D",
        *("1.01 Red fire phaser-g 1 at Blue", "1.01 roll fire Red 6"),
        *("1.01 Blue fire photon 4 at Red", "1.01 roll fire Blue 1 1 1 1", "1.01 roll damage Blue 11"),
        "1.01 roll damage Red 7 7",
        worn={"Blue": {"shields": DOWN}},
    )
    assert (run.unit("Blue")["boxes"]["photon"], run.ship()["shields"][0], run.ship()["internals"]) == (
        3,
        0,
        2,
    )


def test_reserve_power_stops_damage_once_it_is_known():
    lines = "1.01 Red fire photon 2 at Blue", "1.01 roll fire Red 1 1", "1.01 Blue reinforce 4"
    run = contact(FACE_OFF, "1.00 Blue energy reinforce 1=1", *lines)
    assert (run.unit("Blue")["shields"][0], run.secrets("Blue")["batteries"], run.log("check")) == (
        19,
        "0",
        [],
    )


def internals(rolls, *lines, blue="2218"):
    """What a Federation cruiser in 2220 loses, with its shields down, to as many single points as `rolls`."""
    count = len(rolls.split())
    shot = f"1.01 Blue fire phaser-3 {count} at Red", "1.01 roll fire Blue" + " 6" * count
    worn = {"Red": {"shields": DOWN}, "Blue": {"guns": (Gun("defence-phaser"),) * count}}
    ships = f"federation 2220 A, federation {blue} D"
    return contact(ships, *lines, *shot, f"1.01 roll damage Red {rolls}", worn=worn)


def test_two_ships_firing_through_one_shield_make_one_volley():
    """The bridge is a cell that scores once a volley."""
    shots = [f"1.01 {name} fire phaser-3 1 at Red\n1.01 roll fire {name} 6" for name in ("Blue", "Green")]
    lines, worn = (*shots, "1.01 roll damage Red 2 2"), {"Red": {"shields": DOWN}}
    together = contact("federation 2220 A, federation 2218 D, federation 2218 D", *lines, worn=worn)
    apart = contact("federation 2220 A, federation 2218 D, federation 2222 D", *lines, worn=worn)
    assert together.lost_boxes() == {"bridge": 1, "flag-bridge": 1}
    assert apart.lost_boxes() == {"bridge": 2}


def test_the_owner_gives_up_weak_phasers_first_but_one_in_three_is_the_best():
    run = internals("4 10 3")
    assert (run.lost_boxes(), run.own["capacitor"]) == ({"defence-phaser": 2, "forward-phaser": 1}, "7")


def test_a_best_phaser_given_up_early_covers_its_three():
    lines = "1.00 Red energy lose forward-phaser phaser-3"
    assert internals("4 10 3", lines).lost_boxes() == {"forward-phaser": 2, "defence-phaser": 1}


def test_combat_example_17_the_list_cannot_give_up_a_phaser_that_does_not_bear():
    lines = "1.00 Red energy lose left-phaser right-phaser"
    assert internals("4", lines, blue="2419").lost_boxes() == {"right-phaser": 1}
    assert internals("4", lines, blue="2019").lost_boxes() == {"left-phaser": 1}


def test_the_list_names_only_what_the_ship_has():
    assert "no `disruptor` to lose" in refusal(FACE_OFF, "1.00 Red energy lose disruptor")
