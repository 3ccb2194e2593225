"""Shuttles and fighters with a pilot: launching, flying, damage, beams and landing."""

import pytest

from support.skating import assert_refused, contact, play, refusal, stacked, struck

CARRIER = "hydran 2620 A, federation 0530 A"
CLOSE = "hydran 2620 A, federation 2617 D"
FIGHTER, SHUTTLE = "1.01 Red launch fighter", "1.01 Red launch shuttle"
STINGER = "stinger-2 2630 A"


def aboard(run, moment=None):
    return run.ship(moment)["systems"]["shuttles"]["aboard"]


def pose(unit):
    return unit["hex"], unit["facing"], unit["speed"]


def test_it_starts_in_the_ships_hex_and_may_be_given_a_facing_and_speed():
    run = contact(CARRIER, f"{FIGHTER} C 8", SHUTTLE)
    assert [pose(run.unit(each)) for each in ("Red.s1", "Red.s2")] == [("2620", "C", 8), ("2620", "A", 6)]
    assert aboard(run) == {"shuttle": 2, "fighter": 1}
    assert "top speed is 15" in refusal(CARRIER, f"{FIGHTER} C 16")


def test_a_bay_launches_once_in_2_impulses_until_it_is_empty():
    assert "once in 2 impulses" in refusal(CARRIER, FIGHTER, "1.02 Red launch fighter")
    assert "no fighter aboard" in refusal(
        CARRIER, FIGHTER, "1.03 Red launch fighter", "1.05 Red launch fighter"
    )


def test_no_launch_on_a_het_or_the_next_4():
    het = ("1.00 Red energy speed 0, het 1", "1.02 Red het C", "1.02 roll breakdown Red 1")
    assert "4 after a high-energy turn" in refusal(CARRIER, *het, "1.06 Red launch shuttle", ice="off")
    assert contact(CARRIER, *het, "1.07 Red launch shuttle", ice="off").when("craft-launch") == ["1.07"]


@pytest.mark.parametrize("order", ["left", "slip left"])
def test_its_first_move_is_straight(order):
    assert "Red.s1 cannot" in refusal(CARRIER, SHUTTLE, f"1.06 Red.s1 {order}")


def test_2_2_it_moves_after_a_faster_ship():
    run = contact(CARRIER, "1.00 Red energy speed 16", SHUTTLE, "1.06")
    assert [each["unit"] for each in run.log("move") if each["impulse"] == 6] == ["Red", "Red.s1"]


def test_its_weapons_are_ready_8_impulses_after_launch():
    launch, shot = f"{FIGHTER} A 0", "Red.s1 fire all at Blue"
    assert "8 impulses" in refusal(CLOSE, launch, f"1.08 {shot}")
    assert set(contact(CLOSE, launch, f"1.09 {shot}").when("fire")) == {"1.09"}


@pytest.mark.parametrize(
    ("kind", "top", "gain"), [("shuttle", 6, 3), ("stinger-1", 12, 6), ("stinger-2", 15, 8)]
)
def test_its_top_speed_and_what_it_gains_in_a_turn(kind, top, gain):
    ship = f"{kind} 2630 A"
    assert_refused(f"1.00 Red energy speed {top + 1}", ship=ship, rule="craft", saying=f"0 to {top} ")
    assert_refused(f"2.00 Red energy speed {gain + 1}", ship=ship, rule="craft", saying=f"0 to {gain} ")


@pytest.mark.parametrize("order", ["speed 2 reverse", "speed 4, reinforce 1=5", "speed 4, speed 8 from 9"])
def test_1_4_its_energy_order_is_a_forward_speed_alone(order):
    assert_refused(f"1.00 Red energy {order}", ship=STINGER, rule="craft", saying="speed")


@pytest.mark.parametrize(("speed", "mode"), [(1, 1), (11, 1), (12, 2), (15, 2)])
def test_its_turn_mode(speed, mode):
    assert play(f"1.00 Red energy speed {speed}", "1.01", ship=STINGER).ship()["turn_mode"] == mode


def test_a_fighter_has_one_free_het_a_turn_and_a_shuttle_none():
    run = play("1.02 Red het C", "2.02 Red het F", ship=STINGER, ice="off")
    assert (run.place(), run.log("strain")) == ("2630 F", [])
    assert_refused("1.02 Red het C", "1.20 Red het F", ship=STINGER, ice="off", rule="hets", saying="one a")
    assert_refused("1.02 Red het C", ship="shuttle 2630 A", rule="hets", saying="shuttle has none")


@pytest.mark.parametrize(
    ("kind", "crippled", "destroyed", "slowed"),
    [("shuttle", 4, 6, 3), ("stinger-1", 6, 8, 6), ("stinger-2", 7, 10, 8)],
)
def test_it_is_crippled_and_then_destroyed(kind, crippled, destroyed, slowed):
    def after(damage):
        lines = (f"1.00 Red energy speed {min(2 * slowed, 15)}", "1.02")
        ship = play(*lines, ship=f"{kind} 2630 A", worn=struck(1, damage)).ship()
        return ship["speed"], ship["destroyed"]

    assert after(crippled - 1)[0] > slowed
    assert (after(crippled), after(destroyed - 1), after(destroyed)) == (*[(slowed, False)] * 2, (0, True))


def test_crippled_it_has_one_phaser_shot_and_no_het():
    guns = play("1.01", ship=STINGER, worn=struck(1, 7)).own["guns"]
    assert [gun["system"] for gun in guns] == ["phaser-g"]
    assert_refused("2.02 Red het C", ship=STINGER, worn=struck(1, 7), rule="hets", saying="crippled")


