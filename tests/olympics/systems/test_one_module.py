"""A system is one module: the rest of the game reaches it through the hooks of `ShipSystem`."""

import ast
from pathlib import Path

import wardroom.olympics
from wardroom.olympics.systems.catalog import every_system

ROOT = Path(wardroom.olympics.__file__).parent
AIMS_WEAPONS_AT_HEXES = "previews/weapon_offers.py"


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_no_rule_view_or_preview_imports_a_system_but_the_offers_of_shots_at_hexes():
    systems = {type(system).__module__ for system in every_system()}
    outside = [path for path in ROOT.rglob("*.py") if path.parent.name not in ("systems", "weapons")]
    importers = {path.relative_to(ROOT).as_posix() for path in outside if systems & set(imported_by(path))}
    assert importers <= {AIMS_WEAPONS_AT_HEXES}
    assert len(systems) > 10 < len(outside)
