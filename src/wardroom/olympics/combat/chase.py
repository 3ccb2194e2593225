"""Seekers: launching one, and its chase. It takes its chances on the ice like any unit."""

from typing import Any, ClassVar

from wardroom.core.orders import Order
from wardroom.olympics.board.chart import MOVES_ON
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.board.steering import count_after_lost_move, modes_after, new_facing, travel_direction
from wardroom.olympics.combat.bearings import Unit, shield_facing
from wardroom.olympics.combat.courses import next_move, own_facing
from wardroom.olympics.combat.cover import blur, cover_of, divided, quarry_of, silence
from wardroom.olympics.combat.seekers import hurt, remove, step_seeker
from wardroom.olympics.movement import ice
from wardroom.olympics.movement.snow import drifts, pay
from wardroom.olympics.movement.tumbling import TUMBLE_IMPULSES
from wardroom.olympics.state import Hit, Motion, Rink, Seeker, Ship, Source
from wardroom.olympics.systems.catalog import flight
from wardroom.olympics.text.orders import AHEAD
from wardroom.olympics.tractors.links import gives_lock_on, holders_of

GUIDANCE_RANGE = 35


class Flight:
    """The rules of one kind of seeker. A system lists its own in `flights`."""

    kind: ClassVar[str]
    name: ClassVar[str]
    rule: ClassVar[str]
    mark: ClassVar[str]
    """What weapons take it for: one of `weapons.base.MARKS`."""
    guided: ClassVar[bool] = True
    solid: ClassVar[bool] = True
    """Whether beams, fields and explosions act on it."""
    can_het: ClassVar[bool] = True

    def warhead(self, seeker: Seeker) -> int:
        return 0

    def envelops(self, seeker: Seeker) -> bool:
        """Whether its hit is spread over all six shields."""
        return False

    def toughness(self, seeker: Seeker) -> int:
        """The damage that destroys it."""
        raise NotImplementedError

    def hit_points(self, seeker: Seeker) -> int:
        """One that has outlasted what it seemed to have shows a last point."""
        return max(1, self.toughness(seeker) - seeker.wounds)

    def title(self, seeker: Seeker) -> str:
        """What it is, with its role if it has one."""
        return self.name

    def towing_limit(self, seeker: Seeker) -> int | None:
        """The highest speed at which it survives on a beam."""
        return None

    def wound(self, rink: Rink, seeker: Seeker, damage: int, attacker: Ship) -> None:
        """Note direct fire. It is settled once all ships have fired."""
        seeker.wounds += damage

    def settle(self, rink: Rink, seeker: Seeker, cause: str) -> None:
        if seeker.wounds >= self.toughness(seeker):
            remove(rink, seeker, f"is destroyed by {cause}")

    def struck(self, rink: Rink, seeker: Seeker, damage: int, by: Seeker) -> None:
        """Another seeker has hit it."""
        hurt(rink, seeker, damage, by.name)

    def end(self, rink: Rink, seeker: Seeker) -> str | None:
        """Why it leaves play before this impulse's move, if it does."""
        owner, target = rink.ships[seeker.owner], rink.on_rink(seeker.target)
        if target is None or not cover_of(rink, owner, target).lock_on:
            return "has lost its target"
        return (
            "has lost its guidance" if self.guided and not _is_guided(rink, seeker, owner, target) else None
        )

    def gone(self, rink: Rink, seeker: Seeker) -> None:
        """It has left play, other than by striking."""

    def fly(self, rink: Rink, seeker: Seeker) -> None:
        """One scheduled move."""
        quarry = quarry_of(rink, seeker)
        if not (quarry and quarry.hex == seeker.hex and not seeker.motion.tumble_end):
            is_free = not (seeker.motion.debt or seeker.motion.tumble_end)
            order = next_move(rink, seeker, quarry) if quarry and is_free else AHEAD
            seeker.flown += 1
            _chase(rink, seeker, order)

    def arrive(self, rink: Rink, seeker: Seeker, quarry: Unit) -> None:
        """It shares the hex of what it chases."""
        strike(rink, seeker, quarry, self.warhead(seeker))


def _guided(rink: Rink, ship: Ship) -> list[str]:
    return [
        name
        for name, seeker in rink.seekers.items()
        if seeker.owner == ship.name and flight(seeker.kind).guided
    ]


