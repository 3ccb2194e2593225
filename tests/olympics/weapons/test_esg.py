"""The ESG. A field that is announced on 1.01 rises on 1.05."""

import pytest

from support.skating import contact, refusal

LYRAN = "lyran 2220 A"
RAISE, CHARGE = "1.01 Red esg 2", "1.00 Blue energy speed 31"


def fields(run, moment=None):
    shown = run.ship(moment)["systems"].get("esg", {"fields": []})
    return [(each["radius"], each["strength"]) for each in shown["fields"]]


@pytest.mark.parametrize(
    ("radius", "strengths"),
    [(0, [4, 8, 12, 16, 20]), (1, [4, 7, 11, 15, 18]), (2, [3, 7, 10, 13, 17]), (3, [3, 6, 9, 12, 15])],
)
def test_strength_by_radius_and_energy(radius, strengths):
    guns = contact(f"{LYRAN}, orion 2201 A").game._state.ships["Red"].guns
    for energy, strength in enumerate(strengths, 1):
        worn = {"Red": {"guns": tuple(gun._replace(energy=gun.energy * energy // 5) for gun in guns[4:])}}
        run = contact(f"{LYRAN}, orion 2201 A", f"1.01 Red esg {radius}", "1.05", worn=worn)
        assert fields(run) == [(radius, strength)]


def test_it_rises_after_4_lasts_32_and_rests_32():
    ships, both = f"{LYRAN}, orion 2201 A", (RAISE, RAISE, "2.00 Red energy arm esg 2")
    assert "rests for 32" in refusal(ships, *both, "3.04 Red esg 1")
    run = contact(ships, *both, "3.05 Red esg 1")
    assert (run.when("esg-up"), run.when("esg-down")) == (["1.05"] * 2, ["2.05"] * 2)


def test_esg_off_drops_the_oldest_and_starts_its_rest():
    lines = RAISE, "1.02 Red esg 3", "1.10 Red esg off", "2.00 Red energy arm esg 2"
    assert fields(contact(f"{LYRAN}, orion 2201 A", *lines, "2.01")) == [(3, 15)]
    assert "rests for 32" in refusal(f"{LYRAN}, orion 2201 A", *lines, "2.09 Red esg 1")
    assert contact(f"{LYRAN}, orion 2201 A", *lines, "2.10 Red esg 1").when("esg-notice")[-1] == "2.10"


@pytest.mark.parametrize("mover", ["Red", "Blue"])
def test_a_ship_that_meets_the_ring_takes_all_of_it(mover):
    run = contact(f"{LYRAN}, orion 2212 D", f"1.00 {mover} energy speed 31", RAISE, "1.07")
    assert (run.facts("damage", "impulse", "shield", "amount"), fields(run)) == ([(7, 1, 17)], [])


def test_ships_share_it():
    run = contact(f"{LYRAN}, orion 2212 D, orion 2228 A", CHARGE, "1.00 Green energy speed 31", RAISE, "1.07")
    assert sorted(run.facts("esg-hit", "amount")) == [(8,), (9,)]


def test_it_is_hollow_and_strikes_on_the_way_out():
    run = contact(f"{LYRAN}, orion 2216 D", CHARGE, RAISE, "1.07")
    assert run.facts("damage", "impulse", "shield", "amount") == [(7, 4, 17)]


@pytest.mark.parametrize(("start", "struck"), [("2214 D", ["1.06"]), ("2218 D", [])])
def test_a_unit_that_it_rises_on_is_struck_only_moving_inward(start, struck):
    assert contact(f"{LYRAN}, orion {start}", CHARGE, RAISE, "1.06").when("esg-hit") == struck


@pytest.mark.parametrize(("drone", "left"), [("drone", 16), ("drone-iv", 14)])
def test_a_drone_takes_what_kills_it_before_it_hits(drone, left):
    run = contact(f"{LYRAN}, klingon 2215 D", "1.01 Red esg 0", f"1.01 Blue launch {drone} at Red", "1.08")
    assert (fields(run), run.when("seeker-gone"), run.log("damage")) == ([(0, left)], ["1.08"], [])


def test_it_strikes_its_own_ships_drones():
    ships = "wyn-shark 2220 A with esg esg, orion 2201 D"
    assert fields(contact(ships, RAISE, "1.05 Red launch drone at Blue", "1.08")) == [(2, 13)]


def test_it_does_nothing_to_plasma():
    run = contact(f"{LYRAN}, gorn 2212 D", RAISE, "1.01 Blue launch plasma-s at Red", "1.09")
    assert (fields(run), run.facts("seeker-hit", "amount")) == ([(2, 17)], [(30,)])


def test_6_4_it_does_not_work_through_snow():
    lines = "1.00 Blue energy speed 31", "1.01 Red esg 3", "1.07"
    assert fields(contact(f"{LYRAN}, orion 2211 D", *lines, snow="2220")) == [(3, 15)]
    assert fields(contact(f"{LYRAN}, orion 2211 D", *lines)) == []


def test_a_hellbore_cannot_miss_it_and_the_rest_goes_on():
    run = contact(f"{LYRAN}, hydran 2216 D", RAISE, "1.05 Blue fire hellbore 2 at Red")
    assert "cannot miss" in run.log("fire")[0]["text"]
    assert (run.facts("enveloped", "amount"), fields(run)) == ([(2 * 15 - 17,)], [])


def test_a_hellbore_from_inside_rolls_as_usual():
    run = contact(
        f"{LYRAN}, hydran 2219 D", RAISE, "1.05 Blue fire hellbore 1 at Red", "1.05 roll fire Blue 12"
    )
    assert (fields(run), run.log("enveloped")) == ([(2, 17)], [])


def test_a_field_falls_with_its_own_generator():
    shot = "1.10 Blue fire phaser-3 1 at Red", "1.10 roll fire Blue 1", "1.10 roll damage Red 3"
    lines = RAISE, "1.02 Red esg 3", *shot, "2.00 Red energy arm esg 1"
    ships, worn = f"{LYRAN}, federation 2215 D", {"Red": {"shields": (0,) * 6}}
    assert fields(contact(ships, *lines, "2.01", worn=worn)) == [(2, 17)]
    assert "rests for 32" in refusal(ships, *lines, "3.04 Red esg 1", worn=worn)
