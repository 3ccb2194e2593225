"""Hits on shields: noted during movement, then taken by reinforcement, batteries, boxes and the hull."""

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.core.words import counted
from wardroom.olympics.amounts import POINT
from wardroom.olympics.hexes import SIDES
from wardroom.olympics.internals import take_internals
from wardroom.olympics.orders import reinforcement
from wardroom.olympics.state import Rink, Ship, added

MINIMUM_BOXES = 5
BRACED = {"forward": (5, 0, 1), "aft": (2, 3, 4)}


def shield_toward(facing: int, direction: int) -> int:
    """Rule 1.1, counting shields from 0."""
    return (direction - facing) % 6


def run_into(rink: Rink, ship: Ship, obstacle: str, direction: int, damage: int) -> None:
    """Note damage from something that lies in `direction`. It is taken when all units have moved."""
    shield = shield_toward(ship.facing, direction)
    ship.hits += ((shield, damage),)
    ship.suffer(rink.now, blow=damage, travelling=(direction + 3) % 6)
    rink.tell(obstacle, unit=ship.name, hex=ship.hex, shield=shield + 1, amount=damage)


def take_noted_damage(rink: Rink) -> None:
    for ship in rink.lineup:
        if ship.hits:
            take_hits(rink, ship)


def take_hits(rink: Rink, ship: Ship) -> None:
    """All that hits one shield is one volley. Stops to ask if batteries could soften it."""
    while ship.hits:
        shield = ship.hits[0][0]
        damage = sum(amount for where, amount in ship.hits if where == shield)
        ship.hits = tuple(hit for hit in ship.hits if hit[0] != shield)
        through = _past_reinforcement(ship, shield, damage)
        if _most_from_batteries(ship, shield, through):
            rink.ask("reserve", ship.name, about=(shield, damage, through))
            return
        _strike(rink, ship, shield, damage, through)


def _past_reinforcement(ship: Ship, shield: int, damage: int) -> int:
    """General reinforcement absorbs first, then specific, which does nothing for a shield that is down."""
    power = ship.power
    general = min(damage, power.general)
    power.general -= general
    damage -= general
    if _boxes_up(ship, shield):
        specific = min(damage, power.reinforcement[shield])
        power.reinforcement = added(power.reinforcement, shield, -specific)
        braced = min(damage - specific, power.brace) if shield in BRACED[ship.brace_side] else 0
        power.brace -= braced
        damage -= specific + braced
    return damage


def _boxes_up(ship: Ship, shield: int) -> int:
    match ship.power.allocation.shields:
        case "full":
            return ship.shields[shield]
        case "minimum":
            return min(ship.shields[shield], MINIMUM_BOXES - ship.turn_losses[shield])
    return 0


def _battery_price(ship: Ship, shield: int) -> int:
    """A point of specific reinforcement, or of general where the shield is down."""
    return POINT if _boxes_up(ship, shield) else 2 * POINT


def _most_from_batteries(ship: Ship, shield: int, damage: int) -> int:
    if not damage or ship.power.allocation.shields == "off":
        return 0
    return min(damage, ship.battery // _battery_price(ship, shield))


def _strike(rink: Rink, ship: Ship, shield: int, damage: int, through: int) -> None:
    boxes = min(through, _boxes_up(ship, shield))
    if boxes:
        ship.shields = added(ship.shields, shield, -boxes)
        ship.turn_losses = added(ship.turn_losses, shield, boxes)
        ship.suffer(rink.now, boxes=boxes)
    rink.tell(
        "damage",
        unit=ship.name,
        shield=shield + 1,
        amount=damage,
        absorbed=damage - through,
        boxes=boxes,
        left=ship.shields[shield],
    )
    if through > boxes:
        take_internals(rink, ship, through - boxes, shield)


def _most(rink: Rink, decision: Decision, name: str) -> int:
    shield, _, through = decision.about
    return _most_from_batteries(rink.ships[name], shield, through)


def _check(rink: Rink, decision: Decision, name: str, order: Order) -> None:
    if order != PASS and order.args[0] > (most := _most(rink, decision, name)):
        raise IllegalOrder(f"The batteries can stop {counted(most, 'point')} of this hit at most.", "shields")


def _resolve(rink: Rink, decision: Decision) -> None:
    name, order = decision.only_answer
    ship, (shield, damage, through) = rink.ships[name], decision.about
    points = 0 if order == PASS else order.args[0]
    ship.spend_battery(points * _battery_price(ship, shield))
    _strike(rink, ship, shield, damage, through - points)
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
)
