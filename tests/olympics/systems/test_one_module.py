"""A system is one module: the rest of the package reaches it through the hooks of `ShipSystem` and `Weapon`."""

import ast
from pathlib import Path

import wardroom
from wardroom.olympics.systems.catalog import energy_parts, every_system
from wardroom.olympics.weapons.base import MARKS
from wardroom.olympics.weapons.catalog import kinds

ROOT = Path(wardroom.__file__).parent
HOMES = ("wardroom.olympics.systems.", "wardroom.olympics.weapons.")
SHARED_MODULES = ("base", "catalog", "offers", "charged")
WORDS_WITH_OTHER_USES = {"targets", "drones", "guard", "web", "armor", *MARKS}
"""Also a kind of event or of box, a heading of the rulebook, or a field of a view."""
EXCEPTIONS = {
    "bots/olympics/launching.py": "a bot's tactics for particular systems",
    "bots/olympics/powering.py": "the energy for those tactics",
    "envs/olympics/actions.py": "released action numbers, which a new system must not shift",
    "olympics/fleet/ship_files/validation.py": "the keys of a ship file, in a room that imports no system",
    "olympics/view/descriptions.py": "the same keys, as released fields of the catalog",
    "olympics/text/fire_orders.py": "two plurals that an order may use",
}


def particulars_in(source):
    """The ids of systems, weapons and energy parts that the code spells, and their modules that it imports."""
    ids = {*(system.id for system in every_system()), *kinds(), *energy_parts()} - WORDS_WITH_OTHER_USES
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and node.value in ids:
            yield node.value
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                if name.startswith(HOMES) and name.split(".")[3] not in SHARED_MODULES:
                    yield name


def test_no_other_module_names_or_imports_a_system_or_a_weapon():
    outside = {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in ROOT.rglob("*.py")
        if {"systems", "weapons", "squadrons"}.isdisjoint(path.relative_to(ROOT).parent.parts)
    }
    found = {name: ids for name, source in outside.items() if (ids := set(particulars_in(source)))}
    found["olympics/shapes/view.py"].remove("weasel")  # the kinds of seeker, for the page's types
    assert {name for name, ids in found.items() if ids} == EXCEPTIONS.keys(), found


def test_the_search_finds_an_id_and_an_import():
    source = "from wardroom.olympics.weapons import base, esg\nif kind == 'hellbore': pass"
    assert set(particulars_in(source)) == {"wardroom.olympics.weapons.esg", "hellbore"}
