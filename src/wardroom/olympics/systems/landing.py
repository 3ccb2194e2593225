"""Taking a shuttle or fighter back aboard."""

from wardroom.olympics.board.hexes import distance
from wardroom.olympics.damage.internals import take_off_rink
from wardroom.olympics.movement import craft
from wardroom.olympics.state import Rink, Ship, added
from wardroom.olympics.systems import bay
from wardroom.olympics.systems.bay import BAY, FIGHTER, SHUTTLE
from wardroom.olympics.tractors.links import holders_of


def _kind_of(small: Ship) -> int:
    return SHUTTLE if small.sheet.id == "shuttle" else FIGHTER


def why_not_land(rink: Rink, small: Ship) -> str | None:
    """Ours: in its ship's hex, if it could keep up with the ship, or within a hex on the ship's beam."""
    ship = rink.on_rink(small.mother)
    if not isinstance(ship, Ship) or ship.motion.tumble_end:
        return "it has no ship to land on that is under control"
    if small.motion.last_step is None and small.motion.arrived == rink.now:
        return "it has only just been launched"
    kind, hexes = _kind_of(small), distance(small.hex, ship.hex)
    if bay.aboard(ship, kind) + BAY.of(ship).landed[kind] >= ship.boxes[bay.BOXES[kind]]:
        return f"{ship.name} has no room for it"
    holders = holders_of(rink, small.name)
    if others := [holder for holder in holders if holder != ship.name]:
        return f"{others[0]} holds it in a tractor beam"
    if holders and hexes <= 1:
        return None
    if hexes or abs(ship.speed) > craft.top_speed(small):
        return (
            f"it must be in {ship.name}'s hex, with the ship no faster than its own top speed, "
            "or on the ship's beam within one hex"
        )
    return None


def land(rink: Rink, small: Ship) -> None:
    ship = rink.ships[small.mother]
    stock = BAY.of(ship)
    BAY.put(ship, stock._replace(landed=added(stock.landed, _kind_of(small), 1)))
    take_off_rink(rink, small, "it has landed")
    rink.tell("land", unit=small.name, target=ship.name, hex=ship.hex)


def refit(rink: Rink) -> None:
    """Ours: what has landed is repaired and rearmed at the end of the turn."""
    for ship in rink.lineup:
        if ship.shown and any((stock := BAY.of(ship)).landed):
            gone = tuple(out - back for out, back in zip(stock.gone, stock.landed, strict=True))
            BAY.put(ship, stock._replace(gone=gone, landed=(0, 0)))
