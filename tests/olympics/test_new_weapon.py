"""A weapon or a system joins the fleet by adding files: its figures, its rules, and a ship that has it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wardroom
from support.skating import record

FIGURES = """
name = "Blowtorch"
rules = "blowtorch"
hit = "TORP"
repair = 8
rank = 2
ranges = [0, 1, 2, 10]
damage = [[13, 8, 6, 4], [11, 8, 5, 3], [10, 7, 4, 2], [9, 6, 3, 1], [8, 5, 3, 1], [8, 4, 2, 0]]
"""
RULES = """
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.weapons.base import Bill, Shot, Weapon


class Blowtorch(Weapon):
    arming_modes = ("",)

    def allocate(self, gun, mode, *, keep, first_turn):
        energy = 0 if mode is None else 2 * POINT
        return gun._replace(energy=energy), Bill(arming=energy)

    def shot(self, gun, mode, aim):
        if not gun.energy:
            return "it is cold"
        return Shot(tuple(self.look_up(row, aim.effective, 0) for row in self.data["damage"]))


RULES = Blowtorch
"""
SYSTEM = """
from typing import NamedTuple

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.systems.base import Cost, Notes, Part, ShipSystem


class Blast(NamedTuple):
    left: int = 0


BLAST = Notes("horn", Blast)


def die_away(rink):
    for ship in rink.lineup:
        BLAST.put(ship, Blast(max(0, BLAST.of(ship).left - 1)))


class Horn(ShipSystem):
    id, name, rule = "horn", "Horn", "horn"
    usage = {"honk": "`honk`"}
    parts = (Part("horn", "Power the horn", "the horn", "Lets the ship honk."),)
    templates = {"honk": ("horn", "{unit} honks.")}

    def fits(self, sheet):
        return sheet.id == "burner"

    def costs(self, sheet, hidden, wanted, *, first_turn):
        return [Cost("Horn", 3 * POINT)] if wanted.part("horn") is not None else []

    def read(self, words, names):
        return self.order("honk") if list(words) == ["honk"] else None

    def might_act(self, rink, ship):
        return True

    def why_not(self, rink, ship, order):
        return "its horn has no power" if ship.power.allocation.part("horn") is None else None

    def act(self, rink, ship, order):
        BLAST.put(ship, Blast(10))
        rink.tell("honk", unit=ship.name)

    def work(self):
        yield "aftermath", die_away

    def shows(self, rink, ship):
        return {"text": f"{BLAST.of(ship).left} to go"}


SYSTEM = Horn()
"""


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    """Runs a record on a copy of the package that has four more files."""
    folder = tmp_path_factory.mktemp("added")
    shutil.copytree(
        Path(wardroom.__file__).parent, folder / "wardroom", ignore=shutil.ignore_patterns("static")
    )
    olympics = folder / "wardroom/olympics"
    burner = (
        olympics / "fleet/ships/orion.toml"
    ).read_text() + 'torch = { kind = "blowtorch", count = 2, arc = "FA" }'
    for name, text in {
        "weapons/data/blowtorch.toml": FIGURES,
        "weapons/blowtorch.py": RULES,
        "systems/horn.py": SYSTEM,
        "fleet/ships/burner.toml": burner,
    }.items():
        with (olympics / name).open("x") as new_file:
            new_file.write(text)

    def run(*lines):
        path = folder / "added.game"
        path.write_text(record("ship: burner 2220 A", "ship: burner 2219 D", *lines, ship=None))
        return subprocess.run(
            [sys.executable, "-m", "wardroom", "replay", "--json", path],
            env=os.environ | {"PYTHONPATH": str(folder)},
            capture_output=True,
            text=True,
            check=False,
        )

    return run


def test_a_new_weapon_is_armed_fired_and_destroyed(replay):
    shot = "1.01 Red fire blowtorch 2 at Blue", "1.01 roll fire Red 1 6"
    assert "it is cold" in replay(*shot).stderr
    allocations = "1.00 Red energy arm blowtorch 2", "1.00 Blue energy shields minimum"
    played = replay(*allocations, *shot, "1.01 roll damage Blue 11 7 7 7 7 7 7")
    blue = json.loads(played.stdout)["units"]["Blue"]
    assert (blue["shields"][0], blue["internals"], blue["boxes"]["torch"]) == (25, 7, 1)


def test_a_new_system_has_an_energy_part_an_order_and_a_step(replay):
    assert "its horn has no power" in replay("1.01 Red honk").stderr
    assert "needs 107 energy" in replay("1.00 Red energy horn, tractor 100").stderr
    played = replay("1.00 Red energy horn", "1.01 Red honk", "1.03")
    assert json.loads(played.stdout)["units"]["Red"]["systems"]["horn"]["text"] == "7 to go"
