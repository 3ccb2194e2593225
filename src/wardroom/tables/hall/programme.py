"""What each game's records are kept for: its events, its ships, and the scores of 1998."""

from typing import Any

from wardroom.core.game import Game
from wardroom.olympics.board.ids import ALL_AROUND
from wardroom.olympics.events import course


def events(game: str) -> list[dict[str, str]]:
    """The total comes first."""
    if game != "olympics":
        return [{"id": ALL_AROUND, "name": "Points"}]
    held = [{"id": event.id, "name": event.name} for event in course.standard_course().events]
    return [{"id": ALL_AROUND, "name": "All-around"}, *held]


def records_1998(game: str) -> dict[str, Any] | None:
    """As the scenario's author reported them."""
    if game != "olympics":
        return None
    return {
        "scores": course.records_1998(),
        "ship": "orion",
        "all_around": "5 figure skating, 5 ski jumping, 1 slalom",
        "credit": "The high solitaire scores of the 1998 Winter Olympics, reported by the Twirling Aces. "
        "Everyone flew an Orion, no entrant wanted credit, and no multi-player game was reported.",
        "note": "Our rulings and ship sheets may differ from those players'.",
    }


def points(game: Game) -> list[dict[str, Any]]:
    """Who won which event when, in a game that has events."""
    won = game.view(None)["points"] if game.name == "olympics" else ()
    return [{name: each[name] for name in ("turn", "impulse", "event", "seat")} for each in won]


def ships(game: Game) -> dict[str, tuple[str, str]]:
    """What each seat of a standard game sails, as an id and a name."""
    view = game.view(None)
    if game.name == "olympics":
        return {
            unit["seat"]: (unit["type"], view["sheets"][unit["sheet"]]["name"])
            for unit in view["units"].values()
            if unit["kind"] == "ship" and not unit["mother"]
        }
    if game.name != "squadrons":
        return dict.fromkeys(game.seats, ("", ""))
    flagships = {seat: view["fleet"][each["line"][0]] for seat, each in view["squadrons"].items()}
    names = {seat: f"{ship['navy']} {ship['era']}" for seat, ship in flagships.items()}
    return {seat: (name, name) for seat, name in names.items()}
