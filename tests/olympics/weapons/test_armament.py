"""The ship files against the published figures of the ships that they are based on."""

from collections import Counter

import pytest

from wardroom.olympics.board.amounts import read_amount
from wardroom.olympics.fleet.sheets import sheet

BOXES = (
    "impulse reactor battery forward-hull centre-hull aft-hull tractor transporter shuttle lab "
    "bridge flag emergency-bridge auxiliary-control excess"
)
# Shields 1 to 4, warp, BOXES, then crew, parties, explosion, breakdown, move cost and turn category
PARENTS = """
    federation-cc           30 24 24 24  30  4 2 3  12  0  4  3 3 4 8  2 2 2 2  6  45 10 18 5 1   D
    klingon-d7l             30 22 22 22  30  5 4 3   4  0  7  3 7 2 4  2 2 1 2  5  47 16 20 5 1   B
    romulan-kr-refit        30 22 22 22  30  4 3 4   5  0  7  3 5 4 4  2 0 1 2  4  40 10 17 5 1   B
    romulan-king-eagle-line 30 30 30 30  30  6 0 6   0  6  0  2 1 4 0  2 1 0 0  6  25  8 17 5 1   D
    kzinti-cc               30 28 22 22  30  3 5 5   5  0 12  2 5 2 6  2 2 1 3  6  44 20 21 5 1   C
    gorn-bc                 30 24 24 24  32  4 2 4   5  8  4  2 3 6 4  2 0 2 2  6  48 16 19 5 1   D
    tholian-ca              30 30 30 30  24  4 3 3   0 14  0  2 3 4 4  2 2 1 2  6  34 10 16 4 2/3 B
    hydran-lm               33 26 26 26  30  4 6 4   0 21  0  4 3 3 4  2 3 2 2  5  40 18 19 5 1   C
    lyran-cc                39 30 24 24  30  6 4 4   8  0  8  4 4 4 4  3 1 1 3  6  45 20 20 5 1   C
    isc-ca                  30 30 24 24  32  4 4 4   8  0  8  4 4 6 4  2 0 2 2  6  46 14 22 5 1   D
"""
WEAPONS = {
    "federation": "photon 4 phaser-1 8 phaser-3 2",
    "klingon": "disruptor 4 phaser-1 5 phaser-2 4 rack-b 2 anti-drone 1",
    "romulan-firehawk": "plasma-s 2 plasma-f 2 phaser-1 5 phaser-3 4",
    "romulan-kr": "plasma-s 2 plasma-f 2 phaser-1 5 phaser-2 4",
    "romulan-king-eagle": "plasma-r 1 plasma-f 2 phaser-1 4 phaser-3 2",
    "kzinti": "disruptor 4 phaser-1 4 phaser-3 8 rack-b 2 rack-c 2",
    "gorn": "plasma-s 2 plasma-f 2 phaser-1 8 phaser-3 2",
    "tholian": "disruptor 4 web-caster 1 snare 1 phaser-1 8",
    "hydran": "hellbore 2 fusion 4 phaser-1 5 phaser-g 2",
    "lyran": "disruptor 4 esg 2 phaser-1 6 phaser-3 4",
    "ldr": "esg 2 phaser-g 2",
    "isc": "ppd 1 plasma-g 2 phaser-1 6",
    "seltorian": "particle-cannon 4 web-breaker 2 phaser-1 8",
}


def handling(ship):
    return ship.crew, ship.parties, ship.explosion, ship.breakdown, ship.move_cost, ship.turn_category


@pytest.mark.parametrize(
    "row", [line.split() for line in PARENTS.strip().splitlines()], ids=lambda row: row[0]
)
def test_a_parent_ship_has_its_published_boxes(row):
    ship, figures = sheet(row[0]), [*map(int, row[1:-2]), read_amount(row[-2]), row[-1]]
    boxes = ship.boxes | {"flag": ship.boxes["flag-bridge"] + ship.boxes["security"]}
    assert [*ship.shields[:4], ship.strength[1], *map(boxes.get, BOXES.split()), *handling(ship)] == figures
    assert (ship.shields[4:], boxes["probe"], ship.het_bonuses) == (ship.shields[2:0:-1], 1, 1)


@pytest.mark.parametrize(
    ("ship", "crew", "parties", "explosion", "breakdown", "move_cost", "turn"),
    [
        ("orion", 26, 16, 25, 6, "2/3", "A"),
        ("romulan-firehawk", 40, 12, 19, 5, "1", "C"),
        ("neo-tholian", 45, 15, 20, 5, "1", "B"),
        ("ldr", 40, 16, 18, 5, "2/3", "B"),
        ("wyn-aux", 20, 6, 22, 3, "2/3", "D"),
        ("wyn-shark", 42, 16, 20, 5, "1", "C"),
        ("seltorian", 50, 20, 21, 4, "1", "D"),
    ],
)
def test_a_ship_has_its_chart_line(ship, crew, parties, explosion, breakdown, move_cost, turn):
    assert handling(sheet(ship)) == (crew, parties, explosion, breakdown, read_amount(move_cost), turn)


@pytest.mark.parametrize(
    "row", [line.split() for line in PARENTS.strip().splitlines()], ids=lambda row: row[0]
)
def test_a_tournament_ship_handles_as_its_parent_behind_the_common_shields(row):
    ship = sheet(sheet(row[0]).hull)
    assert (handling(ship), ship.shields) == (handling(sheet(row[0])), (30, 30, 24, 24, 24, 30))


@pytest.mark.parametrize("ship", WEAPONS)
def test_a_tournament_ship_has_its_reported_weapons(ship):
    aboard, words = Counter(), WEAPONS[ship].split()
    for system in sheet(ship).systems.values():
        aboard[system.kind] += system.boxes
    assert [aboard[kind] for kind in words[::2]] == list(map(int, words[1::2]))
