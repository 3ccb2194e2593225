"""Hits on shields: noted during movement, then taken by reinforcement, batteries, boxes and the hull."""

from typing import NamedTuple

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.core.words import counted
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.hexes import SIDES
from wardroom.olympics.damage.internals import Exposure, take_internals
from wardroom.olympics.damage.volleys import UNDER_WAY, shares_of, take_next_hits
from wardroom.olympics.energy.allocation import BRACED
from wardroom.olympics.state import ALL_ROUND, Hit, Rink, Ship, added
from wardroom.olympics.systems.catalog import system_called, systems_of
from wardroom.olympics.text.orders import reinforcement

MINIMUM_BOXES = 5
ENVELOPING = "enveloping"
"""The name of a volley that has been spread over the shields, and can take any phaser."""
ENVELOPING_TORPEDO = "plasma"
"""The name of one that can take only phasers that bear through a shield that it has pierced (FP5.32)."""


class Volley(NamedTuple):
    shield: int
    damage: int
    through: int
    """What gets past reinforcement."""
    shares: tuple[tuple[float, int], ...]
    """Each source's bearing from the bow, with its damage, in the order in which their points land."""
    name: str = ""
    shields_only: bool = False


def shield_toward(facing: int, direction: int) -> int:
    """Rule 1.1, counting shields from 0."""
    return (direction - facing) % 6


def run_into(rink: Rink, ship: Ship, obstacle: str, direction: int, damage: int) -> None:
    """Note damage from something that lies in `direction`. It is taken when all units have moved."""
    shield = shield_toward(ship.facing, direction)
    ship.damage.note_hit(rink.now, Hit(shield, damage, 60.0 * direction))
    rink.tell(obstacle, unit=ship.name, hex=ship.hex, shield=shield + 1, amount=damage)


def take_noted_damage(rink: Rink) -> None:
    for ship in rink.lineup:
        if ship.damage.hits:
            take_hits(rink, ship)
            if rink.pending:
                rink.unit = 1
                return
    rink.unit = 0


def take_hits(rink: Rink, ship: Ship) -> None:
    """All that hits one shield is one volley, apart from named ones. Stops to ask if batteries could soften it."""
    while ship.damage.hits:
        together = take_next_hits(rink, ship)
        hit = together[0]._replace(damage=sum(part.damage for part in together))
        if hit.shield == ALL_ROUND:
            _envelop(rink, ship, hit)
            continue
        if rink.setup.has_contact:
            rink.alert(ship.name, "hit", hit.damage)
        if ship.sheet.craft:
            take_internals(rink, ship, hit.damage)
            continue
        through = _past_reinforcement(ship, hit.shield, hit.damage)
        shares = shares_of(rink, ship, together)
        volley = Volley(hit.shield, hit.damage, through, shares, hit.volley, hit.shields_only)
        # Rivals know that it has batteries, but not their charge.
        if (
            through
            and any(ship.sheet.shields)
            and (ship.boxes["battery"] if rink.setup.contested else _most_from_batteries(ship, volley))
        ):
            rink.ask("reserve", ship.name, about=tuple(volley))
            return
        _strike(rink, ship, volley)


def _envelop(rink: Rink, ship: Ship, hit: Hit) -> None:
    """General reinforcement comes off first. The weapon's own rule spreads the rest."""
    general = min(hit.damage, ship.power.general)
    ship.power.general -= general
    strengths = [boxes + ship.power.reinforcement[n] if (boxes := boxes_up(ship, n)) else 0 for n in range(6)]
    shares = system_called(hit.volley).spread(hit.damage - general, strengths)
    rink.tell("enveloped", unit=ship.name, amount=hit.damage, absorbed=general)
    keeps_its_name = hit.volley == ENVELOPING_TORPEDO and rink.setup.rulings.largest_volley_first
    name = hit.volley if keeps_its_name else ENVELOPING
    parts = [Hit(shield, share, hit.toward, name, UNDER_WAY) for shield, share in enumerate(shares) if share]
    ship.damage.hits = (*parts, *ship.damage.hits)


def _past_reinforcement(ship: Ship, shield: int, damage: int) -> int:
    """General reinforcement absorbs first, then specific, which does nothing for a shield that is down."""
    power = ship.power
    general = min(damage, power.general)
    power.general -= general
    damage -= general
    if boxes_up(ship, shield):
        specific = min(damage, power.reinforcement[shield])
        power.reinforcement = added(power.reinforcement, shield, -specific)
        is_braced = power.brace and shield in BRACED[ship.helm.brace_side]
        braced = min(damage - specific, power.brace) if is_braced else 0
        power.brace -= braced
        damage -= specific + braced
    return damage


def boxes_up(ship: Ship, shield: int) -> int:
    if ship.dropped[shield]:
        return 0
    match ship.power.allocation.shields:
        case "full":
            return ship.shields[shield]
        case "minimum":
            return min(ship.shields[shield], MINIMUM_BOXES - ship.damage.turn_losses[shield])
    return 0


