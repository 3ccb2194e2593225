"""Repairs at the end of the turn: shield boxes for energy, and other boxes for free."""

from wardroom.core.errors import IllegalOrder
from wardroom.core.words import counted, one_of
from wardroom.olympics.board.hexes import SIDES
from wardroom.olympics.damage.lost_guns import mount_guns
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.state import Rink, Ship, added

ENERGY_PER_SHIELD_BOX = 2


def repairs_left(ship: Ship) -> int:
    """A game has room for as many free repairs as the starting damage control rating."""
    return ship.sheet.systems["damage-control"].track[0] - ship.repairs.repairs_made


def repairable(ship: Ship) -> list[str]:
    if not repairs_left(ship) or not ship.rating("damage-control"):
        return []
    return [
        system.id
        for system in ship.sheet.systems.values()
        if system.repair and ship.boxes[system.id] < system.boxes
    ]


def check_orders(ship: Ship, wanted: Allocation) -> None:
    rating = ship.rating("damage-control")
    if ENERGY_PER_SHIELD_BOX * sum(wanted.repair_shields) > rating:
        raise IllegalOrder(
            f"Damage control can use {rating} energy a turn, which repairs "
            f"{counted(rating // ENERGY_PER_SHIELD_BOX, 'shield box', 'shield boxes')}.",
            "repair",
        )
    for number, boxes in enumerate(wanted.repair_shields):
        if boxes > (lost := ship.sheet.shields[number] - ship.shields[number]):
            raise IllegalOrder(
                f"Shield {number + 1} has lost {counted(lost, 'box', 'boxes')}. "
                "Only damage from earlier turns can be repaired.",
                "repair",
            )
    if wanted.repair and wanted.repair not in repairable(ship):
        raise IllegalOrder(
            f"{ship.name} cannot repair `{wanted.repair}`. It has {counted(repairs_left(ship), 'free repair')} "
            f"left in this game, and can repair {one_of(repairable(ship))}.",
            "repair",
        )


def make_repairs(rink: Rink) -> None:
    for ship in rink.lineup:
        wanted = ship.power.allocation
        if ship.destroyed or not (wanted.repair or any(wanted.repair_shields)):
            continue
        for number, boxes in enumerate(wanted.repair_shields):
            if boxes:
                ship.shields = added(ship.shields, number, boxes)
                rink.tell("repair", unit=ship.name, boxes=boxes, system=f"its {SIDES[number]} shield")
        if wanted.repair:
            _work_on(rink, ship, wanted.repair)


def _work_on(rink: Rink, ship: Ship, system_id: str) -> None:
    """The rating's points go to one box after another. Changing to another system loses those saved up."""
    system = ship.sheet.systems[system_id]
    points = ship.rating("damage-control") + (
        ship.repairs.repair_points if ship.repairs.repairing == system_id else 0
    )
    missing = system.boxes - ship.boxes[system_id]
    mended = min(points // system.repair, missing, repairs_left(ship))
    ship.boxes[system_id] += mended
    ship.repairs.repairs_made += mended
    if system.kind:
        mount_guns(ship, system_id, mended)
    ship.repairs.repairing = system_id
    ship.repairs.repair_points = points - mended * system.repair if system_id in repairable(ship) else 0
    if mended:
        rink.tell("repair", unit=ship.name, boxes=mended, system=system.name.lower())
    else:
        rink.tell_seat(
            ship.seat,
            "repairing",
            unit=ship.name,
            system=system.name.lower(),
            points=points,
            cost=system.repair,
        )