def _is_guided(rink: Rink, seeker: Seeker, owner: Ship, target: Unit) -> bool:
    spans = [distance(owner.hex, seeker.hex)]
    if rink.setup.rulings.owners_steer_seekers:
        spans += [distance(owner.hex, target.hex), distance(seeker.hex, target.hex)]
    return (
        max(spans) <= GUIDANCE_RANGE
        and (owner.lock_on or gives_lock_on(rink, owner, target.name))
        and _guided(rink, owner).index(seeker.name) < channels(rink, owner)
    )


def _has_any_lock_on(rink: Rink, ship: Ship) -> bool:
    """After a failed sensor roll it still has lock-on to the other end of a beam."""
    return ship.lock_on or any(gives_lock_on(rink, ship, unit.name) for unit in prey(rink, ship))


def channels(rink: Rink, ship: Ship) -> int:
    if ship.motion.tumble_end and rink.setup.rulings.hard_targets_jam:
        return 0
    able = _has_any_lock_on(rink, ship) and ship.in_play and not silence(rink, ship)
    return ship.sheet.guidance * ship.rating("sensor") if able else 0


def why_not_launch(rink: Rink, ship: Ship, *, guided: bool) -> str | None:
    """Why the ship can launch no seeker of this sort. All of it is public."""
    if ship.is_stunned(rink.now):
        return "it cannot for 8 impulses after a breakdown"
    if reason := silence(rink, ship):
        return reason
    if not _has_any_lock_on(rink, ship):
        return (
            "it has no lock-on, as its fire control is warming up"
            if ship.fire_control_due
            else "it has no lock-on"
        )
    return (
        "it is guiding all that it can"
        if guided and len(_guided(rink, ship)) >= channels(rink, ship)
        else None
    )


def prey(rink: Rink, ship: Ship) -> list[Unit]:
    """What a seeker can be sent after: ships, fighters and shuttles."""
    units: tuple[Unit, ...] = (*rink.lineup, *rink.seekers.values())
    return [unit for unit in units if _is_prey(ship, unit)]


def _is_prey(hunter: Ship, unit: Unit) -> bool:
    if isinstance(unit, Ship):
        return unit is not hunter and unit.in_play
    return flight(unit.kind).mark == "shuttle"


def rivals_among(rink: Rink, ship: Ship) -> list[str]:
    """The prey worth offering: all but what the ship has launched itself."""
    its_own = f"{ship.name}."
    return [unit.name for unit in prey(rink, ship) if not unit.name.startswith(its_own)]


def why_not_target(rink: Rink, ship: Ship, name: str) -> str | None:
    target = rink.on_rink(name)
    if target is None or not _is_prey(ship, target):
        return "its target must be another ship on the rink, a fighter or a shuttle"
    if distance(ship.hex, target.hex) > GUIDANCE_RANGE:
        return f"its target must be within {GUIDANCE_RANGE} hexes"
    if not (ship.lock_on or gives_lock_on(rink, ship, name)):
        return "it has no lock-on"
    return None if cover_of(rink, ship, target).lock_on else "it has no lock-on to a cloaked ship"


def next_name(ship: Ship) -> str:
    """All that a ship launches is numbered in one series, so that a name tells nothing."""
    ship.launched += 1
    return f"{ship.name}.s{ship.launched}"


def launch(
    rink: Rink,
    ship: Ship,
    kind: str,
    target: str,
    speed: int,
    *,
    source: Unit | None = None,
    facing: int | None = None,
    make: tuple[Any, ...] = (),
    role: tuple[Any, ...] = (),
) -> Seeker:
    """From the ship or from `source`, and unless told otherwise, facing as straight at the target as it can."""
    source, rules, name = source or ship, flight(kind), next_name(ship)
    if facing is None:
        facing = own_facing(rink, source, rink.ship_or_seeker(target))
    debt = drifts(rink, name).get(source.hex, 0)
    seeker = rink.seekers[name] = Seeker(
        name,
        ship.name,
        kind,
        target,
        source.hex,
        facing,
        speed,
        rink.now,
        Motion.at_launch(rink.now, debt),
        make,
    )
    seeker.can_het = rules.can_het
    rink.tell(
        "launch",
        unit=source.name,
        seeker=name,
        what=rules.title(seeker),
        target=target,
        hex=source.hex,
        facing=facing,
        rule=rules.rule,
    )
    if role:
        seeker.role = role
        rink.tell_seat(ship.seat, "role", unit=name, what=rules.title(seeker), rule=rules.rule)
    if target in rink.ships:
        rink.alert(target, "launch", ship.name, name)
    return seeker