def _battery_price(ship: Ship, shield: int) -> int:
    """A point of specific reinforcement, or of general where the shield is down."""
    return POINT if boxes_up(ship, shield) else 2 * POINT


def _most_from_batteries(ship: Ship, volley: Volley) -> int:
    if ship.power.allocation.shields == "off":
        return 0
    return min(volley.through, ship.battery // _battery_price(ship, volley.shield))


class _Worn(NamedTuple):
    boxes: int
    stopped: tuple[tuple[str, int], ...]
    """What armor or panels took, by their name."""
    inside: int


def _wear_down(rink: Rink, ship: Ship, shield: int, through: int, *, shields_only: bool) -> _Worn:
    """What gets past reinforcement meets the shield's boxes, and then armor or panels."""
    boxes = min(through, boxes_up(ship, shield))
    if boxes:
        ship.shields = added(ship.shields, shield, -boxes)
        ship.damage.turn_losses = added(ship.damage.turn_losses, shield, boxes)
        ship.damage.suffer(rink.now, boxes)
    inside = 0 if shields_only else through - boxes
    stopped = []
    for system in systems_of(ship.sheet) if inside else ():
        if taken := system.absorb(rink, ship, shield, inside):
            inside -= taken
            stopped.append((system.name.lower(), taken))
    return _Worn(boxes, tuple(stopped), inside)


def soak_up(rink: Rink, ship: Ship, shield: int, damage: int) -> tuple[int, int]:
    """For previews: wear the defences down as a hit does if no battery is spent, but roll no internals.

    Gives the damage that gets past reinforcement, and the part of that which gets inside.
    """
    if ship.sheet.craft:
        return damage, damage
    through = _past_reinforcement(ship, shield, damage)
    return through, _wear_down(rink, ship, shield, through, shields_only=False).inside


def _strike(rink: Rink, ship: Ship, volley: Volley) -> None:
    shield, damage, through, _, name, shields_only = volley
    boxes, stopped, inside = _wear_down(rink, ship, shield, through, shields_only=shields_only)
    rink.tell(
        "damage",
        unit=ship.name,
        shield=shield + 1,
        amount=damage,
        absorbed=damage - through,
        boxes=boxes,
        left=ship.shields[shield],
        stopped=stopped,
        inside=inside,
        shielded=any(ship.sheet.shields),
    )
    if inside:
        ship.damage.soaked += inside
        ship.damage.pierced += (shield,)
    if ship.damage.soaked and not (name and any(hit.volley == name for hit in ship.damage.hits)):
        inside, exposures = ship.damage.soaked, _exposures(ship, volley)
        ship.damage.soaked, ship.damage.pierced = 0, ()
        take_internals(rink, ship, inside, exposures)


def _exposures(ship: Ship, volley: Volley) -> list[Exposure] | None:
    """One for each internal of the volley. Its earlier points were spent on the ship's defences."""
    internals = ship.damage.soaked
    if volley.name == ENVELOPING:
        return None
    if volley.name == ENVELOPING_TORPEDO:
        # Arcs begin and end at multiples of 30 degrees, so these three meet every arc that overlaps a shield.
        bearings = [(60 * shield + aside) % 360 for shield in ship.damage.pierced for aside in (-15, 0, 15)]
        return [tuple(bearings)] * internals
    points: list[Exposure] = [(bearing,) for bearing, damage in volley.shares for _ in range(damage)]
    # A named volley has one source, and may have brought internals through other shields as well.
    return points[:1] * internals if volley.name else points[-internals:]


def _most(rink: Rink, decision: Decision, name: str) -> int:
    return _most_from_batteries(rink.ships[name], Volley(*decision.about))


def _check(rink: Rink, decision: Decision, name: str, order: Order) -> None:
    if order != PASS and order.args[0] > (most := _most(rink, decision, name)):
        raise IllegalOrder(f"The batteries can stop {counted(most, 'point')} of this hit at most.", "shields")


def _resolve(rink: Rink, decision: Decision) -> None:
    name, order = decision.only_answer
    ship, volley = rink.ships[name], Volley(*decision.about)
    points = 0 if order == PASS else order.args[0]
    ship.spend_battery(points * _battery_price(ship, volley.shield))
    _strike(rink, ship, volley._replace(through=volley.through - points))
    take_hits(rink, ship)


RESERVE = Question[Rink](
    name="reserve",
    verbs=frozenset({"reinforce", "pass"}),
    prompt=lambda rink, decision, name: (
        f"{name}'s {SIDES[decision.about[0]]} shield is about to take {counted(decision.about[2], 'point')}. "
        "Spend batteries to stop some, or pass."
    ),
    legal=lambda rink, decision, name: [PASS, *map(reinforcement, range(1, _most(rink, decision, name) + 1))],
    check=_check,
    resolve=_resolve,
    secret=True,
)
