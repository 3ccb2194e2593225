"""The expanding sphere generator: a hollow ring round the ship, which spends itself on whatever meets it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from wardroom.core.orders import Order
from wardroom.core.rules import Step, Templates
from wardroom.core.words import counted, whole
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.hexes import ON_MAP, distance
from wardroom.olympics.combat.bearings import Unit, shield_facing
from wardroom.olympics.combat.cover import silence
from wardroom.olympics.combat.gunnery import mark_of, targets_of
from wardroom.olympics.combat.seekers import hurt
from wardroom.olympics.fleet.sheets import System
from wardroom.olympics.movement.snow import comes_between, drifts
from wardroom.olympics.shapes.view import Ring, SystemReport
from wardroom.olympics.state import Hit, Rink, Seeker, Ship
from wardroom.olympics.systems.base import Cover, Notes, ShipSystem
from wardroom.olympics.systems.catalog import flight
from wardroom.olympics.systems.offers import Offer, Values, number_field
from wardroom.olympics.text.fire_orders import Names
from wardroom.olympics.weapons.charged import Stored

NOTICE, LASTS, WIDEST = 4, 32, 3
UNKNOWN = -1
LIKELY = 1, 18
BEFORE_SEEKERS = -2


class Field(NamedTuple):
    number: int
    mount: str
    rises: int
    radius: int = UNKNOWN
    strength: int = 0


class Fields(NamedTuple):
    fields: tuple[Field, ...] = ()
    ranges: tuple[tuple[str, int], ...] = ()
    """To each unit, before this impulse's movement."""


class Plans(NamedTuple):
    announced: tuple[tuple[int, int, int], ...] = ()
    """The number, radius and strength of each field that has yet to rise."""


FIELDS, PLANS = Notes("esg", Fields), Notes("esg", Plans, secret=True)

_TEMPLATES: Templates = {
    "esg-notice": ("esg", "{unit} announces an ESG field. It rises in 4 impulses."),
    "esg-up": ("esg", "{unit}'s ESG field rises, at radius {radius} with strength {strength}."),
    "esg-hit": ("esg", "{unit}'s ESG field does {amount} to {target}."),
    "esg-struck": ("esg", "A hellbore takes {amount} off {unit}'s ESG field."),
    "esg-down": ("esg", "{unit}'s ESG field is down."),
}


class Generator(Stored):
    used_from_afar = True
    cannot_fire = "an ESG does not fire, but raises a field with `esg RADIUS`"


def _fields(ship: Ship) -> list[Field]:
    return [Field(*field) for field in FIELDS.of(ship).fields]


def _set_fields(ship: Ship, fields: Sequence[Field]) -> None:
    FIELDS.put(ship, Fields(tuple(sorted(fields)), FIELDS.of(ship).ranges if fields else ()))


def _replace(ship: Ship, field: Field) -> None:
    _set_fields(ship, [field, *(other for other in _fields(ship) if other.number != field.number)])


def _standing(rink: Rink) -> Iterator[tuple[Ship, Field]]:
    for ship in rink.lineup:
        if ship.shown and ship.in_play:
            yield from ((ship, field) for field in _fields(ship))


def _generators(rink: Rink, ship: Ship) -> list[int]:
    """Those that are not at work or resting, the fullest first."""
    kinds = [ship.sheet.weapon_of(gun) for gun in ship.guns]
    ready = [
        n
        for n, kind in enumerate(kinds)
        if isinstance(kind, Generator) and kind.is_ready(ship.guns[n], rink.now)
    ]
    return sorted(ready, key=lambda n: -ship.guns[n].energy)


def _take_plan(ship: Ship, field: Field) -> tuple[int, int]:
    """Its radius and strength. A game that a rival has imagined lacks them, and takes a guess."""
    plans = PLANS.of(ship).announced
    PLANS.put(ship, Plans(tuple(plan for plan in plans if plan[0] != field.number)))
    return next((plan[1:] for plan in plans if plan[0] == field.number), LIKELY)


def _fall(rink: Rink, ship: Ship, field: Field) -> None:
    _set_fields(ship, [other for other in _fields(ship) if other.number != field.number])
    _take_plan(ship, field)
    rink.tell("esg-down", unit=ship.name)


