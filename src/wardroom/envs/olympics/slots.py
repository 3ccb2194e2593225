"""Units by their place as the acting unit sees them, since names differ from seat to seat and game to game."""

from wardroom.envs.encoding import from_own
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.shapes.reading import hex_of
from wardroom.olympics.shapes.view import View

SHIPS = tuple(f"ship {n}" for n in range(8))
"""Its own ship, and then the others in their order of entry."""
OBJECTS = tuple(f"object {n}" for n in range(6))
"""The nearest craft, seekers and targets, nearest first."""


def acting_unit(view: View) -> str:
    """The one that is asked, or else the seat's first ship."""
    return view["question"]["unit"] if view["question"] else next(iter(view["own"]))


def slots(view: View) -> dict[str, str]:
    """The unit in each slot that has one."""
    units, acting = view["units"], acting_unit(view)
    ships = [name for name, unit in units.items() if unit["kind"] == "ship" and not unit["mother"]]
    others = [name for name, unit in units.items() if name not in (*ships, acting, "puck") and unit["hex"]]
    if here := units[acting]["hex"]:
        others.sort(key=lambda name: distance(int(here), hex_of(units[name])))
    ships = from_own(ships, acting.partition(".")[0])
    return dict([*zip(SHIPS, ships, strict=False), *zip(OBJECTS, others, strict=False)])
