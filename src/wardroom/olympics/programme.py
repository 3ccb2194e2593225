"""What the hall of records and meets keep of the Olympics."""

from collections.abc import Mapping
from typing import Any

from wardroom.core.programme import HallPoint, MeetPlan, Programme, Records1998, Sailed
from wardroom.core.settings import from_options
from wardroom.olympics.events import course
from wardroom.olympics.fleet.entrants import usual_ships
from wardroom.olympics.fleet.sheets import fleet, sheet
from wardroom.olympics.setup.settings import options_in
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


def _line_up(options: Mapping[str, Any], players: int) -> dict[str, list[str]]:
    rink = options_in(from_options(options, {"own_events": "event"}))
    return {"ships": [usual_ships(rink)[0]] * players}


def _events_of_rink(view: View) -> dict[str, str]:
    return {event["id"]: event["name"] for event in view["rink"]["events"]}


def _event_scores(view: View, seat: str) -> dict[str, float]:
    scores: dict[str, float] = {}
    for point in view["points"]:
        if point["seat"] == seat:
            scores[point["event"]] = scores.get(point["event"], 0) + point["worth"]
    return scores


PROGRAMME = Programme(
    total_name="All-around",
    events=_events,
    points=_points,
    sailed=_sailed,
    usually_alone=True,
    old_records=_records_1998,
    daily_ships=_daily_ships,
    meets=MeetPlan(
        heat_size=4,
        line_up=_line_up,
        not_for_organisers=frozenset({"ship", "storm-seed", "ship-file", "design"}),
        alone_with=lambda ship: {"ships": [ship]},
        events=_events_of_rink,
        event_scores=_event_scores,
    ),
)