def test_it_does_not_explode():
    run = contact("stinger-2 2620 A, stinger-2 2620 A", "1.02", worn={"Red": struck(1, 20)})
    assert (run.ship()["destroyed"], run.unit("Blue")["internals"]) == (True, 0)


@pytest.mark.parametrize(("die", "place"), [(3, "2730 B"), (4, "2629 A")])
def test_3_2_it_rolls_on_the_ice(die, place):
    run = play("1.00 Red energy speed 8", "1.04 Red right", f"1.04 roll ice Red {die}", ship=STINGER)
    assert run.place() == place


def test_4_4_it_takes_the_damage_of_a_tumble_and_starts_again_from_0():
    lines = ("1.00 Red energy speed 15", "1.03 Red tumble", "1.18 roll tumble Red 5")
    assert play(*lines, ship=STINGER).ship()["speed"] == 0
    ship = play(*lines, "2.01", ship=STINGER).ship()
    assert (ship["internals"], ship["speed"]) == (5, 8)


@pytest.mark.parametrize(("start", "damage"), [("2601 A", 5), ("1620 D", 2)])
def test_5_it_takes_the_wall_and_poles_itself(start, damage):
    assert play("1.00 Red energy speed 8", "1.04", ship=f"stinger-2 {start}").ship()["internals"] == damage


def test_6_2_it_sticks_in_snow_and_deep_snow_does_not_hurt_it():
    assert play("1.00 Red energy speed 8", "1.16", ship=STINGER, snow="2628").moves() == [4, 16]
    run = play("1.00 Red energy speed 15", "1.04", ship=STINGER, snow=stacked("2628", 11))
    assert (run.ship()["debt"], run.ship()["internals"], run.log("strain")) == (22, 0, [])


def test_6_2_launched_in_snow_it_starts_in_debt():
    assert contact(CARRIER, SHUTTLE, snow="2620").unit("Red.s1")["debt"] == 2


def test_on_a_beam_it_makes_no_move_and_does_not_slow_its_holder():
    run = contact(CARRIER, "1.00 Red energy speed 12", f"{SHUTTLE} C", "1.01 Red tractor Red.s1", "1.16")
    assert (run.place(), pose(run.unit("Red.s1"))[:2], run.log("auction")) == ("2614 A", ("2614", "C"), [])


@pytest.mark.parametrize(("speed", "wounds", "dies"), [(12, 0, 0), (13, 0, 1), (6, 4, 0), (7, 4, 1)])
def test_death_dragging(speed, wounds, dies):
    shot = ["1.01 Red fire phaser-3 1 at Red.s1", "1.01 roll fire Red 1"] * bool(wounds)
    lines = (f"1.00 Red energy speed {speed}", SHUTTLE, "1.01 Red tractor Red.s1", *shot, "1.06")
    assert len(contact("federation 2620 A, federation 0530 A", *lines).log("dragged")) == dies


def test_a_fighters_het_breaks_the_beam():
    run = contact(CLOSE, FIGHTER, "1.02 Blue tractor Red.s1", "1.04 Red.s1 het D", ice="off")
    assert (run.links("1.03"), run.links()) == ([("Blue", "Red.s1")], [])


@pytest.mark.parametrize(("rules", "impulse"), [(1, 4), (2, 9)])
def test_it_lands_and_is_fit_to_fly_in_the_next_turn(rules, impulse):
    lines = (f"{FIGHTER} A 0", "1.03 Red launch fighter", f"1.{impulse} Red.s1 land")
    assert "no fighter aboard" in refusal(CARRIER, *lines, "1.32 Red launch fighter", rules=rules)
    assert "takes no orders" in refusal(CARRIER, *lines, f"1.{impulse + 1} Red.s1 land", rules=rules)
    run = contact(CARRIER, *lines, "2.01 Red launch fighter", rules=rules)
    assert [name for name in run.state()["units"] if "." in name] == ["Red.s2", "Red.s3"]


def test_it_lands_from_the_hex_of_a_slow_ship_or_from_its_beam():
    land, fast = "1.02 Red.s1 land", "1.00 Red energy speed 7"
    assert contact(CARRIER, "1.00 Red energy speed 6", SHUTTLE, land, rules=1).when("land") == ["1.02"]
    assert "only just been launched" in refusal(CARRIER, SHUTTLE, "1.01 Red.s1 land")
    assert "no faster than" in refusal(CARRIER, fast, SHUTTLE, land, rules=1)
    assert "in Red's hex" in refusal(CARRIER, SHUTTLE, "1.06 Red.s1 land", rules=1)
    run = contact(CARRIER, SHUTTLE, "1.06 Red tractor Red.s1", "1.07 Red.s1 land")
    assert (run.when("land"), run.links()) == (["1.07"], [])


def test_it_cannot_land_out_of_a_rivals_beam():
    assert "Blue holds it" in refusal(CLOSE, SHUTTLE, "1.02 Blue tractor Red.s1", "1.03 Red.s1 land")


def test_it_cannot_land_once_its_box_is_gone():
    raid = ("1.01 Blue drop shield 1", "1.02 Red drop shield 1", "1.03 Blue raid shuttle on Red")
    lines = (SHUTTLE, *raid, "1.03 roll raid Blue 1")
    assert aboard(contact(CLOSE, *lines))["shuttle"] == 2
    assert "no room" in refusal(CLOSE, *lines, "1.04 Red.s1 land")
