"""What a ship's plans may look at, and the alerts that may wake its player. All of it is public."""

from wardroom.core.rules import Json
from wardroom.olympics.contact.gunnery import targets_of
from wardroom.olympics.hexes import distance
from wardroom.olympics.links import REACH
from wardroom.olympics.plans.standing import FARTHEST_WATCH
from wardroom.olympics.state import PUCK, Rink, Ship

_FAR = FARTHEST_WATCH + 1


def _watched(rink: Rink, ship: Ship) -> list[tuple[str, str, int]]:
    """The kind of alert, name and range of everything whose approach matters to the ship."""
    watched = [
        ("rival", each.name, each.hex) for each in rink.lineup if each.seat != ship.seat and each.in_play
    ]
    watched += [("seeker", each.name, each.hex) for each in rink.seekers.values() if each.target == ship.name]
    watched.append(("reach", PUCK, rink.puck.hex))
    return [(kind, name, distance(ship.hex, at)) for kind, name, at in watched]


def start_watch(rink: Rink) -> None:
    """A player sees the rink at the start of each turn, so only what comes nearer after that is news."""
    rink.closest = {
        (ship.name, name): hexes for ship in rink.lineup for _, name, hexes in _watched(rink, ship)
    }


def look_out(rink: Rink) -> None:
    for ship in rink.lineup:
        for kind, name, hexes in _watched(rink, ship):
            before = rink.closest.get((ship.name, name), _FAR)
            if hexes < before:
                rink.closest[ship.name, name] = hexes
                if kind != "reach" and hexes < _FAR:
                    rink.alert(ship.name, kind, name, before, hexes)
                elif kind == "reach" and hexes <= REACH < before and rink.puck.held_by != ship.name:
                    rink.alert(ship.name, kind)
    call_round(rink)


def call_round(rink: Rink) -> None:
    """Before each step in which all ships choose: news of the puck, and the call for `wake always`."""
    holder = rink.puck.held_by
    for ship in rink.lineup:
        if holder != rink.puck.last_seen_with and holder != ship.name:
            rink.alert(ship.name, "puck", holder)
        rink.alert(ship.name, "always")
    rink.puck.last_seen_with = holder


def glance(rink: Rink, name: str) -> Json:
    """The part of its seat's view that a ship's plans need. A whole view at every question would be slow."""
    ship = rink.ships[name]
    watched = _watched(rink, ship)
    holder = rink.ships.get(rink.puck.held_by or "")
    return {
        "speed": abs(ship.speed),
        "ranges": {each.name: distance(ship.hex, each.hex) for each in targets_of(rink, ship)},
        "rivals": [other for kind, other, _ in watched if kind == "rival"],
        "threats": [other for kind, other, _ in watched if kind == "seeker"],
        "puck_is_ours": holder is not None and holder.seat == ship.seat,
        "defences": ship.sheet.defences,
        "defence_reach": max((within for _, within in ship.sheet.defences), default=0),
    }
