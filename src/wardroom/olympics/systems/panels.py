"""Absorber panels, in place of shields: two banks that fill with the damage that they stop."""

from collections.abc import Iterator
from typing import NamedTuple

from wardroom.core.errors import IllegalOrder
from wardroom.core.rules import Step, Templates
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.damage.internals import take_internals
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.shapes.view import SystemReport
from wardroom.olympics.state import Rink, Ship, added
from wardroom.olympics.systems.base import Cost, Kept, Notes, Part, ShipSystem

BANKS = ("forward-panel", "rear-panel")
STANDARD, REINFORCED = 6, 10
REINFORCING = 4 * POINT
SHED_BY_A_BOX = 2


class Charge(NamedTuple):
    held: tuple[int, ...] = (0, 0)


CHARGE = Notes("panels", Charge)

_TEMPLATES: Templates = {
    "panels-shed": ("panels", "{unit}'s panels shed energy, and now hold {forward} forward and {rear} aft."),
    "panels-spill": ("panels", "{unit}'s panels cannot hold {amount} of their energy, and it bursts inside."),
}


def _bank(shield: int) -> int:
    return int(shield in (2, 3, 4))


def _capacity(ship: Ship, bank: int) -> int:
    wanted = ship.power.allocation
    level = 0 if wanted.shields != "full" else STANDARD if wanted.part("panels") is None else REINFORCED
    return level * ship.boxes[BANKS[bank]]


def _room(ship: Ship, bank: int) -> int:
    return _capacity(ship, bank) - CHARGE.of(ship).held[bank]


def _store(ship: Ship, bank: int, points: int) -> None:
    CHARGE.put(ship, Charge(added(CHARGE.of(ship).held, bank, points)))


def _charge_batteries(ship: Ship, points: int) -> int:
    taken = min(points, ship.battery_room - -(-ship.battery // POINT))
    ship.battery += taken * POINT
    return taken


def _spill(rink: Rink) -> None:
    """Ours: what a bank can no longer hold goes to the other bank, then the batteries, then inside."""
    for ship in rink.lineup:
        while ship.shown and ship.in_play and (full := [bank for bank in (0, 1) if _room(ship, bank) < 0]):
            loose = -_room(ship, full[0])
            _store(ship, full[0], -loose)
            moved = max(0, min(loose, _room(ship, 1 - full[0])))
            _store(ship, 1 - full[0], moved)
            if burst := loose - moved - _charge_batteries(ship, loose - moved):
                rink.tell("panels-spill", unit=ship.name, amount=burst)
                take_internals(rink, ship, burst)


def _shed(rink: Rink) -> None:
    """Ours: at the end of a turn each bank passes a tenth to the batteries, and each box sheds 2."""
    for ship in rink.lineup:
        if ship.shown and ship.in_play and any(before := CHARGE.of(ship).held):
            for bank, held in enumerate(before):
                _charge_batteries(ship, held // 10)
                _store(ship, bank, -min(held, held // 10 + SHED_BY_A_BOX * ship.boxes[BANKS[bank]]))
            forward, rear = CHARGE.of(ship).held
            rink.tell("panels-shed", unit=ship.name, forward=forward, rear=rear)


def _overfills(ship: Ship, per_box: int) -> bool:
    charges = zip(CHARGE.of(ship).held, BANKS, strict=True)
    return any(charge and charge > per_box * ship.boxes[bank] for charge, bank in charges)


class Panels(ShipSystem):
    id, name, rule, templates = "panels", "Panel bank", "panels", _TEMPLATES
    parts = (
        Part(
            "panels",
            "Reinforce panels",
            "reinforced panels",
            "For 4 energy, each panel holds 10 points in place of 6.",
        ),
    )
    needs_contact = False

    def fits(self, sheet: Sheet) -> bool:
        return any(sheet.boxes[bank] for bank in BANKS)

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield from (("lock-on", _spill), ("aftermath", _spill), ("records", _shed))

    def suggestions(self, sheet: Sheet) -> Iterator[tuple[str, str]]:
        yield "panels", ""

    def check_energy(self, rink: Rink, ship: Ship, wanted: Allocation) -> None:
        if wanted.part("panels") is not None and wanted.shields != "full":
            raise IllegalOrder("Panels work only with `shields full`, which pays for them.", "panels")

    def parts_in_use(self, ship: Ship) -> dict[str, str]:
        return {"panels": ""} if _overfills(ship, STANDARD) else {}

    def parts_worth_buying(self, rink: Rink, ship: Ship) -> list[tuple[str, str]]:
        return [("panels", "")] if any(CHARGE.of(ship).held) and rink.setup.contested else []

    def energy_warnings(self, ship: Ship, wanted: Allocation) -> Iterator[str]:
        level = STANDARD if wanted.part("panels") is None else REINFORCED
        if _overfills(ship, level if wanted.shields == "full" else 0):
            yield "A bank of panels has too little power for its charge, and will spill it."

    def costs(self, sheet: Sheet, hidden: Kept, wanted: Allocation, *, first_turn: bool) -> Iterator[Cost]:
        if wanted.part("panels") is not None:
            yield Cost("Reinforced panels", REINFORCING)

    def absorb(self, rink: Rink, ship: Ship, shield: int, damage: int) -> int:
        """Rule 9.1 counts shield boxes and internals, so what a panel holds is no part of a check."""
        taken = max(0, min(damage, _room(ship, _bank(shield))))
        _store(ship, _bank(shield), taken)
        return taken

    def stops_transporters(self, ship: Ship, shield: int) -> bool:
        return _room(ship, _bank(shield)) > 0

    def shows(self, rink: Rink, ship: Ship) -> SystemReport | None:
        forward, rear = held = CHARGE.of(ship).held
        room = [STANDARD * ship.boxes[bank] for bank in BANKS]
        return {
            "text": f"{forward} of {room[0]} forward, {rear} of {room[1]} aft",
            "held": list(held),
            "room": room,
        }

    def shows_owner(self, rink: Rink, ship: Ship) -> SystemReport | None:
        if ship.power.allocation.part("panels") is None:
            return None
        room = [_capacity(ship, bank) for bank in (0, 1)]
        return {"text": f"reinforced to hold {room[0]} forward and {room[1]} aft", "room": room}


SYSTEM = Panels()
