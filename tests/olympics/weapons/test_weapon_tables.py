"""Every cell of every weapon's table, at every range."""

import pytest

from support.skating import contact
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.combat.gunnery import sights_of
from wardroom.olympics.fleet.sheets import box_kinds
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
    gun = gun or weapon(kind).loaded(Gun(kind))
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
    gun, bill = photon.allocate(photon.loaded(Gun("")), f"overload={extra}", keep=True, first_turn=True)
    shot = photon.shot(gun, "", Aim(1, 1, at_seeker=False))
    assert (bill.warp, shot.damage[0], shot.feedback) == (float(extra) * POINT, warhead, feedback)
    assert photon.allocate(gun, None, keep=True, first_turn=False)[1].holding == holding * POINT


FUSION = {
    "": """
         0 1 2 3-10 11-15 16-25
        13 8 6    4     3     2
        11 8 5    3     2     1
        10 7 4    2     1     0
         9 6 3    1     1     0
         8 5 3    1     0     0
         8 4 2    0     0     0
    """,
    "overload": "0 1 2 3-8 \n 19 12 9 6 \n 16 12 7 4 \n 15 10 6 3 \n 13 9 4 1 \n 12 7 4 1 \n 12 6 3 0",
    "suicide": "0 1 2 3-8 \n 26 16 12 8 \n 22 16 10 6 \n 20 14 8 4 \n 18 12 6 2 \n 16 10 6 2 \n 16 8 4 0",
}
TR_HEAVY = """
    0-3 4-5 6-8 9-12 13-18 19-25
     20  20  18   12     8     3
     20  20  15    9     5     2
     20  18  12    6     3     1
     20  15   9    3     2     0
     18  12   6    2     1     0
     15   9   3    1     0     0
"""
TR_LIGHT = """
    0-3 4-5 6-8 9-12 13-18 19-25
     10  10   9    6     4     2
     10  10   7    4     3     1
     10   9   6    3     2     0
     10   7   4    2     1     0
      9   6   3    1     0     0
      7   4   2    0     0     0
"""
BREAKER = """
    0-1  2  3  4  5  6  7 8 9 10
     20 19 18 17 15 13 11 9 7  5
     18 17 16 15 13 11  9 7 5  3
     16 15 14 13 11  9  7 5 3  1
     14 13 12 11  9  7  5 3 1  0
     12 11 10  9  7  5  3 1 0  0
     10  9  8  7  5  3  1 0 0  0
"""
WARHEADS = """
    0-5 6-10 11-12 13-14 15 16-18 19 20 21-23 24 25 26-28 29 30 31-40
     50   50    35    35 35    25 25 25    20 20 20    10  5  1     0
     30   30    22    22 22    15 15 15    10  5  1     0  0  0     0
     20   20    15    15 15    10  5  1     0  0  0     0  0  0     0
     20   15    10     5  1     0  0  0     0  0  0     0  0  0     0
     10    8     5     2  1     0  0  0     0  0  0     0  0  0     0
"""
PPD = """
    4-10 11-15 16-20 21-25 26-30 31-40
       9     8     7     6     5     4
       1     1     1     1     1     0
       4     3     2     1     1     1
       1     1     1     1     0     0
       3     3     2     2     1     1
       3     2     2     1     1     0
"""


def on_two_dice(most, damage):
    return tuple(damage * (total <= most) for total in range(2, 13))


def at_hexes(kind, mode="", gun=None):
    gun = gun or weapon(kind).loaded(Gun(kind))
    found = {hexes: weapon(kind).shot(gun, mode, Aim(hexes, hexes, False, "hex")) for hexes in range(80)}
    return {hexes: shot.damage for hexes, shot in found.items() if not isinstance(shot, str)}


@pytest.mark.parametrize("mode", FUSION)
def test_fusion_beams(mode):
    assert shots("fusion", mode) == by_range(FUSION[mode])


def test_repulsors():
    assert (shots("tr-heavy"), shots("tr-light")) == (by_range(TR_HEAVY), by_range(TR_LIGHT))


def test_a_shift_past_six_moves_to_the_next_longer_range():
    assert shots("fusion", at_seeker=True)[0] == (10, 9, 8, 8, 4, 2)


@pytest.mark.parametrize(
    ("mode", "table"),
    [
        ("", "1 2 3-4 5-8 9-15 16-22 23-40 \n 11 10 9 8 7 6 5 \n 20 17 15 13 10 8 4"),
        ("direct", "1 2 3-4 5-8 9-15 16-22 23-40 \n 11 10 9 8 7 6 5 \n 10 8 7 6 5 4 2"),
        ("overload", "0-1 2 3-4 5-8 \n 11 10 9 8 \n 30 25 22 19"),
    ],
    ids=["standard", "direct", "overload"],
)
def test_hellbores(mode, table):
    assert shots("hellbore", mode) == {hexes: on_two_dice(*cell) for hexes, cell in by_range(table).items()}


def test_the_ppd():
    ppd, table = weapon("ppd"), by_range(PPD)
    assert shots("ppd") == {hexes: on_two_dice(cell[0], 4 * sum(cell[1:4])) for hexes, cell in table.items()}
    assert shots("ppd", "overload") == dict.fromkeys(range(4, 9), on_two_dice(9, 6 * 6))
    for hexes, cell in table.items():
        splash, boundary = (ppd.look_up(ppd.data[row], hexes, None) for row in ("splash", "boundary"))
        assert (*splash, *boundary) == cell[1:]


