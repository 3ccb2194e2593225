"""Tractor links to ships and seekers: who is tied to whom, and how links break. The puck keeps its own."""

from wardroom.olympics.board.hexes import distance
from wardroom.olympics.movement.snow import stops_beam
from wardroom.olympics.state import PUCK, Link, Rink, Ship
from wardroom.olympics.tractors.puck import drop_puck

REACH = 3


def holders_of(rink: Rink, target: str) -> list[str]:
    if target == PUCK:
        return [rink.puck.held_by] if rink.puck.held_by else []
    return [link.holder for link in rink.links if link.target == target] if rink.links else []


def held_by(rink: Rink, holder: str) -> list[str]:
    held = [PUCK] if rink.puck.held_by == holder else []
    return held + [link.target for link in rink.links if link.holder == holder] if rink.links else held


def gives_lock_on(rink: Rink, ship: Ship, target: str) -> bool:
    """A beam between the two does, whichever end the ship is, if it has fire control (G7.412)."""
    return (
        rink.setup.rulings.links_outlast_lock_on
        and ship.fire_control
        and any({link.holder, link.target} == {ship.name, target} for link in rink.links)
    )


def is_carried(rink: Rink, ship: Ship) -> bool:
    """A shuttle or fighter on a beam makes no moves of its own."""
    return bool(ship.sheet.craft and holders_of(rink, ship.name))


def group_of(rink: Rink, ship: Ship) -> list[Ship]:
    """The ships that move as one with this one, itself included, in order of movement."""
    pairs = [{link.holder, link.target} for link in rink.links if rink.is_ship(link.target)]
    names = {ship.name}
    for _ in pairs:
        names = names.union(*(pair for pair in pairs if pair & names))
    return [other for other in rink.lineup if other.name in names]


def unlink(rink: Rink, link: Link, cause: str | None) -> None:
    """With no cause, the holder let go."""
    rink.links = tuple(other for other in rink.links if other != link)
    rink.ships[link.holder].tractors.rest_beam(rink.turn, rink.now, worked=link.grip > 0)
    rink.tell("unlink" if cause else "let-go", unit=link.holder, target=link.target, cause=cause)


def drop_beams(rink: Rink, ship: Ship, cause: str, keep: int = 0) -> None:
    """Break the links that the ship holds, all but `keep` of them. The puck is the last to go."""
    if not keep:
        drop_puck(rink, ship, cause)
    if rink.puck.held_by == ship.name:
        keep -= 1
    for link in [other for other in rink.links if other.holder == ship.name][max(0, keep) :]:
        unlink(rink, link, cause)


def free_from_beams(rink: Rink, target: str, cause: str) -> None:
    for link in rink.links:
        if link.target == target:
            unlink(rink, link, cause)


def cut_loose(rink: Rink, ship: Ship, cause: str) -> None:
    """Rule 4.3: break the ship's links, whichever end it is."""
    drop_beams(rink, ship, cause)
    free_from_beams(rink, ship.name, cause)


def break_strained_links(rink: Rink) -> None:
    """Rule 6.4: a link breaks when snow comes between, or when the two end up out of reach."""
    for link in rink.links:
        here, there = rink.ships[link.holder].hex, rink.hex_of(link.target)
        if distance(here, there) > REACH:
            unlink(rink, link, "they came too far apart")
        elif stops_beam(rink, rink.ships[link.holder], there):
            unlink(rink, link, "snow came between them")
