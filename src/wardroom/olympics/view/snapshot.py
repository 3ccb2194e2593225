"""The referee's figures that a seat may see, in the engine's own terms, so that a view can be made a game again.

These lists are the allow-list: a field that is not named here is in no view. Their layout is not public.
"""

from typing import Any

from wardroom.core.rules import Json
from wardroom.olympics.energy.allocation import energy_order
from wardroom.olympics.setup.settings import write_setup
from wardroom.olympics.state import Rink, Ship

RINK = (
    "now",
    "step",
    "unit",
    "winners",
    "snowballs",
    "melted",
    "webs",
    "links",
    "pulls",
    "wrecks",
    "gloves",
    "quiet_periods",
    "next_net",
    "taken",
)
PUCK = (
    "hex", "held_by", "grip", "touched_by", "touched_before", "knocked_from", "last_seen_with", "debt", "speed",
    "heading", "struck",
)  # fmt: skip
SEEKER = (
    "name", "owner", "kind", "target", "hex", "facing", "speed", "launched", "arrived", "debt", "make", "wounds",
    "flown", "turn_count", "can_slip", "footing", "can_het", "last_step", "tumble_end", "heading",
)  # fmt: skip
SHIP = (
    "hex", "facing", "speed", "shields", "boxes", "crew", "het_bonuses", "breakdown", "last_plot", "turn_count",
    "can_slip", "footing", "last_step", "arrived", "debt", "tumble_end", "heading", "last_het", "last_tac",
    "last_breakdown", "stopped", "stop_at", "brace_side", "still_until", "beams_ready", "hits", "hurt_at", "harm",
    "blows", "bruises", "turn_losses", "internals", "destroyed", "in_play", "lot", "launched", "repairs_made",
    "fire_control", "lock_on", "negative", "next_speed", "mother", "shown", "dropped", "soaked", "parties",
)  # fmt: skip
OWN_SHIP = ("battery", "capacitor_room", "guns", "repairing", "repair_points", "hidden")
OWN_POWER = (
    "plot", "warp", "impulse_hexes", "hets", "tacs", "impulse_tac", "tractor", "reserve_warp", "reinforcement",
    "general", "brace", "quick_reverse", "shortfall",
)  # fmt: skip
BY_PAIR = ("passed", "tallies", "closest")


def books(rink: Rink, seat: str | None) -> Json:
    return {
        "settings": [list(each) for each in write_setup(rink.setup, secrets=False)],
        "craft": {name: ship.sheet.id for name, ship in rink.ships.items() if ship.mother},
        "rink": _read(rink, RINK),
        "by_pair": {name: [[*key, value] for key, value in getattr(rink, name).items()] for name in BY_PAIR},
        "lineup": [ship.name for ship in rink.lineup],
        "pending": [
            [each.question, list(each.units), str(each.default), _plain(each.about), sorted(each.answers)]
            for each in rink.pending
        ],
        "puck": _read(rink.puck, PUCK),
        "seekers": [_read(each, SEEKER) for each in rink.seekers.values()],
        "ships": {name: _read(ship, SHIP) for name, ship in rink.ships.items()},
        "guns": {name: _guns_in_sight(ship) for name, ship in rink.ships.items()},
        "own": {
            name: {
                "ship": _read(ship, OWN_SHIP),
                "power": _read(ship.power, OWN_POWER),
                "allocation": str(energy_order(ship.power.allocation)),
                "last_allocation": str(energy_order(ship.last_allocation)),
                "roles": {each.name: list(each.role) for each in rink.seekers.values() if each.owner == name},
                "alerts": _plain(rink.alerts.get(name, ())),
            }
            for name, ship in rink.ships.items()
            if ship.seat == seat
        },
    }


def _guns_in_sight(ship: Ship) -> list[list[Any]]:
    """When each last fired, and its rounds. Sorted, since their order may follow from their secret loads."""
    return sorted([gun.system, gun.last, gun.used, gun.rounds] for gun in ship.guns)


def _read(piece: object, names: tuple[str, ...]) -> Json:
    return {name: _plain(getattr(piece, name)) for name in names}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(each) if isinstance(each, tuple) else each for each in value]
    if isinstance(value, dict):
        return {key: _plain(each) if isinstance(each, tuple) else each for key, each in value.items()}
    return value
