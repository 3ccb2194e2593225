"""The state's parts: what a view takes from them, and that a copy shares none."""

from dataclasses import dataclass, field, fields, is_dataclass

import wardroom
from wardroom.olympics.state import Ship
from wardroom.olympics.state.visibility import Mark, Owners, Part, Public, marked


def names(piece, mark):
    return [name for _, found in marked(piece, mark) for name in found]


def test_a_field_with_no_mark_is_in_no_view():
    @dataclass
    class Hold:
        crates: Public[int] = 0
        contraband: Owners[int] = 0
        stowaway: str = ""

    @dataclass
    class Freighter:
        flag: Public[str] = ""
        course: int = 0
        hold: Part[Hold] = field(default_factory=Hold)
        unmarked_hold: Hold = field(default_factory=Hold)

    assert names(Freighter(), Mark.PUBLIC) == ["flag", "crates"]
    assert names(Freighter(), Mark.OWNERS) == ["contraband"]


def test_no_two_parts_of_a_ship_give_a_view_the_same_name():
    ship = wardroom.new("olympics", ships=["orion"], seed=1)._state.ships["Red"]
    seen = names(ship, Mark.PUBLIC) + names(ship, Mark.OWNERS)
    assert len(seen) == len(set(seen)) >= 52


def test_a_copy_of_a_ship_shares_none_of_its_parts():
    ship = wardroom.new("olympics", ships=["orion"], seed=1)._state.ships["Red"]
    twin = ship.copy()
    parts = [part.name for part in fields(Ship) if is_dataclass(getattr(ship, part.name))]
    assert twin == ship
    assert [name for name in parts if getattr(twin, name) is getattr(ship, name)] == ["sheet"]
