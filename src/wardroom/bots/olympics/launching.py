"""What `greedy` does with its systems after movement: seekers, craft, fields, weasels and the cloak."""

from collections.abc import Iterator

from wardroom.bots.olympics.fighting import FAR, NEAR, rivals
from wardroom.core.orders import Order
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.bearings import bearing
from wardroom.olympics.movement import speed
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems import bay
from wardroom.olympics.systems.catalog import flight, system_of, systems_of
from wardroom.olympics.text.orders import DECELERATIONS, read_order
from wardroom.olympics.weapons.esg import FIELDS, NOTICE, WIDEST

VERBS = ("launch", "esg")
"""Of the orders with which a ship attacks by its own systems."""
OUTRUNS_PLASMA = 20
WORTH_A_WEASEL = 30
"""Of warheads that chase the ship."""
ROOM_TO_STOP = 4


def launches(rink: Rink, ship: Ship) -> list[Order]:
    """Each wish as often as it is legal, so that seekers arrive together. A bay works only once."""
    if ship.sheet.craft or ship.motion.tumble_end or not rink.setup.contested:
        return []
    trial, orders = rink.copy(), []
    for text, repeats in _wishes(rink, ship):
        while order := _if_legal(trial, trial.ships[ship.name], text):
            system_of(order).act(trial, trial.ships[ship.name], order)
            orders.append(order)
            if not repeats:
                break
    return orders


def _if_legal(rink: Rink, ship: Ship, text: str) -> Order | None:
    order = read_order(text, tuple(entrant.name for entrant in rink.setup.entrants))
    system = system_of(order)
    return order if system in systems_of(ship.sheet) and not system.why_not(rink, ship, order) else None


def _needs_weasel(rink: Rink, ship: Ship) -> bool:
    warheads = sum(flight(seeker.kind).warhead(seeker) for seeker in threats_to(rink, ship))
    return bool(bay.SPECIALS.of(ship).weasels) and warheads >= WORTH_A_WEASEL


def waits_for_weasel(rink: Rink, ship: Ship) -> bool:
    """While it stops, or until the step for launching. A route would sleep through the moment."""
    if not _needs_weasel(rink, ship):
        return False
    if _if_legal(rink, ship, "launch weasel"):
        return rink.pending[-1].question != "activity"
    return ship.helm.stop_at >= rink.now


def hide(rink: Rink, ship: Ship) -> Order | None:
    """Under a cloak that it has paid for, or behind a weasel, for which it first makes an emergency stop."""
    if ship.power.allocation.part("cloak") is not None and (order := _if_legal(rink, ship, "cloak on")):
        return order
    if not _needs_weasel(rink, ship):
        return None
    if order := _if_legal(rink, ship, "launch weasel"):
        return order
    has_room = min(distance(ship.hex, seeker.hex) for seeker in threats_to(rink, ship)) >= ROOM_TO_STOP
    return DECELERATIONS[0] if has_room and speed.can_decelerate(ship) else None


def _is_coming(rival: Ship, ship: Ship) -> bool:
    return not 90 < bearing(rival, ship) < 270


def _wishes(rink: Rink, ship: Ship) -> Iterator[tuple[str, bool]]:
    """Orders, each with whether to repeat it. The puck's carrier is the first target, and then the nearest."""
    threats = threats_to(rink, ship)
    near = [rival for rival in rivals(rink, ship) if distance(ship.hex, rival.hex) <= FAR]
    near.sort(key=lambda rival: (rival.name != rink.puck.held_by, bool(rival.sheet.craft)))
    if not threats:
        yield "abandon weasel", False
    has_field = bool(FIELDS.of(ship).fields)
    if not has_field and any(
        flight(seeker.kind).solid and distance(ship.hex, seeker.hex) >= NOTICE for seeker in threats
    ):
        yield "esg 0", False
    if near or (rink.setup.options.craft_points == "half" and not rink.gloves):
        yield "launch fighter", False
    # The sheet's own guns are there for a destroyed tube that can still launch.
    guns = [gun for gun in (*ship.guns, *ship.sheet.guns) if ship.sheet.weapon_of(gun).launches_torpedo]
    tubes = dict.fromkeys(gun.smaller or ship.sheet.weapon_of(gun).id for gun in guns)
    for rival in near:
        hexes, is_coming = distance(ship.hex, rival.hex), _is_coming(rival, ship)
        if not has_field and is_coming and hexes > WIDEST:
            yield f"esg {WIDEST}", False
        if not rival.sheet.craft and (hexes <= NEAR or is_coming or abs(rival.speed) < OUTRUNS_PLASMA):
            yield from ((f"launch {kind} at {rival.name}", True) for kind in tubes)
            yield from ((f"launch {kind} at {rival.name} pseudo", False) for kind in tubes if rink.turn > 1)
            yield f"launch scatter-pack at {rival.name}", False
        yield f"launch drone at {rival.name}", True
