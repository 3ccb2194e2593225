"""A weapon joins the fleet by adding files: its figures, its rules, and a ship that mounts it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import wardroom
from skating import record

FIGURES = """
name = "Fusion beam"
rules = "fusion"
hit = "TORP"
repair = 8
rank = 2
ranges = [0, 1, 2, 10]
damage = [[13, 8, 6, 4], [11, 8, 5, 3], [10, 7, 4, 2], [9, 6, 3, 1], [8, 5, 3, 1], [8, 4, 2, 0]]
"""
RULES = """
from wardroom.olympics.amounts import POINT
from wardroom.olympics.weapons.base import Bill, Shot, Weapon


class Fusion(Weapon):
    arming_modes = ("",)

    def allocate(self, gun, mode, *, keep, first_turn):
        energy = 0 if mode is None else 2 * POINT
        return gun._replace(energy=energy), Bill(arming=energy)

    def shot(self, gun, mode, aim):
        if not gun.energy:
            return "it is cold"
        return Shot(tuple(self.look_up(row, aim.effective, 0) for row in self.data["damage"]))


RULES = Fusion
"""


def test_a_new_weapon_is_armed_fired_and_destroyed_with_no_file_changed(tmp_path):
    package = tmp_path / "wardroom"
    shutil.copytree(Path(wardroom.__file__).parent, package, ignore=shutil.ignore_patterns("static"))
    olympics = package / "olympics"
    (olympics / "weapons/data/fusion.toml").write_text(FIGURES)
    (olympics / "weapons/fusion.py").write_text(RULES)
    orion = (olympics / "ships/orion.toml").read_text()
    (olympics / "ships/burner.toml").write_text(
        orion + 'fusion = { kind = "fusion", count = 2, arc = "FA" }\n'
    )

    def replay(*lines):
        path = tmp_path / "fusion.game"
        path.write_text(record("ship: burner 2220 A", "ship: burner 2219 D", *lines, ship=None))
        return subprocess.run(
            [sys.executable, "-m", "wardroom", "replay", "--json", path],
            env=os.environ | {"PYTHONPATH": str(tmp_path)},
            capture_output=True,
            text=True,
            check=False,
        )

    shot = "1.01 Red fire fusion 2 at Blue", "1.01 roll fire Red 1 6"
    assert "it is cold" in replay(*shot).stderr
    allocations = "1.00 Red energy arm fusion 2", "1.00 Blue energy shields minimum"
    played = replay(*allocations, *shot, "1.01 roll damage Blue 11 7 7 7 7 7 7")
    blue = json.loads(played.stdout)["units"]["Blue"]
    assert (blue["shields"][0], blue["internals"], blue["boxes"]["fusion"]) == (25, 7, 1)
