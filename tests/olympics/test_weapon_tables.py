"""Every cell of every weapon's table, at every range."""

import pytest

from wardroom.olympics.amounts import POINT
from wardroom.olympics.weapons.base import Aim, Gun
from wardroom.olympics.weapons.catalog import weapon

PHASER_1 = """
    0 1 2 3 4 5 6-8 9-15 16-25 26-50 51-75
    9 8 7 6 5 5   4    3     2     1     1
    8 7 6 5 5 4   3    2     1     1     0
    7 5 5 4 4 4   3    1     0     0     0
    6 4 4 4 4 3   2    0     0     0     0
    5 4 4 4 3 3   1    0     0     0     0
    4 4 3 3 2 2   0    0     0     0     0
"""
PHASER_2 = """
    0 1 2 3 4-8 9-15 16-30 31-50
    6 5 5 4   3    2     1     1
    6 5 4 4   2    1     1     0
    6 4 4 4   1    1     0     0
    5 4 4 3   1    0     0     0
    5 4 3 3   0    0     0     0
    5 3 3 3   0    0     0     0
"""
PHASER_3 = """
    0 1 2 3 4-8 9-15
    4 4 4 3   1    1
    4 4 4 2   1    0
    4 4 4 1   0    0
    4 4 3 0   0    0
    4 3 2 0   0    0
    3 3 1 0   0    0
"""


def by_range(table):
    """The column for each range in a table's heading."""
    heading, *rows = [line.split() for line in table.strip().splitlines()]
    return {
        hexes: tuple(int(row[column]) for row in rows)
        for column, span in enumerate(heading)
        for hexes in range(int(span.split("-")[0]), int(span.split("-")[-1]) + 1)
    }


def shots(kind, mode="", gun=None, at_seeker=False):
    """Damage by die, for each range at which the weapon can fire."""
    gun = gun or weapon(kind).starting(Gun(kind))
    found = {hexes: weapon(kind).shot(gun, mode, Aim(hexes, hexes, at_seeker)) for hexes in range(80)}
    return {hexes: shot.damage for hexes, shot in found.items() if not isinstance(shot, str)}


def to_hit(table):
    """From a table whose rows are the highest die that hits, and the damage."""
    return {hexes: (damage,) * die + (0,) * (6 - die) for hexes, (die, damage) in by_range(table).items()}


@pytest.mark.parametrize(
    ("kind", "mode", "table", "energy"),
    [
        ("phaser-1", "", PHASER_1, 1),
        ("phaser-2", "", PHASER_2, 1),
        ("phaser-3", "", PHASER_3, 0.5),
        ("phaser-g", "", PHASER_3, 0.25),
        ("phaser-1", "low", PHASER_3, 0.5),
        ("phaser-2", "low", PHASER_3, 0.5),
    ],
    ids=["1", "2", "3", "G", "1 low", "2 low"],
)
def test_phasers(kind, mode, table, energy):
    assert shots(kind, mode) == by_range(table)
    assert weapon(kind).shot(Gun(kind), mode, Aim(1, 1, at_seeker=False)).capacitor == energy * POINT


@pytest.mark.parametrize(
    ("kind", "mode", "table"),
    [
        ("photon", "", "2 3-4 5-8 9-12 13-30 \n 5 4 3 2 1 \n 8 8 8 8 8"),
        ("photon", "overload", "0-1 2 3-4 5-8 \n 6 5 4 3 \n 16 16 16 16"),
        ("disruptor", "", "1 2 3-4 5-8 9-15 16-22 23-30 \n 5 5 4 4 4 3 2 \n 5 4 4 3 3 2 2"),
        ("disruptor", "overload", "0 1 2 3-4 5-8 \n 6 5 5 4 4 \n 10 10 8 8 6"),
    ],
    ids=["photon", "photon overload", "disruptor", "disruptor overload"],
)
def test_heavy_weapons(kind, mode, table):
    assert shots(kind, mode) == to_hit(table)


def test_proximity_photons():
    gun = Gun("photon", energy=4 * POINT, stage=2, proximity=True)
    assert shots("photon", gun=gun) == to_hit("9-12 13-30 \n 4 3 \n 4 4")


def test_anti_drones():
    assert shots("anti-drone", at_seeker=True) == to_hit("1 2 3 \n 2 3 4 \n 6 6 6")


def test_against_a_seeker_only_heavy_weapons_add_two_to_the_die():
    assert shots("photon", at_seeker=True)[2] == (8, 8, 8, 0, 0, 0)
    assert shots("disruptor", at_seeker=True)[3] == (4, 4, 0, 0, 0, 0)
    assert shots("phaser-1", at_seeker=True) == by_range(PHASER_1)


@pytest.mark.parametrize(
    ("extra", "warhead", "feedback", "holding"),
    [
        ("0.5", 9, 1, 1.25),
        ("1", 10, 1, 1.25),
        ("1.5", 11, 2, 1.5),
        ("2", 12, 2, 1.5),
        ("2.5", 13, 3, 1.75),
        ("3", 14, 3, 1.75),
        ("3.5", 15, 4, 2),
        ("4", 16, 4, 2),
    ],
)
def test_photon_overloads_by_half_points(extra, warhead, feedback, holding):
    photon = weapon("photon")
    gun, bill = photon.allocate(photon.starting(Gun("")), f"overload={extra}", keep=True, first_turn=True)
    shot = photon.shot(gun, "", Aim(1, 1, at_seeker=False))
    assert (bill.warp, shot.damage[0], shot.feedback) == (float(extra) * POINT, warhead, feedback)
    assert photon.allocate(gun, None, keep=True, first_turn=False)[1].holding == holding * POINT