def move_seekers(rink: Rink) -> None:
    for seeker in list(rink.seekers.values()):
        if seeker.name not in rink.seekers:
            continue
        rules = flight(seeker.kind)
        if cause := rules.end(rink, seeker):
            remove(rink, seeker, cause)
        elif MOVES_ON[seeker.speed][rink.impulse] and not holders_of(rink, seeker.name):
            rules.fly(rink, seeker)


def arrive(rink: Rink) -> None:
    """A seeker hits when it shares its target's hex, whichever of them moved."""
    for seeker in list(rink.seekers.values()):
        quarry = quarry_of(rink, seeker)
        if not quarry or quarry.hex != seeker.hex:
            continue
        if seeker.name in rink.seekers and not seeker.motion.tumble_end and not holders_of(rink, seeker.name):
            flight(seeker.kind).arrive(rink, seeker, quarry)


def strike(rink: Rink, seeker: Seeker, target: Unit, damage: int, **how: Any) -> None:
    """On the shield that faces the hex from which it came, unless `how` changes the Hit."""
    del rink.seekers[seeker.name]
    damage, facts = divided(damage, blur(rink, target)), {}
    if isinstance(target, Ship):
        if seeker.motion.arrived == rink.now and seeker.motion.last_step is not None:
            back = (seeker.motion.last_step + 3) % 6
            shield, toward = (back - target.facing) % 6, 60.0 * back
        else:
            shield, toward = shield_facing(rink, target, seeker)
        aim = seeker.facing if seeker.motion.last_step is None else seeker.motion.last_step
        hit = Hit(shield, damage, toward)._replace(**({} if target.sheet.craft else how))
        if damage:
            target.damage.note_hit(rink.now, hit, Source(seeker.name, seeker.owner, aim, seeker.speed))
        facts["shield"] = shield + 1
    rule = flight(seeker.kind).rule
    rink.tell(
        "seeker-hit", unit=seeker.name, target=target.name, hex=seeker.hex, amount=damage, rule=rule, **facts
    )
    if isinstance(target, Seeker):
        flight(target.kind).struck(rink, target, damage, seeker)


def _chase(rink: Rink, seeker: Seeker, order: Order) -> None:
    if seeker.motion.debt:
        pay(rink, seeker)
        if rink.setup.rulings.lost_moves_count_for_turning and not seeker.motion.tumble_end:
            seeker.motion.turn_count = count_after_lost_move(AHEAD, seeker.motion.turn_count)
        return
    if order != AHEAD:
        footing = ice.keep_footing(rink, seeker, order)
        if footing is ice.Footing.TUMBLES:
            seeker.motion.heading, seeker.motion.tumble_end = seeker.facing, rink.now + TUMBLE_IMPULSES - 1
            rink.tell(
                "tumble",
                unit=seeker.name,
                hex=seeker.hex,
                direction=seeker.motion.heading,
                speed=seeker.speed,
            )
        order = order if footing is ice.Footing.HOLDS else AHEAD
    if seeker.motion.tumble_end:
        step_seeker(rink, seeker, seeker.motion.heading)
        return
    seeker.facing = new_facing(order, seeker.facing)
    if order.verb == "het":
        if rink.setup.rulings.owners_steer_seekers:
            _het_in_place(rink, seeker)
            return
        seeker.can_het = False
    seeker.motion.turn_count, seeker.motion.can_slip, seeker.motion.footing = modes_after(
        order, seeker.motion.turn_count
    )
    step_seeker(rink, seeker, travel_direction(order, seeker.facing, seeker.speed))


def _het_in_place(rink: Rink, seeker: Seeker) -> None:
    """It uses up the move, and the next is straight (F2.13)."""
    seeker.last_het = rink.now
    seeker.motion.turn_count, seeker.motion.can_slip, seeker.motion.footing = 0, False, False
    rink.tell("seeker-het", unit=seeker.name, hex=seeker.hex, facing=seeker.facing)
    rink.tell("move", unit=seeker.name, hex=seeker.hex, facing=seeker.facing)


def spin_seekers(rink: Rink) -> None:
    """Rule 3.4: after a tumble a seeker takes up the chase again, unharmed. Only its last facing is rolled."""
    for seeker in rink.seekers.values():
        if seeker.motion.tumble_end == rink.now:
            (
                seeker.motion.tumble_end,
                seeker.motion.turn_count,
                seeker.motion.can_slip,
                seeker.motion.footing,
            ) = 0, 0, False, False
            seeker.facing = rink.roll("facing", seeker.name) - 1
            rink.tell("spin", unit=seeker.name, hex=seeker.hex, facing=seeker.facing)
