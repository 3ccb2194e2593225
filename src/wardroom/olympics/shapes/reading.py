"""A view's units by their kind, for code that knows which kind it wants."""

from wardroom.olympics.shapes.view import Frame, PuckView, SeekerView, ShipView, UnitView


def ships_of(frame: Frame) -> dict[str, ShipView]:
    """With the craft that have pilots."""
    return {name: unit for name, unit in frame["units"].items() if unit["kind"] == "ship"}


def seekers_of(frame: Frame) -> dict[str, SeekerView]:
    return {
        name: unit
        for name, unit in frame["units"].items()
        if unit["kind"] != "ship" and unit["kind"] != "puck"
    }


def ship_named(frame: Frame, name: str) -> ShipView:
    unit = frame["units"][name]
    assert unit["kind"] == "ship", f"{name} is not a ship"
    return unit


def puck_of(frame: Frame) -> PuckView:
    unit = frame["units"]["puck"]
    assert unit["kind"] == "puck"
    return unit


def hex_of(unit: UnitView) -> int:
    """For a unit that is known to be on the rink."""
    assert unit["hex"] is not None, "the unit is not on the rink"
    return int(unit["hex"])
