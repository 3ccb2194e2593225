"""Taking a shuttle or fighter back aboard."""

from wardroom.olympics.board.hexes import distance
from wardroom.olympics.damage.internals import take_off_rink
from wardroom.olympics.movement import craft
from wardroom.olympics.state import Rink, Ship, added
from wardroom.olympics.systems import bay
from wardroom.olympics.systems.bay import BAY, FIGHTER, SHUTTLE, SORTIE
from wardroom.olympics.tractors.links import holders_of

SHORTEST_FLIGHT = 8


def _kind_of(small: Ship) -> int:
    return SHUTTLE if small.sheet.id == "shuttle" else FIGHTER


def why_not_land(rink: Rink, small: Ship) -> str | None:
    """In its ship's hex, if it keeps up with the ship, or within a hex on the ship's beam."""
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
    must_wait = rink.setup.rulings.landings_wait
    if must_wait and bay.is_busy(rink, ship, kind):
        return f"a bay takes one launch or landing in {bay.LAUNCH_GAP} impulses"
    if holders and hexes <= 1:
        return None
    if must_wait and rink.now < SORTIE.of(small).launched + SHORTEST_FLIGHT:
        return f"it must fly for {SHORTEST_FLIGHT} impulses first, unless its ship has it on a beam"
    if hexes or abs(ship.speed) > (small.speed if must_wait else craft.top_speed(small)):
        which = "present" if must_wait else "top"
        return (
            f"it must be in {ship.name}'s hex, with the ship no faster than its own {which} speed, "
            "or on the ship's beam within one hex"
        )
    return None


def land(rink: Rink, small: Ship) -> None:
    ship = rink.ships[small.mother]
    stock = BAY.of(ship)
    if rink.setup.rulings.landings_wait:
        stock = bay.just_used(stock, _kind_of(small), rink.now)
    BAY.put(ship, stock._replace(landed=added(stock.landed, _kind_of(small), 1)))
    take_off_rink(rink, small, "it has landed")
    rink.tell("land", unit=small.name, target=ship.name, hex=ship.hex)


def refit(rink: Rink) -> None:
    """Ours: what has landed is repaired and rearmed at the end of the turn."""
    for ship in rink.lineup:
        if ship.shown and any((stock := BAY.of(ship)).landed):
            gone = tuple(out - back for out, back in zip(stock.gone, stock.landed, strict=True))
            BAY.put(ship, stock._replace(gone=gone, landed=(0, 0)))
