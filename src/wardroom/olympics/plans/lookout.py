"""What a ship's plans may look at, and the alerts that may wake its player. All of it is public."""

from collections.abc import Iterable

from wardroom.core.rules import Json
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.gunnery import targets_of
from wardroom.olympics.state import PUCK, Rink, Seeker, Ship, disguised
from wardroom.olympics.systems.catalog import flight
from wardroom.olympics.text.standing import FARTHEST_WATCH
from wardroom.olympics.tractors.beams import why_not_reach

_FAR = FARTHEST_WATCH + 1
_PROSPECTS = {"loose": 0, "theirs": 1, "ours": _FAR}
"""Stands in for the puck's range while a beam could reach it: the less, the better the chance."""


def _rivals(rink: Rink, ship: Ship) -> list[Ship]:
    return [other for other in rink.lineup if other.seat != ship.seat and other.in_play]


def threats_to(rink: Rink, ship: Ship) -> list[Seeker]:
    return [seeker for seeker in rink.seekers.values() if seeker.target == ship.name]


def _whose_puck(rink: Rink, ship: Ship) -> str:
    """A ship's own shot counts as its side's puck for as long as a shot can glide."""
    puck = rink.puck
    if puck.held_by:
        return "ours" if rink.ships[puck.held_by].seat == ship.seat else "theirs"
    own_shot = puck.touched_by == ship.name and not puck.knocked_from
    return "ours" if own_shot and rink.now <= puck.motion.struck + rink.setup.options.glide else "loose"


def _prospect(rink: Rink, ship: Ship) -> int:
    return _FAR if why_not_reach(rink, ship, PUCK) else _PROSPECTS[_whose_puck(rink, ship)]


def start_watch(rink: Rink) -> None:
    """A player sees the rink at the start of each turn, so only what changes after that is news."""
    rink.closest = {}
    for ship in rink.lineup:
        watched: list[Ship | Seeker] = [*_rivals(rink, ship), *threats_to(rink, ship)]
        rink.closest |= {(ship.name, unit.name): distance(ship.hex, unit.hex) for unit in watched}
        rink.closest[ship.name, PUCK] = _prospect(rink, ship)


def _watch(rink: Rink, ship: Ship, kind: str, units: Iterable[Ship | Seeker]) -> None:
    for unit in units:
        before, hexes = rink.closest.get((ship.name, unit.name), _FAR), distance(ship.hex, unit.hex)
        if hexes < before:
            rink.closest[ship.name, unit.name] = hexes
            if hexes < _FAR:
                rink.alert(ship.name, kind, unit.name, before, hexes)


def look_out(rink: Rink) -> None:
    """After movement: rivals that are nearer than at any time in this turn, and a new chance at the puck."""
    for ship in rink.lineup:
        _watch(rink, ship, "rival", _rivals(rink, ship))
        prospect = _prospect(rink, ship)
        if prospect < rink.closest.get((ship.name, PUCK), _FAR):
            rink.alert(ship.name, "reach")
        rink.closest[ship.name, PUCK] = prospect
    call_round(rink)


def call_round(rink: Rink) -> None:
    """Before each step in which all ships choose: seekers, news of the puck, and the call for `wake always`."""
    puck = rink.puck
    for ship in rink.lineup:
        if rink.seekers:
            _watch(rink, ship, "seeker", threats_to(rink, ship))
        if puck.held_by not in (puck.last_seen_with, ship.name):
            if puck.last_seen_with != ship.name:
                rink.alert(ship.name, "puck", puck.held_by)
            elif _whose_puck(rink, ship) != "ours":
                rink.alert(ship.name, "lost")
        rink.alert(ship.name, "always")
    puck.last_seen_with = puck.held_by


def glance(rink: Rink, name: str) -> Json:
    """The part of its seat's view that a ship's plans need. A whole view at every question would be slow."""
    ship = rink.ships[name]
    return {
        "impulse": rink.impulse,
        "speed": abs(ship.speed),
        "ranges": {unit.name: distance(ship.hex, unit.hex) for unit in targets_of(rink, ship)},
        "rivals": [other.name for other in _rivals(rink, ship)],
        "threats": [seeker.name for seeker in threats_to(rink, ship)],
        "puck": _whose_puck(rink, ship),
        "toughness": {
            seeker.name: flight(seeker.kind).hit_points(disguised(seeker))
            for seeker in threats_to(rink, ship)
        },
        "defences": ship.sheet.defences,
        "defence_reach": max((within for _, within in ship.sheet.defences), default=0),
    }
