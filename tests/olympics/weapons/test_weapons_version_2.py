"""Starting loads, free overloads, hard targets, a ship's own web and fighters' fusion, in both versions."""

import pytest

from support.skating import both_versions, contact, cost, refusal
from wardroom.games import definition
from wardroom.olympics.combat.gunnery import aim_at
from wardroom.olympics.weapons.base import Gun
from wardroom.olympics.weapons.catalog import kinds, weapon

FEDERATION = "federation 2220 A, orion 2217 D"


def test_only_these_weapons_start_otherwise_than_in_version_1():
    states = {
        kind: [weapon(kind, rules).state(weapon(kind, rules).starting(Gun(kind))) for rules in (1, 2)]
        for kind in kinds()
    }
    assert {kind: second for kind, (first, second) in states.items() if first != second} == {
        **dict.fromkeys(["disruptor", "fusion", "web-breaker", "web-caster", "snare"], "empty"),
        "plasma-r": "arming, turn 2 of 3",
    }


def test_a_plasma_r_is_finished_on_turn_1_for_its_last_turns_price():
    ship = "romulan-king-eagle 2220 A"
    assert cost("1.00 Red energy arm plasma-r 1", ship=ship) == 4 + 5
    assert "not armed" in refusal(f"{ship}, orion 2217 D", "1.01 Red launch plasma-r at Blue")


@pytest.mark.parametrize(
    ("arming", "first", "second"),
    [
        ("4 overload", 4 * (1 + 4), 4 * (1.5 + 2)),
        ("2 overload", 2 + 2 * (1 + 4), 2 + 2 * 2),
        ("3 overload", 1 + 3 * (1 + 4), 1 + 3 * 1.75 + 4),
        ("4 overload=2", 4 * (1 + 2), 4 * 1.5),
        ("3 overload=1, arm photon 1 overload", 3 * 2 + 5, 3 * 1.25 + 2),
    ],
)
def test_the_federations_overloads_draw_on_free_points_first(arming, first, second):
    line = f"1.00 Red energy arm photon {arming}"
    assert [cost(line, ship="federation 2220 A", rules=rules) - 4 for rules in (1, 2)] == [first, second]


def test_the_free_points_are_the_federations_and_for_turn_1_only():
    assert cost("2.00 Red energy arm photon 4 overload", ship="federation 2220 A") == 4 + 20
    assert cost("1.00 Red energy arm photon 2 overload", ship="wyn-shark 2220 A with photon photon") == 4 + 10
    run = contact(FEDERATION, "1.00 Red energy arm photon 3 overload", "1.01")
    assert run.loads("photon") == ["armed", *["overloaded to 16"] * 3]


@both_versions
def test_the_energy_form_tells_of_the_free_points(rules):
    view = contact(FEDERATION, rules=rules).game.view("Red")
    form = {"arm": [{"weapon": "photon", "number": 1, "mode": "overload"}]}
    words = definition("olympics").previews["energy"](view, {"form": form})["words"]
    assert ("On turn 1 alone, 8 points of photon overload are free. This uses 4." in words) == (rules == 2)


def shifts(run, target="Blue"):
    rink = run.game._state
    aim = aim_at(rink, rink.ships["Red"], rink.ship_or_seeker(target))
    return aim.shift, aim.heavy_shift


@both_versions
@pytest.mark.parametrize(
    ("craft", "hexes", "shift"),
    [
        *[("stinger-2", hexes, shift) for hexes, shift in [(9, 0), (10, 1), (19, 1), (20, 2)]],
        *[("shuttle", hexes, shift) for hexes, shift in [(11, 0), (12, 1), (24, 1), (25, 2)]],
    ],
)
def test_a_far_craft_shifts_the_die(rules, craft, hexes, shift):
    run = contact(f"stinger-1 2230 A, {craft} 22{30 - hexes:02} D", "1.01", rules=rules)
    assert shifts(run) == {1: (0, 0), 2: (shift, shift)}[rules]


