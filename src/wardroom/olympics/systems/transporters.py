"""Transporters: dropping a shield to beam through it, and raids on a box of another ship."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Templates
from wardroom.core.words import all_of, counted, whole
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.hexes import SIDES, distance
from wardroom.olympics.combat.bearings import shield_facing
from wardroom.olympics.combat.cover import cover_of, silence
from wardroom.olympics.damage.internals import lose_box
from wardroom.olympics.damage.shields import boxes_up
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.fleet.sheets import Sheet, System
from wardroom.olympics.movement.snow import stops_beam
from wardroom.olympics.remedies import mended_by
from wardroom.olympics.shapes.view import SystemReport
from wardroom.olympics.state import Rink, Ship, added
from wardroom.olympics.systems.base import Cost, Kept, Notes, Part, ShipSystem
from wardroom.olympics.systems.catalog import systems_of
from wardroom.olympics.systems.offers import Offer, choice_field
from wardroom.olympics.text.fire_orders import Names, read_weapon
from wardroom.olympics.tractors.links import gives_lock_on

REACH, DOWN_FOR = 5, 8
REST, BETWEEN_RAIDS = 8, 4
PRICE = POINT // 5
UNTOUCHABLE = ("damage-control", "excess", "armor")
_RAID = {
    1: (True, False),
    2: (True, True),
    3: (False, True),
    4: (False, True),
    5: (False, True),
    6: (False, False),
}
"""By die: whether the box is destroyed, and whether the party is lost."""


class Raids(NamedTuple):
    turn: int = 0
    made: int = 0
    """In that turn."""


class Recent(NamedTuple):
    """Kept only where raids are spaced."""

    used: tuple[int, ...] = ()
    """When each transporter that may still be resting worked."""
    raided: tuple[tuple[str, str, int], ...] = ()
    """The ship, the system and the time of each raid that left its box standing."""


RAIDS, RECENT = Notes("transporters", Raids), Notes("raids", Recent)

_TEMPLATES: Templates = {
    "shield-dropped": ("transporters", lambda f: f"{f['unit']} drops its {SIDES[f['shield'] - 1]} shield."),
    "shield-raised": ("transporters", lambda f: f"{f['unit']} raises its {SIDES[f['shield'] - 1]} shield."),
    "raid-blocked": ("raids", "{unit} tries to beam a party aboard {target}, whose defences stop the beam."),
    "raid": (
        "raids",
        lambda f: (
            f"{f['unit']} raids {f['target']}'s {'guarded ' if f['guarded'] else ''}{f['system']} and rolls "
            f"{all_of(f['rolls'])}: {'a box is destroyed' if f['destroyed'] else 'no harm is done'}, and the "
            f"party {'is lost' if f['lost'] else 'returns'}."
        ),
    ),
}


def _guarded(wanted: Allocation) -> list[str]:
    return (wanted.part("guard") or "").split()


def _made(rink: Rink, ship: Ship) -> int:
    raids = RAIDS.of(ship)
    return raids.made if raids.turn == rink.turn else 0


def _resting(rink: Rink, ship: Ship) -> int:
    """Those that worked late in the last turn (G8.112)."""
    return sum(rink.now - REST < when <= rink.now - rink.impulse for when in RECENT.of(ship).used)


def _was_just_raided(rink: Rink, seat: str, target: str, system: System) -> bool:
    """D7.84."""
    return any(
        (name, box) == (target, system.id) and rink.now < when + BETWEEN_RAIDS
        for raider in rink.ships.values()
        if raider.seat == seat
        for name, box, when in RECENT.of(raider).raided
    )


def _note_raid(rink: Rink, ship: Ship, target: str, survivor: System | None) -> None:
    """Ours: after a beam that is stopped, or a box that is destroyed, the next raid need not wait."""
    recent = RECENT.of(ship)
    used = [when for when in recent.used if rink.now < when + REST]
    raided = [(name, box, when) for name, box, when in recent.raided if rink.now < when + BETWEEN_RAIDS]
    if survivor:
        raided.append((target, survivor.id, rink.now))
    RECENT.put(ship, Recent((*used, rink.now), tuple(raided)))


def _is_allocated(rink: Rink, ship: Ship) -> bool:
    return _made(rink, ship) < int(ship.power.allocation.part("transporters") or 0)


def _in_reach(rink: Rink, ship: Ship) -> list[Ship]:
    return [
        other
        for other in rink.lineup
        if other is not ship
        and other.in_play
        and not other.sheet.craft
        and distance(ship.hex, other.hex) <= REACH
    ]


def _can_be_raided(ship: Ship, system: System) -> bool:
    """The last box of a track cannot be."""
    return system.id not in UNTOUCHABLE and ship.boxes[system.id] > (1 if system.track else 0)


def _prizes(ship: Ship) -> list[System]:
    return [system for system in ship.sheet.systems.values() if _can_be_raided(ship, system)]


def _prize(ship: Ship, name: str) -> System | None:
    for system in ship.sheet.systems.values():
        if name in (system.id, system.kind) and _can_be_raided(ship, system):
            return system
    return None


def _why_not_raid(rink: Rink, ship: Ship, box: str, name: str) -> str | None:
    target = next((other for other in _in_reach(rink, ship) if other.name == name), None)
    if target is None:
        return f"its target must be another ship within {REACH} hexes"
    if not (prize := _prize(target, box)):
        return f"{name} has no such box to raid. It has {all_of(prize.id for prize in _prizes(target))}"
    if _made(rink, ship) >= ship.boxes["transporter"]:
        return "each transporter works once a turn" if ship.boxes["transporter"] else "it has no transporter"
    if _made(rink, ship) + _resting(rink, ship) >= ship.boxes["transporter"]:
        return f"a transporter rests for {REST} impulses, even into a new turn"
    if _was_just_raided(rink, ship.seat, name, prize):
        return f"one side's raids on a box must be {BETWEEN_RAIDS} impulses apart"
    lock_on = ship.lock_on or gives_lock_on(rink, ship, target.name)
    if ship.is_stunned(rink.now) or not lock_on or not cover_of(rink, ship, target).lock_on:
        return "it needs lock-on, and cannot for 8 impulses after a breakdown"
    if stops_beam(rink, ship, target.hex):
        return "a transporter does not work through snow or web"
    if boxes_up(ship, own := shield_facing(rink, ship, target)[0]):
        return mended_by(f"drop shield {own + 1}", "its own shield is in the way, which {order} mends")
    if ship.parties <= len(_guarded(ship.power.allocation)):
        return "it has no boarding party to spare"
    if not _is_allocated(rink, ship) and ship.battery < PRICE:
        return mended_by(
            "transporters 1", "it takes 1/5 energy, from {order} in the {energy} or from the batteries"
        )
    return silence(rink, ship)


def _raid(rink: Rink, ship: Ship, box: str, name: str) -> None:
    target = rink.ships[name]
    prize, (shield, _) = _prize(target, box), shield_facing(rink, target, ship)
    assert prize
    survivor = None
    if not _is_allocated(rink, ship):
        ship.spend_battery(PRICE)
    if (
        boxes_up(target, shield)
        or target.power.general
        or any(system.stops_transporters(target, shield) for system in systems_of(target.sheet))
    ):
        rink.tell("raid-blocked", unit=ship.name, target=name)
    else:
        guarded = not {prize.id, prize.kind}.isdisjoint(_guarded(target.power.allocation))
        rolls = [rink.roll("raid", ship.name)]
        if guarded and rolls[0] < 6:
            destroyed, lost = False, rolls[0] <= 3
        else:
            rolls += [rink.roll("raid", ship.name)] if guarded else []
            destroyed, lost = _RAID[rolls[-1]]
        facts = {"guarded": guarded, "rolls": tuple(rolls), "destroyed": destroyed, "lost": lost}
        rink.tell("raid", unit=ship.name, target=name, system=prize.name.lower(), **facts)
        if lost:
            ship.parties -= 1
        if destroyed:
            lose_box(rink, target, prize)
        else:
            survivor = prize
    if rink.setup.rulings.raids_are_spaced:
        _note_raid(rink, ship, name, survivor)
    RAIDS.put(ship, Raids(rink.turn, _made(rink, ship) + 1))


DROP_SHIELD = "Drop a shield"


class Transporters(ShipSystem):
    id, name, rule, templates, rolls = "transporters", "Transporters", "transporters", _TEMPLATES, ("raid",)
    controls: ClassVar = {"drop": DROP_SHIELD}
    usage: ClassVar = {
        "drop": "`drop shield NUMBER`",
        "raise": "`raise shield NUMBER`",
        "raid": "`raid BOX on SHIP`",
    }
    parts = (
        Part(
            "transporters",
            "Transporters",
            "transporters",
            "1/5 energy for each raid. Batteries can pay instead.",
            takes="number",
            most=20,
        ),
        Part(
            "guard",
            "Guard against raids",
            "guards",
            "Each system named takes a boarding party, and no energy.",
            takes="boxes",
            repeats=True,
        ),
    )

    def fits(self, sheet: Sheet) -> bool:
        """With parties and no transporter, a ship can still post guards."""
        return bool(sheet.boxes["transporter"] or sheet.parties)

    def _switching(self, verb: str, shield: int) -> Order:
        return self.order(f"{verb} shield {shield + 1}", shield)

    def raiding(self, box: str, target: str) -> Order:
        return self.order(f"raid {box} on {target}", box, target)

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        match words:
            case ["drop" | "raise" as verb, "shield", number] | ["drop" | "raise" as verb, number]:
                return self._switching(verb, whole(number, "A shield", 1, 6) - 1)
            case ["raid", box, "on" | "at", target]:
                return self.raiding(read_weapon(box), names(target))
        return None

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        return any(ship.dropped) or bool(_in_reach(rink, ship))

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        """Dropping the shield toward a ship, and raiding it, are offered once its own facing shield is down."""
        yield from (self._switching("raise", shield) for shield in range(6) if ship.dropped[shield])
        for target in _in_reach(rink, ship):
            theirs = shield_facing(rink, target, ship)[0]
            if target.dropped[theirs] or not target.shields[theirs]:
                ours, _ = shield_facing(rink, ship, target)
                yield self._switching("drop", ours)
                if not boxes_up(ship, ours):
                    yield from (self.raiding(box.id, target.name) for box in _prizes(target))

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        near = _in_reach(rink, ship)
        if near and (up := [side for side in range(6) if boxes_up(ship, side)]):
            toward = shield_facing(rink, ship, min(near, key=lambda other: distance(ship.hex, other.hex)))[0]
            sides = [(str(side + 1), SIDES[side].capitalize()) for side in up]
            yield Offer(
                DROP_SHIELD,
                f"A raid needs the shield toward its target down. It stays down for {DOWN_FOR} impulses.",
                "drop shield {shield}",
                [choice_field("shield", "Shield", sides, up.index(toward) if toward in up else 0)],
            )
        for side in range(6):
            if ship.dropped[side]:
                about = "It stops damage again."
                yield Offer(
                    f"Raise the {SIDES[side]} shield", about, f"raise shield {side + 1}", prominent=True
                )
        for target in near:
            weapons_first = sorted(_prizes(target), key=lambda prize: not prize.kind)
            boxes = [(prize.id, prize.name) for prize in weapons_first]
            is_open = not boxes_up(target, shield_facing(rink, target, ship)[0])
            about = "A boarding party destroys one box on a roll of 1 or 2, and is lost on 2 to 5."
            warning = "" if is_open else f" {target.name}'s facing shield is up, and will stop the beam."
            if boxes:
                fields = [choice_field("box", "Box", boxes)]
                text = f"raid {{box}} on {target.name}"
                yield Offer(f"Raid {target.name}", about + warning, text, fields, target.name, is_open)

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        if order.verb == "raid":
            _, box, target = order.args
            return _why_not_raid(rink, ship, box, target)
        _, shield = order.args
        if order.verb == "drop":
            return "it is down already" if ship.dropped[shield] or not ship.shields[shield] else None
        if not ship.dropped[shield]:
            return "it has not been dropped"
        return f"it stays down for {DOWN_FOR} impulses" if rink.now < ship.dropped[shield] else None

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        if order.verb == "raid":
            _, box, target = order.args
            _raid(rink, ship, box, target)
            return
        _, shield = order.args
        drops = order.verb == "drop"
        ship.dropped = added(ship.dropped, shield, rink.now + DOWN_FOR if drops else -ship.dropped[shield])
        rink.tell("shield-dropped" if drops else "shield-raised", unit=ship.name, shield=shield + 1)

    def check_energy(self, rink: Rink, ship: Ship, wanted: Allocation) -> None:
        if int(wanted.part("transporters") or 0) > ship.boxes["transporter"]:
            raise IllegalOrder(
                f"The ship has {counted(ship.boxes['transporter'], 'transporter')}.", "transporters"
            )
        systems = ship.sheet.systems
        for name in _guarded(wanted):
            if not any(name in (system.id, system.kind) for system in systems.values()):
                raise IllegalOrder(f"The ship has no `{name}` to guard. It has {all_of(systems)}.", "raids")
        if len(_guarded(wanted)) > ship.parties:
            raise IllegalOrder(
                f"Each guard takes a boarding party, and the ship has {ship.parties}.", "raids"
            )

    def costs(self, sheet: Sheet, hidden: Kept, wanted: Allocation, *, first_turn: bool) -> Iterator[Cost]:
        yield Cost("Transporters", PRICE * int(wanted.part("transporters") or 0))

    def shows(self, rink: Rink, ship: Ship) -> SystemReport | None:
        ready = max(0, ship.boxes["transporter"] - _made(rink, ship) - _resting(rink, ship))
        return {"text": f"{ready} ready, {counted(ship.parties, 'boarding party', 'boarding parties')}"}


SYSTEM = Transporters()
