"""What each weapon costs to arm and to hold."""

import pytest

from support.skating import contact, refusal
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.energy.allocation import Arming
from wardroom.olympics.energy.arming import arm_guns
from wardroom.olympics.fleet.sheets import sheet
from wardroom.olympics.versions.rulings import NEWEST
from wardroom.olympics.weapons.base import Gun
from wardroom.olympics.weapons.catalog import weapon


def turns(kind, gun, *modes, first_turn=False, rules=NEWEST):
    """The price of each turn, and the gun after them. None leaves it alone."""
    prices = []
    for mode in modes:
        gun, bill = weapon(kind, rules).allocate(gun, mode, keep=True, first_turn=first_turn)
        prices.append((bill.arming + bill.holding) / POINT)
    return prices, gun


@pytest.mark.parametrize(
    ("kind", "prices", "hold", "last_turn"),
    [
        ("plasma-r", [2, 2, 5], None, {"enveloping": 10, "shotgun": 10}),
        ("plasma-s", [2, 2, 4], 2, {"enveloping": 8, "shotgun": 8}),
        ("plasma-g", [2, 2, 3], 1, {"enveloping": 6, "shotgun": 6}),
        ("plasma-f", [1, 1, 3], 0, {}),
        ("fusion", [2], 1, {"overload": 4, "suicide": 7}),
        ("hellbore", [3, 3], 3, {"overload": 6}),
        ("ppd", [4, 4], 2, {"overload": 8}),
        ("tr-heavy", [3, 3], 3, {}),
        ("tr-light", [2, 2], 2, {}),
        ("displacement", [2, 2], 1, {}),
        ("web-breaker", [1], None, {}),
    ],
)
def test_the_price_of_arming_holding_and_each_mode(kind, prices, hold, last_turn):
    state = weapon(kind).state
    paid, armed = turns(kind, Gun(kind), *[""] * len(prices))
    assert (paid, state(armed)) == (prices, "armed")
    paid, held = turns(kind, armed, None)
    assert (paid, state(held)) == (([0], "empty") if hold is None else ([hold], "armed"))
    assert weapon(kind, 1).arming_modes == weapon(kind).arming_modes[: 1 + len(last_turn)] == ("", *last_turn)
    for mode, price in last_turn.items():
        paid, special = turns(kind, Gun(kind), *[mode] * len(prices))
        assert (paid, special.load) == ([*prices[:-1], price], mode)
        assert state(turns(kind, special, None)[1]) == "empty"
        assert turns(kind, armed, mode, first_turn=True) == ([price], armed._replace(load=mode))


@pytest.mark.parametrize("kind", ["plasma-s", "hellbore", "ppd", "tr-heavy"])
def test_a_missed_turn_empties_it(kind):
    assert weapon(kind).state(turns(kind, Gun(kind), "", None)[1]) == "empty"


@pytest.mark.parametrize("kind", ["plasma-r", "web-breaker", "web-caster", "snare"])
def test_a_first_load_that_cannot_be_held_lasts_through_turn_one_in_version_1(kind):
    loaded = weapon(kind, 1).starting(Gun(kind))
    assert (loaded.energy > 0, turns(kind, loaded, None, first_turn=True, rules=1)) == (True, ([0], loaded))
    assert turns(kind, loaded, None, rules=1)[1].energy == 0


@pytest.mark.parametrize("kind", ["esg", "particle-cannon"])
def test_a_store_holds_five_for_free(kind):
    paid, gun = turns(kind, Gun(kind), "energy=2", None, "", "energy=1")
    assert (paid, gun.energy) == ([2, 0, 3, 0], 5 * POINT)


def test_a_web_caster_takes_up_to_five_afresh_in_each_turn():
    assert turns("web-caster", Gun(""), "", "energy=2", None)[0] == [5, 2, 0]


def test_a_load_that_lapses_does_not_take_a_half_armed_tubes_turn():
    guns = Gun("left-plasma", stage=3, energy=12 * POINT, load="enveloping"), Gun("right-plasma", stage=2)
    after, bill = arm_guns(sheet("gorn"), guns, (Arming("plasma-s", 1),), None, first_turn=False)
    assert ([gun.stage for gun in after], bill.arming) == ([0, 3], 4 * POINT)


def test_hold_limits_what_is_kept_but_a_plasma_f_keeps_for_free():
    run = contact("gorn 2220 A, orion 2210 A", "1.00 Red energy hold 0", "1.01")
    assert [gun["load"] for gun in run.own["guns"][:4]] == ["empty", "empty", "armed", "armed"]


def test_a_mode_that_the_weapon_lacks_is_refused():
    ships, order = "gorn 2220 A, orion 2210 A", "1.00 Red energy arm plasma-f 1 enveloping"
    assert "no mode" in refusal(ships, order, rules=1)
    assert "It takes `delay`" in refusal(ships, order)