@both_versions
@pytest.mark.parametrize(("hexes", "expected"), [(9, (0, 2)), (10, (1, 2)), (20, (2, 2))])
def test_jamming_adds_up_before_its_root_is_taken(rules, hexes, expected):
    ships = f"federation 2230 A, klingon 22{30 - hexes:02} D"
    run = contact(ships, "1.01 Blue launch drone at Red", "1.01 Red fire phaser-1 1 at Blue.s1", rules=rules)
    assert ("adding" in run.log("fire")[0]["text"]) == (rules == 2 and hexes >= 10)
    aimed = contact(ships, "1.01 Blue launch drone at Red", "1.01 waiting fire Red Blue", rules=rules)
    assert shifts(aimed, "Blue.s1") == {1: (0, 2), 2: expected}[rules]


TUMBLE = "1.00 Blue energy speed 8", "1.04 Blue tumble"


@both_versions
def test_a_tumbling_ship_is_harder_to_hit(rules):
    lines = *TUMBLE, "1.05 Red fire photon 1 at Blue", "1.05 roll fire Red 4"
    assert contact(FEDERATION, *lines, rules=rules).facts("fire", "amount") == [({1: 8, 2: 0}[rules],)]


@both_versions
def test_a_tumbling_ship_guides_no_seeker(rules):
    run = contact(
        "federation 2230 A, klingon 2210 D", "1.01 Blue launch drone at Red", *TUMBLE, "1.06", rules=rules
    )
    assert ("Blue.s1" in run.state()["units"]) == (rules == 1)


WEB = (
    "1.00 Red energy arm web-caster 1, arm disruptor 1, tractor 3, transporters 1",
    "1.01 Red fire web-caster 1 at 2218",
)
BEHIND_WEB = "tholian 2220 A, federation 2217 D"


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("fire disruptor 1 at Blue", "only phasers fire through"),
        ("tractor Blue", "snow or web"),
        ("raid photon on Blue", "snow or web"),
    ],
)
def test_a_ships_own_web_stops_its_heavy_weapons_beams_and_transporters(order, words):
    lines = *WEB, "1.06 Red drop shield 1", f"1.06 Red {order}"
    assert words in refusal(BEHIND_WEB, *lines)
    assert f"Red {order}" in contact(BEHIND_WEB, *lines, rules=1).game.record()


@both_versions
def test_a_ships_own_web_breaks_its_hold_on_the_puck_as_it_hardens(rules):
    run = contact(
        "tholian 2220 A, orion 0505 A", *WEB, "1.01 Red tractor puck", "1.05", puck="2217", rules=rules
    )
    assert run.puck()["held_by"] == {1: "Red", 2: None}[rules]


@both_versions
@pytest.mark.parametrize(("web", "damage"), [("2219", 5), ("2217", 3), ("2219 a=4", 2), ("2215", 5)])
def test_a_phaser_loses_a_point_for_each_hex_before_the_farthest_of_its_own_web(rules, web, damage):
    lines = (
        WEB[0],
        f"1.01 Red fire web-caster 1 at {web}",
        "1.06 Red fire phaser-1 1 at Blue",
        "1.06 roll fire Red 1",
    )
    run = contact("tholian 2220 A, federation 2215 D", *lines, rules=rules)
    assert run.facts("fire", "amount") == [({1: 5, 2: damage}[rules],)]


def test_the_legal_list_holds_only_phasers_through_a_ships_own_web():
    game = contact(BEHIND_WEB, *WEB, "1.06 waiting fire Red Blue").game
    assert {order.split()[1] for order in game.legal("Red") if "Blue" in order} == {"all", "phaser-1"}


@both_versions
@pytest.mark.parametrize(("hexes", "left"), [(2, 1), (3, 0)])
def test_a_fighters_fusion_beam_takes_both_charges_beyond_2_hexes(rules, hexes, left):
    run = contact(
        f"stinger-2 2220 A, stinger-2 22{20 - hexes} D",
        "1.01 Red fire fusion 2 at Blue",
        "1.01 roll fire Red 6 6",
        rules=rules,
    )
    assert [gun["rounds"] for gun in run.own["guns"] if gun["system"] == "fusion"] == [
        {1: 1, 2: left}[rules]
    ] * 2


def test_one_charge_does_not_reach_beyond_2_hexes():
    lines = "1.00 Blue energy speed 4", "1.01 Red fire fusion 2 at Blue", "1.01 roll fire Red 6 6"
    ships = "stinger-2 2220 A, stinger-2 2218 A"
    assert "one charge left" in refusal(ships, *lines, "2.01 Red fire fusion 1 at Blue")