def _drop(rink: Rink, ship: Ship, field: Field) -> None:
    """Its generator's rest is counted from now."""
    for number, gun in enumerate(ship.guns):
        if (gun.system, gun.last) == (field.mount, field.rises + LASTS):
            ship.replace_gun(number, gun._replace(last=rink.now))
            break
    _fall(rink, ship, field)


def _spend(rink: Rink, ship: Ship, field: Field, points: int) -> None:
    if points < field.strength:
        _replace(ship, field._replace(strength=field.strength - points))
    else:
        _drop(rink, ship, field)


def _measure(rink: Rink) -> None:
    for ship, _ in list(_standing(rink)):
        ranges = tuple((unit.name, distance(ship.hex, unit.hex)) for unit in targets_of(rink, ship))
        FIELDS.put(ship, FIELDS.of(ship)._replace(ranges=ranges))


def _meets(radius: int, before: int, now: int) -> bool:
    """It has come on to the ring or through it. One that the field rose on meets it only by moving inward."""
    return now <= radius < before or before < radius <= now or now < radius == before


def _sweep(rink: Rink) -> None:
    """Rule 6.4: no field works through snow. Ours: small units take what kills them, and ships share the rest."""
    for ship, field in list(_standing(rink)):
        before = dict(FIELDS.of(ship).ranges)
        met = [
            unit
            for unit in targets_of(rink, ship)
            if field.strength
            and unit.name in before
            and _meets(field.radius, before[unit.name], distance(ship.hex, unit.hex))
            and not (isinstance(unit, Seeker) and not flight(unit.kind).solid)
            and not comes_between(drifts(rink, ship.name), ship.hex, unit.hex)
        ]
        left = field.strength
        ships = sum(mark_of(met_unit) == "ship" for met_unit in met)
        for unit in sorted(met, key=lambda met_unit: mark_of(met_unit) == "ship"):
            if mark_of(unit) == "ship":
                damage, ships = -(-left // ships), ships - 1
            else:
                damage = min(left, _hit_points(unit))
            if damage:
                left -= damage
                _strike(rink, ship, unit, damage)
        if left < field.strength:
            _spend(rink, ship, field, field.strength - left)


def _hit_points(unit: Unit) -> int:
    if isinstance(unit, Seeker):
        return flight(unit.kind).hit_points(unit)
    return max(0, unit.boxes["centre-hull"] - sum(hit.damage for hit in unit.damage.hits))


def _strike(rink: Rink, ship: Ship, unit: Unit, damage: int) -> None:
    rink.tell("esg-hit", unit=ship.name, target=unit.name, hex=unit.hex, amount=damage)
    if isinstance(unit, Seeker):
        hurt(rink, unit, damage, "an ESG field")
    else:
        shield, toward = shield_facing(rink, unit, ship)
        unit.damage.note_hit(rink.now, Hit(shield, damage, toward, order=BEFORE_SEEKERS), ship.as_source)


def _rise_and_fall(rink: Rink) -> None:
    for ship, field in list(_standing(rink)):
        if rink.now >= field.rises + LASTS:
            _drop(rink, ship, field)
        elif rink.now == field.rises:
            radius, strength = _take_plan(ship, field)
            _replace(ship, field._replace(radius=radius, strength=strength))
            rink.tell("esg-up", unit=ship.name, hex=ship.hex, radius=radius, strength=strength)


class Sphere(ShipSystem):
    id, name, rule, templates = "esg", "ESG", "esg", _TEMPLATES
    usage: ClassVar = {"esg": "`esg RADIUS` or `esg off`"}
    hinted = ("esg",)
    mounted = Generator

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield from (("order", _measure), ("fields", _sweep), ("cloaks", _rise_and_fall))

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        match words:
            case ["esg", "off"]:
                return self.order("esg off", None)
            case ["esg", radius] | ["esg", "radius", radius]:
                return self._raising(whole(radius, "An ESG's radius", 0, WIDEST))
        return None

    def _raising(self, radius: int) -> Order:
        return self.order(f"esg {radius}", radius)

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        return bool(_fields(ship) or _generators(rink, ship))

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        yield from map(self._raising, range(WIDEST + 1))
        yield self.order("esg off", None)

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        def ring(values: Values) -> Iterator[int]:
            return (at for at in ON_MAP if distance(ship.hex, at) == int(values["radius"]))

        yield Offer(
            "Raise an ESG field",
            f"A ring that rises in {NOTICE} impulses, moves with the ship and strikes all that meets it. "
            "A wider one is weaker.",
            "esg {radius}",
            [number_field("radius", "Radius", range(WIDEST + 1), 1)],
            marks=ring,
        )
        if FIELDS.of(ship).fields:
            yield Offer("Drop the ESG field", "The oldest field falls, and its generator rests.", "esg off")

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        _, radius = order.args
        if radius is None:
            return None if _fields(ship) else "it has no field"
        if not (ready := _generators(rink, ship)):
            return "it has no generator ready: each rests for 32 impulses after its field is down"
        if ship.is_stunned(rink.now) or not ship.fire_control:
            return "it needs fire control, and cannot for 8 impulses after a breakdown"
        return silence(rink, ship) or (None if ship.guns[ready[0]].energy else "it has none charged")

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        _, radius = order.args
        fields = _fields(ship)
        if radius is None:
            _drop(rink, ship, fields[0])
            return
        place = _generators(rink, ship)[0]
        gun, rises = ship.guns[place], rink.now + NOTICE
        strength = ship.sheet.weapon_of(gun).data["strength"][radius][gun.energy // POINT - 1]
        ship.replace_gun(place, gun._replace(energy=0, last=rises + LASTS))
        field = Field(1 + max((other.number for other in fields), default=0), gun.system, rises)
        _replace(ship, field)
        PLANS.put(ship, Plans((*PLANS.of(ship).announced, (field.number, radius, strength))))
        rink.tell("esg-notice", unit=ship.name)

    def disguise(self, order: Order) -> Order:
        _, radius = order.args
        return order if radius is None else self.order("esg ?")

    def _screen(self, ship: Ship, attacker: Ship) -> Field | None:
        hexes = distance(ship.hex, attacker.hex)
        return next((field for field in _fields(ship) if field.strength and field.radius < hexes), None)

    def cover(self, rink: Rink, ship: Ship, attacker: Ship, cover: Cover) -> Cover:
        return cover._replace(field=True) if self._screen(ship, attacker) else cover

    def intercept(self, rink: Rink, ship: Ship, attacker: Ship, damage: int) -> int:
        taken = 0
        while taken < damage and (field := self._screen(ship, attacker)):
            points = min(damage - taken, field.strength)
            rink.tell("esg-struck", unit=ship.name, amount=points)
            _spend(rink, ship, field, points)
            taken += points
        return taken

    def lost_box(self, rink: Rink, ship: Ship, box: System) -> None:
        """A field falls with its generator."""
        working = [gun.last for gun in ship.guns if gun.system == box.id]
        for field in [other for other in _fields(ship) if other.mount == box.id]:
            if field.rises + LASTS in working:
                working.remove(field.rises + LASTS)
            else:
                _fall(rink, ship, field)

    def shows(self, rink: Rink, ship: Ship) -> SystemReport | None:
        if not (fields := _fields(ship)):
            return None
        texts = [
            f"radius {field.radius}, strength {field.strength}"
            if field.strength
            else f"rises in {counted(field.rises - rink.now, 'impulse')}"
            for field in fields
        ]
        rings: list[Ring] = [
            {"radius": field.radius, "strength": field.strength} for field in fields if field.strength
        ]
        return {"text": "; ".join(texts), "fields": rings}

    def shows_owner(self, rink: Rink, ship: Ship) -> SystemReport | None:
        if not (plans := PLANS.of(ship).announced):
            return None
        return {
            "text": "; ".join(
                f"will have radius {radius}, strength {strength}" for _, radius, strength in plans
            ),
            "fields": [{"radius": radius, "strength": strength} for _, radius, strength in plans],
        }


RULES, SYSTEM = Generator, Sphere()
