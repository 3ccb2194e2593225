"""What the hall of records keeps of the Olympics."""

from wardroom.core.programme import HallPoint, Programme, Records1998, Sailed
from wardroom.olympics.events import course
from wardroom.olympics.fleet.sheets import fleet, sheet
from wardroom.olympics.shapes.view import View


def _events() -> dict[str, str]:
    return {event.id: event.name for event in course.standard_course().events}


def _points(view: View) -> list[HallPoint]:
    return [
        {"turn": point["turn"], "impulse": point["impulse"], "event": point["event"], "seat": point["seat"]}
        for point in view["points"]
    ]


def _sailed(view: View) -> dict[str, Sailed]:
    return {
        unit["seat"]: Sailed(unit["type"], view["sheets"][unit["sheet"]]["name"])
        for unit in view["units"].values()
        if unit["kind"] == "ship" and not unit["mother"]
    }


def _records_1998() -> Records1998:
    """As the scenario's author reported them."""
    return {
        "scores": course.records_1998(),
        "ship": "orion",
        "all_around": "5 figure skating, 5 ski jumping, 1 slalom",
        "credit": "The high solitaire scores of the 1998 Winter Olympics, reported by the Twirling Aces. "
        "Everyone flew an Orion, no entrant wanted credit, and no multi-player game was reported.",
        "note": "Our rulings and ship sheets may differ from those players'.",
    }


def _daily_ships() -> dict[str, str]:
    return {ship: sheet(ship).name for ship in fleet()}


PROGRAMME = Programme(
    total_name="All-around",
    events=_events,
    points=_points,
    sailed=_sailed,
    usually_alone=True,
    old_records=_records_1998,
    daily_ships=_daily_ships,
)