@pytest.mark.parametrize(("row", "kind"), list(enumerate("rsgfd")))
def test_plasma_warheads_and_bolts(row, kind):
    warheads = {hexes: cell[row] for hexes, cell in by_range(WARHEADS).items()}
    assert {hexes: weapon(f"plasma-{kind}").warhead(hexes) for hexes in warheads} == warheads
    assert shots(f"plasma-{kind}") == {
        hexes: (warheads[hexes] // 2,) * die + (0,) * (6 - die)
        for hexes, (die,) in by_range("0-5 6-10 11-20 21-30 \n 4 3 2 1").items()
        if warheads[hexes] > 1
    }


def test_particle_cannon():
    standard = "1 2 3-4 5-8 9-15 16-22 23-30 \n 5 4 4 3 3 2 2 \n 4 4 3 3 3 2 1"
    assert shots("particle-cannon") == to_hit(standard)
    assert shots("particle-cannon", "overload") == to_hit("0 1 2 3-4 5-8 \n 6 5 4 4 3 \n 8 8 8 6 6")


def test_web_breakers_and_shield_crackers():
    assert at_hexes("web-breaker") == by_range(BREAKER)
    assert shots("web-breaker") == to_hit("0 1-2 3-5 6-10 \n 6 5 4 3 \n 4 4 4 4")


@pytest.mark.parametrize(
    ("energies", "strengths"),
    [
        ((1, 2, 3), (10, 5, 3, 2, 2)),
        ((2, 3, 4), (20, 10, 6, 5, 4)),
        ((3, 4, 5), (30, 15, 10, 7, 6)),
        ((4, 5), (35, 20, 13, 10, 8)),
        ((5,), (35, 25, 16, 12, 10)),
    ],
)
def test_cast_web(energies, strengths):
    for band, energy in enumerate(energies):
        for length, strength in enumerate(strengths, 1):
            found = at_hexes("web-caster", f"a={length}", Gun("", energy=energy * POINT))
            assert [found[10 * band + hexes] for hexes in range(1, 11)] == [(strength,)] * 10


@pytest.mark.parametrize(
    ("energy", "table"),
    [
        (5, "1-10 11-20 21-30 \n 4 3 2 \n 10 8 6"),
        (2, "1-10 11-20 \n 4 3 \n 4 2"),
        (1, "1-10 \n 4 \n 2"),
    ],
)
def test_the_web_fist(energy, table):
    assert shots("web-caster", gun=Gun("", energy=energy * POINT)) == to_hit(table)


def test_displacement():
    assert shots("displacement") == to_hit("1-2 3-15 16-22 23-31 32-50 \n 5 4 3 2 1 \n 1 1 1 1 1")
    assert at_hexes("displacement") == to_hit("1-12 \n 5 \n 1")


@pytest.mark.parametrize(
    ("mode", "table"),
    [
        ("uim", "1 2 3-4 5-8 9-15 16-22 23-30 \n 5 5 4 4 4 4 2 \n 5 4 4 3 3 2 2"),
        ("overload uim", "0 1 2 3-4 5-8 \n 6 5 5 5 5 \n 10 10 8 8 6"),
    ],
    ids=["standard", "overload"],
)
def test_disruptors_with_a_uim(mode, table):
    klingon = contact("klingon 2220 A, orion 2210 A").game._state.ships["Red"]
    sight = sights_of(klingon, weapon("disruptor"))[mode]
    found = {hexes: sight(Gun("disruptor"), Aim(hexes, hexes, False)) for hexes in range(80)}
    assert {hexes: shot.damage for hexes, shot in found.items() if not isinstance(shot, str)} == to_hit(table)


@pytest.mark.parametrize(
    ("kind", "damage"),
    [
        ("plasma-s", (15, 15, 0, 0, 0, 0)),
        ("ppd", on_two_dice(8, 24)),
        ("hellbore", on_two_dice(7, 15)),
        ("particle-cannon", (3, 3, 3, 0, 0, 0)),
        ("fusion", (3, 2, 1, 1, 0, 0)),
        ("tr-heavy", (8, 5, 3, 2, 1, 0)),
    ],
)
def test_what_goes_by_true_range_4_and_what_by_effective_range_13(kind, damage):
    assert weapon(kind).shot(weapon(kind).loaded(Gun(kind)), "", Aim(4, 13, False)).damage == damage


@pytest.mark.parametrize(
    ("hit", "best_first"),
    [
        ("PHASER", "phaser-1 phaser-g phaser-2 phaser-3"),
        (
            "TORP",
            "plasma-r plasma-s tr-heavy tr-light photon plasma-g particle-cannon disruptor fusion plasma-f",
        ),
        ("DRONE", "ppd web-caster web-breaker hellbore esg forward-panel rack-b anti-drone"),
    ],
    ids=["phasers", "torpedoes", "drones"],
)
def test_the_damage_charts_best_types(hit, best_first):
    rows = [box_kinds().get(kind) or weapon(kind).data for kind in best_first.split()]
    ranks = [row["rank"] for row in rows]
    assert ({row["hit"] for row in rows}, ranks) == ({hit}, sorted(set(ranks), reverse=True))
