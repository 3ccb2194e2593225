import pytest

import wardroom
from conformance.playout import Playout
from wardroom.cli.terminal.screens.olympics import OlympicScreen

RECORD = """game: olympics
ship: Red orion 0118 B
puck: 2001
storms: off
snow: 2404 2404 2404 2404 2404 2404 3004
1.00 Red energy speed 8
1.20 waiting activity Red
"""


def cell(lines, at):
    column, row = int(at[:2]), int(at[2:])
    return lines[row][1 + 2 * column : 3 + 2 * column].strip()


@pytest.mark.parametrize(("ascii_only", "ship", "ice"), [(False, "@↗", "·"), (True, "@B", "'")])
def test_everything_on_the_rink_reads_without_colour(ascii_only, ship, ice):
    game = wardroom.load(RECORD)
    lines = OlympicScreen().draw(game.view("Red"), ascii_only).plain.split("\n")
    expected = {"0615": ship, "0715": "+", "0814": "+", "0914": "+", "1013": ".", "0101": ice, "2001": "o"}
    expected |= {"2404": "12", "3003": "*2", "0614": "B", "1621": "S", "1205": "H", "0110": "~"}
    expected |= {"1206": "=", "3406": "=", "1622": ":", "3313": ":"}
    assert {at: cell(lines, at) for at in expected} == expected


def test_a_passed_gate_is_marked():
    game = wardroom.load(RECORD.replace("1.20", "1.28"))
    lines = OlympicScreen().draw(game.view("Red"), False).plain.split("\n")
    assert cell(lines, "0615") == "x"
    assert "Bobsled 1/2" in lines[-1]


@pytest.mark.parametrize("seed", range(6))
def test_any_position_fits_100_columns_and_leaves_ten_of_45_lines(seed):
    for number, game in enumerate(Playout("olympics", seed, turns=4)):
        if number % 7 == 0 or game.over:
            lines = OlympicScreen().draw(game.view(game.seats[0]), False).plain.split("\n")
            assert len(lines) <= 35
            assert max(map(len, lines)) <= 100
