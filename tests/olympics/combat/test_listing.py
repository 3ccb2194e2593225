"""The legal list takes short cuts. It must agree with `Gunnery`, which lays every order that is given."""

import random

import pytest

import wardroom
from wardroom.olympics.board.arcs import ARCS, bears
from wardroom.olympics.board.hexes import HEXES, around, axial, distance
from wardroom.olympics.combat.gunnery import Gunnery, sights_of, targets_of
from wardroom.olympics.fleet.sheets import fleet
from wardroom.olympics.text.fire_orders import ALL, Salvo, fire_order
from wardroom.olympics.weapons.base import MARKS, Aim, Gun, Shot
from wardroom.olympics.weapons.catalog import kinds, weapon

DECISIONS = 400


def laid(rink, ship, kind, target, mode=""):
    gunnery = Gunnery(rink, ship)
    gunnery.add(Salvo(kind, None, target, mode))
    return len(gunnery.firings)


def shots_at_units(rink, ship):
    """What the list should hold, by trying every kind of weapon on every unit."""
    for target in [unit.name for unit in targets_of(rink, ship)]:
        if laid(rink, ship, ALL, target):
            yield Salvo(ALL, None, target)
        for kind in {ship.sheet.weapon_of(gun) for gun in ship.guns}:
            if guns := laid(rink, ship, kind.id, target):
                yield Salvo(kind.id, guns if kind.in_broadside else 1, target)
            sight = next(iter(sights_of(ship, kind)), None)
            if sight and laid(rink, ship, kind.id, target, sight):
                yield Salvo(kind.id, None, target, sight)


@pytest.mark.parametrize("ship_type", fleet())
def test_the_list_holds_just_the_shots_that_can_be_laid(ship_type):
    game, choose = (
        wardroom.new("olympics", 3, ships=[ship_type, ship_type, "kzinti"]),
        random.Random(3).choice,
    )
    listed = 0
    for _ in range(DECISIONS):
        seat = game.waiting[0]
        legal, rink = game.legal(seat), game._state
        if rink.pending[-1].question == "fire":
            ship = rink.ships[game._asked(seat)]
            at_units = {order for order in legal[1:] if not order.args[0].target.isdigit()}
            assert at_units == {fire_order([salvo]) for salvo in shots_at_units(rink, ship)}
            listed += len(at_units)
        game.apply(seat, choose(legal))
    assert listed


@pytest.mark.parametrize("kind", kinds())
def test_a_gun_that_is_not_charged_has_no_shot_without_the_batteries(kind):
    rules = weapon(kind)
    fresh = rules.loaded(Gun("mount"))
    half_armed, _ = rules.allocate(
        fresh.emptied(), "" if rules.arming_modes else None, keep=True, first_turn=False
    )
    marks = [mark for group in MARKS.values() for mark in group if mark in rules.marks]
    for gun in (fresh.emptied(), half_armed, fresh):
        if not rules.is_charged(gun, capacitor=0):
            for aim in [Aim(hexes, hexes, False, mark) for hexes in range(9) for mark in marks]:
                shot = rules.shot(gun, "", aim)
                assert not isinstance(shot, Shot) or shot.capacitor or shot.battery or shot.reserve_warp
    assert rules.is_charged(fresh, capacitor=rules.capacitor) or not marks


@pytest.mark.parametrize("arc", ARCS)
def test_an_arc_holds_its_edges_and_nothing_beyond_them(arc):
    first, last = ARCS[arc]
    assert all(bears(arc, where % 360) for where in (first, first + 0.001, last - 0.001, last))
    assert arc == "ALL" or not any(bears(arc, where % 360) for where in (first - 0.001, last + 0.001))


@pytest.mark.parametrize("centre", [101, 130, 4201, 4230, 2115, 2216])
def test_the_tables_of_distance_agree_with_the_geometry(centre):
    for at in HEXES:
        q, s = (there - here for there, here in zip(axial(at), axial(centre), strict=True))
        assert distance(centre, at) == max(abs(q), abs(s), abs(q + s))
    assert around(centre, 3) == {at for at in HEXES if distance(centre, at) <= 3}
